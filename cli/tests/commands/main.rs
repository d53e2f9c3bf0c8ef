//! The `schedgen` command, run as users run it.

mod analyze;
mod check;
mod code;
mod diff;
mod dump;
mod every_command;
mod explain;
mod extract;
mod files;
mod format;
mod generate;
mod hardware;
mod import;
mod large;
mod llvm_tree;
mod lsp;
mod mca;
mod measure;
mod new;
mod outputs;
mod release_0_1;
mod report;
mod show;
mod support;
mod tutorial;
mod ways_in;
