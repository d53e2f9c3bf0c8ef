//! Where in the text a record and its values came from.

use schedgen_ast::symbol::Symbol;
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::source::Span;

use super::frame::{Frame, Meaning, Role, SharedFrame, Subject};
use super::ir::{Argument, Entry, EntryKind, Expr, NodeKind};
use super::layout::{Whole, Write};
use super::records::Records;
use super::value::{DefId, FieldName};

/// A statement that took part in producing a def.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expansion {
    pub kind: ExpansionKind,
    pub span: Span,
    pub description: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExpansionKind {
    Defm,
    Foreach,
}

impl<'a> Records<'a> {
    /// The head of the `def` statement, or the `C<...>` of an instance.
    pub fn span(&self, def: DefId) -> Span {
        self.data(def).site.span
    }

    /// The text that supplied a field's value, followed back through template arguments. Of a joined
    /// value, it is the part that was added last.
    pub fn field_span(&self, def: DefId, field: FieldName) -> Option<Span> {
        let plan = self.plan(&self.data(def), field.0)?;
        let joins = self.patch_steps(&plan).pop().filter(|_| plan.declaration.ty.can_be_joined());
        let step = joins.unwrap_or(plan.base);
        step.enter(Subject::EARLY, |env| supplier(&step.write, field.0, env.frame))
    }

    /// The `defm` and `foreach` statements that produced the def, the innermost first.
    pub fn expansion(&self, def: DefId) -> Vec<Expansion> {
        self.expansion_of(self.data(def).frame)
    }

    /// Adds labels for the statements that produced the def.
    pub fn with_expansion(&self, mut diagnostic: Diagnostic, def: DefId) -> Diagnostic {
        let expansions = self.expansion(def);
        diagnostic.origins.push(self.span(def));
        diagnostic.origins.extend(expansions.iter().map(|expansion| expansion.span));
        labelled(diagnostic.about([def]), expansions)
    }

    pub(super) fn expansion_of(&self, frame: SharedFrame<'a>) -> Vec<Expansion> {
        let describe = |frame: &Frame<'a, 'a>| match frame.role {
            Role::Multiclass(call) => Some(Expansion {
                kind: ExpansionKind::Defm,
                span: call.span,
                description: format!("in this expansion of `{}`", call.multiclass.name),
            }),
            Role::Loop(statement, item) => Some(Expansion {
                kind: ExpansionKind::Foreach,
                span: statement.span,
                description: format!(
                    "with `{}` = {}",
                    statement.variable,
                    self.show_briefly(*item)
                ),
            }),
            Role::Class(_) | Role::Record => None,
        };
        // Writing a description takes about as long as this many steps.
        const STEPS: usize = 10;
        let frames = std::iter::successors(frame, |frame| frame.outer);
        let within_budget = frames.take_while(|_| {
            self.budget.charge(STEPS);
            !self.is_halted()
        });
        within_budget.filter_map(describe).collect()
    }
}

pub(super) fn labelled(mut diagnostic: Diagnostic, mut expansions: Vec<Expansion>) -> Diagnostic {
    // The two ends of a long chain are what its author needs.
    const SHOWN_AT_EACH_END: usize = 3;
    if expansions.len() > 2 * SHOWN_AT_EACH_END {
        expansions.drain(SHOWN_AT_EACH_END..expansions.len() - SHOWN_AT_EACH_END);
    }
    for Expansion { span, description, .. } in expansions {
        if span != diagnostic.primary.span
            && diagnostic.secondary.iter().all(|label| label.span != span)
        {
            diagnostic = diagnostic.also(span, description);
        }
    }
    diagnostic
}

fn supplier<'f, 'a>(
    write: &Write<'a>,
    field: Symbol,
    frame: Option<&'f Frame<'f, 'a>>,
) -> Option<Span> {
    if let Some(Entry { kind: EntryKind::Join(_), value, .. }) = write.patches(field).last() {
        return Some(origin(*value, frame));
    }
    match write.whole? {
        Whole::Entry(entry) => Some(origin(entry.value, frame)),
        Whole::Parent(parent, slot) => {
            supplier(&slot.write, field, Some(&Frame::new(0, Role::Class(parent.arguments), frame)))
        }
    }
}

fn origin<'f, 'a>(mut argument: Argument<'a>, mut frame: Option<&'f Frame<'f, 'a>>) -> Span {
    loop {
        match argument.expr {
            Expr::Node(node) => match node.kind {
                NodeKind::Convert(inner, _) => argument.expr = inner,
                _ => return argument.span,
            },
            Expr::Variable(variable) => match frame
                .and_then(|frame| frame.holder_of(variable))
                .map(|holder| holder.meaning(variable))
            {
                Some(Meaning::Expr(outer, outer_frame)) => {
                    (argument, frame) = (*outer, outer_frame)
                }
                _ => return argument.span,
            },
            _ => return argument.span,
        }
    }
}
