//! Finds the cases of variants that no instruction takes, in any model.

use schedgen_base::order::Order;
use schedgen_base::source::Span;
use schedgen_eval::DefId;
use schedgen_model::{Arm, Case, Check, Choice, OpcodeId, Row, RwId, Shape};

use super::possibility::Possibility;
use super::usage::Usage;
use crate::lint::Context;
use crate::lint::grouped::Grouped;

/// Beyond this many, the arms of a row all count as taken.
const MOST_ARMS: usize = 512;
/// How many earlier cases are tried as the one that hides a dead case.
const MOST_SUSPECTS: usize = 32;

pub(in crate::lint) struct DeadCase {
    pub variant: RwId,
    pub case: Case,
    pub position: usize,
    pub reason: Reason,
}

pub(in crate::lint) enum Reason {
    /// Its predicate holds for none of the opcodes that have the variant.
    Impossible { opcodes: Vec<OpcodeId>, user: Option<DefId> },
    /// It is a default, and so is this later case.
    LaterDefault(usize),
    /// Other cases take its instructions: this one, if one is enough.
    Shadowed(Option<usize>),
}

/// What is known about one variant.
struct Reach<'t> {
    variant: RwId,
    is_taken: Vec<bool>,
    users: Vec<Usage<'t>>,
}

pub(in crate::lint) fn find_dead_cases(cx: &Context) -> Vec<DeadCase> {
    let (mut possibility, mut variants) = (Possibility::new(cx), Grouped::new());
    for (_, model) in cx.models() {
        for usage in cx.usages(model) {
            let schedule = model.structure.bindings[usage.class].schedule;
            if let Row::Variant(arms) = &model.rows[model.structure.schedules[schedule].row] {
                mark_taken(cx, &mut possibility, usage, arms, &mut variants);
            }
        }
    }
    let mut dead = Vec::new();
    for reach in variants.values {
        let variant = reach.variant;
        // A variant that is never entered sits in a dead case of another, which is the cause.
        let def = cx.target.read_writes[variant].def;
        if !reach.is_taken.contains(&true) || cx.may_serve_unseen_model(def) {
            continue;
        }
        let cases = cases_of(cx, variant);
        let last_default = cases.iter().rposition(|case| is_default(cx, case));
        for position in (0..cases.len()).filter(|&position| !reach.is_taken[position]) {
            let reason = match last_default.filter(|_| is_default(cx, &cases[position])) {
                // A default behind cases that cover everything is merely careful.
                Some(last) if last == position => None,
                Some(last) => Some(Reason::LaterDefault(last)),
                None => diagnose(cx, &mut possibility, variant, &cases[..=position], &reach.users),
            };
            let case = cases[position].clone();
            dead.extend(reason.map(|reason| DeadCase { variant, case, position, reason }));
        }
    }
    dead
}

fn mark_taken<'t>(
    cx: &Context,
    possibility: &mut Possibility,
    usage: Usage<'t>,
    arms: &[Arm],
    variants: &mut Grouped<Reach<'t>>,
) {
    let is_in_doubt = arms.len() > MOST_ARMS || !usage.is_intact(cx);
    for (index, path) in usage.paths.iter().enumerate() {
        let mut is_new = |choice: &&Choice| {
            let reach = reach_of(cx, variants, choice.variant);
            if !reach.users.last().is_some_and(|last| last.is(usage)) {
                reach.users.push(usage);
            }
            !reach.is_taken[choice.case as usize]
        };
        let new: Vec<_> = path.choices.iter().filter(&mut is_new).collect();
        let mut takes_arm = |&opcode| possibility.may_take_last(opcode, &arms[..=index]);
        if !new.is_empty() && (is_in_doubt || usage.opcodes.iter().any(&mut takes_arm)) {
            for choice in new {
                reach_of(cx, variants, choice.variant).is_taken[choice.case as usize] = true;
            }
        }
    }
}

fn reach_of<'v, 't>(
    cx: &Context,
    variants: &'v mut Grouped<Reach<'t>>,
    variant: RwId,
) -> &'v mut Reach<'t> {
    let first = Reach { variant, is_taken: Vec::new(), users: Vec::new() };
    let reach = variants.entry([variant.index(), 0, 0], first);
    reach.is_taken.resize(cases_of(cx, variant).len(), false);
    reach
}

/// Why the last of `cases` is dead. `None` if that is meant, or may be the effect of an error.
fn diagnose(
    cx: &Context,
    possibility: &mut Possibility,
    variant: RwId,
    cases: &[Case],
    users: &[Usage],
) -> Option<Reason> {
    let (case, earlier) = cases.split_last()?;
    if cx.may_have_hidden_use(cx.target.read_writes[variant].def) {
        return None;
    }
    // A predicate has no tree if the choices of other variants rule out its every use.
    let Some(predicate) = cx.target.predicate_of(case.predicate) else {
        return Some(Reason::Shadowed(None));
    };
    if cx.target.predicates[predicate].check == Check::Constant(false) {
        return None;
    }
    let opcodes = || users.iter().flat_map(|usage| usage.opcodes).copied();
    if !opcodes().any(|opcode| possibility.may_hold(opcode, predicate)) {
        let mut opcodes: Vec<_> = opcodes().collect();
        opcodes.order();
        opcodes.dedup();
        return Some(Reason::Impossible {
            opcodes,
            user: users.iter().find_map(|usage| usage.overrider),
        });
    }
    let covers_it = |other: &Case| {
        let other = cx.target.predicate_of(other.predicate);
        other.is_some_and(|other| possibility.covers(other, predicate))
    };
    Some(Reason::Shadowed(earlier.iter().take(MOST_SUSPECTS).position(covers_it)))
}

fn cases_of<'t>(cx: &Context<'t, '_>, variant: RwId) -> &'t [Case] {
    match &cx.target.read_writes[variant].shape {
        Shape::Variant { cases, .. } => cases,
        _ => &[],
    }
}

fn is_default(cx: &Context, case: &Case) -> bool {
    cx.link(case.predicate, cx.field.Pred).is_some_and(|test| cx.reader.is(test, cx.class.MCTrue))
}

impl DeadCase {
    /// "case 2 of `Name`"
    pub fn mention(&self, cx: &Context) -> String {
        let variant = cx.reader.mention(cx.target.read_writes[self.variant].def, "variant");
        format!("case {} of {variant}", self.position + 1)
    }

    /// Equal `SchedVar<...>`s are one record, whose own place may be in another variant.
    pub fn span(&self, cx: &Context) -> Span {
        at_case(cx, self.variant, self.position)
    }
}

/// The text of one case of a variant.
pub(in crate::lint) fn at_case(cx: &Context, variant: RwId, position: usize) -> Span {
    let (def, cases) = (cx.target.read_writes[variant].def, cases_of(cx, variant));
    let Some(&written) = cx.elements(def, cx.field.Variants, cases.len()).get(position) else {
        return cx.reader.at(def);
    };
    let name = cx.display_name(cases[position].predicate);
    let whole = cx.reader.at_field(def, cx.field.Variants);
    if cx.reader.find_in(written, name).is_some() {
        return written;
    }
    // In a class or a multiclass, the predicate can be an argument.
    cx.reader.at_argument(def, name).filter(|&span| !whole.contains(span)).unwrap_or(written)
}
