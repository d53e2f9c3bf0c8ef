//! The bytes that a load or store of one register touches, and the sums that move a pointer.

use schedgen_runtime::Operand::{self, Imm, Reg};
use schedgen_runtime::Register;
use schedgen_runtime::v1::{Access, Addressing, Sum};

use crate::isa::RawInst;

pub(super) fn addressing(instruction: &RawInst) -> Addressing {
    let (name, operands) = (instruction.opcode.name(), &instruction.operands[..]);
    let access = |prefixes: [&str; 2]| {
        access(prefixes.iter().find_map(|prefix| name.strip_prefix(prefix))?, operands)
    };
    Addressing {
        load: access(["LDR", "LDUR"]),
        store: access(["STR", "STUR"]),
        sum: sum(name, operands),
    }
}

/// `name` is what follows the direction: the size and then the mode, as in `Xui` or `SHWroX`.
fn access(name: &str, operands: &[Operand]) -> Option<Access> {
    let (size, mode) = name.split_at(name.find(char::is_lowercase)?);
    let bytes = match size.as_bytes() {
        [b'B', ..] | [b'S', b'B', ..] => 1,
        [b'H', ..] | [b'S', b'H', ..] => 2,
        b"W" | b"S" | b"SW" => 4,
        b"X" | b"D" => 8,
        b"Q" => 16,
        _ => return None,
    };
    let at = |base, offset| Access { base, index: Register::NONE, scale: 1, offset, bytes };
    Some(match (mode, operands) {
        ("ui", &[_, Reg(base), Imm(units)]) => at(base, units.checked_mul(bytes.into())),
        ("i", &[_, Reg(base), Imm(offset)]) | ("pre", &[_, _, Reg(base), Imm(offset)]) => {
            at(base, Some(offset))
        }
        ("ui" | "i", &[_, Reg(base), _]) => at(base, None),
        ("post", &[_, _, Reg(base), _]) => at(base, Some(0)),
        ("roX" | "roW", &[_, Reg(base), Reg(index), _, Imm(is_scaled)]) => {
            let scale = if is_scaled == 0 { 1 } else { bytes.into() };
            Access { index, scale, ..at(base, Some(0)) }
        }
        _ => return None,
    })
}

fn sum(name: &str, operands: &[Operand]) -> Option<Sum> {
    let writes_back = name.ends_with("pre") || name.ends_with("post");
    let (result, source, offset) = match (name, operands) {
        ("ADDXri", &[Reg(result), Reg(source), Imm(amount), Imm(0)]) => (result, source, amount),
        ("SUBXri", &[Reg(result), Reg(source), Imm(amount), Imm(0)]) => {
            (result, source, amount.wrapping_neg())
        }
        (_, &[Reg(result), _, Reg(source), Imm(step)]) if writes_back => (result, source, step),
        _ => return None,
    };
    Some(Sum { result, source, offset })
}
