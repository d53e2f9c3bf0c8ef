//! Operands and registers, from a model's text to the runtime.

use schedgen_asm::Assembler;
use schedgen_codegen::{LoadedTarget, Loader};
use schedgen_runtime::{List, MCRegisterDesc, OperandKind, Register};
use schedgen_tests::Consumer;

const MODEL: &str = r#"
    include "schedgen/isa.td"
    foreach n = 0...3 in {
      def W # n : Register<"w" # n> { let HWEncoding = n; }
      def X # n : Register<"x" # n> { let SubRegs = [!cast<Register>("W" # n)]; }
    }
    def ZERO : Register<"zr"> { let isConstant = true; }
    def CARRY : Register<"c">;
    def FLAGS : Register<"flags"> { let Aliases = [CARRY]; }
    def Narrow : RegisterSetOf<(sequence "W%u", 0, 3)>;
    def Wide : RegisterSet<[X0, X1, X2, X3]>;
    foreach n = 0...2 in def part # n : SubRegIndex<64>;
    def : RegisterTuples<[part0, part1], [(add Narrow), (shl Narrow, 1)]>;
    def Triples : RegisterTuples<[part0, part1, part2], [(add Wide), (shl Wide, 1), (shl Wide, 2)]>;
    def Triple : RegisterSetOf<(rotl Triples, 1)>;
    def Address : CustomOperand<(ops Wide:$base, Imm:$offset)>;
    def SetsFlags : OptionalResult<RegisterSet<[FLAGS]>>;

    def LOAD : Op<[], [Narrow, Wide], [Address, SetsFlags]> {
      let AsmString = "ld $def0, \"$use0\"  é";
      let Constraints = "@earlyclobber $def0, $use0.base = $def1";
      let Defs = [FLAGS];
      let Uses = [CARRY, X3];
    }
    def POP : Op { let variadicOpsAreDefs = true; }
    def Core : Cpu<"core">;
    let SchedModel = Core in {
      def : DefaultLatency<1>;
      def : LatencyAdjustment<1, (instrs LOAD), MCSchedPredicate<CheckRegOperand<1, X2>>>;
    }"#;

fn loader(model: &str) -> Loader {
    Loader::text("model.td", format!("include \"schedgen.td\"\n{model}"))
}

fn load(model: &str) -> LoadedTarget {
    loader(model).instruction_set().load().unwrap()
}

fn names<'a>(registers: List<'a, MCRegisterDesc<'a>>) -> Vec<&'a str> {
    registers.map(MCRegisterDesc::name).collect()
}

#[test]
fn an_opcode_has_its_operands_and_implicit_registers() {
    let target = load(MODEL);
    let model = target.cpu("core").unwrap().model();
    let desc = |name| model.opcode_desc(target.opcode(name).unwrap()).unwrap();
    let operands = || desc("LOAD").operands();
    assert!(operands().map(|operand| operand.name()).eq(["def0", "def1", "use0", "use0", "use1"]));
    assert!(operands().map(|operand| operand.is_def()).eq([true, true, false, false, false]));
    assert!(operands().map(|operand| operand.tied_to()).eq([None, None, Some(1), None, None]));
    assert_eq!(operands().position(|operand| operand.kind() == OperandKind::Immediate), Some(3));
    assert_eq!(operands().position(|operand| operand.is_optional_def()), Some(4));
    assert_eq!(operands().get(2).unwrap().register_class().unwrap().name(), "Wide");
    assert_eq!(names(desc("LOAD").implicit_defs()), ["FLAGS"]);
    assert_eq!(names(desc("LOAD").implicit_uses()), ["CARRY", "X3"]);
    assert_eq!(desc("LOAD").desc().num_defs(), Some(2));
    assert!(desc("POP").is_variadic() && desc("POP").variadic_ops_are_defs());
    assert!(!desc("LOAD").is_variadic());
}

#[test]
fn registers_know_what_they_hold_and_overlap() {
    let target = load(MODEL);
    let set = target.cpu("core").unwrap().model().instruction_set().unwrap();
    let register = |name| set.register_named(name).unwrap();
    let held = ["X1", "X2", "X3", "W1", "W2", "W3", "W1_W2", "W2_W3"];
    assert_eq!(names(register("X1_X2_X3").sub_registers()), held);
    assert_eq!(names(register("W0").super_registers()), ["X0", "W0_W1", "X0_X1_X2"]);
    let overlap = |(a, b)| register(a).overlaps(register(b));
    let pairs = [("X0", "W0_W1"), ("X2", "W0_W1"), ("CARRY", "FLAGS"), ("ZERO", "ZERO")];
    assert_eq!(pairs.map(overlap), [true, false, true, true]);
    assert!(register("ZERO").is_constant());
    assert_eq!((register("W2_W3").encoding(), register("W2").asm_name()), (2, "w2"));

    let triple = set.register_class_named("Triple").unwrap();
    assert_eq!(names(triple.members()), ["X1_X2_X3", "X0_X1_X2"]);
    assert!(triple.contains(register("X0_X1_X2").register()));
    assert!(!triple.contains(register("X0").register()));
    // A predicate's register is the instruction set's.
    assert_eq!(target.register("X2"), Some(register("X2").register()));
    assert!(set.register(Register::physical(0)).is_none());
}

