//! The TableGen language: the same programs give the same records.

use anyhow::Result;

use super::Context;
use super::case::{Case, Verdict};
use crate::llvm::Llvm;
use crate::process::Run;
use crate::project::{self, Input};
use crate::records;

pub(super) fn programs(context: &Context) -> Result<Vec<Case<'_>>> {
    let files = project::main_files(&project::root().join("dsl/tests/language"))?;
    let cases = files.into_iter().map(|file| {
        Case::new(project::relative(&file), move || {
            let needed = needed_version(&project::read(&file)?);
            let llvm = if needed <= context.llvm.version {
                Some(context.llvm.clone())
            } else {
                Llvm::installed_from(needed).next()
            };
            match llvm {
                Some(llvm) => compare_records(context, &llvm, &Input::new(&file)),
                None => Ok(Verdict::NotCompared(format!("it needs LLVM {needed} or later"))),
            }
        })
    });
    Ok(cases.collect())
}

/// The release in a first line such as `// Needs LLVM 21.`
pub(super) fn needed_version(program: &str) -> u32 {
    let version = program.strip_prefix("// Needs LLVM ").and_then(|rest| rest.split('.').next());
    version.and_then(|version| version.parse().ok()).unwrap_or(0)
}

pub(super) fn headers(context: &Context) -> Result<Vec<Case<'_>>> {
    let folder = context.include_dir()?;
    let files = project::main_files(&folder.join("llvm"))?;
    let cases = files.into_iter().map(|file| {
        let folder = folder.clone();
        let name = file.strip_prefix(&folder).unwrap_or(&file).display().to_string();
        Case::new(name.clone(), move || {
            let mut input = Input::new(&file).including(&folder);
            let scratch = tempfile::tempdir()?;
            if context.llvm.tblgen("--null-backend", &input).text().is_err() {
                // Some files expect their user to have included the base classes.
                input.file = scratch.path().join("main.td");
                let text = format!("include \"llvm/Target/Target.td\"\ninclude {name:?}\n");
                project::write(&input.file, &text)?;
            }
            compare_records(context, &context.llvm, &input)
        })
    });
    Ok(cases.collect())
}

pub(super) fn compare_records(context: &Context, llvm: &Llvm, input: &Input) -> Result<Verdict> {
    let expected = llvm.tblgen("--dump-json", input).text()?;
    let actual = context.schedgen.command("records", input).text()?;
    let found = records::compare(&expected, &actual)?;
    Ok(Verdict::of(&found, format!("{} values, LLVM {}", found.compared(), llvm.version)))
}
