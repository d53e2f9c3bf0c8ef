//! Two rows for one itinerary class.

use rustc_hash::FxHashMap;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_eval::DefId;

use crate::lint::Context;

pub(super) static CODE: Code = Code {
    name: "repeated-itinerary-row",
    category: Category::Lint,
    why: "A table of itineraries has two rows for one class, and the first is ignored. Usually one \
          was copied and meant for another class. A table may override the rows that it takes \
          from another, as in `Base.IID # [...]`.",
    bad: itinerary_example!("12", "20"; "let Itineraries = Pipeline;"),
    good: itinerary_example!("12"; "let Itineraries = Pipeline;"),
};

pub(super) fn check(cx: &Context) {
    let all = cx.reader.all(cx.class.ProcessorItineraries);
    let tables = cx.models().filter_map(|(_, model)| model.itineraries.as_ref());
    for table in tables.map(|itineraries| itineraries.def) {
        let rows: Vec<_> = cx.links(table, cx.field.IID).collect();
        let (mut latest, mut inherited, mut items) = (FxHashMap::default(), None, None);
        for (position, &row) in rows.iter().enumerate() {
            let Some(class) = cx.link(row, cx.field.TheClass) else { continue };
            let Some(earlier) = latest.insert(class, position) else { continue };
            let inherited =
                *inherited.get_or_insert_with(|| inherited_rows(cx, &all, table, &rows));
            if earlier < inherited {
                continue;
            }
            let items = items.get_or_insert_with(|| cx.elements(table, cx.field.IID, rows.len()));
            let at = |position: usize| {
                items.get(position).copied().unwrap_or_else(|| cx.records.span(rows[position]))
            };
            let (table_name, class) =
                (cx.reader.mention(table, "table"), cx.reader.mention(class, "class"));
            let message = format!("{table_name} has two rows for {class}");
            let diagnostic = Diagnostic::new(&CODE, at(position), message)
                .label("this row counts")
                .also(at(earlier), "and this one is ignored")
                .help("remove one, or give it the class that it is meant for");
            cx.report(table, diagnostic);
        }
    }
}

/// How many of the leading rows are all the rows of another table.
fn inherited_rows(cx: &Context, all: &[DefId], table: DefId, rows: &[DefId]) -> usize {
    let others =
        all.iter().filter(|&&other| other != table && cx.spend(table, 4) && cx.lends_fields(other));
    let lists = others.map(|&other| cx.links(other, cx.field.IID).collect::<Vec<_>>());
    lists.filter(|list| rows.starts_with(list)).map(|list| list.len()).max().unwrap_or(0)
}
