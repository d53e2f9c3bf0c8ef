//! Latencies and costs, on per-operand models, on itineraries and on both.

use schedgen_runtime::Operand::Imm;
use schedgen_runtime::{Cost, CostKind, InstrFlags, Instruction, LlvmMca, Operand, Unknown};
use schedgen_tests::Models;

const R: Operand = Operand::reg(1);

/// `extra` goes into each of the three models.
fn models(extra: &str) -> Models {
    Models::new(&format!(
        r#"def Low : SchedWrite; def High : SchedWrite; def Odd : SchedWrite;
        def Early : SchedRead; def Late : SchedRead;
        def Itin : InstrItinClass; def Bare : InstrItinClass; def Unit : FuncUnit;
        let Itinerary = Itin, Size = 4 in {{
          def WIDE : Op<[Low, High, Early, Late], [Reg, Reg], [Reg, Imm, Reg]>;
          def OPEN : Op<[Low, Early, Late]>;
          def LOAD : Op<[], [Reg], [Reg]> {{ let mayLoad = true; }}
        }}
        def ODD : Op<[Low, Odd]> {{ let Itinerary = Bare; let Size = 2; }}
        def FAKE : Op {{ let isPseudo = true; }}
        defvar itineraries = ProcessorItineraries<[Unit], [], [
          InstrItinData<Itin, [InstrStage<2, [Unit]>], [4, 7, 1, 1, 3], [], 3>,
          InstrItinData<Bare, [InstrStage<2, [Unit], 1>, InstrStage<5, [Unit]>]>]>;
        let CompleteModel = false in {{
          def Operands : Cpu<"operands">;
          def Stages : Cpu<"stages"> {{ let Itineraries = itineraries; }}
          def Both : Cpu<"both"> {{ let Itineraries = itineraries; }}
        }}
        def : ProcessorModel<"none", NoSchedModel>;
        foreach cpu = [Operands, Both] in let SchedModel = cpu in {{
          def : WriteRes<Low, []> {{ let Latency = 2; }}
          def : WriteRes<High, []> {{ let Latency = 5; }}
          def : WriteRes<Odd, []> {{ let Latency = -1; }}
          def : ReadAdvance<Early, -1>;
          def : ReadAdvance<Late, 3>;
        }}
        foreach cpu = [Operands, Stages, Both] in let SchedModel = cpu in {{ {extra} }}"#
    ))
}

fn latencies(models: &Models, opcode: &str) -> [Result<u32, Unknown>; 3] {
    let inst = models.inst(opcode, &[]);
    ["operands", "stages", "both"].map(|cpu| {
        let latency = models.cpu(cpu).compute_instr_latency(&inst);
        assert_eq!(models.cpu(cpu).opcode_latency(inst.opcode()), latency.ok());
        latency
    })
}

#[test]
fn the_per_operand_model_comes_first_for_an_instruction() {
    use Unknown::{NegativeLatency, NotModelled};
    let models = models("");
    assert_eq!(latencies(&models, "WIDE"), [Ok(5), Ok(7), Ok(5)]);
    assert_eq!(latencies(&models, "LOAD"), [Err(NotModelled), Ok(7), Ok(7)]);
    assert_eq!(latencies(&models, "ODD"), [Err(NegativeLatency), Ok(6), Err(NegativeLatency)]);
    assert_eq!(latencies(&models, "FAKE"), [Err(NotModelled); 3]);
    assert_eq!(models.cpu("both").micro_ops(&models.inst("WIDE", &[])), Ok(2));
    assert_eq!(models.cpu("both").micro_ops(&models.inst("LOAD", &[])), Ok(3));

    let model = models.cpu("operands");
    assert_eq!(model.mca_latency(&models.inst("ODD", &[]), LlvmMca::DEFAULT), Ok(100));
    assert_eq!(model.mca_latency(&models.inst("FAKE", &[]), LlvmMca::DEFAULT), Err(NotModelled));
    let bundle = ["WIDE", "ODD"].map(|opcode| models.inst(opcode, &[]));
    assert_eq!(model.bundle_latency(bundle), Err(NegativeLatency));
}

#[test]
fn operand_positions_become_def_and_use_indices() {
    let models = models("");
    let wide = models.inst("WIDE", &[R, R, R, Imm(0), R]);
    let between =
        |cpu, def, source| models.cpu(cpu).compute_operand_latency(&wide, def, &wide, source);
    assert_eq!(between("operands", 1, 2), Ok(6));
    assert_eq!(between("operands", 1, 4), Ok(2), "the immediate is no use");
    assert_eq!(between("operands", 0, 4), Ok(0));
    assert_eq!(between("operands", 2, 4), Err(Unknown::NotModelled));
    assert_eq!(between("operands", usize::MAX, usize::MAX), Err(Unknown::NotModelled));
    assert_eq!(between("operands", 1, usize::MAX), Ok(5));
    assert_eq!([between("stages", 1, 4), between("both", 1, 4)], [Ok(5), Ok(5)]);
    assert_eq!([between("stages", 1, 5), between("both", 1, 5)], [Ok(2), Ok(2)], "by the stages");
    assert_eq!(between("none", 0, 2), Err(Unknown::NotModelled));

    // Without declared operands, each write is a leading result.
    let open = models.inst("OPEN", &[R, R, R]);
    assert_eq!(models.cpu("operands").compute_operand_latency(&open, 0, &open, 1), Ok(3));
}

