//! An instruction set with no module is read from its `AsmString`s alone.

use schedgen_asm::{Assembler, BranchTarget, Error, ErrorKind, Settings};
use schedgen_codegen::{LoadedOpcode, LoadedTarget, Loader};

const CPU: &str = r#"def Core : Cpu<"core">; let SchedModel = Core in def : DefaultLatency<1>;"#;

const WITHOUT_REGISTERS: &str = r#"
    def ADD : Op<[], [Reg], [Reg, Reg]> { let AsmString = "add $def0, $use0, $use1"; }
    def ADDI : Op<[], [Reg], [Reg, Imm]> { let AsmString = "add $def0, $use0, $use1"; }
    def LOAD : Op<[], [Reg], [Reg, Imm]> { let AsmString = "ld.w $def0, $use1($use0)"; }
"#;

const TOY: &str = r#"
    foreach n = 0...3 in def R # n : Register<"r" # n>;
    def SP : Register<"r4"> { let AltNames = ["sp"]; }
    def F0 : Register<"f0">;
    def GPR : RegisterSet<[R0, R1, R2, R3, SP]>;
    def Low : RegisterSetOf<(trunc GPR, 2)>;
    def Small : ImmRange<-8, 7>;
    def Address : CustomOperand<(ops GPR:$base, Imm:$offset)>;
    def FeatureBase : SubtargetFeature<"base", "", "", "">;
    def FeatureMul : SubtargetFeature<"mul", "", "", "", [FeatureBase]>;
    def HasBase : HasFeature<FeatureBase>;

    class I<string text, list<DAGOperand> defs, list<DAGOperand> uses> : Op<[], defs, uses> {
      let AsmString = text;
    }
    def ADD : I<"add $def0, $use0, $use1", [GPR], [GPR, GPR]>;
    def ADD_LONG : I<"add $def0, $use0, #$use1", [GPR], [GPR, Imm]>;
    def ADD_SHORT : I<"add $def0, $use0, #$use1", [GPR], [GPR, Small]>;
    let Constraints = "$def0 = $use0" in {
      def INC : I<"inc $use0", [GPR], [GPR]>;
      def INC_LOW : I<"inc $def0", [Low], [Low]>;
      def MAC : I<"mac $def0, $use0, $use1", [GPR], [GPR, GPR]>;
    }
    def LOAD : I<"ld $def0, [${use0.base} + ${use0.offset}]!", [GPR], [Address]>;
    def PUSH : I<"push sp_relative, r4", [], [Imm]>;
    def MUL : I<"mul $def0, $use0", [GPR], [GPR]>, Requires<[HasBase]>;
    def COPY : I<"$def0 = $use0", [GPR], [GPR]>;
    def JUMP : I<"j $use0", [], [Imm]> { let isBranch = true; }
    def HIDDEN : I<"hidden $def0", [GPR], []> { let isCodeGenOnly = true; }
    def BROKEN : I<"broken $typo", [GPR], []>;

    def : InstAlias<"double $r", (ADD GPR:$r, GPR:$r, GPR:$r)>;
    def : InstAlias<"clear $r", (ADD_SHORT GPR:$r, R0, 0)>;
    def : InstAlias<"ld $r, [$base]", (LOAD GPR:$r, GPR:$base, 0)>;
    def : MnemonicAlias<"plus", "add">;
    def : TokenAlias<"?", "!">;
"#;

fn load(model: &str) -> LoadedTarget {
    let text = format!("include \"schedgen.td\"\ninclude \"schedgen/isa.td\"\n{model}\n{CPU}");
    Loader::text("model.td", text).assembly().load().unwrap()
}

fn assembler(
    target: &LoadedTarget,
    settings: impl Into<Settings>,
) -> Result<Assembler<'_, LoadedOpcode>, Error> {
    let opcodes = target.opcodes().map(|(opcode, _)| opcode);
    Assembler::new(&target.cpu("core").unwrap().model(), opcodes, settings)
}

fn read(assembler: &Assembler<LoadedOpcode>, text: &str) -> String {
    match assembler.parse(text) {
        Ok(read) => read.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "),
        Err(error) => format!("{:?} at `{}`: {}", error.kind, &text[error.span], error.help),
    }
}

#[test]
fn a_model_without_registers_takes_any_name_for_one() {
    let target = load(WITHOUT_REGISTERS);
    let text = "top: add a, b, a // sum\n .p2align 4\n ADD b, b, -0x10 ; note\n ld.w c, 4*2(a)";
    let expected = "ADD %0, %1, %0; ADDI %1, %1, -16; LOAD %2, %0, 8";
    assert_eq!(read(&assembler(&target, "core").unwrap(), text), expected);
}

