//! The interface for build scripts.

use std::env;
use std::path::{Path, PathBuf};

use schedgen_base::diagnostic::render;
use schedgen_base::input::Input;
use schedgen_dsl::Options;
use schedgen_dsl::levels::Level;
use schedgen_model::isa::Detail;

use crate::Error;
use crate::emit::{OpcodeType, generate};
use crate::error::check_defines;
use crate::lints::Lints;
use crate::output::{files_read, write_if_changed};

/// Compiles one TableGen file, with what it includes, to one Rust file.
///
/// ```no_run
/// // Writes $OUT_DIR/arm64.rs.
/// schedgen_codegen::Build::new("llvm/lib/Target/AArch64/AArch64.td")
///     .include_dir("llvm/include")
///     .include_dir("llvm/lib/Target/AArch64")
///     .cpus(["neoverse-n1", "cortex-a55"])
///     .output_name("arm64.rs")
///     .compile()?;
/// # Ok::<(), schedgen_codegen::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Build {
    file: PathBuf,
    include_dirs: Vec<PathBuf>,
    defines: Vec<String>,
    cpus: Vec<String>,
    levels: Vec<(String, Level)>,
    opcode_type: Option<String>,
    instruction_set: Detail,
    out_dir: Option<PathBuf>,
    output_name: Option<PathBuf>,
}

impl Build {
    /// Starts from a TableGen file. In a build script, relative paths start at the package's folder.
    pub fn new(file: impl AsRef<Path>) -> Build {
        Build {
            file: file.as_ref().to_owned(),
            include_dirs: Vec::new(),
            defines: Vec::new(),
            cpus: Vec::new(),
            levels: Vec::new(),
            opcode_type: None,
            instruction_set: Detail::None,
            out_dir: None,
            output_name: None,
        }
    }

    /// Adds a folder in which to look for included files, like `-I`.
    pub fn include_dir(&mut self, folder: impl AsRef<Path>) -> &mut Build {
        self.include_dirs.push(folder.as_ref().to_owned());
        self
    }

    /// Defines a preprocessor macro, like `-D`.
    pub fn define(&mut self, name: impl AsRef<str>) -> &mut Build {
        self.defines.push(name.as_ref().to_owned());
        self
    }

