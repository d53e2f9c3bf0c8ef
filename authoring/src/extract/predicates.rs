//! The predicates of variants, idioms and adjustments.

use std::collections::HashMap;

use schedgen_model::{
    Arm, Check, DefId, HookId, HookKind, IdVec, OpcodeId, Path, PredicateId, Test,
};

use super::naming::Naming;
use crate::tablegen::{Document, definition, list, quoted, reference};

const ALWAYS: &str = "NoSchedPred";

pub(super) struct Predicates<'t> {
    naming: &'t Naming<'t>,
    /// Parts come before the whole.
    statements: Vec<String>,
    hooks: IdVec<HookId, HookName>,
    /// The hooks that `statements` define.
    pub copied_hooks: Vec<HookId>,
    expressions: HashMap<PredicateId, String>,
    /// By their parts, and by how many earlier arms of the same variant have just those.
    conditions: HashMap<(Vec<PredicateId>, usize), String>,
}

struct HookName {
    name: String,
    is_defined: bool,
}

impl<'t> Predicates<'t> {
    pub fn new(naming: &'t Naming<'t>) -> Self {
        // Users' code answers hooks by name, so hooks choose theirs first.
        let hooks = naming.target.hooks.iter().map(|hook| {
            let def_name = naming.target.definitions.name(hook.def);
            match hook.kind {
                HookKind::Feature => {
                    HookName { name: naming.feature(def_name, Some(&hook.name)), is_defined: true }
                }
                _ if naming.is_in_tree(hook.def) => {
                    HookName { name: def_name.into(), is_defined: true }
                }
                _ => HookName { name: naming.claim_without_prefix(&hook.name), is_defined: false },
            }
        });
        Predicates {
            naming,
            statements: Vec::new(),
            hooks: hooks.collect(),
            copied_hooks: Vec::new(),
            expressions: HashMap::new(),
            conditions: HashMap::new(),
        }
    }

    /// A `SchedPredicateBase` for each arm, no two the same.
    pub fn of_arms(&mut self, arms: &[Arm], paths: &[Path]) -> Vec<String> {
        let target = self.naming.target;
        let (mut conditions, mut seen) = (Vec::new(), HashMap::new());
        for (arm, path) in arms.iter().zip(paths) {
            let repeats = *seen.entry(&arm.when).and_modify(|count| *count += 1).or_insert(0);
            let written = path.choices.iter().map(|choice| choice.predicate);
            let mut written =
                written.filter(|&def| target.predicate_of(def).is_some_and(|id| arm.when == [id]));
            let name = |naming: &Naming| match written.next() {
                Some(def) => naming.like(def, "Condition"),
                None => naming.invent("Condition"),
            };
            conditions.push(self.named_condition(&arm.when, repeats, name));
        }
        conditions
    }

    /// A `SchedPredicateBase`.
    pub fn condition(&mut self, id: PredicateId) -> String {
        match self.naming.target.predicates[id].check {
            Check::Constant(true) => ALWAYS.into(),
            _ => self.named_condition(&[id], 0, |naming| naming.invent("Condition")),
        }
    }

    /// The `SchedPredicateBase` of a `SchedVar`. Cases with the same record get the same one.
    pub fn of_case(&mut self, def: DefId) -> String {
        let naming = self.naming;
        if naming.is_in_tree(def) {
            return reference("SchedPredicateBase", &naming.name(def));
        }
        let Some(id) = naming.target.predicate_of(def) else {
            // No opcode comes as far as this case.
            return "MCSchedPredicate<FalsePred>".into();
        };
        self.named_condition(&[id], 0, |naming| naming.like(def, "Pred"))
    }

