//! What holds for all the subcommands that read a model.

use crate::support::{Run, closed_pipe, command, input, piped, schedgen};

const EVERY_COMMAND: [&str; 15] = [
    "show FILE",
    "show FILE --format json",
    "show FILE --format csv",
    "explain FILE =1+1",
    "explain FILE =1+1 --format json",
    "diff cores.td FILE",
    "diff cores.td FILE --format markdown",
    "analyze FILE hostile.txt",
    "mca --model FILE hostile.txt -all-stats -timeline",
    "mca --model FILE hostile.txt -json",
    "report FILE",
    "extract FILE",
    "gen FILE",
    "dump FILE",
    "records FILE",
];

#[test]
fn model_text_cannot_steer_a_terminal() {
    let model = input("hostile.td");
    let model = model.replace("CONTROL", "\x1b[31m\x07\u{9b}\u{202e}");
    for arguments in EVERY_COMMAND {
        let printed = piped(&model, &arguments.replace("FILE", "-")).text();
        assert!(printed.contains("[31m"), "{arguments} does not show the name");
        assert!(
            !printed.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']),
            "{arguments}: {printed}"
        );
    }
}

#[test]
fn a_broken_model_gives_diagnostics_and_no_output() {
    for arguments in EVERY_COMMAND {
        let error = piped("def A : Missing;", &arguments.replace("FILE", "-")).error(1);
        assert!(error.contains("<stdin>:1:9"), "{arguments}: {error}");
    }
}

#[test]
fn a_closed_pipe_is_no_failure() {
    for arguments in EVERY_COMMAND.into_iter().chain(["completions bash"]) {
        let run = Run::of(command(&arguments.replace("FILE", "hostile.td")).stdout(closed_pipe()));
        assert_eq!((run.status, &*run.stderr), (0, ""), "{arguments}");
    }
}

#[test]
fn an_unknown_cpu_gets_a_suggestion() {
    for arguments in [
        "show cores.td",
        "explain cores.td ADD",
        "diff cores.td --cpu big",
        "diff cores.td cores.td",
        "analyze cores.td dot.txt",
        "report cores.td",
    ] {
        let error = schedgen(&format!("{arguments} --cpu litle")).error(2);
        assert!(error.contains("did you mean") && error.contains("little"), "{arguments}: {error}");
    }
}

#[test]
fn one_of_several_cpus_must_be_chosen() {
    for arguments in ["show cores.td ADD", "explain cores.td ADD", "analyze cores.td dot.txt"] {
        let expected =
            "error: choose a CPU with --cpu: there are big, classic, generic and little\n";
        assert_eq!(schedgen(arguments).error(2), expected);
    }
}

#[test]
fn completions_know_the_subcommands_and_their_options() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = schedgen(&format!("completions {shell}")).text();
        assert!(script.contains("analyze") && script.contains("exit-code"), "{shell}");
    }
}

#[test]
fn the_manual_shows_what_the_commands_print() {
    let manual =
        [include_str!("../../../docs/commands.md"), include_str!("../../../docs/loops.md")]
            .concat()
            .replace("\r\n", "\n");
    let examples: Vec<_> = manual.split("```console\n$ schedgen ").skip(1).collect();
    assert_eq!(examples.len(), 6);
    for example in examples {
        let (arguments, printed) = example.split("```").next().unwrap().split_once('\n').unwrap();
        assert_eq!(schedgen(&arguments.replace('\'', "")).text(), printed);
    }
    assert!(manual.contains(&input("dot.txt")) && manual.contains(&input("power.s")));
}
