//! `--against REV` and a second `-mcpu`: only what differs.

use std::collections::HashSet;
use std::sync::Arc;

use schedgen_analysis::mca::Differences;
use schedgen_authoring::git::GitRevision;
use schedgen_authoring::project::Selection;
use schedgen_base::input::{Input, MainFile};
use serde::Serialize;

use super::output::Output;
use super::printer::{self, Body, Printer};
use super::run::Run;
use super::{Arguments, models};
use crate::code::{Block, Code, Subject, Unmarked};
use crate::exit::Failure;
use crate::terminal;

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct Sides<'s> {
    old: &'s str,
    new: &'s str,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct Region<'r> {
    name: &'r str,
    instructions: Vec<&'r str>,
    differences: &'r Differences,
}

pub fn of_cpus<'a>(
    arguments: &'a Arguments,
    code: &Code,
    old: &Subject,
    new: &Subject,
) -> Result<Output<'a>, Failure> {
    compare(arguments, code, [old, new], &Sides { old: old.cpu, new: new.cpu })
}

pub fn of_revisions<'a>(
    arguments: &'a Arguments,
    code: &Code,
    selection: &Selection,
    new: &Subject,
    revision: &str,
) -> Result<Output<'a>, Failure> {
    let (MainFile::Path(main), Some(_)) = (&selection.input.main, new.models.sources()) else {
        return Err(Failure::Usage(
            "--against needs a model in a git repository: name one with --model or --llvm".into(),
        ));
    };
    let files = Arc::new(GitRevision::open(revision, main)?);
    let input = Input { files: files.clone(), ..selection.input.clone() };
    let earlier =
        Selection { input, cpus: vec![new.cpu.into()], parts: Vec::new(), notes: Vec::new() };
    let models = models(arguments, &earlier, code)?;
    for file in files.untracked_files() {
        terminal::remark(&format!(
            "warning: git does not track {}, so both sides read it from the disk",
            file.display()
        ));
    }
    let old = &models.subjects()?[0];
    let name = format!("{} at {revision}", old.cpu);
    compare(arguments, code, [old, new], &Sides { old: &name, new: new.cpu })
}

fn compare<'a, 't>(
    arguments: &'a Arguments,
    code: &Code,
    [old, new]: [&Subject<'t>; 2],
    sides: &Sides,
) -> Result<Output<'a>, Failure> {
    let assembler =
        |subject: &Subject<'t>| subject.assembler(code, arguments.target(), &arguments.mattr);
    let assemblers = [assembler(old)?, assembler(new)?];
    let mut old_blocks = code.blocks(old, &assemblers[0], Unmarked::Whole)?;
    let mut new_blocks = code.blocks(new, &assemblers[1], Unmarked::Whole)?;
    let (mut old_run, mut new_run) =
        (Run::new(arguments, code, old), Run::new(arguments, code, new));
    old_run.admit(&mut old_blocks, [])?;
    new_run.admit(&mut new_blocks, [])?;
    if !old_blocks.iter().map(|block| &block.name).eq(new_blocks.iter().map(|block| &block.name)) {
        return Err(Failure::Usage(format!(
            "{} and {} find other regions in the code",
            sides.old, sides.new
        )));
    }
    old_run.warn_of_missing_views();
    let old_simulator = old_run.simulator(&[])?;
    new_run.warn_of_missing_views();
    let new_simulator = new_run.simulator(&[])?;

    let mut printer = Printer::new(arguments)?;
    let gap = if new_blocks[0].is_whole { "\n" } else { "" };
    printer.text(format!("{} -> {}\n{gap}", sides.old, sides.new))?;
    let mut compared = 0;
    for (was, is) in old_blocks.iter_mut().zip(&mut new_blocks) {
        old_run.drop_unsupported(&old_simulator, was)?;
        new_run.drop_unsupported(&new_simulator, is)?;
        keep_shared_lines(was, is)?;
        let (Some(before), Some(after)) =
            (old_run.report(&old_simulator, was)?, new_run.report(&new_simulator, is)?)
        else {
            continue;
        };
        compared += 1;
        let (differences, lines) = (before.differences(&after), printer::lines(is));
        if differences.is_empty() {
            printer.skip_region();
            continue;
        }
        let instructions = lines.iter().map(|line| line.text).collect();
        let body = Body::new(
            arguments.switches.json,
            || differences.text(&lines),
            || Region { name: &is.name, instructions, differences: &differences },
        );
        printer.region(is, &body)?;
    }
    old_run.finish(compared)?;
    new_run.finish(compared)?;
    if printer.regions_printed() == 0 {
        printer.text("No differences\n".into())?;
    }
    printer.finish(sides)
}

/// What one side skips, the other must skip too.
fn keep_shared_lines<'s>(old: &mut Block<'s>, new: &mut Block<'s>) -> Result<(), Failure> {
    let places = |block: &Block| {
        HashSet::<_>::from_iter(block.lines.iter().map(|line| line.instruction.span()))
    };
    let shared = &places(old) & &places(new);
    old.lines.retain(|line| shared.contains(&line.instruction.span()));
    new.lines.retain(|line| shared.contains(&line.instruction.span()));
    if old.lines.len() != new.lines.len() {
        return Err(Failure::Usage(
            "the two sides expand a macro instruction differently; write it out".into(),
        ));
    }
    Ok(())
}