    fn named_condition(
        &mut self,
        parts: &[PredicateId],
        repeats: usize,
        name: impl FnOnce(&Naming) -> String,
    ) -> String {
        let key = (parts.to_vec(), repeats);
        if let Some(known) = self.conditions.get(&key) {
            return known.clone();
        }
        let has_outer_part = parts.iter().any(|&part| self.is_outer(part));
        let class = match *parts {
            [] => return ALWAYS.into(),
            [only] if has_outer_part && repeats == 0 => return self.expression(only),
            _ if has_outer_part => format!("AllOfSchedPreds<{}>", self.outer_list(parts)),
            [only] => match self.expression(only) {
                // That would make the arm its variant's default.
                always if always == "TruePred" => "MCSchedPredicate<CheckNot<FalsePred>>".into(),
                inner => format!("MCSchedPredicate<{inner}>"),
            },
            _ => format!("MCSchedPredicate<CheckAll<{}>>", self.list(parts)),
        };
        let name = name(self.naming);
        self.statements.push(format!("def {name} : {class};"));
        self.conditions.insert(key, name.clone());
        name
    }

    /// Whether it is a `SchedPredicateBase` that no `MCInstPredicate` can express.
    fn is_outer(&self, id: PredicateId) -> bool {
        let target = self.naming.target;
        match &target.predicates[id].check {
            Check::Hook(hook) => {
                matches!(target.hooks[*hook].kind, HookKind::Code | HookKind::Feature)
            }
            check => check.parts().into_iter().any(|part| self.is_outer(part)),
        }
    }

    /// An `MCInstPredicate`, unless the predicate `is_outer`. One that had a name keeps it.
    pub fn expression(&mut self, id: PredicateId) -> String {
        if let Some(known) = self.expressions.get(&id) {
            return self.naming.charge(known);
        }
        let predicate = &self.naming.target.predicates[id];
        if self.naming.is_in_tree(predicate.def) {
            return reference("MCInstPredicate", &self.naming.name(predicate.def));
        }
        let mut expression = self.check(&predicate.check, self.is_outer(id));
        let is_instance = expression.ends_with(['>', '}']) && !expression.starts_with('!');
        let is_anonymous = self.naming.target.definitions.is_anonymous(predicate.def);
        // Only a def can set fields.
        if is_instance && (!is_anonymous || expression.ends_with('}')) {
            let name = self.naming.identifier(predicate.def, "Check");
            let end = if expression.ends_with('}') { "" } else { ";" };
            self.statements.push(format!("def {name} : {expression}{end}"));
            expression = name;
        }
        self.expressions.insert(id, expression.clone());
        expression
    }

    fn check(&mut self, check: &Check, is_outer: bool) -> String {
        match *check {
            Check::Constant(true) => "TruePred".into(),
            Check::Constant(false) => "FalsePred".into(),
            Check::Not(part) if is_outer => format!("NotSchedPred<{}>", self.expression(part)),
            Check::All(ref parts) if is_outer => {
                format!("AllOfSchedPreds<{}>", self.outer_list(parts))
            }
            Check::Any(ref parts) if is_outer => {
                format!("AnyOfSchedPreds<{}>", self.outer_list(parts))
            }
            Check::Not(part) => format!("CheckNot<{}>", self.expression(part)),
            Check::All(ref parts) => format!("CheckAll<{}>", self.list(parts)),
            Check::Any(ref parts) => format!("CheckAny<{}>", self.list(parts)),
            Check::Opcode(ref opcodes) => match self.naming.kept(opcodes) {
                none if none.is_empty() => "FalsePred".into(),
                kept => format!("CheckOpcode<{}>", list(kept)),
            },
            Check::Switch { ref cases, default } => self.switch(cases, default),
            Check::OperandCount(count) => format!("CheckNumOperands<{count}>"),
            Check::IsRegister(operand) => format!("CheckIsRegOperand<{operand}>"),
            Check::IsImmediate(operand) => format!("CheckIsImmOperand<{operand}>"),
            Check::IsVirtualRegister(operand) => format!("CheckIsVRegOperand<{operand}>"),
            Check::IsNoRegister(operand) => format!("CheckInvalidRegOperand<{operand}>"),
            Check::SameRegister(first, second) => format!("CheckSameRegOperand<{first}, {second}>"),
            Check::Register { operand, mapper, test } => {
                self.test("CheckRegOperand", operand, mapper, test)
            }
            Check::Immediate { operand, mapper, test } => {
                self.test("CheckImmOperand", operand, mapper, test)
            }
            Check::Hook(hook) => self.hook(hook),
        }
    }

