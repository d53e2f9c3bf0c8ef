//! The layout of LLVM's sources.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::project::{self, Input};

pub(crate) struct SourceTree {
    root: PathBuf,
}

impl SourceTree {
    pub(crate) fn new(root: &Path) -> Result<SourceTree> {
        let tree = SourceTree { root: std::path::absolute(root)? };
        ensure!(
            tree.targets_dir().is_dir() && tree.include_dir().is_dir(),
            "{} lacks include/ or lib/Target/: name the llvm/ folder of llvm-project",
            root.display()
        );
        Ok(tree)
    }

    pub(crate) fn include_dir(&self) -> PathBuf {
        self.root.join("include")
    }

    pub(crate) fn target_names(&self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.targets_dir())? {
            let entry = entry?;
            if entry.path().is_dir() {
                names.push(entry.file_name().to_string_lossy().into_owned());
            }
        }
        names.sort();
        Ok(names)
    }

    /// A target's main file: the one named after its folder, or else the one that no other includes.
    pub(crate) fn target(&self, name: &str) -> Result<Input> {
        let folder = self.targets_dir().join(name);
        if !folder.is_dir() {
            bail!("there is no target {name}; there are {}", self.target_names()?.join(", "));
        }
        let mut file = folder.join(format!("{name}.td"));
        if !file.is_file() {
            let mut candidates = project::main_files(&folder)?.into_iter();
            let is_target = |path: &PathBuf| {
                project::read(path).is_ok_and(|text| text.contains("llvm/Target/Target.td"))
            };
            match candidates.find(is_target) {
                Some(found) => file = found,
                None => bail!("{} has no main .td file", folder.display()),
            }
        }
        Ok(Input::new(file).including(self.include_dir()))
    }

    fn targets_dir(&self) -> PathBuf {
        self.root.join("lib/Target")
    }
}
