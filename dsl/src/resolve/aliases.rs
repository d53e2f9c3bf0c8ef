//! What each write and read stands for in one model, after aliases and overrides.

use rustc_hash::FxHashMap;
use schedgen_eval::DefId;
use schedgen_model::{Alias, Case, RwId, Shape};

use super::scope::Scope;

const DEEPEST_NESTING: u32 = 64;
const LONGEST_SEQUENCE: u32 = 4096;

pub(crate) struct Aliases<'s, 'a> {
    scope: Scope<'s, 'a>,
    declared: Vec<Option<Declaration>>,
    /// Whether no error hides the subject of one of those.
    pub is_whole: bool,
    /// The targets of the aliases met so far.
    pub alias_targets: Vec<RwId>,
    nodes: Vec<Node>,
    open: Vec<RwId>,
}

/// The nearest `WriteRes` or `ReadAdvance` for a write or read, and its level.
type Declaration = (u8, DefId);

#[derive(Clone, Copy, Default)]
struct Node {
    state: State,
    alias: Option<Alias>,
    /// A derived model gives it a cost or an alias, which hides whatever it was made of.
    is_overridden: bool,
    /// It may lead to a variant.
    varies: bool,
    /// Bounds on its expansion.
    length: u32,
    height: u32,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Unseen,
    Open,
    Sound,
    Broken,
}

/// What takes the place of a write or read while variants are expanded.
pub(crate) enum Substitute<'s> {
    Itself,
    Flattened(RwId),
    Cases { variant: RwId, cases: &'s [Case], variadic: bool },
}

impl<'s, 'a> Aliases<'s, 'a> {
    pub fn new(scope: Scope<'s, 'a>) -> Self {
        let (declared, is_whole) = read_declarations(&scope);
        let nodes = vec![Node::default(); scope.graph.nodes.len()];
        Aliases { scope, declared, is_whole, alias_targets: Vec::new(), nodes, open: Vec::new() }
    }

    /// Checks that `rw` has a bounded expansion, which every other method relies on.
    pub fn prepare(&mut self, rw: RwId) -> bool {
        match self.nodes[rw.index()].state {
            State::Sound => true,
            State::Broken => false,
            State::Open => {
                self.report_cycle(rw);
                false
            }
            State::Unseen => {
                self.nodes[rw.index()].state = State::Open;
                self.open.push(rw);
                let is_sound = self.measure(rw).is_some();
                if !is_sound {
                    self.scope.reader.note_failure();
                }
                self.open.pop();
                self.nodes[rw.index()].state = if is_sound { State::Sound } else { State::Broken };
                is_sound
            }
        }
    }

    pub fn is_sound(&self, rw: RwId) -> bool {
        self.nodes[rw.index()].state == State::Sound
    }

    pub fn varies(&self, rw: RwId) -> bool {
        self.nodes[rw.index()].varies
    }

    /// A bound on the steps that expanding `rw` takes.
    pub fn work(&self, rw: RwId) -> usize {
        let node = &self.nodes[rw.index()];
        node.length as usize * (1 + node.height as usize / 4)
    }

    pub fn alias(&self, rw: RwId) -> Option<Alias> {
        self.nodes[rw.index()].alias
    }

    pub fn is_overridden(&self, rw: RwId) -> bool {
        self.nodes[rw.index()].is_overridden
    }

    /// The model's `WriteRes` or `ReadAdvance` for `rw`.
    pub fn declared(&self, rw: RwId) -> Option<DefId> {
        self.declared[rw.index()].map(|(_, def)| def)
    }

    /// Expands sequences only. Like LLVM, it passes over an alias of a sequence.
    pub fn flatten(&self, rw: RwId, out: &mut Vec<RwId>) {
        self.unroll(rw, out, Self::flatten);
    }

    /// Expands aliases and sequences.
    pub fn steps(&self, rw: RwId, out: &mut Vec<RwId>) {
        match self.alias(rw) {
            Some(alias) => self.steps(alias.target, out),
            None => self.unroll(rw, out, Self::steps),
        }
    }

    fn unroll(&self, rw: RwId, out: &mut Vec<RwId>, expand: fn(&Self, RwId, &mut Vec<RwId>)) {
        match &self.scope.graph.nodes[rw].shape {
            Shape::Sequence { writes, repeat } if !self.is_overridden(rw) => {
                (0..*repeat).flat_map(|_| writes).for_each(|&write| expand(self, write, out));
            }
            _ => out.push(rw),
        }
    }

