//! What several lints need to know about a target. The `Context` computes each part on first use.

pub(super) mod alternatives;
pub(super) mod cases;
pub(super) mod effort;
pub(super) mod forms;
pub(super) mod logic;
pub(super) mod memory;
mod pattern_text;
pub(super) mod usage;
