//! Any instruction set that has no module: its `AsmString`s are matched against the text as it is.

use std::cell::Cell;
use std::ops::{Range, RangeInclusive};
use std::sync::Mutex;

use rustc_hash::FxHashMap;
use schedgen_runtime::v1::assembly::{MatchClass, OperandType};
use schedgen_runtime::{Operand, OperandKind, Register};

use crate::cursor::{Cursor, lower_case};
use crate::error::quoted;
use crate::expression::Value;
use crate::isa::{Isa, IsaReader, RawInst};
use crate::matcher::{Form, Formal, Matcher, Operands};
use crate::{BranchTarget, Error, ErrorKind};

pub(crate) struct Generic<'a> {
    matcher: Matcher<'a>,
    /// Whether `;` can start a comment, since no instruction is written with one.
    has_free_semicolon: bool,
    /// The numbers of the names that stand in a class without members.
    own_registers: Mutex<FxHashMap<String, u32>>,
}

impl<'a> Generic<'a> {
    pub fn new(matcher: Matcher<'a>) -> Self {
        let has_free_semicolon =
            matcher.set.opcodes().all(|opcode| !opcode.asm_string().contains(';'));
        Generic { matcher, has_free_semicolon, own_registers: Mutex::default() }
    }
}

impl<'a> Isa<'a> for Generic<'a> {
    fn matcher(&self) -> &Matcher<'a> {
        &self.matcher
    }

    fn register_names(&self) -> Vec<String> {
        let Ok(numbers) = self.own_registers.lock() else { return Vec::new() };
        let mut names = Vec::from_iter(numbers.keys().cloned());
        names.sort_by_key(|name| numbers[name]);
        names
    }

    fn reader(&self, syntax: usize) -> Box<dyn IsaReader<'a> + '_> {
        Box::new(Reader { isa: self, syntax })
    }
}

struct Reader<'r, 'a> {
    isa: &'r Generic<'a>,
    syntax: usize,
}

impl<'a> IsaReader<'a> for Reader<'_, 'a> {
    fn comment_mark(&self, rest: &str) -> Option<usize> {
        let is_mark = match self.isa.matcher.variant(self.syntax).comment_delimiter() {
            // `#1` is often an immediate.
            "" => rest.starts_with(';') && self.isa.has_free_semicolon || rest.starts_with("# "),
            stated => return rest.starts_with(stated).then_some(stated.len()),
        };
        is_mark.then_some(1)
    }

    fn statement(&mut self, text: Cursor, out: &mut Vec<RawInst<'a>>) -> Result<(), Error> {
        let (matcher, syntax) = (&self.isa.matcher, self.syntax);
        let written = matcher.mnemonic_of(syntax, text.text);
        let mnemonic = lower_case(written);
        let mut forms = matcher.forms(syntax, matcher.resolve_alias(syntax, &mnemonic));
        let mut start = written.len();
        if forms.is_empty() {
            (forms, start) = (matcher.forms(syntax, ""), 0);
        }
        let operands = Text { reader: self, text, start, label: Cell::new(None) };
        let mut matches = matcher.matches(forms, &operands);
        let Some((form, mut instruction)) = matches.next() else {
            // A first word that is no register was meant as a mnemonic.
            let is_misspelt = start == 0 && matcher.registers_named(written).is_empty();
            let tried = if is_misspelt { Vec::new() } else { Vec::from_iter(forms) };
            return Err(matcher.mismatch(syntax, &mnemonic, &tried, &operands));
        };
        if instruction.is_branch_or_call() && instruction.operands.contains(&Operand::Other) {
            instruction.target =
                operands.label.get().map(|label| BranchTarget::Label(label.into()));
        }
        if let Some(class) = unknown_class(form)
            && let Some((other, _)) = matches.find(|(other, _)| other.opcode != form.opcode)
        {
            let (first, second) = (quoted(form.opcode.name()), quoted(other.opcode.name()));
            let help =
                format!("only C++ says what fits the operand class {}", quoted(class.name()));
            return Err(Error::new(ErrorKind::Model, format!("this is {first} or {second}"))
                .with_help(help));
        }
        out.push(instruction);
        Ok(())
    }
}

/// What follows the mnemonic. A position is an offset from `start`.
struct Text<'r, 'a, 't> {
    reader: &'r Reader<'r, 'a>,
    text: Cursor<'t>,
    start: usize,
    /// The latest symbol that was read.
    label: Cell<Option<&'t str>>,
}

