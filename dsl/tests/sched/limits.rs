//! Models that would expand without bound are refused, by the name of the limit.

use crate::{check, core};

#[track_caller]
fn refused(body: &str, limit: &str) {
    let checked = check(&core(body));
    assert!(
        matches!(&checked.errors[..], [only] if only.ends_with("model-too-large")),
        "{}",
        checked.rendered
    );
    assert!(checked.rendered.contains(limit), "{}", checked.rendered);
}

/// Defs `N1` to `N{count}`, in each of which `$` is the one before.
fn chain(count: usize, class: &str) -> String {
    (1..=count)
        .map(|n| format!("def N{n} : {};\n", class.replace('$', &format!("N{}", n - 1))))
        .collect()
}

#[test]
fn sequences() {
    let using = |count, class| {
        format!("def N0 : W<0>; {} def : InstRW<[N{count}], (instrs MAC)>;", chain(count, class))
    };
    refused(&using(60, "WriteSequence<[$, $]>"), "more steps than the limit of 4096");
    refused(&using(5000, "WriteSequence<[$]>"), "deeper than the limit of 64");
    refused(
        &using(9, "WriteSequence<[$], 1024>").replace("W<0>", "WriteSequence<[]>"),
        "limit of 4096",
    );
}

#[test]
fn variants() {
    let variants = r#"foreach n = 1...40 in def V#n : SchedWriteVariant<[
        SchedVar<SchedPredicate<"p" # n>, [WriteALU]>, SchedVar<NoSchedPred, [WriteMul]>]>;"#;
    let list = r#"!foreach(n, !range(1, 41), !cast<SchedWrite>("V" # n))"#;
    refused(&format!("{variants} def : InstRW<{list}, (instrs MAC)>;"), "limit of 10000");
}

#[test]
fn predicates() {
    let using = |count, class| {
        format!(
            "def N0 : MCSchedPredicate<FalsePred>; {} def : LatencyAdjustment<1, (instrs MAC), N{count}>;",
            chain(count, class)
        )
    };
    refused(&using(60, "AllOfSchedPreds<[$, $]>"), "more parts than the limit of 10000");
    refused(&using(5000, "NotSchedPred<$>"), "deeper than the limit of 64");
}

#[test]
fn sets() {
    let doubling: String =
        (1..=60).map(|n| format!("defvar s{n} = (add s{0}, s{0});", n - 1)).collect();
    let checked =
        check(&core(&format!("defvar s0 = (add MAC); {doubling} def : OpLatency<1, s60>;")));
    assert!(
        checked.errors.len() == 1 && checked.rendered.contains("limit"),
        "{}",
        checked.rendered
    );
    refused(
        "def Own : InstRW<[WriteALU], (instrs)> { let Instrs = (instrs Own); }",
        "limit of 200",
    );
}

#[test]
fn resources() {
    refused("foreach n = 1...5000 in def U#n : ProcResource<1>;", "limit of 1024");
    let repeated =
        "def U : ProcResource<1>; def : OpLatency<1, (instrs MAC), !listsplat(U, 5000)>;";
    refused(repeated, "limit of 4096");
}

#[test]
fn patterns() {
    let slow = r#"foreach k = 1...5000 in def : OpLatency<1, (instregex "((.?){90}){100}" # k)>;"#;
    runs_out_of_steps(&core(slow));

    // With this many opcodes a second thread searches ahead, and may get any distance.
    let threaded = core(slow) + "foreach n = 1...600 in def OP#n : Op<[WriteALU]>;";
    runs_out_of_steps(&threaded);
    assert_eq!(check(&threaded).rendered, check(&threaded).rendered);
}

#[track_caller]
fn runs_out_of_steps(text: &str) {
    let rendered = check(text).rendered;
    assert!(rendered.contains("past the limit on evaluation steps"), "{rendered}");
}

#[test]
fn many_models_of_many_opcodes() {
    runs_out_of_steps(
        r#"include "schedgen.td"
        def W : SchedWrite;
        foreach n = 1...20000 in def OP#n : Op<[W]>;
        foreach n = 1...20000 in def Core#n : Cpu<"core" # n>;"#,
    );
}

#[test]
fn large_predicates_on_many_opcodes() {
    runs_out_of_steps(&core(
        "foreach n = 1...10000 in def OP#n : Op<[WriteALU], [Reg], [Imm]>;
         def Any : MCSchedPredicate<CheckAny<!foreach(n, !range(5000), CheckImmOperand<1, n>)>>;
         def : LatencyAdjustment<1, (instregex \"OP\"), Any>;",
    ));
}
