//! The names of registers, and the model's registers that they stand for.

use std::sync::OnceLock;

use schedgen_runtime::{MCRegisterClass, Register};

use crate::matcher::Matcher;

/// The registers that share a prefix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bank {
    W,
    X,
    Wsp,
    Sp,
    B,
    H,
    S,
    D,
    Q,
    V,
    Z,
    P,
    /// A predicate as a counter.
    Pn,
    /// SME's lookup table.
    Zt,
    /// SME's whole matrix.
    Za,
    Tile,
    TileRow,
    TileColumn,
}

const BANK_COUNT: usize = Bank::TileColumn as usize + 1;

impl Bank {
    pub fn is_general(self) -> bool {
        matches!(self, Bank::W | Bank::X | Bank::Wsp | Bank::Sp)
    }

    pub fn is_floating_point(self) -> bool {
        matches!(self, Bank::B | Bank::H | Bank::S | Bank::D | Bank::Q)
    }

    pub fn size(self) -> u8 {
        match self {
            Bank::P | Bank::Pn | Bank::Tile | Bank::TileRow | Bank::TileColumn => 16,
            Bank::Zt => 1,
            _ => 32,
        }
    }
}

/// `.4s` is 4 elements of 32 bits. What is not written is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Arrangement {
    pub count: u8,
    pub bits: u8,
}

impl Arrangement {
    /// `suffix` is in lower case, without its dot.
    pub fn named(suffix: &str) -> Option<Arrangement> {
        let (count, letter) = suffix.split_at_checked(suffix.len().checked_sub(1)?)?;
        let bits = 8 << "bhsdq".find(letter)?;
        let count = if count.is_empty() { 0 } else { decimal(count).filter(|&count| count > 0)? };
        Some(Arrangement { count, bits })
    }
}

/// A register as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RegisterName {
    pub bank: Bank,
    pub number: u8,
    pub arrangement: Arrangement,
}

/// The number of the zero registers and of the stack pointer.
pub(super) const ZERO: u8 = 31;

impl RegisterName {
    pub fn new(bank: Bank, number: u8) -> RegisterName {
        RegisterName { bank, number, arrangement: Arrangement::default() }
    }

    /// `name` is in lower case, and has no suffix.
    pub fn parse(name: &str) -> Option<RegisterName> {
        let (bank, number) = match name {
            "sp" => (Bank::Sp, ZERO),
            "wsp" => (Bank::Wsp, ZERO),
            "xzr" => (Bank::X, ZERO),
            "wzr" => (Bank::W, ZERO),
            "ip0" => (Bank::X, 16),
            "ip1" => (Bank::X, 17),
            "fp" => (Bank::X, 29),
            "lr" => (Bank::X, 30),
            "za" => (Bank::Za, 0),
            _ => return Self::numbered(name),
        };
        Some(RegisterName::new(bank, number))
    }

    fn numbered(name: &str) -> Option<RegisterName> {
        let (prefix, rest) = name.split_at(name.find(|next: char| next.is_ascii_digit())?);
        let digits = rest.trim_end_matches(['h', 'v']);
        let bank = match (prefix, &rest[digits.len()..]) {
            ("w", "") => Bank::W,
            ("x", "") => Bank::X,
            ("b", "") => Bank::B,
            ("h", "") => Bank::H,
            ("s", "") => Bank::S,
            ("d", "") => Bank::D,
            ("q", "") => Bank::Q,
            ("v", "") => Bank::V,
            ("z", "") => Bank::Z,
            ("p", "") => Bank::P,
            ("pn", "") => Bank::Pn,
            ("zt", "") => Bank::Zt,
            ("za", "") => Bank::Tile,
            ("za", "h") => Bank::TileRow,
            ("za", "v") => Bank::TileColumn,
            _ => return None,
        };
        decimal(digits).filter(|&number| number < bank.size()).map(|number| Self::new(bank, number))
    }
}

/// A number with no sign and no leading zero.
pub(super) fn decimal(digits: &str) -> Option<u8> {
    let is_plain = digits == "0" || digits.starts_with(|first| matches!(first, '1'..='9'));
    digits.parse().ok().filter(|_| is_plain)
}

type ByNumber = [Option<Register>; 32];

pub(super) struct Registers {
    by_bank: [ByNumber; BANK_COUNT],
    /// By the index of a register.
    banks: Vec<Option<Bank>>,
    /// By the index of a register class.
    by_class: Vec<OnceLock<ByNumber>>,
}

impl Registers {
    pub fn new(matcher: &Matcher) -> Registers {
        let mut by_bank = [ByNumber::default(); BANK_COUNT];
        let mut banks = Vec::new();
        for register in matcher.set.registers() {
            let name = RegisterName::parse(&register.asm_name().to_ascii_lowercase());
            if let Some(name) = name {
                by_bank[name.bank as usize][usize::from(name.number)] = Some(register.register());
            }
            banks.push(name.map(|name| name.bank));
        }
        let by_class = vec![OnceLock::new(); matcher.set.register_classes().len()];
        Registers { by_bank, banks, by_class }
    }

    /// The model's register of exactly this name. `v0` is none: it is `D0` or `Q0`.
    pub fn named(&self, name: RegisterName) -> Option<Register> {
        self.by_bank[name.bank as usize][usize::from(name.number)]
    }

    pub fn bank(&self, register: Register) -> Option<Bank> {
        *self.banks.get(register.index()?)?
    }

    /// The first member of a class that has this number, or is a tuple that starts with it.
    pub fn member(&self, class: MCRegisterClass, number: u8) -> Option<Register> {
        let members = self.by_class[class.index()].get_or_init(|| {
            let mut members = ByNumber::default();
            for member in class.members() {
                let is_tuple = member.asm_name().is_empty();
                let first = member.parts().next().filter(|_| is_tuple).unwrap_or(member);
                if let Some(place) = members.get_mut(first.encoding() as usize) {
                    place.get_or_insert(member.register());
                }
            }
            members
        });
        *members.get(usize::from(number))?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_have_a_bank_and_a_number() {
        let parsed = |name| RegisterName::parse(name).map(|name| (name.bank, name.number));
        assert_eq!(parsed("lr"), Some((Bank::X, 30)));
        assert_eq!(parsed("wzr"), Some((Bank::W, 31)));
        assert_eq!(parsed("pn15"), Some((Bank::Pn, 15)));
        assert_eq!(parsed("za3v"), Some((Bank::TileColumn, 3)));
        for label in ["x32", "p16", "x01", "x", "x1h", "za1hv", "zt1", "1", "x1y", "é1"] {
            assert_eq!(parsed(label), None, "{label}");
        }
    }

    #[test]
    fn an_arrangement_may_leave_out_its_count() {
        assert_eq!(Arrangement::named("16b"), Some(Arrangement { count: 16, bits: 8 }));
        assert_eq!(Arrangement::named("q"), Some(Arrangement { count: 0, bits: 128 }));
        for wrong in ["", "0s", "4", "4x", "+4s", "é"] {
            assert_eq!(Arrangement::named(wrong), None, "{wrong}");
        }
    }
}
