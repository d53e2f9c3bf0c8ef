//! A pattern that catches one of LLVM's target-independent opcodes by accident.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_model::{InstRw, OpcodeId};

use crate::lint::Context;
use crate::lint::analysis::alternatives::{at_pattern, patterns_of};
use crate::lint::words::words;

macro_rules! with_pattern {
    ($pattern:literal) => {
        example!(
            with "def SUBREG_TO_REG : Op<[WriteALU]> { let Namespace = \"TargetOpcode\"; }",
            "def SUBrr : Op<[WriteALU]>;", "def XOR : Op<[WriteALU]>;";
            "def : WriteRes<WriteALU, []>;", $pattern
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "regex-matches-generic",
    category: Category::Lint,
    why: "An `instregex` pattern also matches a target-independent opcode, such as `SUBREG_TO_REG` \
          for `SUB`. A pattern needs to match only the start of a name. Most of these opcodes \
          become no instruction at all, and now have a cost.",
    bad: with_pattern!("def : OpLatency<2, (instregex \"^SUB\")>;"),
    good: with_pattern!("def : OpLatency<2, (instregex \"^SUBrr$\")>;"),
};

pub(super) fn check(cx: &Context) {
    for inst_rw in cx.models().flat_map(|(_, model)| &model.structure.inst_rws) {
        cx.spend(inst_rw.def, inst_rw.opcodes.len() / 8);
        let generic: Vec<_> =
            inst_rw.opcodes.iter().copied().filter(|&opcode| is_generic(cx, opcode)).collect();
        if !generic.is_empty() {
            check_patterns(cx, inst_rw, &generic);
        }
    }
}

fn check_patterns(cx: &Context, inst_rw: &InstRw, generic: &[OpcodeId]) {
    for pattern in patterns_of(cx, inst_rw.def) {
        let Some(matches) = cx.matches(inst_rw.def, pattern) else { continue };
        cx.spend(inst_rw.def, generic.len() + matches.len() / 8);
        // A pattern that matches most opcodes is meant as a catch-all.
        if matches.len() > cx.target.opcodes.len() / 2 {
            continue;
        }
        let words: Vec<_> = words(pattern).collect();
        let has_others = matches.iter().any(|&opcode| !is_generic(cx, opcode));
        let is_meant = |name: &str, word: &&str| {
            let Some(rest) = name.strip_prefix(word) else { return false };
            let is_family = rest.starts_with('_') || word.ends_with('_');
            rest.is_empty() || is_family && (!has_others || cx.records.def(word).is_some())
        };
        let is_stray = |opcode: &OpcodeId| {
            matches.binary_search(opcode).is_ok()
                && !words.iter().any(|word| is_meant(cx.opcode_name(*opcode), word))
        };
        let strays: Vec<_> = generic.iter().copied().filter(is_stray).collect();
        if strays.is_empty() {
            continue;
        }
        let names = cx.mention_opcodes(&strays);
        let message = format!("the pattern `{pattern}` matches the target-independent {names}");
        let diagnostic = Diagnostic::new(&CODE, at_pattern(cx, inst_rw.def, pattern), message)
            .label("this matches more than the target's own instructions")
            .help("spell out more of the names, or end the pattern with `$`");
        cx.report(inst_rw.def, diagnostic);
    }
}

fn is_generic(cx: &Context, opcode: OpcodeId) -> bool {
    cx.target.opcodes[opcode].is_generic
}