    fn list(&mut self, parts: &[PredicateId]) -> String {
        list(parts.iter().map(|&part| self.expression(part)))
    }

    fn outer_list(&mut self, parts: &[PredicateId]) -> String {
        list(parts.iter().map(|&part| match self.is_outer(part) {
            true => self.expression(part),
            false => format!("MCSchedPredicate<{}>", self.expression(part)),
        }))
    }

    fn switch(&mut self, cases: &[(Vec<OpcodeId>, PredicateId)], default: PredicateId) -> String {
        let mut kept = Vec::new();
        for (opcodes, part) in cases {
            let opcodes = self.naming.kept(opcodes);
            if !opcodes.is_empty() {
                let part = self.expression(*part);
                kept.push(format!(
                    "MCOpcodeSwitchCase<{}, MCReturnStatement<{part}>>",
                    list(opcodes)
                ));
            }
        }
        let default = self.expression(default);
        if kept.is_empty() {
            return default;
        }
        let function = quoted(&self.naming.invent("byOpcode"));
        format!(
            "TIIPredicate<{function}, MCOpcodeSwitchStatement<{}, MCReturnStatement<{default}>>>",
            list(kept)
        )
    }

    fn test(&mut self, class: &str, operand: u16, mapper: Option<HookId>, test: Test) -> String {
        let text = |hook: HookId| quoted(&self.naming.target.hooks[hook].text);
        let fields = mapper.map(|mapper| format!(" {{ let FunctionMapper = {}; }}", text(mapper)));
        let instance = match test {
            Test::Equal(value) => format!("{class}<{operand}, {value}>"),
            Test::Less(bound) => format!("{class}LT<{operand}, {bound}>"),
            Test::Greater(bound) => format!("{class}GT<{operand}, {bound}>"),
            Test::NonZero => format!("{class}Simple<{operand}>"),
            Test::Constant(constant) => format!("{class}_s<{operand}, {}>", text(constant)),
            Test::Register(register) => format!(
                "{class}<{operand}, {}>",
                reference("Register", &self.naming.register(register))
            ),
        };
        instance + fields.as_deref().unwrap_or_default()
    }

    fn hook(&mut self, id: HookId) -> String {
        let hook = &self.naming.target.hooks[id];
        let text = quoted(hook.text.trim());
        let (class, arguments) = match hook.kind {
            HookKind::Feature => {
                let feature = reference("SubtargetFeature", &self.hooks[id].name);
                return format!("FeatureSchedPredicate<{feature}>");
            }
            // Such a hook is known by its function's name.
            HookKind::Function if self.naming.target.definitions.is_anonymous(hook.def) => {
                return format!("CheckFunctionPredicate<{text}, {text}>");
            }
            HookKind::Function => ("CheckFunctionPredicate", format!("{text}, {text}")),
            HookKind::NonPortable => ("CheckNonPortable", text),
            _ => ("SchedPredicate", text),
        };
        reference(class, &self.define_hook(id, class, &arguments))
    }

    fn define_hook(&mut self, id: HookId, class: &str, arguments: &str) -> String {
        let HookName { name, is_defined } = &mut self.hooks[id];
        if !*is_defined {
            *is_defined = true;
            self.copied_hooks.push(id);
            self.statements.push(format!("def {} : {class}<{arguments}>;", definition(name)));
        }
        self.naming.charge(name)
    }

    pub fn write(&self, out: &mut Document) {
        if self.statements.is_empty() {
            return;
        }
        out.heading("Predicates");
        if !self.copied_hooks.is_empty() && self.naming.tree.is_none() {
            out.comment(
                "C++ in a string never runs: it describes a hook, which your Rust code can answer.",
            );
        }
        self.statements.iter().for_each(|statement| out.statement(statement));
    }
}
