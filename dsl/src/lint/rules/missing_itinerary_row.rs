//! An itinerary class that instructions have, and a table lacks.

use rustc_hash::FxHashSet;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::order::Order;
use schedgen_model::{Flag, OpcodeId};

use crate::lint::Context;
use crate::read::report::list_names;

pub(super) static CODE: Code = Code {
    name: "missing-itinerary-row",
    category: Category::Pedantic,
    why: "A table of itineraries has no row for a class that instructions have, so those reserve \
          no unit and have no operand timing. Pseudos are exempt, and so are instructions that \
          require one of the model's `UnsupportedFeatures` or that an override schedules. \
          In a target with several CPUs, the instructions may just be missing from this one.",
    bad: itinerary_example!(; "let Itineraries = Pipeline;"),
    good: itinerary_example!("12"; "let Itineraries = Pipeline;"),
};

pub(super) fn check(cx: &Context) {
    for (_, model) in cx.models() {
        let Some(table) = &model.itineraries else { continue };
        let unsupported: FxHashSet<_> = cx.links(model.def, cx.field.UnsupportedFeatures).collect();
        let needs_row = |&opcode: &OpcodeId| {
            let opcode = &cx.target.opcodes[opcode];
            cx.spend(opcode.def, 1)
                && !opcode.is_generic
                && opcode.flags.get(Flag::Pseudo) != Some(true)
                && cx.int(opcode.def, cx.field.hasNoSchedulingInfo) != Some(1)
                && !cx
                    .links(opcode.def, cx.field.Predicates)
                    .any(|predicate| unsupported.contains(&predicate))
        };
        let (mut missing, mut seen, mut example) = (Vec::new(), FxHashSet::default(), None);
        for (id, class) in
            cx.target.classes.enumerate().filter(|&(id, _)| table.classes[id].is_none())
        {
            let Some(itinerary) = class.itinerary else { continue };
            let is_overridden = cx.usage(model, id).is_some_and(|usage| usage.overrider.is_some());
            if is_overridden || seen.contains(&itinerary) || cx.may_have_hidden_use(itinerary) {
                continue;
            }
            if let Some(opcode) = class.opcodes.iter().copied().find(needs_row) {
                example.get_or_insert(opcode);
                seen.insert(itinerary);
                missing.push(itinerary);
            }
        }
        let Some(example) = example else { continue };
        cx.spend(table.def, 8 * missing.len());
        missing.order();
        let (example, classes) =
            (&cx.target.opcodes[example], missing.iter().map(|&class| cx.display_name(class)));
        let rows =
            classes.clone().map(|class| format!("\nInstrItinData<{class}, [/* stages */]>,"));
        let message = format!(
            "{} has no row for {}",
            cx.reader.mention(table.def, "table"),
            list_names(classes)
        );
        let diagnostic = Diagnostic::new(&CODE, cx.reader.at(table.def), message)
            .label("this table is incomplete")
            .also(cx.reader.at(example.def), format!("so `{}` has no timing", example.name))
            .help(format!("add to the table:{}", rows.collect::<String>()));
        cx.report(table.def, diagnostic);
    }
}
