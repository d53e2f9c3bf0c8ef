//! A group or a stage that offers the same unit twice.

use rustc_hash::FxHashSet;

use crate::diagnostic::{Category, Code, Diagnostic};
use crate::eval::DefId;
use crate::lint::Context;
use crate::sched::{Field, example};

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

/// `owner` is the record whose arguments may have supplied the list of `def`.
fn check_list(cx: &Context, owner: DefId, def: DefId, field: Field, subject: impl Fn() -> String) {
    let Some((position, unit)) = first_repeat(cx, def, field) else { return };
    let name = cx.records.name(unit);
    let element = cx.elements(def, field, cx.links(def, field).count()).get(position).copied();
    let written = element.unwrap_or_else(|| cx.reader.at_field(def, field));
    let span = cx.reader.find_in(written, name).or_else(|| {
        cx.reader
            .at_argument(owner, name)
            .filter(|&it| !cx.reader.at_field(def, field).contains(it))
    });
    let message = format!("{} lists {} twice", subject(), cx.reader.mention(unit, "unit"));
    let diagnostic = Diagnostic::new(&CODE, span.unwrap_or(written), message)
        .label("listed twice")
        .help("name the unit that was meant, or remove the repeat");
    cx.report(owner, diagnostic);
}
