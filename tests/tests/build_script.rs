//! `Build`, as Cargo and a script's author see it.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};
use std::time::SystemTime;

use schedgen_codegen::Build;

const MAIN: &str = "include \"schedgen.td\"\ninclude \"my parts/größe.td\"\n\
                    def Core : Cpu<\"core\">;\ndef : DefaultLatency<1> { let SchedModel = Core; }\n";

fn package() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("my parts")).unwrap();
    fs::write(folder.path().join("My Core.td"), MAIN).unwrap();
    let part = "def ADD : Op;\n#ifdef WIDE\ndef VADD : Op;\n#endif\n";
    fs::write(folder.path().join("my parts/größe.td"), part).unwrap();
    folder
}

fn run_script(folder: &Path) -> Output {
    let mut script = Command::new(env!("CARGO_BIN_EXE_build_script"));
    script.current_dir(folder).env("OUT_DIR", folder).arg("My Core.td").output().unwrap()
}

#[test]
fn cargo_hears_of_every_file_read_and_of_no_other() {
    let folder = package();
    let output = run_script(folder.path());
    assert_eq!(
        String::from_utf8(output.stdout).unwrap(),
        "cargo:rerun-if-changed=My Core.td\ncargo:rerun-if-changed=my parts/größe.td\n"
    );
    assert!(output.status.success());
}

#[test]
fn the_output_is_rewritten_only_when_it_changes() {
    let folder = package();
    let rust = folder.path().join("my core.rs");
    let was_written = || {
        File::options()
            .write(true)
            .open(&rust)
            .unwrap()
            .set_modified(SystemTime::UNIX_EPOCH)
            .unwrap();
        assert!(run_script(folder.path()).status.success());
        rust.metadata().unwrap().modified().unwrap() != SystemTime::UNIX_EPOCH
    };
    run_script(folder.path());
    fs::write(folder.path().join("My Core.td"), format!("// A comment.\n{MAIN}")).unwrap();
    assert!(!was_written());
    fs::write(folder.path().join("My Core.td"), MAIN.replace("<1>", "<2>")).unwrap();
    assert!(was_written());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3, "a draft is left behind");
}

#[test]
fn a_failure_prints_diagnostics_and_keeps_the_old_output() {
    let folder = package();
    run_script(folder.path());
    let before = fs::read(folder.path().join("my core.rs")).unwrap();
    fs::write(folder.path().join("My Core.td"), MAIN.replace("Cpu<", "Cpuu<")).unwrap();
    let output = run_script(folder.path());
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(errors.starts_with("Error: schedgen cannot compile My Core.td\n\n"), "{errors}");
    assert!(errors.contains("My Core.td:3:12") && errors.contains("def Core : Cpuu<"), "{errors}");
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read(folder.path().join("my core.rs")).unwrap(), before);
}

#[test]
fn options_reach_the_compiler_and_wrong_ones_are_named() {
    let folder = package();
    let mut build = Build::new(folder.path().join("My Core.td"));
    build.include_dir(folder.path()).out_dir(folder.path()).output_name("wide.rs");
    build.clone().define("WIDE").cpus(["core"]).compile().unwrap();
    assert!(fs::read_to_string(folder.path().join("wide.rs")).unwrap().contains("VADD"));

    let complaint = |build: &mut Build| build.compile().unwrap_err().to_string();
    assert!(complaint(build.clone().cpus(["cor"])).contains("did you mean \"core\"?"));
    assert!(complaint(build.clone().define("A=1")).contains("cannot define \"A=1\""));
    assert!(complaint(build.clone().opcode_type("Op; fn f() {}")).contains("not a type's path"));
    assert!(complaint(build.clone().output_name("absent/a.rs")).starts_with("cannot write"));
    assert!(complaint(Build::new("absent.td").out_dir(folder.path())).contains("absent.td"));
    fs::write(folder.path().join("My Core.td"), "").unwrap();
    build.compile().expect("release 0.1 compiled an empty model");
}

#[cfg(unix)]
#[test]
fn an_output_that_is_a_link_stays_one() {
    let folder = package();
    let [link, real] = ["my core.rs", "real.rs"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink(&real, &link).unwrap();
    for _ in ["the target is missing", "it is stale"] {
        run_script(folder.path());
        assert!(link.is_symlink() && fs::read_to_string(&real).unwrap().contains("ADD"));
        fs::write(&real, "stale").unwrap();
    }
}
