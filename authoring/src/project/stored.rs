//! Reads the TOML files that users keep: schedgen.toml and baselines.

use std::fmt::Display;
use std::io;
use std::ops::Range;
use std::path::Path;

use schedgen_base::input::MainFile;
use schedgen_base::source::SourceFile;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::Error;

/// The newest format of both kinds of file. A schedgen.toml that states none is in the first.
pub const VERSION: u32 = 1;

/// Parsing takes up to a hundred times a file's size in memory.
const MOST_BYTES: usize = 8 << 20;

pub struct StoredFile(SourceFile);

impl StoredFile {
    pub fn open(path: &Path) -> io::Result<StoredFile> {
        let sources = MainFile::Path(path.to_owned()).as_plain_text()?;
        Ok(StoredFile(sources.files()[0].clone()))
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        if self.0.text().len() > MOST_BYTES {
            let message = format!("the file is larger than the limit of {MOST_BYTES} bytes");
            return Err(self.error(0..0, message));
        }
        #[derive(Deserialize)]
        struct Header {
            version: Option<Spanned<u32>>,
        }
        // First, since the keys of a later format would only confuse.
        match self.deserialize::<Header>()?.version {
            Some(version) if *version.get_ref() != VERSION => {
                let message = format!(
                    "this file has format version {}, but this schedgen reads version {VERSION}",
                    version.get_ref()
                );
                Err(self.error(version.span(), message))
            }
            _ => self.deserialize(),
        }
    }

    pub fn error(&self, bytes: Range<usize>, message: impl Display) -> Error {
        let (path, text) = (self.0.path().display(), self.0.text());
        let start = (0..=bytes.start).rfind(|&offset| text.is_char_boundary(offset));
        let place = self.0.position(start.unwrap_or_default());
        Error::Request(format!("{path}:{}:{}: {message}", place.line, place.column))
    }

    fn deserialize<T: DeserializeOwned>(&self) -> Result<T, Error> {
        toml::from_str(self.0.text())
            .map_err(|error| self.error(error.span().unwrap_or_default(), error.message()))
    }
}
