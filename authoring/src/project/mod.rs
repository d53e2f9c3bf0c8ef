//! A project: its `schedgen.toml`, the root that includes a file, the target that has a CPU, the
//! findings of all its inputs, and its baseline.

mod architectures;
pub mod baseline;
mod bundled;
mod catalog;
pub mod config;
mod cpu_names;
pub mod findings;
pub mod fixes;
pub mod formats;
mod llvm_tree;
pub mod paths;
mod roots;
mod selection;
mod stored;

use std::path::{Path, PathBuf};

use schedgen_base::input::{Input, MainFile};

pub use self::bundled::bundled_feature;
pub use self::catalog::{Origin, RootFile};
use self::config::Config;
use self::llvm_tree::LlvmTree;
pub use self::selection::Selection;

/// The surroundings in which a command or an editor works.
#[derive(Default)]
pub struct Project {
    /// `None` if no `schedgen.toml` is to be read. The default if there is none.
    pub config: Option<Config>,
    /// From the user. These come before those of `config`.
    pub include_dirs: Vec<PathBuf>,
    pub defines: Vec<String>,
    /// The LLVM tree whose CPUs take the place of the bundled ones.
    pub llvm: Option<PathBuf>,
}

impl Project {
    /// Reads `main` as the root, whether or not it is one.
    pub fn input(&self, main: Input) -> Input {
        self.configure(main, self.config.as_ref())
    }

    /// The `inputs` of `schedgen.toml`.
    pub fn inputs(&self) -> Vec<Input> {
        self.config.iter().flat_map(|config| self.inputs_of(config)).collect()
    }

    /// They find their includes as if the command ran in the folder of `config`.
    fn inputs_of(&self, config: &Config) -> Vec<Input> {
        let input = |file: &PathBuf| Input {
            base_dir: config.folder.clone(),
            ..self.configure(Input::file(file), Some(config))
        };
        config.inputs.iter().map(input).collect()
    }

    /// The folders from which a new file at `path` can name what it includes. They spare it an
    /// absolute path to LLVM's tree.
    pub fn folders_for_includes(&self, path: &Path) -> Vec<PathBuf> {
        let is_outside = LlvmTree::around(path).is_none();
        let tree = self.llvm.as_deref().filter(|folder| is_outside && folder.is_absolute());
        let targets = tree.and_then(|folder| Some(LlvmTree::at(folder).ok()?.targets_dir()));
        self.include_dirs.iter().cloned().chain(targets).collect()
    }

    /// Adds the include folders and macros of the user, of `config` and of LLVM's layout.
    fn configure(&self, mut input: Input, config: Option<&Config>) -> Input {
        input.include_dirs.extend_from_slice(&self.include_dirs);
        input.defines.extend_from_slice(&self.defines);
        if let Some(config) = config {
            config.apply(&mut input);
        }
        if let Some((tree, folder)) = LlvmTree::around(main_path(&input)) {
            input.include_dirs.extend([tree.include_dir(), folder]);
        } else if let Some(Ok(tree)) = self.llvm.as_deref().map(LlvmTree::at) {
            input.include_dirs.extend([tree.include_dir(), tree.targets_dir()]);
        }
        input
    }
}

/// The path of the main file, or the name of its text.
pub fn main_path(input: &Input) -> &Path {
    match &input.main {
        MainFile::Path(path) | MainFile::Text { name: path, .. } => path,
    }
}

/// The main file, unless that is standard input or a bundled model, which nothing else can open.
pub fn main_file_on_disk(input: &Input) -> Option<&Path> {
    match &input.main {
        MainFile::Path(path) if !bundled::is_bundled(path) => Some(path),
        _ => None,
    }
}
