//! A group or a stage that offers the same unit twice.

use rustc_hash::FxHashSet;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_eval::DefId;

use crate::lint::Context;
use crate::read::vocabulary::Field;

pub(super) static CODE: Code = Code {
    name: "repeated-unit",
    category: Category::Lint,
    why: "A resource group, or a stage of an itinerary, lists a unit twice. Usually another unit \
          was meant. A group counts the repeat towards its size, and so promises a throughput \
          that its units do not have.",
    bad: example!(
        "def P0 : ProcResource<1>;",
        "def P1 : ProcResource<1>;",
        "def P01 : ProcResGroup<[P0, P0]>;",
        "def : WriteRes<WriteALU, [P01]>;"
    ),
    good: example!(
        "def P0 : ProcResource<1>;",
        "def P1 : ProcResource<1>;",
        "def P01 : ProcResGroup<[P0, P1]>;",
        "def : WriteRes<WriteALU, [P01]>;"
    ),
};

pub(super) fn check(cx: &Context) {
    for (_, model) in cx.models() {
        for group in model.resources.iter().filter(|resource| !resource.members.is_empty()) {
            check_list(cx, group.def, group.def, cx.field.Resources, || {
                cx.reader.mention(group.def, "group")
            });
        }
        for row in model.itineraries.iter().flat_map(|itineraries| &itineraries.rows) {
            for stage in &row.stages {
                check_list(cx, row.def, stage.def, cx.field.Units, || "this stage".into());
            }
        }
    }
}

/// The position and the record of the first repeat in a list.
pub(super) fn first_repeat(cx: &Context, def: DefId, field: Field) -> Option<(usize, DefId)> {
    let mut seen = FxHashSet::default();
    cx.links(def, field).enumerate().find(|&(_, unit)| !seen.insert(unit))
}

/// The first repeat, but for a unit that stands under a second name, for a second role that it has.
fn first_slip(cx: &Context, def: DefId, field: Field) -> Option<(usize, DefId)> {
    first_repeat(cx, def, field)?;
    let elements = cx.elements(def, field, cx.links(def, field).count());
    let (mut units, mut spellings) = (FxHashSet::default(), FxHashSet::default());
    let mut listed: Vec<_> = cx.links(def, field).enumerate().collect();
    listed.retain(|&(position, unit)| {
        let Some(&span) = elements.get(position) else { return true };
        let text = cx.records.sources().text(span);
        !spellings.insert(text)
            || text == cx.records.name(unit)
            || !cx.is_alias_of(span, text, unit)
    });
    listed.into_iter().find(|&(_, unit)| !units.insert(unit))
}

/// `owner` is the record whose arguments may have supplied the list of `def`.
fn check_list(cx: &Context, owner: DefId, def: DefId, field: Field, subject: impl Fn() -> String) {
    let Some((position, unit)) = first_slip(cx, def, field) else { return };
    let name = cx.records.name(unit);
    let elements = cx.elements(def, field, cx.links(def, field).count());
    let written = elements.get(position).copied().unwrap_or_else(|| cx.reader.at_field(def, field));
    let span = cx.reader.find_in(written, name).or_else(|| {
        cx.reader
            .at_argument(owner, name)
            .filter(|&argument| !cx.reader.at_field(def, field).contains(argument))
    });
    let message = format!("{} lists {} twice", subject(), cx.reader.mention(unit, "unit"));
    let diagnostic = Diagnostic::new(&CODE, span.unwrap_or(written), message)
        .label("listed twice")
        .help("name the unit that was meant, or remove the repeat");
    cx.report(owner, diagnostic);
}
