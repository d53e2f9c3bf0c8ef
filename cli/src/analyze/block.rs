//! Reads a block file into instructions, and reports what is wrong with it.

use std::ops::Range;

use schedgen_dsl::diagnostic::{Category, Code, Diagnostic, suggestion};
use schedgen_dsl::sched::{OpcodeId, OperandKind, Operands};
use schedgen_dsl::source::SourceFile;
use schedgen_runtime::{Operand, Register, Unknown};

use super::answers::{Answers, Claim};
use super::engine::{Engine, Priced};
use super::instruction::{Line, Slot};
use super::registers::Registers;
use super::syntax::{self, Token, Word};
use crate::by_name::ByName;
use crate::opcodes::{find_opcode, signature};
use crate::output::words;

const MOST_INSTRUCTIONS: usize = 5000;
const MOST_OPERANDS: usize = 64;
/// The search for recurrences takes up to a step for each instruction and each of these.
const MOST_REGISTERS: usize = 50_000;
const MOST_ERRORS: usize = 10;

pub static INVALID_BLOCK: Code = Code {
    name: "invalid-block",
    category: Category::Error,
    why: "The loop given to `schedgen analyze` cannot be used. Each line must be an opcode that \
          the CPU's model covers, and then its operands in the model's order, results first. It \
          is not assembly: the parts of an address are listed one by one.",
    bad: "LOAD a, [p, 8]\n",
    good: "LOAD a, p, 8\n",
};

pub fn read(engine: &Engine, file: &SourceFile) -> (Vec<Priced>, Vec<Diagnostic>) {
    let mut reader = Reader { engine, registers: Registers::new(engine.target), file, start: 0 };
    let (mut block, mut errors) = (Vec::new(), Vec::new());
    let mut registers = 0;
    for number in 1..=file.position(file.text().len()).line {
        let range = file.line_range(number);
        reader.start = range.start;
        // The opcode, and enough operands to see that there are too many.
        let words: Vec<_> = syntax::words(&file.text()[range]).take(MOST_OPERANDS + 2).collect();
        let Some((opcode, operands)) = words.split_first() else { continue };
        match reader.instruction(number, opcode, operands) {
            Ok(instruction) => {
                registers += instruction.line.register_parts();
                block.push(instruction);
            }
            Err(error) => errors.push(*error),
        }
        let sizes = [
            (block.len(), MOST_INSTRUCTIONS, "instructions"),
            (registers, MOST_REGISTERS, "register operands, with each part of a register counted"),
        ];
        if let Some((_, most, unit)) = sizes.into_iter().find(|(size, most, _)| size > most) {
            let message = format!("the block is longer than the limit of {most} {unit}");
            errors.push(reader.error(&opcode.1, message).help("analyze one loop at a time"));
            break;
        }
        if errors.len() == MOST_ERRORS {
            break;
        }
    }
    if block.is_empty() && errors.is_empty() {
        let error =
            Diagnostic::new(&INVALID_BLOCK, file.span(0..0), "the block has no instructions");
        errors
            .push(error.help("write one on each line: the opcode, its results, then its sources"));
    }
    (block, errors)
}

struct Reader<'r, 't, 'a> {
    engine: &'r Engine<'t, 'a>,
    registers: Registers<'t, 'a>,
    file: &'r SourceFile,
    /// Of the current line.
    start: usize,
}

type Parsed<T> = Result<T, Box<Diagnostic>>;

