//! Mistakes that show only beside another width, encoding or form of the same operation.

use crate::{core, finds, is_quiet};

/// What LLVM's classes say about registers and mappings, as far as lints read it.
const ISA: &str = r#"
class Type<int width, bit float> { int Size = width; bit isFP = float; bit isInteger = !not(float); }
class Bank<int width, bit float = 1> : RegisterSet { list<Type> RegTypes = [Type<width, float>]; }
def Half : Bank<16>; def Single : Bank<32>; def Double : Bank<64>; def Word : Bank<32, 0>;
class Bin<string text, RegisterSet on, list<SchedReadWrite> rw = [WriteALU]>
    : Op<rw, [on], [on, on]>, Packed<text # " $d, $a, $b">;
class Pseudo : Op<[], [Reg], [Reg, Reg]> { let isPseudo = true; let hasNoSchedulingInfo = true; }
class Held<int cycles, ProcResourceKind on> : W<cycles, [on]> {
  let ReleaseAtCycles = [cycles]; let SchedModel = Core; }
"#;

/// More opcodes, and more of the model.
fn with(opcodes: &str, body: &str) -> String {
    format!("{}{ISA}{opcodes}\nlet SchedModel = Core in {{\n{body}\n}}\n", core(""))
}

/// `Small`, `Middle` and `Large`, whose names say nothing.
fn widths(mnemonics: [&str; 3]) -> String {
    let [small, middle, large] = mnemonics;
    format!(
        "def Small : Bin<\"{small}\", Half>; def Middle : Bin<\"{middle}\", Single>;
         def Large : Bin<\"{large}\", Double>;"
    )
}

#[test]
fn a_divide_frees_its_unit() {
    let others = "def DIV : ProcResource<1>;
        def : InstRW<[Held<8, DIV>], (instrs Small)>; def : InstRW<[Held<22, DIV>], (instrs Large)>;";
    for mnemonics in [["fdiv"; 3], ["divh", "divs", "divd"], ["quot.h", "quot.s", "quot.d"]] {
        for body in [
            "def Mid : «W<13, [DIV]>¦Held<13, DIV>»;\n def : InstRW<[Mid], (instrs Middle)>;",
            "class For<int held> : Held<13, DIV> { let ReleaseAtCycles = [held]; let SchedModel = Core; }
             def : InstRW<[For<1>], (instrs MUL)>;
             def : InstRW<[For<«1¦13»>], (instrs Middle)>;",
            "def Mid : Held<13, «ALU¦DIV»>;\n def : InstRW<[Mid], (instrs Middle)>;",
            "def Mid : «W<13, [DIV]>¦Held<13, DIV>»;
             def : InstRW<[WriteSequence<[WriteALU, Mid]>], (instrs Middle)>;",
            "def Mid : «W<13, [DIV]>¦Held<13, DIV>»; def P : SchedPredicate<\"p\">;
             def V : SchedWriteVariant<[SchedVar<P, [WriteALU]>, SchedVar<NoSchedPred, [Mid]>]>;
             def : InstRW<[V], (instrs Middle)>;",
        ] {
            finds("divider-not-held", &with(&widths(mnemonics), &format!("{others}\n{body}")));
        }
    }
}

#[test]
fn a_divider_may_be_pipelined_for_all_or_serve_one_bank() {
    let pipelined = "def : OpLatency<12, (instrs Small, Middle, Large), [MDU]>;";
    is_quiet(&with(&widths(["fdiv"; 3]), pipelined));
    let integer = "def IDIV : Bin<\"div\", Word>;";
    let held = "def DIV : ProcResource<1>; def : InstRW<[Held<20, DIV>], (instrs IDIV)>;";
    is_quiet(&with(&(widths(["fdiv"; 3]) + integer), &format!("{pipelined} {held}")));
}

#[test]
fn one_width_keeps_the_default() {
    let by_name =
        "foreach width = [128, 256, 512] in def PERM#width : Op<[WriteALU], [Reg], [Reg]>;";
    finds(
        "sibling-left-out",
        &with(by_name, "def : OpLatency<3, (instregex \"^PERM(128|256«¦|512»)\")>;"),
    );
    let opcodes = widths(["perm"; 3]);
    finds(
        "sibling-left-out",
        &with(&opcodes, "def : OpLatency<3, (instrs Small, «¦Middle, »Large)>;"),
    );
    // The narrowest may be the only cheap one, unless operations like it are all dear.
    let wide = "def : OpLatency<3, (instrs «¦Small, »Middle, Large)>;";
    is_quiet(&with(&opcodes, &crate::version(wide, 0)));
    let cousin = opcodes + "def Cousin : Bin<\"zip\", Half>;";
    finds(
        "sibling-left-out",
        &with(&cousin, &format!("def : OpLatency<3, (instrs Cousin)>;\n{wide}")),
    );
}

