//! Numbers the writes that a model's read advances wait for.

use rustc_hash::FxHashMap;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::order::Order;
use schedgen_eval::DefId;
use schedgen_model::{ForwardId, IdVec, RwId};

use super::scope::Scope;

pub(crate) static ADVANCE_AFTER_UNUSED_WRITE: Code = Code {
    name: "advance-after-unused-write",
    category: Category::Error,
    why: "A read advance names a write that no instruction, override or alias uses, so no result \
          can ever carry it. LLVM 18 took such a write for any write; later releases refuse it.",
    bad: example!(
        with "def WriteWide : SchedWrite;", "def ReadSum : SchedRead;", "def ACC : Op<[WriteALU, ReadSum]>;";
        "def : WriteRes<WriteALU, []> { let Latency = 2; }", "def : ReadAdvance<ReadSum, 1, [WriteWide]>;"
    ),
    good: example!(
        with "def ReadSum : SchedRead;", "def ACC : Op<[WriteALU, ReadSum]>;";
        "def : WriteRes<WriteALU, []> { let Latency = 2; }", "def : ReadAdvance<ReadSum, 1, [WriteALU]>;"
    ),
};

#[derive(Default)]
pub(crate) struct Forwarding {
    pub writes: IdVec<ForwardId, RwId>,
    pub ids: FxHashMap<RwId, ForwardId>,
}

impl Forwarding {
    /// `borrowed` are read advances of other models, or of none, that count as this one's.
    pub fn read(scope: &Scope, borrowed: &[DefId]) -> Self {
        let (reader, class) = (scope.reader, &scope.reader.class);
        let own = scope.all(class.ReadAdvance).chain(scope.all(class.SchedReadAdvance));
        let mut writes = Vec::new();
        for advance in own.chain(borrowed.iter().copied()) {
            for write in reader.defs(advance, reader.field.ValidWrites) {
                match scope.graph.id(write) {
                    Some(id) => writes.push(id),
                    None => report_unused(scope, advance, write),
                }
            }
        }
        writes.order();
        writes.dedup();
        scope.check_count(writes.len(), "forwarded writes");
        let writes = IdVec::from(writes);
        Forwarding { ids: writes.enumerate().map(|(id, &write)| (write, id)).collect(), writes }
    }
}

fn report_unused(scope: &Scope, advance: DefId, write: DefId) {
    let (reader, graph) = (scope.reader, scope.graph);
    let name = reader.name(write);
    if reader.is_llvm_18() || !graph.is_whole || reader.may_be_lost(name) {
        return;
    }
    let used = || {
        let writes = graph.nodes.iter().filter(|node| !node.is_read).map(|node| node.def);
        writes
            .filter(|&def| !reader.records.is_anonymous(def))
            .map(|def| reader.name(def))
            .collect()
    };
    let meant = reader.records.nearest(name, &used);
    let help = match meant {
        Some(meant) => format!("did you mean `{meant}`? Otherwise remove it from the list"),
        None => {
            "remove it from the list, or give it to the instructions that it is meant for".into()
        }
    };
    let span = reader.at_reference(advance, reader.field.ValidWrites, write);
    let message = format!("no instruction produces {}", reader.mention(write, "write"));
    let diagnostic = Diagnostic::new(&ADVANCE_AFTER_UNUSED_WRITE, span, message)
        .label("so the advance can never follow it")
        .also(reader.at(write), "defined here")
        .about(meant.and_then(|name| reader.records.def(name)))
        .about([write]);
    reader.report(advance, diagnostic.help(help));
}
