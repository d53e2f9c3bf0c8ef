//! Binds statements other than classes and defs.

use schedgen_ast::symbol::Symbol;
use schedgen_ast::{self as ast, Ident};
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::source::Span;

use super::arguments::Typing;
use super::expr::Context;
use super::scope::BindingKind;
use super::{Binder, Typed};
use crate::codes::{MISPLACED_STATEMENT, TYPE_MISMATCH};
use crate::expand::{Expander, OpenSet};
use crate::ir::{
    Argument, Body, Check, Defm, Expr, FieldFilter, Foreach, If, Multiclass, MulticlassCall,
    Source, Statement, Traits,
};
use crate::mentions::Referent;
use crate::types::Type;
use crate::value::Value;

impl<'a> Binder<'_, 'a> {
    pub(super) fn statements(&mut self, statements: &[ast::Statement]) {
        for statement in statements {
            if self.records.is_halted() {
                return;
            }
            match statement {
                ast::Statement::Def(def) => self.def(def),
                ast::Statement::Defm(defm) => self.defm(defm),
                ast::Statement::Let(block) => self.let_block(block),
                ast::Statement::Class(class) if self.block.is_some() => {
                    self.misplaced("class", class.name)
                }
                ast::Statement::Class(class) => self.class(class),
                ast::Statement::Multiclass(multiclass) if self.block.is_some() => {
                    self.misplaced("multiclass", multiclass.name)
                }
                ast::Statement::Multiclass(multiclass) => self.multiclass(multiclass),
                ast::Statement::Defset(set) if self.defm_name.is_some() => {
                    self.misplaced("defset", set.name)
                }
                ast::Statement::Defset(set) => self.defset(set),
                ast::Statement::Foreach(foreach) => self.foreach(foreach),
                ast::Statement::If(choice) => self.if_statement(choice),
                ast::Statement::Defvar(defvar) => self.defvar(defvar),
                ast::Statement::Deftype(alias) => {
                    let (name, written) = &**alias;
                    self.deftype(*name, written)
                }
                ast::Statement::Check(check) => {
                    let check = self.check(check).0;
                    self.emit(Statement::Check(self.records.arena.alloc(check)));
                }
                ast::Statement::Broken(span, names) => self.broken(*span, names),
            }
        }
    }

    pub(super) fn emit(&mut self, statement: Statement<'a>) {
        match &mut self.block {
            Some(block) => block.push(statement),
            None => Expander::run(self.records, &mut self.sets, statement),
        }
    }

    pub(super) fn defvar(&mut self, defvar: &ast::Defvar) {
        let value = self.expr(&defvar.value, Context::Any);
        self.define_variable(defvar.name, value, defvar.value.span);
    }

    pub(super) fn check(&mut self, check: &ast::Check) -> (Check<'a>, Traits) {
        let condition = check
            .condition
            .as_ref()
            .map(|condition| (self.operand(condition, Type::INT), condition.span));
        let message = self.expr(&check.message, Context::Any);
        let traits =
            condition.map_or(Traits::NONE, |(condition, _)| condition.traits) | message.traits;
        (
            Check {
                condition: condition.map(|(condition, span)| condition.at(span)),
                message: message.at(check.message.span),
            },
            traits,
        )
    }

    fn broken(&self, span: Span, names: &[Symbol]) {
        // In a multiclass, a name can start with anything.
        let prefix = |&name| if self.defm_name.is_some() { "" } else { self.records.text(name) };
        self.records.lose_text(span, names.iter().map(prefix));
    }

    fn misplaced(&self, what: &str, name: Ident) {
        let place =
            if self.defm_name.is_some() { "a multiclass" } else { "a `foreach` or an `if`" };
        let problem = Diagnostic::new(
            &MISPLACED_STATEMENT,
            name.span,
            format!("a {what} cannot be defined inside {place}"),
        );
        self.error(problem.label("defined here").help("move it to the top level"));
        self.records.lose_names(self.records.text(name.symbol));
    }

    /// Binds statements that run later, in a scope of their own.
    fn deferred(&mut self, bind: impl FnOnce(&mut Self)) -> &'a [Statement<'a>] {
        let outer = self.block.replace(Vec::new());
        self.scopes.open();
        bind(self);
        self.scopes.close();
        let statements = std::mem::replace(&mut self.block, outer).unwrap_or_default();
        self.records.arena.alloc_slice_copy(&statements)
    }

    fn let_block(&mut self, block: &ast::LetBlock) {
        let (outer_lets, outer_traits) = (self.lets, self.let_traits);
        let mut lets = Vec::with_capacity(outer_lets.len() + block.lets.len());
        lets.extend_from_slice(outer_lets);
        for assignment in block.lets {
            let (entry, traits) = self.assignment(assignment, None);
            lets.push(entry);
            self.let_traits |= traits;
        }
        self.records.spend(lets.len(), block.lets[0].field.span);
        self.lets = self.records.arena.alloc_slice_copy(&lets);
        if block.body.has_braces {
            self.scopes.open();
        }
        self.statements(block.body.statements);
        if block.body.has_braces {
            self.scopes.close();
        }
        (self.lets, self.let_traits) = (outer_lets, outer_traits);
    }

    fn foreach(&mut self, foreach: &ast::Foreach) {
        let values = self.loop_values(foreach.values, foreach.head);
        let level = self.frames;
        self.frames += 1;
        let item = self.variable(
            Source::Iterator,
            values.ty.element().unwrap_or(Type::ERROR),
            Traits::NONE,
        );
        let statements = self.deferred(|binder| {
            binder.scopes.bind(foreach.variable, BindingKind::Iterator, item);
            binder.statements(foreach.body.statements);
        });
        self.frames -= 1;
        let (span, variable) = (foreach.head, self.records.text(foreach.variable.symbol));
        self.emit(Statement::Foreach(self.records.arena.alloc(Foreach {
            span,
            variable,
            level,
            values: values.at(span),
            statements,
        })));
    }

    fn if_statement(&mut self, choice: &ast::If) {
        let condition = self.operand(&choice.condition, Type::INT).at(choice.condition.span);
        let mut branch =
            |body: &ast::Body| self.deferred(|binder| binder.statements(body.statements));
        let then = branch(&choice.then);
        let otherwise = choice.otherwise.as_ref().map_or(&[][..], branch);
        self.emit(Statement::If(self.records.arena.alloc(If { condition, then, otherwise })));
    }

    fn defset(&mut self, set: &ast::Defset) {
        let ty = self.ty(&set.ty);
        let element =
            ty.element().unwrap_or_else(|| self.wrong_kind(ty, "a list type", set.ty.span).ty);
        self.sets.push(OpenSet { span: set.name.span, element, members: Vec::new() });
        self.statements(set.body);
        let members = self.sets.pop().map(|set| set.members).unwrap_or_default();
        self.define_global(
            set.name,
            Typed::constant(
                Value::List(self.records.arena.alloc_slice_copy(&members)),
                element.list(),
            ),
        );
    }

    fn deftype(&mut self, name: Ident, written: &ast::Type) {
        let meanings = self.scopes.meanings(name.symbol);
        if let Some(first) = meanings
            .alias
            .map(|&(_, span)| span)
            .or(meanings.class.map(|class| self.records.classes.get(class).span))
        {
            return self.redefined(name, first);
        }
        let ty = self.ty(written);
        if ty.shape().is_some() {
            let problem =
                Diagnostic::new(&TYPE_MISMATCH, written.span, "a class cannot have an alias");
            self.error(problem.label("this is a class").help("derive a class from it instead"));
        }
        self.scopes.meanings_mut(name.symbol).alias =
            Some(self.records.arena.alloc((ty, name.span)));
    }

    fn multiclass(&mut self, multiclass: &ast::Multiclass) {
        let (records, name) = (self.records, multiclass.name);
        if let Some(first) = self.scopes.meanings(name.symbol).multiclass {
            return self.redefined(name, first.span);
        }
        records.note(name.span, Referent::Multiclass(name.span));
        if multiclass.parents.is_empty() && multiclass.body.is_empty() {
            let problem =
                Diagnostic::new(&MISPLACED_STATEMENT, name.span, "this multiclass is empty");
            self.error(
                problem.label("it defines nothing").help("add a `def`, or remove the multiclass"),
            );
        }
        self.frames += 1;
        let defm_name = self.variable(Source::DefmName, Type::STRING, Traits::NAMED);
        self.defm_name = Some(defm_name);
        let (mut parameters, mut traits) = (&[][..], Traits::NONE);
        let statements = self.deferred(|binder| {
            binder.scopes.bind(
                Ident { symbol: Symbol::NAME, ..name },
                BindingKind::Parameter,
                defm_name,
            );
            (parameters, traits) = binder.parameters(multiclass.parameters);
            // A parent is a `defm` under the same name, which no enclosing `let` reaches.
            for parent in multiclass.parents {
                if let Some((call, traits)) =
                    binder.call(parent, defm_name.at(parent.span), parent.span, Typing::Lax)
                {
                    binder.emit(Statement::Defm(records.arena.alloc(Defm {
                        calls: records.arena.alloc([call]),
                        body: Body::EMPTY,
                        traits,
                    })));
                }
            }
            binder.statements(multiclass.body);
        });
        self.defm_name = None;
        self.frames -= 1;
        let multiclass = Multiclass {
            name: records.text(name.symbol),
            span: name.span,
            parameters,
            statements,
            traits,
        };
        self.scopes.meanings_mut(name.symbol).multiclass = Some(records.arena.alloc(multiclass));
    }

    fn defm(&mut self, defm: &ast::Defm) {
        let records = self.records;
        let (name, span) = self.record_name(defm.name.as_ref()).unwrap_or_else(|| {
            let number = Typed::constant(
                Value::text(records.anonymous_name(records.take_number())),
                Type::STRING,
            );
            (self.with_defm_name(number, defm.span), defm.span)
        });
        let is_class = |reference: &ast::Reference| {
            self.scopes.meanings(reference.name.symbol).class.is_some()
        };
        let first_class = defm
            .parents
            .iter()
            .skip(1)
            .position(is_class)
            .map_or(defm.parents.len(), |index| index + 1);
        let (multiclasses, classes) = defm.parents.split_at(first_class);

        let mut traits = self.let_traits;
        let mut calls = Vec::with_capacity(multiclasses.len());
        for reference in multiclasses {
            if let Some((call, call_traits)) =
                self.call(reference, name.at(span), defm.span, Typing::Strict)
            {
                calls.push(call);
                traits |= call_traits;
            }
        }
        let parents = records.arena.alloc_slice_fill_iter(classes.iter().map(|reference| {
            let (parent, parent_traits) =
                self.parent(reference).unwrap_or((self.damaged_parent(), Traits::NONE));
            traits |= parent_traits;
            parent
        }));
        let has_checks = parents.iter().any(|parent| parent.class.body.has_checks);
        records.spend(self.lets.len(), defm.span);
        let mentioned = FieldFilter::new(self.lets, &[]);
        let body = Body { parents, lets: self.lets, mentioned, has_checks, ..Body::EMPTY };
        self.emit(Statement::Defm(records.arena.alloc(Defm {
            calls: records.arena.alloc_slice_copy(&calls),
            body,
            traits,
        })));
    }

    fn call(
        &mut self,
        reference: &ast::Reference,
        name: Argument<'a>,
        span: Span,
        typing: Typing,
    ) -> Option<(MulticlassCall<'a>, Traits)> {
        let Some(multiclass) = self.multiclass_named(reference.name) else {
            let prefix = if let Expr::Const(Value::Str(_, text)) = name.expr { text } else { "" };
            self.records.lose_names(prefix);
            return None;
        };
        let (arguments, traits) = self.arguments(reference, multiclass.parameters, typing);
        Some((MulticlassCall { span, name, multiclass, arguments }, traits | multiclass.traits))
    }
}
