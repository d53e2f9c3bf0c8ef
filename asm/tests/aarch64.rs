//! The AArch64 module, on the bundled model and on `aarch64-extended.td`, which adds SVE, SME and C++ hooks.
//! The expected operands are those of llvm-mc 21.

use std::sync::LazyLock;

use schedgen_asm::{Assembler, BranchTarget, Error, ErrorKind, Inst, Settings};
use schedgen_codegen::{LoadedOpcode, LoadedTarget, Loader};
use schedgen_runtime::{Hooks, Operand};

static TARGET: LazyLock<LoadedTarget> = LazyLock::new(|| {
    let models = concat!(env!("CARGO_MANIFEST_DIR"), "/../schedmodels/models");
    let mut loader = Loader::text("extended.td", include_str!("aarch64-extended.td"));
    loader.include_dir(models).cpus(["hooked"]).assembly().load().unwrap()
});

fn assembler_with(settings: Settings) -> Assembler<'static, LoadedOpcode> {
    let opcodes = TARGET.opcodes().map(|(opcode, _)| opcode);
    Assembler::new(&TARGET.cpu("hooked").unwrap().model(), opcodes, settings).unwrap()
}

fn assembler() -> Assembler<'static, LoadedOpcode> {
    assembler_with(Settings::new("hooked"))
}

fn shown(read: Result<Vec<Inst<LoadedOpcode>>, Error>) -> String {
    match read {
        Ok(read) => read.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "),
        Err(error) => error.to_string(),
    }
}

fn bytes(hex: &str) -> [u8; 4] {
    u32::from_str_radix(hex, 16).unwrap().to_be_bytes()
}

fn assert_reads(cases: &[(&str, &str)]) {
    let assembler = assembler();
    for (text, expected) in cases {
        assert_eq!(shown(assembler.parse(text)), *expected, "{text}");
    }
}