/// Its `STORE` reads the register after an immediate 3 cycles late, and two opcodes set the flags.
fn with_late_store() -> Models {
    Models::new(
        r#"def WLoad : SchedWrite; def WAlu : SchedWrite; def RNone : SchedRead; def RLate : SchedRead;
        def FLAGS : Register<"flags">; def Label : Operand;
        def STORE : Op<[WAlu, RNone, RLate], [], [Reg, Imm, Reg]>;
        def VAGUE : Op<[WAlu, RNone, RLate], [], [Reg, Label, Reg]>;
        def OPEN : Op<[WAlu, RNone, RLate]>;
        let Defs = [FLAGS] in def SUBS : Op<[WLoad], [Reg], [Reg, Reg]>;
        let mayLoad = true in def LOAD : Op<[WLoad], [Reg], [Reg, Imm]> { let Defs = [FLAGS]; }
        let mayLoad = ? in def MAYBE : Op<[WLoad], [Reg], [Reg, Imm]> { let Defs = [FLAGS]; }
        let isPseudo = true in def COPY : Op<[WAlu], [Reg, Reg], [Reg]>;
        def Core : Cpu<"core"> { let LoadLatency = 5; }
        let SchedModel = Core in {
          def : WriteRes<WLoad, []> { let Latency = 4; }
          def : WriteRes<WAlu, []>;
          def : ReadAdvance<RLate, 3>;
        }"#,
    )
}

#[test]
fn operands_that_are_left_out_come_from_the_opcode() {
    let models = with_late_store();
    let to = |opcode, operands: &[Operand], source| {
        let (load, user) = (models.inst("LOAD", &[]), models.inst(opcode, operands));
        models.cpu("core").compute_operand_latency(&load, 0, &user, source)
    };
    assert_eq!(
        [to("STORE", &[R, Imm(0), R], 2), to("STORE", &[], 2), to("STORE", &[R], 2)],
        [Ok(1); 3]
    );
    assert_eq!([to("STORE", &[], 0), to("VAGUE", &[], 0), to("OPEN", &[], 1)], [Ok(4); 3]);
    assert_eq!([to("VAGUE", &[], 2), to("OPEN", &[], 2)], [Err(Unknown::Operand(1)); 2]);
    assert_eq!(to("VAGUE", &[R, Operand::Other], 2), Ok(1));
}

#[test]
fn a_result_without_a_write_has_the_default_latency() {
    let models = with_late_store();
    let from = |opcode, result| {
        let (def, user) = (models.inst(opcode, &[]), models.inst("STORE", &[]));
        models.cpu("core").compute_operand_latency(&def, result, &user, 2)
    };
    assert_eq!([from("SUBS", 3), from("LOAD", 3), from("COPY", 1)], [Ok(1), Ok(5), Ok(0)]);
    assert_eq!(from("MAYBE", 3), Err(Unknown::Flag(InstrFlags::LOAD)));
    assert_eq!([from("SUBS", 2), from("SUBS", 4)], [Err(Unknown::NotModelled); 2], "no results");
}

#[test]
fn phis_inline_assembly_and_traps_stay_in_place() {
    let models = Models::new(
        r#"foreach name = ["PHI", "G_PHI", "INLINEASM", "ANNOTATION_LABEL", "COPY"] in
          def name : Op { let isPseudo = true; }
        def FDIV : Op { let mayRaiseFPException = true; }
        def : ProcessorModel<"core", NoSchedModel>;"#,
    );
    let desc = |opcode| models.cpu("core").instr_desc(models.opcode(opcode));
    for pinned in ["PHI", "G_PHI", "INLINEASM", "ANNOTATION_LABEL"] {
        assert!(!desc(pinned).ignoring_fp_exceptions().is_safe_to_move(false), "{pinned}");
    }
    assert!(desc("COPY").is_safe_to_move(false) && !desc("FDIV").is_safe_to_move(false));
    assert!(desc("FDIV").ignoring_fp_exceptions().is_safe_to_move(false));
}

