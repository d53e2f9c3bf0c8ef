//! `instregex` patterns and overlapping sets.

use crate::{core, finds, is_quiet};

fn with_set(set: &str) -> String {
    core(&format!("def : OpLatency<1, {set}, [ALU]>;"))
}

fn with_pattern(pattern: &str) -> String {
    with_set(&format!("(instregex \"{pattern}\")"))
}

#[test]
fn an_alternative_is_misspelt() {
    for pattern in [
        "^(SUB|«XRO¦XOR»)rr$",
        "(SUB|«xor¦XOR»)rr",
        "^SUBrr$|^«XO¦XOR»rr$",
        "^(SUBr[ri]|(ADD|«XORR¦XOR»)rr)$",
        "^(«UB¦SUB»r|ADDr)r$",
    ] {
        let rendered = finds("misspelt-alternative", &with_pattern(pattern));
        assert!(rendered.contains("did you mean"), "{rendered}");
    }
    finds("misspelt-alternative", &with_set("(instregex \"^MUL\",\n \"^(SUB|«XRO¦XOR»)rr\")"));
    let pasted = "multiclass Give<string ops> { def : OpLatency<1, (instregex \"^(\" # ops # \")rr$\"), [ALU]>; }
        defm : Give<\"SUB|«XRO¦XOR»\">;";
    finds("misspelt-alternative", &core(pasted));
}

#[test]
fn an_alternative_is_dead() {
    for pattern in
        ["^(SUB«|ROTATE¦»)rr$", "^SUB(rr«|rx¦»)$", "^SUB«(_Int)?¦»rr", "^(MUL«|(ROL|ROR)[0-9]+¦»)"]
    {
        finds("dead-alternative", &with_pattern(pattern));
    }
}

#[test]
fn cross_products_are_alive() {
    for pattern in [
        "^(SUB|XOR)(rr|ri)$",
        "^(S|X)(UB|OR)r{2}",
        "^M(U|A)+[(|LC]",
        "^MU(L|LL?)X?$",
        "^X?(SUB|OR)rr",
    ] {
        is_quiet(&with_pattern(pattern));
    }
    is_quiet(&core(
        "foreach op = [\"SUB\", \"XOR\"] in def : OpLatency<1, (instregex op # \"(rr|ri)\"), [ALU]>;",
    ));
    is_quiet(&with_set("(sub (instregex \"^SUB\"), (instregex \"^SUB(ri|rm)\"))"));
}

#[test]
fn a_pattern_catches_a_generic_opcode() {
    let generic = "let Namespace = \"TargetOpcode\" in def SUBREG_TO_REG : Op<[WriteALU]>;";
    let with = |set: &str| with_set(set).replace("def Core", &format!("{generic} def Core"));
    for set in [
        "(instregex \"^SUB«¦r»\")",
        "(instregex \"^(MUL|SUB«¦r»)\")",
        "(instregex \"^S[U]B«¦r»\")",
        "«(instregex \"^SUB\")¦(sub (instregex \"^SUB\"), SUBREG_TO_REG)»",
    ] {
        finds("regex-matches-generic", &with(set));
    }
    is_quiet(&with("(instregex \"^(SUBREG_TO_REG|SUBrr)$\")"));
    is_quiet(&with("(instrs SUBREG_TO_REG, SUBrr)"));
}

#[test]
fn an_unchecked_overlap_hides_an_override() {
    let text = core(
        "def : OpLatency<2, (instrs SUBri)>;\n def : OpLatency<3, (instregex \"^SUB«¦rr»\")>;",
    );
    let text = text.replace("Cpu<\"core\">;", "Cpu<\"core\"> { let FullInstRWOverlapCheck = 0; }");
    finds("shadowed-instrw", &text);
}

#[test]
fn a_pattern_with_a_stray_parenthesis_is_not_taken_apart() {
    is_quiet(&core(r#"def : OpLatency<2, (instregex "M?é)|MUL|(x")>;"#));
}
