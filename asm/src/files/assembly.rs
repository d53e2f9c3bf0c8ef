//! Assembly, with its labels tied to the branches that name them.

use rustc_hash::FxHashMap;

use super::Spelling;
use super::code::{Code, Statement};
use crate::error::quoted;
use crate::statements::{Item, Items};
use crate::{Assembler, BranchTarget, Error, ErrorKind};

/// By name, the statements that have a label, in order. A numeric label can have several.
type Labels<'t> = FxHashMap<&'t str, Vec<usize>>;

/// Listings and Compiler Explorer give Intel syntax without saying so. A text in which no register
/// has its prefix is therefore tried in a syntax that has none.
pub(super) fn read<'s, O: Copy + Sync>(
    assembler: &'s Assembler<'_, O>,
    text: &str,
) -> Result<Code<'s, O>, Error> {
    let code = read_in(assembler, assembler.syntax, text);
    let errors = |code: &Result<Code<O>, Error>| match code {
        Ok(code) => code.statements.iter().filter(|it| it.instruction.is_err()).count(),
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

fn read_in<'s, O: Copy + Sync>(
    assembler: &'s Assembler<'_, O>,
    syntax: usize,
    text: &str,
) -> Result<Code<'s, O>, Error> {
    let (mut code, mut labels) = (Code::default(), Labels::default());
    let span_of = |part: &str| {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        start..start + part.len()
    };
    let mut items = Items::new(assembler, syntax, text);
    while let Some(item) = items.next() {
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
            Ok(Item::Directive(_)) => {}
        }
    }
    for (index, statement) in code.statements.iter_mut().enumerate() {
        if let Ok(instruction) = &statement.instruction
            && let Some(BranchTarget::Label(label)) = instruction.branch_target()
        {
            statement.target = find(&labels, label.trim_matches('"'), index);
            // With debug information a statement has many labels. The one to show is the branch's.
            if let Some(target) = statement.target.filter(|_| labels.contains_key(label.as_str())) {
                code.labels.insert(target, label.clone());
            }
        }
    }
    Ok(code)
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
