//! The predicates of variants, idioms and adjustments.

use std::collections::HashMap;

use schedgen_dsl::sched::{
    Arm, Check, HookId, HookKind, OpcodeId, Path, PredicateId, RegisterId, Test,
};

use super::subject::Subject;
use crate::tablegen::{Document, definition, list, quoted, reference};

const ALWAYS: &str = "NoSchedPred";

pub(super) struct Predicates<'s, 't, 'a> {
    subject: &'s Subject<'t, 'a>,
    /// Parts come before the whole.
    statements: Vec<String>,
    /// The names that were set aside for hooks, and whether each has been defined.
    hooks: Vec<(String, bool)>,
    registers: HashMap<RegisterId, String>,
    expressions: HashMap<PredicateId, String>,
    /// By their parts, and by how many earlier arms of the same variant have just those.
    conditions: HashMap<(Vec<PredicateId>, usize), String>,
}

impl<'s, 't, 'a> Predicates<'s, 't, 'a> {
    pub fn new(subject: &'s Subject<'t, 'a>) -> Self {
        // Users' code answers hooks by name, so hooks choose theirs first.
        let hooks = subject.target.hooks.iter().map(|hook| (subject.claim(&hook.name), false));
        let (statements, registers, expressions, conditions) = Default::default();
        Predicates {
            subject,
            statements,
            hooks: hooks.collect(),
            registers,
            expressions,
            conditions,
        }
    }

    /// A `SchedPredicateBase` for each arm, no two the same.
    pub fn of_arms(&mut self, arms: &[Arm], paths: &[Path]) -> Vec<String> {
        let target = self.subject.target;
        let mut conditions = Vec::new();
        for (index, (arm, path)) in arms.iter().zip(paths).enumerate() {
            let repeats = arms[..index].iter().filter(|earlier| earlier.when == arm.when).count();
            let written = path.choices.iter().map(|choice| choice.predicate);
            let mut written =
                written.filter(|&def| target.predicate_of(def).is_some_and(|id| arm.when == [id]));
            let name = |subject: &Subject| match written.next() {
                Some(def) => subject.like(def, "Condition"),
                None => subject.invent("Condition"),
            };
            conditions.push(self.named_condition(&arm.when, repeats, name));
        }
        conditions
    }

    /// A `SchedPredicateBase`.
    pub fn condition(&mut self, id: PredicateId) -> String {
        match self.subject.target.predicates[id].check {
            Check::Constant(true) => ALWAYS.into(),
            _ => self.named_condition(&[id], 0, |subject| subject.invent("Condition")),
        }
    }

    fn named_condition(
        &mut self,
        parts: &[PredicateId],
        repeats: usize,
        name: impl FnOnce(&Subject) -> String,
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
        let name = name(self.subject);
        self.statements.push(format!("def {name} : {class};"));
        self.conditions.insert(key, name.clone());
        name
    }

    /// Whether it is a `SchedPredicateBase` that no `MCInstPredicate` can express.
    fn is_outer(&self, id: PredicateId) -> bool {
        let target = self.subject.target;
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
            return known.clone();
        }
        let predicate = &self.subject.target.predicates[id];
        let mut expression = self.check(&predicate.check, self.is_outer(id));
        let is_instance = expression.ends_with(['>', '}']) && !expression.starts_with('!');
        let is_anonymous = self.subject.target.records.is_anonymous(predicate.def);
        // Only a def can set fields.
        if is_instance && (!is_anonymous || expression.ends_with('}')) {
            let name = self.subject.identifier(predicate.def, "Check");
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
            Check::Opcode(ref opcodes) => match self.subject.kept(opcodes) {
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
            let opcodes = self.subject.kept(opcodes);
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
        let function = quoted(&self.subject.invent("byOpcode"));
        format!(
            "TIIPredicate<{function}, MCOpcodeSwitchStatement<{}, MCReturnStatement<{default}>>>",
            list(kept)
        )
    }

    fn test(&mut self, class: &str, operand: u16, mapper: Option<HookId>, test: Test) -> String {
        let text = |hook: HookId| quoted(self.subject.target.hooks[hook].text);
        let fields = mapper.map(|mapper| format!(" {{ let FunctionMapper = {}; }}", text(mapper)));
        let instance = match test {
            Test::Equal(value) => format!("{class}<{operand}, {value}>"),
            Test::Less(bound) => format!("{class}LT<{operand}, {bound}>"),
            Test::Greater(bound) => format!("{class}GT<{operand}, {bound}>"),
            Test::NonZero => format!("{class}Simple<{operand}>"),
            Test::Constant(constant) => format!("{class}_s<{operand}, {}>", text(constant)),
            Test::Register(register) => format!("{class}<{operand}, {}>", self.register(register)),
        };
        instance + fields.as_deref().unwrap_or_default()
    }

    fn register(&mut self, id: RegisterId) -> String {
        let register = self.subject.target.registers[id];
        let define = || {
            let name = self.subject.name(register.def);
            self.statements.push(format!(
                "def {} : Register<{}>;",
                definition(&name),
                quoted(register.name)
            ));
            reference("Register", &name)
        };
        self.registers.entry(id).or_insert_with(define).clone()
    }

    fn hook(&mut self, id: HookId) -> String {
        let hook = &self.subject.target.hooks[id];
        let text = quoted(hook.text.trim());
        let (class, arguments) = match hook.kind {
            HookKind::Feature => {
                let feature = reference("SubtargetFeature", &self.feature(id));
                return format!("FeatureSchedPredicate<{feature}>");
            }
            // Such a hook is known by its function's name.
            HookKind::Function if self.subject.target.records.is_anonymous(hook.def) => {
                return format!("CheckFunctionPredicate<{text}, {text}>");
            }
            HookKind::Function => ("CheckFunctionPredicate", format!("{text}, {text}")),
            HookKind::NonPortable => ("CheckNonPortable", text),
            _ => ("SchedPredicate", text),
        };
        reference(class, &self.define_hook(id, class, &arguments))
    }

    /// The name of a `SubtargetFeature`.
    pub fn feature(&mut self, id: HookId) -> String {
        let name = quoted(self.subject.target.hooks[id].text);
        self.define_hook(id, "SubtargetFeature", &format!("{name}, \"\", \"true\", \"\""))
    }

    fn define_hook(&mut self, id: HookId, class: &str, arguments: &str) -> String {
        let (name, is_defined) = &mut self.hooks[id.index()];
        if !std::mem::replace(is_defined, true) {
            self.statements.push(format!("def {} : {class}<{arguments}>;", definition(name)));
        }
        name.clone()
    }

    pub fn write(&self, out: &mut Document) {
        if self.statements.is_empty() {
            return;
        }
        out.heading("Predicates");
        if self.hooks.iter().any(|&(_, is_defined)| is_defined) {
            out.comment(
                "C++ in a string never runs: it describes a hook, which your Rust code can answer.",
            );
        }
        self.statements.iter().for_each(|statement| out.statement(statement));
    }
}
