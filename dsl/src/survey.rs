//! What an editor needs to know of an input, as owned data: every def and class, what each name in
//! the text stands for, and the opcodes of each set.

use std::io;

use rustc_hash::FxHashMap;
use schedgen_base::input::Input;
use schedgen_base::source::{SourceFile, Sources, Span};
pub use schedgen_eval::{ClassOutline, Mention, Referent};
use schedgen_eval::{DefId, Depth, Value};
use schedgen_model::{IdVec, OpcodeId, Target};

use crate::compile::read_opcode_list;
use crate::read::instregex::{Matcher, for_each_pattern};
use crate::read::opcode_sets::OpcodeSets;
use crate::read::opcodes::{Instructions, Opcodes};
use crate::read::reader::Reader;
use crate::{Options, evaluate, evaluation, passes};

#[derive(Default)]
pub struct Survey {
    pub sources: Sources,
    pub errors: usize,
    /// With its provenance. After errors it is not to be trusted, and past a limit there is none.
    pub target: Option<Target>,
    pub defs: IdVec<DefId, Def>,
    pub classes: Vec<ClassOutline>,
    /// In the order of the text.
    pub mentions: Vec<Mention>,
    pub sets: Vec<OpcodeSet>,
    /// The opcodes that each `instregex` pattern matches.
    pub patterns: FxHashMap<String, Vec<DefId>>,
}

pub struct Def {
    /// `None` if it is anonymous.
    pub name: Option<String>,
    /// The head of its `def`.
    pub span: Span,
    /// The head of the outermost `defm` that made it, or else of its `def`.
    pub statement: Span,
    pub role: Role,
    /// Its `SchedModel`.
    pub model: Option<DefId>,
    /// What an opcode's `SchedRW` lists, or an `InstRW`.
    pub read_writes: Vec<DefId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Opcode { asm_string: String },
    ReadWrite,
    Resource,
    Model,
    Other,
}

/// The `Instrs` of a record.
pub struct OpcodeSet {
    pub def: DefId,
    pub span: Span,
    pub opcodes: Vec<DefId>,
}

/// Fails if the main file cannot be read, or the run is cancelled.
pub fn survey(input: &Input) -> io::Result<Survey> {
    let options = Options { depth: Depth::Everything, provenance: true, ..Options::default() };
    let setup = schedgen_eval::Options { notes_mentions: true, ..evaluation(options.depth) };
    let outcome = evaluate(input, &setup, |records| {
        let load_opcode_list = &mut |definer: &SourceFile| Ok(read_opcode_list(definer, input)?.1);
        let target = passes::run(records, &options, &|_, _| false, load_opcode_list).ok();
        let mut survey = Survey { errors: records.errors().len(), target, ..Survey::default() };
        records.renew_steps();
        let reader = &Reader::new(records);
        survey.defs = records.all_defs().map(|def| describe(reader, def)).collect();
        survey.classes = records.class_outlines();
        if !records.is_halted() {
            let instructions = Instructions::read(reader);
            let opcodes = Opcodes::read(reader, &instructions, load_opcode_list);
            let matcher = Matcher::new(instructions, &opcodes, Default::default());
            read_sets(reader, &opcodes, matcher, &mut survey);
        }
        survey.mentions = records.take_mentions();
        // Reading fields may have made further instances.
        let is_known = |def: DefId| def.index() < survey.defs.len();
        survey
            .mentions
            .retain(|mention| !matches!(mention.referent, Referent::Def(def) if !is_known(def)));
        survey.mentions.sort_unstable();
        survey
    })?;
    Ok(Survey { sources: outcome.sources, ..outcome.output })
}

fn describe(reader: &Reader, def: DefId) -> Def {
    let (records, class, field) = (reader.records, &reader.class, &reader.field);
    let links = |field| {
        let items = records.get(def, field).and_then(Value::as_list).unwrap_or_default();
        items.iter().filter_map(|item| item.as_def()).collect()
    };
    let (role, read_writes) = if reader.is(def, class.Instruction) {
        let asm_string = records.get(def, field.AsmString.id).and_then(Value::as_str);
        (
            Role::Opcode { asm_string: asm_string.unwrap_or_default().into() },
            links(field.SchedRW.id),
        )
    } else if reader.is(def, class.SchedWrite) || reader.is(def, class.SchedRead) {
        (Role::ReadWrite, Vec::new())
    } else if reader.is(def, class.ProcResourceUnits) || reader.is(def, class.ProcResGroup) {
        (Role::Resource, Vec::new())
    } else if reader.is(def, class.SchedMachineModel) {
        (Role::Model, Vec::new())
    } else {
        (Role::Other, links(field.OperandReadWrites.id))
    };
    Def {
        name: (!records.is_anonymous(def)).then(|| records.name(def).into()),
        span: records.span(def),
        statement: records.statement(def),
        role,
        model: records.get(def, field.SchedModel.id).and_then(Value::as_def),
        read_writes,
    }
}

fn read_sets<'a>(
    reader: &Reader<'a>,
    opcodes: &Opcodes,
    matcher: Matcher<'a>,
    survey: &mut Survey,
) {
    let (records, field) = (reader.records, reader.field.Instrs);
    let defs_of =
        |found: &[OpcodeId]| found.iter().map(|&opcode| opcodes.list[opcode].def).collect();
    let mut sets = OpcodeSets::new(reader, opcodes, matcher);
    let mut patterns = FxHashMap::default();
    for def in survey.defs.ids() {
        if let Some(Value::Dag(set)) = records.get(def, field.id) {
            let span = reader.at_field(def, field);
            survey.sets.push(OpcodeSet { def, span, opcodes: defs_of(&sets.of(def)) });
            for_each_pattern(records, def, set, &mut |pattern| _ = patterns.insert(pattern, def));
        }
    }
    let mut matcher = sets.into_matcher();
    for (pattern, def) in patterns {
        if let Some(Ok(found)) = matcher.matches(records, def, pattern) {
            survey.patterns.insert(pattern.into(), defs_of(&found));
        }
    }
}
