//! The bytes of an object file, which can be far larger than a text may be.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use schedgen_asm::is_object_file;
use schedgen_base::input::{MainFile, cannot_read};

const MOST_GIBIBYTES: u64 = 2;
const MOST_BYTES: u64 = MOST_GIBIBYTES << 30;
/// So many bytes tell an object file from a text.
const HEADER_BYTES: u64 = 4096;

/// `-` is standard input.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let bytes = if path == Path::new("-") { read_stream(io::stdin()) } else { read_file(path) };
    bytes.map_err(|error| cannot_read(path, &error))
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    // A device could be read for ever.
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    check_size(metadata.len())?;
    fs::read(path)
}

fn read_stream(stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64).map(|()| bytes)
}

fn check_size(bytes: u64) -> io::Result<()> {
    if bytes <= MOST_BYTES {
        return Ok(());
    }
    let message =
        format!("it is past the limit of {MOST_GIBIBYTES} GiB; `strip -g` makes a smaller copy");
    Err(io::Error::new(io::ErrorKind::FileTooLarge, message))
}

pub fn starts_like_one(main: &MainFile) -> bool {
    match main {
        MainFile::Text { bytes, .. } => is_object_file(bytes),
        MainFile::Path(path) => is_at(path),
    }
}

/// Only a regular file is looked at, since a pipe can be read only once.
pub fn is_at(path: &Path) -> bool {
    let mut start = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(HEADER_BYTES).read_to_end(&mut start)).is_ok()
        && is_object_file(&start)
}
