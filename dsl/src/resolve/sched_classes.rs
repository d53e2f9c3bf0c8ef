//! Groups the opcodes into classes, and finds the overrides that apply to each.

use rustc_hash::{FxHashMap, FxHashSet};
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::order::Order;
use schedgen_eval::DefId;
use schedgen_model::{IdVec, InstRw, ItinRw, OpcodeId, SchedClass, SchedClassId};

use super::scope::Scope;
use crate::read::opcode_sets::OpcodeSets;
use crate::read::opcodes::Opcodes;
use crate::read::processors::Processors;
use crate::read::read_writes::{EMPTY_LIST, RwGraph};
use crate::read::reader::Reader;

pub(crate) static OVERLAPPING_INSTRW: Code = Code {
    name: "overlapping-instrw",
    category: Category::Error,
    why: "Two `InstRW`s of one model claim the same opcode, so it is not clear what it costs. \
          Often a pattern matches more than was meant, since it needs to match only the start of a name.",
    bad: example!(
        with "def ADDC : Op<[WriteALU]>;";
        "def : WriteRes<WriteALU, []>;",
        "def : OpLatency<2, (instregex \"ADD\")>;",
        "def : OpLatency<3, (instrs ADDC)>;"
    ),
    good: example!(
        with "def ADDC : Op<[WriteALU]>;";
        "def : WriteRes<WriteALU, []>;",
        "def : OpLatency<2, (instregex \"ADD$\")>;",
        "def : OpLatency<3, (instrs ADDC)>;"
    ),
};

pub(crate) struct Classes {
    pub list: IdVec<SchedClassId, SchedClass>,
    pub of_opcode: IdVec<OpcodeId, SchedClassId>,
    /// The `InstRW`s of each selected model and base, in LLVM's order.
    inst_rws: FxHashMap<DefId, Vec<InstRw>>,
    /// Where an `InstRW` took only part of a class. That is the one overlap that LLVM still refuses
    /// without `FullInstRWOverlapCheck`.
    splits: FxHashSet<(DefId, OpcodeId)>,
    /// Models with an `InstRW` whose opcodes an error may hide.
    pub damaged_models: FxHashSet<DefId>,
    sizes: Vec<usize>,
}

impl Classes {
    pub fn build(
        reader: &Reader,
        opcodes: &Opcodes,
        graph: &RwGraph,
        processors: &Processors,
        sets: &mut OpcodeSets,
    ) -> Self {
        let mut classes = Classes::by_own_schedule(reader, opcodes, graph);
        let models = processors.lineages.iter().flat_map(|lineage| &lineage.models);
        classes.inst_rws = models.map(|&model| (model, Vec::new())).collect();
        let mut matched = Vec::new();
        for def in reader.all_by_name(reader.class.InstRW) {
            let owner = reader.owner(def).filter(|model| classes.inst_rws.contains_key(model));
            let Some(model) = owner else { continue };
            let (members, is_clean) = reader.cleanly(|| sets.of(def));
            if !is_clean || reader.records.is_damaged(def) {
                classes.damaged_models.insert(model);
            }
            let is_relaxed = !reader.bit(model, reader.field.FullInstRWOverlapCheck);
            classes.refine(&members, is_relaxed.then_some(def), &mut matched);
            let inst_rw = InstRw { def, model, list: graph.override_list(def), opcodes: members };
            classes.inst_rws.entry(model).or_default().push(inst_rw);
        }
        for (opcode, &class) in classes.of_opcode.enumerate() {
            classes.list[class].opcodes.push(opcode);
        }
        if let Some(beyond) = classes.list.get(usize::from(u16::MAX)) {
            let message =
                format!("the opcodes fall into more classes than the limit of {}", u16::MAX);
            reader.too_large(
                opcodes.list[beyond.opcodes[0]].def,
                message,
                "let opcodes share their writes",
            );
        }
        classes
    }

    fn by_own_schedule(reader: &Reader, opcodes: &Opcodes, graph: &RwGraph) -> Self {
        let no_itinerary = reader.records.def("NoItinerary");
        let (mut list, mut ids, mut sizes) = (IdVec::default(), FxHashMap::default(), Vec::new());
        let mut class_of = |itinerary, rws, members| {
            let id: SchedClassId = *ids.entry((itinerary, rws)).or_insert_with(|| {
                sizes.push(0);
                list.push(SchedClass { opcodes: Vec::new(), itinerary, list: rws })
            });
            sizes[id.index()] += members;
            id
        };
        class_of(None, EMPTY_LIST, 0);
        let of_opcode = opcodes.list.enumerate().map(|(id, opcode)| {
            let itinerary = reader.def(opcode.def, reader.field.Itinerary);
            let itinerary = if itinerary == no_itinerary { None } else { itinerary };
            class_of(itinerary, graph.own_lists[id].unwrap_or(EMPTY_LIST), 1)
        });
        let of_opcode = of_opcode.collect();
        let (inst_rws, splits, damaged_models) = Default::default();
        Classes { list, of_opcode, inst_rws, splits, damaged_models, sizes }
    }

