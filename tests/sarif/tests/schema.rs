//! `check --format sarif` against the SARIF 2.1.0 schema.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

const HERE: &str = env!("CARGO_MANIFEST_DIR");

/// An error with several labels, a lint, a note, and text that SARIF gives a meaning to.
const MODEL: &str = r#"include "schedgen.td"
dump "{0} [a](1) \n é";
def WriteALU : SchedWrite;
def ADD : Op<[WriteALU]>;
def Core : Cpu<"core">;
let SchedModel = Core in {
  def Spare : ProcResource<1>;
  foreach n = 0...1 in def : WriteRes<WriteALU, []>;
}
"#;

fn json_from(command: &mut Command) -> Value {
    let run = command.output().unwrap();
    serde_json::from_slice(&run.stdout)
        .unwrap_or_else(|error| panic!("{error}: {}", String::from_utf8_lossy(&run.stderr)))
}

fn schema() -> Value {
    let arguments = ["metadata", "--format-version=1", "--locked"];
    let metadata = json_from(Command::new(env!("CARGO")).args(arguments).current_dir(HERE));
    let mut packages = metadata["packages"].as_array().unwrap().iter();
    let package = packages.find(|package| package["name"] == "serde-sarif").unwrap();
    let manifest = Path::new(package["manifest_path"].as_str().unwrap());
    serde_json::from_slice(&fs::read(manifest.with_file_name("src/schema.json")).unwrap()).unwrap()
}

/// The command that `SCHEDGEN` names, or else this checkout's.
fn schedgen() -> Command {
    if let Some(program) = env::var_os("SCHEDGEN") {
        return Command::new(program);
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--package=schedgen", "--manifest-path"]);
    cargo.arg(Path::new(HERE).join("../../Cargo.toml")).arg("--");
    cargo
}

fn log(folder: &Path, file: &Path) -> Value {
    let arguments = ["check", "--no-config", "--format=sarif"];
    json_from(schedgen().args(arguments).arg(file).current_dir(folder))
}

#[test]
fn logs_follow_the_schema() {
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.enable_format_assertions();
    compiler.add_resource("urn:sarif", schema()).unwrap();
    let sarif = compiler.compile("urn:sarif", &mut schemas).unwrap();

    let (here, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let name = Path::new("a b#%é[1].td");
    fs::write(here.path().join(name), MODEL).unwrap();
    fs::write(here.path().join("empty.td"), "").unwrap();
    for (mut log, results) in [
        (log(here.path(), name), 3),
        (log(elsewhere.path(), &here.path().join(name)), 3),
        (log(here.path(), Path::new("empty.td")), 0),
    ] {
        schemas.validate(&log, sarif).unwrap_or_else(|error| panic!("{error:#}"));
        assert_eq!(log["runs"][0]["results"].as_array().unwrap().len(), results, "{log:#}");
        log["runs"][0]["columnKind"] = "bytes".into();
        assert!(schemas.validate(&log, sarif).is_err(), "the validator rejects a wrong log");
    }
}
