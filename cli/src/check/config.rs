//! `schedgen.toml`: a project's inputs, include folders and levels.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

use schedgen_dsl::levels::{Level, Selector};
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::stored::StoredFile;
use crate::exit::Failure;
use crate::source::macro_name;

pub const FILE_NAME: &str = "schedgen.toml";

/// Its paths are ready to open from the current folder.
#[derive(Default)]
pub struct Config {
    pub folder: PathBuf,
    pub inputs: Vec<PathBuf>,
    pub include_dirs: Vec<PathBuf>,
    pub defines: Vec<String>,
    pub baseline: Option<PathBuf>,
    /// Groups come before the lints in them, since a table has no order.
    pub levels: Vec<(Selector, Level)>,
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
    /// From the current folder or the nearest one above it that has the file, or else the default.
    pub fn nearest() -> Result<Config, Failure> {
        let here = env::current_dir()?;
        match here.ancestors().position(|folder| folder.join(FILE_NAME).exists()) {
            // A relative path keeps the machine's folders out of the output.
            Some(steps) => Config::read(&PathBuf::from_iter(vec![".."; steps]).join(FILE_NAME)),
            None => Ok(Config::default()),
        }
    }

    pub fn read(path: &Path) -> Result<Config, Failure> {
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
