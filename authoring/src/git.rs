//! The files of a git revision, in the place of those on the disk.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Output, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use schedgen_base::limits::FILE_SIZE;
use schedgen_base::provider::{Disk, FileProvider, identity};

/// Reads through the `git` program. What the repository cannot hold comes from the disk: files
/// outside it, ignored files and those of submodules.
#[derive(Debug)]
pub struct GitRevision {
    name: String,
    root: PathBuf,
    /// The revision's tree, as a hash.
    tree: String,
    objects: Mutex<Objects>,
    from_disk: Mutex<BTreeSet<PathBuf>>,
}

/// One `git cat-file`, which answers all requests.
#[derive(Debug)]
struct Objects {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl GitRevision {
    /// The revision `name` of the repository that holds `file`.
    pub fn open(name: &str, file: &Path) -> io::Result<GitRevision> {
        let real = identity(file);
        let folder = real.ancestors().find(|folder| folder.is_dir()).unwrap_or(&real);
        let found = git(folder, ["rev-parse", "--show-toplevel"])?;
        if !found.status.success() {
            let complaint = String::from_utf8_lossy(&found.stderr);
            let complaint = complaint.lines().next().unwrap_or_default();
            return Err(io::Error::other(format!(
                "git cannot read {}: {complaint}",
                file.display()
            )));
        }
        let root = identity(Path::new(first_line(&found).as_str()));
        let resolve = |name: &str| {
            let found = git(&root, ["rev-parse", "--verify", "--quiet", "--end-of-options", name])?;
            if !found.status.success() {
                return Err(io::Error::other(format!(
                    "{} has no revision `{name}`",
                    root.display()
                )));
            }
            Ok(first_line(&found))
        };
        let tree = resolve(&format!("{}^{{tree}}", resolve(name)?))?;
        let mut process = command(&root)
            .args(["cat-file", "--batch", "--follow-symlinks"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let answers = BufReader::new(process.stdout.take().expect("it is piped"));
        let objects = Mutex::new(Objects { process, answers });
        Ok(GitRevision { name: name.into(), root, tree, objects, from_disk: Mutex::default() })
    }

    /// The files that were read from the disk although they lie in the repository's folder.
    pub fn untracked_files(&self) -> Vec<PathBuf> {
        let all = lock(&self.from_disk);
        all.iter().filter(|path| identity(path).starts_with(&self.root)).cloned().collect()
    }

    /// As git spells it. `None` outside the repository.
    fn path_within(&self, path: &Path) -> Option<String> {
        let real = identity(path);
        let names: Option<Vec<_>> =
            real.strip_prefix(&self.root).ok()?.iter().map(OsStr::to_str).collect();
        Some(names?.join("/")).filter(|path| !path.contains(['\n', '\r']))
    }

    /// `Ok(None)` if the file is to come from the disk.
    fn read_tracked(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        let Some(within) = self.path_within(path) else { return Ok(None) };
        if let Some(bytes) = lock(&self.objects).blob(&format!("{}:{within}", self.tree))? {
            return Ok(Some(bytes));
        }
        // The status is 1 for a path that git could track.
        if Disk.exists(path)
            && git(&self.root, ["check-ignore", "-q", "--", &within])?.status.code() != Some(1)
        {
            return Ok(None);
        }
        Err(io::Error::new(
            io::ErrorKind::NotFound,
            format!("revision `{}` has no such file", self.name),
        ))
    }
}

impl FileProvider for GitRevision {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if let Some(bytes) = self.read_tracked(path)? {
            return Ok(bytes);
        }
        lock(&self.from_disk).insert(path.to_owned());
        Disk.read(path)
    }

    fn exists(&self, path: &Path) -> bool {
        match self.read_tracked(path) {
            Ok(Some(_)) => true,
            Ok(None) => Disk.exists(path),
            Err(error) => error.kind() != io::ErrorKind::NotFound,
        }
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let Some(within) = self.path_within(folder) else { return Disk.list(folder) };
        let tree = format!("{}:{within}", self.tree);
        let Ok(listed) = git(&self.root, ["ls-tree", "-z", "--name-only", &tree]) else {
            return Vec::new();
        };
        String::from_utf8_lossy(&listed.stdout).split_terminator('\0').map(String::from).collect()
    }
}

impl Objects {
    /// `None` if there is no such file.
    fn blob(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        writeln!(self.process.stdin.as_mut().expect("it is piped"), "{name}")?;
        let mut header = String::new();
        if self.answers.read_line(&mut header)? == 0 {
            return Err(io::Error::other("git has stopped answering"));
        }
        // The header is `HASH KIND SIZE`, `FAULT SIZE` for a bad link, or `NAME missing`.
        let mut words = header.split_whitespace().rev();
        let Some(size) = words.next().and_then(|size| size.parse::<u64>().ok()) else {
            return Ok(None);
        };
        let mut content = (&mut self.answers).take(size + 1);
        let mut bytes = Vec::new();
        (&mut content).take(size.min(FILE_SIZE.max as u64 + 1)).read_to_end(&mut bytes)?;
        io::copy(&mut content, &mut io::sink())?;
        Ok((words.next() == Some("blob")).then_some(bytes))
    }
}

impl Drop for Objects {
    fn drop(&mut self) {
        // This closes its input, which ends it.
        let _ = self.process.wait();
    }
}

fn command(folder: &Path) -> Command {
    let mut command = Command::new("git");
    // In a hook these name the repository relative to another folder.
    command
        .current_dir(folder)
        .env_remove("GIT_DIR")
        .env_remove("GIT_INDEX_FILE")
        .env_remove("GIT_WORK_TREE");
    command
}

fn git<const N: usize>(folder: &Path, arguments: [&str; N]) -> io::Result<Output> {
    let output = command(folder).args(arguments).output();
    output.map_err(|error| io::Error::other(format!("cannot run git: {error}")))
}

fn first_line(output: &Output) -> String {
    String::from_utf8_lossy(&output.stdout).lines().next().unwrap_or_default().to_owned()
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
