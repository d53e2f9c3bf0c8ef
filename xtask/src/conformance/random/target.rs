//! What all CPUs of a random target share: writes, reads, predicates and opcodes.

use super::dice::{Dice, body, list};
use super::machine;

/// The predicates. Each name also stands in its condition, so conditions can be evaluated.
pub(super) const SWITCHES: [&str; 4] = ["CondA", "CondB", "CondC", "CondD"];

/// None of these starts another, or starts one of the opcodes that LLVM adds to every target.
const FAMILIES: [&str; 8] = ["ADD", "MUL", "LDR", "VST", "DIV", "MOV", "JMP", "XOR"];

#[derive(Default)]
pub(super) struct Target {
    /// Each stands alone, so that shrinking can drop any of them.
    pub(super) statements: Vec<String>,
    pub(super) writes: Vec<String>,
    pub(super) reads: Vec<String>,
    pub(super) itinerary_classes: Vec<String>,
    pub(super) families: Vec<Family>,
    /// The writes that an opcode names.
    pub(super) used_writes: Vec<String>,
}

/// Opcodes with a common stem.
#[derive(Clone)]
pub(super) struct Family {
    pub(super) stem: &'static str,
    pub(super) suffixes: Vec<&'static str>,
}

/// The statements of a valid stand-alone model.
pub(super) fn generate(seed: u64) -> Vec<String> {
    let dice = &mut Dice::new(seed);
    let mut target = Target {
        writes: dice.names("W", 2..=6),
        reads: dice.names("R", 0..=3),
        itinerary_classes: dice.names("IIC", 0..=4),
        ..Target::default()
    };
    target.declare();
    let mut writes = target.writes.clone();
    for name in dice.names("Seq", 0..=2) {
        let steps = list(dice.several(&target.writes, 1..=2));
        target
            .statements
            .push(format!("def {name} : WriteSequence<{steps}, {}>;", dice.number(1..=2)));
        writes.push(name);
    }
    for stem in dice.distinct(&FAMILIES, 2..=6) {
        target.add_family(dice, stem, &writes);
    }
    for name in dice.names("M", 1..=3) {
        let statements = machine::generate(dice, &target, &name);
        target.statements.extend(statements);
    }
    if dice.percent(20) {
        target.statements.push("def : ProcessorModel<\"generic\", NoSchedModel, []>;".to_owned());
    }
    target.statements
}

impl Target {
    fn declare(&mut self) {
        let [portable, opaque @ ..] = SWITCHES;
        let kinds = [
            (&self.writes, "SchedWrite"),
            (&self.reads, "SchedRead"),
            (&self.itinerary_classes, "InstrItinClass"),
        ];
        for (names, class) in kinds {
            self.statements.extend(names.iter().map(|name| format!("def {name} : {class};")));
        }
        self.statements
            .extend(opaque.map(|name| format!("def {name} : SchedPredicate<[{{{name}}}]>;")));
        self.statements.extend([
            format!("def {portable} : MCSchedPredicate<CheckFunctionPredicate<{portable:?}, {portable:?}>>;"),
            "def GPR : RegisterSet;".to_owned(),
            "multiclass Forms<list<SchedReadWrite> direct, list<SchedReadWrite> memory> { \
             def rr : Op<direct, [Reg], [Reg, Reg]>; def ri : Op<direct, [Reg], [Reg, Imm]>; \
             def rm : Op<memory, [Reg, Reg], [Reg]>; }"
                .to_owned(),
            "multiclass Sizes<list<SchedReadWrite> rw> { foreach size = [8, 16] in defm \"\"#size : Forms<rw, rw>; }"
                .to_owned(),
            "multiclass Pair<SchedWrite first, SchedWrite second, list<ProcResourceKind> ports, int cycles> { \
             def : WriteRes<first, ports> { let Latency = cycles; } \
             def : WriteRes<second, ports> { let Latency = !add(cycles, 4); let NumMicroOps = 2; } }"
                .to_owned(),
        ]);
    }

