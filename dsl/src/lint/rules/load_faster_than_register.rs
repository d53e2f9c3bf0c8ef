//! A memory form that is faster than its register form.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::source::Span;
use schedgen_eval::DefId;
use schedgen_model::{Model, OperandKind, Path};

use super::memory_form_mismatch::is_mismatched;
use crate::lint::Context;
use crate::lint::analysis::effort::Efforts;
use crate::lint::analysis::siblings::MemoryForm;
use crate::lint::analysis::usage::Usage;

macro_rules! with_cost {
    ($cost:literal) => {
        example!(
            with "def WriteALULd : SchedWrite;", "def XORrr : Op<[WriteALU], [Reg], [Reg, Reg]>;",
            "def XORrm : Op<[WriteALULd], [Reg], [Reg, Reg, Imm]> { let mayLoad = true; }";
            "def : WriteRes<WriteALU, []> { let Latency = 2; }", $cost
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "load-faster-than-register",
    category: Category::Lint,
    why: "An instruction that takes a source from memory has a lower latency than the same \
          operation on registers. Usually its write states no latency, and gets 1. The two forms \
          are paired by their mnemonic and their operands.",
    bad: with_cost!("def : WriteRes<WriteALULd, []>;"),
    good: with_cost!("def : WriteRes<WriteALULd, []> { let Latency = 5; }"),
};

pub(super) fn check(cx: &Context) {
    for (id, model) in cx.models() {
        let mut efforts = Efforts::new(cx, model);
        for &pair in cx.memory_forms() {
            let MemoryForm { load, register } = pair;
            let usual = |opcode| {
                let usage = cx.usage_of(model, opcode)?;
                let (path, timing) = usage.usual()?;
                Some((usage, path, timing.writes.first()?.cycles))
            };
            let (Some((loading, path, fast)), Some((plain, plain_path, slow))) =
                (usual(load), usual(register))
            else {
                continue;
            };
            if !(0..slow).contains(&fast)
                || !is_computation(cx, pair)
                || !loading.is_intact(cx)
                || !plain.is_intact(cx)
                || cx.lacks(model, load)
                || cx.lacks(model, register)
                || is_mismatched(cx, id, &mut efforts, pair)
            {
                continue;
            }
            let Some((def, span)) = at_latency(cx, model, loading, path) else { continue };
            let (load, register) = (cx.opcode_name(load), cx.opcode_name(register));
            let message = format!(
                "in `{}`, `{load}` is faster than its register form `{register}`",
                model.name
            );
            let mut diagnostic = Diagnostic::new(&CODE, span, message)
                .label(format!("`{load}` has latency {fast}"))
                .help("the latency of a memory form includes that of the load");
            if let Some((_, other)) = at_latency(cx, model, plain, plain_path) {
                diagnostic = diagnostic.also(other, format!("`{register}` has latency {slow}"));
            }
            cx.report(def, diagnostic);
        }
    }
}

/// A load can well be faster than a move between two kinds of register, which it does without.
fn is_computation(cx: &Context, pair: MemoryForm) -> bool {
    let operands = cx.operands(pair.register);
    let mut registers =
        operands.list.iter().filter(|operand| operand.kind == OperandKind::Register);
    let first = registers.next().map(|operand| operand.class);
    registers.all(|operand| Some(operand.class) == first)
}

/// The text that decides the latency of the first result.
fn at_latency(cx: &Context, model: &Model, usage: Usage, path: &Path) -> Option<(DefId, Span)> {
    let listed = *cx.target.rw_lists[usage.list].writes.first()?;
    match path.writes[0][..] {
        [only] => {
            let cost = model.structure.cost(only)?.def;
            Some((cost, cx.reader.at_field(cost, cx.field.Latency)))
        }
        _ => {
            let whole = cx.alias(model, listed).map_or(listed, |alias| alias.target);
            let def = cx.target.read_writes[whole].def;
            Some((def, cx.reader.at(def)))
        }
    }
}
