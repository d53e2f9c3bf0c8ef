//! The values that fields hold. They are small and borrow from the evaluator's arena.

use schedgen_ast::symbol::Symbol;
pub use schedgen_base::ids::DefId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ClassId(pub(super) u32);

// A wide tag keeps the parts aligned, and values are copied all the time. Small parts go first, beside it.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value<'a> {
    /// `?`
    Unset,
    Bit(bool),
    Int(i64),
    /// Up to 64 bits, all known.
    Word {
        width: u8,
        bits: u64,
    },
    /// Any other `bits` value, least significant first.
    Bits(&'a [Bit]),
    Str(StringForm, &'a str),
    List(&'a [Value<'a>]),
    Dag(&'a Dag<'a>),
    Def(DefId),
    /// An expression with no value. It is an error only if it ends up in an ordinary field.
    Stuck(Stuck),
    /// The result of an error that has been reported.
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bit {
    Known(bool),
    Unset,
    Stuck(Stuck),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stuck {
    /// It needs something that is not known yet, while an expression is evaluated ahead of time.
    Pending,
    /// An unset field of the same record.
    Field(FieldName),
    /// An unset bit of a field of the same record, as instruction encodings are full of.
    FieldBit(FieldName, u16),
    Failed(FailureId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FieldName(pub(super) Symbol);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FailureId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StringForm {
    Quoted,
    /// `[{ ... }]`
    Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dag<'a> {
    pub operator: DagArg<'a>,
    pub args: &'a [DagArg<'a>],
}

/// `value:$name`
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DagArg<'a> {
    pub value: Value<'a>,
    pub name: Option<&'a str>,
}

impl<'a> Value<'a> {
    pub(super) const PENDING: Value<'a> = Value::Stuck(Stuck::Pending);

    pub(super) fn text(text: &'a str) -> Self {
        Value::Str(StringForm::Quoted, text)
    }

    /// Bit `index` of a number or a `bits` value, counted from the least significant.
    pub fn bit(self, index: usize) -> Bit {
        let of_word = |word: u64| Bit::Known(index < 64 && word >> index & 1 == 1);
        match self {
            Value::Word { bits, .. } => of_word(bits),
            Value::Int(int) => of_word(int as u64),
            Value::Bit(bit) => of_word(bit.into()),
            Value::Bits(bits) => bits.get(index).copied().unwrap_or(Bit::Known(false)),
            Value::Stuck(stuck) => Bit::Stuck(stuck),
            _ => Bit::Unset,
        }
    }

    /// The number that an `int`, a `bit` or a fully known `bits` stands for.
    pub fn as_int(self) -> Option<i64> {
        match self {
            Value::Int(int) => Some(int),
            Value::Bit(bit) => Some(bit.into()),
            Value::Word { bits, .. } => Some(bits as i64),
            Value::Bits(bits) => bits.iter().rev().try_fold(0, |high: i64, bit| match bit {
                Bit::Known(bit) => Some(high << 1 | i64::from(*bit)),
                _ => None,
            }),
            _ => None,
        }
    }

    pub fn as_bool(self) -> Option<bool> {
        self.as_int().map(|int| int != 0)
    }

    pub fn as_str(self) -> Option<&'a str> {
        match self {
            Value::Str(_, text) => Some(text),
            _ => None,
        }
    }

    pub fn as_list(self) -> Option<&'a [Value<'a>]> {
        match self {
            Value::List(items) => Some(items),
            _ => None,
        }
    }

    pub fn as_dag(self) -> Option<&'a Dag<'a>> {
        match self {
            Value::Dag(dag) => Some(dag),
            _ => None,
        }
    }

    pub fn as_def(self) -> Option<DefId> {
        match self {
            Value::Def(def) => Some(def),
            _ => None,
        }
    }
}

impl From<Bit> for Value<'_> {
    fn from(bit: Bit) -> Self {
        match bit {
            Bit::Known(bit) => Value::Bit(bit),
            Bit::Unset => Value::Unset,
            Bit::Stuck(stuck) => Value::Stuck(stuck),
        }
    }
}

impl<'a> Dag<'a> {
    /// The operator, then the arguments.
    pub(super) fn parts(&self) -> impl Iterator<Item = Value<'a>> + use<'a> {
        std::iter::once(self.operator.value).chain(self.args.iter().map(|arg| arg.value))
    }
}
