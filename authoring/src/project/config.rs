//! `schedgen.toml`: a project's inputs, include folders and levels.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use schedgen_base::input::Input;
use schedgen_dsl::levels::{Level, Levels, Selector};
use schedgen_syntax::is_macro_name;
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::paths::folders_above;
use super::stored::StoredFile;
use crate::Error;

pub const FILE_NAME: &str = "schedgen.toml";

/// Its paths are ready to open from the current folder.
#[derive(Default)]
pub struct Config {
    pub folder: PathBuf,
    pub inputs: Vec<PathBuf>,
    include_dirs: Vec<PathBuf>,
    defines: Vec<String>,
    pub baseline: Option<PathBuf>,
    /// Groups come before the lints in them, since a table has no order.
    levels: Vec<(Selector, Level)>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Document {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    inputs: Vec<Spanned<PathBuf>>,
    include_dirs: Vec<PathBuf>,
    defines: Vec<Spanned<String>>,
    baseline: Option<PathBuf>,
    lints: BTreeMap<Spanned<String>, Spanned<String>>,
}

impl Config {
    /// From `folder` or the nearest one above it that has the file, or else the default. An empty
    /// path is the current folder.
    pub fn nearest(folder: &Path) -> Result<Config, Error> {
        Config::path_near(&folder.join(FILE_NAME))
            .map_or(Ok(Config::default()), |path| Config::read(&path))
    }

    /// The settings beside `file`, or nearest above it.
    pub(super) fn path_near(file: &Path) -> Option<PathBuf> {
        folders_above(file).map(|folder| folder.join(FILE_NAME)).find(|path| path.exists())
    }

    pub fn levels(&self) -> Levels {
        let mut levels = Levels::default();
        for &(selector, level) in &self.levels {
            levels.set(selector, level);
        }
        levels
    }

    /// Adds the include folders and the macros, after those that `input` has.
    pub fn apply(&self, input: &mut Input) {
        input.include_dirs.extend_from_slice(&self.include_dirs);
        input.defines.extend_from_slice(&self.defines);
    }

    pub fn read(path: &Path) -> Result<Config, Error> {
        let file = StoredFile::open(path)?;
        let document: Document = file.parse()?;
        let folder = path.parent().unwrap_or(path);

        let input = |name: &Spanned<PathBuf>| match folder.join(name.get_ref()) {
            path if path.exists() => Ok(path),
            path => Err(file.error(name.span(), format!("cannot find {}", path.display()))),
        };
        let define = |name: &Spanned<String>| {
            macro_name(name.get_ref()).map_err(|problem| file.error(name.span(), problem))
        };
        let mut levels = Vec::new();
        for (name, level) in &document.lints {
            let selector = Selector::parse(name.get_ref());
            let selector = selector.map_err(|problem| file.error(name.span(), problem))?;
            levels.push(match level.get_ref().as_str() {
                "allow" => (selector, Level::Allow),
                "warn" => (selector, Level::Warn),
                "deny" => (selector, Level::Deny),
                _ => {
                    return Err(file.error(level.span(), r#"a level is "allow", "warn" or "deny""#));
                }
            });
        }
        levels.sort_by_key(|&(selector, _)| selector);
        Ok(Config {
            folder: folder.to_owned(),
            inputs: document.inputs.iter().map(input).collect::<Result<_, _>>()?,
            include_dirs: document.include_dirs.iter().map(|dir| folder.join(dir)).collect(),
            defines: document.defines.iter().map(define).collect::<Result<_, _>>()?,
            baseline: document.baseline.map(|name| folder.join(name)),
            levels,
        })
    }
}

pub fn macro_name(text: &str) -> Result<String, &'static str> {
    if is_macro_name(text) {
        Ok(text.to_owned())
    } else {
        Err("a macro is a name of letters, digits and `_`, and has no value")
    }
}
