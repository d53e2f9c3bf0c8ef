//! What the command does with inputs that are not plain files.

use crate::support::{Folder, assert_has, schedgen};

/// Each kind of file that the command reads.
const READERS: [&str; 6] = [
    "records FILE",
    "diff cores.td FILE",
    "analyze cores.td --cpu big FILE",
    "check cores.td --config FILE",
    "check cores.td --baseline FILE",
    "gen cores.td --check -o FILE",
];

#[test]
fn a_folder_is_refused() {
    for arguments in READERS {
        assert_has(&schedgen(&arguments.replace("FILE", "..")).error(2), "it is a folder");
    }
}

#[test]
fn a_missing_file_is_named() {
    assert_has(&Folder::new().refuse(&["records", "no modèl.td"]), "no modèl.td");
}

#[cfg(unix)]
#[test]
fn a_device_is_refused_unread() {
    for arguments in READERS {
        assert_has(&schedgen(&arguments.replace("FILE", "/dev/zero")).error(2), "it is a device");
    }
}

#[cfg(unix)]
#[test]
fn symbolic_links_are_followed() {
    let folder = Folder::new();
    folder.write("real.td", "include \"part.td\"\nassert !eq(n, 1), \"\";");
    folder.write("value.td", "defvar n = 1;");
    std::os::unix::fs::symlink("real.td", folder.path("main.td")).unwrap();
    std::os::unix::fs::symlink("value.td", folder.path("part.td")).unwrap();
    folder.run(&["records", "main.td"]).text();
}
