//! Itineraries that no processor has.

use rustc_hash::FxHashSet;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_model::Model;

use crate::lint::Context;

pub(super) static CODE: Code = Code {
    name: "unused-itineraries",
    category: Category::Lint,
    why: "No processor has a table of itineraries, so none of its timing applies. Usually the \
          model does not set `Itineraries`, or names the table of another model.",
    bad: itinerary_example!("12"; "let CompleteModel = false;"),
    good: itinerary_example!("12"; "let Itineraries = Pipeline;"),
};

pub(super) fn check(cx: &Context) {
    let (class, field) = (cx.class, cx.field);
    let mut attached = FxHashSet::default();
    for processor in cx.reader.all(class.Processor) {
        attached.extend(cx.link(processor, field.ProcItin));
        attached.extend(
            cx.link(processor, field.SchedModel)
                .and_then(|model| cx.link(model, field.Itineraries)),
        );
    }
    let models = cx.reader.all(class.SchedMachineModel);
    let is_bare = |model: &&Model| {
        let is_own = !cx.reader.is_library(cx.records.span(model.def));
        is_own && model.itineraries.is_none() && model.classes.is_none()
    };
    let bare = cx.target.models.iter().find(is_bare);
    for table in cx.reader.all(class.ProcessorItineraries) {
        if attached.contains(&table)
            || cx.links(table, field.IID).next().is_none()
            || cx.may_have_hidden_use(table)
            || cx.lends_fields(table)
        {
            continue;
        }
        let name = cx.reader.mention(table, "table");
        let message = format!("no processor has the itineraries of {name}");
        let diagnostic =
            Diagnostic::new(&CODE, cx.reader.at(table), message).label("this table is never used");
        let holder = models.iter().find(|&&model| cx.link(model, field.Itineraries) == Some(table));
        let attach = format!("put `let Itineraries = {};` in its model", cx.display_name(table));
        let diagnostic = match (holder, bare) {
            (Some(&model), _) if cx.may_have_hidden_use(model) => continue,
            (Some(&model), _) => diagnostic
                .also(cx.reader.at(model), "no processor has this model")
                .help("name the model in a `ProcessorModel`"),
            (None, Some(model))
                if !cx.is_intact(model.def) || cx.may_have_hidden_use(model.def) =>
            {
                continue;
            }
            (None, Some(model)) => diagnostic
                .also(cx.reader.at(model.def), "this model has no itineraries")
                .help(attach),
            (None, None) => diagnostic.help(attach),
        };
        cx.report(table, diagnostic);
    }
}