impl<'t> Text<'_, '_, 't> {
    fn cursor(&self, position: usize) -> Cursor<'t> {
        let separators = self.reader.isa.matcher.variant(self.reader.syntax).separator_characters();
        let mut cursor = self.text.at(self.start + position);
        cursor.take_while(|character| character.is_whitespace() || separators.contains(character));
        cursor
    }

    /// Takes what could be a register's name, with or without a `%` or `$` before it.
    fn register_name(&self, cursor: &mut Cursor<'t>) -> &'t str {
        let matcher = &self.reader.isa.matcher;
        let start = cursor.position();
        if !cursor.eat(matcher.variant(self.reader.syntax).register_prefix())
            || cursor.position() == start
        {
            cursor.take_while(|character| matches!(character, '%' | '$'));
        }
        let bare = cursor.word();
        let whole = self.text.text[start..cursor.position()].trim_end();
        if matcher.registers_named(whole).is_empty() { bare } else { whole }
    }

    fn register(&self, cursor: &mut Cursor<'t>, formal: &Formal) -> Option<Register> {
        let name = self.register_name(cursor);
        let known = self.reader.isa.matcher.registers_named(name);
        if !known.is_empty() {
            return known
                .iter()
                .map(|desc| desc.register())
                .find(|&register| formal.admits(register));
        }
        let is_name = name.starts_with(|first: char| !first.is_ascii_digit())
            && !cursor.constants.contains_key(name);
        let mut own = self.reader.isa.own_registers.lock().ok()?;
        let next = own.len() as u32;
        (is_name && formal.admits(Register::physical(next)))
            .then(|| Register::physical(*own.entry(name.to_ascii_lowercase()).or_insert(next)))
    }

    fn immediate(&self, cursor: &mut Cursor<'t>, operand_type: OperandType) -> Option<Operand> {
        let mut ahead = *cursor;
        let name = self.register_name(&mut ahead);
        let is_register = !self.reader.isa.matcher.registers_named(name).is_empty();
        if is_register || !operand_type.parts().is_empty() {
            return None;
        }
        cursor.eat("#");
        // In `[4 + r1]`, the sum is no expression.
        let mut longest = *cursor;
        let value = match (cursor.term().ok()?, longest.expression()) {
            (Value::Number(_), Ok(whole @ Value::Number(_))) | (Value::Symbolic(_), Ok(whole)) => {
                *cursor = longest;
                whole
            }
            (first, _) => first,
        };
        match (value, operand_type.match_class().and_then(range)) {
            (Value::Number(number), Some(range)) if !range.contains(&number) => return None,
            (Value::Symbolic(label), _) => self.label.set(Some(label)),
            _ => {}
        }
        Some(value.operand())
    }
}

impl<'a> Operands<'a> for Text<'_, 'a, '_> {
    fn read(&self, position: usize, formal: &Formal<'a>, out: &mut Vec<Operand>) -> Option<usize> {
        let mut cursor = self.cursor(position);
        match formal {
            Formal::Token { text, aliases } => {
                // In `[r1-4]`, the sign stands for the `+` of `[$base+$offset]`.
                let is_sign = text == "+" && cursor.peek() == Some('-');
                if !(is_sign || cursor.eat(text) || aliases.iter().any(|alias| cursor.eat(alias))) {
                    return None;
                }
            }
            Formal::Operand { operand_type, .. }
                if operand_type.kind() != OperandKind::Register =>
            {
                out.push(self.immediate(&mut cursor, *operand_type)?);
            }
            _ => out.push(Operand::Reg(self.register(&mut cursor, formal)?)),
        }
        Some(cursor.position() - self.start)
    }

    fn is_end(&self, position: usize) -> bool {
        self.cursor(position).is_at_end()
    }

    fn span(&self, position: usize) -> Range<usize> {
        self.cursor(position).operand_span()
    }
}

/// The numbers that fit a class, where the name of its predicate says so: `isImm`, `isUImm8`,
/// `isSImm<12>` or `isInRange<1, 32>`.
fn range(class: MatchClass) -> Option<RangeInclusive<i64>> {
    let method = class.predicate_method();
    let numbers = |prefix: &str| -> Option<Vec<i64>> {
        let arguments = method.strip_prefix(prefix)?.trim_start_matches('<').trim_end_matches('>');
        arguments.split(',').map(|argument| argument.trim().parse().ok()).collect()
    };
    if let Some(&[bits @ 1..=62]) = numbers("isUImm").as_deref() {
        return Some(0..=(1 << bits) - 1);
    }
    if let Some(&[bits @ 1..=63]) = numbers("isSImm").as_deref() {
        return Some(-1 << (bits - 1)..=(1 << (bits - 1)) - 1);
    }
    if let Some(&[lowest, highest]) = numbers("isInRange").as_deref() {
        return Some(lowest..=highest);
    }
    (method == "isImm").then_some(i64::MIN..=i64::MAX)
}

/// A class of the form's immediates of which nothing is known, so that any number was let in.
fn unknown_class<'a>(form: &Form<'a>) -> Option<MatchClass<'a>> {
    let is_immediate = |formal: &&Formal| match formal {
        Formal::Operand { operand_type, .. } => operand_type.kind() != OperandKind::Register,
        _ => false,
    };
    form.formals
        .iter()
        .filter(is_immediate)
        .filter_map(Formal::match_class)
        .find(|&class| range(class).is_none())
}
