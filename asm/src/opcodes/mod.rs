//! Blocks of opcodes: on each line an opcode's name and all its operands, in the model's order.

mod names;
mod words;

use std::ops::Range;

use schedgen_runtime::{OpcodeDesc, Operand, OperandKind, Register};

use self::names::{Names, signature};
use self::words::{Token, Word};
use crate::error::quoted;
use crate::isa::RawInst;
use crate::limits::Limit;
use crate::{Assembler, Error, ErrorKind, Inst, Region, RegionKind, Spelling};

const MOST_OPERANDS: usize = 64;
const MOST_ERRORS: usize = 10;

/// What [`Assembler::parse_opcodes`] reads.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OpcodeBlock<'s, O> {
    /// The instructions, and the first ten errors.
    pub region: Region<'s, O>,
    /// For each instruction, the names after its `if`.
    pub claims: Vec<Vec<Claim>>,
    /// Of the registers that the block makes up, by their [numbers](Register::number).
    pub register_names: Vec<String>,
}

/// A predicate that a line says holds. The tables do not name predicates, so it is left to the caller.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// As it is written.
    pub name: String,
    /// Its bytes in the text.
    pub span: Range<usize>,
}

impl<O: Copy + Sync> Assembler<'_, O> {
    /// Reads lines such as `MADD sum, a, b, sum`, which need no syntax from the model. They list
    /// tied operands and each part of an address, as `llvm-mc -show-inst` does.
    #[doc(hidden)]
    pub fn parse_opcodes(&self, text: &str) -> OpcodeBlock<'_, O> {
        self.read_opcodes(text, Limit::Input)
    }

    /// The same, with the limits of [`loops`](Self::loops).
    #[doc(hidden)]
    pub fn parse_loop_of_opcodes(&self, text: &str) -> OpcodeBlock<'_, O> {
        self.read_opcodes(text, Limit::Run)
    }

    fn read_opcodes(&self, text: &str, limit: Limit) -> OpcodeBlock<'_, O> {
        let mut names = Names::new(self.isa.matcher().set);
        let (mut instructions, mut spellings, mut claims) = (Vec::new(), Vec::new(), Vec::new());
        let mut errors = Vec::from_iter(check_length(text, limit).err());
        let text = if errors.is_empty() { text } else { "" };
        for (index, line) in words::lines(text).enumerate() {
            // The opcode, and enough operands to see that there are too many.
            let words: Vec<Word> = words::words(text, line).take(MOST_OPERANDS + 2).collect();
            let Some((opcode, rest)) = words.split_first() else { continue };
            let (given, claimed) =
                rest.split_at(rest.iter().take_while(|word| word.text != "if").count());
            let span = opcode.span.start..given.last().unwrap_or(opcode).span.end;
            let read = read_line(&mut names, opcode, given, claimed, &span);
            match read.and_then(|raw| Inst::new(self, raw, index + 1, span)) {
                Ok(instruction) => {
                    spellings.push(spelling(instruction.desc(), given, claimed));
                    instructions.push(instruction);
                    let claim =
                        |word: &Word| Claim { name: word.text.into(), span: word.span.clone() };
                    claims.push(claimed.iter().skip(1).map(claim).collect());
                }
                Err(error) => errors.push(Error { line: index + 1, ..error }),
            }
            if errors.len() == MOST_ERRORS {
                break;
            }
        }
        let (name, notes) = Default::default();
        let region =
            Region { name, kind: RegionKind::Whole, instructions, spellings, errors, notes };
        OpcodeBlock { region, claims, register_names: names.invented }
    }
}

fn check_length(text: &str, limit: Limit) -> Result<(), Error> {
    if !limit.may_be_passed_by(text) {
        return Ok(());
    }
    let lines = (1..).zip(words::lines(text));
    let mut opcodes =
        lines.filter_map(|(number, line)| Some((number, words::words(text, line).next()?)));
    match opcodes.nth(limit.instructions()) {
        Some((number, opcode)) => Err(limit.error().in_statement(number, opcode.span)),
        None => Ok(()),
    }
}

