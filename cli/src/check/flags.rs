//! `-A`, `-W` and `--deny`, whose order matters across the three.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use schedgen_base::diagnostic::printable;
use schedgen_dsl::levels::{Level, Selector};

/// In the order of the command line.
pub struct LevelFlags(pub Vec<(Selector, Level)>);

const FLAGS: [(&str, Option<char>, Level, &str); 3] = [
    (
        "allow",
        Some('A'),
        Level::Allow,
        "Turn off a lint or a group: `default`, `pedantic` or `all`",
    ),
    ("warn", Some('W'), Level::Warn, "Report a lint or a group as warnings"),
    ("deny", None, Level::Deny, "Report a lint or a group as errors; `warnings` is all that warn"),
];

impl Args for LevelFlags {
    fn augment_args(command: Command) -> Command {
        command.args(FLAGS.map(|(name, short, _, help)| {
            Arg::new(name)
                .long(name)
                .short(short)
                .help(help)
                .value_name("LINT")
                .action(ArgAction::Append)
                .value_delimiter(',')
                .value_parser(|name: &str| Selector::parse(&printable(name)))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for LevelFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Vec::new();
        for (name, _, level, _) in FLAGS {
            let positions = matches.indices_of(name).into_iter().flatten();
            let selectors = matches.get_many::<Selector>(name).into_iter().flatten();
            flags.extend(positions.zip(selectors.map(|&selector| (selector, level))));
        }
        flags.sort_by_key(|&(position, _)| position);
        Ok(LevelFlags(flags.into_iter().map(|(_, setting)| setting).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
