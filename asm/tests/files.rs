//! Regions and loops, in assembly and in listings.

use schedgen_asm::{Assembler, Error, RegionKind, Source};
use schedgen_codegen::Loader;

const MODEL: &str = r#"
    include "schedgen.td"
    class Syntax<string text> { string AsmString = text; }
    def ADD : Op<[], [Reg], [Reg, Reg]>, Syntax<"add $def0, $use0, $use1">;
    def FADD : Op<[], [Reg], [Reg, Reg]>, Syntax<"fadd $def0, $use0, $use1">;
    def MUL : Op<[], [Reg], [Reg, Reg]>, Syntax<"mul $def0, $use0, $use1">;
    let isBranch = true in {
      def BNZ : Op<[], [], [Reg, Imm]>, Syntax<"bnz $use0, $use1">;
      def JMP : Op<[], [], [Imm]>, Syntax<"jmp $use0"> { let isBarrier = true; }
    }
    def CALL : Op<[], [], [Imm]>, Syntax<"call $use0"> { let isCall = true; }
    def RET : Op<[], [], []>, Syntax<"ret"> { let isReturn = true; }
    def Core : Cpu<"core">;
    let SchedModel = Core in def : DefaultLatency<1>;
"#;

fn with_assembler<T>(read: impl FnOnce(&Assembler<schedgen_codegen::LoadedOpcode>) -> T) -> T {
    let target = Loader::text("model.td", MODEL).assembly().load().unwrap();
    let model = target.cpu("core").unwrap().model();
    read(&Assembler::new(&model, target.opcodes().map(|(opcode, _)| opcode), "core").unwrap())
}

/// Each region as `name: OPCODE OPCODE`, with `!line` for each error.
fn try_loops(text: &str) -> Result<Vec<String>, Error> {
    with_assembler(|assembler| {
        let regions = assembler.loops(Source::of_text(text))?;
        let outlines = regions.iter().map(|region| {
            let opcodes = region.instructions.iter().map(|read| format!(" {}", read.desc().name()));
            let errors = region.errors.iter().map(|error| format!(" !{}", error.line));
            format!("{}:{}", region.name, opcodes.chain(errors).collect::<String>())
        });
        Ok(outlines.collect())
    })
}

fn loops(text: &str) -> Vec<String> {
    try_loops(text).unwrap()
}

fn notes(text: &str) -> Vec<String> {
    with_assembler(|assembler| assembler.loops(Source::of_text(text)).unwrap().remove(0).notes)
}

const NESTED: &str = "\t.text
\t.globl two
two:
\t.cfi_startproc
.L2:\tadd a, a, a
.L3:\tmul a, a, b
\tbnz a, .L3
\tbnz b, .L2
\t.p2align 4
1:\tadd a, a, b
\tcall two
\tbnz a, 1b
\tret
\t.cfi_endproc
";

#[test]
fn the_innermost_loops_are_taken_and_named() {
    assert_eq!(loops(NESTED), [".L3: MUL BNZ", "1: ADD CALL BNZ"]);
    assert_eq!(notes(NESTED), ["took the innermost loop at .L3 in two, lines 6 to 7"]);
    for saved in [NESTED.replace('\n', "\r\n"), format!("\u{feff}{}", NESTED.replace('\n', "\r"))] {
        assert_eq!((loops(&saved), notes(&saved)), (loops(NESTED), notes(NESTED)));
    }
}

#[test]
fn llvm_mca_takes_all_of_a_text() {
    with_assembler(|assembler| {
        let [all] = &assembler.regions(Source::Assembly(NESTED)).unwrap()[..] else { panic!() };
        assert_eq!((all.kind, all.instructions.len()), (RegionKind::Whole, 8));
        assert_eq!(all.spellings[1].text, "mul a, a, b");
    });
}

#[test]
fn a_backward_branch_that_closes_no_cycle_is_no_loop() {
    let shared_epilogue = "f: bnz a, .L2\n.L1: ret\n.L2: add a, a, a\njmp .L1";
    assert_eq!(loops(shared_epilogue), [": BNZ RET ADD JMP"]);
    let tail_call = "f: call abort\n.cfi_endproc\ng: jmp f";
    assert_eq!(loops(tail_call), [": CALL JMP"]);
    assert_eq!(loops("trap: jmp trap\nspin: .Ltmp1: bnz a, spin"), ["spin: BNZ"]);
}

#[test]
fn a_loop_can_be_entered_at_its_test() {
    let text = "jmp .L2\n.L5: jmp .L3\n.L4: mul a, a, a\n.L3: bnz a, .L4\nadd b, b, b\n.L2: bnz b, .L5\nret";
    assert_eq!(loops(text), [".L4: MUL BNZ"]);
}

