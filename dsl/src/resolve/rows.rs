//! Builds a model's per-operand tables: from drafts, through costs, to distinct rows.

use rustc_hash::FxHashMap;
use schedgen_base::diagnostic::Diagnostic;
use schedgen_model::{
    Arm, Binding, ForwardId, IdVec, Itineraries, Path, ReadWrite, Row, RowId, RwId, SchedClassId,
    Schedule, ScheduleId, Structure,
};

use super::aliases::Aliases;
use super::costs::Costs;
use super::forwarding::Forwarding;
use super::resources::{INVALID_RESOURCE, Resources};
use super::sched_classes::Overrides;
use super::schedules::{Draft, Drafts};
use super::scope::Scope;
use super::timing::add_up;
use crate::read::predicates::Predicates;

pub(crate) struct PerOperand {
    pub resources: Resources,
    pub classes: Option<IdVec<SchedClassId, RowId>>,
    pub rows: IdVec<RowId, Row>,
    pub default_row: Option<RowId>,
    pub forwarded: IdVec<ForwardId, RwId>,
    pub structure: Structure,
}

pub(crate) fn build_rows<'a>(
    scope: &Scope<'_, 'a>,
    overrides: Overrides,
    itineraries: Option<&Itineraries>,
    predicates: &mut Predicates<'_, 'a>,
) -> PerOperand {
    let (reader, class) = (scope.reader, &scope.reader.class);
    let mut rows = Rows::default();
    rows.intern(Row::NotModelled);
    let mut aliases = Aliases::new(*scope);
    let has_writes =
        [class.WriteRes, class.SchedWriteRes, class.ItinRW].into_iter().any(|c| scope.has(c));
    if !has_writes && !scope.has(class.ProcResourceUnits) && !scope.has(class.ProcResGroup) {
        // Nothing expands its aliases, but they may still run in a circle.
        let is_aliased_here = |node: &ReadWrite| {
            node.aliases.iter().any(|alias| alias.model == Some(scope.lineage.def()))
        };
        for (rw, _) in scope.graph.nodes.enumerate().filter(|(_, node)| is_aliased_here(node)) {
            aliases.prepare(rw);
        }
        let Overrides { inst_rws, itin_rws, .. } = overrides;
        let structure = Structure { inst_rws, itin_rws, ..Structure::default() };
        let (resources, forwarded) = Default::default();
        return PerOperand {
            resources,
            classes: None,
            rows: rows.list,
            default_row: None,
            forwarded,
            structure,
        };
    }

    let default = scope.single(class.DefaultLatency);
    let mut drafts = Drafts::new(*scope, &mut aliases);
    let has_itinerary = |class| itineraries.is_some_and(|all| all.classes[class].is_some());
    let draft_of_class = drafts.of_classes(&overrides, default, has_itinerary);
    let default_draft = default.map(|default| drafts.of_default(default));
    let (borrowed_writes, borrowed_reads) = drafts.borrowed();
    let drafts = drafts.list;

    let resources = Resources::read(scope, &borrowed_writes);
    let forwarding = Forwarding::read(scope, &borrowed_reads);
    let mut costs = Costs::new(*scope, &aliases, &resources, &forwarding.ids, default);
    let mut schedules = IdVec::default();
    let schedule =
        |draft| Some(schedules.push(rows.schedule(scope, draft, &mut costs, predicates)?));
    let schedule_of_draft: Vec<Option<ScheduleId>> = drafts.into_iter().map(schedule).collect();
    let (costs, has_all_costs) = reader.cleanly(|| costs.finish());
    if !has_writes && has_all_costs {
        report_idle_resources(scope);
    }
    scope.check_count(rows.list.len(), "distinct timings");

    let bind = |(class, &draft): (SchedClassId, &usize)| {
        let (inst_rw, itin_rw) =
            (overrides.inst_rw_of[class.index()], overrides.itin_rw_of[class.index()]);
        Some(Binding { inst_rw, itin_rw, schedule: schedule_of_draft[draft]? })
    };
    let bindings: IdVec<_, _> = draft_of_class.enumerate().filter_map(bind).collect();
    let Overrides { inst_rws, itin_rws, .. } = overrides;
    PerOperand {
        classes: Some(bindings.iter().map(|binding| schedules[binding.schedule].row).collect()),
        default_row: default_draft.and_then(|draft| Some(schedules[schedule_of_draft[draft]?].row)),
        resources,
        rows: rows.list,
        forwarded: forwarding.writes,
        structure: Structure { inst_rws, itin_rws, bindings, schedules, ..costs },
    }
}

#[derive(Default)]
struct Rows {
    list: IdVec<RowId, Row>,
    ids: FxHashMap<Row, RowId>,
}

impl Rows {
    fn intern(&mut self, row: Row) -> RowId {
        *self.ids.entry(row).or_insert_with_key(|row| self.list.push(row.clone()))
    }

    /// Checks the costs of every draft, but keeps only what is live.
    fn schedule<'a>(
        &mut self,
        scope: &Scope<'_, 'a>,
        draft: Draft,
        costs: &mut Costs,
        predicates: &mut Predicates<'_, 'a>,
    ) -> Option<Schedule> {
        let mut paths = Vec::with_capacity(if draft.is_live { draft.paths.len() } else { 0 });
        let mut default: Option<(Path, Row)> = None;
        for (mut path, origin) in draft.paths {
            let row = add_up(scope, costs, &mut path, origin);
            if !draft.is_live {
                continue;
            }
            // A path without conditions goes last, and of several only the last one counts.
            if path.choices.iter().all(|choice| predicates.is_default(choice.predicate)) {
                default = Some((path, row));
            } else {
                paths.push(Path { row: self.intern(row), ..path });
            }
        }
        paths.extend(default.map(|(path, row)| Path { row: self.intern(row), ..path }));
        let row = match &paths[..] {
            _ if !draft.is_live => return None,
            [] => RowId::FIRST,
            [only] if only.choices.is_empty() => only.row,
            paths => self.intern(Row::Variant(
                paths.iter().map(|path| arm(scope, path, predicates)).collect(),
            )),
        };
        Some(Schedule { row, paths })
    }
}

fn arm<'a>(scope: &Scope<'_, 'a>, path: &Path, predicates: &mut Predicates<'_, 'a>) -> Arm {
    let mut arm = Arm { when: Vec::new(), seen_by_mca: true, row: path.row };
    for choice in &path.choices {
        if predicates.is_default(choice.predicate) {
            continue;
        }
        let condition = predicates.read(choice.predicate, scope.graph.nodes[choice.variant].def);
        arm.seen_by_mca &= !predicates.holds_code(condition);
        if !arm.when.contains(&condition) {
            arm.when.push(condition);
        }
    }
    arm
}

fn report_idle_resources(scope: &Scope) {
    let (reader, def) = (scope.reader, scope.lineage.def());
    if reader.records.has_errors() {
        return;
    }
    let message = format!("`{}` has resources, but no write", scope.lineage.name);
    let diagnostic = Diagnostic::new(&INVALID_RESOURCE, reader.at(def), message)
        .label("nothing in this model can use them")
        .help("add a `WriteRes` or a `SchedWriteRes`, or remove the resources");
    reader.report(def, diagnostic);
}
