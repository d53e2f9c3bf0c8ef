//! The `schedgen` command.

fn main() {}
