//! What `--fix` and `--diff` print.

use std::io::{self, IsTerminal};

use schedgen_authoring::project::findings::Findings;
use schedgen_authoring::project::fixes::{Repairs, safe_fix};
use schedgen_authoring::words::{count, join};
use schedgen_base::diagnostic::printable;

use crate::exit::Failure;
use crate::terminal;

/// Gives the findings that remain.
pub fn write(repairs: Repairs, remarks: &mut Vec<String>) -> Result<Findings, Failure> {
    repairs.write()?;
    if repairs.count > 0 {
        let files = join(repairs.paths().map(|path| path.display()), ", ");
        remarks.push(format!("fixed {} in {files}", count(repairs.count, "finding")));
    } else if repairs.refusals.is_empty() && repairs.remaining.iter().next().is_some() {
        remarks.push("no finding has a safe fix".into());
    }
    remarks.extend(repairs.refusals);
    Ok(repairs.remaining)
}

/// Fails if there is something to fix, or if errors would remain.
pub fn print_diff(repairs: &Repairs) -> Result<(), Failure> {
    let mut diff = repairs.diff();
    if io::stdout().is_terminal() {
        diff = diff
            .lines()
            .map(|line| format!("{}\n", join(line.split('\t').map(printable), "\t")))
            .collect();
    }
    terminal::print(diff)?;
    repairs.refusals.iter().for_each(terminal::note);
    let errors = repairs.remaining.iter().filter(|finding| finding.diagnostic.is_error()).count();
    if errors > 0 {
        terminal::note(format_args!("{} would remain; `check` shows them", count(errors, "error")));
    }
    if repairs.count > 0 || errors > 0 { Err(Failure::Reported) } else { Ok(()) }
}

/// Tells of `--fix`, if it would do something.
pub fn offer(findings: &Findings) -> Option<String> {
    let fixable = findings.iter().filter_map(safe_fix).count();
    (fixable > 0)
        .then(|| format!("`--fix` repairs {}, and `--diff` shows how", count(fixable, "finding")))
}
