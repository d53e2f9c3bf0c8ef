//! Puts copies of templates in a row, so that they do not wait for each other.

use std::collections::BTreeMap;

use iced_x86::{
    Code, CpuidFeature, Encoder, EncodingKind, IcedError, Instruction, InstructionInfoFactory,
    MemoryOperand, OpKind, Register, UsedRegister,
};

use super::registers::{self, BASE, LOADS, STACK, STORES};
use super::template::{self, AddressShape, Choice, MOST_SLOTS, Slot, Template};
use crate::Kernel;
use crate::form::RegisterFile;

/// Encodings imply only registers with lower numbers, and a template's sample has none of those.
const IMPLIED_NUMBERS: usize = 4;

#[derive(Default)]
pub struct Writer {
    body: Vec<Instruction>,
    /// What the setup does after it has given each register its usual value.
    setup: Vec<Instruction>,
    /// Results never go to these.
    taken: Vec<(RegisterFile, usize)>,
    /// How many results each file has had.
    turns: BTreeMap<RegisterFile, usize>,
    /// The bytes of the data that loads and stores have had.
    loaded: i64,
    stored: i64,
}

impl Writer {
    pub fn new<'t>(templates: impl IntoIterator<Item = &'t Template>) -> Writer {
        let mut writer = Writer::default();
        templates.into_iter().flat_map(implied).for_each(|register| writer.reserve(register));
        writer
    }

    pub fn reserve(&mut self, register: Register) {
        self.taken.extend(registers::file_of(register).map(|file| (file, register.number())));
    }

    pub fn len(&self) -> usize {
        self.body.len()
    }

    pub fn push(&mut self, instruction: Instruction) {
        self.body.push(instruction);
    }

    /// For an instruction that is spelt out in this module, and so is known to be valid.
    pub fn emit(&mut self, instruction: Result<Instruction, IcedError>) {
        self.push(instruction.expect("the operands fit the encoding"));
    }

    pub fn set_up(&mut self, instruction: Result<Instruction, IcedError>) {
        self.setup.push(instruction.expect("the operands fit the encoding"));
    }

    /// A register that no other result will have.
    pub fn take_result(&mut self, file: RegisterFile) -> usize {
        let number = self.next_result(file);
        self.taken.push((file, number));
        number
    }

    fn next_result(&mut self, file: RegisterFile) -> usize {
        let turn = *self.turns.entry(file).and_modify(|turn| *turn += 1).or_insert(0);
        self.free(file, turn)
    }

    fn free(&self, file: RegisterFile, turn: usize) -> usize {
        let all = registers::results(file).iter().copied();
        let free = Vec::from_iter(all.filter(|&number| !self.taken.contains(&(file, number))));
        free[turn % free.len()]
    }

    /// Fresh results, sources that nothing writes, and the next address.
    pub fn choose(&mut self, template: &Template) -> Choice {
        let mut numbers = [0; MOST_SLOTS];
        let mut sources = 0;
        for (index, slot) in template.slots.iter().enumerate() {
            let Some(file) = template.file(index) else { continue };
            numbers[index] = if template.has_one_register && index > 0 {
                numbers[0]
            } else if matches!(slot, Slot::Open { is_written: true, .. }) {
                self.next_result(file)
            } else {
                sources += 1;
                registers::sources(file)[(sources - 1) % registers::sources(file).len()]
            };
        }
        Choice { numbers, base: BASE, offset: self.next_offset(template) }
    }

    /// Neighbours share a cache line, which some cores need to reach their peak.
    fn next_offset(&mut self, template: &Template) -> i64 {
        if !template.has_memory() {
            return 0;
        }
        let sample = template.instruction(template.sample());
        let size = sample.memory_size().size().next_power_of_two().max(8) as i64;
        let mut factory = InstructionInfoFactory::new();
        let used = factory.info(&sample).used_memory();
        let stores = used.iter().any(|it| it.base() == BASE && template::writes(it.access()));
        let (start, used) =
            if stores { (STORES, &mut self.stored) } else { (LOADS, &mut self.loaded) };
        let offset = (*used + size - 1) / size * size % (STORES - LOADS);
        *used = offset + size;
        start + offset
    }

    /// A copy that waits for nothing recent.
    pub fn independent(&mut self, template: &Template, base: Register) {
        let choice = Choice { base, ..self.choose(template) };
        self.push(template.instruction(choice));
        self.cut_chains(template);
    }

    /// Keeps the next copy from waiting for the last through a register that it implies, and the
    /// x87 stack as deep as it was.
    pub fn cut_chains(&mut self, template: &Template) {
        updated(template).for_each(|register| self.zero(register.number()));
        match x87_pops(template) {
            0 => {}
            1.. => self.emit(Instruction::with1(Code::Fld_sti, Register::ST0)),
            _ => self.emit(Instruction::with1(Code::Fstp_sti, Register::ST0)),
        }
        if needs_fresh_flags(template) {
            self.zero_a_result();
        }
    }

    /// Zeroes the register whose turn it is.
    pub fn zero_a_result(&mut self) {
        let number = self.next_result(RegisterFile::General);
        self.zero(number);
    }

    /// Adds zero idioms that take no turns from the results. Some count of them would otherwise bring
    /// each copy the register of the last.
    pub fn pad(&mut self, count: u32) {
        for _ in 0..count {
            self.zero(self.free(RegisterFile::General, self.body.len()));
        }
    }

    /// Of a general register. It writes the flags too. It takes an issue slot and, on any core since
    /// 2011, no unit.
    fn zero(&mut self, number: usize) {
        let low = registers::numbered(Register::EAX, number);
        self.emit(Instruction::with2(Code::Xor_rm32_r32, low, low));
    }

    pub fn finish(mut self, rounds: usize) -> Kernel {
        let stack_move: i32 = self.body.iter().map(Instruction::stack_pointer_increment).sum();
        if stack_move != 0 {
            let stack = MemoryOperand::with_base_displ(BASE, STACK);
            self.emit(Instruction::with2(Code::Lea_r64_m, Register::RSP, stack));
        }
        let mut setup = usual_values(&self.body);
        setup.append(&mut self.setup);
        Kernel {
            setup: encode_all(&setup),
            body: encode_all(&self.body),
            instructions: self.body.len() as u32,
            rounds: rounds as u32,
        }
    }
}