    fn add_family(&mut self, dice: &mut Dice, stem: &'static str, writes: &[String]) {
        let mut rw = |dice: &mut Dice| {
            // Without writes, the itinerary class decides.
            if dice.percent(25) {
                return "[]".to_owned();
            }
            let writes = dice.several(writes, 1..=2);
            self.used_writes
                .extend(writes.iter().filter(|write| self.writes.contains(write)).cloned());
            let mut reads = self.reads.clone();
            reads.push("ReadDefault".to_owned());
            list([writes, dice.several(&reads, 0..=2)].concat())
        };
        let (statement, suffixes) = match dice.number(1..=4) {
            1 => (
                format!("defm {stem} : Forms<{}, {}>;", rw(dice), rw(dice)),
                vec!["rr", "ri", "rm"],
            ),
            2 => (
                format!("defm {stem} : Sizes<{}>;", rw(dice)),
                vec!["8rr", "8ri", "8rm", "16rr", "16ri", "16rm"],
            ),
            3 => (
                format!("foreach width = [2, 4, 32] in def {stem}#width : Op<{}>;", rw(dice)),
                vec!["2", "4", "32"],
            ),
            _ => {
                let flags =
                    ["isPseudo", "isCall", "isBranch", "isTerminator", "isReturn", "isBarrier"];
                let mut fields = flags.map(|flag| dice.field(20, flag, 1..=1)).to_vec();
                fields.push(dice.field(50, "Size", 1..=8));
                (format!("def {stem}x : Op<{}>{}", rw(dice), body(&fields)), vec!["x"])
            }
        };
        self.statements.push(match dice.several(&self.itinerary_classes, 0..=2).first() {
            Some(class) => format!("let Itinerary = {class} in {statement}"),
            None => statement,
        });
        self.families.push(Family { stem, suffixes });
    }
}

impl Family {
    /// One of the many ways to name the opcodes with these suffixes.
    pub(super) fn opcode_set(&self, dice: &mut Dice, suffixes: &[&str]) -> String {
        let stem = self.stem;
        let names = |suffixes: &[&str]| -> Vec<_> {
            suffixes.iter().map(|suffix| format!("{stem}{suffix}")).collect()
        };
        let others: Vec<_> =
            self.suffixes.iter().copied().filter(|suffix| !suffixes.contains(suffix)).collect();
        let whole_family = dice.one(&[
            format!("^{stem}"),
            format!("{stem}.+"),
            format!("V?{stem}[0-9]*[a-z]*$"),
            format!("[{}Q]{}", &stem[..1], &stem[1..]),
        ]);
        match dice.number(1..=6) {
            1 => format!("(instrs {})", names(suffixes).join(", ")),
            2 => format!("(instregex \"^{stem}({})$\")", suffixes.join("|")),
            3 => format!("(instregex \"{}\")", names(suffixes).join("$\", \"")),
            4 => format!("(instregex \"{}\")", names(suffixes).join("|")),
            5 => format!(
                "(and (instregex {whole_family:?}), (instrs {}))",
                names(suffixes).join(", ")
            ),
            _ if others.is_empty() => format!("(instregex {whole_family:?})"),
            _ => format!("(sub (instregex {whole_family:?}), {})", names(&others).join(", ")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_one_target_and_few_seeds_reach_every_feature() {
        assert_eq!(generate(7), generate(7));
        let text = (0..20).flat_map(generate).collect::<String>();
        for feature in [
            "ProcResGroup",
            "let Super",
            "SchedAlias",
            "WriteSequence",
            "SchedWriteVariant",
            "SchedReadVariant",
            "Variadic",
            "instregex",
            "ItinRW",
            "InstrItinData",
            "RegisterFile",
            "defm : Pair",
            "foreach write",
        ] {
            assert!(text.contains(feature), "no target has {feature}");
        }
    }
}
