//! `cargo xtask tables`: writes the generated code that `schedmodels` ships.

use anyhow::{Context, Result};

use crate::process::Run;
use crate::project::{self, Input, Schedgen, SchedgenArgs};

pub(crate) fn run(args: &SchedgenArgs) -> Result<()> {
    let (schedgen, package) = (Schedgen::new(args)?, project::root().join("schedmodels"));
    for model in project::main_files(&package.join("models"))? {
        let name = model.file_name().context("a model is a file")?;
        let output = package.join("tables").join(name).with_extension("rs");
        schedgen.command("gen", &Input::new(&model)).arg("-o").arg(&output).run()?;
        println!("{} is up to date", project::relative(&output));
    }
    Ok(())
}
