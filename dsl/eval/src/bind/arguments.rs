//! Binds template parameters, and matches arguments to them.

use schedgen_ast as ast;
use schedgen_base::diagnostic::Diagnostic;

use super::Binder;
use super::expr::Context;
use super::scope::BindingKind;
use crate::budget::SCANNED_PER_STEP;
use crate::codes::WRONG_ARGUMENTS;
use crate::ir::{Argument, Parameter, Source, Traits};
use crate::mentions::Referent;
use crate::value::{Bit, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Typing {
    Strict,
    /// What a multiclass gives its parent is neither checked nor converted, and LLVM's targets rely on that.
    Lax,
}

impl<'a> Binder<'_, 'a> {
    /// Brings parameters into scope. Also gives the traits of their defaults.
    pub(super) fn parameters(
        &mut self,
        declarations: &[ast::Declaration],
    ) -> (&'a [Parameter], Traits) {
        let mut parameters = Vec::with_capacity(declarations.len());
        let mut traits = Traits::NONE;
        for (index, declaration) in declarations.iter().enumerate() {
            let (name, ty) = (declaration.name, self.ty(&declaration.ty));
            let default = declaration.value.as_ref().map(|default| {
                let value = self.expr(default, Context::Wants(ty));
                (self.coerce(value, ty, default.span, &|diagnostic| diagnostic), default.span)
            });
            let has_default =
                default.is_some_and(|(value, _)| value.value().is_none_or(is_complete));
            traits |= default.map_or(Traits::NONE, |(value, _)| value.traits);
            if !self.is_reserved(name)
                && let Some(first) = self.scopes.in_innermost(name.symbol)
            {
                self.redefined(name, first.name.span);
            }
            let source = Source::Parameter {
                index,
                default: default.filter(|_| has_default).map(|(value, span)| value.at(span)),
            };
            self.scopes.bind(name, BindingKind::Parameter, self.variable(source, ty, Traits::NONE));
            parameters.push(Parameter { name: name.symbol, span: name.span, ty, has_default });
        }
        (self.records.arena.alloc_slice_copy(&parameters), traits)
    }

    /// The arguments of a reference by parameter, and their traits.
    pub(super) fn arguments(
        &mut self,
        reference: &ast::Reference,
        parameters: &[Parameter],
        typing: Typing,
    ) -> (&'a [Option<Argument<'a>>], Traits) {
        let records = self.records;
        let has_names = reference.arguments.iter().any(|argument| argument.name.is_some());
        let count = if has_names {
            parameters.len()
        } else {
            reference.arguments.len().min(parameters.len())
        };
        // Each named argument is looked for among all the parameters.
        let searches = if has_names { reference.arguments.len() } else { 1 };
        if !records.spend(searches * parameters.len() / SCANNED_PER_STEP, reference.span) {
            return (&[], Traits::NONE);
        }
        let bound = records.arena.alloc_slice_fill_copy(count, None);
        let (mut traits, mut is_sound) = (Traits::NONE, true);
        for (position, argument) in reference.arguments.iter().enumerate() {
            let index = match self.parameter_for(reference, position, parameters, bound) {
                Ok(index) => index,
                Err(problem) => {
                    self.error(*problem);
                    is_sound = false;
                    break;
                }
            };
            let (parameter, span) = (&parameters[index], argument.value.span);
            let value = self.expr(&argument.value, Context::Wants(parameter.ty));
            let ty = if typing == Typing::Strict { parameter.ty } else { value.ty };
            let value = self.coerce(value, ty, span, &|diagnostic| {
                diagnostic.also(
                    parameter.span,
                    format!("a parameter of `{}`", records.text(reference.name.symbol)),
                )
            });
            traits |= value.traits;
            bound[index] = Some(value.at(span));
        }
        let is_missing = |(index, parameter): &(usize, &Parameter)| {
            !parameter.has_default && bound.get(*index).is_none_or(Option::is_none)
        };
        if is_sound && let Some((_, missing)) = parameters.iter().enumerate().find(is_missing) {
            let (template, name) =
                (records.text(reference.name.symbol), records.text(missing.name));
            self.error(
                Diagnostic::new(
                    &WRONG_ARGUMENTS,
                    reference.span,
                    format!("`{template}` needs a value for `{name}`"),
                )
                .label(format!("`{name}` is missing"))
                .also(missing.span, "declared here, with no default")
                .help(self.usage(reference, parameters)),
            );
        }
        (bound, traits)
    }

    fn parameter_for(
        &self,
        reference: &ast::Reference,
        position: usize,
        parameters: &[Parameter],
        bound: &[Option<Argument<'a>>],
    ) -> Result<usize, Box<Diagnostic>> {
        let argument = &reference.arguments[position];
        let text = |symbol| self.records.text(symbol);
        let problem = |span, message: String, help: String| {
            Err(Diagnostic::new(&WRONG_ARGUMENTS, span, message)
                .label("this argument")
                .help(help)
                .into())
        };
        let usage = || self.usage(reference, parameters);
        let Some(name) = argument.name else {
            return if position >= parameters.len() {
                problem(
                    argument.value.span,
                    format!("too many arguments for `{}`", text(reference.name.symbol)),
                    usage(),
                )
            } else if position > 0 && reference.arguments[position - 1].name.is_some() {
                problem(
                    argument.value.span,
                    "a positional argument follows a named one".into(),
                    "name it too, or move it forward".into(),
                )
            } else {
                Ok(position)
            };
        };
        let index = parameters.iter().position(|parameter| parameter.name == name.symbol);
        if let Some(index) = index {
            self.records.note(name.span, Referent::Variable(parameters[index].span));
        }
        match index {
            None => {
                let names = || parameters.iter().map(|parameter| text(parameter.name)).collect();
                let (template, written) = (text(reference.name.symbol), text(name.symbol));
                let guess = self.records.guess(written, &names);
                let message = format!("`{template}` has no parameter `{written}`");
                let unknown = Diagnostic::new(&WRONG_ARGUMENTS, name.span, message);
                Err(unknown.label("this argument").suggest(guess, &usage()).into())
            }
            Some(index) if bound[index].is_some() => {
                problem(name.span, format!("`{}` is given twice", text(name.symbol)), usage())
            }
            Some(_) if matches!(argument.value.kind, ast::ExprKind::Unset) => problem(
                argument.value.span,
                "a named argument cannot be `?`".into(),
                "give it a value, or pass it by position".into(),
            ),
            Some(index) => Ok(index),
        }
    }

    fn usage(&self, reference: &ast::Reference, parameters: &[Parameter]) -> String {
        let records = self.records;
        let describe = |parameter: &Parameter| {
            let default = if parameter.has_default { " = ..." } else { "" };
            format!(
                "{} {}{default}",
                records.classes.type_name(parameter.ty),
                records.text(parameter.name)
            )
        };
        let list: Vec<_> = parameters.iter().map(describe).collect();
        format!("it is declared as `{}<{}>`", records.text(reference.name.symbol), list.join(", "))
    }
}

/// A default with `?` in it does not count as one.
fn is_complete(value: Value) -> bool {
    match value {
        Value::Unset => false,
        Value::Bits(bits) => !bits.contains(&Bit::Unset),
        Value::List(items) => !items.contains(&Value::Unset),
        _ => true,
    }
}
