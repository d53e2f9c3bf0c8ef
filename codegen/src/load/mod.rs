//! The interface for programs that compile a model while they run.

mod keys;
mod target;

use std::path::Path;

use schedgen_base::input::Input;
use schedgen_dsl::Options;
use schedgen_model::isa::Detail;

pub use self::target::{LoadedCpu, LoadedOpcode, LoadedTarget};
use crate::Error;
use crate::error::check_defines;

/// Compiles a model at run time, so that a program can take a tuning file without being rebuilt.
///
/// ```
/// use schedgen_codegen::Loader;
/// use schedgen_runtime::MCInst;
///
/// let text = r#"
///     include "schedgen.td"
///     def WriteMul : SchedWrite;
///     def MUL : Op<[WriteMul]>;
///     def Tiny : Cpu<"tiny">;
///     let SchedModel = Tiny in def : WriteRes<WriteMul, []> { let Latency = 3; }
/// "#;
/// let target = Loader::text("tuning.td", text).load()?;
/// let model = target.cpu("tiny").unwrap().model();
/// let mul = target.opcode("MUL").unwrap();
/// assert_eq!(model.compute_instr_latency(&MCInst::new(mul, &[])), Ok(3));
///
/// // An error has its diagnostics as data.
/// let error = Loader::text("tuning.td", text.replace("Latency", "Latncy")).load().unwrap_err();
/// let first = &error.diagnostics()[0];
/// assert_eq!((first.code, first.line), ("unknown-field", 6));
/// # Ok::<(), schedgen_codegen::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Loader {
    input: Input,
    options: Options,
}

impl Loader {
    /// Starts from a TableGen file.
    pub fn file(path: impl AsRef<Path>) -> Loader {
        Loader { input: Input::file(path.as_ref()), options: Options::default() }
    }

    /// Starts from TableGen text, which diagnostics call `name`. Like a file, it can include files.
    pub fn text(name: impl AsRef<Path>, text: impl AsRef<[u8]>) -> Loader {
        Loader { input: Input::text(name.as_ref(), text.as_ref()), options: Options::default() }
    }

    /// Adds a folder in which to look for included files, like `-I`.
    pub fn include_dir(&mut self, folder: impl AsRef<Path>) -> &mut Loader {
        self.input.include_dirs.push(folder.as_ref().to_owned());
        self
    }

    /// Defines a preprocessor macro, like `-D`.
    pub fn define(&mut self, name: impl AsRef<str>) -> &mut Loader {
        self.input.defines.push(name.as_ref().to_owned());
        self
    }

    /// Adds CPUs to the selection. Only the selected CPUs are checked and loaded; with no
    /// selection, all are.
    pub fn cpus(&mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> &mut Loader {
        self.options.cpus.extend(names.into_iter().map(|name| name.as_ref().to_owned()));
        self
    }

    /// Adds the instruction set: each opcode's operands and implicit registers, and the registers
    /// with their overlaps and classes.
    pub fn instruction_set(&mut self) -> &mut Loader {
        self.options.instruction_set = self.options.instruction_set.max(Detail::Operands);
        self
    }

    /// Adds the instruction set, and what `schedgen-asm` needs to read assembly and machine code.
    pub fn assembly(&mut self) -> &mut Loader {
        self.options.instruction_set = Detail::Encodings;
        self
    }

    /// Compiles the model. It prints nothing and runs no lints.
    ///
    /// # Errors
    ///
    /// If the model has errors, an option is wrong, or the file cannot be read.
    pub fn load(&self) -> Result<LoadedTarget, Error> {
        check_defines(&self.input.defines)?;
        let outcome = schedgen_dsl::compile(&self.input, &self.options).map_err(Error::new)?;
        let outcome = outcome.and_then(|target| LoadedTarget::new(&target));
        match outcome.output {
            Some(target) => Ok(target),
            None => Err(Error::in_model(&outcome.diagnostics, &outcome.sources)),
        }
    }
}
