use insta::assert_snapshot;

use crate::support::{piped, schedgen};

fn explain(cpu: &str, opcode: &str) -> String {
    schedgen(&format!("explain cores.td --cpu {cpu} {opcode}")).text()
}

#[test]
fn inherited_and_overridden_costs() {
    assert_snapshot!(explain("big", "MADD"));
}

#[test]
fn an_alias_of_a_variant() {
    assert_snapshot!(explain("little", "XOR"));
}

#[test]
fn a_hook_and_acquire_cycles() {
    assert_snapshot!(explain("big", "DIV"));
}

#[test]
fn an_inst_rw_over_another() {
    assert_snapshot!(explain("big", "SHL"));
}

#[test]
fn a_sequence_on_a_resized_resource() {
    assert_snapshot!(explain("big", "ADDm"));
}

#[test]
fn an_itinerary() {
    assert_snapshot!(explain("classic", "LOAD"));
}

#[test]
fn json_keeps_its_shape() {
    assert_snapshot!(schedgen("explain cores.td --cpu big LOAD --format json").text());
}

#[test]
fn says_why_there_are_no_figures() {
    assert!(explain("little", "DIV").contains("WriteRes: unsupported"));
    assert!(explain("little", "FENCE").contains("no `InstRW` of Little gives it one"));
    assert!(explain("classic", "DIV").contains("the instruction has no `Itinerary`"));
    assert!(explain("generic", "ADD").contains("NoSchedModel has neither writes nor itineraries"));
}

#[test]
fn an_itin_rw_a_table_and_a_default() {
    let model = r#"include "schedgen.td"
def II : InstrItinClass;
let Itinerary = II in foreach name = ["Mapped", "Listed"] in def name : Op;
def Other : Op;
def Core : Cpu<"core">;
let SchedModel = Core in {
  def Slow : SchedWriteRes<[]> { let Latency = 7; }
  def : ItinRW<[Slow], [II]>;
  def : OpLatency<3, (instrs Listed)>;
  def : DefaultLatency<2>;
}"#;
    let all =
        ["Mapped", "Listed", "Other"].map(|name| piped(model, &format!("explain - {name}")).text());
    assert_snapshot!(all.join("\n"));
}

#[test]
fn names_are_found_in_any_case_or_else_suggested() {
    assert_eq!(explain("big", "madd"), explain("big", "MADD"));
    let error = |name| schedgen(&format!("explain cores.td --cpu big {name}")).error(2);
    assert_eq!(error("STROE"), "error: there is no opcode `STROE`; did you mean `STORE`?\n");
    assert_eq!(error("ad"), "error: there is no opcode `ad`; did you mean `ADD` or `ADDm`?\n");
}

#[test]
fn a_long_sequence_among_many_costs() {
    let model = r##"include "schedgen.td"
        def Core : Cpu<"core">;
        foreach i = 0...9999 in {
          def W#i : SchedWrite;
          let SchedModel = Core in def : WriteRes<!cast<SchedWrite>("W"#i), []>;
        }
        def A : Op<[WriteSequence<!foreach(i, !range(4000), !cast<SchedWrite>("W"#i))>]>;"##;
    assert_eq!(piped(model, "explain - A").text().matches("WriteRes: latency 1").count(), 4000);
}

#[test]
fn an_overridden_figure_can_be_any_number() {
    let model = r#"include "schedgen.td"
        def R : SchedRead;
        def Base : Cpu<"base">;
        def Core : DerivedCpu<"core", Base>;
        let SchedModel = Base in {
          def W : SchedWriteRes<[]>;
          def : ReadAdvance<R, -9223372036854775808>;
        }
        let SchedModel = Core in def : ReadAdvance<R, 1>;
        def A : Op<[W, R]>;"#;
    let text = piped(model, "explain - --cpu core A").text();
    assert!(text.contains("overridden: ReadAdvance: needed 9223372036854775808 cycles"), "{text}");
}
