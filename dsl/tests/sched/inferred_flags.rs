//! Flags that the source leaves to the selection patterns.

use schedgen_base::input::Input;
use schedgen_dsl::{Options, compile};
use schedgen_model::Flag;
use schedgen_model::isa::Detail;

/// As much of the classes for instruction selection as inference looks at.
const SELECTION: &str = r#"include "schedgen.td"
class Property; def SDNPMayLoad : Property; def SDNPMayStore : Property; def SDNPSideEffect : Property;
def IntrNoMem : Property; def IntrReadMem : Property; def IntrArgMemOnly : Property;
class Node<list<Property> properties = []> { list<Property> Properties = properties; }
class Intrinsic<list<Property> properties> : Node { list<Property> IntrProperties = properties; }
class PatFrags<list<dag> fragments> { list<dag> Fragments = fragments; }
class Pattern<dag source, dag result> { dag PatternToMatch = source; list<dag> ResultInstrs = [result]; }
class InstrInfo { bit guessInstructionProperties = true; }
class Target { InstrInfo InstructionSet = InstrInfo<>; }
class I<list<dag> pattern = []> : Instruction { list<dag> Pattern = pattern; }
def Toy : Target; def null_frag; def set; def plus : Node;
def ld : Node<[SDNPMayLoad]>; def st : Node<[SDNPMayStore]>; def load : PatFrags<[(ld Reg)]>;
"#;

/// `L`, `S` and `E` for what `A` does, and `?` for what is unknown.
fn flags(statements: &str, instruction_set: Detail) -> String {
    let input = Input::text("model.td", format!("{SELECTION}{statements}"));
    let outcome = compile(&input, &Options { instruction_set, ..Options::default() }).unwrap();
    let target = outcome.output.unwrap_or_else(|| panic!("{:?}", outcome.diagnostics));
    let opcode = target.opcodes.iter().find(|opcode| opcode.name == "A").unwrap();
    let letter = |(flag, letter)| {
        opcode.flags.get(flag).map_or("?", |is_set| if is_set { letter } else { "" })
    };
    [(Flag::Load, "L"), (Flag::Store, "S"), (Flag::SideEffects, "E")].map(letter).concat()
}

#[test]
fn the_first_pattern_for_an_instruction_decides() {
    for (statements, expected) in [
        ("def A : I<[(set Reg, (plus Reg, (load Reg)))]>;", "L"),
        ("def A : I<[(plus Reg), (st Reg)]>;", ""),
        ("def A : I<[(st (load Reg))]> { let hasSideEffects = true; }", "LSE"),
        ("def A : I<[(null_frag (load Reg))]>;", "E"),
        ("def A : I<[(plus Reg)]>; def : Pattern<(load Reg), (A Reg)>;", ""),
        ("def A : I; def : Pattern<(st Reg), (A Reg)>; def : Pattern<(load Reg), (A Reg)>;", "S"),
        ("def A : I; def B : I; def : Pattern<(load Reg), (A (B Reg))>;", "E"),
        ("def A : I; def Out : PatFrags<[(A Reg)]>; def : Pattern<(load Reg), (Out Reg)>;", "L"),
        ("def any : Intrinsic<[]>; def A : I<[(any Reg)]>;", "LSE"),
        ("def pure : Intrinsic<[IntrNoMem]>; def A : I<[(pure Reg)]>;", ""),
        ("def reads : Intrinsic<[IntrReadMem]>; def A : I<[(reads Reg)]>;", "L"),
        ("def confined : Intrinsic<[IntrArgMemOnly]>; def A : I<[(confined Reg)]>;", "LS"),
    ] {
        assert_eq!(flags(statements, Detail::Operands), expected, "{statements}");
    }
}

#[test]
fn plain_tables_infer_only_what_an_operand_latency_needs() {
    assert_eq!(flags("def A : I<[(load Reg)]>;", Detail::None), "???");
    let implicit = r#"def Flags : Register<"flags">; def A : I<[(load Reg)]> { list<Register> Defs = [Flags]; }"#;
    assert_eq!(flags(implicit, Detail::None), "L");
}

#[test]
fn a_stated_flag_comes_from_whatever_sets_it_last() {
    let classes = "class Pure : I { let mayLoad = 0; let mayStore = 0; let hasSideEffects = 0; }
        class Loads : Pure { let mayLoad = 1; }
        class Either<bit loads> : Loads { let mayLoad = loads; }
        class Mirror : Loads { let mayStore = mayLoad; }
        class Quiet { bit mayLoad = 0; } class Unknown { bit mayLoad = ?; }
        multiclass Family { def NAME : Loads; }
        def Earlier : Loads;";
    for (statements, expected) in [
        ("def A : Pure;", ""),
        ("def A : Loads;", "L"),
        ("def A : Loads { let mayLoad = 0; }", ""),
        ("let mayStore = 1 in def A : Loads;", "LS"),
        ("def A : Either<0>;", ""),
        ("def A : Mirror;", "LS"),
        ("def A : Mirror, Quiet;", ""),
        ("def A : Quiet, Loads;", "L"),
        ("def A : Loads, Unknown;", "?"),
        ("defm A : Family, Quiet;", ""),
        ("let hasSideEffects = 1 in defm A : Family;", "LE"),
    ] {
        let text = format!("{classes}{statements}");
        assert_eq!(flags(&text, Detail::None), expected, "{statements}");
    }
}
