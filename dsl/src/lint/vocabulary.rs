//! The classes and fields that only lints read, under their TableGen names.

#![allow(non_snake_case, reason = "these are TableGen's names")]

use schedgen_eval::Records;

use crate::read::vocabulary::{Class, Field};

vocabulary! { LintClasses of Class by class:
    InstrMapping SubtargetFeature OpLatency
}

vocabulary! { LintFields of Field by field_name:
    RegClass RegTypes PrintMethod ElementType isInteger isFP isVector
    FilterClass RowFields ColFields KeyCol ValueCols ResultInst usesCustomInserter
    AssemblerCondDag CondString FieldName Value
}
