//! Finds the opcodes and the resources that a row is about.

use std::collections::{BTreeMap, BTreeSet};

use schedgen_model::{Model, OpcodeId, ResourceId, Target};

use crate::assembly::{LineReader, Mnemonics, syntax};
use crate::features::Features;
use crate::lookup::is_line;
use crate::opcodes::find_opcode;
use crate::sheet::{Case, Sheet, Status};
use crate::tablegen::{instrs, reference};
use crate::words::{self, RESOURCE_NOUNS, model_prefix};

const FORMS_SHOWN: usize = 6;

pub(super) struct Matcher<'m> {
    pub target: &'m Target,
    pub model: &'m Model,
    pub sheet: &'m Sheet,
    pub features: Features<'m>,
    pub mnemonics: Mnemonics,
    /// `None` if the target's assembly cannot be read.
    pub lines: Option<LineReader<'m>>,
    /// From the vendor's names of pipelines to the model's.
    pub pipeline_names: &'m [(String, String)],
}

/// The names in a cell such as `ADD{S}, SUB` or `SMULL(2)`.
pub(super) fn names_in(cell: &str) -> Vec<String> {
    let mut names = Vec::new();
    for line in cell.lines() {
        let is_list = line.split([',', '/', ';']).all(|item| !is_line(item));
        if !is_list {
            names.push(line.to_owned());
            continue;
        }
        for item in line.split([',', '/', ';']).map(str::trim).filter(|item| !item.is_empty()) {
            let parts: Vec<_> = item.split(['{', '(', '}', ')']).collect();
            match parts[..] {
                [start, optional, end] => {
                    names.extend([format!("{start}{end}"), format!("{start}{optional}{end}")])
                }
                _ => names.push(item.to_owned()),
            }
        }
    }
    names
}

impl Matcher<'_> {
    pub fn usual_case(&self, opcode: OpcodeId) -> &Case {
        self.sheet.schedule(opcode).usual_case()
    }

    /// The set of these opcodes, as TableGen.
    pub fn instrs(&self, opcodes: &[OpcodeId]) -> String {
        instrs(opcodes.iter().map(|&id| reference("Instruction", &self.target.opcodes[id].name)))
    }

    /// A mnemonic stands for all its forms if the model gives them the same figures. Otherwise the
    /// row's pipelines may single some out. The error says why there is no answer.
    pub fn opcodes(
        &self,
        name: &str,
        operands: &str,
        pipelines: &[ResourceId],
    ) -> Result<Vec<OpcodeId>, String> {
        let line = format!("{name} {operands}");
        let read = self.lines.as_ref().filter(|_| is_line(&line)).map(|lines| lines.read(&line));
        match read {
            Some(Ok(line)) => return Ok(vec![line.opcode]),
            Some(Err(error)) if is_line(name) => return Err(format!("matches nothing: {error}")),
            _ => {}
        }
        if let Ok(opcode) = find_opcode(self.target, name) {
            return Ok(vec![opcode]);
        }
        let mut forms = self.mnemonics.opcodes(name);
        if forms.is_empty() {
            return Err("matches nothing".into());
        }
        forms.retain(|&opcode| self.usual_case(opcode).status != Status::Unsupported);
        if forms.is_empty() {
            return Err("matches nothing that the CPU supports".into());
        }
        // A table also lists optional extensions, which the CPU's own features leave out.
        if forms.iter().any(|&opcode| self.features.allows(opcode)) {
            forms.retain(|&opcode| self.features.allows(opcode));
        }
        if self.by_figures(&forms).len() == 1 {
            return Ok(forms);
        }
        let wanted: BTreeSet<_> =
            pipelines.iter().map(|&id| &self.model.resources[id].name).collect();
        let runs_there = |&opcode: &OpcodeId| {
            let uses = self.usual_case(opcode).resources.iter();
            uses.map(|usage| &usage.name).collect::<BTreeSet<_>>() == wanted
        };
        let narrowed: Vec<_> = forms.iter().copied().filter(runs_there).collect();
        if !wanted.is_empty() && self.by_figures(&narrowed).len() == 1 {
            return Ok(narrowed);
        }
        let examples = self.by_figures(&forms).into_values().map(|opcode| {
            let name = &self.target.opcodes[opcode].name;
            syntax(self.target, opcode)
                .map_or_else(|| name.clone(), |syntax| format!("{name} (`{syntax}`)"))
        });
        Err(format!(
            "is ambiguous: the model has other figures for each of {}; write an opcode or a whole instruction",
            words::some_of(examples, FORMS_SHOWN)
        ))
    }

    /// The first opcode with each latency and throughput.
    fn by_figures(&self, opcodes: &[OpcodeId]) -> BTreeMap<(Option<u32>, Option<u64>), OpcodeId> {
        let mut first = BTreeMap::new();
        for &opcode in opcodes {
            let case = self.usual_case(opcode);
            first.entry((case.latency, case.throughput.map(f64::to_bits))).or_insert(opcode);
        }
        first
    }

    /// `V02` is `V2UnitV02`, and `p015` is `SKLPort015`. The error is a name that is none.
    pub fn pipelines<'c>(&self, cell: &'c str) -> Result<Vec<ResourceId>, &'c str> {
        let names = cell.split([',', '+', ';', '&', ' ', '\n']).filter(|name| !name.is_empty());
        names.map(|name| self.pipeline(name).ok_or(name)).collect()
    }

    fn pipeline(&self, written: &str) -> Option<ResourceId> {
        let resources = &self.model.resources;
        let mut given = self.pipeline_names.iter();
        let name = given
            .find(|(from, _)| from.eq_ignore_ascii_case(written))
            .map_or(written, |(_, to)| to);
        if let Some((id, _)) = resources.enumerate().find(|(_, resource)| resource.name == name) {
            return Some(id);
        }
        let prefix = model_prefix(resources.iter().map(|resource| &*resource.name));
        let number = name.trim_start_matches(['p', 'P']);
        let is_it = |resource: &str| {
            let short = resource.strip_prefix(prefix).unwrap_or(resource);
            let bare = RESOURCE_NOUNS.iter().find_map(|noun| Some(resource.split_once(noun)?.1));
            let is_port = bare == Some(number) && number.bytes().all(|byte| byte.is_ascii_digit());
            is_port
                || [Some(resource), Some(short), bare]
                    .into_iter()
                    .flatten()
                    .any(|form| form.eq_ignore_ascii_case(name))
        };
        let mut found = resources.enumerate().filter(|(_, resource)| is_it(&resource.name));
        let (first, second) = (found.next()?, found.next());
        second.is_none().then_some(first.0)
    }
}
