//! What to compile, and how its bytes become text.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cancel::Cancellation;
use crate::limits;
use crate::provider::{Disk, FileProvider, read_bounded};
use crate::source::{FileKind, Sources};

#[derive(Clone, Debug)]
pub struct Input {
    pub main: MainFile,
    /// Where `include` looks first. Empty for the current folder.
    pub base_dir: PathBuf,
    pub include_dirs: Vec<PathBuf>,
    /// Preprocessor macros.
    pub defines: Vec<String>,
    /// Supplies every file, but for a main file that is given as text.
    pub files: Arc<dyn FileProvider>,
    /// A run that is cancelled fails with [`io::ErrorKind::Interrupted`].
    pub cancellation: Cancellation,
}

#[derive(Clone, Debug)]
pub enum MainFile {
    Path(PathBuf),
    Text { name: PathBuf, bytes: Vec<u8> },
}

impl Input {
    pub fn file(path: impl Into<PathBuf>) -> Input {
        Input::new(MainFile::Path(path.into()))
    }

    pub fn text(name: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Input {
        Input::new(MainFile::Text { name: name.into(), bytes: bytes.into() })
    }

    pub fn stream(name: impl Into<PathBuf>, stream: impl Read) -> io::Result<Input> {
        Ok(Input::text(name, read_bounded(stream)?))
    }

    fn new(main: MainFile) -> Input {
        Input {
            main,
            base_dir: PathBuf::new(),
            include_dirs: Vec::new(),
            defines: Vec::new(),
            files: Arc::new(Disk),
            cancellation: Cancellation::default(),
        }
    }

    pub fn read(&self, path: &Path) -> io::Result<Decoded> {
        Ok(decode(&self.files.read(path)?))
    }
}

impl MainFile {
    /// For a file that is not TableGen, but gets the same diagnostics. An error names it.
    pub fn as_plain_text(&self) -> io::Result<Sources> {
        let (path, kind, decoded) = match self {
            MainFile::Path(path) => (path, FileKind::Disk, read(path)),
            MainFile::Text { name, bytes } => (name, FileKind::Memory, Ok(decode(bytes))),
        };
        let text = decoded.and_then(Decoded::whole).map_err(|error| cannot_read(path, &error))?;
        let mut sources = Sources::default();
        sources.add(path.clone(), kind, text);
        Ok(sources)
    }
}

pub fn cannot_read(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot read {}: {error}", path.display()))
}

/// A file's decoded text.
pub struct Decoded {
    pub text: Arc<str>,
    /// Some bytes were not valid, and became U+FFFD.
    pub is_lossy: bool,
    pub is_too_large: bool,
}

impl Decoded {
    /// For a file in which no diagnostic can point at the excess.
    pub fn whole(self) -> io::Result<Arc<str>> {
        match self.is_too_large {
            true => Err(io::Error::new(io::ErrorKind::FileTooLarge, limits::FILE_SIZE.complaint())),
            false => Ok(self.text),
        }
    }
}

/// Reads from the disk. What a run reads goes through [`Input::read`] instead.
pub fn read(path: &Path) -> io::Result<Decoded> {
    Ok(decode(&Disk.read(path)?))
}

pub fn decode(bytes: &[u8]) -> Decoded {
    let is_too_large = bytes.len() > limits::FILE_SIZE.max;
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(if is_too_large { &[] } else { bytes });
    Decoded { text: text.into(), is_lossy, is_too_large }
}
