//! The instruction set, where it was asked for.

use quote::quote;
use schedgen_runtime::v1::Pool;

use super::writer::{Writer, put};

/// How many characters of the text go on a line, before they are escaped.
const LINE: usize = 80;

pub(super) fn write(out: &mut Writer, pool: Pool, is_users_type: bool) {
    if pool.words.is_empty() {
        return;
    }
    out.items(quote! {
        #[doc = " The opcodes' operands, and the registers."]
        pub fn instruction_set() -> ::schedgen_runtime::InstructionSet<'static> {
            INSTRUCTION_SET.instruction_set().expect("it was asked for")
        }
    });
    if !is_users_type {
        out.items(quote! {
            impl Opcode {
                #[doc = " Its operands, and the registers that it uses without naming them."]
                pub fn opcode_desc(self) -> ::schedgen_runtime::OpcodeDesc<'static> {
                    instruction_set().opcodes().get(self as usize).expect("each opcode has one")
                }
            }
        });
    }
    out.blank();
    out.open("static INSTRUCTION_SET: v1::Pool<'static> = v1::Pool {");
    out.list(("words: &[", "],"), pool.words, |text, word| put!(text, "{word}"));
    out.open("text: \"\\");
    let mut characters = pool.text.chars().peekable();
    while characters.peek().is_some() {
        let line: String = characters.by_ref().take(LINE).flat_map(char::escape_default).collect();
        // Rust drops the white space after a `\` that ends a line.
        match line.strip_prefix(' ') {
            Some(rest) => out.line(&format!("\\x20{rest}\\")),
            None => out.line(&format!("{line}\\")),
        }
    }
    out.close("\",");
    out.close("};");
}