#[test]
fn generated_code_has_the_instruction_set_only_on_request() {
    let consumer = Consumer::default();
    consumer.model("with", MODEL).assembly().compile().unwrap();
    consumer.model("without", MODEL).compile().unwrap();
    consumer.run(
        r#"mod with { include!("with.rs"); }
        mod without { include!("without.rs"); }
        fn main() {
            let load = with::Opcode::LOAD.opcode_desc();
            assert_eq!(load.asm_string(), "ld $def0, \"$use0\"  é");
            assert_eq!(load.desc().num_defs(), Some(2));
            assert_eq!(with::Cpu::Core.model().opcode_desc(with::Opcode::LOAD), Some(load));
            assert_eq!(with::instruction_set().register(with::reg::X2).unwrap().name(), "X2");
            assert!(without::Cpu::Core.model().instruction_set().is_none());
        }"#,
    );
}

#[test]
fn mistakes_in_an_instruction_set_are_located() {
    for (from, to, expected) in [
        ("$use0.base = $def1", "$use0.base = $def2", "has no operand `$def2`"),
        ("\"W%u\", 0, 3", "\"W%u\", 0, 4", "there is no register `W4`"),
        ("(rotl Triples, 1)", "(add POP_)", "unknown name `POP_`"),
        ("(rotl Triples, 1)", "(add Imm)", "`Imm` is not a register"),
    ] {
        let error = loader(&MODEL.replace(from, to)).instruction_set().load().unwrap_err();
        let first = &error.diagnostics()[0];
        assert!(first.message.contains(expected), "{error}");
        assert!(MODEL.lines().nth(first.line - 2).unwrap().contains(from), "{error}");
    }
}

#[test]
fn a_register_that_holds_itself_is_harmless() {
    let target = load(&format!("def R : Register<\"r\"> {{ let SubRegs = [R]; }}\n{MODEL}"));
    let set = target.cpu("core").unwrap().model().instruction_set().unwrap();
    let register = set.register_named("R").unwrap();
    assert!(register.sub_registers().is_empty() && register.overlaps(register));
}

/// Release 0.1's prelude had none of these names, so a model could use them as it liked.
#[test]
fn the_preludes_fields_give_way_to_a_models_own_names() {
    let target = load(
        r#"class InstAlias; def ops; def not; class SubRegIndex;
        def FLAGS : Register<"flags"> { string Aliases = "eflags"; int HWEncoding = -1; }
        class SetsFlags { list<Register> Defs = [FLAGS]; }
        def MIXIN_FIRST : SetsFlags, Op;
        def MIXIN_LAST : Op, SetsFlags;
        class Counted : Op { int AsmVariantName = 2; bits<2> AsmString; string Constraints = "a = b"; }
        def OTHER_TYPE : Counted { let AsmVariantName = 3; let Size = AsmVariantName; }
        class Tally { int isCodeGenOnly = 4; }
        def OTHER_MIXIN : Op, Tally { let Size = isCodeGenOnly; }
        def READER : Op { let Size = !add(OTHER_TYPE.AsmVariantName, OTHER_MIXIN.isCodeGenOnly); }
        class ByParameter<int Uses> : Op { let Size = Uses; }
        def PARAMETER : ByParameter<5>;
        def VARIABLE : Op { defvar Defs = 6; let Size = Defs; }
        def OPERATOR : Op { let Size = !foldl(0, [3, 5], Uses, Defs, !add(Uses, Defs)); }
        multiclass Plain { def NAME : Op; }
        defm BY_DEFM : Plain, Tally;
        def SECOND_READER : Op { let Size = BY_DEFM.isCodeGenOnly; }
        defvar isCommutable = 9;
        def GLOBAL : Op { let Size = isCommutable; }
        def Core : Cpu<"core">;
        let SchedModel = Core in def : DefaultLatency<1>;"#,
    );
    let set = target.cpu("core").unwrap().model().instruction_set().unwrap();
    let desc = |name| set.opcode_named(name).unwrap();
    assert_eq!(names(desc("MIXIN_FIRST").implicit_defs()), ["FLAGS"]);
    assert_eq!(names(desc("MIXIN_LAST").implicit_defs()), ["FLAGS"]);
    let opcodes = [
        "OTHER_TYPE",
        "OTHER_MIXIN",
        "READER",
        "PARAMETER",
        "VARIABLE",
        "OPERATOR",
        "SECOND_READER",
        "GLOBAL",
    ];
    assert_eq!(opcodes.map(|name| desc(name).desc().size().unwrap()), [3, 4, 7, 5, 6, 8, 4, 9]);
}

#[test]
fn the_manuals_models_read_as_it_says() {
    let page = include_str!("../../docs/instruction-sets.md");
    let blocks = |language| page.split("```").filter_map(move |block| block.strip_prefix(language));
    let texts = ["addc x1, x2", "mov r1, r2\nadd r1, r2, #8\nld r3, [r1-4]\nmul r1, r2, r3"];
    let expected = [
        "ADDC X1, X1, X2",
        "ADD_SHORT R1, R2, 0; ADD_LONG R1, R2, 8; LOAD R3, R1, -4; MUL R1, R2, R3",
    ];
    assert_eq!(blocks("tablegen").count(), texts.len());
    for ((model, text), expected) in blocks("tablegen").zip(texts).zip(expected) {
        let target = Loader::text("model.td", model).assembly().load().unwrap();
        let (model, opcodes) = (target.cpu("tiny").unwrap().model(), target.opcodes());
        let assembler = Assembler::new(&model, opcodes.map(|(opcode, _)| opcode), "tiny").unwrap();
        let read: Vec<_> = assembler.parse(text).unwrap().iter().map(ToString::to_string).collect();
        assert_eq!(read.join("; "), expected);
    }

    let consumer = Consumer::default();
    consumer.model("m", blocks("tablegen").next().unwrap()).instruction_set().compile().unwrap();
    let example = blocks("rust").next().unwrap();
    consumer.run(&format!("mod m {{ include!(\"m.rs\"); }} use m::*; fn main() {{ {example} }}"));
}
