//! Each class's list of writes and reads, and what those cost.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use schedgen_model::{Path, Price, Row, RwId, SchedClassId, Schedule, ScheduleId, WriteCost};

use super::predicates::Predicates;
use super::subject::{Subject, advance_arguments, cost_fields};
use crate::tablegen::{Document, NO_ADVANCE, body, declare, instrs, list};
use crate::target::default_cost;

pub(super) struct Schedules<'t> {
    subject: &'t Subject<'t>,
    /// Every write that a kept opcode can reach.
    writes: BTreeMap<RwId, String>,
    reads: BTreeMap<RwId, (String, Advances)>,
    /// The write of the opcodes that the CPU does not support.
    unsupported: Option<String>,
    sequences: BTreeMap<Vec<RwId>, String>,
    variants: Vec<(String, Variant)>,
    lists: HashMap<ScheduleId, Vec<String>>,
}

/// The advance after each write, or after any.
type Advances = Vec<(Option<RwId>, i16)>;

#[derive(PartialEq)]
struct Variant {
    is_read: bool,
    /// Each selected write is a result of its own.
    is_variadic: bool,
    /// A predicate, and what it selects.
    arms: Vec<(String, Vec<String>)>,
}

impl<'t> Schedules<'t> {
    pub fn new(subject: &'t Subject<'t>, predicates: &mut Predicates) -> Self {
        let structure = &subject.model.structure;
        let bindings =
            subject.naming.classes.iter().filter_map(|class| structure.bindings.get(class.index()));
        let used: BTreeSet<_> = bindings.map(|binding| binding.schedule).collect();
        let mut all = Schedules {
            subject,
            writes: BTreeMap::new(),
            reads: BTreeMap::new(),
            unsupported: None,
            sequences: BTreeMap::new(),
            variants: Vec::new(),
            lists: HashMap::new(),
        };
        // An advance keeps only the writes that something produces, so those come first.
        for path in used.iter().flat_map(|&id| &structure.schedules[id].paths) {
            all.writes_of(path);
        }
        for id in used {
            let list = all.list_of(&structure.schedules[id], predicates);
            all.lists.insert(id, list);
        }
        all
    }

    pub fn of_class(&self, class: SchedClassId) -> &[String] {
        let binding = self.subject.model.structure.bindings.get(class.index());
        binding.map_or(&[], |binding| &self.lists[&binding.schedule])
    }

    /// Whether the model needs its resources.
    pub fn has_costs(&self) -> bool {
        !self.writes.is_empty()
            || self.unsupported.is_some()
            || default_cost(self.subject.model).is_some()
    }

    fn list_of(&mut self, schedule: &Schedule, predicates: &mut Predicates) -> Vec<String> {
        let paths = &schedule.paths;
        let writes: Vec<_> = paths.iter().map(|path| self.writes_of(path)).collect();
        let mut reads: Vec<_> = paths.iter().map(|path| self.reads_of(path)).collect();
        let Row::Variant(arms) = &self.subject.model.rows[schedule.row] else {
            return [writes.concat(), reads.concat()].concat();
        };
        // Variants with the same predicates take the same arm, so each operand can have its own.
        let conditions = predicates.of_arms(arms, paths);
        let mut vary = |is_read, is_variadic, selected: Vec<Vec<String>>| {
            let arms = conditions.iter().cloned().zip(selected).collect();
            self.variant(Variant { is_read, is_variadic, arms }, paths)
        };
        let sources = reads.iter().map(Vec::len).max().unwrap_or(0);
        reads.iter_mut().for_each(|reads| reads.resize(sources, NO_ADVANCE.into()));
        let is_uniform = |lists: &[Vec<String>]| lists.iter().all(|list| *list == lists[0]);
        let column = |lists: &[Vec<String>], index: usize| -> Vec<_> {
            lists.iter().map(|list| vec![list[index].clone()]).collect()
        };
        // Even if its arms agree, an opcode with a variant keeps one.
        let is_pointless = is_uniform(&writes) && is_uniform(&reads);
        let has_fixed_results = writes.iter().all(|list| list.len() == writes[0].len());
        let shortest = writes.iter().map(Vec::len).min().unwrap_or(0);
        let separate =
            if has_fixed_results && !is_pointless { shortest } else { shortest.saturating_sub(1) };

        let mut list = Vec::new();
        for selected in (0..separate).map(|index| column(&writes, index)) {
            list.push(if is_uniform(&selected) {
                selected[0][0].clone()
            } else {
                vary(false, false, selected)
            });
        }
        if !has_fixed_results || is_pointless {
            let rest = writes.iter().map(|list| list[separate..].to_vec());
            list.push(vary(false, !has_fixed_results, rest.collect()));
        }
        for selected in (0..sources).map(|index| column(&reads, index)) {
            list.push(if is_uniform(&selected) {
                selected[0][0].clone()
            } else {
                vary(true, false, selected)
            });
        }
        list
    }

