//! A derived CPU whose base belongs to CPUs that disagree about a feature.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_model::{Check, HookId, HookKind, Model, PredicateId, Row};

use crate::lint::Context;
use crate::read::features::{feature_fields, implied, sources};

macro_rules! with_body {
    ($body:literal) => {
        concat!(
            "include \"schedgen.td\"\n\ndef MUL : Op;\n",
            "def FastMul : SubtargetFeature<\"fast-mul\", \"FastMul\", \"true\", \"\">;\n\n",
            "def Family : SchedMachineModel;\nlet SchedModel = Family in {\n",
            "  def : OpLatency<9, (instrs MUL)>;\n",
            "  def : LatencyAdjustment<-7, (instrs MUL), FeatureSchedPredicate<FastMul>>;\n}\n",
            "def : ProcessorModel<\"slow\", Family, []>;\n",
            "def : ProcessorModel<\"fast\", Family, [FastMul]>;\n\n",
            "def Next : DerivedCpu<\"next\", Family>",
            $body,
            "\n",
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "ambiguous-features",
    category: Category::Lint,
    why: "A derived CPU takes its features from the CPUs that use its base, and those disagree about \
          a feature that the model tests. The derived CPU is then taken to lack it.",
    bad: with_body!(";"),
    good: with_body!(" { let Features = [FastMul]; }"),
};

pub(super) fn check(cx: &Context) {
    for cpu in cx.target.cpus.iter().filter(|cpu| cx.reader.is(cpu.def, cx.class.DerivedCpu)) {
        for hook in tested_features(cx, &cx.target.models[cpu.model]) {
            if cpu.features.contains(&hook) {
                continue;
            }
            let feature = &cx.target.hooks[hook];
            for field in feature_fields(cx.reader) {
                let has_it = |&source: &_| implied(cx.reader, source, field).contains(&feature.def);
                let Some(owner) = sources(cx.reader, cpu.def, field).into_iter().find(has_it)
                else {
                    continue;
                };
                let message =
                    format!("`{}` is taken to lack the feature \"{}\"", cpu.name, feature.text);
                let diagnostic = Diagnostic::new(&CODE, cx.reader.at(cpu.def), message)
                    .label("only some CPUs of its base have it")
                    .also(cx.reader.at(owner), "this one does")
                    .help(format!("state its features with `let {} = [...];`", field.name));
                cx.report(cpu.def, diagnostic);
            }
        }
    }
}

fn tested_features(cx: &Context, model: &Model) -> Vec<HookId> {
    let mut pending: Vec<PredicateId> = Vec::new();
    for row in &model.rows {
        if let Row::Variant(arms) = row {
            pending.extend(arms.iter().flat_map(|arm| &arm.when));
        }
    }
    pending.extend(model.adjustments.iter().map(|adjustment| adjustment.predicate));
    pending.extend(model.idioms.iter().map(|idiom| idiom.predicate));
    let mut features = Vec::new();
    while let Some(predicate) = pending.pop().filter(|_| cx.spend(model.def, 1)) {
        match &cx.target.predicates[predicate].check {
            Check::Hook(hook) if cx.target.hooks[*hook].kind == HookKind::Feature => {
                if !features.contains(hook) {
                    features.push(*hook);
                }
            }
            check => pending.extend(check.parts()),
        }
    }
    features
}