#[test]
fn a_reduction_applies_only_if_the_latency_stays_above_zero() {
    let adjusted = |cycles: &str| {
        let each = "def : LatencyAdjustment<n, (instrs WIDE)>;";
        latencies(&models(&format!("foreach n = [{cycles}] in {each}")), "WIDE")
    };
    assert_eq!(adjusted("-4"), [Ok(1), Ok(3), Ok(1)]);
    assert_eq!(adjusted("-5"), [Ok(5), Ok(2), Ok(5)]);
    assert_eq!(adjusted("1, -5"), [Ok(1), Ok(3), Ok(1)]);
    assert_eq!(adjusted("-5, 1"), [Ok(6), Ok(3), Ok(6)]);
}

#[test]
fn an_adjustment_can_single_out_one_result() {
    let models = models("def : LatencyAdjustment<4, (instrs WIDE)> { let DefOperand = 0; }");
    assert_eq!(latencies(&models, "WIDE"), [Ok(6), Ok(8), Ok(6)]);
    assert_eq!(latencies(&models, "OPEN"), [Ok(2), Ok(7), Ok(2)]);
    let wide = models.inst("WIDE", &[]);
    let from = |cpu, def| models.cpu(cpu).compute_operand_latency(&wide, def, &wide, 2);
    assert_eq!([from("operands", 0), from("operands", 1)], [Ok(7), Ok(6)]);
    assert_eq!([from("stages", 0), from("stages", 1)], [Ok(8), Ok(7)]);
}

#[test]
fn a_high_latency_is_one_above_the_models_threshold() {
    let is_high = |models: &Models, cpu, def| {
        let (def, user) = (models.inst(def, &[]), models.inst("WIDE", &[]));
        models.cpu(cpu).has_high_operand_latency(&def, 0, &user, 2)
    };
    let (usual, raised) = (models(""), models("def : HighOperandLatency<4>;"));
    assert_eq!(is_high(&usual, "operands", "WIDE"), Ok(false));
    assert_eq!(is_high(&usual, "stages", "WIDE"), Ok(true));
    assert_eq!(is_high(&raised, "stages", "WIDE"), Ok(false));
    assert_eq!(is_high(&raised, "stages", "ODD"), Ok(true), "by the stage latency");
    assert_eq!(is_high(&usual, "none", "WIDE"), Err(Unknown::NotModelled));
}

#[test]
fn without_operand_cycles_the_stages_decide() {
    let models = models("def : LatencyAdjustment<1, (instrs WIDE)>;");
    let [wide, load, odd] = ["WIDE", "LOAD", "ODD"].map(|opcode| models.inst(opcode, &[]));
    for model in ["stages", "both"].map(|cpu| models.cpu(cpu)) {
        assert_eq!([model.stage_latency(&wide), model.stage_latency(&odd)], [Ok(2 + 1), Ok(6)]);
        // ODD lists no operand cycle. The largest one of WIDE is 7.
        assert_eq!(model.compute_operand_latency(&wide, 1, &odd, 2), Ok(2 + 1));
        assert_eq!(model.has_high_operand_latency(&wide, 1, &odd, 2), Ok(false));
        assert_eq!(model.compute_operand_latency(&load, 0, &odd, 2), Ok(model.load_latency()));
    }
    assert_eq!(models.cpu("operands").stage_latency(&wide), Err(Unknown::NotModelled));
}

#[test]
fn what_emits_no_code_adds_nothing_to_a_bundle() {
    let models = Models::new(
        r#"def ADD : Op; def LABEL : Op { let isMeta = true; }
        def Core : Cpu<"core">; let SchedModel = Core in def : DefaultLatency<1>;"#,
    );
    let bundle = ["ADD", "LABEL", "ADD"].map(|opcode| models.inst(opcode, &[]));
    assert_eq!(models.cpu("core").bundle_latency(bundle), Ok(2));
}

#[test]
fn costs_of_every_kind() {
    use CostKind::{CodeSize, Latency, ReciprocalThroughput, SizeAndLatency};
    let models = models("");
    let costs = |cpu, opcode| {
        let cost = |kind| models.cpu(cpu).instruction_cost(&models.inst(opcode, &[]), kind);
        [ReciprocalThroughput, Latency, CodeSize, SizeAndLatency]
            .map(|it| cost(it).map(Cost::value))
    };
    assert_eq!(costs("operands", "WIDE"), [Ok(2.0), Ok(5.0), Ok(1.0), Ok(6.0)]);
    assert_eq!(costs("stages", "ODD"), [Ok(5.0), Ok(6.0), Ok(0.5), Ok(6.5)]);
    assert_eq!(costs("operands", "FAKE"), [Err(Unknown::NotModelled); 4]);
    assert_eq!(costs("none", "WIDE"), [Ok(1.0), Ok(1.0), Ok(1.0), Ok(2.0)]);
    assert_eq!(costs("none", "LOAD"), [Ok(1.0), Ok(4.0), Ok(1.0), Ok(5.0)]);
}