impl Reader<'_, '_, '_> {
    fn instruction(
        &mut self,
        number: usize,
        (name, place): &Word,
        rest: &[Word],
    ) -> Parsed<Priced> {
        let (given, claims) =
            rest.split_at(rest.iter().position(|word| word.0 == "if").unwrap_or(rest.len()));
        let target = self.engine.target;
        let opcode = find_opcode(target, name).map_err(|suggestion| {
            let help = suggestion.unwrap_or_else(|| "`schedgen show` lists the opcodes".into());
            self.error(place, format!("there is no opcode `{name}`")).help(help)
        })?;
        if let Some((_, place)) = rest.get(MOST_OPERANDS) {
            let message = format!("the line has more operands than the limit of {MOST_OPERANDS}");
            return Err(self
                .error(place, message)
                .help("write one instruction on each line")
                .into());
        }
        let (def, declared) = (target.opcodes[opcode].def, target.operands(opcode));
        let whole = place.start..given.last().map_or(place.end, |word| word.1.end);
        self.check_count(opcode, &declared, given.len(), &whole)?;

        let more_are_results = target.records.is_field_true(def, "variadicOpsAreDefs");
        let mut slots = Vec::new();
        for (index, word) in given.iter().enumerate() {
            let operand = declared.list.get(index);
            let is_result = operand.map_or(more_are_results, |it| {
                it.is_result || target.records.is_of_class(it.class, "OptionalDefOperand")
            });
            let kind = operand.map_or(OperandKind::Unknown, |it| it.kind);
            slots.push(Slot { is_result, ..self.operand(opcode, kind, word)? });
        }
        let answers = self.answers(opcode, &slots, claims)?;
        // Without its operands, an instruction takes no part in any dependence.
        if given.len() >= declared.list.len() {
            for (field, is_result) in [("Defs", true), ("Uses", false)] {
                slots.extend(
                    self.registers
                        .implicit(def, field)
                        .into_iter()
                        .map(|it| Slot { is_result, ..Slot::of(it) }),
                );
            }
        }
        let list = |words: &[Word]| words::join(words.iter().map(|word| word.0), ", ");
        let mut text =
            format!("{} {}", target.opcodes[opcode].name, list(given)).trim_end().to_owned();
        if let [_, names @ ..] = claims {
            text += &format!(" if {}", list(names));
        }
        let line = Line { number, text, opcode, slots, explicit: given.len(), answers };
        self.engine.price(line).map_err(|why| {
            let (name, cpu) = (target.opcodes[opcode].name, self.engine.cpu.name);
            let message = match why {
                Unknown::Unsupported => format!("`{cpu}` does not support `{name}`"),
                _ => format!("the model of `{cpu}` has no figures for `{name}`"),
            };
            self.error(&whole, message)
                .help(format!("`schedgen explain` on `{name}` shows why"))
                .into()
        })
    }

    fn check_count(
        &self,
        opcode: OpcodeId,
        declared: &Operands,
        given: usize,
        place: &Range<usize>,
    ) -> Parsed<()> {
        let (target, wanted) = (self.engine.target, declared.list.len());
        if given == 0 || given == wanted || given > wanted && declared.is_variadic {
            return Ok(());
        }
        let at_least = if declared.is_variadic { "at least " } else { "" };
        let name = target.opcodes[opcode].name;
        let message = format!("`{name}` takes {at_least}{}", words::count(wanted, "operand"));
        let help = format!(
            "list all, tied ones too, with `_` for no register:\n{}",
            signature(target, opcode)
        );
        Err(self.error(place, message).label(format!("this has {given}")).help(help).into())
    }

    fn operand(
        &mut self,
        opcode: OpcodeId,
        kind: OperandKind,
        (word, place): &Word,
    ) -> Parsed<Slot> {
        let plain = |operand| Ok(Slot { operand, is_result: false, storage: None });
        let expected = match (syntax::token(word), kind) {
            (Some(Token::Number(_)), OperandKind::Register) => "a register",
            (Some(Token::Register(_) | Token::NoRegister), OperandKind::Immediate) => "a number",
            (Some(Token::Number(number)), _) => return plain(Operand::Imm(number)),
            (Some(Token::NoRegister), _) => return plain(Operand::Reg(Register::NONE)),
            (Some(Token::Unknown), _) => return plain(Operand::Other),
            (Some(Token::Register(name)), _) => {
                return self.registers.named(name).map(Slot::of).map_err(|help| {
                    self.error(place, format!("there is no register `{name}`")).help(help).into()
                });
            }
            (None, _) => {
                let help = "write a register, a 64-bit number, `_` for no register or `?` for a label; \
                            list the parts of an address one by one";
                return Err(self
                    .error(place, format!("`{word}` is not an operand"))
                    .help(help)
                    .into());
            }
        };
        let help = format!("the operands are:\n{}", signature(self.engine.target, opcode));
        Err(self.error(place, format!("this operand must be {expected}")).help(help).into())
    }

    /// `claims` is empty, or `if` and the names of predicates.
    fn answers(&self, opcode: OpcodeId, slots: &[Slot], claims: &[Word]) -> Parsed<Answers> {
        let (target, records) = (self.engine.target, self.engine.target.records);
        if let [(_, place)] = claims {
            let help = "name a predicate that holds, as in `if IsNarrow`";
            return Err(self.error(place, "nothing follows `if`".into()).help(help).into());
        }
        let operands: Vec<_> = slots.iter().map(|slot| slot.operand).collect();
        let (claim, mut answers) =
            (Claim { target, opcode, operands: &operands }, Answers::default());
        let is_predicate = |&def: &_| {
            ["SchedPredicateBase", "MCInstPredicate"].iter().any(|it| records.is_of_class(def, it))
        };
        for (name, place) in claims.iter().skip(1) {
            let Some(def) = records.def(name).filter(is_predicate) else {
                let known =
                    target.predicates.ids().filter_map(|it| self.engine.conditions.name(it));
                let help =
                    suggestion(name, known, "`schedgen explain` shows an opcode's predicates");
                return Err(self
                    .error(place, format!("there is no predicate `{name}`"))
                    .help(help)
                    .into());
            };
            let own = || target.predicates.ids().find(|&it| target.predicates[it].def == def);
            // One that only other CPUs use does no harm, so a block can serve them all.
            if target
                .predicate_of(def)
                .or_else(own)
                .is_some_and(|it| !claim.satisfy(it, &mut answers))
            {
                let help = "it is false for this opcode, or contradicts a predicate before it";
                return Err(self
                    .error(place, format!("`{name}` cannot hold here"))
                    .help(help)
                    .into());
            }
        }
        Ok(answers)
    }

    fn error(&self, place: &Range<usize>, message: String) -> Diagnostic {
        let span = self.file.span(self.start + place.start..self.start + place.end);
        Diagnostic::new(&INVALID_BLOCK, span, message)
    }
}
