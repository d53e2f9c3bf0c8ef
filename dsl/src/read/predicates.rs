//! Reads predicate records into trees.

use rustc_hash::FxHashMap;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_eval::DefId;
use schedgen_model::{Check, HookKind, IdVec, Named, Predicate, PredicateId, RegisterId, Test};

use super::hooks::Hooks;
use super::opcodes::{Opcodes, sorted};
use super::reader::{ANY_U16, Reader};
use super::vocabulary::Field;

const DEEPEST_NESTING: usize = 64;
/// Counting a shared part each time, as evaluation does.
const MOST_PARTS: usize = 10_000;

pub(crate) static UNKNOWN_PREDICATE: Code = Code {
    name: "unknown-predicate",
    category: Category::Error,
    why: "A predicate derives from no class that has a meaning, so it cannot be evaluated. \
          Build it from the `Check...` classes, or use a `SchedPredicate` for a question that your \
          own code answers.",
    bad: example!(
        with "def IsCheap : SchedPredicateBase;";
        "def : WriteRes<WriteALU, []> { let Latency = 2; }",
        "def : LatencyAdjustment<-1, (instrs ADD), IsCheap>;"
    ),
    good: example!(
        with "def IsCheap : SchedPredicate<\"No carry.\">;";
        "def : WriteRes<WriteALU, []> { let Latency = 2; }",
        "def : LatencyAdjustment<-1, (instrs ADD), IsCheap>;"
    ),
};

pub(crate) struct Predicates<'r, 'a> {
    reader: &'r Reader<'a>,
    opcodes: &'r Opcodes,
    pub list: IdVec<PredicateId, Predicate>,
    /// A record that only wraps another has the id of that one.
    pub ids: FxHashMap<DefId, PredicateId>,
    pub hooks: Hooks<'a>,
    pub registers: IdVec<RegisterId, Named>,
    register_ids: FxHashMap<DefId, RegisterId>,
    summaries: IdVec<PredicateId, Summary>,
    defaults: FxHashMap<DefId, bool>,
    depth: usize,
}

#[derive(Clone, Copy)]
struct Summary {
    height: usize,
    parts: usize,
    holds_code: bool,
    has_failed: bool,
}

impl<'r, 'a> Predicates<'r, 'a> {
    pub fn new(reader: &'r Reader<'a>, opcodes: &'r Opcodes) -> Self {
        let (list, ids, hooks, registers, register_ids, summaries, defaults) = Default::default();
        Predicates {
            reader,
            opcodes,
            list,
            ids,
            hooks,
            registers,
            register_ids,
            summaries,
            defaults,
            depth: 0,
        }
    }

    /// Whether a case with this predicate is the default of its variant.
    pub fn is_default(&mut self, def: DefId) -> bool {
        let (reader, class) = (self.reader, &self.reader.class);
        *self.defaults.entry(def).or_insert_with(|| {
            reader.is(def, class.MCSchedPredicate)
                && reader
                    .def(def, reader.field.Pred)
                    .is_some_and(|inner| reader.is(inner, class.MCTrue))
        })
    }

    /// Names each predicate after the first `SchedPredicate` that stands for it, or else after itself.
    pub fn name_after_users(&mut self) {
        let reader = self.reader;
        let users = reader.all(reader.class.SchedPredicateBase).into_iter();
        let mut candidates: Vec<_> =
            users.filter_map(|def| Some((*self.ids.get(&def)?, def))).collect();
        candidates.extend(self.list.enumerate().map(|(id, predicate)| (id, predicate.def)));
        for (id, def) in candidates {
            if !reader.records.is_anonymous(def) {
                self.list[id].name.get_or_insert_with(|| reader.name(def).into());
            }
        }
    }

    pub fn holds_code(&self, id: PredicateId) -> bool {
        self.summaries[id].holds_code
    }