    /// The write or read that stands for a variant, named after one that `paths` went through.
    fn variant(&mut self, variant: Variant, paths: &[Path]) -> String {
        if let Some((name, _)) = self.variants.iter().find(|(_, known)| *known == variant) {
            return name.clone();
        }
        let choices = paths.iter().flat_map(|path| &path.choices);
        let mut origins =
            choices.map(|choice| &self.subject.naming.target.read_writes[choice.variant]);
        let description = if variant.is_read { "ReadVariant" } else { "WriteVariant" };
        let name = match origins.find(|origin| origin.is_read == variant.is_read) {
            Some(origin) => self.subject.naming.like(origin.def, description),
            None => self.subject.naming.invent(description),
        };
        self.variants.push((name.clone(), variant));
        name
    }

    fn writes_of(&mut self, path: &Path) -> Vec<String> {
        let subject = self.subject;
        match subject.model.rows[path.row] {
            Row::Unsupported => {
                let invent = || subject.naming.invent("WriteUnsupported");
                vec![self.unsupported.get_or_insert_with(invent).clone()]
            }
            _ => path.writes.iter().map(|steps| self.result(steps)).collect(),
        }
    }

    fn result(&mut self, steps: &[RwId]) -> String {
        let subject = self.subject;
        let price = |step| subject.model.structure.price(step);
        // What follows an unsupported step does not count.
        let unsupported = steps.iter().position(|&step| matches!(price(step), Price::Unsupported));
        let steps = unsupported.map_or(steps, |last| &steps[..=last]);
        let mut name = String::new();
        for &step in steps {
            let description = match price(step) {
                Price::Write(cost) => format!("Write{}Cycles", cost.latency.max(0)),
                _ => "Write".into(),
            };
            name = subject
                .naming
                .identifier(subject.naming.target.read_writes[step].def, &description);
            self.writes.insert(step, name.clone());
        }
        match steps {
            [_] => name,
            _ => self
                .sequences
                .entry(steps.to_vec())
                .or_insert_with(|| subject.naming.invent(&(name + "Sequence")))
                .clone(),
        }
    }

    fn reads_of(&mut self, path: &Path) -> Vec<String> {
        let has_timing = matches!(self.subject.model.rows[path.row], Row::Timing(_));
        let reads = path.reads.iter().filter(|_| has_timing);
        let mut names: Vec<_> = reads.map(|&read| self.read(read)).collect();
        while names.pop_if(|name| name == NO_ADVANCE).is_some() {}
        names
    }

    fn read(&mut self, read: RwId) -> String {
        let (target, model) = (self.subject.naming.target, self.subject.model);
        let Price::Read(advances) = model.structure.price(read) else { return NO_ADVANCE.into() };
        let mut advances: Advances = advances
            .iter()
            .map(|&(write, cycles)| (write.map(|id| model.forwarded[id]), cycles))
            .collect();
        advances.retain(|(write, _)| write.is_none_or(|write| self.writes.contains_key(&write)));
        if advances.iter().all(|&(_, cycles)| cycles == 0) {
            return NO_ADVANCE.into();
        }
        let name = self.subject.naming.identifier(target.read_writes[read].def, "ReadLate");
        self.reads.insert(read, (name.clone(), advances));
        name
    }