/// `claimed` is empty, or `if` and the names of predicates.
fn read_line<'a>(
    names: &mut Names<'a>,
    opcode: &Word,
    given: &[Word],
    claimed: &[Word],
    span: &Range<usize>,
) -> Result<RawInst<'a>, Error> {
    let desc = names.opcode(opcode.text).map_err(|error| error.at(opcode.span.clone()))?;
    if let Some(excess) = given.iter().chain(claimed).nth(MOST_OPERANDS) {
        let message = format!("the line has more operands than the limit of {MOST_OPERANDS}");
        let error = Error::new(ErrorKind::Syntax, message).at(excess.span.clone());
        return Err(error.with_help("write one instruction on each line"));
    }
    check_count(desc, given.len()).map_err(|error| error.at(span.clone()))?;
    let operands = given.iter().enumerate().map(|(index, word)| {
        read_operand(names, desc, index, word.text).map_err(|error| error.at(word.span.clone()))
    });
    let operands = operands.collect::<Result<_, _>>()?;
    if let [lone_if] = claimed {
        let error = Error::new(ErrorKind::Syntax, "nothing follows `if`").at(lone_if.span.clone());
        return Err(error.with_help("name a predicate that holds, as in `if IsNarrow`"));
    }
    Ok(RawInst::new(desc, operands))
}

fn check_count(desc: OpcodeDesc, given: usize) -> Result<(), Error> {
    let wanted = desc.operands().len();
    if given == 0 || given == wanted || given > wanted && desc.is_variadic() {
        return Ok(());
    }
    let at_least = if desc.is_variadic() { "at least " } else { "" };
    let noun = if wanted == 1 { "operand" } else { "operands" };
    let message =
        format!("`{}` takes {at_least}{wanted} {noun}, and this has {given}", desc.name());
    let help = format!("list all, tied ones too, with `_` for no register:\n{}", signature(desc));
    Err(Error::new(ErrorKind::InvalidOperands, message).with_help(help))
}

fn read_operand(
    names: &mut Names,
    desc: OpcodeDesc,
    index: usize,
    word: &str,
) -> Result<Operand, Error> {
    let kind = desc.operands().get(index).map(|operand| operand.kind());
    let expected = match (words::token(word), kind) {
        (Some(Token::Number(_)), Some(OperandKind::Register)) => "a register",
        (Some(Token::Register(_) | Token::NoRegister), Some(OperandKind::Immediate)) => "a number",
        (Some(Token::Number(number)), _) => return Ok(Operand::Imm(number)),
        (Some(Token::NoRegister), _) => return Ok(Operand::Reg(Register::NONE)),
        (Some(Token::Unknown), _) => return Ok(Operand::Other),
        (Some(Token::Register(name)), _) => return names.register(name).map(Operand::Reg),
        (None, _) => {
            let help = "write a register, a 64-bit number, `_` for no register or `?` for a label; \
                        list the parts of an address one by one";
            let message = format!("{} is not an operand", quoted(word));
            return Err(Error::new(ErrorKind::Syntax, message).with_help(help));
        }
    };
    let error = Error::new(ErrorKind::InvalidOperands, format!("this operand must be {expected}"));
    Err(error.with_help(format!("the operands are:\n{}", signature(desc))))
}

fn spelling(desc: OpcodeDesc, given: &[Word], claimed: &[Word]) -> Spelling {
    let list = |words: &[Word]| Vec::from_iter(words.iter().map(|word| word.text)).join(", ");
    let mut text = format!("{} {}", desc.name(), list(given)).trim_end().to_owned();
    if let [_, predicates @ ..] = claimed {
        text += &format!(" if {}", list(predicates));
    }
    Spelling { text, ..Spelling::default() }
}