    /// Reads a `SchedPredicateBase`, an `MCInstPredicate` or an `MCStatement`. A hook without a
    /// name of its own is named after `user`.
    pub fn read(&mut self, def: DefId, user: DefId) -> PredicateId {
        if let Some(&known) = self.ids.get(&def) {
            return known;
        }
        let (reader, class, field) = (self.reader, &self.reader.class, &self.reader.field);
        let user = if reader.records.is_anonymous(def) { user } else { def };
        self.depth += 1;
        let id = if self.depth > 2 * DEEPEST_NESTING {
            self.refuse(user, "nests deeper", DEEPEST_NESTING);
            self.add(def, user, None)
        } else if reader.is(def, class.MCSchedPredicate) || reader.is(def, class.MCReturnStatement)
        {
            self.part(def, field.Pred, user).unwrap_or_else(|| self.add(def, user, None))
        } else if reader.is(def, class.TIIPredicate) {
            self.part(def, field.Body, user).unwrap_or_else(|| self.add(def, user, None))
        } else {
            let check = self.check(def, user);
            self.add(def, user, check)
        };
        self.depth -= 1;
        self.ids.insert(def, id);
        id
    }

    /// A predicate in error becomes a hook, about which nothing more is concluded.
    fn add(&mut self, def: DefId, user: DefId, check: Option<Check>) -> PredicateId {
        let leaf = Summary { height: 1, parts: 1, holds_code: false, has_failed: false };
        let mut summary = leaf;
        for part in check.iter().flat_map(Check::parts) {
            summary.height = summary.height.max(self.summaries[part].height + 1);
            summary.parts += self.summaries[part].parts;
            summary.holds_code |= self.summaries[part].holds_code;
            summary.has_failed |= self.summaries[part].has_failed;
        }
        let check = match check {
            _ if summary.has_failed => None,
            _ if summary.height > DEEPEST_NESTING => {
                self.refuse(user, "nests deeper", DEEPEST_NESTING)
            }
            _ if summary.parts > MOST_PARTS => self.refuse(user, "has more parts", MOST_PARTS),
            _ if self.list.len() == usize::from(u16::MAX) => {
                self.refuse(user, "makes more predicates", u16::MAX.into())
            }
            check => check,
        };
        let check = check.unwrap_or_else(|| {
            summary = Summary { has_failed: true, ..leaf };
            Check::Hook(self.hooks.of_record(self.reader, HookKind::Code, def, user, ""))
        });
        summary.holds_code |=
            matches!(check, Check::Hook(id) if self.hooks.list[id].kind == HookKind::Code);
        self.summaries.push(summary);
        self.list.push(Predicate { def, name: None, check })
    }

    fn refuse(&self, def: DefId, excess: &str, limit: usize) -> Option<Check> {
        let message = format!("this predicate {excess} than the limit of {limit}");
        self.reader.too_large(def, message, "simplify it, and see that it does not contain itself");
        None
    }

    fn part(&mut self, def: DefId, field: Field, user: DefId) -> Option<PredicateId> {
        Some(self.read(self.reader.def(def, field)?, user))
    }

    fn parts(&mut self, def: DefId, user: DefId) -> Option<Vec<PredicateId>> {
        let reader = self.reader;
        let (parts, is_clean) =
            reader.cleanly(|| reader.defs(def, reader.field.Predicates).collect::<Vec<_>>());
        is_clean.then(|| parts.into_iter().map(|part| self.read(part, user)).collect())
    }