    pub fn substitute(&self, rw: RwId) -> Substitute<'s> {
        let nodes = &self.scope.graph.nodes;
        let alias = self.alias(rw);
        let subject = alias.map_or(rw, |alias| alias.target);
        match &nodes[subject].shape {
            _ if self.is_overridden(subject) && alias.is_some() => Substitute::Flattened(subject),
            _ if self.is_overridden(subject) => Substitute::Itself,
            Shape::Sequence { .. } if alias.is_some() => Substitute::Flattened(subject),
            Shape::Variant { cases, variadic } if alias.is_some() || self.is_own(rw) => {
                Substitute::Cases { variant: subject, cases, variadic: *variadic }
            }
            _ => Substitute::Itself,
        }
    }

    /// Whether `rw` belongs to this model, to a base or to all models.
    pub fn is_own(&self, rw: RwId) -> bool {
        self.scope.lineage.level(self.scope.graph.nodes[rw].model).is_some()
    }

    fn measure(&mut self, rw: RwId) -> Option<()> {
        let subject = &self.scope.graph.nodes[rw];
        if self.open.len() as u32 > DEEPEST_NESTING {
            return self.refuse(self.open[0], "nests deeper", DEEPEST_NESTING);
        }
        self.scope.reader.spend(subject.def, 2 + subject.aliases.len())?;
        let mut node = Node { state: State::Open, length: 1, ..self.overrides(rw) };
        self.nodes[rw.index()] = node;
        if let Some(alias) = node.alias {
            self.alias_targets.push(alias.target);
            self.include(&mut node, &[alias.target], 1)?;
        }
        match &subject.shape {
            _ if node.is_overridden => {}
            Shape::Sequence { writes, repeat } => self.include(&mut node, writes, *repeat)?,
            // That is reported as a gap, unless another error took the cases away.
            Shape::Variant { cases, .. } if cases.is_empty() => return None,
            Shape::Variant { cases, .. } => {
                node.varies = true;
                if let Some(alias) = node.alias.filter(|_| self.is_own(rw)) {
                    let name = self.scope.reader.mention(subject.def, "variant");
                    let message = format!("{name} has both variants and an alias");
                    self.scope.reader.defined_twice(subject.def, alias.def, message);
                    return None;
                }
                cases.iter().try_for_each(|case| self.include(&mut node, &case.selected, 1))?;
            }
            Shape::Plain | Shape::Costed => {}
        }
        self.nodes[rw.index()] = node;
        if node.height > DEEPEST_NESTING {
            return self.refuse(rw, "nests deeper", DEEPEST_NESTING);
        }
        if node.length > LONGEST_SEQUENCE {
            return self.refuse(rw, "expands to more steps", LONGEST_SEQUENCE);
        }
        Some(())
    }

    /// Widens `node`'s bounds to cover `parts`, taken `repeat` times.
    fn include(&mut self, node: &mut Node, parts: &[RwId], repeat: u16) -> Option<()> {
        let mut length = 0u32;
        self.scope.reader.spend(self.scope.lineage.def(), parts.len())?;
        for &part in parts {
            if !self.prepare(part) {
                return None;
            }
            let part = &self.nodes[part.index()];
            length = length.saturating_add(part.length);
            node.height = node.height.max(part.height + 1);
            node.varies |= part.varies;
        }
        node.length = node.length.max(length.saturating_mul(repeat.into()));
        Some(())
    }

    /// The alias of `rw` that counts, and whether a derived model overrides `rw`.
    fn overrides(&self, rw: RwId) -> Node {
        let (reader, lineage) = (self.scope.reader, self.scope.lineage);
        let subject = &self.scope.graph.nodes[rw];
        let mut nearest: Option<(usize, Alias)> = None;
        for &alias in &subject.aliases {
            let Some(level) = lineage.level(alias.model) else { continue };
            match nearest {
                Some((best, first)) if best == level => {
                    let name = reader.mention(subject.def, "record");
                    let message = format!("`{}` has more than one alias for {name}", lineage.name);
                    reader.defined_twice(
                        first.def.min(alias.def),
                        first.def.max(alias.def),
                        message,
                    );
                }
                Some((best, _)) if best < level => {}
                _ => nearest = Some((level, alias)),
            }
        }
        let root = lineage.root();
        let cost_level = self.declared[rw.index()].map_or(root, |(level, _)| level.into());
        let nearest = nearest.filter(|&(level, _)| level <= cost_level);
        let is_overridden = nearest.map_or(cost_level, |(level, _)| level) < root;
        Node { alias: nearest.map(|(_, alias)| alias), is_overridden, ..Node::default() }
    }

    fn refuse(&self, rw: RwId, excess: &str, limit: u32) -> Option<()> {
        let (reader, def) = (self.scope.reader, self.scope.graph.nodes[rw].def);
        let message =
            format!("{} {excess} than the limit of {limit}", reader.mention(def, "write"));
        reader.too_large(def, message, "state the total cost in one write");
        None
    }

    fn report_cycle(&self, rw: RwId) {
        let (reader, nodes) = (self.scope.reader, &self.scope.graph.nodes);
        let members = &self.open[self.open.iter().position(|&open| open == rw).unwrap_or(0)..];
        let defs: Vec<_> = members.iter().map(|&member| nodes[member].def).collect();
        // Records can only name earlier ones, so it is usually an alias that closes the loop.
        let alias = members.iter().find_map(|&member| self.alias(member));
        let blamed = alias.map_or(nodes[rw].def, |alias| alias.def);
        let help =
            "build the sequence or variant from other writes than the one that it stands for";
        reader.cycle(blamed, reader.at(blamed), &defs, help);
    }
}

fn read_declarations(scope: &Scope) -> (Vec<Option<Declaration>>, bool) {
    let (reader, class, field) = (scope.reader, &scope.reader.class, &scope.reader.field);
    let (mut declared, mut unused) = (vec![None; scope.graph.nodes.len()], FxHashMap::default());
    let mut is_whole = true;
    for (class, subject) in [(class.WriteRes, field.WriteType), (class.ReadAdvance, field.ReadType)]
    {
        for (&model, level) in scope.lineage.models.iter().zip(0..) {
            for &def in scope.members.of(model, class) {
                let Some(subject) = reader.def(def, subject) else {
                    is_whole = false;
                    continue;
                };
                let (first_level, first) = match scope.graph.id(subject) {
                    Some(rw) => *declared[rw.index()].get_or_insert((level, def)),
                    None => *unused.entry(subject).or_insert((level, def)),
                };
                if first != def && first_level == level {
                    let (model, name) = (reader.name(model), reader.mention(subject, "record"));
                    let message =
                        format!("`{model}` has more than one `{}` for {name}", class.name);
                    reader.defined_twice(first, def, message);
                }
            }
        }
    }
    (declared, is_whole)
}
