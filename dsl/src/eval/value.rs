//! The values that fields hold. They are small and borrow from the evaluator's arena.

/// A record: a `def`, or a class instance such as `C<1>`. Ids count up in order of creation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct DefId(pub(super) u32);

impl DefId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ClassId(pub(super) u32);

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
    Str(&'a str, StringForm),
    List(&'a [Value<'a>]),
    Dag(&'a Dag<'a>),
    Def(DefId),
    /// The result of an error that has been reported.
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bit {
    Known(bool),
    Unset,
}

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
    /// The number that an `int`, a `bit` or a fully known `bits` stands for.
    pub fn as_int(self) -> Option<i64> {
        match self {
            Value::Int(int) => Some(int),
            Value::Bit(bit) => Some(bit.into()),
            Value::Word { bits, .. } => Some(bits as i64),
            _ => None,
        }
    }

    pub fn as_bool(self) -> Option<bool> {
        self.as_int().map(|int| int != 0)
    }

    pub fn as_str(self) -> Option<&'a str> {
        match self {
            Value::Str(text, _) => Some(text),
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
