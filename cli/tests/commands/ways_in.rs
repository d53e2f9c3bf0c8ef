//! Naming a CPU without a file, and naming a file that is only a part of a model.

use crate::support::{Folder, Run, assert_has, bundled, schedgen};

/// The layout of LLVM's sources, with the prelude standing in for its base classes.
fn llvm_tree() -> Folder {
    let folder = Folder::new();
    folder.write("llvm/include/llvm/Target/Target.td", "include \"schedgen.td\"");
    for (target, latency) in [("AArch64", 2), ("ARM", 3), ("Sparc", 4)] {
        let root = format!(
            "include \"llvm/Target/Target.td\"
            def Write : SchedWrite; def ADD : Op<[Write]>;
            include \"Big.td\"
            include \"models/Little.td\"
            class Chip<string name> : ProcessorModel<name, Big>;
            foreach name = [\"generic\", \"big-{target}\"] in def : Chip<name>;
            foreach n = [1] in def : Chip<\"computed\" # n>;
            def : ProcessorModel<\"little-{target}\", Little>;"
        );
        let both = if target == "Sparc" { "" } else { "def : Chip<\"both\">;" };
        let model = |name: &str| {
            format!(
                "def {name} : SchedMachineModel;
                let SchedModel = {name} in {{
                  def {name}Idle : ProcResource<1>;
                  def : WriteRes<Write, []> {{ let Latency = {latency}; }}
                }}"
            )
        };
        let file = |name: &str| format!("llvm/lib/Target/{target}/{name}.td");
        folder.write(&file(target), root + both);
        folder.write(&file("Big"), model("Big")).write(&file("models/Little"), model("Little"));
    }
    folder
}

fn run(folder: &Folder, arguments: &str) -> Run {
    Run::of(&mut folder.command(arguments))
}

/// The latency of `ADD`, and the notes.
#[track_caller]
fn latency(run: Run) -> (u64, String) {
    assert_eq!(run.status, 0, "{}", run.stderr);
    let json: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    (json["opcodes"][0]["cases"][0]["latency"].as_u64().unwrap(), run.stderr)
}

#[test]
fn a_bundled_cpu_needs_no_file() {
    let file = bundled("riscv64");
    for (command, rest) in [("gen", ""), ("dump", ""), ("show", "^MUL"), ("extract", "")] {
        let by_name = schedgen(&format!("{command} --cpu sifive-u74 {rest}")).text();
        assert_eq!(by_name, schedgen(&format!("{command} {file} --cpu sifive-u74 {rest}")).text());
    }
    for arguments in ["check", "report", "records", "explain MUL", "diff --cpu rocket-rv64"] {
        let run = schedgen(&format!("{arguments} --cpu sifive-u74"));
        assert_eq!(run.status, 0, "{arguments}: {}", run.stderr);
    }
    let folder = Folder::new();
    folder.succeed(&["gen", "--cpu", "sifive-u74", "-o", "u74.rs", "-d", "u74.d"]);
    assert!(!folder.read("u74.d").contains(".td"), "Make would look for the file");

    assert_has(&schedgen("show --cpu skylak").error(2), "did you mean \"skylake\"?");
    assert_has(&schedgen("diff --cpu skylake --cpu cortex-a9").error(2), "no one target has");
    assert_has(&schedgen("gen").error(2), "name a file, or a CPU");
}

#[test]
fn show_alone_lists_every_cpu_that_the_compiler_finds() {
    let listed = schedgen("show --format json").json();
    for target in crate::support::BUNDLED {
        let of_target =
            listed["cpus"].as_array().unwrap().iter().filter(|cpu| cpu["target"] == target);
        let compiled = schedgen(&format!("show {} --format json", bundled(target))).json();
        let names =
            compiled["cpus"].as_array().unwrap().iter().flat_map(|cpu| {
                [&cpu["name"]].into_iter().chain(cpu["aliases"].as_array().unwrap())
            });
        let mut names: Vec<_> = names.map(|name| name.as_str()).collect();
        names.sort();
        assert_eq!(Vec::from_iter(of_target.map(|cpu| cpu["name"].as_str())), names);
    }
    assert_has(&run(&llvm_tree(), "show --llvm llvm").text(), "big-Sparc");
}

#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn native_says_what_it_took() {
    let run = schedgen("show --cpu native --format csv");
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert_has(&run.stderr, "note: the host is ");
    assert_has(&schedgen("show cores.td --cpu native").error(2), "has no CPU like it");

    let folder = Folder::new();
    folder.write("own.td", "include \"schedgen.td\"\ndef Own : Cpu<\"native\">;");
    assert_has(&self::run(&folder, "show own.td --cpu native").text(), "Own");
}

