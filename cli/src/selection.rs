//! Compiling the CPUs that the user named.

use std::path::{Path, PathBuf};

use schedgen_authoring::project::Selection;
use schedgen_base::input::Input;
use schedgen_codegen::internal::OwnedTables;
use schedgen_dsl::Options;
use schedgen_model::{Cpu, Target};

use crate::exit::Failure;
use crate::output::words;
use crate::source::Source;
use crate::terminal;

const MOST_CPUS_LISTED: usize = 12;

/// The arguments of a subcommand that works on one CPU.
#[derive(clap::Args, Clone)]
pub struct OneCpu {
    #[command(flatten)]
    pub source: Source,
    /// The CPU, or `native` for this machine's; can be left out if there is only one
    #[arg(long, value_name = "NAME")]
    pub cpu: Option<String>,
}

/// The arguments of a subcommand that works on any number of CPUs.
#[derive(clap::Args)]
pub struct SomeCpus {
    #[command(flatten)]
    pub source: Source,
    /// Keep only this CPU, or `native` for this machine's; can be repeated [default: all]
    #[arg(long = "cpu", value_name = "NAME")]
    pub cpus: Vec<String>,
}

impl OneCpu {
    /// For a subcommand that needs one more argument, called `what`, after the optional file. clap
    /// takes a lone argument for the file, so this takes it back.
    pub fn and_required(
        &self,
        last: Option<&Path>,
        what: &str,
    ) -> Result<(OneCpu, PathBuf), Failure> {
        let mut subject = self.clone();
        let is_model =
            |word: &mut PathBuf| word.extension().is_some_and(|extension| extension == "td");
        let last = last
            .map(Path::to_owned)
            .or_else(|| subject.source.file.take_if(|word| !is_model(word)));
        Ok((subject, last.ok_or_else(|| Failure::Usage(format!("name {what}")))?))
    }

    pub fn select(&self) -> Result<Selection, Failure> {
        self.source.select(self.cpu.as_slice())
    }

    pub fn compile(&self, options: Options) -> Result<Target, Failure> {
        compile_cpus(&self.select()?, options)
    }
}

impl SomeCpus {
    pub fn select(&self) -> Result<Selection, Failure> {
        self.source.select(&self.cpus)
    }

    pub fn compile(&self, options: Options) -> Result<Target, Failure> {
        compile_selection(&self.select()?, options)
    }
}

/// If no CPU is named and the file is a part of a target, the CPUs are those of its models.
pub fn compile_cpus(selection: &Selection, options: Options) -> Result<Target, Failure> {
    let mut target = compile_selection(selection, options)?;
    if let Some(note) = selection.narrow(&mut target) {
        terminal::note(note);
    }
    Ok(target)
}

pub fn compile_selection(selection: &Selection, options: Options) -> Result<Target, Failure> {
    compile(&selection.input, &Options { cpus: selection.cpus.clone(), ..options })
}

/// Also prints the diagnostics.
pub fn compile(input: &Input, options: &Options) -> Result<Target, Failure> {
    terminal::report(schedgen_dsl::compile(input, options)?)?.ok_or(Failure::Reported)
}

/// The tables that the runtime's queries need.
pub fn tables(target: &Target) -> Result<OwnedTables, Failure> {
    OwnedTables::new(target).map_err(|error| {
        terminal::draw([(&*error, &target.sources)].into_iter());
        Failure::Reported
    })
}

pub fn only_cpu(target: &Target) -> Result<&Cpu, Failure> {
    require_cpu(target)?;
    if let [only] = &target.cpus[..] {
        return Ok(only);
    }
    let names = words::some_of(target.cpus.iter().map(|cpu| &cpu.name), MOST_CPUS_LISTED);
    Err(Failure::Usage(format!("choose a CPU with --cpu: there are {names}")))
}

/// The CPUs in the order in which they were named, or else the only one.
pub fn named_cpus<'t>(target: &'t Target, selection: &Selection) -> Result<Vec<&'t Cpu>, Failure> {
    if selection.cpus.is_empty() {
        return Ok(vec![only_cpu(target)?]);
    }
    let named = |name: &String| {
        target.cpus.iter().find(|cpu| cpu.name == *name || cpu.aliases.contains(name))
    };
    Ok(selection.cpus.iter().filter_map(named).collect())
}

pub fn require_cpu(target: &Target) -> Result<(), Failure> {
    if target.cpus.is_empty() {
        return Err(Failure::Usage("the input defines no CPU".into()));
    }
    Ok(())
}
