//! Finds the opcodes that an `instregex` pattern matches.

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::regex::{NameIndex, Regex};
use schedgen_eval::{DefId, Records, Value};
use schedgen_model::{Id, Opcode, OpcodeId, Target};

use super::opcodes::Opcodes;
use super::reader::Reader;

pub(crate) static INVALID_REGEX: Code = Code {
    name: "invalid-regex",
    category: Category::Error,
    why: "An `instregex` pattern is not a POSIX extended regular expression, or is past a limit \
          on size. llvm-tblgen reports such a pattern as having no matches.",
    bad: example!("def : WriteRes<WriteALU, []>;", "def : OpLatency<2, (instregex \"(|V)ADD\")>;"),
    good: example!("def : WriteRes<WriteALU, []>;", "def : OpLatency<2, (instregex \"AD+\")>;"),
};

pub(crate) static REGEX_MATCHES_NOTHING: Code = Code {
    name: "regex-matches-nothing",
    category: Category::Error,
    why: "An `instregex` pattern matches no instruction, so the instructions that it was meant \
          for keep another cost. A pattern is case-sensitive, and matches from the start of a name.",
    bad: example!("def : WriteRes<WriteALU, []>;", "def : OpLatency<2, (instregex \"^add$\")>;"),
    good: example!("def : WriteRes<WriteALU, []>;", "def : OpLatency<2, (instregex \"^ADD$\")>;"),
};

const SPECIAL: [char; 14] = ['(', ')', '^', '$', '|', '*', '+', '?', '.', '[', ']', '\\', '{', '}'];

/// In opcode order, or else what is wrong with the pattern.
type Matches = Result<Rc<[OpcodeId]>, String>;

/// The opcodes of a compiled target that `(instregex pattern)` matches, or else what is wrong with it.
pub fn instregex(target: &Target, pattern: &str) -> Result<Vec<OpcodeId>, String> {
    let names = || NameIndex::new(target.opcodes.iter().map(|opcode| opcode.name.as_str()));
    Ok(Matcher::default().search(&names, pattern)?.to_vec())
}

/// Patterns repeat between models, and their endings repeat between patterns.
#[derive(Default)]
pub(crate) struct Matcher<'a> {
    index: OnceCell<NameIndex<'a>>,
    results: FxHashMap<&'a str, Matches>,
    compiling_steps: usize,
    endings: FxHashMap<(&'a str, bool), Result<Regex, String>>,
}

impl<'a> Matcher<'a> {
    /// `opcodes` must be the same in every call. The work counts against `def`, and the answer is
    /// `None` once the steps are used up.
    pub fn matches(
        &mut self,
        records: &Records<'a>,
        opcodes: &[Opcode],
        def: DefId,
        pattern: &'a str,
    ) -> Option<Matches> {
        if !records.spend_on(def, 1 + pattern.len() / 16) {
            return None;
        }
        if let Some(known) = self.results.get(pattern) {
            return Some(known.clone());
        }
        let before = self.steps();
        let result = self.search(
            &|| NameIndex::new(opcodes.iter().map(|opcode| records.name(opcode.def))),
            pattern,
        );
        self.results.insert(pattern, result.clone());
        records.spend_on(def, self.steps() - before).then_some(result)
    }

    /// The work of all searches so far.
    fn steps(&self) -> usize {
        self.compiling_steps + self.index.get().map_or(0, NameIndex::steps)
    }

    fn search(&mut self, names: &dyn Fn() -> NameIndex<'a>, pattern: &'a str) -> Matches {
        let unanchored = pattern.strip_prefix('^');
        let (prefix, ending) = split_prefix(unanchored.unwrap_or(pattern));
        let regex = match ending {
            "" => None,
            _ => {
                // A `^` that is written out binds to the first alternative only.
                let compile = || {
                    let anchored = if unanchored.is_some() {
                        format!("^{ending}")
                    } else {
                        format!("^({ending})")
                    };
                    let regex = Regex::new(&anchored);
                    self.compiling_steps += Regex::steps_to_compile(ending, &regex);
                    regex
                };
                let regex =
                    self.endings.entry((ending, unanchored.is_some())).or_insert_with(compile);
                Some(regex.as_ref().map_err(String::clone)?)
            }
        };
        let found = self.index.get_or_init(names).search(prefix, regex)?;
        Ok(found.into_iter().map(|position| OpcodeId::new(position as usize)).collect())
    }
}

pub(crate) struct Patterns<'r, 'a> {
    reader: &'r Reader<'a>,
    opcodes: &'r Opcodes,
    pub matcher: Matcher<'a>,
}

impl<'r, 'a> Patterns<'r, 'a> {
    pub fn new(reader: &'r Reader<'a>, opcodes: &'r Opcodes) -> Self {
        Patterns { reader, opcodes, matcher: Matcher::default() }
    }

    /// The matches of a pattern in `def`'s `Instrs`, in opcode order.
    pub fn matches(&mut self, def: DefId, pattern: Value<'a>) -> Rc<[OpcodeId]> {
        let (reader, field) = (self.reader, self.reader.field.Instrs);
        let Some(pattern) = pattern.as_str() else {
            reader.unusable::<()>(def, field, pattern, "a string after `instregex`");
            return Rc::default();
        };
        let Some(result) = self.matcher.matches(reader.records, &self.opcodes.list, def, pattern)
        else {
            reader.note_failure();
            return Rc::default();
        };
        let at = || reader.at_item(def, field, &format!("\"{pattern}\""));
        let diagnostic = match result {
            Ok(found) if !found.is_empty() => return found,
            Ok(none) if reader.may_be_lost(first_word(pattern)) => {
                reader.note_failure();
                return none;
            }
            Ok(_) => {
                let message = format!("the pattern `{pattern}` matches no instruction");
                Diagnostic::new(&REGEX_MATCHES_NOTHING, at(), message)
                    .label("matches nothing")
                    .help(self.hint(pattern))
            }
            Err(reason) => Diagnostic::new(&INVALID_REGEX, at(), "this pattern cannot be used")
                .label(reason)
                .help("patterns are POSIX extended regular expressions"),
        };
        reader.report(def, diagnostic);
        Rc::default()
    }

    fn hint(&self, pattern: &'a str) -> String {
        const GENERAL: &str = "a pattern is case-sensitive, and matches from the start of a name";
        if pattern.contains("\\d") {
            return "`\\d` is the letter d here; write `[0-9]`".into();
        }
        match self.reader.records.nearest(first_word(pattern), &|| self.opcodes.names()) {
            Some(opcode) => format!("did you mean `{opcode}`? Note that {GENERAL}"),
            None => GENERAL.into(),
        }
    }
}

fn first_word(pattern: &str) -> &str {
    pattern.split(SPECIAL).find(|word| !word.is_empty()).unwrap_or("")
}

/// Splits off the literal text that every match starts with, where LLVM does: the split decides
/// what a pattern such as `ADD{2}` means.
fn split_prefix(pattern: &str) -> (&str, &str) {
    let mut depth = 0;
    let has_top_level_choice = pattern.bytes().any(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0 && matches!(byte, b'|' | b'?')
    });
    match pattern.find(SPECIAL) {
        _ if has_top_level_choice => ("", pattern),
        None => (pattern, ""),
        Some(end) if pattern[end..].starts_with(['*', '+', '?']) => {
            pattern.split_at(pattern[..end].char_indices().next_back().map_or(0, |(last, _)| last))
        }
        Some(end) => pattern.split_at(end),
    }
}
