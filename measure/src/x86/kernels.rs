//! The code of each benchmark.

use iced_x86::{Code, EncodingKind, IcedError, Instruction, MemoryOperand, Register, RflagsBits};

use super::registers::{self, BASE, CARRIER, INDEX, MASK, STORES};
use super::template::{AddressShape, Choice, MOST_SLOTS, Place, Template};
use super::writer::{self, Writer};
use crate::Kernel;
use crate::benchmark::{Addresses, Benchmark, Partner, StackUse, Stream};
use crate::form::{Operand, RegisterFile, Reload};

/// Enough for the results to go round their registers several times.
const LEAST_INSTRUCTIONS: usize = 60;
/// A chain goes round so many registers, so that one through the old value of a result is too thin
/// to matter.
const CHAIN_REGISTERS: usize = 4;
/// The number of the register whose value goes through memory: RBX, or vector 3.
const RELOADED_REGISTER: usize = 3;

pub fn kernel(benchmark: &Benchmark) -> Kernel {
    match *benchmark {
        Benchmark::Throughput(form) => {
            repeat(Writer::new([&form.template]), |out| out.independent(&form.template, BASE))
        }
        Benchmark::Latency { form, source, result } if result.feeds(source) => {
            direct_chain(&form.template, source, result)
        }
        Benchmark::Latency { form, source, result } => {
            carried_chain(&form.template, source, result)
        }
        Benchmark::SameResult(form) => {
            direct_chain(&form.template, form.results[0], form.results[0])
        }
        Benchmark::Mix(forms) => mix(forms.map(|(form, copies)| (&form.template, copies))),
        Benchmark::Padded { form, partner, fillers } => padded(&form.template, partner, fillers),
        Benchmark::FrontEnd(stream) => front_end(stream),
        Benchmark::RoundTrip(file) => round_trip(file),
        Benchmark::Reload(forms, addresses) => reload(forms, addresses),
        Benchmark::WiderLoad { is_chained } => wider_load(is_chained),
        Benchmark::Stack(stack_use) => stack(stack_use),
    }
}

fn repeat(mut out: Writer, mut round: impl FnMut(&mut Writer)) -> Kernel {
    let mut rounds = 0;
    while out.len() < LEAST_INSTRUCTIONS {
        round(&mut out);
        rounds += 1;
    }
    out.finish(rounds)
}

fn mix([(one, ones), (other, others)]: [(&Template, u32); 2]) -> Kernel {
    let mut out = Writer::new([one, other]);
    // A core can take a load and a store for a pair if they share a base and some bits of the offset.
    let other_base = if one.has_memory() && other.has_memory() { CARRIER } else { BASE };
    if other_base == CARRIER {
        out.reserve(CARRIER);
        out.set_up(disguised_base());
    }
    repeat(out, |out| {
        let total = ones + others;
        for at in 0..total {
            let is_one = (at + 1) * ones / total > at * ones / total;
            if is_one { out.independent(one, BASE) } else { out.independent(other, other_base) }
        }
    })
}

/// Copies `BASE` to `CARRIER` as a product, which a core cannot see to equal anything else.
fn disguised_base() -> Result<Instruction, IcedError> {
    Instruction::with3(Code::Imul_r64_rm64_imm8, CARRIER, BASE, 1)
}

fn padded(template: &Template, partner: Partner, fillers: u32) -> Kernel {
    repeat(Writer::new([template]), |out| {
        let own = template.instruction(out.choose(template));
        match (partner, own.op0_register()) {
            (Partner::Move, to) if to.size() == 8 => {
                out.emit(Instruction::with2(Code::Mov_rm64_r64, to, Register::RDI));
            }
            (Partner::Move, to) => {
                out.emit(Instruction::with2(Code::Mov_rm32_r32, to, Register::EDI))
            }
            _ => {}
        }
        out.push(own);
        match partner {
            Partner::BranchIfZero => out.emit(Instruction::with_branch(Code::Je_rel8_64, 0)),
            Partner::BranchUnlessZero => out.emit(Instruction::with_branch(Code::Jne_rel8_64, 0)),
            Partner::Nothing | Partner::Move => {}
        }
        out.cut_chains(template);
        out.pad(fillers);
    })
}

