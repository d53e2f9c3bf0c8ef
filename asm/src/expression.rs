//! The GNU assembler's expressions: numbers, symbols and operators.

use schedgen_runtime::Operand;

use crate::cursor::Cursor;
use crate::error::quoted;
use crate::{Error, ErrorKind};

const DEEPEST_NESTING: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value<'t> {
    Number(i64),
    /// Only a linker knows it. This is the first symbol in it.
    Symbolic(&'t str),
}

impl Value<'_> {
    pub fn number(self) -> Option<i64> {
        match self {
            Value::Number(number) => Some(number),
            Value::Symbolic(_) => None,
        }
    }

    pub fn operand(self) -> Operand {
        self.number().map_or(Operand::Other, Operand::Imm)
    }
}

struct Operator {
    text: &'static str,
    precedence: u8,
    /// `None` for a division by zero.
    apply: fn(i64, i64) -> Option<i64>,
}

const OPERATORS: [Operator; 10] = [
    Operator { text: "+", precedence: 1, apply: |a, b| Some(a.wrapping_add(b)) },
    Operator { text: "-", precedence: 1, apply: |a, b| Some(a.wrapping_sub(b)) },
    Operator { text: "|", precedence: 2, apply: |a, b| Some(a | b) },
    Operator { text: "&", precedence: 2, apply: |a, b| Some(a & b) },
    Operator { text: "^", precedence: 2, apply: |a, b| Some(a ^ b) },
    Operator { text: "*", precedence: 3, apply: |a, b| Some(a.wrapping_mul(b)) },
    Operator { text: "/", precedence: 3, apply: i64::checked_div },
    Operator { text: "% ", precedence: 3, apply: i64::checked_rem },
    Operator { text: "<<", precedence: 3, apply: |a, b| Some(a.unbounded_shl(count(b))) },
    Operator {
        text: ">>",
        precedence: 3,
        apply: |a, b| Some((a as u64).unbounded_shr(count(b)) as i64),
    },
];

fn count(shift: i64) -> u32 {
    shift.try_into().unwrap_or(u32::MAX)
}

impl<'t> Cursor<'t> {
    /// Takes as much as is an expression.
    pub fn expression(&mut self) -> Result<Value<'t>, Error> {
        self.binary(1, 0)
    }

    /// Takes a number, a symbol or an expression in parentheses, with its signs.
    pub fn term(&mut self) -> Result<Value<'t>, Error> {
        self.unary(0)
    }

    fn binary(&mut self, lowest: u8, depth: usize) -> Result<Value<'t>, Error> {
        let mut left = self.unary(depth)?;
        while let Some(operator) = OPERATORS.iter().find(|each| self.rest().starts_with(each.text))
            && operator.precedence >= lowest
        {
            let start = self.position();
            self.take(operator.text.len());
            left = match (left, self.binary(operator.precedence + 1, depth)?) {
                (Value::Number(a), Value::Number(b)) => {
                    let undefined =
                        || Error::new(ErrorKind::Syntax, "division by zero").at(start..start + 1);
                    Value::Number((operator.apply)(a, b).ok_or_else(undefined)?)
                }
                (symbolic @ Value::Symbolic(_), _) | (_, symbolic) => symbolic,
            };
        }
        Ok(left)
    }

    fn unary(&mut self, depth: usize) -> Result<Value<'t>, Error> {
        if depth > DEEPEST_NESTING {
            let message = format!("this expression nests past the limit of {DEEPEST_NESTING}");
            return Err(Error::new(ErrorKind::Syntax, message));
        }
        let apply: fn(i64) -> i64 = match self.peek() {
            Some('-') => i64::wrapping_neg,
            Some('+') => |number| number,
            Some('~') => |number| !number,
            Some('(') => {
                self.take(1);
                let inner = self.binary(1, depth + 1)?;
                return self.expect(")").map(|()| inner);
            }
            Some('0'..='9') => return self.number(),
            Some('\'') => return self.character(),
            _ => {
                let name = self.symbol().ok_or_else(|| self.expected("a number or a symbol"))?;
                return Ok(self
                    .constants
                    .get(name)
                    .map_or(Value::Symbolic(name), |&set| Value::Number(set)));
            }
        };
        self.take(1);
        Ok(match self.unary(depth + 1)? {
            Value::Number(number) => Value::Number(apply(number)),
            symbolic => symbolic,
        })
    }

    /// Takes a name, or one in quotes. A relocation such as `@PLT` is taken too, and left out.
    pub fn symbol(&mut self) -> Option<&'t str> {
        let name = match self.peek()? {
            '"' => self.take(self.rest()[1..].find('"')? + 2),
            '0'..='9' => return None,
            first if is_symbol_character(first) => self.take_while(is_symbol_character),
            _ => return None,
        };
        while self.eat("@") {
            self.take_while(is_symbol_character);
        }
        Some(name)
    }

    fn number(&mut self) -> Result<Value<'t>, Error> {
        let start = self.position();
        let word = self.word();
        // `1b` and `1f` are the nearest labels `1:` before and after. Without a label `101:`, `101b`
        // is a binary number, as in Intel's syntax.
        let is_label = |label: &str| label.bytes().all(|byte| byte.is_ascii_digit());
        let is_binary = word.strip_suffix(['b', 'B']).is_some_and(|bits| {
            bits.len() > 1
                && bits.bytes().all(|bit| matches!(bit, b'0' | b'1'))
                && !self.constants.contains_key(bits)
        });
        if !is_binary && word.strip_suffix(['b', 'f']).is_some_and(is_label) {
            return Ok(Value::Symbolic(word));
        }
        let (digits, radix) = match word.as_bytes() {
            _ if is_binary => (&word[..word.len() - 1], 2),
            [b'0', b'x' | b'X', ..] => (&word[2..], 16),
            [.., b'h' | b'H'] => (&word[..word.len() - 1], 16),
            [b'0', b'b' | b'B', ..] => (&word[2..], 2),
            [b'0', _, ..] => (word, 8),
            _ => (word, 10),
        };
        u64::from_str_radix(digits, radix).map(|number| Value::Number(number as i64)).map_err(
            |_| {
                let message = format!("{} is not a number of at most 64 bits", quoted(word));
                Error::new(ErrorKind::Syntax, message).at(start..start + word.len())
            },
        )
    }

    fn character(&mut self) -> Result<Value<'t>, Error> {
        let (code, length) = match *self.rest().as_bytes() {
            [_, b'\\', b'n', b'\'', ..] => (b'\n', 4),
            [_, b'\\', b't', b'\'', ..] => (b'\t', 4),
            [_, b'\\', b'r', b'\'', ..] => (b'\r', 4),
            [_, b'\\', b'0', b'\'', ..] => (0, 4),
            [_, b'\\', code @ (b'\\' | b'\'' | b'"'), b'\'', ..] => (code, 4),
            [_, code, b'\'', ..] => (code, 3),
            _ => return Err(self.expected("one character in quotes")),
        };
        self.take(length);
        Ok(Value::Number(code.into()))
    }
}

pub(crate) fn is_symbol_character(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '.' | '$' | '?')
}
