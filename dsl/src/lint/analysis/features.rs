//! Which instructions a CPU has, as far as its features and their `Predicates` say.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};
use schedgen_eval::{DefId, Value};
use schedgen_model::{Model, OpcodeId};

use crate::lint::Context;

/// Of `all_of`, `any_of` and `not`.
const DEEPEST_NESTING: usize = 64;

pub(in crate::lint) struct Features {
    /// Every processor, selected or not, so that a selection changes no verdict.
    pub processors: Vec<Processor>,
    /// Those that some processor has. Any other may be a mode, which the user chooses.
    listed: FxHashSet<DefId>,
    /// By the C++ accessor that LLVM generates for each, in lower case.
    by_accessor: FxHashMap<String, DefId>,
    /// By processor and predicate.
    verdicts: RefCell<FxHashMap<[DefId; 2], Option<bool>>>,
}

pub(in crate::lint) struct Processor {
    pub def: DefId,
    model: Option<DefId>,
    /// With those that they imply.
    features: FxHashSet<DefId>,
}

impl Features {
    pub fn read(cx: &Context) -> Features {
        let processors: Vec<_> = cx
            .reader
            .all(cx.class.Processor)
            .into_iter()
            .map(|def| Processor::read(cx, def))
            .collect();
        let listed: FxHashSet<_> =
            processors.iter().flat_map(|cpu| &cpu.features).copied().collect();
        let mut by_accessor = FxHashMap::default();
        for feature in cx.reader.all(cx.lint_class.SubtargetFeature) {
            // A feature sets a flag such as `HasAES`, or raises a level to a value such as `AVX2`.
            let accessor = match cx.text(feature, cx.lint_field.Value) {
                "false" => continue,
                "true" => cx.text(feature, cx.lint_field.FieldName).to_ascii_lowercase(),
                level => format!("has{}", level.to_ascii_lowercase()),
            };
            by_accessor.entry(accessor).or_insert(feature);
        }
        Features { processors, listed, by_accessor, verdicts: RefCell::default() }
    }

    /// Those that list no feature at all are left out, since they say nothing.
    pub fn processors_of(&self, model: &Model) -> impl Iterator<Item = &Processor> {
        self.processors
            .iter()
            .filter(|cpu| cpu.model == Some(model.def) && !cpu.features.is_empty())
    }

    /// Whether the opcode needs a feature that the model or all of its CPUs do without.
    pub fn lacks(&self, cx: &Context, model: &Model, opcode: OpcodeId) -> bool {
        let required: Vec<_> =
            cx.links(cx.target.opcodes[opcode].def, cx.field.Predicates).collect();
        if required.is_empty() || !cx.spend(model.def, self.processors.len() / 8) {
            return false;
        }
        let mut unsupported = cx.links(model.def, cx.field.UnsupportedFeatures);
        if unsupported.any(|predicate| required.contains(&predicate)) {
            return true;
        }
        let mut cpus = self.processors_of(model).peekable();
        cpus.peek().is_some()
            && cpus.all(|cpu| {
                required.iter().any(|&predicate| self.holds(cx, cpu, predicate) == Some(false))
            })
    }

    /// `None` if features alone do not decide.
    pub fn holds(&self, cx: &Context, cpu: &Processor, predicate: DefId) -> Option<bool> {
        cx.spend(predicate, 1);
        *self.verdicts.borrow_mut().entry([cpu.def, predicate]).or_insert_with(|| {
            match cx.value(predicate, cx.lint_field.AssemblerCondDag) {
                Some(condition @ Value::Dag(_)) => self.meets(cx, cpu, condition, 0),
                _ => self.meets_code(cpu, cx.text(predicate, cx.lint_field.CondString)),
            }
        })
    }

    fn has(&self, cpu: &Processor, feature: DefId) -> Option<bool> {
        self.listed.contains(&feature).then(|| cpu.features.contains(&feature))
    }

    fn meets(&self, cx: &Context, cpu: &Processor, condition: Value, depth: usize) -> Option<bool> {
        let Value::Dag(dag) = condition else { return self.has(cpu, condition.as_def()?) };
        if depth == DEEPEST_NESTING || !cx.spend(cpu.def, 1 + dag.args.len()) {
            return None;
        }
        let mut parts = dag.args.iter().map(|part| self.meets(cx, cpu, part.value, depth + 1));
        match cx.display_name(dag.operator.value.as_def()?) {
            "all_of" => all(parts),
            // A feature that no CPU lists, such as an assembler's "all", is no way in.
            "any_of" => parts.flatten().max(),
            "not" => parts.next()?.map(|holds| !holds),
            _ => None,
        }
    }

    /// Reads C++ of the form `Subtarget->hasA() && Subtarget->hasB()`.
    fn meets_code(&self, cpu: &Processor, code: &str) -> Option<bool> {
        if code.contains("||") {
            return None;
        }
        all(code.split("&&").map(|term| {
            // A negation picks among instructions that the CPU has.
            if term.contains('!') {
                return None;
            }
            let accessor = term.trim().trim_end_matches("()").rsplit(['>', '.']).next()?;
            self.has(cpu, *self.by_accessor.get(&accessor.to_ascii_lowercase())?)
        }))
    }
}

impl Processor {
    fn read(cx: &Context, def: DefId) -> Processor {
        let mut pending: Vec<_> = cx.links(def, cx.field.Features).collect();
        let mut features = FxHashSet::default();
        while let Some(feature) = pending.pop() {
            if features.insert(feature) {
                pending.extend(cx.links(feature, cx.field.Implies));
            }
        }
        Processor { def, model: cx.link(def, cx.field.SchedModel), features }
    }
}

/// False if one is false, and otherwise unknown if one is unknown.
fn all(parts: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    let mut verdict = Some(true);
    for part in parts {
        match part {
            Some(true) => {}
            Some(false) => return part,
            None => verdict = None,
        }
    }
    verdict
}
