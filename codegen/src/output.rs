//! Output files, and the inputs that they depend on.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{iter, process};

use schedgen_base::source::{FileKind, Sources};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// The files on disk that were read, in the order of first reading.
pub fn files_read(sources: &Sources) -> impl Iterator<Item = &Path> {
    let provided = sources.files().iter().filter(|file| file.kind() == FileKind::Disk);
    // A provider can serve files that are not on the disk, such as the bundled models.
    provided.map(|file| file.path()).filter(|path| path.exists())
}

/// Like [`write_file`], but a file that holds these bytes already keeps its date.
pub fn write_if_changed(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let is_current = descriptor(path).is_none()
        && fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() == bytes.len() as u64)
        && fs::read(path).is_ok_and(|old| old == bytes);
    if is_current { Ok(()) } else { write_file(path, bytes) }
}

/// Replaces a file atomically, or adds to a stream such as `/dev/stdout`. An error names the file.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = match descriptor(path) {
        Some(1) => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
        Some(2) => io::stderr().write_all(bytes),
        Some(_) => File::options().append(true).open(path).and_then(|mut to| to.write_all(bytes)),
        None => overwrite(path, bytes),
    };
    written.map_err(|error| {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
    })
}

/// The number of the open stream that `path` names. The shell may have pointed it at a file, whose
/// other contents are not ours to replace.
fn descriptor(path: &Path) -> Option<u32> {
    let streams = Path::new("/dev/fd").canonicalize().ok()?;
    let follow = |link: &PathBuf| Some(link.with_file_name(fs::read_link(link).ok()?));
    let is_stream = |name: &PathBuf| {
        name.parent().is_some_and(|folder| folder.canonicalize().is_ok_and(|real| real == streams))
    };
    let stream =
        iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).find(is_stream)?;
    stream.file_name()?.to_str()?.parse().ok()
}

fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        // A link to a file that does not exist yet must stay a link.
        Err(_) if path.is_symlink() => fs::write(path, bytes),
        Err(_) => replace(path, bytes, None),
        // A device or a pipe must stay what it is.
        Ok(old) if !old.is_file() => fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => {
            Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"))
        }
        Ok(old) => {
            // A rename asks only for the folder's permission, so ask for the file's as well.
            File::options().write(true).open(path)?;
            replace(&path.canonicalize()?, bytes, Some(old))
        }
    }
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
