//! Finds the opcodes that an `instregex` pattern matches.

mod ahead;
mod search;

use std::rc::Rc;

pub(crate) use ahead::{Searches, search_ahead};
use rustc_hash::{FxHashMap, FxHashSet};
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::regex::NameIndex;
use schedgen_eval::{Dag, DefId, Records, Value};
use schedgen_model::{Id, OpcodeId, Target};
use search::{Ending, SPECIAL, Searcher};

use super::opcodes::{Instructions, Opcodes};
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

/// In opcode order, or else what is wrong with the pattern.
type Matches = Result<Rc<[OpcodeId]>, String>;

/// The opcodes of a compiled target that `(instregex pattern)` matches, or else what is wrong with it.
pub fn instregex(target: &Target, pattern: &str) -> Result<Vec<OpcodeId>, String> {
    let names = NameIndex::new(target.opcodes.iter().map(|opcode| opcode.name.as_str()));
    let found = Searcher::default().search(&names, pattern).found?;
    Ok(found.into_iter().map(|position| OpcodeId::new(position as usize)).collect())
}

/// Visits the arguments of every `instregex` in a set of `def`.
pub(crate) fn for_each_pattern<'a>(
    records: &Records<'a>,
    def: DefId,
    set: &Dag<'a>,
    visit: &mut dyn FnMut(&'a str),
) {
    let is_regex =
        set.operator.value.as_def().is_some_and(|operator| records.name(operator) == "instregex");
    for argument in set.args.iter().take_while(|_| records.spend_on(def, 1)) {
        match argument.value {
            Value::Str(_, pattern) if is_regex => visit(pattern),
            Value::Dag(inner) => for_each_pattern(records, def, inner, visit),
            _ => {}
        }
    }
}

/// Remembers the matches, since patterns repeat between models.
pub(crate) struct Matcher<'a> {
    instructions: Instructions<'a>,
    /// Of each of those.
    ids: Vec<OpcodeId>,
    searcher: Searcher<'a>,
    /// Made ahead, and not yet asked for.
    ready: Searches<'a>,
    results: FxHashMap<&'a str, Matches>,
    counted_endings: FxHashSet<Ending<'a>>,
}

impl<'a> Matcher<'a> {
    pub fn new(instructions: Instructions<'a>, opcodes: &Opcodes, ready: Searches<'a>) -> Self {
        let ids = instructions.defs.iter().filter_map(|&def| opcodes.id(def)).collect();
        let (searcher, results, counted_endings) = Default::default();
        Matcher { instructions, ids, searcher, ready, results, counted_endings }
    }

    /// The work counts against `def`, and the answer is `None` once the steps are used up.
    pub fn matches(
        &mut self,
        records: &Records<'a>,
        def: DefId,
        pattern: &'a str,
    ) -> Option<Matches> {
        if !records.spend_on(def, 1 + pattern.len() / 16) {
            return None;
        }
        if let Some(known) = self.results.get(pattern) {
            return Some(known.clone());
        }
        let search = (self.ready.remove(pattern))
            .unwrap_or_else(|| self.searcher.search(self.instructions.index(), pattern));
        let is_new_ending = self.counted_endings.insert(search.ending);
        let steps = search.steps + if is_new_ending { search.ending_steps } else { 0 };
        let result: Matches = search.found.map(|positions| {
            let mut found = Vec::from_iter(positions.into_iter().map(|at| self.ids[at as usize]));
            found.sort_unstable();
            found.into()
        });
        self.results.insert(pattern, result.clone());
        records.spend_on(def, steps).then_some(result)
    }
}

pub(crate) struct Patterns<'r, 'a> {
    reader: &'r Reader<'a>,
    opcodes: &'r Opcodes,
    pub matcher: Matcher<'a>,
}

impl<'r, 'a> Patterns<'r, 'a> {
    pub fn new(reader: &'r Reader<'a>, opcodes: &'r Opcodes, matcher: Matcher<'a>) -> Self {
        Patterns { reader, opcodes, matcher }
    }

    /// The matches of a pattern in `def`'s `Instrs`, in opcode order.
    pub fn matches(&mut self, def: DefId, pattern: Value<'a>) -> Rc<[OpcodeId]> {
        let (reader, field) = (self.reader, self.reader.field.Instrs);
        let Some(pattern) = pattern.as_str() else {
            reader.unusable::<()>(def, field, pattern, "a string after `instregex`");
            return Rc::default();
        };
        let Some(result) = self.matcher.matches(reader.records, def, pattern) else {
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
