//! Where files come from. The front end reads, finds and lists them only through a provider, so
//! unsaved text or a git revision can stand in for the disk.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use crate::limits;

/// Paths come as they were written or joined: relative to the current folder, perhaps with `..`.
pub trait FileProvider: fmt::Debug + Send + Sync {
    /// A file that is past [`limits::FILE_SIZE`] may be cut short after the first byte too many.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// Whether there is something at `path`, even if it cannot be read.
    fn exists(&self, path: &Path) -> bool;

    /// The names in a folder, in any order. There are none if it cannot be listed.
    fn list(&self, folder: &Path) -> Vec<String>;
}

#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl FileProvider for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        // Opening a pipe or a terminal could block for ever.
        let metadata = path.metadata()?;
        if !metadata.is_file() {
            let what = if metadata.is_dir() { "a folder" } else { "a device or a pipe" };
            let complaint = format!("it is {what}, not a file");
            return Err(io::Error::new(io::ErrorKind::InvalidInput, complaint));
        }
        read_expecting(File::open(path)?, metadata.len())
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        // An empty path means the current folder.
        let Ok(entries) = Path::new(".").join(folder).read_dir() else { return Vec::new() };
        entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect()
    }
}

/// Stops after the first byte past [`limits::FILE_SIZE`].
pub fn read_bounded(stream: impl Read) -> io::Result<Vec<u8>> {
    read_expecting(stream, 0)
}

fn read_expecting(stream: impl Read, length: u64) -> io::Result<Vec<u8>> {
    let most = limits::FILE_SIZE.max as u64 + 1;
    let mut bytes = Vec::with_capacity(length.min(most) as usize);
    stream.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The disk, with other text in the place of some files. They need not exist there.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    /// By [`identity`].
    texts: BTreeMap<PathBuf, Arc<str>>,
}

impl Overlay {
    pub fn insert(&mut self, path: &Path, text: Arc<str>) {
        self.texts.insert(identity(path), text);
    }

    pub fn remove(&mut self, path: &Path) {
        self.texts.remove(&identity(path));
    }
}

impl FileProvider for Overlay {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self.texts.get(&identity(path)) {
            Some(text) => read_bounded(text.as_bytes()),
            None => Disk.read(path),
        }
    }

    fn exists(&self, path: &Path) -> bool {
        Disk.exists(path) || self.texts.contains_key(&identity(path))
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let (mut names, folder) = (Disk.list(folder), identity(folder));
        for path in self.texts.keys().filter(|path| path.parent() == Some(&folder)) {
            let name = path.file_name().and_then(|name| name.to_str()).map(String::from);
            names.extend(name.filter(|name| !names.contains(name)));
        }
        names
    }
}

/// One spelling for all the paths of a file. Links are followed as far as the path exists.
pub fn identity(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    let existing = path.ancestors().find_map(|start| {
        Some((start.canonicalize().ok()?, path.strip_prefix(start).ok()?.components()))
    });
    let Some((mut real, rest)) = existing else { return path };
    for component in rest {
        match component {
            Component::ParentDir => _ = real.pop(),
            name => real.push(name),
        }
    }
    real
}
