//! From what a user typed to the opcodes, or the record, that it means.

use schedgen_codegen::internal::OwnedTables;
use schedgen_model::{Cpu, OpcodeId, ResourceId, RwId, Target};

use crate::assembly::{Line, LineReader, Mnemonics};
use crate::opcodes::{find_opcode, opcode_pattern, require_match};
use crate::{Error, words};

/// The target needs its assembly.
pub struct Lookup<'t> {
    pub target: &'t Target,
    pub tables: &'t OwnedTables,
    pub cpu: &'t Cpu,
}

pub enum Meaning {
    Opcode(OpcodeId),
    Mnemonic(Vec<OpcodeId>),
    Line(Line),
    ReadWrite(RwId),
    Resource(ResourceId),
}

#[derive(Default)]
pub struct Matches {
    pub opcodes: Vec<OpcodeId>,
    pub line: Option<Line>,
    /// Another way in which the text could have been meant.
    pub note: Option<String>,
}

impl Lookup<'_> {
    /// The name of a record comes first, then a mnemonic, then a line of assembly.
    pub fn meaning(&self, text: &str) -> Result<Meaning, Error> {
        let target = self.target;
        let opcode = find_opcode(target, text);
        let is_named =
            |def| !target.definitions.is_anonymous(def) && target.definitions.name(def) == text;
        let read_write = target.read_writes.enumerate().find(|(_, node)| is_named(node.def));
        let resource = target.models[self.cpu.model]
            .resources
            .enumerate()
            .find(|(_, resource)| resource.name == text);
        let suggestion = match (read_write, resource, opcode) {
            (Some((id, _)), ..) => return Ok(Meaning::ReadWrite(id)),
            (_, Some((id, _)), _) => return Ok(Meaning::Resource(id)),
            (.., Ok(opcode)) => return Ok(Meaning::Opcode(opcode)),
            (.., Err(suggestion)) => suggestion,
        };
        match Mnemonics::new(target).opcodes(text)[..] {
            [] if is_line(text) => self.line(text).map(Meaning::Line),
            [] => Err(Error::not_found(format!("there is no opcode `{text}`"), suggestion)),
            [only] => Ok(Meaning::Opcode(only)),
            ref several => Ok(Meaning::Mnemonic(several.to_vec())),
        }
    }

    /// A regular expression that is found in some name comes first, then a mnemonic, then a line.
    pub fn search(&self, text: &str) -> Result<Matches, Error> {
        let opcodes = &self.target.opcodes;
        let pattern = opcode_pattern(text).map_err(|error| Error::Request(error.to_string()));
        let by_name = pattern
            .iter()
            .flat_map(|pattern| opcodes.ids().filter(|&id| pattern.is_match(&opcodes[id].name)));
        let (by_name, by_mnemonic) =
            (Vec::from_iter(by_name), Mnemonics::new(self.target).opcodes(text));
        if !by_name.is_empty() {
            let others = by_mnemonic.iter().filter(|opcode| by_name.binary_search(opcode).is_err());
            let others = words::some_of(others.map(|&id| &opcodes[id].name), 3);
            let note = format!(
                "`{text}` is also the mnemonic of {others}; `--mnemonic {text}` lists its opcodes"
            );
            return Ok(Matches {
                opcodes: by_name,
                line: None,
                note: (!others.is_empty()).then_some(note),
            });
        }
        if by_mnemonic.is_empty() && is_line(text) {
            let line = self.line(text)?;
            return Ok(Matches { opcodes: vec![line.opcode], line: Some(line), note: None });
        }
        if by_mnemonic.is_empty() {
            require_match(&pattern?, opcodes.iter().map(|opcode| &*opcode.name))?;
        }
        Ok(Matches { opcodes: by_mnemonic, ..Matches::default() })
    }

    pub fn mnemonic(&self, text: &str) -> Result<Matches, Error> {
        let opcodes = Mnemonics::new(self.target).opcodes(text);
        if opcodes.is_empty() {
            return Err(Error::Request(format!("no opcode has the mnemonic `{text}`")));
        }
        Ok(Matches { opcodes, ..Matches::default() })
    }

    /// Exactly what `(instregex "pattern")` matches.
    pub fn instregex(&self, pattern: &str) -> Result<Matches, Error> {
        let opcodes = schedgen_dsl::instregex(self.target, pattern).map_err(|reason| {
            Error::Request(format!("`{pattern}` is no pattern for `instregex`: {reason}"))
        })?;
        if opcodes.is_empty() {
            let rule = "it is case-sensitive, and matches from the start of a name";
            return Err(Error::Request(format!(
                "the pattern `{pattern}` matches no instruction: {rule}"
            )));
        }
        Ok(Matches { opcodes, ..Matches::default() })
    }

    fn line(&self, text: &str) -> Result<Line, Error> {
        LineReader::new(self.target, self.cpu, &self.tables.model(self.cpu.model))?.read(text)
    }
}

pub(crate) fn is_line(text: &str) -> bool {
    text.trim().contains(char::is_whitespace)
}
