//! Makes each side of a comparison read its own copy of an included file.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use schedgen_base::input::{Input, MainFile};
use schedgen_base::provider::identity;
use schedgen_base::source::{FileKind, Sources};

/// Changes where the old and the new side look for included files.
///
/// If the main files lie in two trees, such as `old/lib/X.td` and `new/lib/X.td`, each side looks
/// beside its main file first, and takes its own tree's twin of a folder that lies in the other's.
/// The old side looks in `old_dirs` before all else.
pub fn separate_includes(old: &mut Input, new: &mut Input, old_dirs: &[PathBuf]) {
    let mut folders = [&*old, &*new].map(|input| {
        Vec::from_iter([&input.base_dir].into_iter().chain(&input.include_dirs).cloned())
    });
    if let (MainFile::Path(old), MainFile::Path(new)) = (&old.main, &new.main) {
        let homes = [old, new].map(|file| file.parent().unwrap_or(file));
        let [old_root, new_root] = roots(homes.map(identity));
        if old_root != new_root {
            folders[0] = own_folders(homes[0], &folders[0], &old_root, &new_root);
            folders[1] = own_folders(homes[1], &folders[1], &new_root, &old_root);
        }
    }
    folders[0].splice(..0, old_dirs.iter().cloned());
    for (input, mut folders) in [old, new].into_iter().zip(folders) {
        input.base_dir = folders.remove(0);
        input.include_dirs = folders;
    }
}

/// The included files that both sides read from the same place, so that no change in them shows.
pub fn shared_files<'s>(old: &Sources, new: &'s Sources) -> Vec<&'s Path> {
    let on_disk = old.files().iter().filter(|file| file.kind() == FileKind::Disk);
    let mut old: HashSet<_> = on_disk.map(|file| identity(file.path())).collect();
    let included = new.files().iter().skip(1).filter(|file| file.kind() == FileKind::Disk);
    included.map(|file| file.path()).filter(|path| old.remove(&identity(path))).collect()
}

/// The two folders, without the names that both end in.
fn roots([mut old, mut new]: [PathBuf; 2]) -> [PathBuf; 2] {
    while old != new && old.file_name() == new.file_name() {
        old.pop();
        new.pop();
    }
    [old, new]
}

fn own_folders(home: &Path, given: &[PathBuf], own_root: &Path, other_root: &Path) -> Vec<PathBuf> {
    let mut folders = vec![home.to_owned()];
    for folder in given {
        let real = identity(folder);
        // One tree can lie within the other.
        let is_own = real.starts_with(own_root) && own_root.starts_with(other_root);
        if let Ok(within) = real.strip_prefix(other_root)
            && !is_own
        {
            folders.push(own_root.join(within));
        }
        folders.push(folder.clone());
    }
    folders
}
