//! The targets that can be used without naming a file.

use std::collections::BTreeSet;
use std::path::Path;

use regex::Regex;
use schedgen_base::input::Input;
use serde::Serialize;

use super::cpu_names::cpu_names;
use super::llvm_tree::{self, LlvmTree};
use super::{Project, architectures, bundled, main_path};
use crate::Error;

/// The root of a target.
#[derive(Clone, Debug)]
pub struct RootFile {
    /// The file's stem, such as `AArch64`.
    pub name: String,
    pub origin: Origin,
    pub input: Input,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// One of the `inputs` of `schedgen.toml`.
    Project,
    Llvm,
    Bundled,
}

impl RootFile {
    fn new(origin: Origin, input: Input) -> RootFile {
        let name = main_path(&input).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        RootFile { name, origin, input }
    }

    /// The CPUs whose names are written out in its files.
    pub fn cpu_names(&self) -> BTreeSet<String> {
        cpu_names(&self.input)
    }

    /// Whether a target's name, an architecture or a triple stands for it.
    pub fn is_denoted_by(&self, word: &str) -> bool {
        architectures::denotes(word, &self.name)
    }
}

impl Project {
    /// The project's inputs, and then the targets of the LLVM tree or else the bundled ones.
    pub fn catalog(&self) -> Result<Vec<RootFile>, Error> {
        self.catalog_where(|_| true)
    }

    /// The same, without those of LLVM's targets that `word` cannot denote. Reading a whole tree
    /// takes longer than many a command.
    pub(super) fn catalog_for_target(&self, word: &str) -> Result<Vec<RootFile>, Error> {
        let is_denoted = |file: &Path| {
            let stem = file.file_stem().unwrap_or_default();
            architectures::denotes(word, &stem.to_string_lossy())
        };
        let mut roots = self.catalog_where(|folder| {
            llvm_tree::entries(folder).iter().any(|file| is_denoted(file))
        })?;
        roots.retain(|root| root.is_denoted_by(word));
        Ok(roots)
    }

    /// The same, without those of LLVM's targets whose text does not have the first of `cpus` as a
    /// string, and the bundled models that lack any.
    pub(super) fn catalog_for_cpus(&self, cpus: &[&str]) -> Result<Vec<RootFile>, Error> {
        let strings = Vec::from_iter(cpus.iter().map(|cpu| format!("\"{cpu}\"")));
        let Ok(first) = Regex::new(&regex::escape(&strings[0])) else { return Ok(Vec::new()) };
        let mut roots = self
            .catalog_where(|folder| llvm_tree::files_matching(folder, &first).next().is_some())?;
        roots.retain(|root| {
            root.origin != Origin::Bundled
                || strings.iter().all(|string| bundled::has_text(&root.name, string))
        });
        Ok(roots)
    }

    fn catalog_where(&self, is_wanted: impl Fn(&Path) -> bool) -> Result<Vec<RootFile>, Error> {
        let own = self.inputs().into_iter().map(|input| RootFile::new(Origin::Project, input));
        let mut roots: Vec<_> = own.collect();
        let Some(folder) = &self.llvm else {
            for input in bundled::inputs() {
                roots.push(RootFile::new(
                    Origin::Bundled,
                    Input { defines: self.defines.clone(), ..input },
                ));
            }
            return Ok(roots);
        };
        let tree = LlvmTree::at(folder)?;
        for folder in tree.target_folders().into_iter().filter(|folder| is_wanted(folder)) {
            for file in llvm_tree::roots_in(&folder) {
                // The folders of `schedgen.toml` may hold another release.
                let input = self.configure(Input::file(file), None);
                roots
                    .push(RootFile::new(Origin::Llvm, Input { base_dir: folder.clone(), ..input }));
            }
        }
        Ok(roots)
    }
}
