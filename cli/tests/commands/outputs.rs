//! What holds for all the subcommands that write a file.

use std::fs::{self, File};
use std::io::Write;
use std::process::Stdio;

use crate::support::{Folder, Run, assert_has, input};

const WRITERS: [&str; 7] = [
    "analyze MODEL block --cpu big --html OUT",
    "mca --model MODEL block -mcpu big --html OUT",
    "gen MODEL -o OUT",
    "gen MODEL -o out.rs -d OUT",
    "report MODEL -o OUT",
    "extract MODEL --cpu big -o OUT",
    "check MODEL --write-baseline OUT",
];

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("block", "MUL a, a, a").write("model", input("cores.td"));
    folder
}

fn arguments(writer: &str, model: &str, output: &str) -> String {
    writer.replace("MODEL", model).replace("OUT", output)
}

#[test]
fn the_file_on_standard_input_is_not_overwritten() {
    let folder = folder();
    for writer in WRITERS {
        let mut command = folder.command(&arguments(writer, "-", "model"));
        let redirected = Run::of(command.stdin(File::open(folder.path("model")).unwrap()));
        assert_has(&redirected.error(2), "model is an input");

        let mut piped = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        piped.stdin.take().unwrap().write_all(input("cores.td").as_bytes()).unwrap();
        assert_eq!(piped.wait().unwrap().code(), Some(2), "{writer}");
        assert_eq!(folder.read("model"), input("cores.td"), "{writer}");
    }
}

#[cfg(unix)]
#[test]
fn a_stream_that_leads_to_a_log_is_added_to() {
    let folder = folder();
    for writer in WRITERS {
        for stream in ["/dev/stdout", "/dev/stderr", "/dev/fd/1"] {
            folder.write("log", "earlier\n");
            let log = || File::options().append(true).open(folder.path("log")).unwrap();
            let mut command = folder.command(&arguments(writer, "model", stream));
            assert!(command.stdout(log()).stderr(log()).status().unwrap().success(), "{writer}");
            let log = folder.read("log");
            assert!(log.starts_with("earlier\n") && log.lines().count() > 2, "{writer}: {log}");
        }
    }
}

#[test]
fn a_read_only_output_is_refused() {
    let folder = folder();
    folder.write("kept", "old");
    let mut permissions = folder.path("kept").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("kept"), permissions).unwrap();
    for writer in WRITERS {
        let run = Run::of(&mut folder.command(&arguments(writer, "model", "kept")));
        assert_has(&run.error(2), "cannot write kept: it is read-only");
        assert_eq!(folder.read("kept"), "old");
    }
}

#[test]
fn an_object_file_is_not_overwritten() {
    let folder = folder();
    folder.write("code.o", [&b"\x7fELF\x02\x01\x01"[..], &[0; 57]].concat());
    for writer in WRITERS {
        let run = Run::of(&mut folder.command(&arguments(writer, "model", "code.o")));
        assert_has(&run.error(2), "code.o is machine code");
    }
}
