//! Compiling the CPUs that the user named.

use schedgen_codegen::internal::InMemory;
use schedgen_dsl::Options;
use schedgen_dsl::input::Input;
use schedgen_dsl::sched::{Cpu, Target};

use crate::exit::Failure;
use crate::output::words;
use crate::source::Source;
use crate::terminal;

const MOST_CPUS_LISTED: usize = 12;

/// The arguments of a subcommand that works on one CPU.
#[derive(clap::Args)]
pub struct OneCpu {
    #[command(flatten)]
    pub source: Source,
    /// The CPU; can be left out if there is only one
    #[arg(long, value_name = "NAME")]
    pub cpu: Option<String>,
}

/// The arguments of a subcommand that works on any number of CPUs.
#[derive(clap::Args)]
pub struct SomeCpus {
    #[command(flatten)]
    pub source: Source,
    /// Keep only this CPU; can be repeated [default: all]
    #[arg(long = "cpu", value_name = "NAME")]
    pub cpus: Vec<String>,
}

impl OneCpu {
    pub fn visit<T: Send>(
        &self,
        visit: impl for<'a> FnOnce(&Target<'a>, &InMemory, &Cpu<'a>) -> Result<T, Failure> + Send,
    ) -> Result<T, Failure> {
        with_tables(&self.source.input()?, self.cpu.as_slice(), |target, tables| {
            visit(target, tables, only_cpu(target)?)
        })
    }
}

/// Compiles `cpus`, or all if there are none, and prints the diagnostics.
pub fn with_target<T: Send>(
    input: &Input,
    cpus: &[String],
    visit: impl for<'a> FnOnce(&Target<'a>) -> Result<T, Failure> + Send,
) -> Result<T, Failure> {
    let options = Options { cpus: cpus.to_vec(), ..Options::default() };
    let outcome = schedgen_dsl::compile(input, &options, visit)?;
    terminal::report(outcome)?.unwrap_or(Err(Failure::Reported))
}

/// The same, with the tables that the runtime's queries need.
pub fn with_tables<T: Send>(
    input: &Input,
    cpus: &[String],
    visit: impl for<'a> FnOnce(&Target<'a>, &InMemory) -> Result<T, Failure> + Send,
) -> Result<T, Failure> {
    with_target(input, cpus, |target| {
        visit(target, &InMemory::new(target).ok_or(Failure::Reported)?)
    })
}

pub fn only_cpu<'t, 'a>(target: &'t Target<'a>) -> Result<&'t Cpu<'a>, Failure> {
    require_cpu(target)?;
    if let [only] = &target.cpus[..] {
        return Ok(only);
    }
    let names = words::some_of(target.cpus.iter().map(|cpu| cpu.name), MOST_CPUS_LISTED);
    Err(Failure::Usage(format!("choose a CPU with --cpu: there are {names}")))
}

pub fn require_cpu(target: &Target) -> Result<(), Failure> {
    if target.cpus.is_empty() {
        return Err(Failure::Usage("the input defines no CPU".into()));
    }
    Ok(())
}
