//! Counts work, so that evaluation always ends.

use std::cell::Cell;

use schedgen_base::limits::{self, Limit};
use schedgen_base::source::Span;

use super::Depth;
use super::records::Records;
use super::value::{DefId, StringForm, Value};

/// The steps between two looks at the totals, and at the cancellation.
const BATCH: i64 = 1 << 16;
/// Copying this many bytes of text counts as one step.
pub(super) const BYTES_PER_STEP: usize = 16;
/// So does a look at this many bits, or at this many items of a table.
pub(super) const SCANNED_PER_STEP: usize = 4;

pub(super) struct Budget {
    /// What is left of the current batch.
    fuel: Cell<i64>,
    /// What is left for the current stretch of work.
    reserve: Cell<i64>,
    largest_reserve: i64,
    /// What the size of the input has earned, and the reserve has had no room for.
    credit: Cell<i64>,
    /// What the size of the input may still earn.
    grantable: Cell<usize>,
    depth: Cell<usize>,
    is_halted: Cell<bool>,
}

impl Budget {
    pub fn new(depth: Depth) -> Self {
        let most = match depth {
            Depth::OnDemand => limits::MOST_STEPS_ON_DEMAND,
            Depth::Everything => limits::MOST_STEPS_IN_FULL,
        };
        Budget {
            largest_reserve: most as i64,
            credit: Cell::new(0),
            grantable: Cell::new(limits::MOST_EARNED_STEPS),
            fuel: Cell::new(0),
            reserve: Cell::new(limits::STEPS.max as i64),
            depth: Cell::new(0),
            is_halted: Cell::new(false),
        }
    }

    /// Counts work that has no place of its own. The next [`Records::spend`] notices an excess.
    #[inline]
    pub fn charge(&self, steps: usize) {
        self.fuel.set(self.fuel.get() - steps as i64);
    }

    pub fn grant(&self, steps: usize) {
        let steps = steps.min(self.grantable.get());
        self.grantable.set(self.grantable.get() - steps);
        self.credit.set(self.credit.get() + steps as i64);
        self.renew();
    }

    fn renew(&self) {
        let moved = (self.largest_reserve - self.reserve.get()).clamp(0, self.credit.get());
        self.credit.set(self.credit.get() - moved);
        self.reserve.set(self.reserve.get() + moved);
    }
}

impl<'a> Records<'a> {
    /// Whether a limit or a cancellation has stopped evaluation. From then on every value is an error.
    pub fn is_halted(&self) -> bool {
        self.budget.is_halted.get()
    }

    /// Starts a new stretch of work, such as one model's. A large input may take many steps in all,
    /// but a runaway is stopped within one stretch.
    pub fn renew_steps(&self) {
        self.budget.renew();
    }

    /// What later stages may still spend.
    pub fn steps_left(&self) -> usize {
        usize::try_from(self.budget.reserve.get() + self.budget.fuel.get()).unwrap_or(0)
    }

    /// For reading every field again after a full check, which has shown that each can be computed.
    pub fn lift_step_limit(&self) {
        self.budget.reserve.set(i64::MAX / 2);
    }

    pub(super) fn halt(&self, limit: Limit, span: Span) -> Value<'a> {
        if !self.is_halted() {
            self.report(limit.exceeded(span));
            self.stop();
        }
        Value::Error
    }

    pub(super) fn stop(&self) {
        self.budget.is_halted.set(true);
        self.budget.fuel.set(-1);
        self.lose_names("");
    }

    /// Whether the work may go ahead. A back end counts its own work here too.
    #[inline]
    pub fn spend(&self, steps: usize, span: Span) -> bool {
        self.budget.charge(steps);
        self.budget.fuel.get() >= 0 || self.refuel(span)
    }

    /// The same, for work that is done for a record.
    #[inline]
    pub fn spend_on(&self, def: DefId, steps: usize) -> bool {
        self.budget.charge(steps);
        self.budget.fuel.get() >= 0 || self.refuel(self.span(def))
    }

    #[cold]
    fn refuel(&self, span: Span) -> bool {
        let Budget { fuel, reserve, .. } = &self.budget;
        reserve.set(reserve.get() + fuel.replace(BATCH) - BATCH);
        if self.cancellation.is_cancelled() {
            self.stop();
        } else if reserve.get() < 0 {
            self.halt(limits::STEPS, span);
        } else if self.arena.allocated_bytes() > limits::MEMORY.max {
            self.halt(limits::MEMORY, span);
        }
        if self.is_halted() {
            fuel.set(-1);
        }
        !self.is_halted()
    }

    /// Takes a step one level deeper. If that is allowed, [`Self::ascend`] must follow.
    #[inline]
    pub(super) fn descend(&self, span: Span) -> bool {
        let depth = self.budget.depth.get();
        if depth >= limits::RECURSION.max {
            self.halt(limits::RECURSION, span);
        }
        let may_go_on = self.spend(1, span);
        self.budget.depth.set(depth + usize::from(may_go_on));
        may_go_on
    }

    #[inline]
    pub(super) fn ascend(&self) {
        self.budget.depth.set(self.budget.depth.get() - 1);
    }

    /// Counts a pass over a `bits` value, which nearly every use of one makes.
    #[inline]
    pub(super) fn charge_for_bits(&self, value: Value<'a>) {
        if let Value::Bits(bits) = value {
            self.budget.charge(bits.len() / SCANNED_PER_STEP);
        }
    }

    pub(super) fn charge_for_text(&self, text: &str) {
        self.budget.charge(text.len() / BYTES_PER_STEP);
    }

    /// Whether a list, or a dag, of this length may be built.
    pub(super) fn admit_list(&self, length: usize, span: Span) -> bool {
        if length > limits::LIST_LENGTH.max {
            self.halt(limits::LIST_LENGTH, span);
            return false;
        }
        self.spend(length, span)
    }

    pub fn admit_text(&self, length: usize, span: Span) -> bool {
        if length > limits::STRING_LENGTH.max {
            self.halt(limits::STRING_LENGTH, span);
            return false;
        }
        self.spend(length / BYTES_PER_STEP, span)
    }

    pub(super) fn new_list(
        &self,
        items: impl ExactSizeIterator<Item = Value<'a>>,
        span: Span,
    ) -> Value<'a> {
        if !self.admit_list(items.len(), span) {
            return Value::Error;
        }
        Value::List(self.arena.alloc_slice_fill_iter(items))
    }

    pub(super) fn new_text(&self, text: &str, form: StringForm, span: Span) -> Value<'a> {
        if self.admit_text(text.len(), span) {
            Value::Str(form, self.arena.alloc_str(text))
        } else {
            Value::Error
        }
    }
}
