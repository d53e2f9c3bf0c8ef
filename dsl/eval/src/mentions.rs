//! What each name in the text stands for. Only an editor asks for this.

use schedgen_base::source::Span;

use super::classes::DAMAGED;
use super::frame::Role;
use super::records::{Def, Records};
use super::value::{ClassId, DefId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Mention {
    pub span: Span,
    pub referent: Referent,
    /// The text is an expression that finds a def by its name, as in `!cast<C>(NAME # "x")`.
    pub is_lookup: bool,
}

/// A span is that of the name where it is declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Referent {
    Def(DefId),
    Class(ClassId),
    Multiclass(Span),
    Field(Span),
    Variable(Span),
}

pub struct ClassOutline {
    pub id: ClassId,
    pub name: String,
    pub span: Span,
    /// Inherited ones too.
    pub fields: Vec<String>,
}

impl<'a> Records<'a> {
    #[inline]
    pub(super) fn note(&self, span: Span, referent: Referent) {
        if self.options.notes_mentions {
            self.add_mention(Mention { span, referent, is_lookup: false });
        }
    }

    #[inline]
    pub(super) fn note_lookup(&self, span: Span, def: DefId) {
        if self.options.notes_mentions {
            self.add_mention(Mention { span, referent: Referent::Def(def), is_lookup: true });
        }
    }

    #[cold]
    fn add_mention(&self, mention: Mention) {
        // The table is not in the arena, so only the steps bound its size.
        const STEPS: usize = 4;
        if self.mentions.borrow_mut().insert(mention) {
            self.budget.charge(STEPS);
        }
    }

    /// In any order. There are none unless the options ask for them.
    pub fn take_mentions(&self) -> Vec<Mention> {
        self.mentions.take().into_iter().collect()
    }

    pub fn class_outlines(&self) -> Vec<ClassOutline> {
        let classes = self.classes.all().into_iter().filter(|class| class.id != DAMAGED);
        let outline = |class| {
            let fields =
                self.class_fields(class).iter().map(|&field| self.text(field).into()).collect();
            ClassOutline { id: class.id, name: class.name.into(), span: class.span, fields }
        };
        classes.map(outline).collect()
    }

    /// The head of the statement that a user wrote for a def: the outermost `defm`, if there is one.
    pub fn statement(&self, def: DefId) -> Span {
        self.statement_of(&self.data(def))
    }

    pub(super) fn statement_of(&self, def: &Def) -> Span {
        let mut statement = def.site.span;
        for frame in std::iter::successors(def.frame, |frame| frame.outer) {
            self.budget.charge(1);
            if let Role::Multiclass(call) = frame.role {
                statement = call.span;
            }
        }
        statement
    }
}
