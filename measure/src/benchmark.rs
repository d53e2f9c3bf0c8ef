//! The experiments. Each is a loop, and its figure is the cycles of one round.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::form::{Form, Operand, RegisterFile, Reload};

/// It displays as its name in the file of timings.
#[derive(Clone, Copy)]
pub enum Benchmark<'f> {
    /// Copies that do not wait for each other.
    Throughput(&'f Form),
    /// Each copy's `source` comes from the `result` of the one before. Unless the result
    /// [feeds](Operand::feeds) the source, it gets there through a general register.
    Latency { form: &'f Form, source: Operand, result: Operand },
    /// Copies that all write one register.
    SameResult(&'f Form),
    /// Independent copies of two forms, evenly spread.
    Mix([(&'f Form, u32); 2]),
    /// One copy and its `partner`, and then so many zero idioms, which take only an issue slot.
    Padded { form: &'f Form, partner: Partner, fillers: u32 },
    /// Code that only the front end limits.
    FrontEnd(Stream),
    /// From a general register to this file and back, as `Latency` does it.
    RoundTrip(RegisterFile),
    /// A value goes through memory.
    Reload(Reload<'f>, Addresses),
    /// A load that is wider than the store before it.
    WiderLoad { is_chained: bool },
    /// A push and a pop, and what comes after each.
    Stack(StackUse),
}

/// What an instruction might fuse with.
#[derive(Clone, Copy, Debug)]
pub enum Partner {
    Nothing,
    /// Before it, to its result.
    Move,
    /// After it. Of the two, one is taken and the other is not.
    BranchIfZero,
    BranchUnlessZero,
}

#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// The shortest there are.
    NoOps,
    /// Zero idioms, which take no unit either.
    Zeroings,
    /// Simple instructions of the usual length, for different units.
    Ordinary,
}

/// How a store and the load after it name their one address.
#[derive(Clone, Copy, Debug)]
pub enum Addresses {
    Alike,
    AlikeWithIndex,
    /// By a register that is computed anew each time.
    Unlike,
}

#[derive(Clone, Copy, Debug)]
pub enum StackUse {
    Nothing,
    /// A load from the stack.
    Address,
    /// An instruction of one cycle that reads and writes the stack pointer.
    Arithmetic,
}

/// The machine code of a benchmark.
#[derive(Serialize, Deserialize)]
pub struct Kernel {
    /// Gives the registers their values.
    pub setup: Vec<u8>,
    /// Can be repeated any number of times.
    pub body: Vec<u8>,
    /// In the body.
    pub instructions: u32,
    pub rounds: u32,
}

impl fmt::Display for Benchmark<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Benchmark::Throughput(form) => write!(f, "{}: throughput", form.name),
            Benchmark::Latency { form, source, result } => {
                write!(f, "{}: from {} to {}", form.name, source.place, result.place)
            }
            Benchmark::SameResult(form) => write!(f, "{}: one result", form.name),
            Benchmark::Mix([(form, copies), (other, others)]) => {
                write!(f, "{}: {copies} with {others} {}", form.name, other.name)
            }
            Benchmark::Padded { form, partner, fillers } => {
                write!(f, "{}: with {partner:?} and {fillers} fillers", form.name)
            }
            Benchmark::FrontEnd(stream) => write!(f, "front end: {stream:?}"),
            Benchmark::RoundTrip(file) => write!(f, "round trip: {file:?}"),
            Benchmark::Reload(reload, addresses) => {
                write!(f, "{}: reloaded {addresses:?}", reload.store.name)
            }
            Benchmark::WiderLoad { is_chained: true } => f.write_str("wider load: latency"),
            Benchmark::WiderLoad { is_chained: false } => f.write_str("wider load: throughput"),
            Benchmark::Stack(stack_use) => write!(f, "push and pop: with {stack_use:?}"),
        }
    }
}
