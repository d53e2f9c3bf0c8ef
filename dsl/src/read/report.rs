//! Where an error points, how it names things, and the errors that many passes share.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::source::Span;
use schedgen_eval::{DefId, ExpansionKind, Value};

use super::reader::Reader;
use super::vocabulary::Field;

pub(crate) static DEFINED_TWICE: Code = Code {
    name: "defined-twice",
    category: Category::Error,
    why: "A model says the same thing twice, so it is not clear which record counts. This covers \
          a second `WriteRes`, `ReadAdvance`, `SchedAlias` or `ItinRW` for one subject, an opcode \
          listed twice as an idiom, a second retire unit or queue, and repeated names of \
          processors, features and predicate functions.",
    bad: example!(
        "def : WriteRes<WriteALU, []>;",
        "def : WriteRes<WriteALU, []> { let Latency = 2; }"
    ),
    good: example!("def : WriteRes<WriteALU, []> { let Latency = 2; }"),
};

pub(crate) static MODEL_TOO_LARGE: Code = Code {
    name: "model-too-large",
    category: Category::Error,
    why: "A model is past a limit on what its sequences, variants, predicates or opcode sets expand \
          to, or on the size of a table. The limits are far above what real CPUs need. They keep a \
          small mistake from taking unbounded time and memory.",
    bad: example!(
        "def Step : SchedWriteRes<[]>;",
        "def : SchedAlias<WriteALU, WriteSequence<[WriteSequence<[Step], 100>], 100>>;"
    ),
    good: example!("def : WriteRes<WriteALU, []> { let Latency = 10000; }"),
};

pub(crate) static CYCLIC_DEFINITION: Code = Code {
    name: "cyclic-definition",
    category: Category::Error,
    why: "A write, a resource or a model is defined in terms of itself, through aliases, \
          sequences, variants, `Super` or its base. Expanding it would never end.",
    bad: example!(
        "def Step : SchedWriteRes<[]>;",
        "def Twice : WriteSequence<[Step, WriteALU]>;",
        "def : SchedAlias<WriteALU, Twice>;"
    ),
    good: example!(
        "def Step : SchedWriteRes<[]>;",
        "def Twice : WriteSequence<[Step, Step]>;",
        "def : SchedAlias<WriteALU, Twice>;"
    ),
};

const BYTES_SEARCHED_PER_STEP: usize = 8;

impl<'a> Reader<'a> {
    /// Reports a problem with `def`, unless this place already has one of its kind: a mistake in
    /// a multiclass is one mistake, however often that is expanded.
    pub fn report(&self, def: DefId, diagnostic: Diagnostic) {
        self.note_failure();
        let key = (diagnostic.code.name, diagnostic.primary.span);
        if !self.is_silent.get() && self.reported.borrow_mut().insert(key) {
            self.report_anew(def, diagnostic);
        }
    }

    /// Whether this is the first time that a kind of problem comes up for two records.
    pub fn is_first(&self, code: &'static str, def: DefId, other: DefId) -> bool {
        self.note_failure();
        !self.is_silent.get() && self.reported_pairs.borrow_mut().insert((code, def, other))
    }

    /// Reports a problem with `def`, for a caller that knows it to be a new one.
    pub fn report_anew(&self, def: DefId, mut diagnostic: Diagnostic) {
        self.note_failure();
        if self.records.is_halted() || self.is_silent.get() {
            return;
        }
        let place = diagnostic.primary.span;
        let head = self.records.span(def);
        let is_shown = diagnostic.secondary.iter().any(|label| head.contains(label.span));
        let sources = self.records.sources();
        let is_near = sources.file_id(head) == sources.file_id(place)
            && sources.positions(head).start.line == sources.positions(place).start.line;
        if !is_shown && !is_near && !head.contains(place) && !self.is_library(head) {
            diagnostic = diagnostic.also(head, "in this record");
        }
        let mut diagnostic = self.records.with_expansion(diagnostic, def);
        diagnostic.secondary.retain(|label| !label.span.contains(place));
        self.records.report(diagnostic);
    }

    pub fn is_library(&self, span: Span) -> bool {
        self.records.sources().file_of(span).is_library()
    }

    /// The statement to change in order to move or remove a record. For one from a multiclass,
    /// that is the innermost `defm` in the file that set the expansion off.
    pub fn at(&self, def: DefId) -> Span {
        let mut chain = self.records.expansion(def);
        chain.retain(|step| matches!(step.kind, ExpansionKind::Defm));
        let file = |span| self.records.sources().file_id(span);
        let author = chain.last().map(|outermost| file(outermost.span));
        let mut spans = chain.iter().map(|step| step.span);
        spans.find(|&span| Some(file(span)) == author).unwrap_or_else(|| self.records.span(def))
    }

    /// The text that supplied a field's value.
    pub fn at_field(&self, def: DefId, field: Field) -> Span {
        let span = self.records.field_span(def, field.id);
        span.filter(|&span| !self.is_library(span)).unwrap_or_else(|| self.at(def))
    }

