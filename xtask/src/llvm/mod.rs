//! LLVM as the reference: finding its tools and sources, and reading their answers.

mod assembly;
mod cpp;
mod instr_info;
mod library;
mod machine;
mod subtarget;
mod tree;
mod twin;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

pub(crate) use self::assembly::{Assembly, Instruction, Operand};
pub(crate) use self::library::Library;
pub(crate) use self::machine::{Listed, Machine, Reading};
pub(crate) use self::tree::SourceTree;
pub(crate) use self::twin::Twin;
use crate::process::Run;
use crate::project::Input;
use crate::tables::Tables;

/// The release that CI installs, and the one used unless another is named.
pub(crate) const DEFAULT_VERSION: u32 = 19;

/// The newest release whose language schedgen reads.
const NEWEST_VERSION: u32 = 22;

#[derive(clap::Args)]
pub(crate) struct LlvmArgs {
    /// LLVM's sources: the folder that holds include/ and lib/Target/
    #[arg(long, value_name = "DIR")]
    llvm: Option<PathBuf>,

    /// The llvm-tblgen of the same release as the sources [default: llvm-tblgen-19]
    #[arg(long, value_name = "PATH")]
    tblgen: Option<PathBuf>,
}

impl LlvmArgs {
    pub(crate) fn tools(&self) -> Result<Llvm> {
        match &self.tblgen {
            Some(tblgen) => Llvm::of_tblgen(tblgen),
            None => Llvm::installed(DEFAULT_VERSION),
        }
    }

    pub(crate) fn tree(&self) -> Result<Option<SourceTree>> {
        self.llvm.as_deref().map(SourceTree::new).transpose()
    }
}

/// The tools of one LLVM release.
#[derive(Clone)]
pub(crate) struct Llvm {
    tblgen: PathBuf,
    /// The major version.
    pub(crate) version: u32,
}

impl Llvm {
    /// The release under the names that Debian and Ubuntu give it.
    pub(crate) fn installed(version: u32) -> Result<Llvm> {
        Llvm::of_tblgen(Path::new(&format!("llvm-tblgen-{version}"))).with_context(|| {
            format!("LLVM {version} is missing: {}, or pass --tblgen", how_to_install(version))
        })
    }

    /// The installed releases from `oldest` on.
    pub(crate) fn installed_from(oldest: u32) -> impl Iterator<Item = Llvm> {
        (oldest..=NEWEST_VERSION).filter_map(|version| Llvm::installed(version).ok())
    }

    fn of_tblgen(tblgen: &Path) -> Result<Llvm> {
        Ok(Llvm { tblgen: tblgen.to_owned(), version: version_of(tblgen)? })
    }

    pub(crate) fn tblgen(&self, action: &str, input: &Input) -> Command {
        input.command(&self.tblgen, action)
    }

    /// Another tool of this release, such as `llvm-mca`: beside llvm-tblgen, or on the path.
    pub(crate) fn tool(&self, name: &str) -> Result<Command> {
        let numbered = format!("{name}-{}", self.version);
        let beside = [self.tblgen.with_file_name(name), self.tblgen.with_file_name(&numbered)];
        for program in beside.into_iter().chain([numbered.into()]) {
            if version_of(&program).is_ok_and(|version| version == self.version) {
                return Ok(Command::new(program));
            }
        }
        bail!("{name} of LLVM {} is missing: {}", self.version, how_to_install(self.version))
    }

    /// The installed headers, which hold `llvm/Target/Target.td`.
    pub(crate) fn include_dir(&self) -> Result<PathBuf> {
        let folder = PathBuf::from(self.tool("llvm-config")?.arg("--includedir").text()?.trim());
        ensure!(
            folder.join("llvm/Target/Target.td").is_file(),
            "LLVM's .td files are missing from {}: {}",
            folder.display(),
            how_to_install(self.version)
        );
        Ok(folder)
    }

    /// The scheduling tables that llvm-tblgen builds for a target.
    pub(crate) fn tables(&self, input: &Input) -> Result<Tables> {
        let subtarget = self.tblgen("-gen-subtarget", input).text()?;
        let instr_info = self.tblgen("-gen-instr-info", input).text()?;
        let opcodes = instr_info::opcodes(&instr_info).context("in -gen-instr-info's output")?;
        subtarget::tables(&subtarget, opcodes).context("in -gen-subtarget's output")
    }

    /// The bytes of a target's class, write and read tables in a release build of LLVM.
    pub(crate) fn table_bytes(&self, input: &Input) -> Result<usize> {
        subtarget::table_bytes(&self.tblgen("-gen-subtarget", input).text()?)
    }
}

fn how_to_install(version: u32) -> String {
    format!("on Debian or Ubuntu, run `apt-get install llvm-{version} llvm-{version}-dev`")
}

fn version_of(program: &Path) -> Result<u32> {
    let banner = Command::new(program).arg("--version").text()?;
    let major = banner.split_whitespace().find_map(|word| word.split_once('.')?.0.parse().ok());
    major.with_context(|| format!("{} does not state its version", program.display()))
}
