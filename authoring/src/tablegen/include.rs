//! The names in `include` statements.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// How a new file at `path` names `target` in an `include`: from an include folder that holds it, or else from itself.
pub fn include_path(path: &Path, target: &Path, include_dirs: &[PathBuf]) -> io::Result<String> {
    let locate = |path: &Path| {
        let named =
            |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", path.display()));
        fs::canonicalize(Path::new(".").join(path)).map_err(named)
    };
    let (file, home) = (locate(target)?, locate(path.parent().unwrap_or(path))?);
    if !file.is_file() {
        return Err(io::Error::other(format!("{} is not a file", target.display())));
    }
    let below = |folder: &PathBuf| {
        let name = file.strip_prefix(locate(folder).ok()?).ok()?;
        // Under its own name, the new file could find itself first.
        (name != path && Some(name.as_os_str()) != path.file_name()).then(|| name.to_owned())
    };
    let from_home = || pathdiff::diff_paths(&file, home).filter(|_| target.is_relative());
    let name =
        include_dirs.iter().find_map(below).or_else(from_home).unwrap_or_else(|| target.to_owned());
    let text = name.to_str().ok_or_else(|| io::Error::other(format!("{name:?} is not UTF-8")))?;
    Ok(text.replace(std::path::MAIN_SEPARATOR, "/"))
}
