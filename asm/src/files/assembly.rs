//! Assembly, with its labels tied to the branches that name them.

use rustc_hash::FxHashMap;

use super::Spelling;
use super::code::{Code, Statement};
use super::markers::Marker;
use crate::error::quoted;
use crate::limits::Limit;
use crate::statements::{Item, Items};
use crate::{Assembler, BranchTarget, Error, ErrorKind};

/// By name, the statements that have a label, in order. A numeric label can have several.
type Labels<'t> = FxHashMap<&'t str, Vec<usize>>;

/// Listings and Compiler Explorer give Intel syntax without saying so. A text in which no register
/// has its prefix is therefore tried in a syntax that has none.
pub(super) fn read<'s, O: Copy + Sync>(
    assembler: &'s Assembler<'_, O>,
    text: &str,
    limit: Limit,
) -> Result<Code<'s, O>, Error> {
    check_length(assembler, text, limit)?;
    let code = read_in(assembler, assembler.syntax, text);
    let errors = |code: &Result<Code<O>, Error>| match code {
        Ok(code) => {
            code.statements.iter().filter(|statement| statement.instruction.is_err()).count()
        }
        Err(_) => usize::MAX,
    };
    let matcher = assembler.isa.matcher();
    if errors(&code) == 0 || text.contains(matcher.variant(assembler.syntax).register_prefix()) {
        return code;
    }
    let variants = matcher.set.assembly().into_iter().flat_map(|assembly| assembly.variants());
    let Some((syntax, variant)) =
        variants.enumerate().find(|(_, variant)| variant.register_prefix().is_empty())
    else {
        return code;
    };
    let other = read_in(assembler, syntax, text).map(|mut other| {
        let name = variant.name();
        other.notes.push(format!("no register has a prefix, so the syntax is taken to be {name}"));
        other
    });
    if errors(&other) < errors(&code) { other } else { code }
}

pub(super) fn check_length<O: Copy + Sync>(
    assembler: &Assembler<O>,
    text: &str,
    limit: Limit,
) -> Result<(), Error> {
    if !limit.may_be_passed_by(text) {
        return Ok(());
    }
    let (mut in_all, mut in_a_row) = (0, 0);
    // What lies outside the markers is of no region.
    let mut is_in_region = !text.contains(Marker::PREFIX);
    let mut items = Items::new(assembler, assembler.syntax, text).skimming();
    while let Some(item) = items.next() {
        match item {
            Ok(Item::Unread(span)) => {
                in_all += 1;
                in_a_row += usize::from(is_in_region);
                if let Some(passed) = limit.passed(in_all, in_a_row) {
                    return Err(passed.error().in_statement(items.line, span));
                }
            }
            Ok(Item::Label(_)) => in_a_row = 0,
            Ok(Item::Comment(comment)) => {
                if let Some(marker) = Marker::parse(comment, in_all, items.line, 0..0) {
                    (in_a_row, is_in_region) = (0, marker.begins);
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn read_in<'s, O: Copy + Sync>(
    assembler: &'s Assembler<'_, O>,
    syntax: usize,
    text: &str,
) -> Result<Code<'s, O>, Error> {
    let mut reader = Reader::new(assembler, syntax, text);
    while reader.read_item()? {}
    tie_targets(&mut reader.code, &reader.labels);
    Ok(reader.code)
}

pub(super) struct Reader<'s, 'a, 't, O> {
    text: &'t str,
    items: Items<'s, 'a, 't, O>,
    labels: Labels<'t>,
    pub code: Code<'s, O>,
}

impl<'s, 'a, 't, O: Copy + Sync> Reader<'s, 'a, 't, O> {
    pub fn new(assembler: &'s Assembler<'a, O>, syntax: usize, text: &'t str) -> Self {
        let items = Items::new(assembler, syntax, text);
        Reader { text, items, labels: Labels::default(), code: Code::default() }
    }

    /// Adds the next item to the code. False at the end of the text.
    pub fn read_item(&mut self) -> Result<bool, Error> {
        let Reader { text, items, labels, code } = self;
        let Some(item) = items.next() else { return Ok(false) };
        let span_of = |part: &str| {
            let start = part.as_ptr().addr() - text.as_ptr().addr();
            start..start + part.len()
        };
        let next = code.statements.len();
        match item {
            Ok(Item::Instruction(instruction)) => {
                let spelling =
                    Spelling { text: text[instruction.span()].into(), ..Spelling::default() };
                code.push(Statement::new(Ok(instruction), spelling))?;
            }
            Err(error) => code.push(Statement::new(Err(error), Spelling::default()))?,
            Ok(Item::Label(label)) => {
                labels.entry(label.trim_matches('"')).or_default().push(next);
                code.labels.insert(next, label.into());
                if !is_local(label) {
                    code.functions.insert(next, label.into());
                }
            }
            Ok(Item::Comment(comment)) => code.comment(comment, items.line, span_of(comment)),
            Ok(Item::Directive(".cfi_endproc" | ".seh_endproc")) => code.end_function(),
            Ok(Item::Directive(name)) if hides_instructions(name) => {
                let message = format!("what {} stands for cannot be read", quoted(name));
                let error = Error::new(ErrorKind::Syntax, message)
                    .with_help("assemble the file, and give the object file or its listing")
                    .in_statement(items.line, span_of(name));
                code.push(Statement::new(Err(error), Spelling::default()))?;
            }
            Ok(Item::Directive(_) | Item::Unread(_)) => {}
        }
        Ok(true)
    }

    /// For code whose statements have been taken.
    pub fn forget_labels(&mut self) {
        self.labels.clear();
        self.code.labels.clear();
        self.code.functions.clear();
    }
}

fn tie_targets<O: Copy + Sync>(code: &mut Code<O>, labels: &Labels) {
    for (index, statement) in code.statements.iter_mut().enumerate() {
        if let Ok(instruction) = &statement.instruction
            && let Some(BranchTarget::Label(label)) = instruction.branch_target()
        {
            statement.target = find(labels, label.trim_matches('"'), index);
            // With debug information a statement has many labels. The one to show is the branch's.
            if let Some(target) = statement.target.filter(|_| labels.contains_key(label.as_str())) {
                code.labels.insert(target, label.clone());
            }
        }
    }
}

/// As compilers name the labels within a function for ELF, Mach-O and COFF.
fn is_local(label: &str) -> bool {
    label.starts_with(|first: char| matches!(first, '.' | '$') || first.is_ascii_digit())
        || label
            .strip_prefix('L')
            .is_some_and(|rest| rest.contains(|next: char| next.is_ascii_digit()))
}

/// Passing over these directives would give other instructions than an assembler does.
fn hides_instructions(directive: &str) -> bool {
    directive.starts_with(".if")
        || matches!(
            directive,
            ".rept" | ".irp" | ".irpc" | ".macro" | ".include" | ".inst" | ".insn"
        )
}

/// `1b` is the latest `1:` up to the branch, and `1f` the next after it.
fn find(labels: &Labels, label: &str, branch: usize) -> Option<usize> {
    if let Some(statements) = labels.get(label) {
        return statements.first().copied();
    }
    let number = label.strip_suffix(['b', 'f'])?;
    let statements =
        labels.get(number).filter(|_| number.bytes().all(|byte| byte.is_ascii_digit()))?;
    let (before, after) = statements.split_at(statements.partition_point(|&at| at <= branch));
    if label.ends_with('b') { before.last() } else { after.first() }.copied()
}
