use crate::support::{BUNDLED, Folder, bundled};

const TARGET: &str = r#"
include "schedgen.td"
def WriteA : SchedWrite;
def WriteB : SchedWrite;
def WriteUnused : SchedWrite;
def "Write odd" : SchedWrite;
def ReadA : SchedRead;
def Both : WriteSequence<[WriteA, WriteB]>;
def ONE : Op<[Both, ReadDefault, ReadA]>;
def TWO : Op<[!cast<SchedWrite>("Write odd")]>;
def BARE : Op;
def NextModel;
def Old : Cpu<"old">;
let SchedModel = Old in def : DefaultLatency<2>;
"#;

#[test]
fn any_name_gives_a_spotless_model_of_that_cpu() {
    for name in ["tiny", "my-core.2", "8051", "class", "ALU", "reg", "a b", "核", "$MODEL"] {
        let (folder, file) = (Folder::new(), format!("{name}.td"));
        assert_eq!(folder.succeed(&["new", name]), format!("wrote {file}\n"));
        folder.assert_spotless(&file);
        assert!(folder.dump(&[&file])["cpus"][name].is_string(), "{name}");
    }
}

#[test]
fn a_folder_and_an_extension_are_not_part_of_the_name() {
    let folder = Folder::new();
    folder.write("models/README", "");
    folder.succeed(&["new", "models/tiny.td"]);
    assert_eq!(folder.dump(&["models/tiny.td"])["cpus"]["tiny"], "Tiny");
}

#[test]
fn nothing_is_overwritten() {
    let folder = Folder::new();
    folder.write("tiny.td", "mine");
    folder.write("target.td", TARGET);
    for arguments in [&["new", "tiny"][..], &["new", "tiny", "--target", "target.td"]] {
        assert_eq!(folder.refuse(arguments), "error: tiny.td exists already\n");
        assert_eq!(folder.read("tiny.td"), "mine");
    }
}

#[test]
fn unusable_names_are_refused() {
    for name in ["", ".td", "..", "folder/", "two\nlines", "schedgen", "cpus/SchedGen.td"] {
        assert!(Folder::new().refuse(&["new", name]).contains("cannot be the name of a CPU"));
    }
}

#[test]
fn a_skeleton_lists_what_the_target_needs() {
    let folder = Folder::new();
    folder.write("isa/target.td", TARGET);
    folder.write("cpus/README", "");
    folder.succeed(&["new", "cpus/next", "--target", "isa/target.td"]);
    insta::assert_snapshot!(folder.read("cpus/next.td"));
    folder.succeed(&["check", "cpus/next.td"]);
}

#[test]
fn a_target_in_an_include_folder_is_named_from_there() {
    let folder = Folder::new();
    folder.write("isa/target.td", TARGET);
    folder.succeed(&["new", "next", "--target", "isa/target.td", "-I", "isa"]);
    assert!(folder.read("next.td").contains("\ninclude \"target.td\"\n"));
}

#[test]
fn a_skeleton_with_the_name_of_its_target_does_not_include_itself() {
    let folder = Folder::new();
    folder.write("isa/next.td", TARGET);
    folder.succeed(&["new", "next", "--target", "isa/next.td", "-I", "isa"]);
    folder.succeed(&["check", "next.td", "-I", "isa"]);
}

#[test]
fn a_skeleton_for_any_kind_of_target_passes_check() {
    for name in BUNDLED {
        let folder = Folder::new();
        folder.succeed(&["new", "next", "--target", &bundled(name)]);
        folder.succeed(&["check", "next.td"]);
        let model = &folder.dump(&["next.td", "--cpu", "next"])["models"]["NextModel"];
        assert!(model[if name == "arm" { "itineraries" } else { "classes" }].is_array(), "{name}");
    }
}

#[test]
fn a_failure_leaves_no_file() {
    let folder = Folder::new();
    folder.write("target.td", TARGET);
    folder.write("broken.td", "def X : Missing;");
    let taken = folder.refuse(&["new", "old", "--target", "target.td"]);
    assert_eq!(taken, "error: the target has a CPU called \"old\" already\n");
    assert!(folder.refuse(&["new", "old", "--target", "absent.td"]).contains("absent.td"));
    assert!(folder.refuse(&["new", "old", "--target", "."]).contains("is not a file"));
    assert_eq!(folder.run(&["new", "old", "--target", "broken.td"]).status, 1);
    assert!(!folder.path("old.td").exists());
}

#[test]
fn a_file_that_is_no_target_is_refused_in_one_line() {
    let folder = Folder::new();
    folder.write("notes.td", "def Note;");
    assert_eq!(
        folder.refuse(&["new", "next", "--target", "notes.td"]),
        "error: notes.td is not a target: it includes neither schedgen.td nor LLVM's Target.td\n"
    );
}

#[test]
fn errors_name_only_the_target_and_the_new_cpu() {
    let folder = Folder::new();
    let errors = |text: &str| {
        folder.write("target.td", text);
        let run = folder.run(&["new", "next", "--target", "target.td"]);
        let titles = run.stderr.lines().filter(|line| line.starts_with("error"));
        titles.map(String::from).collect::<Vec<_>>()
    };
    assert_eq!(errors("def X : Missing;"), ["error[unknown-name]: unknown class `Missing`"]);
    let foreign = "let SchedModel = Old in { def U : ProcResource<1>; def W : SchedWriteRes<[U]>; }\n\
                   def THREE : Op<[W]>;";
    assert_eq!(
        errors(&format!("{TARGET}{foreign}")),
        ["error[foreign-resource]: `NextModel_2` does not have `U`"]
    );
}
