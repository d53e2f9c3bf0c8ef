//! A group of in-order units that keeps the default, out-of-order buffer.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};

use crate::lint::Context;

pub(super) static CODE: Code = Code {
    name: "buffered-in-order-group",
    category: Category::Lint,
    why: "All units of a group issue in order, but the group leaves `BufferSize` at its default. A \
          group does not inherit that from its units, so its users are scheduled as if they could \
          wait in a queue.",
    bad: example!(
        "let BufferSize = 0 in foreach n = 0...1 in def P#n : ProcResource<1>;",
        "def P01 : ProcResGroup<[P0, P1]>;",
        "def : WriteRes<WriteALU, [P01]>;"
    ),
    good: example!(
        "let BufferSize = 0 in foreach n = 0...1 in def P#n : ProcResource<1>;",
        "def P01 : ProcResGroup<[P0, P1]> { let BufferSize = 0; }",
        "def : WriteRes<WriteALU, [P01]>;"
    ),
};

pub(super) fn check(cx: &Context) {
    for (_, model) in cx.models() {
        for group in model.resources.iter().filter(|resource| resource.buffer_size == -1) {
            let members = || group.members.iter().map(|&member| &model.resources[member]);
            let Some(first) = members().next() else { continue };
            let is_stated = || {
                let span = cx.records.field_span(group.def, cx.field.BufferSize.id);
                span.is_some_and(|span| !cx.reader.is_library(span))
            };
            if !members().all(|member| matches!(member.buffer_size, 0 | 1)) || is_stated() {
                continue;
            }
            let (name, size) = (cx.reader.mention(group.def, "group"), first.buffer_size);
            let message = format!("{name} is buffered, but its units issue in order");
            let diagnostic = Diagnostic::new(&CODE, cx.reader.at(group.def), message)
                .label("`BufferSize` is not set")
                .also(cx.reader.at(first.def), format!("this unit has a `BufferSize` of {size}"))
                .help(format!(
                    "put `let BufferSize = {size};` in the group, or -1 if it does have a queue"
                ));
            cx.report(group.def, diagnostic);
        }
    }
}
