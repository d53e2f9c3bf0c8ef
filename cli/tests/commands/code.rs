//! Real code on bundled CPUs, in `analyze` and `mca` alike.

use crate::support::{Folder, Run, assert_has, bundled, command, piped};

const X86: &str = "1: vfmadd231ps (%rsi,%rax), %ymm1, %ymm0\nleaq 8(%rax,%rcx,2), %rax\njne 1b\n";
const AARCH64: &str = "1: ldr q1, [x0], #16\nadd x2, x2, x3, lsl #5\nb.ne 1b\n";
const RISCV: &str = "1: lw a2, 0(a0)\nmulw a1, a1, a2\nbne a0, a3, 1b\n";

#[test]
fn the_built_in_tables_answer_as_the_models_text_does() {
    let folder = Folder::new();
    for (model, cpu, code) in [
        ("x86-64", "znver4", X86),
        ("aarch64", "neoverse-v2", AARCH64),
        ("riscv64", "sifive-u74", RISCV),
        // A claim needs the names of predicates, which the tables lack.
        ("aarch64", "neoverse-n1", "ADDXrs X0, X0, X1, 0 if Unheard\n"),
    ] {
        folder.write("loop.txt", code);
        let model = bundled(model);
        for (name, from_text) in [("analyze", &[&*model][..]), ("mca", &["--model", &model])] {
            let run = |model: &[&str]| {
                let run = folder.run(&[&[name, "--cpu", cpu], model, &["loop.txt"]].concat());
                (run.status, run.stdout, run.stderr)
            };
            let built_in = run(&[]);
            assert_eq!(built_in.0, i32::from(code.contains("Unheard")), "{}", built_in.2);
            assert_eq!(built_in, run(from_text));
        }
    }
}

#[test]
fn a_bundled_cpu_has_no_earlier_revision() {
    assert_has(&piped(X86, "mca -mcpu=znver4 --against HEAD").error(2), "--model or --llvm");
}

#[test]
fn names_and_symbols_stay_text() {
    let name = "</script><img src=x>\u{1b}[2J\u{9b}\u{202e}";
    let marked = format!("# LLVM-MCA-BEGIN {name}\ncall \"{name}\"\n# LLVM-MCA-END\n");
    let labelled = format!("\"{name}\":\nnop\n\"{name}1\": call f\njne \"{name}1\"\n");
    let listed = format!("0000 <{name}>:\n  0:\t75 fe  \tjne 0 <{name}>\n");
    let folder = Folder::new();
    for code in [marked, labelled, listed] {
        folder.write("a.s", code);
        for flags in ["analyze", "analyze --format json", "mca -all-views", "mca -json"] {
            let run =
                Run::of(&mut folder.command(&format!("{flags} --cpu znver4 a.s --html a.html")));
            assert_eq!(run.status, 0, "{}", run.stderr);
            assert_has(&run.stdout, "<img src=x>");
            let page = folder.read("a.html");
            assert!(!page.contains("<img"));
            for output in [run.stdout, run.stderr, page] {
                assert!(!output.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{flags}");
            }
        }
    }
}

#[test]
fn an_object_file_past_the_limit_is_not_read() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((2 << 30) + 1).unwrap();
    let run = Run::of(command("analyze --cpu znver4 --symbol f").arg(file.path()));
    assert_has(&run.error(2), "limit of 2 GiB");
}

#[test]
fn an_object_file_on_standard_input_can_be_larger_than_a_text() {
    let mut program = std::fs::read(env!("CARGO_BIN_EXE_schedgen")).unwrap();
    program.resize(program.len().max(40 << 20), 0);
    let cpu = if cfg!(target_arch = "aarch64") { "neoverse-v2" } else { "znver4" };
    let run = piped(program, &format!("analyze --cpu {cpu} - --symbol no_such_function"));
    assert_has(&run.error(1), "no function `no_such_function`");
}
