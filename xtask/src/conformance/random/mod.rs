//! Random targets: combinations of features that no real target happens to use.

mod dice;
mod machine;
mod operands;
mod shrink;
mod target;

use std::ops::Range;

use anyhow::{Result, bail};

use self::target::SWITCHES;
use super::Context;
use super::case::{Case, Verdict};
use crate::llvm::Twin;
use crate::project::{self, Input};
use crate::tables::{self, Tables};

/// How many seeds make one line of the report.
const BATCH: u64 = 50;

#[derive(clap::Args)]
#[group(id = "random")]
pub(super) struct Args {
    /// How many random targets to compare
    #[arg(long, value_name = "N", default_value_t = 200)]
    cases: u64,

    /// The seed of the first random target; the others count up from it
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
}

pub(super) fn cases(context: &Context) -> Result<Vec<Case<'_>>> {
    let first = u64::from(context.args.random.seed);
    let end = first.saturating_add(context.args.random.cases);
    let cases = (first..end).step_by(BATCH as usize).map(|start| {
        let seeds = start..end.min(start + BATCH);
        let name = format!("seeds {start} to {}", seeds.end - 1);
        Case::new(name, move || compare_batch(context, seeds.clone()))
    });
    Ok(cases.collect())
}

/// Stops at the first difference, since shrinking is slow and later ones often share its cause.
fn compare_batch(context: &Context, seeds: Range<u64>) -> Result<Verdict> {
    let twin = context.twin()?;
    let mut crashes = Vec::new();
    for seed in seeds.clone() {
        let statements = target::generate(seed);
        let first = compare(context, &twin, &statements)?;
        let path = project::target_dir().join(format!("conformance/random-{seed}.td"));
        match &first {
            Outcome::Same => continue,
            // Some aliases of sequences send it into endless recursion.
            Outcome::Invalid(error) if error.contains("Stack dump") => {
                crashes.push(seed);
                continue;
            }
            Outcome::Invalid(error) => {
                project::write(&path, &source(&statements))?;
                bail!("llvm-tblgen refuses {}: {error}", project::relative(&path));
            }
            Outcome::Refused(_) | Outcome::Different(_) => {}
        }
        let same_kind =
            |outcome: &Outcome| std::mem::discriminant(outcome) == std::mem::discriminant(&first);
        let statements = shrink::shrink(statements, |smaller| {
            compare(context, &twin, smaller).is_ok_and(|outcome| same_kind(&outcome))
        });
        project::write(&path, &source(&statements))?;
        let (Outcome::Refused(detail) | Outcome::Different(detail)) =
            compare(context, &twin, &statements)?
        else {
            bail!("seed {seed} differs only now and then");
        };
        let path = project::relative(&path);
        return Ok(Verdict::Different(format!("seed {seed}, shrunk into {path}: {detail}")));
    }
    Ok(match seeds.count() - crashes.len() {
        0 => Verdict::NotCompared("llvm-tblgen crashes".to_owned()),
        count if crashes.is_empty() => Verdict::Same(format!("{count} targets")),
        count => Verdict::Same(format!("{count} targets; llvm-tblgen crashes on {crashes:?}")),
    })
}

enum Outcome {
    Same,
    Different(String),
    /// Only llvm-tblgen accepts the target.
    Refused(String),
    /// llvm-tblgen does not accept it.
    Invalid(String),
}

fn compare(context: &Context, twin: &Twin, statements: &[String]) -> Result<Outcome> {
    let scratch = tempfile::tempdir()?;
    let input = Input::new(scratch.path().join("random.td"));
    project::write(&input.file, &source(statements))?;
    let expected = match twin.tables(&input, "") {
        Ok(tables) => tables,
        Err(error) => return Ok(Outcome::Invalid(format!("{error:#}"))),
    };
    Ok(match Tables::of_schedgen(&context.schedgen, &input) {
        Ok(actual) => match tables::compare(&expected, &actual, &SWITCHES) {
            found if found.count() == 0 => Outcome::Same,
            found => Outcome::Different(found.to_string()),
        },
        Err(error) => Outcome::Refused(format!("{error:#}")),
    })
}

fn source(statements: &[String]) -> String {
    format!("include \"schedgen.td\"\n\n{}\n", statements.join("\n"))
}
