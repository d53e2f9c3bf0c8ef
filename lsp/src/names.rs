//! What the name at a place stands for, and where that is defined.

use schedgen_base::ids::DefId;
use schedgen_base::source::{SourceFile, Span};
use schedgen_dsl::survey::{Mention, Referent, Survey};
use schedgen_syntax::Kind;
use schedgen_syntax::view::{Piece, SyntaxViews};

use crate::protocol::Position;

pub struct Cursor<'s> {
    pub survey: &'s Survey,
    pub file: &'s SourceFile,
    pub views: SyntaxViews<'s>,
    /// Empty.
    pub place: Span,
}

impl<'s> Cursor<'s> {
    pub fn new(survey: &'s Survey, file: &'s SourceFile, position: Position) -> Self {
        Cursor {
            survey,
            file,
            views: SyntaxViews::new(&survey.sources),
            place: position.span_in(file),
        }
    }

    /// The name or the string that the cursor is on, or just after.
    pub fn word(&self) -> Option<Piece> {
        let around = Span { start: self.place.start.saturating_sub(1), end: self.place.end + 1 };
        let tokens = self.views.at(self.place).tokens_in(around);
        tokens.filter(|token| matches!(token.kind, Kind::Ident | Kind::Text)).last().copied()
    }

    /// There are several in the name of a def that a loop or a `defm` makes, and in a computed lookup.
    pub fn referents(&self) -> Vec<Referent> {
        let Some(word) = self.word() else { return Vec::new() };
        let mentions = self.survey.mentions.iter();
        let mut found: Vec<_> =
            self.mentions_at(word.span).iter().map(|mention| mention.referent).collect();
        if found.is_empty() {
            found.extend(mentions.clone().map(|mention| mention.referent).find(|referent| {
                matches!(referent, Referent::Field(span) | Referent::Variable(span) if *span == word.span)
            }));
        }
        if found.is_empty() {
            found.extend(self.defs_named_at(word.span).map(Referent::Def));
        }
        if found.is_empty() {
            let lookups =
                mentions.filter(|mention| mention.is_lookup && mention.span.contains(word.span));
            found.extend(lookups.map(|mention| mention.referent));
        }
        found
    }

    pub fn mentions_at(&self, span: Span) -> &'s [Mention] {
        let mentions = &self.survey.mentions;
        &mentions[mentions.partition_point(|mention| mention.span < span)
            ..mentions.partition_point(|mention| mention.span <= span)]
    }

    /// The defs in whose name, as their `def` or `defm` writes it, `span` lies.
    pub fn defs_named_at(&self, span: Span) -> impl Iterator<Item = DefId> {
        let names_it =
            move |head: Span| head.contains(span) && self.written_name(head).contains(span);
        let defs = self.survey.defs.enumerate().filter(|(_, def)| def.name.is_some());
        defs.filter(move |(_, def)| names_it(def.statement) || names_it(def.span)).map(|(id, _)| id)
    }

    /// What stands between the keyword of a head and its `:`, or else the whole head.
    pub fn written_name(&self, head: Span) -> Span {
        let tokens = self.views.at(head).tokens_in(head).skip(1);
        let name = tokens.take_while(|token| token.kind != Kind::Colon).map(|token| token.span);
        name.reduce(Span::to).unwrap_or(head)
    }

    /// The name where it is defined. For a def that a `defm` makes, that is the `defm`'s.
    pub fn definition(&self, referent: Referent) -> Option<Span> {
        match referent {
            Referent::Def(def) => Some(self.written_name(self.survey.defs[def].statement)),
            Referent::Class(id) => {
                self.survey.classes.iter().find(|class| class.id == id).map(|class| class.span)
            }
            Referent::Multiclass(span) | Referent::Field(span) | Referent::Variable(span) => {
                Some(span)
            }
        }
    }
}

pub fn name_of(survey: &Survey, def: DefId) -> &str {
    survey.defs.get(def.index()).and_then(|def| def.name.as_deref()).unwrap_or("(unnamed)")
}