/// Only vector and mask registers that the body shows the CPU to have get a value.
fn usual_values(body: &[Instruction]) -> Vec<Instruction> {
    let mut setup = Vec::new();
    // `BASE` and the counter after it belong to the frame.
    for number in (0..BASE.number()).filter(|&number| number != Register::RSP.number()) {
        let register = registers::numbered(Register::EAX, number);
        // With 1 and 0 nothing overflows, and every shift and bit number is in range.
        let value = u32::from(register != Register::EDX);
        setup.push(Instruction::with2(Code::Mov_r32_imm32, register, value));
    }
    let operands = |instruction: &Instruction| {
        let all = (0..instruction.op_count()).map(|index| instruction.op_register(index));
        Vec::from_iter(all.chain([instruction.op_mask()]))
    };
    let used: Vec<Register> = body.iter().flat_map(operands).collect();
    let has_vex = body.iter().any(|one| one.encoding() != EncodingKind::Legacy);
    let widest = used.iter().filter(|one| one.is_vector_register()).map(|one| one.size()).max();
    let load = widest.map(|bytes| match bytes {
        64 => (Code::EVEX_Vmovups_zmm_k1z_zmmm512, Register::ZMM0),
        32 => (Code::VEX_Vmovups_ymm_ymmm256, Register::YMM0),
        _ if has_vex => (Code::VEX_Vmovups_xmm_xmmm128, Register::XMM0),
        _ => (Code::Movups_xmm_xmmm128, Register::XMM0),
    });
    if let Some((code, first)) = load {
        let data = MemoryOperand::with_base(BASE);
        setup.extend((0..16u32).map(|number| Instruction::with2(code, first + number, data)));
    }
    if body.iter().any(|one| one.cpuid_features().contains(&CpuidFeature::FPU)) {
        setup.extend([Code::Fld1; 2].map(|code| Ok(Instruction::with(code))));
    }
    if used.iter().any(|one| one.is_k()) {
        let masks = (0..8u32).map(|number| Register::K0 + number);
        setup.extend(masks.map(|k| Instruction::with3(Code::VEX_Kxnorw_kr_kr_kr, k, k, k)));
    }
    setup.into_iter().map(|one| one.expect("the operands fit the encoding")).collect()
}

/// The whole registers that an encoding uses without a choice, apart from the stack pointer.
pub fn implied(template: &Template) -> impl Iterator<Item = Register> + use<> {
    let mut all = Vec::from_iter(implied_uses(template).map(|it| it.register().full_register()));
    all.sort();
    all.dedup();
    all.into_iter()
}

/// The general ones of those that it both reads and writes.
pub fn updated(template: &Template) -> impl Iterator<Item = Register> + use<> {
    let uses = Vec::from_iter(implied_uses(template));
    implied(template).filter(move |&whole| {
        let own = uses.iter().filter(|it| it.register().full_register() == whole);
        // Writing a part keeps the rest.
        let merges = |it: &UsedRegister| template::writes(it.access()) && it.register().size() < 4;
        whole.is_gpr()
            && own.clone().any(|it| template::reads(it.access()) || merges(it))
            && own.clone().any(|it| template::writes(it.access()))
    })
}

fn implied_uses(template: &Template) -> impl Iterator<Item = UsedRegister> + use<> {
    let plain = Template { address: AddressShape::BaseAndOffset, ..template.clone() };
    let sample = plain.instruction(plain.sample());
    let mut used = InstructionInfoFactory::new().info(&sample).used_registers().to_vec();
    used.retain(|used| {
        let register = used.register();
        (register.is_gpr() || register.is_vector_register())
            && registers::number_of(register) < IMPLIED_NUMBERS
    });
    used.into_iter()
}

/// Whether it would wait for its own flags. Zeroing a register writes them too.
pub fn needs_fresh_flags(template: &Template) -> bool {
    let sample = template.instruction(template.sample());
    sample.rflags_read() & sample.rflags_modified() != 0 && updated(template).next().is_none()
}

pub fn helper_count(template: &Template) -> u32 {
    updated(template).count() as u32
        + u32::from(needs_fresh_flags(template))
        + x87_pops(template).unsigned_abs()
}

/// Negative for a push.
fn x87_pops(template: &Template) -> i32 {
    template::blank(template.code).fpu_stack_increment_info().increment()
}

/// A branch leads to the instruction after it.
pub fn encode(instruction: &Instruction) -> Option<Vec<u8>> {
    let (mut encoder, mut instruction) = (Encoder::new(64), *instruction);
    if instruction.op0_kind() == OpKind::NearBranch64 {
        let length = Encoder::new(64).encode(&instruction, 0).ok()?;
        instruction.set_near_branch64(length as u64);
    }
    encoder.encode(&instruction, 0).ok()?;
    Some(encoder.take_buffer())
}

pub fn encode_all(instructions: &[Instruction]) -> Vec<u8> {
    let bytes = |one| encode(one).expect("a sample of each template could be encoded");
    instructions.iter().flat_map(bytes).collect()
}
