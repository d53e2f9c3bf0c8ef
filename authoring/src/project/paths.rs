//! Names for files that do not depend on how their paths were spelt.

use std::iter;
use std::path::{Path, PathBuf};

/// The same for every path to one file. A name that is not on disk stands for itself.
pub fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// The identity of the folder that holds `file`, which need not exist yet.
pub(super) fn folder_of(file: &Path) -> PathBuf {
    identity(&Path::new(".").join(file.parent().unwrap_or(file)))
}

/// Relative to the current folder if the file is inside it, since that is how code hosts know it.
pub(super) fn in_checkout(path: &Path) -> PathBuf {
    let (file, here) = (identity(path), identity(Path::new(".")));
    file.strip_prefix(here).unwrap_or(path).to_owned()
}

/// With `/` between its parts on every system.
pub(super) fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// The folder of `file` and those above it, nearest first. They are relative if `file` is, which
/// keeps the machine's folders out of the output.
pub(super) fn folders_above(file: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let above = |folder: &PathBuf| match folder.file_name() {
        Some(_) => folder.parent().map(Path::to_owned),
        None => Some(folder.join("..")),
    };
    let count = folder_of(file).ancestors().count();
    iter::successors(file.parent().map(Path::to_owned), above).take(count)
}