#[test]
fn each_form_gives_its_operands_in_the_models_order() {
    let target = load(TOY);
    let assembler = assembler(&target, "core").unwrap();
    for (text, expected) in [
        ("add r1, SP, r4", "ADD R1, SP, SP"),
        ("add r1, r2, #7", "ADD_SHORT R1, R2, 7"),
        ("add r1, r2, #(1 << 3)", "ADD_LONG R1, R2, 8"),
        (".set N, -9\nadd r1, r2, #N", "ADD_LONG R1, R2, -9"),
        ("inc r1", "INC_LOW R1, R1"),
        ("inc r2", "INC R2, R2"),
        ("mac r1, r1, r2", "MAC R1, R1, R2"),
        ("ld r1, [r2 + 4]!", "LOAD R1, R2, 4"),
        ("ld r1,[r2-4]?", "LOAD R1, R2, -4"),
        ("ld r1, [r2]", "LOAD R1, R2, 0"),
        ("push sp_relative, sp", "PUSH 0"),
        ("r1 = r2", "COPY R1, R2"),
        ("double r3", "ADD R3, R3, R3"),
        ("clear r3", "ADD_SHORT R3, R0, 0"),
        ("plus r1, /* not r3 */ r2, r0", "ADD R1, R2, R0"),
        ("\u{feff}inc r2\r\ninc r3\r", "INC R2, R2; INC R3, R3"),
    ] {
        assert_eq!(read(&assembler, text), expected, "{text}");
    }
    let jump = &assembler.parse("\n\n j top + 4").unwrap()[0];
    assert_eq!(jump.branch_target(), Some(&BranchTarget::Label("top".into())));
    assert_eq!((jump.line(), jump.span()), (3, 3..12));
}

#[test]
fn an_error_has_its_place_and_says_what_would_fit() {
    let target = load(TOY);
    let assembler = assembler(&target, "core").unwrap();
    for (text, expected) in [
        (
            "inc r1\ninc f0",
            "InvalidOperands at `f0`: the nearest forms are `inc <Low>`, `inc <GPR>`",
        ),
        (
            "mac r1, r2, r3",
            "InvalidOperands at `mac r1, r2, r3`: the form is `mac <GPR>, <GPR>, <GPR>`",
        ),
        ("mul r1, r2", "MissingFeature at `mul r1, r2`: it needs `base`"),
        ("ad r1", "UnknownMnemonic at `ad r1`: did you mean `add` or `ld`?"),
        ("hidden r1", "UnknownMnemonic at `hidden r1`: "),
        ("broken r1", "Model at `broken r1`: "),
        ("inc r1 /* and", "Syntax at `/*`: "),
    ] {
        assert_eq!(read(&assembler, text), expected, "{text}");
    }
    let deep = format!("j {}", "(".repeat(100_000));
    assert_eq!(assembler.parse(&deep).unwrap_err().kind, ErrorKind::InvalidOperands);
    assert!(!assembler.parse("\x1b[2J r1").unwrap_err().to_string().contains('\x1b'));
}

#[test]
fn features_turn_on_with_what_they_imply_and_off_with_what_implies_them() {
    let target = load(TOY);
    let multiplies = |changes| {
        assembler(&target, Settings::new("core").features(changes))
            .unwrap()
            .parse("mul r1, r2")
            .is_ok()
    };
    assert_eq!(["", "+mul", "+mul,-mul", "+mul,-base"].map(multiplies), [false, true, true, false]);
    let error = assembler(&target, Settings::new("core").features("+mull")).unwrap_err();
    assert_eq!(error.to_string(), "the model has no feature `mull`; did you mean `mul`?");
}

#[test]
fn a_syntax_takes_its_part_of_each_string() {
    let target = load(
        r#"def : AsmParserVariant { let Name = "old"; }
        def : AsmParserVariant { let Name = "new"; let Variant = 1; let CommentDelimiter = "@"; }
        def MOV : Op<[], [Reg], [Imm]> { let AsmString = "mov{w} {$use0, $def0|$def0, $use0}"; }"#,
    );
    let in_syntax =
        |name, text| read(&assembler(&target, Settings::new("core").syntax(name)).unwrap(), text);
    assert_eq!(in_syntax("old", "movw 4, a"), "MOV %0, 4");
    assert_eq!(in_syntax("new", "mov a, 4 @ four"), "MOV %0, 4");
}

#[test]
fn a_choice_that_only_cpp_could_make_is_refused() {
    let target = load(
        r#"def OddClass : AsmOperandClass { let Name = "Odd"; let SuperClasses = [ImmAsmOperand]; }
        def Odd : CustomOperand { let ParserMatchClass = OddClass; }
        def A : Op<[], [], [Odd]> { let AsmString = "both $use0"; }
        def B : Op<[], [], [Imm]> { let AsmString = "both $use0"; }
        def C : Op<[], [], [Odd]> { let AsmString = "one $use0"; }"#,
    );
    let assembler = assembler(&target, "core").unwrap();
    assert_eq!(read(&assembler, "one 3"), "C 3");
    assert_eq!(
        read(&assembler, "both 3"),
        "Model at `both 3`: only C++ says what fits the operand class `Odd`"
    );
}

#[test]
fn tables_without_assembly_say_how_to_get_it() {
    let target =
        Loader::text("model.td", format!("include \"schedgen.td\"\n{CPU}")).load().unwrap();
    assert!(assembler(&target, "core").unwrap_err().help.contains("Build::assembly"));
}
