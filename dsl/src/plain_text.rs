//! Files that are not TableGen, but get the same diagnostics.

use std::io;

use crate::input::{self, MainFile};
use crate::limits;
use crate::source::{FileKind, Sources};

impl Sources {
    /// Sources that hold just this file. An error names it.
    pub fn of_plain_text(file: &MainFile) -> io::Result<Sources> {
        let (path, kind, read) = match file {
            MainFile::Path(path) => (path, FileKind::Disk, input::read(path)),
            MainFile::Text { name, bytes } => (name, FileKind::Memory, Ok(input::decode(bytes))),
        };
        let refuse =
            |kind, why| io::Error::new(kind, format!("cannot read {}: {why}", path.display()));
        let decoded = read.map_err(|error| refuse(error.kind(), error.to_string()))?;
        if decoded.is_too_large {
            return Err(refuse(io::ErrorKind::FileTooLarge, limits::FILE_SIZE.complaint()));
        }
        let mut sources = Sources::default();
        sources.add(path.clone(), kind, decoded.text);
        Ok(sources)
    }
}
