//! Says why no form fits, and which came nearest.

use schedgen_runtime::List;
use schedgen_runtime::v1::assembly::Predicate;

use super::{Form, Matcher, Operands, Rendered, attempt};
use crate::error::quoted;
use crate::{Error, ErrorKind};

const MOST_FORMS_OFFERED: usize = 4;

impl<'a> Matcher<'a> {
    /// The error for an instruction of whose `predicates` some do not hold.
    pub fn lacks_features(&self, name: &str, predicates: List<'a, Predicate<'a>>) -> Error {
        let needs: Vec<_> = self.features.unmet(predicates).map(describe).collect();
        let message = format!("{} lacks this form of {}", quoted(&self.features.cpu), quoted(name));
        Error::new(ErrorKind::MissingFeature, message)
            .with_help(format!("it needs {}", needs.join(" and ")))
    }

    /// The error for a statement that none of `forms` matches.
    pub fn mismatch(
        &self,
        syntax: usize,
        mnemonic: &str,
        forms: &[&Form<'a>],
        operands: &impl Operands<'a>,
    ) -> Error {
        let name = quoted(mnemonic);
        if forms.is_empty() {
            let index = self.index(syntax);
            let known =
                index.mnemonics.keys().map(String::as_str).chain(index.aliases.keys().copied());
            let error = Error::new(
                ErrorKind::UnknownMnemonic,
                format!("the model has no instruction {name}"),
            );
            return match index.mnemonics.is_empty() {
                true => error.with_help("no opcode of the model has an `AsmString`"),
                false => error.with_nearest(mnemonic, known.filter(|&known| known != mnemonic)),
            };
        }

        let mut rendered = Rendered::default();
        let (mut reached, mut lacking) = (Vec::new(), Vec::new());
        for &form in forms.iter().filter(|form| form.defect.is_none()) {
            match attempt(form, operands, &mut rendered) {
                Ok(_) => lacking.push(form.origin.predicates()),
                Err(position) => reached.push((position, form)),
            }
        }
        if let Some(needs) =
            lacking.into_iter().min_by_key(|needs| self.features.unmet(needs.clone()).count())
        {
            return self.lacks_features(mnemonic, needs);
        }
        if let Some((form, defect)) =
            forms.iter().find_map(|form| Some((form, form.defect.as_ref()?)))
        {
            let (text, opcode) = (quoted(&form.text), quoted(form.opcode.name()));
            return Error::new(
                ErrorKind::Model,
                format!("the model's form {text} of {opcode} cannot be used: {defect}"),
            );
        }

        let farthest = reached.iter().map(|&(position, _)| position).max().unwrap_or(0);
        reached.sort_by_key(|&(position, form)| (std::cmp::Reverse(position), !form.is_available));
        let mut nearest: Vec<String> = Vec::new();
        for (_, form) in reached {
            let text = quoted(&form.to_string());
            if nearest.len() < MOST_FORMS_OFFERED && !nearest.contains(&text) {
                nearest.push(text);
            }
        }
        let span = if operands.is_end(farthest) { 0..0 } else { operands.span(farthest) };
        let lead = if nearest.len() == 1 { "the form is" } else { "the nearest forms are" };
        Error::new(ErrorKind::InvalidOperands, format!("no form of {name} takes these operands"))
            .at(span)
            .with_help(format!("{lead} {}", nearest.join(", ")))
    }
}

fn describe(predicate: Predicate) -> String {
    quoted(if predicate.description().is_empty() {
        predicate.name()
    } else {
        predicate.description()
    })
}