/// A round is one instruction.
fn front_end(stream: Stream) -> Kernel {
    use Register::{EBX, ECX, R8D, RDI, RSI};
    let kernel = repeat(Writer::new([]), |out| match stream {
        Stream::NoOps => out.push(Instruction::with(Code::Nopd)),
        Stream::Zeroings => out.zero_a_result(),
        // They average four bytes, as compilers' output does.
        Stream::Ordinary => {
            let [sum, data] = [RDI, BASE].map(|base| MemoryOperand::with_base_displ(base, 8));
            out.emit(Instruction::with2(Code::Xor_rm32_r32, R8D, R8D));
            out.emit(Instruction::with2(Code::Lea_r64_m, RSI, sum));
            out.emit(Instruction::with2(Code::Mov_r32_rm32, EBX, data));
            out.emit(Instruction::with2(Code::Mov_r32_imm32, ECX, 2));
        }
    });
    Kernel { rounds: kernel.instructions, ..kernel }
}

fn direct_chain(template: &Template, source: Operand, result: Operand) -> Kernel {
    const ROUNDS: usize = 8 * CHAIN_REGISTERS;
    let mut out = Writer::new([template]);
    let count = if source == result { 1 } else { CHAIN_REGISTERS };
    let chain = Vec::from_iter((0..count).map(|_| out.take_result(result.file)));
    for round in 0..ROUNDS {
        let mut choice = out.choose(template);
        if template.has_one_register {
            choice.numbers.fill(chain[0]);
        } else if let (Place::Slot(from), Place::Slot(to)) = (source.place, result.place) {
            choice.numbers[from] = chain[round % count];
            choice.numbers[to] = chain[(round + 1) % count];
        }
        out.push(template.instruction(choice));
        for register in writer::updated(template) {
            if result.place != Place::Fixed(register) {
                clear(&mut out, register);
            }
        }
        if writer::needs_fresh_flags(template) && result.place != Place::Flags {
            out.zero_a_result();
        }
    }
    out.finish(ROUNDS)
}

fn carried_chain(template: &Template, source: Operand, result: Operand) -> Kernel {
    let mut out = Writer::new([template]);
    out.reserve(CARRIER);
    let is_legacy = template.code.encoding() == EncodingKind::Legacy;
    let own = out.take_result(source.file);
    repeat(out, |out| {
        let mut choice = out.choose(template);
        if let Place::Slot(slot) = source.place {
            choice.numbers[slot] = own;
        }
        let instruction = template.instruction(choice);
        out.push(instruction);
        let result_register = register_at(result, choice);
        let carrier = match result.file {
            RegisterFile::General => result_register,
            file => leave(out, file, result_register, is_legacy, instruction.rflags_written()),
        };
        let (last, first): (Vec<_>, Vec<_>) =
            writer::updated(template).partition(|&register| register == carrier);
        first.into_iter().for_each(|register| clear(out, register));
        if writer::needs_fresh_flags(template) && source.file != RegisterFile::Flags {
            out.zero_a_result();
        }
        enter(out, source.file, register_at(source, choice), carrier, is_legacy);
        last.into_iter().for_each(|register| clear(out, register));
    })
}

/// The whole of a general register, and the lowest part of a vector.
fn register_at(operand: Operand, choice: Choice) -> Register {
    let first = match operand.file {
        RegisterFile::General => Register::RAX,
        RegisterFile::Vector => Register::XMM0,
        RegisterFile::Mask => Register::K0,
        RegisterFile::Flags => return Register::None,
    };
    registers::numbered(
        first,
        match operand.place {
            Place::Slot(slot) => choice.numbers[slot],
            Place::Fixed(register) => register.number(),
            Place::Address => choice.base.number(),
            Place::Index => INDEX.number(),
            Place::Mask | Place::Flags => MASK.number(),
        },
    )
}

