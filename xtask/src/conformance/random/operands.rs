//! What writes and reads cost on one CPU of a random target, and the overrides that it makes.

use std::collections::HashMap;

use super::dice::{Dice, body, list};
use super::target::{SWITCHES, Target};

/// Variants multiply, so a CPU defines only this many, and no write expands to more.
const MAX_VARIANTS: usize = 3;

pub(super) fn generate(
    dice: &mut Dice,
    target: &Target,
    model: &str,
    resources: &[String],
) -> Vec<String> {
    let mut cpu = Cpu {
        dice,
        target,
        model,
        resources,
        statements: Vec::new(),
        writes: Vec::new(),
        reads: vec!["ReadDefault".to_owned()],
        forwarded: target.used_writes.clone(),
        variants: 0,
        variants_within: HashMap::new(),
    };
    cpu.define_writes();
    cpu.define_reads();
    cpu.override_opcodes();
    cpu.override_itinerary_classes();
    cpu.statements
}

struct Cpu<'a> {
    dice: &'a mut Dice,
    target: &'a Target,
    model: &'a str,
    resources: &'a [String],
    statements: Vec<String>,
    /// Those whose meaning is settled. New ones build only on these, so there are no cycles.
    writes: Vec<String>,
    reads: Vec<String>,
    /// The writes that a read advance may name: LLVM refuses one that nothing uses.
    forwarded: Vec<String>,
    variants: usize,
    variants_within: HashMap<String, usize>,
}

