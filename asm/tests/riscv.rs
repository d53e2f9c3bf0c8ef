//! The RISC-V module, on the bundled model. The expected operands are those of llvm-mc 21.

use schedgen_asm::{Assembler, BranchTarget, ErrorKind, Inst, Settings};
use schedgen_codegen::{LoadedOpcode, LoadedTarget, Loader};
use schedgen_runtime::Instruction;

const MODELS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../schedmodels/models");

/// The bundled model, with `more` after it.
fn load(more: &str) -> LoadedTarget {
    let text = format!("include \"riscv64.td\"\n{more}");
    Loader::text("model.td", text).include_dir(MODELS).assembly().load().unwrap()
}

fn assembler<'a>(target: &'a LoadedTarget, cpu: &str) -> Assembler<'a, LoadedOpcode> {
    let opcodes = target.opcodes().map(|(opcode, _)| opcode);
    Assembler::new(&target.cpu(cpu).unwrap().model(), opcodes, Settings::new(cpu)).unwrap()
}

fn shown(instructions: Vec<Inst<LoadedOpcode>>) -> String {
    instructions.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
}

#[test]
fn text_and_bytes_give_one_instruction() {
    let target = load("");
    let assembler = assembler(&target, "sifive-p670");
    for (text, bytes, expected) in [
        ("sw a5, -1420(a4)", &[0x23, 0x2a, 0xf7, 0xa6][..], "SW X15, X14, -1420"),
        ("bnez s10, -1624", &[0xe3, 0x14, 0x0d, 0x9a], "BNE X26, X0, -1624"),
        ("fdiv.d fs0, fs0, fa4", &[0x53, 0x74, 0xe4, 0x1a], "FDIV_D F8, F8, F14, 7"),
        ("negw s1, a0", &[0xbb, 0x04, 0xa0, 0x40], "SUBW X9, X0, X10"),
        ("or a2, a3, a2", &[0x55, 0x8e], "C_OR X12, X12, X13"),
        ("sw s6, 36(sp)", &[0x5a, 0xd2], "C_SWSP X22, X2, 36"),
        ("mv s2, s8", &[0x62, 0x89], "C_MV X18, X24"),
    ] {
        assert_eq!(shown(assembler.parse(text).unwrap()), expected);
        assert_eq!(shown(assembler.decode(bytes, 0).unwrap()), expected);
    }
}

#[test]
fn pseudo_instructions_expand_for_the_cpu() {
    let target = load("");
    for (cpu, text, expected) in [
        ("sifive-u74", "li a0, 0x12345678", "LUI X10, 74565; ADDI X10, X10, 1656"),
        ("sifive-u74", "lla a0, table", "AUIPC X10, ?; ADDI X10, X10, ?"),
        ("sifive-u74", "sd a0, total, t0", "AUIPC X5, ?; SD X10, X5, ?"),
        ("sifive-u74", "addi a5, a5, %lo(x+4)", "ADDI X15, X15, ?"),
        ("sifive-u74", ".option norvc\nmv a0, a1", "ADDI X10, X11, 0"),
        ("sifive-u74", "sext.b a0, a0", "C_SLLI X10, X10, 56; C_SRAI X10, X10, 56"),
        ("sifive-p670", "sext.b a0, a0", "SEXT_B X10, X10"),
    ] {
        assert_eq!(shown(assembler(&target, cpu).parse(text).unwrap()), expected);
    }
}

#[test]
fn a_branch_has_its_target_and_a_fault_its_kind() {
    let target = load("");
    let assembler = assembler(&target, "sifive-u74");
    let branch = &assembler.parse("bnez a3, .L2").unwrap()[0];
    assert_eq!(branch.desc().name(), "C_BNEZ");
    assert_eq!(branch.branch_target(), Some(&BranchTarget::Label(".L2".into())));
    let branch = &assembler.decode(&[0x9d, 0xee], 0x100).unwrap()[0];
    assert_eq!(branch.branch_target(), Some(&BranchTarget::Address(0x100 + 62)));

    let fault = |text| assembler.parse(text).unwrap_err().kind;
    assert_eq!(fault("addi a0, a0, 2048"), ErrorKind::InvalidOperands);
    assert_eq!(fault("clz a0, a1"), ErrorKind::MissingFeature);
    assert_eq!(assembler.decode(&[0x23, 0x2a], 0).unwrap_err().kind, ErrorKind::InvalidEncoding);
}

#[test]
fn a_vector_instruction_is_timed_by_the_type_in_force() {
    let target = load(
        r#"def VSETVLI : Wide<[WriteALU], (outs GPR:$rd), (ins GPR:$rs1, Number<"VTypeI11">:$type), "$rd, $rs1, $type">;
        def VID_V : Wide<[WriteALU], (outs), (ins), "">;
        class Timed<int lmul, int sew> : Op<[WriteALU]> {
          Op Pseudo = !cast<Op>(NAME); Op BaseInstr = VID_V; int VLMul = lmul; int SEW = sew;
        }
        def VID_M2 : Timed<1, 0>; def VID_MF2 : Timed<7, 0>; def VID_MF2_E32 : Timed<7, 32>;
        class GenericTable { string FilterClass = "Timed"; list<string> Fields = ["Pseudo", "BaseInstr", "VLMul", "SEW"]; }
        def RISCVVInversePseudosTable : GenericTable;"#,
    );
    let assembler = assembler(&target, "sifive-p670");
    for (before, expected) in [
        ("", "VID_V"),
        ("vsetvli a0, a1, e8, m2, ta, ma", "VID_M2"),
        ("vsetvli a0, a1, e32, mf2, tu, mu", "VID_MF2_E32"),
        ("vsetvli a0, a1, e32, m2\n# LLVM-MCA-RISCV-LMUL MF2\n# LLVM-MCA-RISCV-SEW E8", "VID_MF2"),
    ] {
        let timed =
            assembler.parse(&format!("{before}\nvid.v")).unwrap().pop().unwrap().timing_opcode();
        assert_eq!(target.opcodes().find(|&(opcode, _)| opcode == timed).unwrap().1, expected);
    }
}
