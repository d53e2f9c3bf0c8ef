//! The classes and fields that the back end reads, looked up once, under their TableGen names.

#![allow(non_snake_case, reason = "these are TableGen's names")]

use schedgen_eval::{ClassId, FieldName, Hints, Records};

/// Classes whose inline instances take effect even when no field that is read names them.
pub const ENUMERATED: &[&str] = &[
    "Expectation",
    "HighOperandLatency",
    "InstRW",
    "Instruction",
    "ItinRW",
    "LatencyAdjustment",
    "MemoryQueue",
    "ProcReadAdvance",
    "ProcResGroup",
    "ProcResourceUnits",
    "ProcWriteResources",
    "Processor",
    "ProcessorAlias",
    "RegisterFile",
    "ReplaceResource",
    "RetireControlUnit",
    "STIPredicate",
    "SchedAlias",
    "SchedReadWrite",
    "SchedgenEffect",
    "UnitCount",
];

pub const HINTS: Hints = Hints {
    owner: "SchedModel",
    renamed_fields: &[("ResourceCycles", "ReleaseAtCycles"), ("StartAtCycles", "AcquireAtCycles")],
};

#[derive(Clone, Copy)]
pub(crate) struct Class {
    /// `None` if the input does not declare it.
    pub id: Option<ClassId>,
    pub name: &'static str,
}

#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub id: FieldName,
    pub name: &'static str,
}

macro_rules! vocabulary {
    ($list:ident of $item:ident by $lookup:ident, listed in $names:ident: $($name:ident)*) => {
        pub const $names: &[&str] = &[$(stringify!($name)),*];
        vocabulary! { $list of $item by $lookup: $($name)* }
    };
    ($list:ident of $item:ident by $lookup:ident: $($name:ident)*) => {
        pub(crate) struct $list { $(pub $name: $item,)* }

        impl $list {
            pub(crate) fn new(records: &Records) -> Self {
                let item = |name| $item { id: records.$lookup(name), name };
                $list { $($name: item(stringify!($name)),)* }
            }
        }
    };
}

vocabulary! { Classes of Class by class:
    TargetSpecializedStandardPseudoInstruction
    Target Instruction Op Operand RegisterClass RegisterClassLike RegisterOperand PointerLikeRegClass
    OptionalDefOperand SchedMachineModel ProcessorItineraries
    Processor ProcessorAlias Cpu DerivedCpu SubtargetFeature
    ProcResource ProcResourceUnits ProcResGroup UnitCount ReplaceResource
    SchedWrite SchedRead WriteSequence SchedVariant
    ProcWriteResources ProcReadAdvance InstrItinData SchedPredicateBase
    WriteRes SchedWriteRes ReadAdvance SchedReadAdvance DefaultLatency SchedAlias InstRW ItinRW
    RegisterFile RetireControlUnit LoadQueue StoreQueue
    STIPredicate STIPredicateDecl
    LatencyAdjustment HighOperandLatency Expectation ExpectLatency SchedgenEffect
    MCSchedPredicate SchedPredicate FeatureSchedPredicate
    AllOfSchedPreds AnyOfSchedPreds NotSchedPred
    MCTrue MCFalse CheckNot CheckAll CheckAny CheckOpcode CheckNumOperands
    CheckIsRegOperand CheckIsImmOperand CheckIsVRegOperand
    CheckOperandBase CheckRegOperand CheckRegOperandSimple CheckInvalidRegOperand CheckSameRegOperand
    CheckImmOperand CheckImmOperand_s CheckImmOperandLT CheckImmOperandGT CheckImmOperandSimple
    CheckNonPortable CheckFunctionPredicate CheckFunctionPredicateWithTII
    TIIPredicate MCReturnStatement MCOpcodeSwitchStatement
}

vocabulary! { Fields of Field by field_name, listed in FIELDS_READ:
    Namespace Size OutOperandList InOperandList Defs Uses SchedRW Itinerary hasNoSchedulingInfo
    Instruction isMeta MIOperandInfo OperandType AsmString Constraints
    Name Alias SchedModel ProcItin Features TuneFeatures Implies BaseModel
    IssueWidth MicroOpBufferSize LoopMicroOpBufferSize LoadLatency HighLatency MispredictPenalty
    Itineraries PostRAScheduler CompleteModel EnableIntervals FullInstRWOverlapCheck
    UnsupportedFeatures
    Kind NumUnits Super BufferSize Resources Resource Replacement
    Writes Repeat Variants Variadic Selected MatchRW AliasRW
    OperandReadWrites Instrs MatchedItinClasses
    WriteType ProcResources ReleaseAtCycles ResourceCycles AcquireAtCycles StartAtCycles
    Latency NumMicroOps BeginGroup EndGroup SingleIssue RetireOOO Unsupported
    ReadType Cycles ValidWrites CycleTunables
    FU BP IID TheClass Stages OperandCycles Bypasses Units TimeInc
    NumPhysRegs RegClasses RegCosts AllowMoveElimination MaxMovesEliminatedPerCycle
    AllowZeroMoveEliminationOnly ReorderBufferSize MaxRetirePerCycle QueueDescriptor
    Declaration Classes Opcodes OperandIndices DefOperand Throughput ExpectedUpTo ExpectedForwarded
    EffectKind EffectSets EffectFigures
    Predicate Predicates Pred Feature ValidOpcodes NumOps OpIndex FirstIndex SecondIndex
    FunctionMapper Reg ImmVal CodeBlock MCInstFnName FunctionName Body Cases CaseStmt DefaultCase
}