    /// Splits classes until `members` is a union of them. `matched` is scratch space, all zero.
    fn refine(&mut self, members: &[OpcodeId], relaxed: Option<DefId>, matched: &mut Vec<usize>) {
        matched.resize(self.list.len(), 0);
        for &opcode in members {
            matched[self.of_opcode[opcode].index()] += 1;
        }
        let mut successors = FxHashMap::default();
        for &opcode in members {
            let old = self.of_opcode[opcode];
            let new = *successors.entry(old).or_insert_with(|| {
                let moving = std::mem::take(&mut matched[old.index()]);
                if moving == self.sizes[old.index()] && old != SchedClassId::FIRST {
                    return old;
                }
                self.sizes[old.index()] -= moving;
                self.sizes.push(moving);
                self.list.push(self.list[old].clone())
            });
            self.of_opcode[opcode] = new;
            if let Some(def) = relaxed.filter(|_| new != old) {
                self.splits.insert((def, opcode));
            }
        }
    }
}

/// The overrides of one model.
pub(crate) struct Overrides {
    pub inst_rws: Vec<InstRw>,
    pub itin_rws: Vec<ItinRw>,
    /// Indices into those two, by class.
    pub inst_rw_of: Vec<Option<u32>>,
    pub itin_rw_of: Vec<Option<u32>>,
}

impl Overrides {
    pub fn bind(scope: &Scope) -> Self {
        let classes = scope.classes;
        let (mut inst_rws, mut inst_rw_of) = (Vec::new(), vec![None; classes.list.len()]);
        for model in &scope.lineage.models {
            let own = &classes.inst_rws[model];
            for (bound, found) in inst_rw_of.iter_mut().zip(bind_inst_rws(scope, own)) {
                *bound = bound.or(found.map(|index| (inst_rws.len() + index) as u32));
            }
            inst_rws.extend_from_slice(own);
        }
        let (itin_rws, itin_rw_of) = bind_itin_rws(scope);
        Overrides { inst_rws, itin_rws, inst_rw_of, itin_rw_of }
    }
}

/// The first of `inst_rws` that matches each class.
fn bind_inst_rws(scope: &Scope, inst_rws: &[InstRw]) -> Vec<Option<usize>> {
    let (reader, classes) = (scope.reader, scope.classes);
    let mut bound = vec![None; classes.list.len()];
    for (index, inst_rw) in inst_rws.iter().enumerate() {
        if reader.spend(inst_rw.def, inst_rw.opcodes.len()).is_none() {
            break;
        }
        let is_strict = reader.bit(inst_rw.model, reader.field.FullInstRWOverlapCheck);
        let mut contested = Vec::new();
        for &opcode in &inst_rw.opcodes {
            let first = *bound[classes.of_opcode[opcode].index()].get_or_insert(index);
            // Which classes are split depends on every model, so a selection cannot tell.
            let is_refused = || {
                is_strict || scope.has_all_cpus && classes.splits.contains(&(inst_rw.def, opcode))
            };
            if first != index && is_refused() {
                contested.push((inst_rws[first].def, opcode));
            }
        }
        if !contested.is_empty() {
            report_overlap(scope, inst_rw.def, &contested);
        }
    }
    bound
}

fn report_overlap(scope: &Scope, def: DefId, contested: &[(DefId, OpcodeId)]) {
    let reader = scope.reader;
    let opcodes: Vec<_> = contested.iter().map(|&(_, opcode)| opcode).collect();
    let name = |opcode| scope.opcodes.list[opcode].name.as_str();
    let at = |def, opcode| reader.at_item(def, reader.field.Instrs, name(opcode));
    let message = format!("more than one `InstRW` matches {}", scope.opcodes.mention(&opcodes));
    let mut diagnostic = Diagnostic::new(&OVERLAPPING_INSTRW, at(def, opcodes[0]), message)
        .label(format!("this matches `{}` again", name(opcodes[0])))
        .help("take the opcode out of one set, with `$` at the end of a pattern or with `(sub SET, OPCODE)`");
    let mut earlier = contested.to_vec();
    earlier.order_by_key(|&(def, _)| def);
    earlier.dedup_by_key(|&mut (def, _)| def);
    for &(first, opcode) in earlier.iter().take(crate::read::report::SHOWN) {
        diagnostic =
            diagnostic.also(at(first, opcode), format!("`{}` is first matched here", name(opcode)));
    }
    reader.report(def, diagnostic);
}

fn bind_itin_rws(scope: &Scope) -> (Vec<ItinRw>, Vec<Option<u32>>) {
    let reader = scope.reader;
    let no_itinerary = reader.records.def("NoItinerary");
    let itineraries = || scope.classes.list.iter().map(|class| class.itinerary.or(no_itinerary));
    let (mut itin_rws, mut first) = (Vec::<ItinRw>::new(), FxHashMap::default());
    for &model in &scope.lineage.models {
        for &def in scope.members.of(model, reader.class.ItinRW) {
            let matched: Vec<_> = reader.defs(def, reader.field.MatchedItinClasses).collect();
            for &itinerary in &matched {
                let earlier = itin_rws.get(*first.entry(itinerary).or_insert(itin_rws.len()));
                if let Some(earlier) = earlier.filter(|earlier| earlier.model == model)
                    && reader.spend(def, scope.classes.list.len()).is_some()
                    && itineraries().any(|used| used == Some(itinerary))
                {
                    let subject = reader.mention(itinerary, "itinerary class");
                    reader.defined_twice(
                        earlier.def,
                        def,
                        format!("more than one `ItinRW` maps {subject}"),
                    );
                }
            }
            itin_rws.push(ItinRw {
                def,
                model,
                list: scope.graph.override_list(def),
                itineraries: matched,
            });
        }
    }
    let bound = itineraries().map(|itinerary| Some(*first.get(&itinerary?)? as u32)).collect();
    (itin_rws, bound)
}