impl Cpu<'_> {
    fn define_writes(&mut self) {
        let mut pending = self.target.writes.clone();
        while !pending.is_empty() {
            let chosen = self.dice.take(&mut pending, 1..=1).remove(0);
            let style = self.dice.number(1..=10);
            let partner = if style <= 2 { pending.pop() } else { None };
            let statement = match &partner {
                Some(second) if style == 1 => {
                    let ports = list(self.dice.distinct(self.resources, 1..=2));
                    format!(
                        "defm : Pair<{chosen}, {second}, {ports}, {}>;",
                        self.dice.number(0..=5)
                    )
                }
                Some(second) => {
                    format!(
                        "foreach write = [{chosen}, {second}] in def : WriteRes<write, {}",
                        self.cost()
                    )
                }
                // A model without any WriteRes has no per-operand tables.
                None if style <= 6 || self.writes.is_empty() => {
                    format!("def : WriteRes<{chosen}, {}", self.cost())
                }
                None => {
                    let own = self.own_write();
                    self.forwarded.push(own.clone());
                    self.variants_within.insert(chosen.clone(), self.variants_within[&own]);
                    format!("def : SchedAlias<{chosen}, {own}>;")
                }
            };
            self.statements.push(statement);
            self.writes.extend(partner.into_iter().chain([chosen]));
        }
    }

    /// A resource list, the closing bracket and the fields.
    fn cost(&mut self) -> String {
        let dice = &mut *self.dice;
        let resources = dice.several(self.resources, 0..=3);
        let mut fields =
            vec![dice.field(80, "Latency", -1..=12), dice.field(40, "NumMicroOps", 0..=4)];
        let flags = ["BeginGroup", "EndGroup", "SingleIssue", "RetireOOO"];
        fields.extend(flags.map(|flag| dice.field(6, flag, 1..=1)));
        fields.push(dice.field(3, "Unsupported", 1..=1));
        if !resources.is_empty() && dice.percent(50) {
            let release: Vec<_> = resources.iter().map(|_| dice.number(1..=6)).collect();
            if dice.percent(40) {
                let acquire = list(release.iter().map(|end| dice.number(0..=end - 1)));
                fields.push(format!(" let AcquireAtCycles = {acquire};"));
            }
            fields.push(format!(" let ReleaseAtCycles = {};", list(release)));
        }
        format!("{}>{}", list(resources), body(&fields))
    }

    /// Defines a write of this CPU's own: a plain one, a sequence or a variant.
    fn own_write(&mut self) -> String {
        let mut repeat = 1;
        let mut definition = match self.dice.number(1..=10) {
            1..=2 => {
                let steps = list((0..self.dice.number(1..=2)).map(|_| self.any_write()));
                repeat = self.dice.one(&[1, 1, 2]);
                format!("WriteSequence<{steps}, {repeat}>;")
            }
            3..=6 if self.variants < MAX_VARIANTS => {
                self.variants += 1;
                let arms =
                    self.arms(|cpu| list((0..cpu.dice.one(&[1, 1, 2])).map(|_| cpu.any_write())));
                format!(
                    "SchedWriteVariant<{arms}>{}",
                    body(&[self.dice.field(20, "Variadic", 1..=1)])
                )
            }
            _ => format!("SchedWriteRes<{}", self.cost()),
        };
        let words = definition.split(|c: char| !c.is_alphanumeric());
        let nested: usize = words.filter_map(|word| self.variants_within.get(word)).sum();
        let mut variants = repeat * nested + usize::from(definition.contains("Variant"));
        if variants > MAX_VARIANTS {
            (definition, variants) = (format!("SchedWriteRes<{}", self.cost()), 0);
        }
        let name = self.define("Write", &definition);
        self.variants_within.insert(name.clone(), variants);
        self.writes.push(name.clone());
        name
    }

    fn any_write(&mut self) -> String {
        if self.dice.percent(35) { self.own_write() } else { self.dice.one(&self.writes) }
    }

    fn arms(&mut self, selected: impl Fn(&mut Self) -> String) -> String {
        let mut predicates = self.dice.distinct(&SWITCHES, 1..=2);
        predicates.push("NoSchedPred");
        list(
            predicates.iter().map(|predicate| format!("SchedVar<{predicate}, {}>", selected(self))),
        )
    }

    fn define_reads(&mut self) {
        for read in &self.target.reads {
            let statement = match self.dice.percent(70) {
                true => format!("def : ReadAdvance<{read}, {}>;", self.advance()),
                false => format!("def : SchedAlias<{read}, {}>;", self.own_read()),
            };
            self.statements.push(statement);
            self.reads.push(read.clone());
        }
    }

    fn advance(&mut self) -> String {
        let mut candidates = self.forwarded.clone();
        candidates.sort();
        candidates.dedup();
        format!("{}, {}", self.dice.number(-2..=4), list(self.dice.distinct(&candidates, 0..=3)))
    }

    fn own_read(&mut self) -> String {
        let definition = match self.dice.percent(35) {
            true => format!("SchedReadVariant<{}>;", self.arms(|cpu| list([cpu.any_read()]))),
            false => format!("SchedReadAdvance<{}>;", self.advance()),
        };
        let name = self.define("Read", &definition);
        self.reads.push(name.clone());
        name
    }

    fn any_read(&mut self) -> String {
        if self.dice.percent(30) { self.own_read() } else { self.dice.one(&self.reads) }
    }

    fn define(&mut self, kind: &str, definition: &str) -> String {
        let name = format!("{}{kind}{}", self.model, self.statements.len());
        self.statements.push(format!("def {name} : {definition}"));
        name
    }

    /// The operand list of an `InstRW` or `ItinRW`.
    fn operands(&mut self) -> String {
        let count = self.dice.one(&[0, 1, 1, 1, 1, 1, 1, 2, 2, 3]);
        let mut operands: Vec<_> = (0..count).map(|_| self.any_write()).collect();
        self.forwarded.extend(operands.iter().cloned());
        operands.extend((0..self.dice.number(0..=2)).map(|_| self.any_read()));
        list(operands)
    }

    fn override_opcodes(&mut self) {
        let mut sets = Vec::new();
        for family in self.dice.distinct(&self.target.families, 0..=4) {
            let mut free = family.suffixes.clone();
            for _ in 0..self.dice.number(1..=2) {
                let suffixes = self.dice.take(&mut free, 1..=4);
                if !suffixes.is_empty() {
                    sets.push(family.opcode_set(self.dice, &suffixes));
                }
            }
        }
        while !sets.is_empty() {
            let opcodes = match &self.dice.take(&mut sets, 1..=2)[..] {
                [single] => single.clone(),
                several => format!("(add {})", several.join(", ")),
            };
            let statement = format!("def : InstRW<{}, {opcodes}>;", self.operands());
            self.statements.push(statement);
        }
    }

    fn override_itinerary_classes(&mut self) {
        let mut free = self.dice.distinct(&self.target.itinerary_classes, 0..=4);
        while !free.is_empty() {
            let classes = list(self.dice.take(&mut free, 1..=2));
            let statement = format!("def : ItinRW<{}, {classes}>;", self.operands());
            self.statements.push(statement);
        }
    }
}
