//! Guesses what an unknown name was meant to be.

use schedgen_ast::Ident;
use schedgen_ast::symbol::Symbol;
use schedgen_base::diagnostic::{
    Affinity, Applicability, Diagnostic, Fix, Guess, did_you_mean, guess_within,
};

use super::codes::UNKNOWN_FIELD;
use super::ir::{Entry, Expr};
use super::records::Records;
use super::value::Value;

/// Past this, errors come without a guess at the name that was meant.
const HINT_STEPS: usize = 20_000_000;

/// What the back end knows of its classes that helps to guess.
#[derive(Clone, Copy, Debug)]
pub struct Hints {
    /// The field in which a def names the def that it belongs to.
    pub owner: &'static str,
    /// Each as the old name and the new.
    pub renamed_fields: &'static [(&'static str, &'static str)],
}

impl<'a> Records<'a> {
    /// The candidate that `name` is most likely a misspelling of, while hints can be afforded.
    pub fn guess<'c>(
        &self,
        name: &str,
        candidates: &dyn Fn() -> Vec<&'c str>,
    ) -> Option<Guess<'c>> {
        self.guess_under(&[], name, candidates)
    }

    pub fn nearest<'c>(
        &self,
        name: &str,
        candidates: &dyn Fn() -> Vec<&'c str>,
    ) -> Option<&'c str> {
        self.guess(name, candidates).map(|guess| guess.name)
    }

    /// A help line that offers the nearest candidate, or else gives `advice`.
    pub fn suggestion<'c>(
        &self,
        name: &str,
        candidates: &dyn Fn() -> Vec<&'c str>,
        advice: &str,
    ) -> String {
        did_you_mean(self.nearest(name, candidates), advice)
    }

    /// For a name inside `lets`. If they set the owner, its defs come first, and those of other
    /// owners are left out.
    pub(super) fn guess_under<'c>(
        &self,
        lets: &[Entry<'a>],
        name: &str,
        candidates: &dyn Fn() -> Vec<&'c str>,
    ) -> Option<Guess<'c>> {
        let mut steps = HINT_STEPS - self.problems.hint_steps.get();
        if steps == 0 {
            return None;
        }
        let owner = lets.iter().rfind(|entry| self.text(entry.field) == self.options.hints.owner);
        let affinity = |candidate: &str| {
            owner.and_then(|owner| self.affinity(candidate, owner)).unwrap_or(Affinity::Shared)
        };
        let found = guess_within(name, &candidates(), &affinity, &mut steps);
        self.problems.hint_steps.set(HINT_STEPS - steps);
        found
    }

    /// `None` unless both the candidate and the `let` name an owner.
    fn affinity(&self, candidate: &str, owner: &Entry<'a>) -> Option<Affinity> {
        let Expr::Const(Value::Def(wanted)) = owner.value.expr else { return None };
        let def = self.def(candidate)?;
        let data = self.data(def);
        let found = self.compute(def, &data, &self.plan(&data, owner.field)?).as_def()?;
        Some(if found == wanted { Affinity::Own } else { Affinity::Foreign })
    }

    /// `holder` describes the record, which has `fields`.
    pub(super) fn unknown_field(
        &self,
        field: Ident,
        holder: &str,
        fields: &[Symbol],
    ) -> Diagnostic {
        let name = self.text(field.symbol);
        let names: Vec<_> = fields.iter().map(|&field| self.text(field)).collect();
        let unknown =
            Diagnostic::new(&UNKNOWN_FIELD, field.span, format!("{holder} has no field `{name}`"))
                .label("unknown field");
        let mut renamed = self.options.hints.renamed_fields.iter();
        match renamed.find(|(old, new)| *old == name && names.contains(new)) {
            Some((_, new)) => unknown.help(format!("LLVM has renamed it to `{new}`")).with_fix(
                Fix::new(format!("Write `{new}`"), field.span, *new, Applicability::Safe),
            ),
            None => unknown.suggest(
                self.guess(name, &|| names.clone()),
                "declare the field, or inherit from a class that has it",
            ),
        }
    }
}
