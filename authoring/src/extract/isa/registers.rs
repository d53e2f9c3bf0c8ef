//! Registers and their classes. A tuple becomes an ordinary register that consists of its parts.

use schedgen_model::RegisterId;

use super::{IsaWriter, in_dependency_order};
use crate::tablegen::{Document, bit, body, definition, list, quoted, reference};

impl IsaWriter<'_> {
    pub(super) fn write_registers(&self, out: &mut Document) {
        let (naming, registers) = (self.naming, &self.set.registers);
        let mut classes =
            self.set.register_classes.iter().filter(|class| class.name != "Reg").peekable();
        if registers.is_empty() && classes.peek().is_none() {
            return;
        }
        out.heading("Registers");
        let named = |id: RegisterId| [&registers[id].parts[..], &registers[id].aliases].concat();
        in_dependency_order(registers.ids(), named, |id| {
            let register = &registers[id];
            let alt_names = list(register.alt_names.iter().map(|name| quoted(name)));
            let encoding = (register.encoding as u16).to_string();
            let fields = body([
                ("AltNames", (!register.alt_names.is_empty()).then_some(alt_names)),
                ("HWEncoding", (register.encoding != 0).then_some(encoding)),
                ("SubRegs", self.register_list(&register.parts)),
                ("CoveredBySubRegs", bit(register.is_covered_by_parts)),
                ("Aliases", self.register_list(&register.aliases)),
                ("isConstant", bit(register.is_constant)),
                ("isArtificial", bit(register.is_artificial)),
            ]);
            let name = definition(&naming.register(id));
            out.statement(format_args!(
                "def {name} : Register<{}>{fields}",
                quoted(&register.asm_name)
            ));
        });
        out.gap();
        for class in classes {
            let name = definition(&naming.register_class(class.def, &class.name));
            let members =
                class.members.iter().map(|&id| reference("Register", &naming.register(id)));
            let members = if class.members.is_empty() {
                String::new()
            } else {
                format!("<{}>", list(members))
            };
            out.statement(format_args!("def {name} : RegisterSet{members};"));
        }
    }

    /// The value of a field that lists registers, unless it is empty.
    pub(super) fn register_list(&self, registers: &[RegisterId]) -> Option<String> {
        let names =
            registers.iter().map(|&id| self.naming.in_body("Register", &self.naming.register(id)));
        (!registers.is_empty()).then(|| list(names))
    }
}
