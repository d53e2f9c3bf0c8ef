//! A model that the tables cannot hold, or that would take too long, gets a located error.

use std::fs;

use schedgen_codegen::Build;

/// `body` is part of the model `Core`, in which the write `W` has a cost.
fn build(outside: &str, body: &str) -> Result<(), String> {
    let folder = tempfile::tempdir().unwrap();
    let model = format!(
        "include \"schedgen.td\"
        def Core : Cpu<\"core\"> {{ let CompleteModel = false; }}
        def W : SchedWrite; def ADD : Op<[W]>; {outside}
        let SchedModel = Core in {{ def : WriteRes<W, []>; {body} }}"
    );
    let file = folder.path().join("big.td");
    fs::write(&file, model).unwrap();
    Build::new(file).out_dir(folder.path()).compile().map_err(|error| error.to_string())
}

#[track_caller]
fn is_refused(complaint: &str, outside: &str, body: &str) {
    let error = build(outside, body).unwrap_err();
    assert_eq!(error.matches("error[").count(), 1, "{error}");
    assert!(error.contains(complaint) && error.contains("big.td:"), "{error}");
}

#[test]
fn no_index_wraps() {
    is_refused(
        "limit on table size",
        "foreach i = 0...299 in def OP#i : Op;",
        r##"foreach i = 0...299 in {
          def W#i : SchedWriteRes<[]> { let Latency = i; }
          def : InstRW<!listsplat(!cast<SchedWrite>("W"#i), 250), (instrs !cast<Op>("OP"#i))>;
        }"##,
    );
    is_refused("limit on table size", "", "foreach i = 0...65536 in def F#i : RegisterFile<1>;");
    is_refused(
        "limit on table size",
        r##"class TwoHooks<int i> : CheckImmOperand_s<0, "c"#i> { let FunctionMapper = "m"#i; }"##,
        "foreach i = 0...32768 in
         def : LatencyAdjustment<1, (instrs ADD), MCSchedPredicate<TwoHooks<i>>>;",
    );
}

#[test]
fn no_operand_is_taken_for_the_mark_of_all_results() {
    let adjustment = "def : LatencyAdjustment<5, (instrs ADD)> { let DefOperand = 65535; }";
    is_refused("`DefOperand` cannot be 65535", "", adjustment);
}

#[test]
fn what_opcodes_or_models_multiply_is_counted() {
    let opcodes = "foreach i = 0...9999 in def OP#i : Op<[W]>;";
    let adjustments = "foreach i = 0...149 in def : LatencyAdjustment<1, (instregex \"OP\")>;";
    is_refused("limit on evaluation steps", opcodes, adjustments);
    is_refused(
        "limit on evaluation steps",
        &format!(r##"{opcodes} foreach i = 0...2099 in def D#i : DerivedCpu<"d"#i, Core>;"##),
        r##"defvar all = !foreach(i, !range(10000), !cast<Op>("OP"#i));
        def : LatencyAdjustment<1, (instrs ADD), MCSchedPredicate<CheckOpcode<all>>>;"##,
    );
}

#[test]
fn a_long_name_cannot_be_repeated_without_end() {
    let name = "M".repeat(100_000);
    let cpus = format!(
        r##"def {name} : SchedMachineModel {{ let CompleteModel = false; }}
        foreach i = 0...999 in def : ProcessorModel<"c"#i, {name}>;"##
    );
    is_refused("limit on output size", &cpus, "");
}

#[test]
fn many_cpus_and_deeply_nested_groups_fit() {
    let cpus = r##"foreach i = 0...9999 in def C#i : Cpu<"c"#i> { let CompleteModel = false; }"##;
    let groups = r##"foreach i = 0...299 in def U#i : ProcResource<1>;
        foreach i = 2...300 in
        def G#i : ProcResGroup<!foreach(j, !range(i), !cast<ProcResource>("U"#j))>;
        def : OpLatency<1, (instrs ADD), [U0]>;"##;
    assert_eq!(build(cpus, groups), Ok(()));
}
