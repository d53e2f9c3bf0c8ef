//! A feature that a CPU enables, and that its model marks as unsupported.

use rustc_hash::FxHashMap;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::source::Span;
use schedgen_eval::{DefId, Value};
use schedgen_model::{Model, OpcodeId, Price, Row};

use crate::lint::Context;
use crate::lint::analysis::features::Processor;
use crate::lint::analysis::siblings::is_pseudo;
use crate::lint::analysis::usage::Usage;
use crate::lint::grouped::{Grouped, by_place};
use crate::read::report::list_names;

macro_rules! with_features {
    ($features:literal) => {
        concat!(
            "include \"schedgen.td\"\n\n",
            "def FeatureAES : SubtargetFeature<\"aes\", \"HasAES\", \"true\", \"\">;\n",
            "def HasAES : Predicate<\"Subtarget->hasAES()\">;\n",
            "def ADD : Op;\ndef AESE : Op { let Predicates = [HasAES]; }\n\n",
            "def Core : Cpu<\"core\"> {\n",
            $features,
            "  let UnsupportedFeatures = [HasAES];\n}\n",
            "let SchedModel = Core in def : OpLatency<1, (instrs ADD)>;\n",
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "unsupported-feature",
    category: Category::Lint,
    why: "A CPU enables a feature, and its model leaves that feature's instructions without a timing: \
          it lists them in `UnsupportedFeatures`, or marks their writes `Unsupported`. A compiler \
          then schedules them blindly, and an analyser refuses them.",
    bad: with_features!("  let Features = [FeatureAES];\n"),
    good: with_features!(""),
};

/// One text that marks instructions as unsupported.
struct Mark<'c> {
    def: DefId,
    span: Span,
    cpus: Vec<&'c Processor>,
    required: DefId,
    opcodes: Vec<OpcodeId>,
}

pub(super) fn check(cx: &Context) {
    for (_, model) in cx.models() {
        let Some(rows) = &model.classes else { continue };
        let unsupported: Vec<_> = cx.links(model.def, cx.field.UnsupportedFeatures).collect();
        if unsupported.is_empty() && !model.rows.contains(&Row::Unsupported) {
            continue;
        }
        let cpus: Vec<_> = cx.features().processors_of(model).collect();
        let mut enablers: FxHashMap<&[Value], Vec<&Processor>> = FxHashMap::default();
        let mut marks = Grouped::new();
        for usage in cx.usages(model).filter(|_| !cpus.is_empty()) {
            let write = match model.rows[rows[usage.class]] {
                Row::Unsupported => unsupported_write(model, usage),
                Row::NotModelled if !unsupported.is_empty() => None,
                _ => continue,
            };
            for &opcode in usage.opcodes.iter().filter(|&&opcode| !is_pseudo(cx, opcode)) {
                let predicates = cx.value(cx.target.opcodes[opcode].def, cx.field.Predicates);
                let predicates = predicates.and_then(Value::as_list).unwrap_or_default();
                let mut required = predicates.iter().filter_map(|item| item.as_def());
                let enabling = enablers.entry(predicates).or_insert_with(|| {
                    let holds =
                        |cpu, predicate| cx.features().holds(cx, cpu, predicate) == Some(true);
                    cpus.iter()
                        .copied()
                        .filter(|cpu| required.clone().all(|predicate| holds(cpu, predicate)))
                        .collect()
                });
                if enabling.is_empty() {
                    continue;
                }
                let listed = required.clone().find(|predicate| unsupported.contains(predicate));
                let (def, span, required) = match (listed, write, required.next()) {
                    (Some(listed), ..) => (
                        model.def,
                        cx.reader.at_reference(model.def, cx.field.UnsupportedFeatures, listed),
                        listed,
                    ),
                    (None, Some(write), Some(first)) => (write, cx.reader.at(write), first),
                    _ => continue,
                };
                let first =
                    Mark { def, span, cpus: enabling.clone(), required, opcodes: Vec::new() };
                marks.entry(by_place(span), first).opcodes.push(opcode);
            }
        }
        for mark in &marks.values {
            cx.report(mark.def, describe(cx, model, mark));
        }
    }
}

/// The record that makes a class unsupported.
fn unsupported_write(model: &Model, usage: Usage) -> Option<DefId> {
    let mut steps = usage.paths.iter().flat_map(|path| &path.writes).flatten();
    let &write =
        steps.find(|&&write| matches!(model.structure.price(write), Price::Unsupported))?;
    Some(model.structure.cost(write)?.def)
}

fn describe(cx: &Context, model: &Model, mark: &Mark) -> Diagnostic {
    let cpus = list_names(mark.cpus.iter().map(|cpu| cx.text(cpu.def, cx.field.Name)));
    let required = cx.reader.mention(mark.required, "predicate");
    let message = format!("{required} holds for {cpus}, but `{}` does not support it", model.name);
    Diagnostic::new(&CODE, mark.span, message)
        .label(format!("this leaves {} without a timing", cx.mention_opcodes(&mark.opcodes)))
        .also(cx.reader.at(mark.cpus[0].def), "this CPU enables the feature")
        .help("time these instructions, or take the feature from the CPU")
        .caused_by([model.def.index(), mark.required.index()])
}