    /// Gives each opcode its list, where the opcodes themselves have none.
    pub fn write_inst_rws(&self, out: &mut Document) {
        let naming = self.subject.naming;
        let mut opcodes: BTreeMap<&[String], Vec<String>> = BTreeMap::new();
        for &opcode in &naming.opcodes {
            let list = self.of_class(naming.target.opcodes[opcode].class);
            if !list.is_empty() {
                opcodes.entry(list).or_default().push(naming.opcode(opcode));
            }
        }
        out.gap();
        for (names, opcodes) in opcodes {
            out.statement(format_args!("def : InstRW<{}, {}>;", list(names), instrs(opcodes)));
        }
    }

    /// The part that belongs in the model's block.
    pub fn write(&self, out: &mut Document) {
        let structure = &self.subject.model.structure;
        out.gap();
        for (&write, name) in &self.writes {
            out.statement(match structure.price(write) {
                Price::Write(cost) => self.cost("WriteRes", name, cost, 1),
                _ => unsupported(name),
            });
        }
        self.unsupported.iter().for_each(|name| out.statement(unsupported(name)));
        if let Some(cost) = default_cost(self.subject.model) {
            let latency = cost.latency.to_string();
            out.statement(self.cost("DefaultLatency", &latency, cost, cost.latency));
        }
        out.gap();
        for (name, advances) in self.reads.values() {
            out.statement(format_args!("def : ReadAdvance<{name}, {}>;", self.advance(advances)));
        }
        for (name, variant) in &self.variants {
            let class = if variant.is_read { "SchedReadVariant" } else { "SchedWriteVariant" };
            let cases = self.subject.naming.invent(&format!("{name}Cases"));
            let end = if variant.is_variadic { "]> { let Variadic = true; }" } else { "]>;" };
            out.gap();
            out.block(format_args!("def {cases} : {class}<["), end, |out| {
                for (predicate, selected) in &variant.arms {
                    out.statement(format_args!("SchedVar<{predicate}, {}>,", list(selected)));
                }
            });
            out.statement(format_args!("def : SchedAlias<{name}, {cases}>;"));
        }
    }

    /// A record of `class`, which takes `first` and resources, and by itself has `latency`.
    fn cost(&self, class: &str, first: &str, cost: &WriteCost, latency: i16) -> String {
        let (resources, fields) =
            (self.subject.resources_of(cost), body(cost_fields(cost, latency)));
        format!("def : {class}<{first}, {resources}>{fields}")
    }

    fn advance(&self, advances: &Advances) -> String {
        let name = |write: RwId| self.subject.naming.charge(&self.writes[&write]);
        advance_arguments(&Vec::from_iter(
            advances.iter().map(|&(write, cycles)| (write.map(name), cycles)),
        ))
    }
}

/// The part that comes before the instructions. Models share the names of plain writes and reads.
pub(super) fn declare_all(out: &mut Document, models: &[Schedules]) {
    let writes: BTreeMap<_, _> = models.iter().flat_map(|model| &model.writes).collect();
    let reads: BTreeMap<_, _> = models.iter().flat_map(|model| &model.reads).collect();
    let unsupported: Vec<_> = models.iter().flat_map(|model| &model.unsupported).collect();
    let variants: Vec<_> = models.iter().flat_map(|model| &model.variants).collect();
    if writes.is_empty() && unsupported.is_empty() && variants.is_empty() {
        return;
    }
    out.heading("Writes and reads");
    declare(out, "SchedWrite", writes.values().copied().chain(unsupported));
    declare(out, "SchedRead", reads.values().map(|(name, _)| name));
    out.gap();
    for (steps, name) in models.iter().flat_map(|model| &model.sequences) {
        let arguments = match steps.iter().all(|&step| step == steps[0]) {
            true => format!("[{}], {}", writes[&steps[0]], steps.len()),
            false => list(steps.iter().map(|step| writes[step])),
        };
        out.statement(format_args!("def {name} : WriteSequence<{arguments}>;"));
    }
    if !variants.is_empty() {
        out.gap();
        out.comment("What these cost depends on the operands.");
        for (class, is_read) in [("SchedWrite", false), ("SchedRead", true)] {
            let alike = variants.iter().filter(|(_, variant)| variant.is_read == is_read);
            declare(out, class, alike.map(|(name, _)| name));
        }
    }
}

fn unsupported(write: &str) -> String {
    format!("def : WriteRes<{write}, []> {{ let Unsupported = true; }}")
}
