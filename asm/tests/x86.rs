//! The x86 module, on the small model in `x86.td`. The expected operands are those of llvm-mc 21.

use schedgen_asm::{Assembler, BranchTarget, Error, ErrorKind, Inst, Settings};
use schedgen_codegen::{LoadedOpcode, LoadedTarget, Loader};
use schedgen_runtime::{Hooks, InstrFlags};

fn load() -> LoadedTarget {
    Loader::text("x86.td", include_str!("x86.td")).assembly().load().unwrap()
}

fn assembler<'a>(target: &'a LoadedTarget, syntax: &str) -> Assembler<'a, LoadedOpcode> {
    let opcodes = target.opcodes().map(|(opcode, _)| opcode);
    let settings = Settings::new("core").syntax(syntax);
    Assembler::new(&target.cpu("core").unwrap().model(), opcodes, settings).unwrap()
}

fn shown(read: Result<Vec<Inst<LoadedOpcode>>, Error>) -> String {
    match read {
        Ok(read) => read.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "),
        Err(error) => error.to_string(),
    }
}

fn bytes(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

#[test]
fn both_syntaxes_and_the_bytes_give_one_instruction() {
    let target = load();
    let (att, intel) = (assembler(&target, "att"), assembler(&target, "intel"));
    #[rustfmt::skip]
    let cases = [
        ("add %ecx, %edx", "add edx, ecx", "01ca", "ADD32rr EDX, EDX, ECX"),
        ("addl $-1, %ecx", "add ecx, -1", "83c1ff", "ADD32ri8 ECX, ECX, -1"),
        ("addl $128, %ecx", "add ecx, 80h", "81c180000000", "ADD32ri ECX, ECX, 128"),
        ("addl $128, %eax", "ADD EAX, 128", "0580000000", "ADD32i32 128"),
        ("addq %fs:-8(%rax,%rcx,4), %rdx", "add rdx, qword ptr fs:[rax + 4*rcx - 8]", "6448035488f8",
         "ADD64rm RDX, RDX, RAX, 4, RCX, -8, FS"),
        ("addq 16(,%rcx,8), %rdx", "add rdx, QWORD PTR 16[0+rcx*8]", "480314cd10000000",
         "ADD64rm RDX, RDX, _, 8, RCX, 16, _"),
        ("incl 16(%rip)", "inc dword ptr [rip + 16]", "ff0510000000", "INC32m RIP, 1, _, 16, _"),
        ("incl 1(%rsi,%riz)", "inc dword ptr [rsi + riz + 1]", "ff442601", "INC32m RSI, 1, RIZ, 1, _"),
        ("incq (%rsp,%rax)", "inc qword ptr [rax + rsp]", "48ff0404", "INC64m RSP, 1, RAX, 0, _"),
        ("shll $1, %ecx", "shl ecx, 1", "d1e1", "SHL32r1 ECX, ECX"),
        ("movslq %edx, %rcx", "movsx rcx, edx", "4863ca", "MOVSX64rr32 RCX, EDX"),
        ("rep movsq", "rep movsq", "f348a5", "MOVSQ RDI, RSI, _"),
        ("lock; incl (%rax)", "lock\ninc dword ptr [rax]", "f0ff00", "LOCK_PREFIX; INC32m RAX, 1, _, 0, _"),
        ("jmp *8(%rax)", "jmp [QWORD PTR [rax+8]]", "ff6008", "JMP64m RAX, 1, _, 8, _"),
        ("cmpleps %xmm1, %xmm2", "cmpleps xmm2, xmm1", "0fc2d102", "CMPPSrri XMM2, XMM2, XMM1, 2"),
        ("vaddps %xmm9, %xmm1, %xmm0", "vaddps xmm0, xmm1, xmm9", "c5b058c1", "VADDPSrr XMM0, XMM9, XMM1"),
        ("{evex} vaddps %xmm2, %xmm1, %xmm0", "{evex} vaddps xmm0, xmm1, xmm2", "62f1740858c2",
         "VADDPSZ128rr XMM0, XMM1, XMM2"),
        ("vaddps {ru-sae}, %zmm2, %zmm1, %zmm0", "vaddps zmm0,zmm1,zmm2{ru-sae}", "62f1745858c2",
         "VADDPSZrrb ZMM0, ZMM1, ZMM2, 2"),
        ("vaddps (%rax){1to16}, %zmm1, %zmm0{%k1}{z}", "vaddps zmm0{k1}{z},zmm1,DWORD BCST [rax]", "62f174d95800",
         "VADDPSZrmbkz ZMM0, K1, ZMM1, RAX, 1, _, 0, _"),
    ];
    for (att_text, intel_text, hex, expected) in cases {
        assert_eq!(shown(att.parse(att_text)), expected, "{att_text}");
        assert_eq!(shown(intel.parse(intel_text)), expected, "{intel_text}");
        assert_eq!(shown(att.decode(&bytes(hex), 0)), expected, "{hex}");
    }
    let mixed =
        ".intel_syntax noprefix\nadd ecx, OFFSET FLAT:x\n.att_syntax\nincq x@GOTPCREL(%rip) # x";
    assert_eq!(shown(att.parse(mixed)), "ADD32ri8 ECX, ECX, ?; INC64m RIP, 1, _, ?, _");
}

#[test]
fn bytes_keep_an_encoding_that_no_text_asks_for() {
    let target = load();
    let code = bytes("03d181c101000000c1e101e900000000");
    let expected = "ADD32rr_REV EDX, EDX, ECX; ADD32ri ECX, ECX, 1; SHL32ri ECX, ECX, 1; JMP_4 0";
    assert_eq!(shown(assembler(&target, "att").decode(&code, 0)), expected);
}

#[test]
fn digits_before_a_b_are_binary_unless_they_are_a_label() {
    let target = load();
    let intel = assembler(&target, "intel");
    assert_eq!(shown(intel.parse("shl eax, 1000b")), "SHL32ri EAX, EAX, 8");
    let jump = intel.parse("10: jmp 10b").unwrap();
    assert_eq!(jump[0].branch_target(), Some(&BranchTarget::Label("10b".into())));
}

#[test]
fn a_direct_branch_has_a_target() {
    let target = load();
    let att = assembler(&target, "att");
    let first = |read: Result<Vec<Inst<_>>, _>| read.unwrap()[0].branch_target().cloned();
    assert_eq!(first(att.parse("jmp f@PLT")), Some(BranchTarget::Label("f".into())));
    assert_eq!(first(att.parse("jmp *f")), None);
    assert_eq!(first(att.decode(&bytes("ebfc"), 0x100)), Some(BranchTarget::Address(0xfe)));
}

#[test]
fn what_is_no_instruction_is_refused() {
    let target = load();
    let att = assembler(&target, "att");
    for (text, expected) in [
        ("inc (%rax)", "leave the size of `inc` open; add a suffix"),
        (".intel_syntax\ninc [rax]", "leave the size of `inc` open; give the size"),
        ("addl %exc, %eax", "no register `exc`; did you mean `ecx`?"),
        ("add edx, ecx", "this looks like Intel syntax"),
        ("incl (%rax,%ecx)", "an address cannot have these registers"),
        ("incl (%rax,%rcx,3)", "the scale of an index is 1, 2, 4 or 8"),
        ("shll $256, %ecx", "no form of `shll` takes these operands"),
        ("vaddps (%rax){1to8}, %zmm1, %zmm0{%k1}{z}", "no form of `vaddps`"),
        ("addl $1/0, %eax", "division by zero"),
        ("addl %ecx,", "expected an operand at the end"),
        (".code16", "this is read as 64-bit code"),
    ] {
        let message = shown(att.parse(text));
        assert!(message.contains(expected), "{text}: {message}");
    }
    let error = att.decode(&bytes("01ca81c1"), 0).unwrap_err();
    assert_eq!((error.kind, error.span.start), (ErrorKind::InvalidEncoding, 2));
}

#[test]
fn hooks_know_prefixes_fences_and_upper_halves() {
    let target = load();
    let (att, model) = (assembler(&target, "att"), target.cpu("core").unwrap().model());
    let latency =
        |read: Result<Vec<Inst<_>>, _>| model.compute_instr_latency(read.unwrap().last().unwrap());
    assert_eq!(latency(att.parse("incl (%rax)")), Ok(1));
    assert_eq!(latency(att.parse("lock incl (%rax)")), Ok(18));
    assert_eq!(latency(att.decode(&bytes("f0ff00"), 0)), Ok(18));

    let text =
        "mfence; cmpps $0, %xmm1, %xmm0; vaddps %xmm1, %xmm1, %xmm0; vaddps %xmm16, %xmm1, %xmm0";
    let [fence, sse, vex, evex] = &att.parse(text).unwrap()[..] else { panic!() };
    assert_eq!(att.memory_barrier(fence), InstrFlags::LOAD | InstrFlags::STORE);
    let register = |name| model.instruction_set().unwrap().register_named(name).unwrap().register();
    let clears = |instruction, name| att.clears_super_registers(instruction, register(name));
    assert_eq!([clears(sse, "XMM0"), clears(vex, "XMM0"), clears(sse, "EAX")], [false, true, true]);
    assert_eq!([vex.missing_feature(), evex.missing_feature()], [None, Some("avx512f")]);
}

#[test]
fn no_damage_to_an_instruction_causes_a_panic() {
    let target = load();
    let texts = [
        "vaddps %fs:8+x(%rax,%rcx,4){1to16}, %zmm1, %zmm0{%k1}{z}",
        "{vex} add rdx, qword ptr fs:['a' + 4*rcx]",
    ];
    for (syntax, text) in ["att", "intel"].into_iter().zip(texts) {
        let assembler = assembler(&target, syntax);
        for at in 0..text.len() {
            for insert in
                ["", "é", "\u{a0}", "'", "\"", "(", "{", "[", "*", "%", ",", "/*", "\\", "@", "="]
            {
                for damaged in [
                    [&text[..at], insert].concat(),
                    [&text[..at], insert, &text[at + 1..]].concat(),
                ] {
                    if let Err(error) = assembler.parse(&damaged) {
                        assert!(damaged.get(error.span).is_some(), "{damaged}");
                    }
                }
            }
        }
    }
}
