//! `schedgen measure` on the real CPU. No test here asserts a timing.

use crate::support::{Folder, assert_has};

#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
#[test]
fn a_short_run_gives_a_clean_model_that_the_timings_give_again() {
    let folder = Folder::new();
    let part = ["measure", "--from", "skylake", "--opcodes", "^(ADD|IMUL|XOR)64r[rm]$"];
    let run = |more: &[&str]| folder.run(&[&part, more].concat());
    // A busy machine can need several goes, each of which takes up the last one's timings.
    let mut goes = (0..20).map(|_| run(&["-o", "host.td", "--budget", "30s"]));
    let measured =
        goes.find(|run| !run.stderr.contains("rest on are missing")).expect("no quiet spell");
    assert_eq!(measured.status, 0, "{}", measured.stderr);
    assert_has(&folder.read("host.td"), "measured by `schedgen measure`");
    folder.assert_spotless("host.td");
    folder.succeed(&["fmt", "--check", "host.td"]);
    folder.write("loop.s", "imulq %rax, %rbx\n").succeed(&["analyze", "host.td", "loop.s"]);

    assert_eq!(run(&["--fit", "--timings", "host.csv", "-o", "again.td"]).status, 0);
    assert_eq!(folder.read("again.td").replace("again-base", "host-base"), folder.read("host.td"));
    let checked = run(&["--check", "--fit", "--timings", "host.csv"]);
    assert_has(&checked.stdout, "disagree: skylake -> ");
}

#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
#[test]
fn the_timings_of_another_cpu_are_not_resumed() {
    let folder = Folder::new();
    let timings = "(format),1\n(cpu),Abacus\n";
    let refusal = folder.write("host.csv", timings).refuse(&["measure", "-o", "host.td"]);
    assert_has(&refusal, "host.csv has the timings of Abacus");
    assert_eq!(folder.read("host.csv"), timings);
}

#[cfg(not(all(target_arch = "x86_64", target_os = "linux")))]
#[test]
fn another_platform_is_told_so() {
    assert_has(&Folder::new().refuse(&["measure", "-o", "host.td"]), "needs x86-64 Linux");
}

#[test]
fn what_cannot_be_fitted_is_refused() {
    let folder = Folder::new();
    let fit = |more: &[&str]| folder.refuse(&[&["measure", "--fit", "-o", "a.td"], more].concat());
    folder.write("a.csv", "Instruction,Latency\nadd,1\n");
    assert_has(&fit(&[]), "a.csv:1: expected the row `(format),1`");
    folder.write("a.csv", "(format),1\n");
    assert_has(&fit(&["--from", "sifive-u74"]), "`sifive-u74` is not a model of x86-64");
    assert_has(&fit(&["--from", "skylake", "--include-base"]), "--include-base needs a file");
}
