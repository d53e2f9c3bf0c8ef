//! The notation of an `AsmString`: `{a|b}` for syntaxes, `$name` for operands, `\` to escape.

use schedgen_runtime::v1::assembly::AsmVariant;

/// Sets `out` to `text`, with choice `number` of each `{a|b}`. Where there is none, nothing stands.
pub fn select_variant(text: &str, number: usize, out: &mut String) {
    out.clear();
    let (mut depth, mut choice, mut previous) = (0usize, 0, ' ');
    for character in text.chars() {
        let is_escaped = previous == '\\';
        let opens_choices = depth == 0 && character == '{' && !is_escaped && previous != '$';
        previous = character;
        if opens_choices {
            (depth, choice) = (1, 0);
            continue;
        }
        match character {
            // Within a choice, LLVM counts an escaped `{` too.
            '{' if depth > 0 => depth += 1,
            '}' if depth == 1 && !is_escaped => {
                depth = 0;
                continue;
            }
            '}' if depth > 1 && !is_escaped => depth -= 1,
            '|' if depth > 0 => {
                choice += 1;
                continue;
            }
            _ => {}
        }
        if depth == 0 || choice == number {
            out.push(character);
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token<'t> {
    /// One that touches another token names no register.
    Literal { text: &'t str, stands_alone: bool },
    /// Without the `$` and the braces.
    Operand(&'t str),
}

/// The characters at which a syntax splits.
struct Splitting<'a> {
    /// Dropped.
    separators: &'a str,
    /// Each is a token.
    punctuation: &'a str,
    /// Each starts a token.
    breaks: &'a str,
}

impl<'a> Splitting<'a> {
    fn new(variant: AsmVariant<'a>) -> Self {
        Splitting {
            separators: variant.separator_characters(),
            punctuation: variant.tokenizing_characters(),
            breaks: variant.break_characters(),
        }
    }

    fn is_separator(&self, character: char) -> bool {
        character.is_whitespace() || self.separators.contains(character)
    }

    fn is_punctuation(&self, character: char) -> bool {
        self.punctuation.contains(character)
    }

    /// The length of the literal that starts `text`, which is not empty.
    fn literal_length(&self, text: &str) -> usize {
        let ends = |character: char| {
            !character.is_ascii_alphanumeric()
                && (matches!(character, '$' | '\\')
                    || self.is_separator(character)
                    || self.is_punctuation(character)
                    || self.breaks.contains(character))
        };
        let first = text.chars().next().map_or(0, char::len_utf8);
        match text.starts_with(|character| self.is_punctuation(character)) {
            true => first,
            false => text[first..].find(ends).map_or(text.len(), |end| first + end),
        }
    }
}

/// The mnemonic. It is empty if the text starts with an operand.
pub(super) fn first_token<'t>(text: &'t str, variant: AsmVariant) -> &'t str {
    let text = text.trim_start();
    if text.starts_with(['$', '\\']) {
        ""
    } else {
        &text[..Splitting::new(variant).literal_length(text)]
    }
}

pub(super) fn tokens<'t>(text: &'t str, variant: AsmVariant) -> Vec<Token<'t>> {
    let splitting = Splitting::new(variant);
    let is_boundary =
        |character| splitting.is_separator(character) || splitting.is_punctuation(character);
    let (mut tokens, mut rest) = (Vec::new(), text);
    loop {
        rest = rest.trim_start_matches(|character| splitting.is_separator(character));
        if rest.is_empty() {
            return tokens;
        }
        if let Some((name, after)) = operand(rest) {
            tokens.push(Token::Operand(name));
            rest = after;
        } else if let Some(escaped) = rest
            .strip_prefix('\\')
            .or_else(|| rest.strip_prefix('$').filter(|after| after.starts_with('$')))
        {
            let (text, after) = escaped.split_at(escaped.chars().next().map_or(0, char::len_utf8));
            tokens.push(Token::Literal { text, stands_alone: false });
            rest = after;
        } else {
            let before = text[..text.len() - rest.len()].chars().next_back();
            let (text, after) = rest.split_at(splitting.literal_length(rest));
            let stands_alone = before.is_none_or(is_boundary)
                && after.chars().next().is_none_or(|next| next == '$' || is_boundary(next));
            tokens.push(Token::Literal { text, stands_alone });
            rest = after;
        }
    }
}

/// The name in a leading `$name` or `${name}`, and what follows. `$1` is a literal.
pub fn operand(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('$')?;
    if let Some(braced) = text.strip_prefix('{') {
        return braced.split_once('}');
    }
    let is_name = |character: char| character.is_ascii_alphanumeric() || character == '_';
    let length = text.find(|character| !is_name(character)).unwrap_or(text.len());
    (length > 0 && !text.as_bytes()[0].is_ascii_digit()).then(|| text.split_at(length))
}
