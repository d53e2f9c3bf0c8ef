//! What the subcommands write with: lines and tables for people, JSON for scripts, and files.

mod file;
pub mod html;
pub mod json;
pub mod loop_page;
mod table;
mod text;

pub use schedgen_authoring::words;

pub use self::file::{Destination, refuse_input};
pub use self::table::{Align, Table};
pub use self::text::{FAINT, PLAIN, STRONG, Text};

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    Text,
    /// For scripts
    Json,
}
