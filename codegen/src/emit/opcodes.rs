//! The `Opcode` enum, or the way from the user's own enum into the tables.

use std::borrow::Cow;

use quote::quote;
use schedgen_base::order::Order;
use schedgen_model::Target;

use super::names::{code_span, identifiers_of_distinct, push_literal};
use super::writer::{Writer, put};
use crate::layout::OpcodeLayout;

/// A variant of one of these names would hide the associated item.
const RESERVED: &[&str] = &["ALL", "desc", "from_name", "index", "name"];

pub(super) fn write(out: &mut Writer, target: &Target, layout: &OpcodeLayout, is_users_type: bool) {
    let names: Vec<&str> = target.opcodes.iter().map(|opcode| opcode.name.as_str()).collect();
    if is_users_type {
        write_mapping(out, &identifiers_of_distinct(&names, &[]), layout.has_default());
    } else {
        let variants = identifiers_of_distinct(&names, RESERVED);
        write_enum(out, &names, &variants);
        write_methods(out);
        write_lists(out, &names, &variants);
    }
}

/// rustc itself names a variant that the match misses, or that the enum lacks.
fn write_mapping(out: &mut Writer, variants: &[Cow<str>], has_default: bool) {
    out.items(quote! { type Opcode = super::SchedgenOpcode; });
    out.blank();
    out.line("#[inline]");
    out.open("const fn index(opcode: Opcode) -> usize {");
    out.line("// An error here means that the enum and the model list different opcodes. Add the");
    out.line("// missing one. A model with a `DefaultLatency` needs no opcode for a variant.");
    out.open("match opcode {");
    for (index, variant) in variants.iter().enumerate() {
        out.line(&format!("Opcode::{variant} {{ .. }} => {index},"));
    }
    if has_default {
        out.line(&format!("_ => {},", variants.len()));
    }
    out.close("}");
    out.close("}");
}

fn write_enum(out: &mut Writer, names: &[&str], variants: &[Cow<str>]) {
    out.blank();
    out.line("/// An opcode. Those with a comment have another name in the model.");
    // A derived `Debug` costs rustc gigabytes on a large target.
    out.line("#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]");
    out.line("#[non_exhaustive]");
    out.open("pub enum Opcode {");
    let mut line = String::new();
    for (name, variant) in names.iter().zip(variants) {
        if let Cow::Owned(_) = variant {
            out.line(&format!("/// The opcode {}.", code_span(name)));
        }
        line.clear();
        line.push_str(variant);
        line.push(',');
        out.line(&line);
    }
    out.close("}");
}

fn write_methods(out: &mut Writer) {
    out.items(quote! {
        impl Opcode {
            #[doc = " Every opcode, in LLVM's order."]
            pub const ALL: &'static [Opcode] = ALL_OPCODES;

            #[doc = " Finds an opcode by its name in the model."]
            pub fn from_name(name: &str) -> Option<Opcode> {
                v1::find_name(OPCODE_NAMES, OPCODES_BY_NAME, name).map(|index| ALL_OPCODES[index])
            }

            #[doc = " The opcode's name in the model."]
            pub const fn name(self) -> &'static str {
                OPCODE_NAMES[self as usize]
            }

            #[doc = " Its position in [`Opcode::ALL`], which is LLVM's number for it."]
            #[inline]
            pub const fn index(self) -> usize {
                self as usize
            }

            #[doc = " Its flags, size and number of results."]
            #[inline]
            pub const fn desc(self) -> MCInstrDesc {
                OPCODES.desc(self as usize)
            }
        }

        impl ::core::fmt::Debug for Opcode {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl ::core::fmt::Display for Opcode {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.pad(self.name())
            }
        }

        #[inline]
        const fn index(opcode: Opcode) -> usize {
            opcode as usize
        }
    });
}

fn write_lists(out: &mut Writer, names: &[&str], variants: &[Cow<str>]) {
    out.blank();
    out.list(("static ALL_OPCODES: &[Opcode] = &[", "];"), variants, |text, variant| {
        text.push_str("Opcode::");
        text.push_str(variant);
    });
    out.blank();
    out.list(("static OPCODE_NAMES: &[&str] = &[", "];"), names.iter().copied(), push_literal);

    // The names come in a few sorted runs, which a stable sort merely merges.
    let mut sorted: Vec<usize> = (0..names.len()).collect();
    sorted.order_by_key(|&index| names[index]);
    out.blank();
    out.list(("static OPCODES_BY_NAME: &[u32] = &[", "];"), sorted, |text, index| {
        put!(text, "{index}")
    });
}
