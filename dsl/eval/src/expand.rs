//! Runs bound statements: loops and multiclasses are expanded, and defs get their names.

use std::ptr::from_ref;

use rustc_hash::FxHashSet;
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::source::Span;

use super::bind::{STEPS_PER_LET, let_problem};
use super::clashes::Clashes;
use super::classes::ShapeId;
use super::codes::TYPE_MISMATCH;
use super::frame::{Env, Frame, Role, SharedFrame, Subject};
use super::ir::{Body, DefName, Defm, Foreach, Site, Statement, Traits};
use super::names::Name;
use super::records::{Def, Overlay, Records};
use super::types::Type;
use super::value::{DefId, Value};

const STEPS_PER_FRAME: usize = 3;

/// A `defset` that is collecting defs.
pub(super) struct OpenSet<'a> {
    pub span: Span,
    pub element: Type,
    pub members: Vec<Value<'a>>,
}

pub(super) struct Expander<'r, 'a> {
    records: &'r Records<'a>,
    sets: &'r mut [OpenSet<'a>],
    clashes: Clashes<'a>,
    /// The `let`s of a `defm` that are known to fit the defs of a statement with certain classes.
    fitting: FxHashSet<(*const Body<'a>, *const Site<'a>, ShapeId)>,
}

#[derive(Clone, Copy, Default)]
struct Place<'a> {
    frame: SharedFrame<'a>,
    overlay: Option<&'a Overlay<'a>>,
    /// What the enclosing `defm`s pass in.
    traits: Traits,
    /// A top-level `defm` decides its conditions before it adds any def.
    frozen_horizon: Option<u32>,
}