/// Makes `CARRIER` wait for a register of another file, or for one of `flags`.
fn leave(
    out: &mut Writer,
    file: RegisterFile,
    from: Register,
    is_legacy: bool,
    flags: u32,
) -> Register {
    let low = CARRIER.full_register32();
    out.emit(match file {
        RegisterFile::Vector if is_legacy => Instruction::with2(Code::Movd_rm32_xmm, low, from),
        RegisterFile::Vector => Instruction::with2(Code::VEX_Vmovd_rm32_xmm, low, from),
        RegisterFile::Mask => Instruction::with2(Code::VEX_Kmovw_r32_kr, low, from),
        RegisterFile::General | RegisterFile::Flags => {
            let code = match flags {
                _ if flags & RflagsBits::ZF != 0 => Code::Cmove_r32_rm32,
                _ if flags & RflagsBits::CF != 0 => Code::Cmovb_r32_rm32,
                _ => Code::Cmovo_r32_rm32,
            };
            Instruction::with2(code, low, low)
        }
    });
    CARRIER
}

/// Makes a register wait for `carrier`. A general one keeps its value.
fn enter(out: &mut Writer, file: RegisterFile, to: Register, carrier: Register, is_legacy: bool) {
    let low = carrier.full_register32();
    match file {
        RegisterFile::General => {
            (0..2).for_each(|_| out.emit(Instruction::with2(Code::Xor_rm64_r64, to, carrier)));
        }
        RegisterFile::Vector if is_legacy => {
            out.emit(Instruction::with2(Code::Movd_xmm_rm32, to, low));
        }
        RegisterFile::Vector => out.emit(Instruction::with2(Code::VEX_Vmovd_xmm_rm32, to, low)),
        RegisterFile::Mask => out.emit(Instruction::with2(Code::VEX_Kmovw_kr_r32, to, low)),
        RegisterFile::Flags => out.emit(Instruction::with2(Code::Test_rm32_r32, low, low)),
    }
}

/// It leaves the flags alone.
fn clear(out: &mut Writer, register: Register) {
    out.emit(Instruction::with2(Code::Mov_r32_imm32, register.full_register32(), 0));
}

fn round_trip(file: RegisterFile) -> Kernel {
    let other = if file == RegisterFile::Mask { MASK } else { Register::XMM1 };
    repeat(Writer::new([]), |out| {
        if file == RegisterFile::General {
            return enter(out, file, Register::RBX, CARRIER, true);
        }
        enter(out, file, other, CARRIER, true);
        leave(out, file, other, true, RflagsBits::ZF);
    })
}

fn reload(forms: Reload, addresses: Addresses) -> Kernel {
    let mut out = Writer::new([]);
    out.set_up(Instruction::with2(Code::Mov_r32_imm32, INDEX.full_register32(), 0));
    let (address, base) = match addresses {
        Addresses::Alike => (AddressShape::BaseAndOffset, BASE),
        Addresses::AlikeWithIndex => (AddressShape::ThreeParts, BASE),
        Addresses::Unlike => (AddressShape::BaseAndOffset, CARRIER),
    };
    repeat(out, |out| {
        for form in [Some(forms.store), forms.load].into_iter().flatten() {
            if base == CARRIER {
                out.emit(disguised_base());
            }
            let template = Template { address, ..form.template.clone() };
            let numbers = [RELOADED_REGISTER; MOST_SLOTS];
            out.push(template.instruction(Choice { numbers, base, offset: STORES }));
        }
    })
}

fn wider_load(is_chained: bool) -> Kernel {
    let mut offset = STORES;
    repeat(Writer::new([]), |out| {
        let data = MemoryOperand::with_base_displ(BASE, offset);
        let value = if is_chained { Register::EBX } else { Register::EDI };
        out.emit(Instruction::with2(Code::Mov_rm32_r32, data, value));
        out.emit(Instruction::with2(Code::Mov_r64_rm64, Register::RBX, data));
        offset += 8;
    })
}

fn stack(stack_use: StackUse) -> Kernel {
    repeat(Writer::new([]), |out| {
        for (code, register) in [(Code::Push_r64, Register::RDI), (Code::Pop_r64, Register::RBX)] {
            out.emit(Instruction::with1(code, register));
            let slot = MemoryOperand::with_base_displ(Register::RSP, 64);
            match stack_use {
                StackUse::Nothing => {}
                StackUse::Address => {
                    out.emit(Instruction::with2(Code::Mov_r64_rm64, Register::RSI, slot));
                }
                StackUse::Arithmetic => {
                    out.emit(Instruction::with2(Code::And_rm64_imm8, Register::RSP, -1));
                }
            }
        }
    })
}
