//! The bang operators: their names and the shape of their arguments.

use std::ops::RangeInclusive;

/// Whether an operator is written with `<Type>`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TypeArgument {
    Never,
    Optional,
    Required,
}

const ANY: usize = usize::MAX;

macro_rules! operators {
    ($($variant:ident $name:literal $(| $alias:literal)?, $arity:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Operator {
            $($variant),*
        }

        impl Operator {
            pub const ALL: &[Operator] = &[$(Operator::$variant),*];

            pub fn from_name(name: &str) -> Option<Operator> {
                match name {
                    $($name $(| $alias)? => Some(Operator::$variant),)*
                    _ => None,
                }
            }

            pub fn name(self) -> &'static str {
                match self {
                    $(Operator::$variant => $name),*
                }
            }

            pub fn arity(self) -> RangeInclusive<usize> {
                match self {
                    $(Operator::$variant => $arity),*
                }
            }
        }
    };
}

operators! {
    Add "!add", 2..=ANY;
    And "!and", 2..=ANY;
    Cast "!cast", 1..=1;
    Con "!con", 2..=ANY;
    Cond "!cond", 2..=ANY;
    Dag "!dag", 3..=3;
    Div "!div", 2..=2;
    Empty "!empty", 1..=1;
    Eq "!eq", 2..=2;
    Exists "!exists", 1..=1;
    Filter "!filter", 3..=3;
    Find "!find", 2..=3;
    Foldl "!foldl", 5..=5;
    Foreach "!foreach", 3..=3;
    Ge "!ge", 2..=2;
    GetDagArg "!getdagarg", 2..=2;
    GetDagName "!getdagname", 2..=2;
    GetDagOp "!getdagop" | "!getop", 1..=1;
    GetDagOpName "!getdagopname", 1..=1;
    Gt "!gt", 2..=2;
    Head "!head", 1..=1;
    If "!if", 3..=3;
    Initialized "!initialized", 1..=1;
    Instances "!instances", 0..=1;
    Interleave "!interleave", 2..=2;
    Isa "!isa", 1..=1;
    Le "!le", 2..=2;
    ListConcat "!listconcat", 2..=ANY;
    ListFlatten "!listflatten", 1..=1;
    ListRemove "!listremove", 2..=2;
    ListSplat "!listsplat", 2..=2;
    LogTwo "!logtwo", 1..=1;
    Lt "!lt", 2..=2;
    Match "!match", 2..=2;
    Mul "!mul", 2..=ANY;
    Ne "!ne", 2..=2;
    Not "!not", 1..=1;
    Or "!or", 2..=ANY;
    Range "!range", 1..=3;
    Repr "!repr", 1..=1;
    SetDagArg "!setdagarg", 3..=3;
    SetDagName "!setdagname", 3..=3;
    SetDagOp "!setdagop" | "!setop", 2..=2;
    SetDagOpName "!setdagopname", 2..=2;
    Shl "!shl", 2..=2;
    Size "!size", 1..=1;
    Sort "!sort", 3..=3;
    Sra "!sra", 2..=2;
    Srl "!srl", 2..=2;
    StrConcat "!strconcat", 2..=ANY;
    Sub "!sub", 2..=2;
    Subst "!subst", 3..=3;
    Substr "!substr", 2..=3;
    Switch "!switch", 2..=ANY;
    Tail "!tail", 1..=1;
    ToLower "!tolower", 1..=1;
    ToUpper "!toupper", 1..=1;
    Xor "!xor", 2..=ANY;
}

impl Operator {
    pub fn type_argument(self) -> TypeArgument {
        use Operator::*;
        match self {
            Cast | Exists | GetDagArg | Instances | Isa => TypeArgument::Required,
            GetDagOp => TypeArgument::Optional,
            _ => TypeArgument::Never,
        }
    }
}