#[test]
fn a_loop_with_branches_goes_the_way_that_falls_through() {
    let text = ".L1: bnz a, .L3\nadd a, a, a\n.L2: bnz b, .L1\nret\n.L3: mul a, a, a\njmp .L2";
    assert_eq!(loops(text), [".L1: BNZ ADD BNZ"]);
    assert!(notes(text)[0].ends_with("without the 2 instructions on other ways"));
}

#[test]
fn what_cannot_be_read_counts_only_in_its_region() {
    let text = "setup a\n.L1: add a, a, a\nbnz a, .L1\n.L2: frob a\nbnz a, .L2";
    assert_eq!(loops(text), [".L1: ADD BNZ", ".L2: BNZ !4"]);
    assert!(notes(text)[1].starts_with("some code outside the loops cannot be read"));
    assert_eq!(loops("@feat.00 = 0\nret"), [": RET"]);
    assert_eq!(loops(".inst 0x1234\nret"), [": RET !1"]);
    assert_eq!(loops("# Nothing.\n"), [""; 0]);
}

#[test]
fn markers_win_over_loops_and_can_overlap() {
    let text = "top: add a, a, a
        # LLVM-MCA-BEGIN outer one
        mul a, a, a
        // LLVM-MCA-BEGIN inner
        bnz a, top
        /* LLVM-MCA-END outer one */
        ret # LLVM-MCA-END
        # LLVM-MCA-BEGIN empty
        # LLVM-MCA-END
        # LLVM-MCA-BEGIN
        call f";
    assert_eq!(loops(text), ["outer one: MUL BNZ", "inner: BNZ RET", ": CALL"]);
    assert_eq!(loops("ret\n# LLVM-MCA-END\ncall f"), [": RET"]);
}

#[test]
fn markers_that_do_not_pair_up_are_located() {
    let complaint = |text: &str| try_loops(text).unwrap_err().to_string();
    assert_eq!(
        complaint("# LLVM-MCA-BEGIN a\n# LLVM-MCA-END b"),
        "line 2: no region `b` is open here"
    );
    assert!(
        complaint("# LLVM-MCA-BEGIN\n#LLVM-MCA-BEGIN")
            .starts_with("line 2: a region without a name is open")
    );
    let many: String = (0..99).map(|name| format!("# LLVM-MCA-BEGIN {name}\n")).collect();
    assert_eq!(complaint(&many), "line 65: past the limit of 64 open regions");
}

#[test]
fn nesting_is_limited() {
    let nested = |depth: usize| {
        let heads = (0..depth).map(|level| format!(".L{level}: add a, a, a\n"));
        heads.chain((0..depth).rev().map(|level| format!("bnz a, .L{level}\n"))).collect::<String>()
    };
    assert_eq!(loops(&nested(256)), [".L255: ADD BNZ"]);
    assert!(try_loops(&nested(257)).unwrap_err().message.contains("limit of 256 levels"));
}

const GNU_LISTING: &str = "
k.o:     file format elf64-toy


Disassembly of section .text.first:

0000000000000000 <first>:
   0:\t01 02 03 04 05 06 07 \tadd    a,a,b        # 10 <first+0x10>
   7:\t08 09 
   9:\t0a 0b                \tfadd   a,a,b
   b:\t0c 0d                \tbnz    a,9 <first+0x9>
   d:\t0e 0f                \tbnz    a,d <first+0xd>
\t\t\td: R_TOY_PC32\telsewhere

Disassembly of section .text.second:

