//! What a model means, rule by rule.

use schedgen_base::input::Input;
use schedgen_dsl::{Error, Options, compile};
use schedgen_model::Flag;

use crate::{bare, check, core, cost, cost_on, model, with_cpus, with_target};

#[test]
fn a_use_charges_its_supers_and_the_groups_that_contain_it() {
    let text = bare(
        "def P0 : ProcResource<1>; def P2 : ProcResource<2>; def P10 : ProcResource<1> { let Super = P2; }
         def G02 : ProcResGroup<[P0, P2]>; def GAll : ProcResGroup<[P0, P2, P10]>;
         def : WriteRes<WriteALU, [P10]>;
         def : WriteRes<WriteMul, [P0, G02]> { let AcquireAtCycles = [1, 0]; let ReleaseAtCycles = [3, 2]; }",
    );
    assert_eq!(cost(&text, "ADDrr"), "[1] x1 GAll:0..1 P2:0..1 P10:0..1");
    assert_eq!(cost(&text, "MAC"), "[1] x1 G02:0..5 GAll:1..5 P0:1..3");
    let units = with_target(&text, |target| {
        Vec::from_iter(target.models.iter().flat_map(|m| &m.resources).map(|r| r.units))
    });
    assert_eq!(units, [3, 4, 1, 2, 1]);
}

#[test]
fn cycles_have_older_names() {
    let text = core(
        "def U : ProcResource<1>;
         def Old : W<2, [U]> { let StartAtCycles = [1]; let ResourceCycles = [4]; }
         def : InstRW<[Old], (instrs MAC)>;",
    );
    assert_eq!(cost(&text, "MAC"), "[2] x1 U:1..4");
}

#[test]
fn a_sequence_adds_up_and_takes_the_id_of_its_last_step() {
    let text = core(
        "def A : W<2>; def B : W<5>;
         def : InstRW<[WriteSequence<[A, B], 2>, A, ReadDefault, ReadAcc], (instrs MAC)>;
         def : ReadAdvance<ReadAcc, 1, [B, WriteALU], [2]>;",
    );
    assert_eq!(cost(&text, "MAC"), "[14 as B, 2] x5 read1+1 after WriteALU read1+3 after B");
}

#[test]
fn an_unsupported_write_wraps_as_in_llvm() {
    let text = core(
        "def No : W<1> { let Unsupported = true; }
         def : InstRW<[WriteALU, No], (instrs ADDrr)>; def : InstRW<[No, WriteMul], (instrs MAC)>;",
    );
    assert_eq!(cost(&text, "ADDrr"), "unsupported");
    assert_eq!(cost(&text, "MAC"), "[0, 3] x0");
}

#[test]
fn an_itin_rw_applies_when_no_writes_remain_or_when_it_has_variants() {
    let text = core(
        "def : ItinRW<[Slow], [Plain]>; def : InstRW<[], (instrs C)>;
         def : ItinRW<[SchedWriteVariant<[SchedVar<P, [Slow]>, SchedVar<NoSchedPred, [WriteMul]>]>], [Varied]>;",
    )
    .replace(
        "let SchedModel = Core in {",
        "def Plain : InstrItinClass; def Varied : InstrItinClass;
         let Itinerary = Plain in { def A : Op; def B : Op<[WriteALU]>; def C : Op<[WriteALU]>; }
         def D : Op<[WriteALU]> { let Itinerary = Varied; }
         def : InstRW<[], (instrs A)> { let SchedModel = Core; }
         let SchedModel = Core in { def Slow : W<9>;",
    );
    let costs = ["A", "B", "C", "D"].map(|opcode| cost(&text, opcode));
    assert_eq!(costs, ["[9] x1", "[1] x1", "[9] x1", "p => [9] x1; true => [3] x1"]);
}

fn variant(name: &str, predicate: &str, then: &str, otherwise: &str) -> String {
    format!(
        "def {name} : SchedWriteVariant<[SchedVar<{predicate}, [{then}]>, SchedVar<NoSchedPred, [{otherwise}]>]>"
    )
}

#[test]
fn variants_combine_unless_they_share_their_predicates() {
    let variants = [("VP", "P"), ("VQ", "Q")]
        .map(|(name, predicate)| variant(name, predicate, "WriteMul", "WriteALU"));
    let text = core(&format!(
        "{}; def : InstRW<[VP, VP], (instrs ADDrr)>; def : InstRW<[VP, VQ], (instrs ADDri)>;",
        variants.join(";")
    ));
    assert_eq!(cost(&text, "ADDrr"), "p => [3, 3] x2; true => [1, 1] x2");
    assert_eq!(
        cost(&text, "ADDri"),
        "(p) && (q) => [3, 3] x2; q => [1, 3] x2; p => [3, 1] x2; true => [1, 1] x2"
    );
}

#[test]
fn variants_nest_behind_aliases_and_can_be_variadic() {
    let text = bare(&format!(
        "def A : W<2>; def B : W<5>; def : WriteRes<WriteALU, []>;
         {} {{ let Variadic = true; }} {}; def : SchedAlias<WriteMul, Outer>;",
        variant("Inner", "Q", "A, B", "A"),
        variant("Outer", "P", "Inner", "A, B"),
    ));
    assert_eq!(cost(&text, "MAC"), "(p) && (q) => [2, 5] x2; p => [2] x1; true => [7] x2");
}

#[test]
fn the_last_default_wins_wherever_it_stands() {
    let text = core(
        "def V : SchedWriteVariant<[SchedVar<NoSchedPred, [WriteALU]>, SchedVar<NoSchedPred, [WriteMul]>,
                                    SchedVar<P, [WriteALU, WriteALU]>]>;
         def : InstRW<[V], (instrs MAC)>;",
    );
    assert_eq!(cost(&text, "MAC"), "p => [2] x2; true => [3] x1");
}

