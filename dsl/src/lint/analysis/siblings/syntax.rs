//! What an opcode's `AsmString` says about its operation. Without one, its name stands in.

use schedgen_model::OpcodeId;

use crate::lint::Context;

/// Words of a name that tell where the operands are, besides those like `rr` and `rmi`.
const OPERAND_WORDS: [&str; 5] = ["reg", "mem", "imm", "ld", "load"];
/// Words of a name that tell one encoding from another, or mark a mask.
const VARIANT_WORDS: [&str; 7] = ["long", "short", "wide", "compact", "alt", "mask", "masked"];

/// `fadd.4s $d, $a, $b` has the operation `fadd`, the suffix `.4s` and the rest `$,$,$`.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Syntax {
    pub operation: String,
    /// The end of the mnemonic, where that gives a size.
    pub suffix: String,
    pub rest: String,
}

pub(super) fn operation_of(cx: &Context, opcode: OpcodeId) -> String {
    let mut mnemonic = take_mnemonic(&mut letters(asm_string(cx, opcode)));
    if mnemonic.is_empty() {
        return Syntax::of_name(&cx.target.opcodes[opcode].name).operation;
    }
    mnemonic.truncate(suffix_start(&mnemonic));
    mnemonic
}

pub(super) fn syntax_of(cx: &Context, opcode: OpcodeId) -> Syntax {
    Syntax::of_asm_string(asm_string(cx, opcode))
        .unwrap_or_else(|| Syntax::of_name(&cx.target.opcodes[opcode].name))
}

/// Empty if it is only a comment, as that of a pseudo often is.
fn asm_string<'a>(cx: &Context<'_, 'a>, opcode: OpcodeId) -> &'a str {
    let def = cx.target.opcodes[opcode].def;
    let text = cx.text(def, cx.field.AsmString);
    let is_comment = text.trim_start().starts_with(['#', ';', '/', '@', '!']);
    if is_comment || !cx.spend(def, text.len() / 16) { "" } else { text }
}

/// The last number in a name that could be a width in bits.
pub(super) fn width_in_name(name: &str) -> Option<u32> {
    name.rsplit(|letter: char| !letter.is_ascii_digit()).find_map(as_width)
}

fn as_width(digits: &str) -> Option<u32> {
    digits
        .parse()
        .ok()
        .filter(|&number: &u32| (8..=4096).contains(&number) && number.is_power_of_two())
}

impl Syntax {
    fn of_asm_string(text: &str) -> Option<Syntax> {
        let mut letters = letters(text);
        let mut operation = take_mnemonic(&mut letters);
        let suffix = operation.split_off(suffix_start(&operation));
        let rest = letters.filter(|letter| !letter.is_whitespace()).collect();
        (!operation.is_empty()).then_some(Syntax { operation, suffix, rest })
    }

    /// `ADD32rm` has the operation `add` and the rest `rm`.
    fn of_name(name: &str) -> Syntax {
        let mut syntax = Syntax::default();
        for word in words_of_name(name) {
            let is_operand_word = OPERAND_WORDS.contains(&word.as_str())
                || word.len() <= 4 && word.chars().all(|letter| "rmik".contains(letter));
            if syntax.operation.is_empty() {
                syntax.operation = word;
            } else if is_operand_word {
                syntax.rest += &word;
            } else if as_width(&word).is_none() && !VARIANT_WORDS.contains(&word.as_str()) {
                syntax.operation += &word;
            }
        }
        // `ADDRM`
        if syntax.operation.len() > 3
            && ["rr", "rm"].iter().any(|end| syntax.operation.ends_with(end))
        {
            syntax.rest += &syntax.operation.split_off(syntax.operation.len() - 2);
        }
        syntax
    }
}

/// In lower case. `XORrr_v2` has `xor`, `rr`, `v` and `2`, and `rolMem` has `rol` and `mem`.
fn words_of_name(name: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let (mut last, mut before_last) = ('_', '_');
    for letter in name.chars() {
        let starts_word = last == '_'
            || letter.is_ascii_digit() != last.is_ascii_digit()
            || letter.is_ascii_uppercase() && last.is_ascii_lowercase()
            || letter.is_ascii_lowercase()
                && last.is_ascii_uppercase()
                && before_last.is_ascii_uppercase();
        (before_last, last) = (last, letter);
        match words.last_mut() {
            _ if letter == '_' => {}
            Some(word) if !starts_word => word.push(letter.to_ascii_lowercase()),
            _ => words.push(letter.to_ascii_lowercase().into()),
        }
    }
    words
}

