//! Registers, the tuples that LLVM synthesises from them, and register classes.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use schedgen_base::order::Order;
use schedgen_eval::{DefId, Value};
use schedgen_model::isa::{InstructionSet, Register, RegisterClass, RegisterClassId};
use schedgen_model::{IdVec, Named, RegisterId};

use super::Lenient;
use super::overlaps::find_overlaps;
use crate::read::sets::{Meaning, SetEvaluator, Universe, Wording};
use crate::read::vocabulary::Field;

pub(super) struct Registers<'r, 'a> {
    sets: SetEvaluator<'r, 'a, RegisterBank<'r, 'a>>,
    classes: IdVec<RegisterClassId, RegisterClass>,
    class_ids: FxHashMap<DefId, RegisterClassId>,
}

/// What the names in a set of registers stand for.
struct RegisterBank<'r, 'a> {
    read: Lenient<'r, 'a>,
    list: IdVec<RegisterId, Register>,
    ids: FxHashMap<DefId, RegisterId>,
    /// The members of the classes and the `RegisterTuples` that have been read.
    groups: FxHashMap<DefId, Rc<[RegisterId]>>,
}

impl<'r, 'a> Registers<'r, 'a> {
    /// The registers in `first` keep their ids.
    pub fn read(read: Lenient<'r, 'a>, first: &[Named]) -> Self {
        let Lenient { reader, class, .. } = read;
        let (list, ids, groups, classes, class_ids) = Default::default();
        let bank = RegisterBank { read, list, ids, groups };
        let mut registers = Registers { sets: SetEvaluator::new(reader, bank), classes, class_ids };
        for def in first.iter().map(|named| named.def).chain(reader.all(class.Register)) {
            registers.sets.universe.add(def);
        }
        // A set can name only what was defined before it.
        let mut groups = reader.all(class.RegisterClass);
        groups.extend(reader.all(class.RegisterTuples));
        groups.order();
        for def in groups {
            if registers.class(def).is_none() {
                registers.read_tuples(def);
            }
        }
        registers
    }

    /// `None` if the def is no register.
    pub fn register(&mut self, def: DefId) -> Option<RegisterId> {
        self.sets.universe.register(def)
    }

    /// `None` if the def is no register class.
    pub fn class(&mut self, def: DefId) -> Option<RegisterClassId> {
        let read = self.sets.universe.read;
        if let Some(&known) = self.class_ids.get(&def) {
            return Some(known);
        }
        if !read.reader.is(def, read.class.RegisterClass) {
            return None;
        }
        // LLVM's classes have a set, and the prelude's a list.
        let members = match read.dag(def, read.field.MemberList) {
            Some(set) => self.evaluate(def, read.field.MemberList, Value::Dag(set)),
            None => {
                let list = Value::List(read.list(def, read.field.Members));
                self.evaluate(def, read.field.Members, list)
            }
        };
        self.sets.universe.groups.insert(def, members[..].into());
        let decoder_method = read.string(def, read.field.DecoderMethod);
        let id =
            self.classes.push(RegisterClass { name: read.name(def), def, members, decoder_method });
        self.class_ids.insert(def, id);
        Some(id)
    }

    fn evaluate(&mut self, def: DefId, field: Field, set: Value<'a>) -> Vec<RegisterId> {
        self.sets.evaluate(def, field, set).unwrap_or_default()
    }

    /// The nth tuple holds the nth register of each set, and is otherwise like the first of them.
    fn read_tuples(&mut self, def: DefId) {
        let read = self.sets.universe.read;
        let field = read.field.SubRegs;
        let columns: Vec<_> =
            read.list(def, field).iter().map(|&set| self.evaluate(def, field, set)).collect();
        let mut asm_names = read.strings(def, read.field.RegAsmNames).into_iter();
        let bank = &mut self.sets.universe;
        let mut tuples = Vec::new();
        for row in 0..columns.iter().map(Vec::len).min().unwrap_or(0) {
            let parts: Vec<RegisterId> = columns.iter().map(|column| column[row]).collect();
            let names: Vec<&str> = parts.iter().map(|&part| &*bank.list[part].name).collect();
            let length: usize = names.iter().map(|name| name.len()).sum();
            if read.reader.spend(def, 64 + length).is_none() {
                break;
            }
            let first = bank.list[parts[0]].clone();
            tuples.push(bank.list.push(Register {
                name: names.join("_"),
                def,
                is_tuple: true,
                asm_name: asm_names.next().unwrap_or_default(),
                is_covered_by_parts: true,
                parts,
                ..first
            }));
        }
        bank.groups.insert(def, tuples.into());
    }

    pub fn finish(self, set: &mut InstructionSet) {
        let mut bank = self.sets.universe;
        let read = bank.read;
        // The list grows where a part is an inline instance.
        let mut next = 0;
        while let Some(id) = bank.list.ids().nth(next) {
            let Register { def, is_tuple, .. } = bank.list[id];
            if !is_tuple {
                bank.list[id].parts = bank.listed(def, read.field.SubRegs);
                bank.list[id].aliases = bank.listed(def, read.field.Aliases);
            }
            next += 1;
        }
        set.unit_count = find_overlaps(read.reader, &mut bank.list);
        set.registers = bank.list;
        set.register_classes = self.classes;
    }
}

impl RegisterBank<'_, '_> {
    fn register(&mut self, def: DefId) -> Option<RegisterId> {
        self.read.reader.is(def, self.read.class.Register).then(|| self.add(def))
    }

    fn listed(&mut self, def: DefId, field: Field) -> Vec<RegisterId> {
        self.read.defs(def, field).into_iter().filter_map(|item| self.register(item)).collect()
    }

    /// Leaves out how the register relates to others.
    fn add(&mut self, def: DefId) -> RegisterId {
        let (read, field) = (self.read, self.read.field);
        *self.ids.entry(def).or_insert_with(|| {
            self.list.push(Register {
                name: read.name(def),
                def,
                is_tuple: false,
                asm_name: read.string(def, field.AsmName),
                alt_names: read.strings(def, field.AltNames),
                encoding: read.int(def, field.HWEncoding).unwrap_or(0) as u32,
                is_constant: read.bit(def, field.isConstant),
                is_artificial: read.bit(def, field.isArtificial),
                is_covered_by_parts: read.bit(def, field.CoveredBySubRegs),
                parts: Vec::new(),
                aliases: Vec::new(),
                sub_registers: Vec::new(),
                super_registers: Vec::new(),
                units: Vec::new(),
            })
        })
    }
}

impl<'a> Universe<'a> for RegisterBank<'_, 'a> {
    type Member = RegisterId;

    const WORDING: Wording = Wording {
        code: &crate::read::reader::UNUSABLE_FIELD,
        members: "registers",
        a_member: "a register",
        kind: "register",
        not_a_def: "name the register's def",
        not_an_operator: "start the set with `add` or `sequence`, as in `(add R0, R1)`",
    };

    fn meaning(&mut self, def: DefId) -> Meaning<RegisterId> {
        match self.groups.get(&def) {
            Some(members) => Meaning::Members(members.clone()),
            None => self.register(def).map_or(Meaning::None, Meaning::Member),
        }
    }

    fn names(&self) -> Vec<&str> {
        self.list.iter().map(|register| register.name.as_str()).collect()
    }
}
