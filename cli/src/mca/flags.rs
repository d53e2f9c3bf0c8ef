//! llvm-mca's flags, in its spelling.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ArgAction, ValueEnum};
use schedgen_analysis::mca::Options;

use super::views::{ViewFlags, switch};
use crate::code::Reading;
use crate::output::Destination;
use crate::source::Search;

#[derive(clap::Args)]
#[command(args_override_self = true, after_help = "A long flag takes one dash or two.")]
pub struct Arguments {
    /// Assembly, machine code or a block of opcodes; `-` for standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub destination: Destination,
    /// Also write a self-contained page about the regions, with their timelines
    #[arg(long, value_name = "FILE", conflicts_with_all = ["against", "instruction_tables"])]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub switches: Switches,

    /// The CPU; a second one is compared with the first [default: native, or the only CPU of --model]
    #[arg(long, visible_alias = "cpu", value_name = "NAME", help_heading = "Model")]
    pub mcpu: Vec<String>,
    /// The target, as a triple
    #[arg(long, value_name = "TRIPLE", help_heading = "Model")]
    pub mtriple: Option<String>,
    /// The target, as an architecture
    #[arg(long, value_name = "ARCH", help_heading = "Model")]
    pub march: Option<String>,
    /// Features to add to the CPU's, or to take from them
    #[arg(long, value_name = "+A,-B", value_delimiter = ',', allow_hyphen_values = true)]
    #[arg(help_heading = "Model")]
    pub mattr: Vec<String>,
    /// The TableGen file that has the CPU
    #[arg(long, value_name = "FILE", help_heading = "Model")]
    pub model: Option<PathBuf>,
    /// Print only what differs from the model at this git revision
    #[arg(long, value_name = "REV", help_heading = "Model")]
    pub against: Option<String>,
    #[command(flatten, next_help_heading = "Model")]
    pub search: Search,

    #[command(flatten, next_help_heading = "Simulation")]
    pub simulation: Simulation,
    #[command(flatten, next_help_heading = "Views")]
    pub views: ViewFlags,
}

#[derive(clap::Args)]
pub struct Switches {
    /// Print JSON with llvm-mca's keys
    #[arg(long, default_value = "false", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "true", action = ArgAction::Set, value_parser = switch)]
    pub json: bool,
    /// Go on without the instructions that cannot be used
    #[arg(long, value_enum, value_name = "WHICH", default_value = "none")]
    pub skip_unsupported_instructions: Skip,
    /// Print each instruction's figures, and simulate nothing
    #[arg(long, value_enum, value_name = "DETAIL", default_value = "none")]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "normal")]
    pub instruction_tables: Tables,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Skip {
    None,
    /// Those that the model has no figures for
    LackSched,
    /// Those that cannot be read, or that the CPU lacks
    ParseFailure,
    Any,
}

impl Skip {
    pub fn skips_unread(self) -> bool {
        matches!(self, Skip::ParseFailure | Skip::Any)
    }

    pub fn skips_unmodelled(self) -> bool {
        matches!(self, Skip::LackSched | Skip::Any)
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Tables {
    None,
    Normal,
    /// With the latency after bypass, the resources and the opcode
    Full,
}

#[derive(clap::Args)]
pub struct Simulation {
    /// How often each region runs [default: 100]
    #[arg(long, value_name = "N")]
    iterations: Option<u32>,
    /// The micro-ops that are dispatched in a cycle [default: the issue width]
    #[arg(long, value_name = "N")]
    dispatch: Option<u32>,
    /// Whether loads and stores never touch the same memory
    #[arg(long, default_value = "true", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "true", action = ArgAction::Set, value_parser = switch)]
    noalias: bool,
    /// The entries of the load queue [default: the model's]
    #[arg(long, value_name = "N")]
    lqueue: Option<u32>,
    /// The entries of the store queue [default: the model's]
    #[arg(long, value_name = "N")]
    squeue: Option<u32>,
    /// The physical registers of all files together [default: no limit]
    #[arg(long, value_name = "N")]
    register_file_size: Option<u32>,
    /// The entries of a queue between decoding and dispatch [default: no queue]
    #[arg(long, value_name = "N")]
    micro_op_queue_size: Option<u32>,
    /// The instructions that enter that queue in a cycle [default: no limit]
    #[arg(long, value_name = "N")]
    decoder_throughput: Option<u32>,
    /// The latency of a call [default: 100]
    #[arg(long, value_name = "CYCLES")]
    call_latency: Option<u32>,
    /// The iterations that the timeline follows [default: 10]
    #[arg(long, value_name = "N")]
    timeline_max_iterations: Option<u32>,
    /// The cycles that the timeline shows, or 0 for all [default: 80]
    #[arg(long, value_name = "N")]
    timeline_max_cycles: Option<u32>,
    /// Treat no instruction as a memory barrier
    #[arg(long)]
    pub disable_cb: bool,
    /// Give vector instructions their plain timing, whatever the vector length
    #[arg(long)]
    pub disable_im: bool,
}

impl Arguments {
    /// A triple or an architecture.
    pub fn target(&self) -> Option<&str> {
        self.march.as_deref().or(self.mtriple.as_deref())
    }

    pub fn options(&self, is_out_of_order: bool) -> Options {
        let flags = &self.simulation;
        let mut options = Options::default();
        // As in llvm-mca, 0 asks for the default.
        for (option, flag) in [
            (&mut options.iterations, flags.iterations),
            (&mut options.dispatch_width, flags.dispatch),
            (&mut options.load_queue, flags.lqueue),
            (&mut options.store_queue, flags.squeue),
            (&mut options.register_file_size, flags.register_file_size),
            (&mut options.micro_op_queue, flags.micro_op_queue_size),
            (&mut options.decoder_throughput, flags.decoder_throughput),
            (&mut options.timeline_iterations, flags.timeline_max_iterations),
        ] {
            *option = flag.filter(|&value| value > 0).unwrap_or(*option);
        }
        options.call_latency = flags.call_latency.unwrap_or(options.call_latency);
        options.timeline_cycles = flags.timeline_max_cycles.unwrap_or(options.timeline_cycles);
        options.no_alias = flags.noalias;
        options.views = self.views.chosen(is_out_of_order);
        options.views.details = self.switches.instruction_tables == Tables::Full;
        options
    }
}

/// The command line, with a second dash on each long flag of `mca`, as clap wants it.
pub fn with_two_dashes(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = arguments.collect();
    if arguments.get(1).is_none_or(|subcommand| subcommand != "mca") {
        return arguments;
    }
    let mut follows_mattr = false;
    for argument in arguments[2..].iter_mut().take_while(|argument| *argument != "--") {
        let text = argument.to_string_lossy().into_owned();
        let name = text.split('=').next().unwrap_or_default();
        // `-Ifolder` and `-DNAME` are short flags with their values.
        let is_long = matches!(name.as_bytes(), [b'-', b'a'..=b'z', _, ..]);
        if is_long && !follows_mattr {
            let mut dashed = OsString::from("-");
            dashed.push(&argument);
            *argument = dashed;
        } else if name == "--o" {
            *argument = text.replacen("--o", "--output", 1).into();
        }
        follows_mattr = text == "-mattr" || text == "--mattr";
    }
    arguments
}
