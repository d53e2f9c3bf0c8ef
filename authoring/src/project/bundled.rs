//! The models of `schedmodels`, whose text is a part of the program.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use schedgen_base::input::Input;
use schedgen_base::provider::FileProvider;
use schedmodels::SOURCES;

use super::main_path;

/// Where diagnostics place the files.
const FOLDER: &str = "<bundled>";

#[derive(Debug)]
struct Bundled;

/// One for each file at the top of the crate's `models/`.
pub(super) fn inputs() -> impl Iterator<Item = Input> {
    let roots = SOURCES.iter().filter(|(name, _)| !name.contains('/'));
    roots.map(|(name, _)| Input {
        base_dir: PathBuf::from(FOLDER),
        files: Arc::new(Bundled),
        ..Input::file(Path::new(FOLDER).join(name))
    })
}

pub(super) fn is_bundled(file: &Path) -> bool {
    file.starts_with(FOLDER)
}

/// The feature of `schedmodels` that has the tables of `input`, if it is a bundled model as it is.
pub fn bundled_feature(input: &Input) -> Option<&str> {
    let file = main_path(input).strip_prefix(FOLDER).ok()?.to_str()?;
    file.strip_suffix(".td")
        .filter(|_| input.base_dir == Path::new(FOLDER) && input.defines.is_empty())
}

/// Whether a model's root or a file in its folder holds `wanted`.
pub(super) fn has_text(model: &str, wanted: &str) -> bool {
    SOURCES.iter().any(|(file, text)| file.starts_with(model) && text.contains(wanted))
}

fn text(path: &Path) -> Option<&'static str> {
    let wanted = path.strip_prefix(FOLDER).ok()?;
    SOURCES.iter().find(|(name, _)| Path::new(name) == wanted).map(|&(_, text)| text)
}

impl FileProvider for Bundled {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(text(path).ok_or(io::ErrorKind::NotFound)?.into())
    }

    fn exists(&self, path: &Path) -> bool {
        text(path).is_some()
    }

    /// Listing serves only to suggest a name for a mistyped include.
    fn list(&self, _: &Path) -> Vec<String> {
        Vec::new()
    }
}