#[test]
fn a_tree_has_its_cpus_by_name() {
    let folder = llvm_tree();
    let show = |cpu: &str| run(&folder, &format!("show --llvm llvm --format json --cpu {cpu}"));
    assert_eq!(latency(show("big-Sparc")), (4, String::new()));
    assert_eq!(latency(show("little-ARM")).0, 3);
    for cpu in ["ARM/generic", "thumbv7m-none-eabi/both", "arm/computed1"] {
        assert_eq!(latency(show(cpu)), (3, String::new()));
    }
    let (cycles, note) = latency(show("both"));
    assert_eq!(
        (cycles, &*note),
        (2, "note: taking AArch64's both; `--cpu ARM/both` names ARM's\n")
    );
    assert_has(
        &show("generic").error(2),
        "(AArch64, ARM, Sparc); choose one as in `--cpu AArch64/generic`",
    );
    assert_has(&show("mips/generic").error(2), "there is no target `mips`");
    assert_has(&show("skylake").error(2), "there is no CPU \"skylake\" in llvm");

    // The folder above `llvm` stands for a checkout of llvm-project.
    let mut command = folder.command("show --format json --cpu big-ARM");
    assert_eq!(latency(Run::of(command.env("SCHEDGEN_LLVM", "."))).0, 3);
    assert_has(&run(&folder, "show --llvm llvm/lib").error(2), "no LLVM source tree");
}

#[test]
fn a_part_of_an_llvm_target_leads_to_its_root() {
    let folder = llvm_tree();
    let target = "llvm/lib/Target/ARM";
    let check = |files: &str| run(&folder, &format!("check -W pedantic --format short {files}"));
    let little = check(&format!("{target}/models/Little.td"));
    assert_eq!((little.status, little.stdout.lines().count()), (0, 1), "{little:?}");
    assert_has(&little.stdout, "LittleIdle");
    assert_has(&little.stderr, &format!("through {target}/ARM.td"));
    for files in ["Big.td {}/models/Little.td", "Big.td {}/ARM.td", "ARM.td"] {
        let both = check(&format!("{target}/{}", files.replace("{}", target)));
        assert_eq!(both.stdout.matches("Idle").count(), 2, "{both:?}");
    }

    let mut inside = folder.command("show Little.td --format json");
    let (cycles, notes) = latency(Run::of(inside.current_dir(folder.path(target).join("models"))));
    assert_eq!(cycles, 3);
    assert_has(&notes, "taking little-ARM");

    // A root is found however it was saved.
    let root = format!("{target}/ARM.td");
    let text = format!("\u{feff}// ARM\n{}", folder.read(&root)).replace('\n', "\r");
    folder.write(&root, Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
    assert_eq!(check(&format!("{target}/models/Little.td")).stdout, little.stdout);

    // An error anywhere in the target counts.
    let big = format!("{target}/Big.td");
    folder.write(&big, folder.read(&big).replace("Latency", "Latncy"));
    assert_has(&check(&format!("{target}/models/Little.td")).stdout, "Latncy");
}

#[test]
fn every_command_reads_the_settings() {
    let folder = Folder::new();
    let settings = "inputs = ['top.td']\ninclude-dirs = ['parts']\ndefines = ['SLOW']";
    let base = "include \"schedgen.td\"
        def Write : SchedWrite; def ADD : Op<[Write]>; def Base : Cpu<\"base\">;
        let SchedModel = Base in def : WriteRes<Write, []>;";
    let tuned = "def Tuned : DerivedCpu<\"skylake\", Base>;
        #ifdef SLOW
        let SchedModel = Tuned in def : WriteRes<Write, []> { let Latency = 9; }
        #endif";
    folder.write("project/schedgen.toml", settings);
    folder.write("project/top.td", "include \"base.td\"\ninclude \"tuned.td\"");
    folder.write("project/parts/base.td", base).write("project/parts/tuned.td", tuned);
    let show = |place: &str, arguments: &str| {
        let mut command = folder.command(&format!("show --format json {arguments}"));
        Run::of(command.current_dir(folder.path(place)))
    };
    assert_eq!(latency(show("project", "top.td --cpu skylake")), (9, String::new()));
    assert_eq!(latency(show("project/parts", "--cpu skylake")).0, 9, "not the bundled one");
    assert_eq!(latency(show("project/parts", "tuned.td")).0, 9);
    assert_eq!(latency(show("", "project/parts/tuned.td")).0, 9, "by the settings above the file");
    assert_eq!(latency(show("project", "parts/base.td")), (1, String::new()), "a whole model");
    assert_has(&show("project", "top.td --no-config").error(1), "include-not-found");
}

#[test]
fn what_needs_a_file_says_so_for_a_bundled_cpu() {
    let folder = Folder::new();
    folder.write("guide.csv", "Instruction,Latency\nadd,1\n");
    let import = folder.refuse(&["import", "guide.csv", "--cpu", "skylake"]);
    assert_has(&import, "the output has to include the model's file");
    let unnamed = folder.refuse(&["import", "guide.csv", "--cpu", "skylake", "--derive", ""]);
    assert_has(&unnamed, "a value is required for '--derive <NAME>'");
    let diff = folder.refuse(&["diff", "--base", "HEAD", "--cpu", "skylake"]);
    assert_has(&diff, "--base needs a file that git tracks");
}
