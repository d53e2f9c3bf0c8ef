//! The switches of the views. They apply in their order, so `-all-views -timeline=false` leaves one out.

use clap::{Arg, ArgAction, ArgMatches, Command};
use schedgen_analysis::mca::Views;

/// Which of the switches for several views a view follows.
#[derive(Clone, Copy, PartialEq)]
enum Group {
    Views,
    Statistics,
    None,
}

struct Switch {
    name: &'static str,
    group: Group,
    view: fn(&mut Views) -> &mut bool,
    help: &'static str,
}

#[rustfmt::skip]
const SWITCHES: [Switch; 11] = [
    Switch { name: "summary-view", group: Group::Views, view: |views| &mut views.summary, help: "Cycles and instructions per cycle [default: true]" },
    Switch { name: "instruction-info", group: Group::Views, view: |views| &mut views.instruction_info, help: "The figures of each instruction [default: true]" },
    Switch { name: "resource-pressure", group: Group::Views, view: |views| &mut views.resource_pressure, help: "The use of each unit [default: true]" },
    Switch { name: "timeline", group: Group::Views, view: |views| &mut views.timeline, help: "Each instruction in each cycle, and its average waits" },
    Switch { name: BOTTLENECKS, group: Group::Views, view: |views| &mut views.bottlenecks, help: "What holds the CPU back, and the critical sequence" },
    Switch { name: "dispatch-stats", group: Group::Statistics, view: |views| &mut views.dispatch_statistics, help: "Why dispatch stalls" },
    Switch { name: "scheduler-stats", group: Group::Statistics, view: |views| &mut views.scheduler_statistics, help: "How full the buffers are" },
    Switch { name: RETIREMENT, group: Group::Statistics, view: |views| &mut views.retire_statistics, help: "How full the reorder buffer is" },
    Switch { name: "register-file-stats", group: Group::Statistics, view: |views| &mut views.register_file_statistics, help: "Physical registers and eliminated moves" },
    Switch { name: "show-barriers", group: Group::None, view: |views| &mut views.barriers, help: "Mark memory barriers in the instruction info" },
    Switch { name: "show-encoding", group: Group::None, view: |views| &mut views.encodings, help: "Show the bytes of input that is machine code" },
];
const BOTTLENECKS: &str = "bottleneck-analysis";
const RETIREMENT: &str = "retire-stats";
const ALL_VIEWS: &str = "all-views";
const ALL_STATISTICS: &str = "all-stats";

/// In the order of the command line.
pub struct ViewFlags(Vec<Given>);

struct Given {
    name: &'static str,
    value: bool,
    position: usize,
}

impl ViewFlags {
    pub fn chosen(&self, is_out_of_order: bool) -> Views {
        let mut views = Views::default();
        for Given { name, value, .. } in &self.0 {
            for switch in &SWITCHES {
                let is_in_group = match *name {
                    ALL_VIEWS => switch.group != Group::None,
                    ALL_STATISTICS => switch.group == Group::Statistics,
                    _ => false,
                };
                let applies = is_out_of_order || ![BOTTLENECKS, RETIREMENT].contains(&switch.name);
                if switch.name == *name || is_in_group && applies {
                    *(switch.view)(&mut views) = *value;
                }
            }
        }
        views
    }
}

/// LLVM's spellings of a flag's value.
pub fn switch(text: &str) -> Result<bool, &'static str> {
    match text {
        "" | "true" | "True" | "TRUE" | "1" => Ok(true),
        "false" | "False" | "FALSE" | "0" => Ok(false),
        _ => Err("write true or false"),
    }
}

fn all_flags() -> impl Iterator<Item = (&'static str, &'static str)> {
    let groups = [(ALL_STATISTICS, "The four kinds of statistics"), (ALL_VIEWS, "Every view")];
    SWITCHES.iter().map(|switch| (switch.name, switch.help)).chain(groups)
}

impl clap::Args for ViewFlags {
    fn augment_args(command: Command) -> Command {
        command.args(all_flags().map(|(name, help)| {
            let flag = Arg::new(name).long(name).help(help).action(ArgAction::Set);
            let with_value = flag.value_name("BOOL").value_parser(switch).require_equals(true);
            with_value.num_args(0..=1).default_missing_value("true")
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for ViewFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = all_flags().filter_map(|(name, _)| {
            Some(Given { name, value: *matches.get_one(name)?, position: matches.index_of(name)? })
        });
        let mut given: Vec<Given> = given.collect();
        given.sort_by_key(|flag| flag.position);
        Ok(ViewFlags(given))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