#[test]
fn text_and_bytes_give_one_instruction() {
    let assembler = assembler();
    #[rustfmt::skip]
    let cases = [
        ("add x0, x1, x2", "2000028b", "ADDXrs X0, X1, X2, 0"),
        ("add w0, wsp, w1, sxtb #2", "e08b210b", "ADDWrx W0, WSP, W1, 34"),
        ("add sp, x1, x2", "3f60228b", "ADDXrx64 SP, X1, X2, 24"),
        ("sub x0, x1, #4096", "200440d1", "SUBXri X0, X1, 1, 12"),
        ("add x0, x1, #-16", "204000d1", "SUBXri X0, X1, 16, 0"),
        ("cmp w3, w4, asr #7", "7f1c846b", "SUBSWrs WZR, W3, W4, 135"),
        ("and x0, x1, #0xff00ff00ff00ff00", "209c0892", "ANDXri X0, X1, 551"),
        ("bic w0, w1, #15", "206c1c12", "ANDWri W0, W1, 1819"),
        ("mov x0, x1", "e00301aa", "ORRXrs X0, XZR, X1, 0"),
        ("mov x29, sp", "fd030091", "ADDXri FP, SP, 0, 0"),
        ("mov w0, #-2", "20008012", "MOVNWi W0, 1, 0"),
        ("mov x0, #0x10000", "2000a0d2", "MOVZXi X0, 1, 16"),
        ("mov w0, #0x55555555", "e0f30032", "ORRWri W0, WZR, 60"),
        ("movk x0, #7, lsl #48", "e000e0f2", "MOVKXi X0, X0, 7, 48"),
        ("lsl w0, w1, #3", "20701d53", "UBFMWri W0, W1, 29, 28"),
        ("lsr x0, x1, #3", "20fc43d3", "UBFMXri X0, X1, 3, 63"),
        ("ubfx x0, x1, #8, #4", "202c48d3", "UBFMXri X0, X1, 8, 11"),
        ("bfi w0, w1, #8, #4", "200c1833", "BFMWri W0, W0, W1, 24, 3"),
        ("bfc x0, #8, #4", "e00f78b3", "BFMXri X0, X0, XZR, 56, 3"),
        ("sxtw x0, w1", "207c4093", "SBFMXri X0, X1, 0, 31"),
        ("cset w0, hi", "e0979f1a", "CSINCWr W0, WZR, WZR, 9"),
        ("ccmp x0, #3, #4, ne", "041843fa", "CCMPXi X0, 3, 4, 1"),
        ("mul x0, x1, x2", "207c029b", "MADDXrrr X0, X1, X2, XZR"),
        ("ldr x0, [x1]", "200040f9", "LDRXui X0, X1, 0"),
        ("ldr x0, [x1, #32]", "201040f9", "LDRXui X0, X1, 4"),
        ("ldr x0, [x1, #-8]", "20805ff8", "LDURXi X0, X1, -8"),
        ("ldrb w0, [x1, w2, sxtw]", "20c86238", "LDRBBroW W0, X1, W2, 1, 0"),
        ("ldr q0, [x1, x2, lsl #4]", "2078e23c", "LDRQroX Q0, X1, X2, 0, 1"),
        ("str w0, [x1], #4", "204400b8", "STRWpost X1, W0, X1, 4"),
        ("stp x29, x30, [sp, #-32]!", "fd7bbea9", "STPXpre SP, FP, LR, SP, -4"),
        ("casal w0, w1, [x2]", "41fce088", "CASALW W0, W0, W1, X2"),
        ("stadd x0, [x1]", "3f0020f8", "LDADDX XZR, X0, X1"),
        ("prfm pstl2strm, [x0, #8]", "130480f9", "PRFMui 19, X0, 1"),
        ("tbnz x0, #35, #-8", "c0ff1fb7", "TBNZX X0, 35, -2"),
        ("tbz x0, #3, #16", "80001836", "TBZW W0, 3, 4"),
        ("b.ge #12", "6a000054", "Bcc 10, 3"),
        ("adrp x0, #-8192", "e0ffffd0", "ADRP X0, -2"),
        ("ret", "c0035fd6", "RET LR"),
        ("dmb ishld", "bf3903d5", "DMB 9"),
        ("bti c", "5f2403d5", "HINT 34"),
        ("mrs x0, TPIDR_EL0", "40d03bd5", "MRS X0, 56962"),
        ("msr s3_3_c4_c4_0, x1", "01441bd5", "MSR 55840, X1"),
        ("dc zva, x3", "23740bd5", "SYSxt 3, 7, 4, 1, X3"),
        ("fmov d0, #-1.5", "00107f1e", "FMOVDi D0, 248"),
        ("fmov s0, #0.0", "e003271e", "FMOVWSr S0, WZR"),
        ("fcmp d0, #0.0", "0820601e", "FCMPDri D0"),
        ("fcvtzs w0, d1, #4", "20f0581e", "FCVTZSSWDri W0, D1, 4"),
        ("add v0.4s, v1.4s, v2.4s", "2084a24e", "ADDv4i32 Q0, Q1, Q2"),
        ("fmla v0.2d, v1.2d, v17.d[1]", "2018d14f", "FMLAv2i64_indexed Q0, Q0, Q1, Q17, 1"),
        ("smull2 v0.4s, v1.8h, v2.h[5]", "20a8524f", "SMULLv8i16_indexed Q0, Q1, Q2, 5"),
        ("ushr v0.8h, v1.8h, #3", "20041d6f", "USHRv8i16_shift Q0, Q1, 3"),
        ("shrn2 v0.16b, v1.8h, #4", "20840c4f", "SHRNv16i8_shift Q0, Q0, Q1, 4"),
        ("movi v0.2d, #0xff0000000000ffff", "60e4046f", "MOVIv2d_ns Q0, 131"),
        ("mvni v0.4s, #8, msl #16", "00d5006f", "MVNIv4s_msl Q0, 8, 272"),
        ("bic v0.8h, #1, lsl #8", "20b4006f", "BICv8i16 Q0, Q0, 1, 8"),
        ("mov v0.s[3], w1", "201c1c4e", "INSvi32gpr Q0, Q0, 3, W1"),
        ("umov w0, v1.h[6]", "203c1a0e", "UMOVvi16 W0, Q1, 6"),
        ("tbl v0.16b, {v31.16b, v0.16b}, v2.16b", "e023024e", "TBLv16i8Two Q0, Q31_Q0, Q2"),
        ("ld1 {v0.4s-v3.4s}, [x0], #64", "0028df4c", "LD1Fourv4s_POST X0, Q0_Q1_Q2_Q3, X0, XZR"),
        ("ld2 {v4.h, v5.h}[6], [x0], x1", "0450e14d", "LD2i16_POST X0, Q4_Q5, Q4_Q5, 6, X0, X1"),
        ("st1 {v0.8b}, [sp]", "e073000c", "ST1Onev8b D0, SP"),
    ];
    for (text, hex, expected) in cases {
        assert_eq!(shown(assembler.parse(text)), expected, "{text}");
        assert_eq!(shown(assembler.parse(&text.to_uppercase())), expected, "{text}");
        assert_eq!(shown(assembler.decode(&bytes(hex), 0)), expected, "{hex}");
    }
}

