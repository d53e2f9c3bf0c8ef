//! Lowers predicates to the conditions that the runtime evaluates.

use rustc_hash::{FxHashMap, FxHashSet};
use schedgen_base::budget::Budget;
use schedgen_base::order::Order;
use schedgen_model::{
    self as sched, Check, HookId, HookKind, IdVec, OpcodeId, Predicate, PredicateId, Target,
};
use schedgen_runtime::Hook;
use schedgen_runtime::v1::{self, Condition, Test};

use super::pool::Interner;

pub(super) struct Conditions {
    pub nodes: Vec<Condition>,
    pub lists: Vec<u32>,
}

/// Collects the conditions of one model. Equal ones get the same index.
pub(super) struct ConditionBuilder<'t> {
    predicates: &'t IdVec<PredicateId, Predicate>,
    hooks: &'t IdVec<HookId, sched::Hook>,
    budget: &'t Budget,
    lowered: FxHashMap<PredicateId, u32>,
    nodes: Interner<Condition>,
    lists: Vec<u32>,
    list_starts: FxHashMap<Vec<u32>, u32>,
}

impl<'t> ConditionBuilder<'t> {
    pub fn new(target: &'t Target, budget: &'t Budget) -> Self {
        ConditionBuilder {
            predicates: &target.predicates,
            hooks: &target.hooks,
            budget,
            lowered: FxHashMap::default(),
            nodes: Interner::default(),
            lists: Vec::new(),
            list_starts: FxHashMap::default(),
        }
    }

    pub fn finish(self) -> Conditions {
        Conditions { nodes: self.nodes.items, lists: self.lists }
    }

    pub fn all(&mut self, predicates: &[PredicateId]) -> u32 {
        let parts = self.each(predicates);
        self.combine(Condition::All, parts)
    }

    pub fn predicate(&mut self, id: PredicateId) -> u32 {
        if let Some(&known) = self.lowered.get(&id) {
            return known;
        }
        let index = self.check(&self.predicates[id].check);
        self.lowered.insert(id, index);
        index
    }

    /// The parts that the runtime may visit to decide a condition.
    pub fn size(&self, condition: u32) -> usize {
        1 + match self.nodes.items[condition as usize] {
            Condition::Not(inner) => self.size(inner),
            Condition::All(start, len) | Condition::Any(start, len) => self.lists[start as usize..]
                [..len as usize]
                .iter()
                .map(|&part| self.size(part))
                .sum(),
            _ => 0,
        }
    }

    fn check(&mut self, check: &Check) -> u32 {
        let condition = match *check {
            Check::All(ref parts) => return self.all(parts),
            Check::Any(ref parts) => {
                let parts = self.each(parts);
                return self.combine(Condition::Any, parts);
            }
            Check::Opcode(ref opcodes) => return self.opcode_in(opcodes.iter().copied()),
            Check::Switch { ref cases, default } => return self.switch(cases, default),
            Check::Constant(answer) => Condition::Always(answer),
            Check::Not(inner) => Condition::Not(self.predicate(inner)),
            Check::OperandCount(count) => Condition::OperandCount(count),
            Check::IsRegister(operand) => Condition::IsRegister(operand),
            Check::IsImmediate(operand) => Condition::IsImmediate(operand),
            Check::IsVirtualRegister(operand) => Condition::IsVirtualRegister(operand),
            Check::IsNoRegister(operand) => Condition::Register(operand, None, Test::Zero),
            Check::SameRegister(first, second) => Condition::SameRegister(first, second),
            Check::Register { operand, mapper, test } => {
                Condition::Register(operand, mapper.map(hook), lower_test(test))
            }
            Check::Immediate { operand, mapper, test } => {
                Condition::Immediate(operand, mapper.map(hook), lower_test(test))
            }
            Check::Hook(id) => match self.hooks[id].kind {
                HookKind::Feature => Condition::Feature(hook(id)),
                _ => Condition::Predicate(hook(id)),
            },
        };
        self.node(condition)
    }

    /// A switch holds if, for the one case that has the opcode, the case's predicate does.
    fn switch(&mut self, cases: &[(Vec<OpcodeId>, PredicateId)], default: PredicateId) -> u32 {
        let mut listed = FxHashSet::default();
        let mut branches = Vec::new();
        for (opcodes, predicate) in cases {
            let first_here = opcodes.iter().copied().filter(|&opcode| listed.insert(opcode));
            let parts = vec![self.opcode_in(first_here), self.predicate(*predicate)];
            branches.push(self.combine(Condition::All, parts));
        }
        let in_some_case = self.opcode_in(listed.into_iter());
        let parts = vec![self.node(Condition::Not(in_some_case)), self.predicate(default)];
        branches.push(self.combine(Condition::All, parts));
        self.combine(Condition::Any, branches)
    }

    fn opcode_in(&mut self, opcodes: impl Iterator<Item = OpcodeId>) -> u32 {
        let mut opcodes: Vec<u32> = opcodes.map(|opcode| opcode.index() as u32).collect();
        opcodes.order();
        self.listing(Condition::OpcodeIn, opcodes)
    }

    fn each(&mut self, predicates: &[PredicateId]) -> Vec<u32> {
        predicates.iter().map(|&predicate| self.predicate(predicate)).collect()
    }

    fn combine(&mut self, kind: fn(u32, u32) -> Condition, parts: Vec<u32>) -> u32 {
        match parts[..] {
            [] => self.node(Condition::Always(matches!(kind(0, 0), Condition::All(..)))),
            [only] => only,
            _ => self.listing(kind, parts),
        }
    }

    fn listing(&mut self, kind: fn(u32, u32) -> Condition, list: Vec<u32>) -> u32 {
        self.budget.spend(list.len());
        let len = list.len() as u32;
        let start = *self.list_starts.entry(list).or_insert_with_key(|list| {
            self.lists.extend(list);
            self.lists.len() as u32 - len
        });
        self.node(kind(start, len))
    }

    fn node(&mut self, condition: Condition) -> u32 {
        self.budget.spend(8);
        self.nodes.id(condition) as u32
    }
}

fn hook(id: HookId) -> Hook {
    v1::hook(id.index() as u16)
}

fn lower_test(test: sched::Test) -> Test {
    match test {
        sched::Test::Equal(number) => Test::Equal(number),
        sched::Test::Less(bound) => Test::Less(bound),
        sched::Test::Greater(bound) => Test::Greater(bound),
        sched::Test::NonZero => Test::NonZero,
        sched::Test::Register(id) => Test::Named(id.index() as u16),
        sched::Test::Constant(id) => Test::Constant(hook(id)),
    }
}
