//! From any file to the root that includes it.

use std::path::Path;

use schedgen_base::input::{Input, MainFile};
use schedgen_base::source::{SourceFile, Sources};
use schedgen_eval::Depth;
use schedgen_syntax::Stage;

use super::config::{Config, FILE_NAME};
use super::llvm_tree::{self, LlvmTree};
use super::paths::identity;
use super::{Project, main_path};
use crate::Error;

impl Project {
    /// The roots through which the file of `main` has to be read, with the provider of `main`.
    /// There are none if it is a root itself, if it is a whole model, or if no known root includes
    /// it: read it as [`Project::input`] then.
    ///
    /// The roots that are known are the `inputs` of the project's `schedgen.toml`, else those of the
    /// one nearest to the file, else that of the LLVM target in whose folder the file lies.
    pub fn roots_of(&self, main: &Input) -> Result<Vec<Input>, Error> {
        let MainFile::Path(file) = &main.main else { return Ok(Vec::new()) };
        let wanted = identity(file);
        let finders: [&dyn Fn() -> Result<Vec<Input>, Error>; 3] = [
            &|| Ok(self.inputs()),
            &|| self.roots_near(main),
            &|| Ok(self.llvm_roots_around(file)),
        ];
        for find in finders {
            let mut roots = find()?;
            if roots.iter().any(|root| identity(main_path(root)) == wanted) {
                break;
            }
            for root in &mut roots {
                root.files = main.files.clone();
                root.cancellation = main.cancellation.clone();
            }
            roots.retain(|root| includes(root, &wanted));
            if roots.is_empty() {
                continue;
            }
            if self.is_whole_model(main) {
                break;
            }
            return Ok(roots);
        }
        Ok(Vec::new())
    }

    fn roots_near(&self, main: &Input) -> Result<Vec<Input>, Error> {
        let (Some(own), Some(path)) = (&self.config, Config::path_near(main_path(main))) else {
            return Ok(Vec::new());
        };
        if identity(&path) == identity(&own.folder.join(FILE_NAME)) {
            return Ok(Vec::new());
        }
        // Another project's broken settings matter only to a file that needs them.
        match Config::read(&path) {
            Ok(config) => Ok(self.inputs_of(&config)),
            Err(_) if self.is_whole_model(main) => Ok(Vec::new()),
            Err(error) => Err(error),
        }
    }

    fn llvm_roots_around(&self, file: &Path) -> Vec<Input> {
        let Some((_, folder)) = LlvmTree::around(file) else { return Vec::new() };
        // This spares reading the whole folder.
        if llvm_tree::is_root(file) {
            return Vec::new();
        }
        let input = |root| Input { base_dir: folder.clone(), ..self.input(Input::file(root)) };
        llvm_tree::roots_in(&folder).into_iter().map(input).collect()
    }

    /// A model that another one extends is included too, but makes sense by itself.
    fn is_whole_model(&self, main: &Input) -> bool {
        let options = schedgen_dsl::evaluation(Depth::OnDemand);
        let outcome = schedgen_dsl::evaluate(&self.input(main.clone()), &options, |_| ());
        outcome.is_ok_and(|outcome| {
            !outcome.has_errors() && outcome.sources.files().iter().any(SourceFile::is_library)
        })
    }
}

fn includes(root: &Input, wanted: &Path) -> bool {
    files_of(root).files().iter().any(|file| identity(file.path()) == wanted)
}

/// The files that an input reads, found without parsing them.
pub(super) fn files_of(input: &Input) -> Sources {
    schedgen_syntax::read_only(input, Stage::Lexing).map(|(sources, _)| sources).unwrap_or_default()
}