#[test]
fn gcc_and_apple_write_the_same_instructions_in_their_own_ways() {
    let assembler = assembler();
    let cases = [
        ("ldr\tx0, [x1, w2, uxtw 3]", "ldr x0, [x1, w2, uxtw #3]"),
        ("bhi .L3", "b.hi .L3"),
        ("mov ip0, fp", "mov x16, x29"),
        ("fmov d0, 1.0e+0", "fmov d0, #0x70"),
        ("fcmeq v0.4s, v0.4s, 0", "fcmeq v0.4s, v0.4s, #0.0"),
        ("movi v0.16b, 0xffffffffffffff80", "movi v0.16b, #128"),
        ("fmul v0.4s, v1.4s, v2.4s[1]", "fmul v0.4s, v1.4s, v2.s[1]"),
        ("ld2 {v0.2d - v1.2d}, [x0], 32", "ld2 { v0.2d, v1.2d }, [x0], #32"),
        ("ldr x0, =0x50000", "mov x0, #0x50000"),
        ("sum .req x3\nadd sum, sum, 1", "add x3, x3, #1"),
        ("add.4s v0, v1, v2", "add v0.4s, v1.4s, v2.4s"),
        ("ld1.16b { v0, v1 }, [x0]", "ld1 {v0.16b, v1.16b}, [x0]"),
        ("mov d0, v1[1]", "mov d0, v1.d[1]"),
    ];
    for (written, plain) in cases {
        let plain = assembler.parse(plain).unwrap();
        assert_eq!(shown(assembler.parse(written)), shown(Ok(plain)), "{written}");
    }
}

#[test]
fn a_relocation_stands_for_its_part_of_an_address() {
    assert_reads(&[
        ("adrp x0, :got:table", "ADRP X0, ?"),
        ("adrp x0, s1", "ADRP X0, ?"),
        ("ldr x0, [x0, #:got_lo12:table]", "LDRXui X0, X0, ?"),
        ("add x0, x0, :tprel_hi12:own, lsl #12", "ADDXri X0, X0, ?, 12"),
        ("add x0, x0, _table@PAGEOFF+8", "ADDXri X0, X0, ?, 0"),
        ("add x0, x0, .Lend - .Lstart", "ADDXri X0, X0, ?, 0"),
        ("movk x0, #:abs_g2_nc:table", "MOVKXi X0, X0, ?, 32"),
        ("ldr d0, .LC0", "LDRDl D0, ?"),
        ("ldr x0, =table", "LDRXl X0, ?"),
    ]);
}

#[test]
fn sve_and_sme_operands_follow_from_their_classes() {
    assert_reads(&[
        ("ld1w {z0.s}, p1/z, [x0, x1, lsl #2]", "LD1W Z0, P1, X0, X1"),
        ("ld1w {z0.s}, p1/z, [x0, #-3, mul vl]", "LD1W_IMM Z0, P1, X0, -3"),
        ("dup z1.h, #-512", "DUP_ZI_H Z1, -2, 8"),
        ("fmul z1.s, p0/m, z1.s, #2.0", "FMUL_ZPmI_S Z1, P0, Z1, 1"),
        ("zero {za1.s, za0.d}", "ZERO_M 35"),
    ]);
    let assembler = assembler();
    for wrong in ["ld1w {z0.s}, p1/z, [x0, x1]", "fmul z1.s, p0/m, z0.s, #2.0", "dup z1.s, #1"] {
        assert_eq!(assembler.parse(wrong).unwrap_err().kind, ErrorKind::InvalidOperands, "{wrong}");
    }
}

#[test]
fn a_semicolon_starts_a_comment_only_for_apple() {
    assert_reads(&[
        ("nop; ret", "HINT 0; RET LR"),
        (".build_version macos, 14, 0\nnop; ret", "HINT 0"),
        ("; %bb.0:\nnop ; ret", "HINT 0"),
    ]);
    let apple = assembler_with(Settings::new("hooked").syntax("apple-neon"));
    assert_eq!(shown(apple.parse("nop; ret")), "HINT 0");
}

#[test]
fn a_branch_has_its_target() {
    let assembler = assembler();
    let target = |read: Result<Vec<Inst<_>>, _>| read.unwrap()[0].branch_target().cloned();
    assert_eq!(target(assembler.parse("cbz x0, 1b")), Some(BranchTarget::Label("1b".into())));
    assert_eq!(target(assembler.parse("bl 1f40 <f+0x8>")), Some(BranchTarget::Address(0x1f40)));
    assert_eq!(target(assembler.decode(&bytes("feffff17"), 40)), Some(BranchTarget::Address(32)));
    assert_eq!(target(assembler.parse("adr x0, here")), None);
}

