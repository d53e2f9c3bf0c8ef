//! The layout of LLVM's sources: `include/`, and a folder for each target in `lib/Target/`.

use std::path::{Path, PathBuf};

use regex::Regex;
use schedgen_base::input;

use super::paths::{folders_above, identity};
use crate::Error;

/// A target's root is the one file of its folder that includes this.
const BASE_CLASSES: &str = "llvm/Target/Target.td";

pub(super) struct LlvmTree(PathBuf);

impl LlvmTree {
    /// `folder` can also be a checkout of the whole of llvm-project.
    pub fn at(folder: &Path) -> Result<LlvmTree, Error> {
        let trees = [folder.to_owned(), folder.join("llvm")].map(LlvmTree);
        trees.into_iter().find(LlvmTree::exists).ok_or_else(|| {
            Error::Request(format!(
                "{} is no LLVM source tree: it needs include/{BASE_CLASSES} and lib/Target/",
                folder.display()
            ))
        })
    }

    /// The tree and the target's folder that `file` lies in.
    pub fn around(file: &Path) -> Option<(LlvmTree, PathBuf)> {
        let folders: Vec<PathBuf> = folders_above(file).collect();
        folders.windows(4).find_map(|chain| {
            let [target, targets, _, top] = chain else { return None };
            let tree = LlvmTree(top.clone());
            let is_inside = tree.exists() && identity(targets) == identity(&tree.targets_dir());
            is_inside.then(|| (tree, target.clone()))
        })
    }

    fn exists(&self) -> bool {
        self.include_dir().join(BASE_CLASSES).is_file() && self.targets_dir().is_dir()
    }

    pub fn include_dir(&self) -> PathBuf {
        self.0.join("include")
    }

    pub fn targets_dir(&self) -> PathBuf {
        self.0.join("lib").join("Target")
    }

    pub fn target_folders(&self) -> Vec<PathBuf> {
        let mut folders = entries(&self.targets_dir());
        folders.retain(|entry| entry.is_dir());
        folders
    }
}

/// The roots in a target's folder. Nearly every folder has one.
pub(super) fn roots_in(folder: &Path) -> Vec<PathBuf> {
    files_matching(folder, &includes_base()).collect()
}

pub(super) fn is_root(file: &Path) -> bool {
    holds(file, &includes_base())
}

fn includes_base() -> Regex {
    let pattern = format!(r#"(?mR)^\s*include\s*"{}""#, regex::escape(BASE_CLASSES));
    Regex::new(&pattern).expect("the pattern is valid")
}

fn holds(file: &Path, pattern: &Regex) -> bool {
    input::read(file).is_ok_and(|decoded| pattern.is_match(&decoded.text))
}

/// The TableGen files of a folder in whose text `pattern` is found.
pub(super) fn files_matching(folder: &Path, pattern: &Regex) -> impl Iterator<Item = PathBuf> {
    entries(folder).into_iter().filter(|file| {
        file.extension().is_some_and(|extension| extension == "td") && holds(file, pattern)
    })
}

/// In order of name. A folder that cannot be read has none.
pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
    let mut entries: Vec<_> = listing.map(|entry| folder.join(entry.file_name())).collect();
    entries.sort();
    entries
}
