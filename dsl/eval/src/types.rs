//! Static types, and which convert to which.

use super::classes::{Classes, ShapeId};

/// A base type inside `lists` layers of `list<...>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Type {
    base: Base,
    lists: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Base {
    Bit,
    Bits(u16),
    Int,
    String,
    Dag,
    /// A record of all these classes.
    Record(ShapeId),
    /// The type of `?`.
    Unset,
    /// The type of an expression whose error has been reported. It fits everywhere.
    Error,
}

impl Type {
    pub const BIT: Type = Type::of(Base::Bit);
    pub const INT: Type = Type::of(Base::Int);
    pub const STRING: Type = Type::of(Base::String);
    pub const DAG: Type = Type::of(Base::Dag);
    pub const ANY_RECORD: Type = Type::of(Base::Record(ShapeId::EMPTY));
    pub const UNSET: Type = Type::of(Base::Unset);
    pub const ERROR: Type = Type::of(Base::Error);

    pub const fn of(base: Base) -> Type {
        Type { base, lists: 0 }
    }

    pub const fn list(self) -> Type {
        Type { base: self.base, lists: self.lists + 1 }
    }

    /// `None` for a list.
    pub fn scalar(self) -> Option<Base> {
        (self.lists == 0).then_some(self.base)
    }

    pub fn element(self) -> Option<Type> {
        Some(Type { base: self.base, lists: self.lists.checked_sub(1)? })
    }

    pub fn bits_width(self) -> Option<u16> {
        match self.scalar()? {
            Base::Bits(width) => Some(width),
            _ => None,
        }
    }

    pub fn shape(self) -> Option<ShapeId> {
        match self.scalar()? {
            Base::Record(shape) => Some(shape),
            _ => None,
        }
    }

    pub fn is_error(self) -> bool {
        self.base == Base::Error
    }

    /// Whether this is a number or a list of numbers. Only those change when they are converted.
    pub fn holds_numbers(self) -> bool {
        matches!(self.base, Base::Bit | Base::Bits(_) | Base::Int)
    }

    pub fn holds_single_bits(self) -> bool {
        self.base == Base::Bit
    }

    pub fn can_be_joined(self) -> bool {
        self.lists > 0 || matches!(self.base, Base::String | Base::Dag)
    }

    pub fn is_number(self) -> bool {
        self.lists == 0 && self.holds_numbers()
    }
}

impl Classes<'_> {
    /// Whether some value of type `from` can stand where `to` is wanted.
    pub fn converts(&self, from: Type, to: Type) -> bool {
        if from == to || from == Type::UNSET || from.is_error() || to.is_error() {
            return true;
        }
        from.lists == to.lists
            && match (from.base, to.base) {
                (Base::Record(from), Base::Record(to)) => self.shape_fits(from, to),
                (Base::Bit, Base::Bits(1)) | (Base::Bits(1), Base::Bit) => true,
                (Base::Int, _) => to.holds_numbers(),
                (_, Base::Int) => from.holds_numbers(),
                _ => false,
            }
    }

    /// A type that values of both types fit. Where each converts to the other, the second wins.
    pub fn common_type(&self, first: Type, second: Type) -> Option<Type> {
        match (first.base, second.base) {
            _ if first == second || second == Type::UNSET || first.is_error() => Some(first),
            (Base::Record(a), Base::Record(b)) if first.lists == second.lists => {
                Some(Type { base: Base::Record(self.common_shape(a, b)), lists: first.lists })
            }
            _ => self.converts(first, second).then_some(second),
        }
    }

    pub fn type_name(&self, ty: Type) -> String {
        let base = match ty.base {
            Base::Bit => "bit".into(),
            Base::Bits(width) => format!("bits<{width}>"),
            Base::Int => "int".into(),
            Base::String => "string".into(),
            Base::Dag => "dag".into(),
            Base::Unset | Base::Error => "?".into(),
            Base::Record(shape) => match self.of_shape(shape) {
                [] => "record".into(),
                [class] => self.get(*class).name.into(),
                classes => {
                    let names: Vec<_> = classes.iter().map(|&class| self.get(class).name).collect();
                    format!("{{{}}}", names.join(", "))
                }
            },
        };
        format!("{}{base}{}", "list<".repeat(ty.lists as usize), ">".repeat(ty.lists as usize))
    }
}