0000000000000000 <Vec<int>::sum(int, int)>:
int sum(int a, int b) {
   0:\t01020304 \tmul\ta, a, b
   4:\t05060708 \tbnz\ta, 0 <Vec<int>::sum(int, int)>  // again
\t...
";

#[test]
fn a_listing_gives_each_functions_loops() {
    let expected = ["first+0x9: FADD BNZ", "Vec<int>::sum(int, int)+0x0: MUL BNZ"];
    assert_eq!(loops(GNU_LISTING), expected);
    assert_eq!(loops(&GNU_LISTING.replace('\t', "    ").replace('\n', "\r\n")), expected);
    with_assembler(|assembler| {
        let all = assembler.regions(Source::of_text(GNU_LISTING)).unwrap().remove(0);
        let (first, word) = (&all.spellings[0], &all.spellings[4]);
        assert_eq!((&*first.text, first.bytes.len(), first.address), ("add    a,a,b", 9, Some(0)));
        assert_eq!(word.bytes, [4, 3, 2, 1]);
        assert_eq!(&GNU_LISTING[all.instructions[1].span()], "fadd   a,a,b");
    });
}

#[test]
fn a_piece_of_a_listing_needs_neither_headings_nor_bytes() {
    let llvm = "      1c: 01 02    \tadd\ta, a, b\n      1e: 03 04    \tbnz\ta, 0x1c <f+0x1c>";
    assert_eq!(loops(llvm), ["0x1c: ADD BNZ"]);
    let bare = "  10:\tfadd\ta, a, b\n  14:\tbnz\ta, 10 <f>\n  18:\tret";
    assert_eq!(loops(bare), ["0x10: FADD BNZ"]);
    let marked = "  10:\t01 02  \tret\n# LLVM-MCA-BEGIN x\n  12:\t0304  \t.2byte\t0x403\n  14:\t05 06  \tret";
    assert_eq!(loops(marked), ["x: RET !3"]);
    // Numeric labels make no listing.
    assert_eq!(loops("1:\tfadd\ta, a, b\n\tbnz a, 1b"), ["1: FADD BNZ"]);
}

#[test]
fn a_fault_in_hexadecimal_stays_in_its_line() {
    with_assembler(|assembler| {
        let text = "\u{feff}90g0,1.5\r\n\r\n# A comment.\r\n909";
        let regions = assembler.regions(Source::Hex(text)).unwrap();
        let faults: Vec<_> =
            regions.iter().map(|line| (&*line.name, &text[line.errors[0].span.clone()])).collect();
        assert_eq!(faults, [("1", "g"), ("4", "909")]);
    });
}

#[test]
fn text_that_is_no_code_is_refused_at_its_first_error() {
    let text = |errors: usize| format!("ret\n{}", "mol a, a, b\n".repeat(errors));
    assert_eq!(try_loops(&text(20_000)).unwrap().len(), 1);
    let error = try_loops(&text(20_001)).unwrap_err();
    assert_eq!(error.line, 2);
    assert!(error.message.contains("limit of 20000 instructions that cannot be read"), "{error}");
    assert!(error.message.ends_with("no instruction `mol`"), "{error}");
}

#[test]
fn copies_of_a_long_text_count_against_the_limit_on_instructions() {
    let long = "x".repeat(1 << 20);
    let markers: String = (0..64).map(|name| format!("# LLVM-MCA-BEGIN {name}\n")).collect();
    for text in [
        markers + &format!("call {long}\n").repeat(8),
        format!("{long}:\nret\n{}", "1: bnz a, 1b\n".repeat(500)),
    ] {
        let error = try_loops(&text).unwrap_err();
        assert!(error.message.contains("limit of 2000000 instructions"), "{error}");
        assert!(error.line > 0);
    }
}

#[test]
fn too_many_instructions_are_refused_before_any_is_read() {
    // Reading them would end at the limit on errors.
    let error = try_loops(&"1:x\nx\nx\nx\n".repeat(500_001)).unwrap_err();
    assert!(error.message.ends_with("limit of 2000000 instructions"), "{error}");
    assert_eq!(error.line, 2_000_001);
}

#[test]
fn loops_are_not_sought_in_a_run_past_the_limit() {
    let run = "ret\n".repeat(100_001);
    let error = try_loops(&format!("f:\n{run}")).unwrap_err();
    assert!(error.message.ends_with("limit of 100000 instructions in a row"), "{error}");
    assert_eq!(error.line, 100_002);
    assert_eq!(loops(&format!("{run}# LLVM-MCA-BEGIN a\nret\n")), ["a: RET"]);
    let whole =
        with_assembler(|assembler| assembler.regions(Source::Assembly(&run)).map(|all| all.len()));
    assert_eq!(whole, Ok(1));
}

#[test]
fn batches_have_the_regions_of_the_whole_text() {
    let overlapping = "# LLVM-MCA-BEGIN a\nadd a, a, b\n# LLVM-MCA-BEGIN b\nmul a, a, b\n\
                       # LLVM-MCA-END a\nret\n# LLVM-MCA-END\nret\n";
    let text = overlapping.repeat(3_000);
    with_assembler(|assembler| {
        let batches: Vec<_> = assembler.marked_batches(&text).map(Result::unwrap).collect();
        assert!(batches.len() > 1);
        let whole = assembler.regions(Source::Assembly(&text)).unwrap();
        assert!(format!("{:?}", batches.concat()) == format!("{whole:?}"));

        let stray_end = format!("{}# LLVM-MCA-END\n# LLVM-MCA-END\n", "ret\n".repeat(5_000));
        let error = assembler.marked_batches(&stray_end).last().unwrap().unwrap_err();
        assert_eq!(error.line, 5_002);
    });
}
