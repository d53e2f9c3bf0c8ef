use insta::assert_snapshot;
use serde_json::{Value as Json, json};

use crate::support::{Folder, Run, assert_has, input, piped, schedgen};

const FAST: &str = "mca --model toy.td -mcpu=fast";
const TWO_REGIONS: &str = "# LLVM-MCA-BEGIN first\nadd a, a, b\n# LLVM-MCA-END\n\
                           # LLVM-MCA-BEGIN\nmul a, a, b\ndiv c, a, b\n# LLVM-MCA-END\n";

fn parsed(run: Run) -> Json {
    assert_eq!(run.status, 0, "{}", run.stderr);
    serde_json::from_str(&run.stdout).unwrap()
}

fn summary(flags: &str) -> Json {
    parsed(schedgen(&format!("{FAST} power.s -json {flags}")))["CodeRegions"][0]["SummaryView"]
        .clone()
}

#[test]
fn every_view() {
    assert_snapshot!(
        schedgen(&format!("{FAST} power.s -all-views -timeline-max-iterations=3")).text()
    );
}

#[test]
fn instruction_tables() {
    assert_snapshot!(
        schedgen("mca --model cores.td -mcpu=big dot.txt -instruction-tables=full -show-barriers")
            .text()
    );
}

#[test]
fn json_has_llvm_mcas_keys() {
    let run = piped(
        "mul a, a, b",
        &format!("{FAST} -json -all-views -timeline-max-iterations=1 -dispatch=1"),
    );
    assert_snapshot!(format!("{:#}", parsed(run)));
}

#[test]
fn a_flag_takes_one_dash_or_two_and_its_value_in_either_way() {
    for flags in
        ["-iterations=7", "--iterations=7", "-iterations 7", "-iterations=3 --iterations 7"]
    {
        assert_eq!(summary(flags)["Iterations"], 7, "{flags}");
    }
    assert_eq!(summary("-iterations=0")["Iterations"], 100);
    assert_eq!(summary("-dispatch 1 -I. -DUNUSED")["DispatchWidth"], 1);
}

#[test]
fn the_switches_of_views_apply_in_their_order() {
    let views = |flags: &str| {
        let json = parsed(schedgen(&format!("{FAST} power.s -json {flags}")));
        let keys = json["CodeRegions"][0].as_object().unwrap().keys();
        Vec::from_iter(
            keys.filter(|key| key.ends_with("View") || key.ends_with("Statistics")).cloned(),
        )
    };
    assert_eq!(views("-all-views=false -timeline"), ["TimelineView"]);
    assert_eq!(views("-timeline -all-views=0"), [""; 0]);
    assert_eq!(views("-all-views=false -all-stats"), ["DispatchStatistics"]);
    assert_eq!(views("-instruction-tables -resource-pressure=false"), ["InstructionInfoView"]);
}

#[test]
fn what_cannot_be_honoured_is_refused_by_name() {
    for flag in ["-print-imm-hex", "-output-asm-variant", "-show-encoding"] {
        assert_has(&schedgen(&format!("{FAST} power.s {flag}")).error(2), flag);
    }
    assert_has(&schedgen(&format!("{FAST} power.s -mattr -warp")).error(2), "warp");
    assert_has(&schedgen("mca --model cores.td -mcpu=classic dot.txt").error(2), "itineraries");
    let endless = "power.s -timeline -iterations=999999 -timeline-max-iterations=999999";
    assert_has(&schedgen(&format!("{FAST} {endless}")).error(2), "limit");
}

#[test]
fn regions_are_numbered_and_named() {
    let text = piped(TWO_REGIONS, FAST).text();
    assert!(text.starts_with("\n[0] Code Region - first\n\nIterations:"));
    assert_has(&text, "\n[1] Code Region\n\nIterations:");
}

#[test]
fn unusable_instructions_are_located_or_skipped() {
    let run = |which: &str| {
        let flags =
            format!("mca --model toy.td -mcpu=slow -json -skip-unsupported-instructions={which}");
        piped("add a, a, b\ndiv a, a, b\nmol a, a, b\n", &flags)
    };
    assert_has(&run("none").error(1), "<stdin>:3:1");
    assert_has(&run("lack-sched").error(1), "did you mean `mul`?");
    assert_has(&run("parse-failure").error(1), "`slow` does not support `DIV`");
    let skipping = run("any");
    assert_has(&skipping.stderr, "the results lack 2 instructions");
    assert_eq!(parsed(skipping)["CodeRegions"][0]["Instructions"], json!(["add a, a, b"]));
    let nothing = piped("mol a, a, b", &format!("{FAST} -skip-unsupported-instructions=any"));
    assert_has(&nothing.error(1), "no instruction is left");
}

