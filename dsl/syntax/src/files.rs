//! Finds the file that an `include` names, and reads each file once.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use schedgen_base::diagnostic::{Diagnostic, guess};
use schedgen_base::input::{self, Decoded, Input, MainFile};
use schedgen_base::source::{FileId, FileKind, Sources, Span};

use super::codes::INCLUDE_NOT_FOUND;

#[derive(Clone)]
pub(super) struct OpenFile {
    pub id: FileId,
    pub text: Arc<str>,
    /// The offset of the first byte among all files.
    pub start: u32,
    pub is_lossy: bool,
    pub is_too_large: bool,
}

pub(super) struct Files<'a> {
    pub sources: Sources,
    input: &'a Input,
    built_in: &'static [(&'static str, &'static str)],
    opened: FxHashMap<PathBuf, OpenFile>,
}

impl<'a> Files<'a> {
    pub fn new(input: &'a Input, built_in: &'static [(&'static str, &'static str)]) -> Self {
        Files { sources: Sources::default(), input, built_in, opened: FxHashMap::default() }
    }

    pub fn is_cancelled(&self) -> bool {
        self.input.cancellation.is_cancelled()
    }

    pub fn open_main(&mut self, main: &MainFile) -> io::Result<OpenFile> {
        match main {
            MainFile::Path(path) => {
                self.open(path).map_err(|error| input::cannot_read(path, &error))
            }
            MainFile::Text { name, bytes } => {
                Ok(self.add(name.clone(), FileKind::Memory, input::decode(bytes)))
            }
        }
    }

    /// Searches as llvm-tblgen does, then beside the including file, then among the built-in files.
    pub fn include(&mut self, name: &str, span: Span) -> Result<OpenFile, Box<Diagnostic>> {
        let including = self.sources.file_of(span);
        let folders: Vec<PathBuf> = match including.kind() {
            FileKind::BuiltIn => Vec::new(),
            _ => [self.input.base_dir.clone()]
                .into_iter()
                .chain(self.input.include_dirs.iter().cloned())
                .chain(including.path().parent().map(Path::to_owned))
                .collect(),
        };
        if let Some(path) = folders
            .iter()
            .map(|folder| folder.join(name))
            .find(|path| self.input.files.exists(path))
        {
            return self.open(&path).map_err(|error| {
                Diagnostic::new(&INCLUDE_NOT_FOUND, span, format!("cannot read `{name}`: {error}"))
                    .label("included here")
                    .help("name a TableGen file that can be read")
                    .into()
            });
        }
        if let Some((_, text)) = self.built_in.iter().find(|(known, _)| *known == name) {
            let path = Path::new("<built-in>").join(name);
            let known = self.opened.get(&path).cloned();
            return Ok(known.unwrap_or_else(|| {
                self.add(path, FileKind::BuiltIn, input::decode(text.as_bytes()))
            }));
        }
        Err(self.not_found(name, span, &folders).into())
    }

    fn not_found(&self, name: &str, span: Span, folders: &[PathBuf]) -> Diagnostic {
        let prefix = name.rfind('/').map_or("", |slash| &name[..=slash]);
        let neighbours: Vec<String> = folders
            .iter()
            .flat_map(|folder| self.input.files.list(&folder.join(prefix)))
            .map(|neighbour| format!("{prefix}{neighbour}"))
            .collect();
        let known =
            neighbours.iter().map(String::as_str).chain(self.built_in.iter().map(|file| file.0));
        Diagnostic::new(&INCLUDE_NOT_FOUND, span, format!("cannot find `{name}`"))
            .label("not in any include folder")
            .suggest_at(
                Span { start: span.start + 1, end: span.end - 1 },
                guess(name, known),
                "add its folder with `-I DIR`, or with `include_dir` in a build script",
            )
    }

    fn open(&mut self, path: &Path) -> io::Result<OpenFile> {
        match self.opened.get(path) {
            Some(file) => Ok(file.clone()),
            None => Ok(self.add(path.to_owned(), FileKind::Disk, self.input.read(path)?)),
        }
    }

    fn add(&mut self, path: PathBuf, kind: FileKind, decoded: Decoded) -> OpenFile {
        let Decoded { text, is_lossy, is_too_large } = decoded;
        let id = self.sources.add(path.clone(), kind, text.clone());
        let start = self.sources.file(id).span(0..0).start;
        let file = OpenFile { id, text, start, is_lossy, is_too_large };
        if kind != FileKind::Memory {
            self.opened.insert(path, file.clone());
        }
        file
    }
}
