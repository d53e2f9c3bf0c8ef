//! Mnemonics that hold an operand, or that imply some.

use super::X86;
use super::operand::{Memory, OperandList, Parsed};

/// The comparisons of `cmpps` and its kin, by number. An assembler also takes each of the first 16
/// without what follows its `_`, where that is not an earlier one's name.
const FLOAT_COMPARISONS: [&str; 32] = [
    "eq_oq", "lt_os", "le_os", "unord_q", "neq_uq", "nlt_us", "nle_us", "ord_q", "eq_uq", "nge_us",
    "ngt_us", "false_oq", "neq_oq", "ge_os", "gt_os", "true_uq", "eq_os", "lt_oq", "le_oq",
    "unord_s", "neq_us", "nlt_uq", "nle_uq", "ord_s", "eq_us", "nge_uq", "ngt_uq", "false_os",
    "neq_os", "ge_oq", "gt_oq", "true_us",
];
const INTEGER_COMPARISONS: [&str; 8] = ["eq", "lt", "le", "false", "neq", "nlt", "nle", "true"];
const XOP_COMPARISONS: [&str; 8] = ["lt", "le", "gt", "ge", "eq", "neq", "false", "true"];

const FLOAT_TYPES: [&str; 7] = ["ss", "sd", "sh", "ps", "pd", "ph", "bf16"];
const INTEGER_TYPES: [&str; 8] = ["ub", "uw", "ud", "uq", "b", "w", "d", "q"];

/// Splits `cmpltps` into `cmpps` and 1.
pub(super) fn split_comparison(mnemonic: &str) -> Option<(String, i64)> {
    let (stem, comparisons, types) = match mnemonic {
        _ if mnemonic.starts_with("cmp") => ("cmp", &FLOAT_COMPARISONS[..8], &FLOAT_TYPES[..]),
        _ if mnemonic.starts_with("vcmp") => ("vcmp", &FLOAT_COMPARISONS[..], &FLOAT_TYPES[..]),
        _ if mnemonic.starts_with("vpcmp") => {
            ("vpcmp", &INTEGER_COMPARISONS[..], &INTEGER_TYPES[..])
        }
        _ if mnemonic.starts_with("vpcom") => ("vpcom", &XOP_COMPARISONS[..], &INTEGER_TYPES[..]),
        _ => return None,
    };
    let (name, suffix) = types
        .iter()
        .find_map(|&suffix| Some((mnemonic[stem.len()..].strip_suffix(suffix)?, suffix)))?;
    let number = comparisons
        .iter()
        .position(|&full| full == name || full.split('_').next() == Some(name))?;
    // `vpcmpeqd` is an instruction of its own.
    let has_own_opcode = stem == "vpcmp" && name == "eq" && suffix.len() == 1;
    (!has_own_opcode).then(|| ([stem, suffix].concat(), number as i64))
}

/// `finit` is `wait` and then `fninit`.
pub(super) fn without_wait(mnemonic: &str) -> Option<String> {
    let waits = ["finit", "fsave", "fstcw", "fstcww", "fstenv", "fstsw", "fstsww", "fclex"];
    waits.contains(&mnemonic).then(|| format!("fn{}", &mnemonic[1..]))
}

impl X86<'_> {
    /// Supplies the operands of a string instruction that is written without any.
    pub(super) fn add_string_operands(
        &self,
        mnemonic: &str,
        is_intel: bool,
        list: &mut OperandList,
    ) {
        let stem = mnemonic.strip_suffix(['b', 'w', 'l', 'd', 'q']).unwrap_or(mnemonic);
        // In AT&T's order.
        let names: &[&str] = match stem {
            "movs" | "smov" => &["si", "di"],
            "cmps" => &["di", "si"],
            "lods" => &["si"],
            "stos" | "scas" => &["di"],
            "ins" => &["dx", "di"],
            "outs" => &["si", "dx"],
            _ => return,
        };
        let prefix = if self.mode == 64 { "r" } else { "e" };
        for &name in names {
            let operand = match name {
                "dx" => self.named(name).map(Parsed::Register),
                _ => self
                    .named(&[prefix, name].concat())
                    .map(|base| Parsed::Memory(Memory::at(base))),
            };
            if let Some(operand) = operand {
                list.insert(if is_intel { 0 } else { list.items.len() }, operand);
            }
        }
    }
}
