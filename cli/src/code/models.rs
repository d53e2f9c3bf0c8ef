//! The tables of the CPUs that code is run on.
//!
//! Compiling a model takes far longer than analysing a loop. So the tables of the bundled CPUs that
//! read assembly are a part of the program, and their text is compiled only if it is needed too.

use std::sync::OnceLock;

use schedgen_authoring::project::{Selection, bundled_feature};
use schedgen_base::source::Sources;
use schedgen_codegen::internal::OwnedTables;
use schedgen_dsl::Options;
use schedgen_model::isa::Detail;
use schedgen_model::{OpcodeId, Target};
use schedgen_runtime::{SchedModel, SchedNames, v1};

use super::{Code, Subject};
use crate::exit::Failure;
use crate::selection::{compile, compile_cpus, named_cpus, tables};

pub struct Models<'s> {
    selection: &'s Selection,
    tables: Tables,
}

enum Tables {
    Compiled(Box<(Target, OwnedTables)>),
    /// One for each CPU of the selection.
    BuiltIn(Vec<BuiltIn>, OnceLock<Box<Target>>),
}

struct BuiltIn {
    name: &'static str,
    model: SchedModel<'static, OpcodeId>,
    names: SchedNames<'static>,
}

impl<'s> Models<'s> {
    pub fn new(selection: &'s Selection, code: &Code) -> Result<Models<'s>, Failure> {
        let find = |cpu: &String| BuiltIn::find(bundled_feature(&selection.input)?, cpu);
        let found: Option<Vec<_>> = selection.cpus.iter().map(find).collect();
        if let Some(cpus) = found.filter(|cpus| !cpus.is_empty()) {
            return Ok(Models { selection, tables: Tables::BuiltIn(cpus, OnceLock::new()) });
        }
        let options = Options { instruction_set: code.detail(), ..Options::default() };
        let target = compile_cpus(selection, options)?;
        let tables = tables(&target)?;
        Ok(Models { selection, tables: Tables::Compiled(Box::new((target, tables))) })
    }

    /// In the order in which they were named, or else the only one.
    pub fn subjects(&self) -> Result<Vec<Subject<'_>>, Failure> {
        let subject = |cpu, model, names| Subject { models: self, cpu, model, names };
        Ok(match &self.tables {
            Tables::BuiltIn(cpus, _) => {
                cpus.iter().map(|cpu| subject(cpu.name, cpu.model, cpu.names)).collect()
            }
            Tables::Compiled(compiled) => {
                let (target, tables) = &**compiled;
                let cpus = named_cpus(target, self.selection)?.into_iter();
                cpus.map(|cpu| subject(&cpu.name, tables.model(cpu.model), tables.names(cpu.model)))
                    .collect()
            }
        })
    }

    /// The CPUs as the user named them, perhaps by an alias.
    pub fn given_names(&self) -> &[String] {
        &self.selection.cpus
    }

    /// The files that were read for the tables.
    pub fn sources(&self) -> Option<&Sources> {
        match &self.tables {
            Tables::Compiled(compiled) => Some(&compiled.0.sources),
            Tables::BuiltIn(..) => None,
        }
    }

    /// For what the tables leave out, such as the names of predicates.
    pub(super) fn target(&self) -> &Target {
        match &self.tables {
            Tables::Compiled(compiled) => &compiled.0,
            Tables::BuiltIn(_, target) => target.get_or_init(|| {
                // With all CPUs, as in the build, so that hooks have the same numbers.
                let options = Options { instruction_set: Detail::Encodings, ..Options::default() };
                let target = compile(&self.selection.input, &options).ok();
                target.expect("the build has compiled the same text").into()
            }),
        }
    }
}

impl BuiltIn {
    fn find(feature: &str, name: &str) -> Option<BuiltIn> {
        macro_rules! find_in {
            ($module:ident) => {
                schedmodels::$module::Cpu::from_name(name).map(|cpu| BuiltIn {
                    name: cpu.name(),
                    model: v1::rekeyed(cpu.model(), OpcodeId::index),
                    names: *cpu.names(),
                })
            };
        }
        match feature {
            "aarch64" => find_in!(aarch64),
            "riscv64" => find_in!(riscv64),
            "x86-64" => find_in!(x86_64),
            _ => None,
        }
    }
}
