//! A load or store queue that names the resource of the other kind of access.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_model::{ModelId, Queue};

use crate::lint::Context;
use crate::lint::analysis::memory::Access;

macro_rules! with_queue {
    ($queue:literal) => {
        example!(
            with "def LD : Op { let mayLoad = true; }", "def ST : Op { let mayStore = true; }";
            "def Loads : ProcResource<2> { let BufferSize = 24; }", "def Stores : ProcResource<1> { let BufferSize = 16; }",
            "def : WriteRes<WriteALU, []>;", "def : OpLatency<4, (instrs LD), [Loads]>;",
            "def : OpLatency<1, (instrs ST), [Stores]>;", "def : LoadQueue<Loads>;", $queue
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "wrong-queue-resource",
    category: Category::Lint,
    why: "A `StoreQueue` names a resource that serves loads and not stores, or the other way round, \
          so the queue takes its size from the wrong buffer. The two queues may share a resource \
          that both loads and stores use.",
    bad: with_queue!("def : StoreQueue<Loads>;"),
    good: with_queue!("def : StoreQueue<Stores>;"),
};

/// A resource is for the other kind of access if less than this part of the queue's own kind uses it,
const MOST_OWN_SHARE: f64 = 0.25;
/// and at least this part of the other.
const LEAST_OTHER_SHARE: f64 = 0.5;

pub(super) fn check(cx: &Context) {
    for (id, model) in cx.models() {
        let mut faults = misnamed_queues(cx, id).into_iter();
        let Some((access, queue)) = faults.next() else { continue };
        let at = |queue: Queue| cx.reader.at_field(queue.def, cx.field.QueueDescriptor);
        let (noun, other) = (access.noun(), opposite(access).noun());
        let resource = cx.reader.mention(model.resources[queue.resource].def, "resource");
        let mut diagnostic =
            Diagnostic::new(&CODE, at(queue), format!("the {noun} queue names {resource}"))
                .label(format!("this resource is for {other}s"))
                .help(format!(
                    "name the resource whose `BufferSize` is the size of the {noun} queue"
                ));
        if let Some((_, second)) = faults.next() {
            diagnostic = diagnostic.also(at(second), format!("and this one is for {noun}s"));
        }
        cx.report(queue.def, diagnostic);
    }
}

pub(super) fn misnamed_queues(cx: &Context, id: ModelId) -> Vec<(Access, Queue)> {
    let model = &cx.target.models[id];
    let queues = [(Access::Store, model.store_queue), (Access::Load, model.load_queue)];
    let queues: Vec<_> =
        queues.into_iter().filter_map(|(access, queue)| Some((access, queue?))).collect();
    let is_shared =
        matches!(&queues[..], [(_, store), (_, load)] if store.resource == load.resource);
    let is_misnamed = |&(access, queue): &(Access, Queue)| {
        let share = |access| cx.census(id).share(queue.resource, access).unwrap_or(0.0);
        let (own, other) = (share(access), share(opposite(access)));
        // A resource that only stands for a queue has no users. The later line is then the copy.
        let is_copy =
            is_shared && other == 0.0 && queues.iter().all(|(_, other)| other.def <= queue.def);
        let serves_other = own < MOST_OWN_SHARE && other >= LEAST_OTHER_SHARE;
        serves_other || own == 0.0 && (is_copy || is_shared && other > 0.0)
    };
    queues.iter().copied().filter(is_misnamed).collect()
}

fn opposite(access: Access) -> Access {
    if access == Access::Load { Access::Store } else { Access::Load }
}
