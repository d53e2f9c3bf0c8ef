//! The arms of a variant that an opcode can take, worked out once for all opcodes that are alike.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use schedgen_model::{
    Check, Model, OpcodeId, Path, PredicateId, ResourceUse, Row, RowId, ScheduleId, Target,
};

use super::{Conditions, Guard};
use crate::{Error, Work};

#[derive(PartialEq, Eq, Hash)]
pub struct OpenArm {
    /// Its position in the variant row.
    pub number: usize,
    pub guard: Guard,
    pub row: RowId,
    /// As its writes list them. Two groups with the same members give the same row, so the row
    /// does not tell which of them the author named.
    pub uses: Vec<ResourceUse>,
}

/// Numbers the distinct lists of open arms of one model.
pub struct ArmLists<'t> {
    target: &'t Target,
    model: &'t Model,
    conditions: Conditions<'t>,
    work: &'t Work,
    pub lists: Vec<Rc<[OpenArm]>>,
    numbers: HashMap<Rc<[OpenArm]>, usize>,
    opcode_tests: HashMap<RowId, Vec<PredicateId>>,
    /// By the schedule, and by how its tests of the opcode turn out.
    known: HashMap<(Option<ScheduleId>, Vec<Option<PredicateId>>), usize>,
}

impl<'t> ArmLists<'t> {
    pub fn new(
        target: &'t Target,
        model: &'t Model,
        conditions: Conditions<'t>,
        work: &'t Work,
    ) -> Self {
        ArmLists {
            target,
            model,
            conditions,
            work,
            lists: Vec::new(),
            numbers: HashMap::new(),
            opcode_tests: HashMap::new(),
            known: HashMap::new(),
        }
    }

    /// An index into `lists`.
    pub fn of(&mut self, opcode: OpcodeId) -> Result<usize, Error> {
        let ArmLists { target, model, work, .. } = *self;
        let (class, def) = (target.opcodes[opcode].class, target.opcodes[opcode].def);
        let row = model.classes.as_ref().map_or(RowId::FIRST, |rows| rows[class]);
        let schedule = model.structure.bindings.get(class.index()).map(|binding| binding.schedule);

        let tests =
            self.opcode_tests.entry(row).or_insert_with(|| opcode_tests(target, model, row, work));
        let outcomes = tests.iter().map(|&test| match &target.predicates[test].check {
            Check::Switch { cases, .. } if work.budget().spend(cases.len()) => {
                Check::case_for(cases, opcode)
            }
            Check::Opcode(opcodes) if opcodes.binary_search(&opcode).is_ok() => Some(test),
            _ => None,
        });
        let key = (schedule, outcomes.collect());
        work.spend(2 + tests.len(), target, def)?;
        if let Some(&number) = self.known.get(&key) {
            return Ok(number);
        }

        let paths = schedule.map_or(&[][..], |id| &model.structure.schedules[id].paths);
        let arms: Rc<[OpenArm]> = self.open_arms(opcode, row, paths).into();
        work.spend(8 * arms.len(), target, def)?;
        let number = *self.numbers.entry(arms.clone()).or_insert(self.lists.len());
        if number == self.lists.len() {
            self.lists.push(arms);
        }
        self.known.insert(key, number);
        Ok(number)
    }

    fn open_arms(&self, opcode: OpcodeId, row: RowId, paths: &[Path]) -> Vec<OpenArm> {
        let open = |number: usize, guard, row| {
            let uses = paths.get(number).map(|path| self.listed_uses(path));
            OpenArm { number, guard, row, uses: uses.unwrap_or_default() }
        };
        let Row::Variant(all) = &self.model.rows[row] else {
            return vec![open(0, Guard::ALWAYS, row)];
        };
        let mut arms = Vec::new();
        for (number, arm) in all.iter().enumerate() {
            let guard = self.conditions.guard(opcode, &arm.when);
            if guard.never_holds() {
                continue;
            }
            let is_last = guard == Guard::ALWAYS;
            arms.push(open(number, guard, arm.row));
            if is_last {
                break;
            }
        }
        arms
    }

    /// As in the tables, a repeat adds its release cycle and keeps the first acquire cycle.
    fn listed_uses(&self, path: &Path) -> Vec<ResourceUse> {
        let steps = path.writes.iter().flatten();
        let costs = steps.filter_map(|&write| self.model.structure.figures(write));
        let mut uses: Vec<ResourceUse> = Vec::new();
        for &listed in costs.flat_map(|cost| &cost.uses[..cost.listed]) {
            self.work.budget().spend(1);
            match uses.binary_search_by_key(&listed.resource, |known| known.resource) {
                Ok(place) => {
                    uses[place].release = uses[place].release.saturating_add(listed.release)
                }
                Err(place) => uses.insert(place, listed),
            }
        }
        uses.retain(|usage| usage.release > usage.acquire);
        uses
    }
}

/// The parts of a row's conditions that look at the opcode.
fn opcode_tests(target: &Target, model: &Model, row: RowId, work: &Work) -> Vec<PredicateId> {
    let Row::Variant(arms) = &model.rows[row] else { return Vec::new() };
    let mut pending: Vec<_> = arms.iter().flat_map(|arm| &arm.when).copied().collect();
    let (mut seen, mut tests) = (HashSet::new(), Vec::new());
    while let Some(predicate) = pending.pop() {
        if !work.budget().spend(1) || !seen.insert(predicate) {
            continue;
        }
        let check = &target.predicates[predicate].check;
        if matches!(check, Check::Opcode(_) | Check::Switch { .. }) {
            tests.push(predicate);
        }
        pending.extend(check.parts());
    }
    tests
}
