//! The names and sizes that the views print.

use std::fmt;

use crate::Cpu;

/// One execution unit. It prints as its resource's name, with its number if there are several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unit<'a> {
    /// The name of its resource.
    pub resource: &'a str,
    /// The position of that resource among those that are no groups.
    pub(super) kind: usize,
    /// Which of the resource's units it is, if there are several.
    pub number: Option<u16>,
}

impl fmt::Display for Unit<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.resource)?;
        self.number.map_or(Ok(()), |number| write!(f, ".{number}"))
    }
}

pub struct Hardware<'a> {
    pub units: Vec<Unit<'a>>,
    pub resources: Vec<Resource<'a>>,
    pub register_files: Vec<RegisterFile<'a>>,
}

pub struct Resource<'a> {
    pub name: &'a str,
    pub units: u16,
    pub buffer: Option<u32>,
    /// Of a group: a name for each unit.
    pub members: Vec<&'a str>,
}

pub struct RegisterFile<'a> {
    pub name: &'a str,
    pub size: Option<u16>,
}

impl<'a> Hardware<'a> {
    pub fn new<O: Copy>(cpu: &Cpu<'a, O>) -> Hardware<'a> {
        let model = &cpu.model;
        let resources = model.resources().map(|(id, desc)| {
            let members = model.group_members(id).iter().flat_map(|&member| {
                let units = model.resource(member).map_or(0, |desc| desc.num_units);
                std::iter::repeat_n(cpu.resource_name(member.index()), units.into())
            });
            Resource {
                name: cpu.resource_name(id.index()),
                units: desc.num_units,
                buffer: desc.buffer_size,
                members: members.collect(),
            }
        });
        let resources: Vec<Resource> = resources.collect();
        let kinds = resources.iter().filter(|resource| resource.members.is_empty());
        let units = kinds.enumerate().flat_map(|(kind, &Resource { name, units, .. })| {
            (0..units).map(move |number| Unit {
                resource: name,
                kind,
                number: (units > 1).then_some(number),
            })
        });
        let register_files = model.register_files().iter().map(|file| RegisterFile {
            name: cpu.names.register_file(file).unwrap_or("?"),
            size: file.num_phys_regs,
        });
        Hardware { units: units.collect(), register_files: register_files.collect(), resources }
    }
}
