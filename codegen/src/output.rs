//! Output files, and the inputs that they depend on.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process;
use std::sync::atomic::{AtomicU32, Ordering};

use schedgen_dsl::source::{FileKind, Sources};

/// The files on disk that were read, in the order of first reading.
pub fn files_read(sources: &Sources) -> impl Iterator<Item = &Path> {
    sources.files().iter().filter(|file| file.kind() == FileKind::Disk).map(|file| file.path())
}

/// Replaces a file atomically, unless it holds these bytes already. An error names the file.
pub fn write_if_changed(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = match fs::metadata(path) {
        // A link to a file that does not exist yet must stay a link.
        Err(_) if path.is_symlink() => fs::write(path, bytes),
        Err(_) => replace(path, bytes, None),
        // A device or a pipe must stay what it is.
        Ok(old) if !old.is_file() => fs::write(path, bytes),
        Ok(old) if old.len() == bytes.len() as u64 && fs::read(path).is_ok_and(|b| b == bytes) => {
            Ok(())
        }
        // So must a symbolic link.
        Ok(old) => path.canonicalize().and_then(|real| replace(&real, bytes, Some(old))),
    };
    written.map_err(|error| {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
    })
}

fn replace(path: &Path, bytes: &[u8], old: Option<fs::Metadata>) -> io::Result<()> {
    static DRAFTS: AtomicU32 = AtomicU32::new(0);
    let number = DRAFTS.fetch_add(1, Ordering::Relaxed);
    let draft = path.with_file_name(format!(".schedgen-{}-{number}.tmp", process::id()));
    let written = File::create_new(&draft).and_then(|mut file| {
        file.write_all(bytes)?;
        old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))
    });
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
        // The first error is the one to report.
        let _ = fs::remove_file(&draft);
    })
}
