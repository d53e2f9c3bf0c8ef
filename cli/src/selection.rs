//! Compiling a file for a subcommand, and finding the CPU and opcodes that the user named.

use regex::{Regex, RegexBuilder};
use schedgen_codegen::internal::InMemory;
use schedgen_dsl::diagnostic::nearest;
use schedgen_dsl::input::Input;
use schedgen_dsl::sched::{Cpu, OpcodeId, Target};
use schedgen_dsl::{Options, compile};

use crate::exit::Failure;
use crate::output::words;
use crate::source::Source;
use crate::terminal;

const MOST_SUGGESTED: usize = 4;

/// The arguments of a subcommand that works on one CPU.
#[derive(clap::Args)]
pub struct OneCpu {
    #[command(flatten)]
    pub source: Source,
    /// The CPU; can be left out if there is only one
    #[arg(long, value_name = "NAME")]
    pub cpu: Option<String>,
}

impl OneCpu {
    pub fn visit<T: Send>(
        &self,
        visit: impl for<'a> FnOnce(&Target<'a>, &InMemory, &Cpu<'a>) -> Result<T, Failure> + Send,
    ) -> Result<T, Failure> {
        with_target(&self.source.input()?, self.cpu.as_slice(), |target, tables| {
            visit(target, tables, only_cpu(target)?)
        })
    }
}

/// Compiles `cpus`, or all if there are none, and prints the diagnostics.
pub fn with_target<T: Send>(
    input: &Input,
    cpus: &[String],
    visit: impl for<'a> FnOnce(&Target<'a>, &InMemory) -> Result<T, Failure> + Send,
) -> Result<T, Failure> {
    let options = Options { cpus: cpus.to_vec(), ..Options::default() };
    let outcome = compile(input, &options, |target| Some(visit(target, &InMemory::new(target)?)))?;
    terminal::report(outcome)?.flatten().unwrap_or(Err(Failure::Model))
}

pub fn only_cpu<'t, 'a>(target: &'t Target<'a>) -> Result<&'t Cpu<'a>, Failure> {
    match &target.cpus[..] {
        [only] => Ok(only),
        [] => Err(Failure::Usage("the input defines no CPU".into())),
        cpus => {
            let names = words::some_of(cpus.iter().map(|cpu| cpu.name), 12);
            Err(Failure::Usage(format!("choose a CPU with --cpu: there are {names}")))
        }
    }
}

/// Case matters only where two opcodes differ in nothing else. The error holds a suggestion.
pub fn find_opcode(target: &Target, name: &str) -> Result<OpcodeId, Option<String>> {
    let opcodes = || target.opcodes.enumerate();
    if let Some((id, _)) = opcodes().find(|(_, opcode)| opcode.name == name) {
        return Ok(id);
    }
    let mut alike = opcodes().filter(|(_, opcode)| opcode.name.eq_ignore_ascii_case(name));
    match (alike.next(), alike.next()) {
        (Some((id, _)), None) => Ok(id),
        _ => Err(suggest_opcode(target.opcodes.iter().map(|opcode| opcode.name), name)),
    }
}

/// A question that offers the opcodes that `name` begins, as a mnemonic does, or else the nearest.
pub fn suggest_opcode<'n>(
    names: impl Iterator<Item = &'n str> + Clone,
    name: &str,
) -> Option<String> {
    let begins =
        |other: &&str| other.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name));
    let mut longer: Vec<_> = names.clone().filter(begins).collect();
    longer.sort_by_key(|name| name.len());
    if longer.is_empty() {
        longer.extend(nearest(name, names));
    }
    (!longer.is_empty()).then(|| {
        let shown = longer.iter().take(MOST_SUGGESTED).map(|name| format!("`{name}`"));
        let more = if longer.len() > MOST_SUGGESTED { " (`schedgen show` lists more)" } else { "" };
        format!("did you mean {}?{more}", words::join(shown, " or "))
    })
}

/// Bad usage, with a suggestion if there is one.
pub fn not_found(message: String, suggestion: Option<String>) -> Failure {
    Failure::Usage([message].into_iter().chain(suggestion).collect::<Vec<_>>().join("; "))
}

/// Reads a pattern for opcode names, for clap.
pub fn opcode_pattern(text: &str) -> Result<Regex, regex::Error> {
    RegexBuilder::new(text).case_insensitive(true).build()
}

/// Fails unless the pattern matches one of the names.
pub fn require_match<'n>(
    pattern: &Regex,
    names: impl Iterator<Item = &'n str> + Clone,
) -> Result<(), Failure> {
    if names.clone().any(|name| pattern.is_match(name)) {
        return Ok(());
    }
    let suggestion = suggest_opcode(names, pattern.as_str().trim_matches(['^', '$']));
    Err(not_found(format!("no opcode matches `{pattern}`"), suggestion))
}