/// The first word, in lower case.
fn take_mnemonic(letters: &mut impl Iterator<Item = char>) -> String {
    let word = letters.skip_while(|letter| !letter.is_ascii_alphabetic());
    let word = word.take_while(|&letter| letter.is_ascii_alphanumeric() || "_.".contains(letter));
    word.map(|letter| letter.to_ascii_lowercase()).collect()
}

/// Where a size such as `.s`, `.16b`, `.f32` or `128` starts, or else the end.
fn suffix_start(mnemonic: &str) -> usize {
    if let Some((stem, suffix)) = mnemonic.rsplit_once('.')
        && !suffix.is_empty()
        && suffix.bytes().filter(|byte| !byte.is_ascii_digit()).count() <= 1
    {
        return stem.len();
    }
    let stem = mnemonic.trim_end_matches(|letter: char| letter.is_ascii_digit());
    if as_width(&mnemonic[stem.len()..]).is_some() { stem.len() } else { mnemonic.len() }
}

/// The text of the second variant, with `$` for each operand. That variant is the one that leaves
/// out an optional part such as the size in `add{l}`.
fn letters(text: &str) -> impl Iterator<Item = char> {
    let mut input = text.chars().peekable();
    let (mut depth, mut variant) = (0_usize, 0);
    std::iter::from_fn(move || {
        loop {
            let letter = match input.next()? {
                '\\' => input.next()?,
                '$' => {
                    if input.next_if_eq(&'{').is_some() {
                        input.find(|&letter| letter == '}');
                    } else {
                        while input
                            .next_if(|&next| next.is_ascii_alphanumeric() || next == '_')
                            .is_some()
                        {}
                    }
                    '$'
                }
                '{' => {
                    variant = if depth == 0 { 0 } else { variant };
                    depth += 1;
                    continue;
                }
                '}' => {
                    depth = depth.saturating_sub(1);
                    continue;
                }
                '|' if depth == 1 => {
                    variant += 1;
                    continue;
                }
                other => other,
            };
            if depth == 0 || variant == 1 {
                return Some(letter);
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(syntax: &Syntax) -> [&str; 3] {
        [&syntax.operation, &syntax.suffix, &syntax.rest]
    }

    #[test]
    fn an_asm_string_has_an_operation_a_size_and_a_rest() {
        for (text, expected) in [
            ("add $d, $a, [$b]", ["add", "", "$,$,[$]"]),
            ("div{l}\t{$src, $dst|$dst {${mask}} {z}, $src}", ["div", "", "$$z,$"]),
            ("{fadd\t$d.4s, $n.4s|fadd.4s\t$d, $n}", ["fadd", ".4s", "$,$"]),
            ("FCVT.W.S $d", ["fcvt.w", ".s", "$"]),
            ("c.add $d", ["c.add", "", "$"]),
            ("shuf128 $d", ["shuf", "128", "$"]),
            ("ld2 \\{$a\\}", ["ld2", "", "{$}"]),
            ("$d = mpy($a)", ["mpy", "", "$)"]),
        ] {
            assert_eq!(parts(&Syntax::of_asm_string(text).unwrap()), expected, "{text}");
        }
        assert_eq!(Syntax::of_asm_string("$a += {$b"), None);
    }

    #[test]
    fn a_name_stands_in_for_syntax() {
        for (name, expected) in [
            ("ADD32rm", ["add", "", "rm"]),
            ("ADDRM", ["add", "", "rm"]),
            ("rolMem", ["rol", "", "mem"]),
            ("LD_long", ["ld", "", ""]),
            ("LDpost", ["ldpost", "", ""]),
            ("V128_MUL", ["vmul", "", ""]),
            ("OP3", ["op3", "", ""]),
        ] {
            assert_eq!(parts(&Syntax::of_name(name)), expected, "{name}");
        }
    }
}