#[test]
fn an_assumption_is_told_once() {
    let run = piped("DIV a, a, b\nDIV c, a, b", "mca --model cores.td -mcpu=big");
    assert_eq!((run.status, &*run.stderr), (0, ""), "a condition of the compiler is never asked");
    let run = piped("ADD a, b, 7\nADD a, b, 7", "mca --model shifts.td");
    assert_eq!(run.stderr.lines().count(), 1);
    assert_has(&run.stderr, "`ADD a, b, 7` in line 1 and 1 more: a condition that needs the hook");
}

#[test]
fn a_second_cpu_shows_only_what_differs() {
    let compare = "mca --model toy.td -mcpu=fast -mcpu=slow";
    assert_eq!(piped("add a, a, b", compare).text(), "fast -> slow\n\nNo differences\n");
    let json = parsed(piped(
        TWO_REGIONS,
        &format!("{compare} -json -skip-unsupported-instructions=lack-sched"),
    ));
    assert_eq!((&json["Old"], &json["New"]), (&json!("fast"), &json!("slow")));
    let [region] = &json["CodeRegions"].as_array().unwrap()[..] else { panic!("{json}") };
    assert_eq!(region["Instructions"], json!(["mul a, a, b"]));
    assert_eq!(
        region["Differences"]["Totals"][0],
        json!({"Figure": "Total Cycles", "Old": 303.0, "New": 503.0})
    );
}

#[test]
fn against_a_revision_reads_its_included_files_too() {
    let folder = Folder::new();
    folder
        .write("root.td", "include \"toy.td\"\n")
        .write("toy.td", input("toy.td"))
        .write("a.s", input("power.s"));
    folder.commit();
    folder.write("toy.td", input("toy.td").replace("Latency = 3", "Latency = 4"));
    let text =
        folder.succeed(&["mca", "--model", "root.td", "-mcpu=fast", "--against", "HEAD", "a.s"]);
    assert!(text.starts_with("fast at HEAD -> fast\n"), "{text}");
    assert_has(&text, "mul x, x, y\n         Latency 3 -> 4\n");
    assert_has(
        &folder.refuse(&["mca", "--model", "root.td", "-mcpu=fast", "--against", "none", "a.s"]),
        "none",
    );
}

#[test]
fn the_output_never_replaces_the_code() {
    let folder = Folder::new();
    folder.write("toy.td", input("toy.td")).write("a.s", input("power.s"));
    let run = |output| folder.run(&["mca", "--model", "toy.td", "-mcpu=fast", "a.s", output]);
    assert_has(&run("-o=a.s").error(2), "is an input");
    assert_has(&run("-o=toy.td").error(2), "is an input");
    assert_eq!(run("-o=out.txt").text(), "");
    assert_has(&folder.read("out.txt"), "Total Cycles:");
}

#[test]
fn an_unknown_latency_is_llvm_mcas_number_only_in_json() {
    let folder = Folder::new();
    folder.write("toy.td", input("toy.td").replace("Latency = 3", "Latency = -1"));
    folder.write("a.s", "mul a, a, b");
    let run = |flag: &str| Run::of(&mut folder.command(&format!("{FAST} a.s {flag}")));
    assert_has(&run("").stdout, " 1      100 ");
    let info = &parsed(run("-json"))["CodeRegions"][0]["InstructionInfoView"];
    assert_eq!(info["InstructionList"][0]["Latency"], u32::MAX);
}

#[test]
fn large_output_replaces_a_file_only_once_it_is_complete() {
    let folder = Folder::new();
    let code = "# LLVM-MCA-BEGIN\nadd a, a, b\n# LLVM-MCA-END\n".repeat(4_000);
    folder.write("toy.td", input("toy.td")).write("a.s", &code).write("out.txt", "old");
    folder.write("bad.s", code + TWO_REGIONS);
    let flags = "mca --model toy.td -mcpu=slow -iterations=1";
    let run = |rest: &str| Run::of(&mut folder.command(&format!("{flags} {rest}")));
    let modified = || folder.path("out.txt").metadata().unwrap().modified().unwrap();

    assert_has(&run("bad.s -o out.txt").error(1), "does not support `DIV`");
    assert_eq!(folder.read("out.txt"), "old");

    folder.write("bad.s", folder.read("a.s") + "# LLVM-MCA-BEGIN\nmol a, a, b\n");
    assert_has(&run("bad.s -o out.txt").error(1), "bad.s:12002:1");
    assert_eq!(folder.read("out.txt"), "old");

    let printed = run("a.s").text();
    assert!(printed.len() > 2 << 20 && printed.contains("[3999] Code Region"));
    run("a.s -o out.txt").text();
    assert!(folder.read("out.txt") == printed);
    let first = modified();
    run("a.s -o out.txt").text();
    assert_eq!(modified(), first);
    assert_eq!(folder.path("").read_dir().unwrap().count(), 4, "no draft is left");

    run("a.s -o new.txt").text();
    let permissions = |name| folder.path(name).metadata().unwrap().permissions();
    assert_eq!(permissions("new.txt"), permissions("a.s"));
}
