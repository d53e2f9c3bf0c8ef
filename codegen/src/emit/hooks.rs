//! The constants for hooks, and for the registers that predicates name.

use quote::quote;
use schedgen_model::{Hook, HookKind, Target};

use super::names::{code_span, identifiers, push_literal};
use super::writer::{Writer, put};

pub(super) fn write(out: &mut Writer, target: &Target) {
    let hooks: Vec<&str> = target.hooks.iter().map(|hook| hook.name.as_str()).collect();
    let constants = identifiers(&hooks, &["ALL"]);
    out.blank();
    out.line("/// What the selected CPUs' models leave to an implementation of `Hooks`.");
    out.open("pub mod hook {");
    for (index, (hook, constant)) in target.hooks.iter().zip(&constants).enumerate() {
        out.line(&describe(hook));
        out.line(&format!("pub const {constant}: super::Hook = super::v1::hook({index});"));
    }
    out.line("/// Every hook.");
    out.list(("pub const ALL: &[super::Hook] = &[", "];"), &constants, |text, constant| {
        put!(text, "{constant}")
    });
    out.close("}");

    let registers: Vec<&str> =
        target.registers.iter().map(|register| register.name.as_str()).collect();
    out.blank();
    out.line("/// The registers that the selected CPUs' predicates look for.");
    out.open("pub mod reg {");
    for (index, (name, constant)) in registers.iter().zip(identifiers(&registers, &[])).enumerate()
    {
        out.line(&format!("/// The register {}.", code_span(name)));
        let value = format!("super::v1::named_register({index})");
        out.line(&format!("pub const {constant}: super::Register = {value};"));
    }
    out.close("}");

    out.items(quote! {
        #[doc = " A hook's name in the model. It is `None` only for a hook of another target."]
        pub fn hook_name(hook: Hook) -> Option<&'static str> {
            HOOK_NAMES.get(hook.index()).copied()
        }

        #[doc = " Finds a register of [`reg`] by its name in the model."]
        pub fn register_from_name(name: &str) -> Option<Register> {
            let index = REGISTER_NAMES.iter().position(|known| *known == name)?;
            Some(v1::named_register(index as u16))
        }
    });
    out.blank();
    out.list(("static HOOK_NAMES: &[&str] = &[", "];"), hooks, push_literal);
    out.blank();
    out.list(("static REGISTER_NAMES: &[&str] = &[", "];"), registers, push_literal);
}

fn describe(hook: &Hook) -> String {
    let (method, what) = match hook.kind {
        HookKind::Code | HookKind::NonPortable => ("predicate", "condition"),
        HookKind::Function => ("predicate", "function"),
        HookKind::Mapper => ("map_operand", "function"),
        HookKind::Constant => ("constant", "constant"),
        HookKind::Feature => ("feature", "subtarget feature"),
    };
    format!("/// `Hooks::{method}` answers for the {what} {}.", code_span(&hook.text))
}
