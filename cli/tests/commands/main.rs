//! The `schedgen` command, run as users run it.

mod analyze;
mod check;
mod diff;
mod dump;
mod every_command;
mod explain;
mod extract;
mod files;
mod generate;
mod new;
mod report;
mod show;
mod support;
mod tutorial;
