//! All that measuring knows of x86-64: which forms there are, and how to make loops of them.

mod forms;
mod frame;
mod kernels;
mod probes;
mod registers;
mod special_cases;
mod template;
mod writer;

pub use self::forms::forms;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
pub use self::frame::{CLOCK_CYCLES, DATA_BYTES, DATA_WORD, clock, function, no_ops};
pub use self::kernels::kernel;
pub use self::probes::{
    branches, may_fuse, move_before, plain_accesses, probes, reloads, uses_stack,
};
pub use self::template::{Place, Template};