    fn check(&mut self, def: DefId, user: DefId) -> Option<Check> {
        let (reader, class, field) = (self.reader, &self.reader.class, &self.reader.field);
        let is = |class| reader.is(def, class);
        let index = |field| reader.number(def, field, ANY_U16);
        Some(if is(class.MCTrue) || is(class.MCFalse) {
            Check::Constant(is(class.MCTrue))
        } else if is(class.CheckNot) {
            Check::Not(self.part(def, field.Pred, user)?)
        } else if is(class.NotSchedPred) {
            Check::Not(*self.parts(def, user)?.first()?)
        } else if is(class.CheckAll) || is(class.AllOfSchedPreds) {
            Check::All(self.parts(def, user)?)
        } else if is(class.CheckAny) || is(class.AnyOfSchedPreds) {
            Check::Any(self.parts(def, user)?)
        } else if is(class.CheckOpcode) {
            Check::Opcode(sorted(self.opcodes.listed(reader, def, field.ValidOpcodes)))
        } else if is(class.MCOpcodeSwitchStatement) {
            let cases = reader.defs(def, field.Cases).map(|case| {
                let opcodes = sorted(self.opcodes.listed(reader, case, field.Opcodes));
                Some((opcodes, self.part(case, field.CaseStmt, user)?))
            });
            let cases = cases.collect::<Option<_>>()?;
            Check::Switch { cases, default: self.part(def, field.DefaultCase, user)? }
        } else if is(class.CheckNumOperands) {
            Check::OperandCount(index(field.NumOps)?)
        } else if is(class.CheckIsRegOperand) {
            Check::IsRegister(index(field.OpIndex)?)
        } else if is(class.CheckIsImmOperand) {
            Check::IsImmediate(index(field.OpIndex)?)
        } else if is(class.CheckIsVRegOperand) {
            Check::IsVirtualRegister(index(field.OpIndex)?)
        } else if is(class.CheckInvalidRegOperand) {
            Check::IsNoRegister(index(field.OpIndex)?)
        } else if is(class.CheckSameRegOperand) {
            Check::SameRegister(index(field.FirstIndex)?, index(field.SecondIndex)?)
        } else if is(class.CheckOperandBase) {
            self.value_check(def)?
        } else {
            Check::Hook(self.hooks.question(reader, def, user).or_else(|| self.unknown(def))?)
        })
    }

    fn value_check(&mut self, def: DefId) -> Option<Check> {
        let (reader, class, field) = (self.reader, &self.reader.class, &self.reader.field);
        let is = |class| reader.is(def, class);
        let operand = reader.number(def, field.OpIndex, ANY_U16)?;
        let mapper = Some(reader.text(def, field.FunctionMapper)).filter(|name| !name.is_empty());
        let mapper = mapper.map(|name| self.hooks.of_name(HookKind::Mapper, def, name));
        let test = if is(class.CheckRegOperand) {
            let register = reader.def(def, field.Reg)?;
            let intern = || self.registers.push(reader.named(register));
            Test::Register(*self.register_ids.entry(register).or_insert_with(intern))
        } else if is(class.CheckRegOperandSimple) || is(class.CheckImmOperandSimple) {
            Test::NonZero
        } else if is(class.CheckImmOperand) {
            Test::Equal(reader.int(def, field.ImmVal)?)
        } else if is(class.CheckImmOperandLT) {
            Test::Less(reader.int(def, field.ImmVal)?)
        } else if is(class.CheckImmOperandGT) {
            Test::Greater(reader.int(def, field.ImmVal)?)
        } else if is(class.CheckImmOperand_s) {
            match reader.text(def, field.ImmVal).trim() {
                "" => Test::NonZero,
                text => parse_literal(text).map_or_else(
                    || Test::Constant(self.hooks.of_name(HookKind::Constant, def, text)),
                    Test::Equal,
                ),
            }
        } else {
            return self.unknown(def);
        };
        Some(match is(class.CheckRegOperand) || is(class.CheckRegOperandSimple) {
            true => Check::Register { operand, mapper, test },
            false => Check::Immediate { operand, mapper, test },
        })
    }

    fn unknown<T>(&self, def: DefId) -> Option<T> {
        let reader = self.reader;
        if !reader.records.is_damaged(def) {
            let message = format!("{} cannot be evaluated", reader.mention(def, "predicate"));
            let diagnostic = Diagnostic::new(&UNKNOWN_PREDICATE, reader.at(def), message)
                .label("its class has no meaning of its own")
                .help("derive it from a `Check...` class, from `MCSchedPredicate` or from `SchedPredicate`");
            reader.report(def, diagnostic);
        }
        None
    }
}

/// A decimal or hexadecimal C++ integer.
fn parse_literal(text: &str) -> Option<i64> {
    match text.strip_prefix("0x") {
        Some(digits) => i64::from_str_radix(digits, 16).ok(),
        None => text.parse().ok().filter(|int: &i64| int.to_string() == text),
    }
}
