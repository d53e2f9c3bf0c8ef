//! Support for the end-to-end tests: models as tables in memory, and as Rust that rustc compiles.

mod consumer;
mod models;
mod transcript;

pub use consumer::Consumer;
pub use models::{Model, Models};
pub use transcript::transcript;