impl<'r, 'a> Expander<'r, 'a> {
    /// Runs a top-level statement.
    pub fn run(records: &'r Records<'a>, sets: &'r mut [OpenSet<'a>], statement: Statement<'a>) {
        let frozen_horizon =
            matches!(statement, Statement::Defm(_)).then(|| records.def_count() as u32);
        let mut expander =
            Expander { records, sets, clashes: Clashes::default(), fitting: FxHashSet::default() };
        expander.statements(&[statement], Place { frozen_horizon, ..Place::default() });
        expander.clashes.report(records);
    }

    fn statements(&mut self, statements: &[Statement<'a>], place: Place<'a>) {
        let records = self.records;
        for statement in statements {
            if records.is_halted() {
                return;
            }
            match *statement {
                Statement::Def(site, name) => self.def(site, name, place),
                Statement::Defm(defm) => self.defm(defm, place),
                Statement::Foreach(foreach) => self.foreach(foreach, place),
                Statement::If(choice) if !records.spend(1, choice.condition.span) => {}
                Statement::If(choice) => match records.decide(
                    choice.condition,
                    self.env(place, place.frozen_horizon),
                    place.frame,
                ) {
                    Some(holds) => {
                        self.statements(if holds { choice.then } else { choice.otherwise }, place)
                    }
                    None => records.lose_names(""),
                },
                Statement::Check(check) => {
                    records.run_check(check, self.env(place, None), place.frame)
                }
            }
        }
    }

    fn env(&self, place: Place<'a>, horizon: Option<u32>) -> Env<'a, 'a> {
        Env {
            frame: place.frame,
            subject: Subject::statement(horizon.unwrap_or(self.records.def_count() as u32)),
        }
    }

    fn foreach(&mut self, foreach: &'a Foreach<'a>, place: Place<'a>) {
        let records = self.records;
        let Some(items) = records.require(
            foreach.values,
            self.env(place, place.frozen_horizon),
            place.frame,
            Value::as_list,
        ) else {
            return records.lose_names("");
        };
        for item in items {
            if !records.spend(STEPS_PER_FRAME, foreach.span) {
                return;
            }
            let frame = records.arena.alloc(Frame::new(
                foreach.level,
                Role::Loop(foreach, item),
                place.frame,
            ));
            self.statements(foreach.statements, Place { frame: Some(frame), ..place });
        }
    }

    fn defm(&mut self, defm: &'a Defm<'a>, mut place: Place<'a>) {
        let records = self.records;
        records.budget.charge(1);
        if !(defm.body.parents.is_empty() && defm.body.lets.is_empty()) {
            place.overlay = Some(records.arena.alloc(Overlay {
                body: &defm.body,
                frame: place.frame,
                outer: place.overlay,
            }));
        }
        place.traits |= defm.traits;
        for call in defm.calls {
            if !(records.spend(STEPS_PER_FRAME, call.span) && records.descend(call.span)) {
                return;
            }
            let frame = records.arena.alloc(Frame::new(0, Role::Multiclass(call), place.frame));
            self.statements(call.multiclass.statements, Place { frame: Some(frame), ..place });
            records.ascend();
        }
    }

    fn def(&mut self, site: &'a Site<'a>, name: &DefName<'a>, place: Place<'a>) {
        let records = self.records;
        let name = match *name {
            DefName::Anonymous(number) => Name::Numbered(number),
            DefName::Written(name) => {
                match records.require(name, self.env(place, None), place.frame, Value::as_str) {
                    Some(name) => Name::Written(name),
                    None => return records.lose_names(""),
                }
            }
        };
        let mut def = Def {
            name,
            site,
            frame: place.frame,
            overlay: place.overlay,
            horizon: records.def_count() as u32 + 1,
            is_instance: false,
            has_unrun_checks: site.body.has_checks,
        };
        let mut shape = site.shape;
        for overlay in def.overlays() {
            records.budget.charge(1 + overlay.body.parents.len());
            def.has_unrun_checks |= overlay.body.has_checks;
            for parent in overlay.body.parents {
                shape = records.classes.extend(shape, parent.class.id);
            }
        }
        let id = match records.add(def, shape) {
            Ok(id) => id,
            Err(first) => return self.clashes.add(records, first, &def),
        };
        // Hashing its name, and sorting by it later.
        let for_name = def.written_name().map_or(0, |name| 4 + name.len() / 2);
        records.spend(4 + for_name + self.sets.len(), site.span);
        for body in def.overlays().map(|overlay| overlay.body).filter(|body| !body.lets.is_empty())
        {
            let key = (from_ref(body), from_ref(site), shape);
            if !self.fitting.contains(&key) && self.outer_lets_fit(id, site, body) {
                self.fitting.insert(key);
            }
        }
        self.collect(id);
        if (site.body.traits | place.traits).has(Traits::CREATES) {
            records.create_instances_of(id);
        }
    }

    /// A `let` around a `defm` can be checked only against each def that it reaches.
    fn outer_lets_fit(&self, id: DefId, site: &Site<'a>, defm: &Body<'a>) -> bool {
        let (records, mut all_fit) = (self.records, true);
        for entry in defm.lets {
            if !records.spend(STEPS_PER_LET, entry.name_span) {
                return false;
            }
            let declared = records.declaration(id, entry.field).map(|it| (it.ty, it.name_span));
            let fields = || records.fields(id).iter().map(|field| field.name.0).collect();
            let Some(problem) = let_problem(records, entry, declared, &fields) else { continue };
            all_fit = false;
            if !records.is_damaged(id) {
                records.report_once(entry.name_span, None, None, || {
                    let reached = format!("it reaches {}", records.describe(id));
                    records.with_expansion(problem().also(site.span, reached), id)
                });
            }
        }
        all_fit
    }

    fn collect(&mut self, def: DefId) {
        let records = self.records;
        for set in self.sets.iter_mut() {
            if records.has_type(Value::Def(def), set.element) {
                set.members.push(Value::Def(def));
                continue;
            }
            let span = records.span(def);
            records.report_once(span, None, records.data(def).frame, || {
                let class = records.classes.type_name(set.element);
                Diagnostic::new(
                    &TYPE_MISMATCH,
                    span,
                    format!("{} is not of class `{class}`", records.describe(def)),
                )
                .label("cannot join the set")
                .also(set.span, format!("this set holds `{class}` records"))
                .help("move the def out of the `defset`")
            });
        }
    }
}
