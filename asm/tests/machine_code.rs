//! Regions in hexadecimal and in object files, and listings whose text does not suffice.

use object::write::{Object, Relocation, StandardSection, Symbol, SymbolSection};
use object::{
    Architecture, BinaryFormat, Endianness, RelocationEncoding, RelocationFlags, RelocationKind,
    SymbolFlags, SymbolKind, SymbolScope,
};
use schedgen_asm::{Assembler, Source, is_object_file};
use schedgen_codegen::Loader;

const MORE: &str = r#"
    def Condition : Written<"CondCode">;
    def JCC_1 : I<"j${use1}\t$use0", [], [Label, Condition]> { let isBranch = true; }
    def : InstAlias<"jne\t$to", (JCC_1 Label:$to, 5)>;
    def RET64 : I<"ret{q}", [], []> { let isReturn = true; }
"#;

/// `addl %ecx, %eax`, then a loop of `addl %eax, %eax` and `jne`, then `retq`.
const SUM: &[u8] = &[0x01, 0xc8, 0x01, 0xc0, 0x75, 0xfc, 0xc3];
/// The same loop at once.
const OTHER: &[u8] = &[0x01, 0xc0, 0x75, 0xfc, 0xc3];
const MANGLED: &str = "_ZN3app5other17h0123456789abcdefE";

/// Each region as `name: OPCODE OPCODE`, with its errors and all but a loop's first note.
fn loops(source: Source) -> Result<Vec<String>, String> {
    let text = format!("{}{MORE}", include_str!("x86.td"));
    let target = Loader::text("x86.td", text).assembly().load().unwrap();
    let model = target.cpu("core").unwrap().model();
    let assembler =
        Assembler::new(&model, target.opcodes().map(|(opcode, _)| opcode), "core").unwrap();
    let regions = assembler.loops(source).map_err(|error| error.to_string())?;
    let outlines = regions.iter().map(|region| {
        let opcodes = region.instructions.iter().map(|read| format!(" {}", read.desc().name()));
        let errors = region.errors.iter().map(|error| format!(" !{:?}", error.span));
        let notes = region
            .notes
            .iter()
            .filter(|note| !note.starts_with("took"))
            .map(|note| format!(" ({note})"));
        format!("{}:{}", region.name, opcodes.chain(errors).chain(notes).collect::<String>())
    });
    Ok(outlines.collect())
}

fn object_file(format: BinaryFormat, architecture: Architecture, is_relocated: bool) -> Vec<u8> {
    let mut file = Object::new(format, architecture, Endianness::Little);
    let text = file.section_id(StandardSection::Text);
    let symbol = |name: &str| Symbol {
        name: name.into(),
        value: 0,
        size: 0,
        kind: SymbolKind::Text,
        scope: SymbolScope::Dynamic,
        weak: false,
        section: SymbolSection::Undefined,
        flags: SymbolFlags::None,
    };
    for (name, code) in [("sum", SUM), (MANGLED, OTHER)] {
        let id = file.add_symbol(symbol(name));
        file.add_symbol_data(id, text, code, 1);
    }
    if is_relocated {
        let (kind, encoding) = (RelocationKind::Relative, RelocationEncoding::Generic);
        let flags = RelocationFlags::Generic { kind, encoding, size: 8 };
        let symbol = file.add_symbol(symbol("elsewhere"));
        file.add_relocation(text, Relocation { offset: 5, symbol, addend: -1, flags }).unwrap();
    }
    file.write().unwrap()
}

#[test]
fn a_function_is_found_in_each_format_by_its_name_in_the_source() {
    for format in [BinaryFormat::Elf, BinaryFormat::MachO, BinaryFormat::Coff] {
        let file = &object_file(format, Architecture::X86_64, false);
        assert!(is_object_file(file));
        for (symbol, expected) in
            [("sum", "sum+0x2"), ("app::other", "app::other+0x0"), ("0x7", "0x7+0x0")]
        {
            let found = loops(Source::Function { file, symbol });
            assert_eq!(found.unwrap(), [format!("{expected}: ADD32rr JCC_1")], "{format:?}");
        }
    }
    assert!(!is_object_file(b"MZ: a label of a text that is long enough"));
}

#[test]
fn a_branch_that_the_linker_will_patch_closes_no_loop() {
    let file = &object_file(BinaryFormat::Elf, Architecture::X86_64, true);
    let found = loops(Source::Function { file, symbol: "sum" });
    assert_eq!(found.unwrap(), ["sum: ADD32rr ADD32rr JCC_1 RET64"]);
}

#[test]
fn the_wrong_file_or_name_gets_its_cause() {
    let complaint =
        |file: &[u8], symbol: &str| loops(Source::Function { file, symbol }).unwrap_err();
    let file = object_file(BinaryFormat::Elf, Architecture::X86_64, false);
    assert_eq!(
        complaint(&file, "other"),
        "the file has no function `other`; did you mean `app::other`?"
    );
    assert!(complaint(&file[..file.len() / 2], "sum").contains("or a damaged one"));
    assert!(complaint(b"!<arch>\n/               ", "sum").starts_with("this is an archive"));
    let foreign = object_file(BinaryFormat::Elf, Architecture::Aarch64, false);
    assert!(complaint(&foreign, "sum").contains("the CPU is of another architecture"));
}

#[test]
fn each_line_of_hexadecimal_is_a_region() {
    let found = loops(Source::Hex("01c801C0,1.5\r\n\r\n\"01 c8\"\r\n01c801"));
    assert_eq!(found.unwrap(), ["1: ADD32rr ADD32rr", "3: ADD32rr", "4: ADD32rr !29..31"]);
}

#[test]
fn hexadecimal_can_be_a_column_of_any_table_and_have_prefixes() {
    for line in ["01c8;12", "01c8\t1234", "\t01 c8 \tadd %ecx,%eax", "0x01 0xC8", "0x01c8 # sum"] {
        assert_eq!(loops(Source::Hex(line)).unwrap(), ["1: ADD32rr"], "{line}");
    }
    // Joined, these two halves would be another byte than either.
    assert_eq!(loops(Source::Hex("0x1 0x8")).unwrap(), ["1: !2..3"]);
}

#[test]
fn a_listing_can_be_in_intel_syntax_or_in_none() {
    let intel = "   0:\t01 c0  \tadd    eax,eax\n   2:\t75 fc  \tjne    0 <f>";
    let expected =
        "0x0: ADD32rr JCC_1 (no register has a prefix, so the syntax is taken to be intel)";
    assert_eq!(loops(Source::of_text(intel)).unwrap(), [expected]);
    let odd = "   0:\t01 c0  \tadd.s  %eax,%eax,%eax\n   2:\t75 fc  \tjne    0 <f>";
    let expected =
        "0x0: ADD32rr JCC_1 (the text of line 1 cannot be read, so its bytes count: ADD32rr)";
    assert_eq!(loops(Source::of_text(odd)).unwrap(), [expected]);
}

#[test]
fn each_statement_of_a_row_counts_with_all_the_rows_text() {
    let row = format!("   0:\tc3  \t{}jne {}", "retq;".repeat(500), "x".repeat(1 << 20));
    assert!(loops(Source::Listing(&row)).unwrap_err().contains("limit of 2000000 instructions"));
}
