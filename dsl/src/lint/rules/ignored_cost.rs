//! A `WriteRes` or a `ReadAdvance` that something else takes precedence over.

use rustc_hash::{FxHashMap, FxHashSet};
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_model::{ReadWrite, Shape};

use crate::lint::Context;

pub(super) static CODE: Code = Code {
    name: "ignored-cost",
    category: Category::Lint,
    why: "A `WriteRes` or a `ReadAdvance` has no effect, because the same model has an alias for \
          its subject, or because that is a sequence, a variant or has a cost of its own. Changing \
          its figures changes nothing.",
    bad: example!(
        "def : WriteRes<WriteALU, []> { let Latency = 2; }",
        "def Slow : SchedWriteRes<[]> { let Latency = 3; }",
        "def : SchedAlias<WriteALU, Slow>;"
    ),
    good: example!(
        "def Slow : SchedWriteRes<[]> { let Latency = 3; }",
        "def : SchedAlias<WriteALU, Slow>;"
    ),
};

pub(super) fn check(cx: &Context) {
    let (class, field, nodes) = (cx.class, cx.field, &cx.target.read_writes);
    let is_replaceable =
        |node: &&ReadWrite| !node.aliases.is_empty() || !matches!(node.shape, Shape::Plain);
    let subjects: FxHashMap<_, _> =
        nodes.iter().filter(is_replaceable).map(|node| (node.def, node)).collect();
    for (_, model) in cx.models() {
        let in_force: FxHashSet<_> =
            model.structure.costs.iter().map(|(_, cost)| cost.def).collect();
        for (class, subject) in
            [(class.WriteRes, field.WriteType), (class.ReadAdvance, field.ReadType)]
        {
            let own = cx.members.of(model.def, class).iter().copied();
            for def in own.filter(|def| !in_force.contains(def)) {
                let Some(node) = cx.link(def, subject).and_then(|priced| subjects.get(&priced))
                else {
                    continue;
                };
                cx.spend(def, node.aliases.len() / 8);
                // In a derived model, a cost replaces whatever the base says.
                let is_root = model.bases.is_empty();
                let alias = node
                    .aliases
                    .iter()
                    .find(|alias| alias.model.map_or(is_root, |owner| owner == model.def));
                let (cause, reason) = match (alias, &node.shape) {
                    (Some(alias), _) => (alias.def, "this alias takes precedence"),
                    (None, Shape::Sequence { .. }) if is_root => {
                        (node.def, "a sequence costs what its steps do")
                    }
                    (None, Shape::Variant { .. }) if is_root => {
                        (node.def, "a variant costs what it selects")
                    }
                    (None, Shape::Costed) if is_root => (node.def, "it has a cost of its own"),
                    _ => continue,
                };
                // An advance of 0 is boilerplate that says nothing.
                if !cx.is_intact(cause) || cx.int(def, field.Cycles) == Some(0) {
                    continue;
                }
                let name = cx.reader.mention(node.def, "record");
                let message =
                    format!("the `{}` for {name} in `{}` has no effect", class.name, model.name);
                let diagnostic = Diagnostic::new(&CODE, cx.reader.at(def), message)
                    .label("this is ignored")
                    .also(cx.reader.at(cause), reason)
                    .help("remove the one that is out of date");
                cx.report(def, diagnostic);
            }
        }
    }
}
