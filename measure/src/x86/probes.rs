//! The forms that have a part to play in the benchmarks of others.

use iced_x86::{Code, Mnemonic, Register};

use super::template::{Slot, blank};
use crate::form::{Form, Forms, Probe, Reload};

const REGISTERS: bool = false;
const MEMORY: bool = true;

/// Few of them read their result, so they lengthen no chain. Where two find the same unit, the
/// first names it.
const PROBES: &[(&str, Code, bool)] = &[
    ("ALU", Code::Test_rm64_r64, REGISTERS),
    ("Accumulate", Code::Add_rm64_r64, REGISTERS),
    ("Select", Code::Cmovo_r64_rm64, REGISTERS),
    ("Shift", Code::VEX_Rorx_r64_rm64_imm8, REGISTERS),
    ("Mul", Code::Imul_r64_rm64_imm8, REGISTERS),
    ("Div", Code::Div_rm32, REGISTERS),
    ("Load", Code::Mov_r64_rm64, MEMORY),
    ("Store", Code::Mov_rm64_r64, MEMORY),
    ("VecALU", Code::VEX_Vpor_xmm_xmm_xmmm128, REGISTERS),
    ("FAdd", Code::VEX_Vaddps_xmm_xmm_xmmm128, REGISTERS),
    ("FMul", Code::VEX_Vmulps_xmm_xmm_xmmm128, REGISTERS),
    ("Shuffle", Code::VEX_Vpshufb_xmm_xmm_xmmm128, REGISTERS),
    ("VecShift", Code::VEX_Vpslld_xmm_xmm_imm8, REGISTERS),
    ("VecMul", Code::VEX_Vpmullw_xmm_xmm_xmmm128, REGISTERS),
    ("FDiv", Code::VEX_Vdivps_xmm_xmm_xmmm128, REGISTERS),
    ("ToVector", Code::VEX_Vmovd_xmm_rm32, REGISTERS),
    ("FromVector", Code::VEX_Vmovd_rm32_xmm, REGISTERS),
    ("VecLoad", Code::VEX_Vmovups_xmm_xmmm128, MEMORY),
    ("VecStore", Code::VEX_Vmovups_xmmm128_xmm, MEMORY),
];

/// A store and a load of each size, or one instruction that is both.
const RELOADS: &[(Code, Option<Code>)] = &[
    (Code::Mov_rm8_r8, Some(Code::Movzx_r32_rm8)),
    (Code::Mov_rm16_r16, Some(Code::Movzx_r32_rm16)),
    (Code::Mov_rm32_r32, Some(Code::Mov_r32_rm32)),
    (Code::Mov_rm64_r64, Some(Code::Mov_r64_rm64)),
    (Code::Add_rm8_r8, None),
    (Code::Add_rm16_r16, None),
    (Code::Add_rm32_r32, None),
    (Code::Add_rm64_r64, None),
    (Code::Movss_xmmm32_xmm, Some(Code::Movss_xmm_xmmm32)),
    (Code::Movsd_xmmm64_xmm, Some(Code::Movsd_xmm_xmmm64)),
    (Code::Movups_xmmm128_xmm, Some(Code::Movups_xmm_xmmm128)),
    (Code::VEX_Vmovups_ymmm256_ymm, Some(Code::VEX_Vmovups_ymm_ymmm256)),
    (Code::EVEX_Vmovups_zmmm512_k1z_zmm, Some(Code::EVEX_Vmovups_zmm_k1z_zmmm512)),
];

pub fn probes(forms: &Forms) -> impl Iterator<Item = Probe<'_>> {
    let probe = |&(unit, code, memory)| Some(Probe { unit, form: find(forms, code, memory)? });
    PROBES.iter().filter_map(probe)
}

pub fn reloads(forms: &Forms) -> impl Iterator<Item = Reload<'_>> {
    RELOADS.iter().filter_map(|&(store, load)| {
        let load = match load {
            Some(load) => Some(find(forms, load, MEMORY)?),
            None => None,
        };
        Some(Reload { store: find(forms, store, MEMORY)?, load })
    })
}

/// A load and a store of a whole general register.
pub fn plain_accesses(forms: &Forms) -> Option<[&Form; 2]> {
    Some([find(forms, Code::Mov_r64_rm64, MEMORY)?, find(forms, Code::Mov_rm64_r64, MEMORY)?])
}

pub fn branches(forms: &Forms) -> impl Iterator<Item = &Form> {
    forms.all.iter().filter(|form| form.template.code.is_jcc_short_or_near())
}

/// Whether any core is known to fuse such an instruction with a conditional branch.
pub fn may_fuse(form: &Form) -> bool {
    use Mnemonic::*;
    matches!(form.template.code.mnemonic(), Add | And | Cmp | Dec | Inc | Or | Sub | Test | Xor)
        && form.memory.is_none_or(|memory| !memory.stores)
}

/// The move that a core might fuse with such an instruction, to give it a result of its own.
pub fn move_before<'f>(forms: &'f Forms, form: &Form) -> Option<&'f Form> {
    let result = *form.results.first()?;
    let is_simple = form.memory.is_none() && form.helpers == 0 && form.results.len() == 1;
    match form.template.slots.first().filter(|_| is_simple && form.reads(result))? {
        Slot::Open { first: Register::EAX, .. } => find(forms, Code::Mov_rm32_r32, REGISTERS),
        Slot::Open { first: Register::RAX, .. } => find(forms, Code::Mov_rm64_r64, REGISTERS),
        _ => None,
    }
}

pub fn uses_stack(form: &Form) -> bool {
    blank(form.template.code).stack_pointer_increment() != 0
}

fn find(forms: &Forms, code: Code, with_memory: bool) -> Option<&Form> {
    forms.all.iter().find(|Form { template, .. }| {
        template.code == code && template.has_memory() == with_memory && template.is_plain()
    })
}
