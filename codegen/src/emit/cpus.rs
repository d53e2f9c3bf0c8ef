//! The `Cpu` enum, and the model type that it gives.

use std::borrow::Cow;

use quote::quote;
use schedgen_model::Target;

use super::names::{code_span, identifiers, push_literal, upper_camel_case};
use super::writer::{Writer, put};

/// What follows `MODEL_` and `NAMES_` in the names of each model's statics.
pub(super) fn model_statics(target: &Target) -> Vec<Cow<'_, str>> {
    identifiers(&target.models.iter().map(|model| model.name.as_str()).collect::<Vec<_>>(), &[])
}

pub(super) fn write(out: &mut Writer, target: &Target, statics: &[Cow<str>]) {
    let wanted: Vec<String> = target.cpus.iter().map(|cpu| upper_camel_case(&cpu.name)).collect();
    let variants = identifiers(&wanted.iter().map(String::as_str).collect::<Vec<_>>(), &["ALL"]);

    out.blank();
    out.line("/// A CPU.");
    out.line("#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]");
    out.line("#[non_exhaustive]");
    out.open("pub enum Cpu {");
    for (cpu, variant) in target.cpus.iter().zip(&variants) {
        out.line(&format!("/// The CPU {}.", code_span(&cpu.name)));
        out.line(&format!("{variant},"));
    }
    out.close("}");

    out.items(quote! {
        impl Cpu {
            #[doc = " Every CPU, in order of name."]
            pub const ALL: &'static [Cpu] = CPUS;

            #[doc = " Finds a CPU by its name or an alias."]
            pub fn from_name(name: &str) -> Option<Cpu> {
                CPUS_BY_NAME.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
            }

            #[doc = " The CPU's name in the model."]
            pub const fn name(self) -> &'static str {
                CPUS_BY_NAME[self as usize].0
            }

            #[doc = " Whether the CPU lists or implies the subtarget feature that a hook asks about."]
            pub fn has_feature(self, feature: Hook) -> bool {
                CPU_FEATURES.contains(&(self, feature))
            }
        }

        impl ::core::fmt::Display for Cpu {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.pad(self.name())
            }
        }
    });
    write_lookups(out, target, &variants, statics);
    write_model_type(out);
    write_lists(out, target, &variants);
}

/// Matches, unlike tables, let the optimiser see which models a program can reach.
fn write_lookups(out: &mut Writer, target: &Target, variants: &[Cow<str>], statics: &[Cow<str>]) {
    out.blank();
    out.open("impl Cpu {");
    for (method, result, prefix, doc) in [
        ("model", "MCSchedModel", "MODEL", "The CPU's scheduling model."),
        ("names", "ModelNames", "NAMES", "The names of the model's resources and other parts."),
    ] {
        out.blank();
        out.line(&format!("/// {doc}"));
        out.line("#[inline]");
        out.open(&format!("pub const fn {method}(self) -> &'static {result} {{"));
        out.list(
            ("match self {", "}"),
            target.cpus.iter().zip(variants),
            |text, (cpu, variant)| {
                put!(text, "Cpu::{variant} => &{prefix}_{}", statics[cpu.model.index()]);
            },
        );
        out.close("}");
    }
    out.close("}");
}

/// A `const fn` cannot call a trait's method, so the `const` queries need a type that knows the
/// opcodes. Its parameter lets `Deref` name an opcode type that is private to the user's crate.
fn write_model_type(out: &mut Writer) {
    out.items(quote! {
        #[doc = " A CPU's scheduling model. The type that it dereferences to has the other queries."]
        #[derive(Debug)]
        pub struct MCSchedModel<O = Opcode>(::schedgen_runtime::MCSchedModel<O>);

        impl MCSchedModel {
            #[doc = " An opcode's latency, unless it depends on operands, is unknown or is missing."]
            #[inline]
            pub const fn opcode_latency(&self, opcode: Opcode) -> Option<u32> {
                v1::opcode_latency(&self.0, index(opcode))
            }

            #[doc = " An opcode's reciprocal throughput, unless it depends on operands or is missing."]
            #[inline]
            pub const fn opcode_throughput(&self, opcode: Opcode) -> Option<f64> {
                v1::opcode_throughput(&self.0, index(opcode))
            }
        }

        impl<O> ::core::ops::Deref for MCSchedModel<O> {
            type Target = ::schedgen_runtime::MCSchedModel<O>;

            #[inline]
            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }
    });
}

fn write_lists(out: &mut Writer, target: &Target, variants: &[Cow<str>]) {
    let cpus = || target.cpus.iter().zip(variants);
    out.blank();
    out.list(("static CPUS: &[Cpu] = &[", "];"), variants, |text, cpu| put!(text, "Cpu::{cpu}"));

    let names = cpus().map(|(cpu, variant)| (cpu.name.as_str(), variant));
    let aliases =
        cpus().flat_map(|(cpu, variant)| cpu.aliases.iter().map(move |alias| (&**alias, variant)));
    out.blank();
    out.line("// In the order of `Cpu`, then the aliases.");
    let brackets = ("static CPUS_BY_NAME: &[(&str, Cpu)] = &[", "];");
    out.list(brackets, names.chain(aliases), |text, (name, variant)| {
        text.push('(');
        push_literal(text, name);
        put!(text, ", Cpu::{variant})");
    });

    let features = cpus()
        .flat_map(|(cpu, variant)| cpu.features.iter().map(move |feature| (variant, feature)));
    out.blank();
    out.list(("static CPU_FEATURES: &[(Cpu, Hook)] = &[", "];"), features, |text, (cpu, hook)| {
        put!(text, "(Cpu::{cpu}, v1::hook({}))", hook.index());
    });
}