    /// Adds CPUs to the selection. Only the selected CPUs are checked and emitted; with no
    /// selection, all are.
    pub fn cpus(&mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> &mut Build {
        self.cpus.extend(names.into_iter().map(|name| name.as_ref().to_owned()));
        self
    }

    /// Turns off a lint, or a group: `"default"`, `"pedantic"` or `"all"`.
    pub fn allow(&mut self, lint: impl AsRef<str>) -> &mut Build {
        self.levels.push((lint.as_ref().to_owned(), Level::Allow));
        self
    }

    /// Shows the findings of a lint or a group as Cargo warnings, as the default lints are shown.
    ///
    /// Only findings in files inside the package count. A later call of `allow`, `warn` or `deny`
    /// overrides an earlier one.
    pub fn warn(&mut self, lint: impl AsRef<str>) -> &mut Build {
        self.levels.push((lint.as_ref().to_owned(), Level::Warn));
        self
    }

    /// Fails the build on a finding of a lint or a group. `"warnings"` is every lint that would warn.
    ///
    /// Like rustc's lints, these are off where the package is a dependency from a registry or from
    /// git, so a new lint cannot break a published crate.
    pub fn deny(&mut self, lint: impl AsRef<str>) -> &mut Build {
        self.levels.push((lint.as_ref().to_owned(), Level::Deny));
        self
    }

    /// Keys the tables by an enum of yours, such as `"crate::Op"`, and generates no `Opcode`.
    ///
    /// The enum is `Copy`, and has a variant named after each of the model's opcodes. It can have
    /// others only if the model has a `DefaultLatency`. rustc names any variant that is missing or
    /// left over.
    pub fn opcode_type(&mut self, path: impl AsRef<str>) -> &mut Build {
        self.opcode_type = Some(path.as_ref().to_owned());
        self
    }

    /// Adds the instruction set: each opcode's operands and implicit registers, and the registers
    /// with their overlaps and classes.
    pub fn instruction_set(&mut self) -> &mut Build {
        self.instruction_set = self.instruction_set.max(Detail::Operands);
        self
    }

    /// Adds the instruction set, and what `schedgen-asm` needs to read assembly and machine code.
    pub fn assembly(&mut self) -> &mut Build {
        self.instruction_set = Detail::Encodings;
        self
    }

    /// Sets the output's file name. The default is the input's stem in lower case, with `.rs`.
    pub fn output_name(&mut self, file_name: impl AsRef<Path>) -> &mut Build {
        self.output_name = Some(file_name.as_ref().to_owned());
        self
    }

    /// Sets the output's folder. The default is Cargo's `OUT_DIR`.
    pub fn out_dir(&mut self, folder: impl AsRef<Path>) -> &mut Build {
        self.out_dir = Some(folder.as_ref().to_owned());
        self
    }

    /// Writes the Rust file, unless it is up to date, and tells Cargo to run the script again when
    /// any file that was read changes.
    ///
    /// # Errors
    ///
    /// If the model has errors or denied lints, an option is wrong, or a file cannot be read or
    /// written. An existing output then stays as it was.
    pub fn compile(&self) -> Result<(), Error> {
        let output = self.output_path()?;
        let opcode_type = self.opcode_type.as_deref().map(str::parse::<OpcodeType>).transpose()?;
        let options = Options {
            cpus: self.cpus.clone(),
            instruction_set: self.instruction_set,
            ..Options::default()
        };
        let lints = Lints::new(&self.levels)?;
        let enabled = |lint: &_, sources: &_| lints.enables(lint, sources);
        let outcome =
            schedgen_dsl::check(&self.input()?, &options, &enabled).map_err(Error::new)?;
        let mut outcome = outcome.and_then(|target| generate(&target, opcode_type.as_ref()));

        for file in files_read(&outcome.sources) {
            println!("cargo:rerun-if-changed={}", watched(file));
        }
        lints.report(&mut outcome);
        let Some(rust) = outcome.output.take().filter(|_| !outcome.has_errors()) else {
            return Err(Error::in_model(&outcome.diagnostics, &outcome.sources));
        };
        eprint!("{}", render(&outcome.diagnostics, &outcome.sources, false));
        write_if_changed(&output, rust.as_bytes()).map_err(Error::new)
    }

    fn input(&self) -> Result<Input, Error> {
        check_defines(&self.defines)?;
        let (include_dirs, defines) = (self.include_dirs.clone(), self.defines.clone());
        Ok(Input { include_dirs, defines, ..Input::file(&self.file) })
    }

    fn output_path(&self) -> Result<PathBuf, Error> {
        let folder = self.out_dir.clone().or_else(|| env::var_os("OUT_DIR").map(PathBuf::from));
        let folder = folder.ok_or_else(|| {
            Error::new("OUT_DIR is not set: outside a build script, call `Build::out_dir`")
        })?;
        let stem = self.file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        Ok(folder.join(self.output_name.clone().unwrap_or_else(|| format!("{stem}.rs").into())))
    }
}

/// A directive is one trimmed line of UTF-8, with no escapes. For a path that cannot be written
/// so, Cargo watches the nearest folder that can.
fn watched(file: &Path) -> &str {
    let fits = |text: &&str| {
        !text.is_empty() && text.trim_end() == *text && !text.contains(char::is_control)
    };
    file.ancestors().filter_map(Path::to_str).find(fits).unwrap_or(".")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_cannot_start_another_directive() {
        assert_eq!(watched(Path::new("my models/é.td")), "my models/é.td");
        assert_eq!(watched(Path::new("models/a\ncargo:rustc-cfg=b/c.td")), "models");
        assert_eq!(watched(Path::new("trailing.td ")), ".");
    }
}