#[test]
fn the_wider_form_is_cheaper() {
    for body in [
        "def : OpLatency<2, (instrs «Small¦Large»), [ALU]>;",
        "def : OpLatency<2, (instrs Small), [ALU]>;\n def : OpLatency<3, (instrs Middle), [ALU]>;
         def : OpLatency<«1¦4», (instrs Large), [ALU]>;",
    ] {
        let opcodes = widths(["shuf"; 3]);
        finds("wider-form-cheaper", &with(&opcodes, body));
    }
    is_quiet(&with(&widths(["shuf", "zip", "rev"]), "def : OpLatency<2, (instrs Small), [ALU]>;"));
}

#[test]
fn twins_disagree() {
    for other in [
        "def Other : Bin<\"rol\", Word>;",
        "def Other : Op<[WriteALU], [Word]>, Packed<\"rol $d {$mask}, $a, $b\"> {
           let InOperandList = (ins Word:$old, Word:$mask, Word:$a, Word:$b); }",
        "def Other : Op<[WriteALU], [Word], [Word, Word]> { let isPseudo = true; dag ResultInst = (ROL); }",
    ] {
        let opcodes = format!("def ROL : Bin<\"rol\", Word>; {other}");
        finds("twins-disagree", &with(&opcodes, "def : OpLatency<2, (instrs ROL«¦, Other»)>;"));
    }
    let narrow = "def ROL8 : Bin<\"rol\", Word>; def ROL32 : Bin<\"rol\", Word>;";
    is_quiet(&with(narrow, "def : OpLatency<2, (instrs ROL32), [ALU]>;"));
}

#[test]
fn a_pseudo_is_known_by_its_name_or_by_a_mapping() {
    let real = "def POP : Op<[], [Reg], [Reg, Reg]>";
    for pseudo in ["POP_UNDEF", "PseudoPOP", "P_POP"] {
        let body = format!("def : OpLatency<5, (instrs POP«¦, {pseudo}»)>;");
        finds("untimed-pseudo", &with(&format!("{real}; def {pseudo} : Pseudo;"), &body));
    }
    let mapped = format!(
        r#"class InstrMapping; class Row<string key, bit real> {{ string Key = key; bit IsReal = real; }}
        def : InstrMapping {{ string FilterClass = "Row"; list<string> RowFields = ["Key"];
          list<string> ColFields = ["IsReal"]; list<string> KeyCol = ["0"]; list<list<string>> ValueCols = [["1"]]; }}
        {real}, Row<"pop", 1>; def Count : Pseudo, Row<"pop", 0>; def Other : Pseudo, Row<"other", 0>;"#
    );
    finds("untimed-pseudo", &with(&mapped, "def : OpLatency<5, (instrs POP«¦, Count»)>;"));
}

#[test]
fn a_pseudo_that_loads_does_not_become_an_instruction_on_registers() {
    let opcodes =
        "def POP : Op<[], [Reg], [Reg, Reg]>; let mayLoad = true in def POP_FOLD : Pseudo;";
    is_quiet(&with(opcodes, "def : OpLatency<5, (instrs POP)>;"));
}

#[test]
fn a_conversion_has_the_opposite_write() {
    let costs = "def : Cost<There, 2, [MDU]>; def : Cost<Back, 4, [MDU]>;";
    for (from, to) in [("Half", "Single"), ("Word", "Double")] {
        let opcodes = format!(
            "def There : SchedWrite; def Back : SchedWrite;
             def A : Op<[There], [{to}], [{from}]>; def B : Op<[Back], [{from}], [{to}]>;
             def C : Op<[«Back¦There»], [{to}], [{from}]>;"
        );
        finds("reversed-conversion", &with(&opcodes, costs));
    }
}

#[test]
fn an_index_means_another_operand_in_the_pseudo() {
    let opcodes = "def LDS : Op<[WriteALU], [Reg]> { let InOperandList = (ins Reg:$base, Reg:$step); }
        def Wrapped : Op<[WriteALU], [Reg]> {
          let InOperandList = (ins «Reg:$old, Reg:$base, Reg:$step¦Reg:$base, Reg:$step, Reg:$old»); let isPseudo = true; }";
    let body = "def NoStep : MCSchedPredicate<CheckInvalidRegOperand<2>>; //~
        def V : SchedWriteVariant<[SchedVar<NoStep, [WriteALU]>, SchedVar<NoSchedPred, [WriteMul]>]>;
        def : InstRW<[V], (instrs LDS, Wrapped)>;";
    finds("shifted-operand", &with(opcodes, body));
}

#[test]
fn siblings_are_found_in_a_target_of_any_size() {
    let opcodes = "foreach i = 0...3999 in def FILL#i#X : Op<[WriteALU]>;
        def Turn : Op<[], [Reg], [Reg, Reg]>, Packed<\"rol $a, $b\">;
        let mayLoad = true in def Fetch : Op<[], [Reg], [Reg, Reg, Imm]>, Packed<\"rol $a, [$b]\">;";
    let body = "def : OpLatency<6, (instrs Turn), [ALU]>;\n def : OpLatency<«5¦9», (instrs Fetch), [LSU, ALU]>;";
    finds("load-faster-than-register", &with(opcodes, body));
}
