//! Output that can be far larger than its input, and so is passed on as it grows.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::exit::Failure;
use crate::output::Destination;
use crate::terminal;

/// Output up to this size is written only once it is complete.
const MOST_BYTES_HELD: usize = 2 << 20;

/// If it is dropped before it is finished, a file stays as it was.
pub struct Output<'d> {
    destination: &'d Destination,
    held: String,
    /// Opened once the output is too large to hold.
    sink: Option<Sink>,
}

enum Sink {
    Stdout,
    /// A device or a pipe.
    Stream(File),
    Draft(Draft),
    /// A link, which can name an open stream, or a file that cannot be written. The destination
    /// knows what to do with those, and takes the output in one piece.
    Deferred,
}

impl<'d> Output<'d> {
    pub fn new(destination: &'d Destination) -> Self {
        Output { destination, held: String::new(), sink: None }
    }

    pub fn write(&mut self, text: &str) -> Result<(), Failure> {
        if self.held.len() + text.len() > MOST_BYTES_HELD {
            self.sink.get_or_insert_with(|| Sink::open(self.destination.file()));
            self.pass_on()?;
        }
        self.held.push_str(text);
        Ok(())
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        self.pass_on()?;
        match self.sink.take() {
            None | Some(Sink::Deferred) => self.destination.write(&self.held),
            Some(Sink::Stdout | Sink::Stream(_)) => Ok(()),
            Some(Sink::Draft(draft)) => self.check(draft.replace_target()),
        }
    }

    fn pass_on(&mut self) -> Result<(), Failure> {
        let write_to = |mut file: &File| self.check(file.write_all(self.held.as_bytes()));
        match &self.sink {
            None | Some(Sink::Deferred) => return Ok(()),
            Some(Sink::Stdout) => terminal::print(&self.held)?,
            Some(Sink::Stream(file)) => write_to(file)?,
            Some(Sink::Draft(draft)) => write_to(draft.file.as_file())?,
        }
        self.held.clear();
        Ok(())
    }

    /// Names the file in an error.
    fn check(&self, written: io::Result<()>) -> Result<(), Failure> {
        let path = self.destination.file().unwrap_or(Path::new("-")).display();
        let name = |error: io::Error| {
            io::Error::new(error.kind(), format!("cannot write {path}: {error}"))
        };
        terminal::allow_closed_pipe(written.map_err(name))
    }
}

impl Sink {
    fn open(path: Option<&Path>) -> Sink {
        let Some(path) = path else { return Sink::Stdout };
        let open = || File::options().write(true).open(path);
        let sink = match fs::symlink_metadata(path) {
            Err(_) => Draft::beside(path).map(Sink::Draft),
            Ok(old) if old.is_symlink() || old.permissions().readonly() => Ok(Sink::Deferred),
            // A rename asks only for the folder's permission, so ask for the file's as well.
            Ok(old) if old.is_file() => open().and_then(|_| Draft::beside(path)).map(Sink::Draft),
            Ok(_) => open().map(Sink::Stream),
        };
        sink.unwrap_or(Sink::Deferred)
    }
}

/// A file that is to take the place of another. It is removed unless it does.
struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    fn beside(target: &Path) -> io::Result<Draft> {
        let folder = target.parent().unwrap_or(target);
        // Made like any new file, since tempfile's own can be read only by their owner.
        let create = |path: &Path| File::create_new(path);
        let file = tempfile::Builder::new().prefix(".schedgen-").make_in(folder, create)?;
        if let Ok(old) = fs::metadata(target) {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Draft { file, target: target.into() })
    }

    /// A target that holds these bytes already keeps its date.
    fn replace_target(self) -> io::Result<()> {
        if !have_same_bytes(self.file.path(), &self.target).unwrap_or(false) {
            self.file.persist(&self.target)?;
        }
        Ok(())
    }
}

fn have_same_bytes(one: &Path, other: &Path) -> io::Result<bool> {
    if fs::metadata(one)?.len() != fs::metadata(other)?.len() {
        return Ok(false);
    }
    let (mut one, mut other) =
        (BufReader::new(File::open(one)?), BufReader::new(File::open(other)?));
    loop {
        let (ours, theirs) = (one.fill_buf()?, other.fill_buf()?);
        let length = ours.len().min(theirs.len());
        if length == 0 || ours[..length] != theirs[..length] {
            return Ok(ours.is_empty() && theirs.is_empty());
        }
        one.consume(length);
        other.consume(length);
    }
}