#[test]
fn a_mistake_is_refused_at_its_place() {
    let assembler = assembler();
    let cases = [
        ("add x0, x1, w2, lsl #3", "lsl #3"),
        ("add x0, x1, #4097", "#4097"),
        ("ldr x0, [x1, x32]", "x32"),
        ("mov x0, x99", "x99"),
        ("b x0", "x0"),
        ("and w0, w1, #5", "#5"),
        ("ubfx w0, w1, #30, #3", "#3"),
        ("cset w0, al", "al"),
        ("fmov d0, #0.1", "#0.1"),
        ("ld1 {v0.4s, v1.2d}, [x0]", "v1"),
        ("add x0, x0, :low:table", "low"),
        ("add x0 x1, x2", "x1"),
        ("dc zvb, x0", "zvb"),
    ];
    for (text, at_fault) in cases {
        assert_eq!(&text[assembler.parse(text).unwrap_err().span], at_fault, "{text}");
    }
    // A shift by 32 of a word, a mask of all ones, and half an instruction.
    for code in [&bytes("2080020b")[..], &bytes("20fc4092"), &[0x1f, 0x20]] {
        assert_eq!(assembler.decode(code, 0).unwrap_err().kind, ErrorKind::InvalidEncoding);
    }
    let unknown = assembler.parse("future #1").unwrap_err();
    assert!(unknown.help.ends_with("since `isFromTheFuture` is unknown"), "{unknown}");
}

#[test]
fn no_cut_or_shuffled_statement_panics() {
    let assembler = assembler();
    let mnemonics =
        ["ldr", "lsl", "bfc", "ubfx", "movi", "dc", "cfp", "b.eq", "zero", "mov", "dup"];
    let operands = [
        "",
        "x0",
        "=",
        "=1",
        "v0.2d",
        "{v0.b-v0.b}",
        "[",
        "}",
        "#-9223372036854775808",
        "lsl #99",
        "é",
        ":lo12:",
        "a-",
        "0:1",
        "1 <a>",
        "{za}",
        "z1.h",
    ];
    let mut read = 0;
    for mnemonic in mnemonics {
        for first in operands {
            for second in operands {
                for rest in ["", ", #9223372036854775807", ", 1, 1"] {
                    let text = format!("{mnemonic} {first}, {second}{rest}");
                    match assembler.parse(&text) {
                        Ok(_) => read += 1,
                        Err(error) => assert!(text.get(error.span).is_some(), "{text}"),
                    }
                }
            }
        }
    }
    assert!(read > 0);
}

#[test]
fn hooks_are_answered_from_the_instruction() {
    let model = TARGET.cpu("hooked").unwrap().model();
    let latency = |assembler: &Assembler<_>, text| {
        model.compute_instr_latency(&assembler.parse(text).unwrap()[0]).unwrap()
    };
    let (own, like_mca) = (assembler(), assembler_with(Settings::new("hooked").like_llvm_mca()));
    let cases = [
        ("add x0, x1, x2, asr #3", 11, 11),
        ("add x0, x1, x2, lsl #3", 12, 12),
        ("add x0, x1, x2, lsl #4", 13, 1),
        ("add x0, x1, x2, lsl #6", 1, 1),
        ("add x0, x1, w2, sxth", 14, 14),
        ("add x0, x1, w2, sxtw", 1, 1),
        ("ldr q0, [x0]", 15, 15),
        ("ldr d0, [x0]", 1, 1),
        ("mov x0, x1", 16, 1),
        ("orr x0, x1, x2", 1, 1),
        ("fmov d0, xzr", 17, 1),
        ("fmov d0, x1", 1, 1),
    ];
    for (text, answered, for_mca) in cases {
        assert_eq!([latency(&own, text), latency(&like_mca, text)], [answered, for_mca], "{text}");
    }
}

#[test]
fn writing_a_word_or_a_float_clears_the_rest_of_its_register() {
    let assembler = assembler();
    let clears = |text| {
        let instruction = &assembler.parse(text).unwrap()[0];
        let Operand::Reg(result) = instruction.operands()[0] else { panic!("{text}") };
        assembler.clears_super_registers(instruction, result)
    };
    assert_eq!(["mov w0, w1", "fmov s0, s1", "mov x0, x1"].map(clears), [true, true, false]);
}
