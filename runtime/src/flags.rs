//! What kind of instruction an opcode is.

use core::fmt;
use core::ops::{BitAnd, BitOr};

use crate::v1;

/// A set of instruction kinds. Combine them with `|`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct InstrFlags(pub(crate) u16);

// Generated code holds these bits, so they never change.
impl InstrFlags {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// Ends a basic block.
    pub const TERMINATOR: Self = Self(1 << 0);
    /// A branch.
    pub const BRANCH: Self = Self(1 << 1);
    /// A call.
    pub const CALL: Self = Self(1 << 2);
    /// A return.
    pub const RETURN: Self = Self(1 << 3);
    /// Control never falls through it.
    pub const BARRIER: Self = Self(1 << 4);
    /// Stands for other instructions, or for none.
    pub const PSEUDO: Self = Self(1 << 5);
    /// May read memory.
    pub const LOAD: Self = Self(1 << 6);
    /// May write memory.
    pub const STORE: Self = Self(1 << 7);
    /// Has effects that its operands and other flags do not show.
    pub const SIDE_EFFECTS: Self = Self(1 << 8);
    /// Emits no code.
    pub const META: Self = Self(1 << 9);

    /// `self | other`, for constants.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether the sets have a flag in common.
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether this set has every flag of `other`.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl BitOr for InstrFlags {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl BitAnd for InstrFlags {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl fmt::Debug for InstrFlags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: &str =
            "TERMINATOR BRANCH CALL RETURN BARRIER PSEUDO LOAD STORE SIDE_EFFECTS META";
        let mut set = NAMES.split(' ').enumerate().filter(|(bit, _)| self.0 >> bit & 1 != 0);
        f.write_str(set.next().map_or("NONE", |(_, name)| name))?;
        set.try_for_each(|(_, name)| write!(f, " | {name}"))
    }
}

/// What an opcode is, on any CPU.
///
/// LLVM infers `mayLoad`, `mayStore` and `hasSideEffects` from selection patterns where the source
/// leaves them unset. Unless the instruction set was asked for, such a flag is usually unknown.
///
#[doc = example!()]
/// let control = InstrFlags::TERMINATOR | InstrFlags::CALL;
/// assert!(Opcode::CALL.desc().flags().intersects(control));
/// assert_eq!(Opcode::ADD.desc().is(control), Some(false));
/// assert_eq!(Opcode::SYS.desc().is(InstrFlags::STORE), None);
/// assert!(Opcode::SYS.desc().possible_flags().contains(InstrFlags::STORE));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MCInstrDesc {
    pub(crate) flags: InstrFlags,
    pub(crate) unknown: InstrFlags,
    pub(crate) num_defs: Option<u16>,
    pub(crate) size: u16,
    /// `v1::PINNED` and its kin.
    pub(crate) traits: u8,
    pub(crate) operands: v1::OperandShape,
}

impl MCInstrDesc {
    /// The flags that are known to be set.
    pub const fn flags(self) -> InstrFlags {
        self.flags
    }

    /// The flags that are set or unknown. Test these to stay on the safe side.
    pub const fn possible_flags(self) -> InstrFlags {
        self.flags.union(self.unknown)
    }

    /// Whether the opcode has any of these flags, or `None` if that is unknown.
    pub const fn is(self, any_of: InstrFlags) -> Option<bool> {
        match (self.flags.intersects(any_of), self.unknown.intersects(any_of)) {
            (false, true) => None,
            (set, _) => Some(set),
        }
    }

    /// The number of leading operands that are results, if the model states the operands.
    #[doc(alias = "getNumDefs")]
    pub const fn num_defs(self) -> Option<u16> {
        self.num_defs
    }

    /// The size of the encoding in bytes, if the model states it.
    #[doc(alias = "getSize")]
    pub const fn size(self) -> Option<u16> {
        if self.size == 0 { None } else { Some(self.size) }
    }

    /// Whether the instruction can move as far as its registers allow. A load cannot if the move
    /// `crosses_store`. Nor can a PHI, a label, inline assembly, or what may raise a floating-point
    /// exception. An unknown flag counts as set.
    ///
    #[doc = example!()]
    /// assert!(Opcode::LOAD.desc().is_safe_to_move(false));
    /// assert!(!Opcode::LOAD.desc().is_safe_to_move(true));
    /// assert!(!Opcode::SYS.desc().is_safe_to_move(false));
    /// ```
    #[doc(alias = "isSafeToMove")]
    pub const fn is_safe_to_move(self, crosses_store: bool) -> bool {
        // Labels and debug values emit nothing, but mark their place.
        const PINNED: InstrFlags = InstrFlags::TERMINATOR
            .union(InstrFlags::BRANCH)
            .union(InstrFlags::CALL)
            .union(InstrFlags::RETURN)
            .union(InstrFlags::BARRIER)
            .union(InstrFlags::STORE)
            .union(InstrFlags::SIDE_EFFECTS)
            .union(InstrFlags::META);
        let pinned = if crosses_store { PINNED.union(InstrFlags::LOAD) } else { PINNED };
        !self.possible_flags().intersects(pinned)
            && self.traits & (v1::PINNED | v1::FP_EXCEPTION) == 0
    }

    /// The opcode in code that ignores floating-point exceptions, as most does. Ask this one
    /// whether such an instruction [is safe to move](Self::is_safe_to_move).
    #[doc(alias = "NoFPExcept", alias = "mayRaiseFPException")]
    #[must_use]
    pub const fn ignoring_fp_exceptions(mut self) -> MCInstrDesc {
        self.traits &= !v1::FP_EXCEPTION;
        self
    }
}
