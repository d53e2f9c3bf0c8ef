//! Files that are not TableGen, but get the same diagnostics.

use std::io;

use crate::input::{self, Decoded, MainFile};
use crate::source::{FileKind, Sources};

impl Sources {
    /// Sources that hold just this file. An error names it.
    pub fn of_plain_text(file: &MainFile) -> io::Result<Sources> {
        let (path, kind, read) = match file {
            MainFile::Path(path) => (path, FileKind::Disk, input::read(path)),
            MainFile::Text { name, bytes } => (name, FileKind::Memory, Ok(input::decode(bytes))),
        };
        let text = read.and_then(Decoded::whole).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot read {}: {error}", path.display()))
        })?;
        let mut sources = Sources::default();
        sources.add(path.clone(), kind, text);
        Ok(sources)
    }
}