    /// `word` within the text that supplied a field's value, or else within the arguments or the
    /// loop that it came from, or else all of the first text.
    pub fn at_item(&self, def: DefId, field: Field, word: &str) -> Span {
        let span = self.at_field(def, field);
        self.find_in(span, word).or_else(|| self.at_argument(def, word)).unwrap_or(span)
    }

    /// `word` within the head of a record, or within a statement that produced the record.
    pub fn at_argument(&self, def: DefId, word: &str) -> Option<Span> {
        let outer = self.records.expansion(def).into_iter().map(|step| step.span);
        let places = [self.records.span(def)].into_iter().chain(outer);
        places.filter(|&span| !self.is_library(span)).find_map(|span| self.find_in(span, word))
    }

    /// The first place in `span` where `word` is not part of a longer name.
    pub fn find_in(&self, span: Span, word: &str) -> Option<Span> {
        let text = self.records.sources().text(span);
        if !self.records.spend(text.len() / BYTES_SEARCHED_PER_STEP, span) {
            return None;
        }
        let start = span.start + find_word(text, word)? as u32;
        Some(Span { start, end: start + word.len() as u32 })
    }

    /// Where a field of `def` names `item`.
    pub fn at_reference(&self, def: DefId, field: Field, item: DefId) -> Span {
        self.at_item(def, field, self.name(item))
    }

    /// A record's name in quotes, or "an unnamed `kind`".
    pub fn mention(&self, def: DefId, kind: &str) -> String {
        match self.records.is_anonymous(def) {
            true => format!("an unnamed {kind}"),
            false => format!("`{}`", self.name(def)),
        }
    }

    /// The start of a value, in TableGen syntax.
    pub fn show(&self, value: Value<'a>) -> String {
        match value {
            Value::Dag(_) => "(...)".into(),
            Value::List(_) => "[...]".into(),
            _ => self.records.show(value).chars().take(60).collect(),
        }
    }

    /// Whether text that an earlier error dropped could have supplied something about `name`, so
    /// that its absence may be a mere consequence.
    pub fn may_be_lost(&self, name: &str) -> bool {
        // A `defm` or a paste can make a name that the text does not spell.
        let could_say = |&span: &Span| {
            let text = self.records.sources().text(span);
            !self.records.spend(1 + text.len() / BYTES_SEARCHED_PER_STEP, span)
                || [name, "defm", "#"].iter().any(|word| text.contains(word))
        };
        self.lost_text.as_ref().is_none_or(|lost| lost.iter().any(could_say))
    }

    /// Reports that `second` repeats what `first` says.
    pub fn defined_twice(&self, first: DefId, second: DefId, message: String) {
        let diagnostic = Diagnostic::new(&DEFINED_TWICE, self.at(second), message)
            .label("the second one")
            .also(self.at(first), "the first one")
            .help("remove one of them");
        self.report(second, diagnostic);
    }

    pub fn too_large(&self, def: DefId, message: String, help: &str) {
        let diagnostic = Diagnostic::new(&MODEL_TOO_LARGE, self.at(def), message);
        self.report(def, diagnostic.label("past the limit").help(help));
    }

    /// Reports a cycle, in which each record leads to the next and the last to the first.
    pub fn cycle(&self, blamed: DefId, span: Span, cycle: &[DefId], help: &str) {
        let names = cycle.iter().chain(&cycle[..1]).map(|&def| self.mention(def, "record"));
        let names: Vec<_> = names.collect();
        let message = format!("{} is defined in terms of itself", names[0]);
        let mut diagnostic = Diagnostic::new(&CYCLIC_DEFINITION, span, message);
        for &def in cycle.iter().filter(|&&def| def != blamed).take(SHOWN) {
            diagnostic = diagnostic.also(self.at(def), "part of the cycle");
        }
        self.report(blamed, diagnostic.label(names.join(" -> ")).help(help));
    }
}

/// How many parties to one problem get a label, or a place in its message.
pub(crate) const SHOWN: usize = 4;

/// "`A`, `B` and `C`", cut short if there are many.
pub(crate) fn list_names<'n>(names: impl ExactSizeIterator<Item = &'n str>) -> String {
    let others = names.len().saturating_sub(SHOWN);
    let mut shown: Vec<_> = names.take(SHOWN).map(|name| format!("`{name}`")).collect();
    if others > 0 {
        shown.push(format!("{others} more"));
    }
    match shown.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => shown.concat(),
    }
}

/// "1 write", "2 writes".
pub(crate) fn count(number: usize, noun: &str) -> String {
    let ending = if noun.ends_with('s') { "es" } else { "s" };
    format!("{number} {noun}{}", if number == 1 { "" } else { ending })
}

fn find_word(text: &str, word: &str) -> Option<usize> {
    let is_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let mut offsets = text.match_indices(word).map(|(offset, _)| offset);
    offsets
        .find(|&at| !text[..at].ends_with(is_name) && !text[at + word.len()..].starts_with(is_name))
}
