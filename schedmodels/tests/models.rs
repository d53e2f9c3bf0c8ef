//! What each bundled model is an example of, asked as a user would.

use schedmodels::runtime::{InstrFlags, MCInst, MCSchedModel, Operand, Register, Unknown};
use schedmodels::{aarch64, arm, riscv64, v8_x64, x86_64};

const NONE: Operand = Operand::Reg(Register::NONE);

const fn reg(number: u32) -> Operand {
    Operand::reg(number)
}

const fn imm(value: i64) -> Operand {
    Operand::Imm(value)
}

fn latency<O: Copy>(model: &MCSchedModel<O>, opcode: O, operands: &[Operand]) -> u32 {
    model.compute_instr_latency(&MCInst::new(opcode, operands)).unwrap()
}

/// From the first result of one instruction to operand `source` of another.
fn wait<O: Copy>(
    model: &MCSchedModel<O>,
    def: (O, &[Operand]),
    user: (O, &[Operand]),
    source: usize,
) -> u32 {
    let (def, user) = (MCInst::new(def.0, def.1), MCInst::new(user.0, user.1));
    model.compute_operand_latency(&def, 0, &user, source).unwrap()
}

#[test]
fn every_cpu_times_every_opcode() {
    macro_rules! check {
        ($module:ident, $least:literal, $cpus:expr) => {
            let names: Vec<_> = $module::Cpu::ALL.iter().map(|cpu| cpu.name()).collect();
            assert_eq!(names, $cpus);
            assert!($module::Opcode::ALL.len() >= $least);
            for cpu in $module::Cpu::ALL {
                for &opcode in $module::Opcode::ALL {
                    let range = cpu.model().latency_range(&MCInst::new(opcode, &[]));
                    // The assembler expands a pseudo, and a CPU can lack an extension.
                    let is_exempt = range == Err(Unknown::Unsupported)
                        || cpu.model().instr_desc(opcode).flags().contains(InstrFlags::PSEUDO);
                    assert!(range.is_ok() || is_exempt, "{opcode:?} on {cpu:?}: {range:?}");
                }
            }
        };
    }
    check!(riscv64, 223, ["rocket-rv64", "sifive-p670", "sifive-u74"]);
    check!(aarch64, 250, ["cortex-a55", "neoverse-n1", "neoverse-v2"]);
    check!(
        x86_64,
        250,
        ["icelake-server", "sapphirerapids", "skylake", "znver3", "znver4", "znver5"]
    );
    check!(v8_x64, 20, ["v8-x64"]);
    check!(arm, 140, ["cortex-a8", "cortex-a9"]);
}

#[test]
fn every_model_file_has_a_feature() {
    let manifest = include_str!("../Cargo.toml");
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/models")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if let Some(feature) = name.strip_suffix(".td") {
            assert!(manifest.lines().any(|line| line == format!("{feature} = []")), "{name}");
        }
    }
}

#[test]
fn the_u74_forwards_to_an_addition_but_not_to_an_address() {
    use riscv64::Opcode::{ADD, LD};
    let model = riscv64::Cpu::from_name("sifive-u74").unwrap().model();
    let add = (ADD, &[reg(1), reg(2), reg(3)][..]);
    assert_eq!(wait(model, add, add, 1), 1);
    assert_eq!(wait(model, add, (LD, &[reg(4), reg(1), imm(0)]), 1), 3);
}

#[test]
fn the_a55_forwards_to_an_addend_and_an_unshifted_source() {
    use aarch64::Opcode::{ADDXrs, MADDXrrr};
    let model = aarch64::Cpu::from_name("cortex-a55").unwrap().model();
    let madd = (MADDXrrr, &[reg(0), reg(1), reg(2), reg(3)][..]);
    assert_eq!([1, 2, 3].map(|source| wait(model, madd, madd, source)), [3, 3, 2]);
    let shifted_by =
        |places| wait(model, madd, (ADDXrs, &[reg(4), reg(5), reg(0), imm(places)]), 2);
    assert_eq!([0, 1].map(shifted_by), [2, 3]);
}

