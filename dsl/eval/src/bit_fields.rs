//! Reads many `bit` fields of a def at once, where its classes make them constant.
//!
//! Every instruction is asked for a dozen flags, and nearly all are what its classes left in them.

use super::ir::{Body, Class};
use super::records::Records;
use super::types::Type;
use super::value::{DefId, FieldName, Value};

/// At most 32 fields, and what each class says of them.
pub struct BitFields {
    names: Vec<FieldName>,
    by_class: Vec<Option<InheritedBits>>,
}

/// Each mask has a bit for each of some [`BitFields`].
#[derive(Clone, Copy, Default)]
pub struct InheritedBits {
    declared: u32,
    /// Some class gives the field another type, or lets it give way.
    irregular: u32,
    ones: u32,
    zeros: u32,
    unset: u32,
}

impl BitFields {
    pub fn new(names: Vec<FieldName>) -> BitFields {
        assert!(names.len() <= u32::BITS as usize, "a mask holds 32 fields");
        BitFields { names, by_class: Vec::new() }
    }

    fn mentioned_in(&self, body: &Body) -> u32 {
        let names = self.names.iter().enumerate();
        names.map(|(index, name)| u32::from(body.mentioned.may_hold(name.0)) << index).sum()
    }
}

impl InheritedBits {
    /// The value of the field at `index`. `None` if it takes [`Records::get`] to tell.
    pub fn get(self, index: usize) -> Option<Value<'static>> {
        let has = |mask: u32| (mask & !self.irregular) >> index & 1 == 1;
        if has(self.unset) {
            return Some(Value::Unset);
        }
        has(self.ones | self.zeros).then(|| Value::Bit(has(self.ones)))
    }

    fn forget(&mut self, fields: u32) {
        self.ones &= !fields;
        self.zeros &= !fields;
        self.unset &= !fields;
    }

    fn inherit(&mut self, later: InheritedBits) {
        self.forget(later.declared);
        self.irregular |= later.irregular;
        self.ones |= later.ones;
        self.zeros |= later.zeros;
        self.unset |= later.unset;
    }
}

impl<'a> Records<'a> {
    pub fn inherited_bits(&self, def: DefId, fields: &mut BitFields) -> InheritedBits {
        let mut bits = InheritedBits::default();
        for body in self.data(def).bodies() {
            self.budget.charge(1 + body.parents.len());
            for parent in body.parents.iter().filter(|parent| !parent.class.is_empty()) {
                let index = parent.class.id.0 as usize;
                if fields.by_class.len() <= index {
                    fields.by_class.resize(index + 1, None);
                }
                let compute = || self.bits_of_class(parent.class, &fields.names);
                bits.inherit(*fields.by_class[index].get_or_insert_with(compute));
            }
            // The body may declare the field itself, with any type.
            bits.irregular |= fields.mentioned_in(body);
        }
        bits
    }

    fn bits_of_class(&self, class: &'a Class<'a>, names: &[FieldName]) -> InheritedBits {
        let mut bits = InheritedBits::default();
        for (index, name) in names.iter().enumerate() {
            let Some(slot) = self.slot(class, name.0) else { continue };
            let bit = 1 << index;
            bits.declared |= bit;
            match slot.constant {
                _ if slot.declaration.ty != Type::BIT || slot.declaration.is_optional() => {
                    bits.irregular |= bit
                }
                Some(Value::Bit(true)) => bits.ones |= bit,
                Some(Value::Bit(false)) => bits.zeros |= bit,
                Some(Value::Unset) => bits.unset |= bit,
                _ => {}
            }
        }
        bits
    }
}
