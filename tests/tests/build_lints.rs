//! Lints in `Build`. Its directives go to standard output, so each build runs in a child process.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

const MODEL: &str = r#"include "schedgen.td"
def WriteALU : SchedWrite;
def ADD : Op<[WriteALU]>;
def Core : Cpu<"core">;
let SchedModel = Core in {
  def : WriteRes<WriteALU, []>;
  def Spare : ProcResource<1>;
  def Slow : SchedWriteRes<[]>;
  // schedgen: allow(unused-resource)
  def Excused : ProcResource<1>;
  include "../vendor.td"
}
"#;

#[derive(Debug)]
struct Built {
    warnings: Vec<String>,
    error: Option<String>,
    has_output: bool,
}

/// `settings` is a list of calls, such as `warn=pedantic deny=warnings`.
fn build(model: &str, settings: &str) -> Built {
    build_in(&TempDir::new().unwrap().path().join("package"), model, settings, "")
}

fn build_in(package: &Path, model: &str, settings: &str, rustflags: &str) -> Built {
    fs::create_dir_all(package).unwrap();
    fs::write(package.join("model.td"), model).unwrap();
    fs::write(package.with_file_name("vendor.td"), "def Foreign : ProcResource<1>;").unwrap();
    let run = Command::new(env!("CARGO_BIN_EXE_build_script"))
        .arg("model.td")
        .args(settings.split_whitespace())
        .envs([("CARGO_MANIFEST_DIR", package), ("OUT_DIR", package)])
        .env("CARGO_ENCODED_RUSTFLAGS", rustflags)
        .current_dir(package)
        .output()
        .unwrap();
    let stdout = String::from_utf8(run.stdout).unwrap();
    let directives = stdout.lines().filter(|line| line.starts_with("cargo:"));
    let warnings = directives.filter(|line| !line.starts_with("cargo:rerun-if-changed="));
    Built {
        warnings: warnings
            .map(|line| line.strip_prefix("cargo:warning=").unwrap().into())
            .collect(),
        error: (!run.status.success()).then(|| String::from_utf8(run.stderr).unwrap()),
        has_output: package.join("model.rs").exists(),
    }
}

#[test]
fn lints_reach_cargo() {
    let built = build(MODEL, "");
    assert!(built.has_output && built.error.is_none(), "{built:?}");
    let [title, help] = &built.warnings[..] else { panic!("{built:?}") };
    assert!(title.starts_with("model.td:7:3: ") && title.ends_with("[unused-resource]"), "{title}");
    assert!(help.starts_with("  help: "), "{help}");

    let built = build(MODEL, "allow=all warn=pedantic");
    assert!(
        built.warnings[0].ends_with("[unused-write]") && built.warnings.len() == 2,
        "{built:?}"
    );
}

#[test]
fn a_denied_lint_fails_the_build_only_inside_the_package() {
    let built = build(MODEL, "deny=warnings");
    assert!(!built.has_output && built.warnings.is_empty(), "{built:?}");
    assert_eq!(built.error.unwrap().matches("error[unused-resource]").count(), 1);

    let built = build(&MODEL.replace("def Spare : ProcResource<1>;", ""), "deny=warnings");
    assert!(built.has_output && built.error.is_none(), "{built:?}");
}

#[test]
fn lints_are_capped_in_what_cargo_fetched() {
    let builds = |mark: &str, package: &str| {
        let root = TempDir::new().unwrap();
        fs::create_dir_all(root.path().join(package)).unwrap();
        fs::write(root.path().join(mark), "").unwrap();
        build_in(&root.path().join(package), MODEL, "deny=all", "").has_output
    };
    assert!(builds("registry/src/index/cpus-1.0.0/.cargo-ok", "registry/src/index/cpus-1.0.0"));
    assert!(builds("git/checkouts/cpus-12/abc/.cargo-ok", "git/checkouts/cpus-12/abc/member"));
    assert!(builds("vendor/cpus/.cargo-checksum.json", "vendor/cpus"));
    assert!(!builds("own/.cargo-ok", "own"));
}

#[test]
fn rustflags_cap_lints() {
    let built = |rustflags| {
        build_in(&TempDir::new().unwrap().path().join("own"), MODEL, "deny=warnings", rustflags)
    };
    let (warned, allowed) = (built("-O\x1f--cap-lints\x1fwarn"), built("--cap-lints=allow"));
    assert!(warned.has_output && warned.warnings.len() == 2, "{warned:?}");
    assert!(allowed.has_output && allowed.warnings.is_empty(), "{allowed:?}");
}

#[test]
fn selecting_cpus_adds_no_finding() {
    let model = r##"include "schedgen.td"
        def WriteALU : SchedWrite;
        def ADD : Op<[WriteALU]>;
        foreach name = ["big", "little"] in {
          def Core#name : Cpu<name>;
          let SchedModel = !cast<SchedMachineModel>("Core"#name) in {
            def ALU#name : ProcResource<1>;
            def : WriteRes<WriteALU, []>;
            def Slow#name : SchedWriteRes<[!cast<ProcResource>("ALU"#name)]>;
            def : InstRW<[!cast<SchedWrite>("Slow"#name)], (instrs ADD)>;
          }
        }"##;
    for settings in ["deny=all", "deny=all cpu=big"] {
        assert_eq!(build(model, settings).error, None, "{settings}");
    }
}

#[test]
fn an_unknown_lint_is_an_error() {
    let error = build(MODEL, "deny=unused-resorce").error.unwrap();
    assert_eq!(error, "Error: unknown lint `unused-resorce`; did you mean `unused-resource`?\n");
}

#[test]
fn a_name_cannot_start_a_directive() {
    let built = build(&MODEL.replace("def Spare", r#"def "a\ncargo:rustc-cfg=b""#), "");
    assert!(built.warnings[0].contains(r"a\ncargo:rustc-cfg=b"), "{built:?}");
}

#[test]
fn denied_findings_and_allow_comments_are_limited() {
    let idle: String = (0..600).map(|i| format!("def U{i} : ProcResource<1>;\n")).collect();
    let error = build(&(MODEL.to_owned() + &idle), "deny=warnings").error.unwrap();
    assert_eq!(error.matches("error[unused-resource]").count(), 500);

    let comments = format!("// schedgen: allow-file({})\n", "pedantic,".repeat(399)).repeat(251);
    let built = build(&(comments + MODEL), "");
    assert!(built.warnings[0].starts_with("model.td:251:14: past the limit of"), "{built:?}");
}