#[test]
fn only_a_short_left_shift_is_free_on_the_n1() {
    let model = aarch64::Cpu::from_name("neoverse-n1").unwrap().model();
    let with =
        |shift| latency(model, aarch64::Opcode::ADDXrs, &[reg(0), reg(1), reg(2), imm(shift)]);
    let right_by_one = 1 << 6 | 1;
    assert_eq!([0, 4, 5, right_by_one].map(with), [1, 1, 2, 2]);
}

#[test]
fn a_folded_load_delays_the_address_but_not_the_other_source() {
    use x86_64::Opcode::{ADD64mr, ADD64rm, IMUL64rr, VMULPSYrm};
    let model = x86_64::Cpu::from_name("skylake").unwrap().model();
    let folded = [reg(0), reg(0), reg(1), imm(1), NONE, imm(8), NONE];
    assert_eq!([ADD64rm, VMULPSYrm].map(|opcode| latency(model, opcode, &folded)), [6, 11]);
    let product = (IMUL64rr, &[reg(0), reg(0), reg(2)][..]);
    assert_eq!([1, 2].map(|source| wait(model, product, (ADD64rm, &folded), source)), [0, 3]);
    let in_place = (ADD64mr, &[reg(1), imm(1), NONE, imm(8), NONE, reg(0)][..]);
    assert_eq!([0, 5].map(|source| wait(model, product, in_place, source)), [3, 0]);
}

#[test]
fn an_x86_cpu_knows_the_zero_idiom_if_llvms_model_does() {
    for cpu in x86_64::Cpu::ALL {
        let xor =
            |other| latency(cpu.model(), x86_64::Opcode::XOR32rr, &[reg(0), reg(0), reg(other)]);
        let expected = if cpu.name() == "sapphirerapids" { [2, 2] } else { [0, 1] };
        assert_eq!([0, 1].map(xor), expected, "{cpu:?}");
    }
}

#[test]
fn a_complex_lea_is_slower_on_zen_3() {
    let model = x86_64::Cpu::from_name("znver3").unwrap().model();
    let lea = |(scale, index, offset)| {
        latency(
            model,
            x86_64::Opcode::LEA64r,
            &[reg(0), reg(1), imm(scale), index, imm(offset), NONE],
        )
    };
    assert_eq!(
        [(1, NONE, 8), (1, reg(2), 0), (1, reg(2), 8), (4, reg(2), 0)].map(lea),
        [1, 1, 2, 2]
    );
}

#[test]
fn ice_lake_inherits_from_skylake_and_stores_twice_as_fast() {
    use x86_64::Opcode::{IMUL64rr, MOV64mr};
    let models =
        ["skylake", "icelake-server"].map(|name| x86_64::Cpu::from_name(name).unwrap().model());
    assert_eq!(models.map(|model| model.opcode_latency(IMUL64rr)), [Some(3); 2]);
    assert_eq!(models.map(|model| model.opcode_throughput(MOV64mr)), [Some(1.0), Some(0.5)]);
}

#[test]
fn the_a9_has_a_bypass_and_cheap_indexes() {
    use arm::Opcode::{ADDri, ANDri, LDRi12, LDRrs};
    let model = arm::Cpu::from_name("cortex-a9").unwrap().model();
    let always = imm(14);
    let load = (LDRi12, &[reg(0), reg(1), imm(0), always, NONE][..]);
    let operands = &[reg(2), reg(0), imm(1), always, NONE, NONE][..];
    assert_eq!([ADDri, ANDri].map(|user| wait(model, load, (user, operands), 1)), [2, 3]);
    let shifted_left = |places: i64| {
        latency(model, LDRrs, &[reg(0), reg(1), reg(2), imm(2 << 13 | places), always, NONE])
    };
    assert_eq!([0, 2, 3].map(shifted_left), [3, 3, 4]);
}

#[test]
fn skylake_dispatches_six_multiplications_at_once_and_executes_one() {
    use schedmodels::runtime::Scoreboard;
    use schedmodels::x86_64::{Cpu, Opcode};
    let multiply = MCInst::new(Opcode::IMUL64rr, &[]);
    let cycles = |mut board: Scoreboard<Opcode>| [(); 6].map(|()| board.issue(&multiply).unwrap());
    let board = Scoreboard::new(Cpu::from_name("skylake").unwrap().model());
    assert_eq!(cycles(board.clone()), [0; 6]);
    assert_eq!(cycles(board.counting_every_resource()), [0, 1, 2, 3, 4, 5]);
}
