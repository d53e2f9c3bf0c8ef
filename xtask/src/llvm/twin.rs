//! Stand-alone models in llvm-tblgen, through the twin of the prelude.

use std::path::PathBuf;

use anyhow::Result;
use tempfile::TempDir;

use super::Llvm;
use crate::project::{self, Input};
use crate::tables::Tables;

/// Takes the place of LLVM's intrinsics, which no model uses and which are nine tenths of a run.
const NO_INTRINSICS: &str = r#"
include "llvm/CodeGen/ValueTypes.td"
include "llvm/CodeGen/SDNodeProperties.td"
class Intrinsic : SDPatternOperator;
class IntrinsicProperty;
"#;

pub(crate) struct Twin {
    llvm: Llvm,
    include_dir: PathBuf,
    overlay: TempDir,
    /// How many opcodes LLVM puts before a target's own.
    generic_opcodes: usize,
}

impl Twin {
    /// `include_dir` holds `llvm/Target/Target.td`.
    pub(crate) fn new(llvm: Llvm, include_dir: PathBuf) -> Result<Twin> {
        let overlay = tempfile::tempdir()?;
        project::write(&overlay.path().join("llvm/IR/Intrinsics.td"), NO_INTRINSICS)?;
        let list = project::read(&include_dir.join("llvm/Support/TargetOpcodes.def"))?;
        let entries = list.lines().filter(|line| line.starts_with("HANDLE_TARGET_OPCODE("));
        Ok(Twin { generic_opcodes: entries.count(), llvm, include_dir, overlay })
    }

    /// The tables of a model followed by `epilogue`, for the model's own opcodes.
    pub(crate) fn tables(&self, model: &Input, epilogue: &str) -> Result<Tables> {
        let scratch = tempfile::tempdir()?;
        let prelude = project::root().join("dsl/prelude");
        let mut input = (model.clone().including(prelude.join("llvm")).including(prelude))
            .including(self.overlay.path())
            .including(&self.include_dir);
        input.file = scratch.path().join("main.td");
        // llvm-tblgen ignores the records of the extensions, but it must know their classes.
        let text = format!(
            "{}\ninclude \"schedgen.td\"\ninclude \"schedgen/extensions.td\"\ninclude {:?}\n{epilogue}",
            if self.llvm.version >= 22 { "#define SCHEDGEN_LLVM_22" } else { "" },
            model.file,
        );
        project::write(&input.file, &text)?;
        let mut tables = self.llvm.tables(&input)?;
        tables.opcodes.drain(..self.generic_opcodes.min(tables.opcodes.len()));
        Ok(tables)
    }
}
