//! The project's own stand-alone models, which llvm-tblgen reads through the twin of the prelude.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::path::Path;

use anyhow::Result;
use serde_json::Value;

use super::Context;
use super::case::{Case, Verdict};
use super::language::needed_version;
use crate::llvm::{Llvm, Twin};
use crate::process::Run;
use crate::project::{self, Input};
use crate::tables::{self, Tables};

const FOLDERS: [&str; 2] = ["examples", "schedmodels/models"];

/// Starts the first line of a model that llvm-tblgen cannot read for a reason of its own.
const OPT_OUT: &str = "// Not for llvm-tblgen: ";

/// The classes and list fields that change the tables and that no llvm-tblgen has.
const SCHEDGEN_ONLY: [&str; 4] =
    ["DefaultLatency", "DerivedModel", "ResourceCycles", "StartAtCycles"];

/// Those that only later releases have.
const RECENT: [(&str, u32); 3] =
    [("CycleTunables", 21), ("FeatureSchedPredicate", 22), ("SchedPredicateCombiner", 22)];

pub(super) fn cases(context: &Context) -> Result<Vec<Case<'_>>> {
    let mut cases = Vec::new();
    for folder in FOLDERS.map(|it| project::root().join(it)) {
        for file in project::main_files(&folder)? {
            cases.push(Case::new(project::relative(&file), move || compare(context, &file)));
        }
    }
    Ok(cases)
}

fn compare(context: &Context, file: &Path) -> Result<Verdict> {
    let text = project::read(file)?;
    if let Some(reason) = text.lines().next().and_then(|line| line.strip_prefix(OPT_OUT)) {
        return Ok(Verdict::NotCompared(reason.to_owned()));
    }
    let input = Input::new(file);
    let records =
        Records(serde_json::from_str(&context.schedgen.command("records", &input).text()?)?);
    if let Some(feature) = SCHEDGEN_ONLY.into_iter().find(|feature| records.uses(feature)) {
        return Ok(Verdict::NotCompared(format!("llvm-tblgen lacks {feature}")));
    }
    let recent = RECENT.into_iter().filter(|(feature, _)| records.uses(feature));
    let needed = recent.map(|(_, version)| version).fold(needed_version(&text), u32::max);
    let twin = if needed <= context.llvm.version {
        context.twin()?
    } else {
        let mut later = Llvm::installed_from(needed);
        match later.find_map(|llvm| Some((llvm.include_dir().ok()?, llvm))) {
            Some((include_dir, llvm)) => Twin::new(llvm, include_dir)?,
            None => return Ok(Verdict::NotCompared(format!("it needs LLVM {needed} or later"))),
        }
    };
    let expected = twin.tables(&input, &records.implied_statements())?;
    let actual = Tables::of_schedgen(&context.schedgen, &input)?;
    let compared = format!("{} models, {} opcodes", expected.models.len(), expected.opcodes.len());
    Ok(Verdict::of(&tables::compare(&expected, &actual, &[]), compared))
}

/// The output of `schedgen records`.
struct Records(BTreeMap<String, Value>);

impl Records {
    fn of<'a>(&'a self, class: &'a str) -> impl Iterator<Item = (&'a String, &'a Value)> {
        self.0.iter().filter(move |(_, record)| is_a(record, class))
    }

    /// Whether a record has the class, or something in the list field, of this name.
    fn uses(&self, feature: &str) -> bool {
        let mut records = self.0.iter().filter(|(name, _)| !name.starts_with('!'));
        records.any(|(_, record)| is_a(record, feature) || !record[feature][0].is_null())
    }

    /// What a stand-alone model may leave unsaid, and llvm-tblgen insists on.
    fn implied_statements(&self) -> String {
        let mut text = String::new();
        for (model, record) in self.of("SchedMachineModel") {
            let is_used = self.of("Processor").any(|(_, cpu)| cpu["SchedModel"]["def"] == **model);
            let mut state = |statement: &str| {
                let _ = writeln!(text, "let SchedModel = {model} in def : {statement};");
            };
            if is_a(record, "CpuModel") {
                for (read, _) in
                    self.of("SchedRead").filter(|(read, _)| self.lacks_advance(model, read))
                {
                    state(&format!("ReadAdvance<{read}, 0>"));
                }
            } else if is_used && record["CompleteModel"] == 1 {
                state("InstRW<[], (instrs COPY)>");
            }
        }
        text
    }

    fn lacks_advance(&self, model: &str, read: &str) -> bool {
        let record = &self.0[read];
        let defines = |class, field: &str| {
            self.of(class)
                .any(|(_, it)| it[field]["def"] == read && it["SchedModel"]["def"] == model)
        };
        read != "ReadDefault"
            && !is_a(record, "SchedReadAdvance")
            && !is_a(record, "SchedVariant")
            && !defines("ReadAdvance", "ReadType")
            && !defines("SchedAlias", "MatchRW")
    }
}

fn is_a(record: &Value, class: &str) -> bool {
    record["!superclasses"].as_array().is_some_and(|classes| classes.iter().any(|it| it == class))
}