#[test]
fn sets_of_opcodes() {
    for (set, expected) in [
        (r#"instregex "ADD""#, "ADDri ADDrr"),
        (r#"instregex "M", "ADDr[ri]$""#, "MAC ADDri ADDrr"),
        (r#"instregex "^MAC|rr""#, "ADDrr MAC"),
        (r#"instregex "MAC|rr""#, "MAC"),
        (r#"instregex "MACx*$""#, "MAC"),
        (r#"sub (instregex "ADD"), ADDrr"#, "ADDri"),
        (r#"and (instregex "ADD"), [ADDrr, MAC]"#, "ADDrr"),
        (r#"sequence "L%02u", 4, 1, 2"#, "L04 L02"),
        (r#"shl (sequence "L0%d", 1, 4), 3"#, "L04"),
        (r#"trunc (rotr (instregex "L"), 1), 2"#, "L04 L01"),
        (r#"decimate (rotl (instregex "L"), 5), 2"#, "L02 L04"),
        (r#"interleave (instregex "ADD"), (add MAC, MAC, L01)"#, "ADDri MAC ADDrr L01"),
    ] {
        let text = core(&format!("def : OpLatency<2, ({set})>;"))
            .replace("def Core", "foreach n = 1...4 in def L0#n : Op; def Core");
        let names = with_target(&text, |target| {
            let matched = &model(target, "core").structure.inst_rws[0].opcodes;
            Vec::from_iter(matched.iter().map(|&id| target.opcodes[id].name.as_str())).join(" ")
        });
        assert_eq!(names, expected, "{set}");
    }
}

#[test]
fn a_default_covers_opcodes_and_writes() {
    let text =
        bare("def : DefaultLatency<2>; def : OpLatency<7, (instrs ADDri)>;") + "def NOP : Op;";
    assert_eq!(
        ["NOP", "MAC", "ADDri"].map(|opcode| cost(&text, opcode)),
        ["[2] x1", "[2] x1", "[7] x1"]
    );
    assert_eq!(cost(&(core("") + "def NOP : Op;"), "NOP"), "not modelled");
    assert_eq!(cost(&bare(""), "MAC"), "no table");
}

#[test]
fn opcodes_are_pseudos_then_the_rest() {
    let text = core("")
        + "def Z : Op { let isPseudo = true; let mayLoad = ?; } def A10 : Op; def A9 : Op;";
    with_target(&text, |target| {
        let names = Vec::from_iter(target.opcodes.iter().map(|opcode| opcode.name.as_str()));
        assert_eq!(names, ["Z", "A10", "A9", "ADDri", "ADDrr", "MAC"]);
        let (first, last) = (target.opcodes.first().unwrap(), target.opcodes.last().unwrap());
        assert_eq!(
            [Flag::Pseudo, Flag::Load, Flag::Store].map(|flag| first.flags.get(flag)),
            [Some(true), None, Some(false)]
        );
        assert_eq!(
            (first.declares_operands, last.declares_operands, last.num_defs),
            (false, true, 1)
        );
    });
}

#[test]
fn generic_opcodes_follow_the_list_in_an_include_folder() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("llvm/Support/TargetOpcodes.def");
    std::fs::create_dir_all(list.parent().unwrap()).unwrap();
    let lines = "#define HANDLE_TARGET_OPCODE(OPC)\r\nHANDLE_TARGET_OPCODE(PHI)\r\nHANDLE_TARGET_OPCODE(COPY)\r\n";
    std::fs::write(&list, lines).unwrap();
    let text = core("") + r#"let Namespace = "TargetOpcode" in { def COPY : Op; def PHI : Op; }"#;
    let input = Input { include_dirs: vec![folder.path().into()], ..Input::text("model.td", text) };
    let names = |target: &schedgen_model::Target| {
        Vec::from_iter(target.opcodes.iter().map(|opcode| &*opcode.name)).join(" ")
    };
    let outcome = compile(&input, &Options::default()).unwrap();
    assert_eq!(names(&outcome.output.unwrap()), "PHI COPY ADDri ADDrr MAC");
    assert!(outcome.sources.files().iter().any(|file| file.path() == list));
}

#[test]
fn selection_takes_aliases_and_suggests_names() {
    let text = core("def : OpLatency<7, (instrs ADDri)>;")
        + r#"def : ProcessorAlias<"generic", "core">; def Broken : Cpu<"broken"> { let IssueWidth = 0; }"#;
    assert_eq!(with_cpus(&text, &["generic"], |target| target.cpus[0].name.to_owned()), "core");
    let options = Options { cpus: vec!["croe".into()], ..Options::default() };
    let Err(error @ Error::UnknownCpu { .. }) = compile(&Input::text("model.td", text), &options)
    else {
        panic!("an unknown CPU is accepted");
    };
    assert_eq!(error.to_string(), r#"there is no CPU "croe"; did you mean "core"?"#);
}

#[test]
fn bare_itineraries_make_a_model() {
    let text = core("")
        + r#"def IIC : InstrItinClass; def LD : Op<[WriteALU]> { let Itinerary = IIC; }
             def X : FuncUnit; def Y : FuncUnit; def Fwd : Bypass;
             def Pipe : ProcessorItineraries<[X, Y], [Fwd], [
               InstrItinData<IIC, [InstrStage<9, [X]>]>,
               InstrItinData<IIC, [InstrStage<1, [Y], 0, Reserved>, InstrStage<2, [X, Y]>], [3, 1, 1], [NoBypass, Fwd], -1>]>;
             def : Processor<"old", Pipe, []>;"#;
    assert_eq!(cost_on(&text, "old", "LD"), "no table");
    with_target(&text, |target| {
        let model = model(target, "old");
        let [row] = &*model.itineraries.as_ref().unwrap().rows else { panic!("not one row") };
        let stages = Vec::from_iter(
            row.stages
                .iter()
                .map(|stage| (stage.cycles, stage.units, stage.next_cycles, stage.reserved)),
        );
        let operands =
            Vec::from_iter(row.operands.iter().map(|operand| (operand.cycle, operand.bypass)));
        assert_eq!((&*model.name, row.micro_ops), ("PipeModel", -1));
        assert_eq!(stages, [(1, 0b10, 0, true), (2, 0b11, -1, false)]);
        assert_eq!(operands, [(3, None), (1, Some(0)), (1, None)]);
    });
}

#[test]
fn the_manuals_examples_are_correct() {
    let manual = include_str!("../../../docs/prelude.md").replace('\r', "");
    let examples = Vec::from_iter(
        manual.split("```tablegen\n").skip(1).filter_map(|rest| rest.split("```").next()),
    );
    assert_eq!(examples.len(), 4);
    for example in examples {
        assert_eq!(check(example).rendered, "");
    }
}

#[test]
fn a_redescription_of_an_opcode_is_not_an_opcode() {
    let text = core("")
        + "class TargetSpecializedStandardPseudoInstruction<Instruction base> : Op {
             Instruction Instruction = base;
           }
           def : TargetSpecializedStandardPseudoInstruction<MAC> { let Size = 12; }";
    let sizes = with_target(&text, |target| {
        Vec::from_iter(target.opcodes.iter().map(|opcode| opcode.size))
    });
    assert_eq!(sizes, [0, 0, 12]);
}

#[test]
fn patterns_match_the_same_among_many_opcodes() {
    // The larger target has its patterns matched on a second thread.
    for count in [30, 3000] {
        let opcodes = format!("foreach n = 1...{count} in def OP#n : Op<[WriteALU]>;");
        let overrides = r#"foreach k = 10...29 in def : OpLatency<k, (instregex "OP" # k # "$")>;"#;
        let text = core(overrides) + &opcodes;
        assert!(cost(&text, "OP17").starts_with("[17]"), "{}", cost(&text, "OP17"));
        assert_eq!(cost(&text, "OP30"), cost(&text, "ADDrr"));
        let unmatched = core(r#"def : OpLatency<2, (instregex "OP0")>;"#) + &opcodes;
        assert_eq!(check(&unmatched).errors, ["10:31 regex-matches-nothing"]);
    }
}
