//! What to simulate, and what to show.

/// The settings of a simulation. Start from the default, which is llvm-mca's.
///
/// A size of 0 leaves the model's own, or no limit. An in-order CPU ignores the sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// How often the block runs: 100.
    pub iterations: u32,
    /// The micro-ops that are dispatched in a cycle.
    pub dispatch_width: u32,
    /// The physical registers of all files together.
    pub register_file_size: u32,
    /// The entries of the load queue.
    pub load_queue: u32,
    /// The entries of the store queue.
    pub store_queue: u32,
    /// The entries of a queue between decoding and dispatch.
    pub micro_op_queue: u32,
    /// The instructions that enter that queue in a cycle.
    pub decoder_throughput: u32,
    /// Whether loads and stores are taken never to touch the same memory: true.
    pub no_alias: bool,
    /// The latency of a call, and of what the model marks as unknown: 100.
    pub call_latency: u32,
    /// The iterations that the timeline follows: 10.
    pub timeline_iterations: u32,
    /// The cycles that the timeline shows, or 0 for all: 80.
    pub timeline_cycles: u32,
    /// The views that are worked out and printed.
    pub views: Views,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            iterations: 100,
            dispatch_width: 0,
            register_file_size: 0,
            load_queue: 0,
            store_queue: 0,
            micro_op_queue: 0,
            decoder_throughput: 0,
            no_alias: true,
            call_latency: 100,
            timeline_iterations: 10,
            timeline_cycles: 80,
            views: Views::default(),
        }
    }
}

/// The parts of a report. By default they are the first three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Views {
    /// Cycles and instructions per cycle.
    pub summary: bool,
    /// The model's figures for each instruction.
    pub instruction_info: bool,
    /// The cycles for which each instruction holds each unit.
    pub resource_pressure: bool,
    /// What each instruction does in each cycle, and its average waits.
    pub timeline: bool,
    /// What holds an out-of-order CPU back, and the critical sequence.
    pub bottlenecks: bool,
    /// Why dispatch stalls.
    pub dispatch_statistics: bool,
    /// How full the buffers are.
    pub scheduler_statistics: bool,
    /// How full the reorder buffer is.
    pub retire_statistics: bool,
    /// Physical registers and eliminated moves.
    pub register_file_statistics: bool,
    /// Columns of the instruction info: the latency with bypass, the resources and the opcode.
    pub details: bool,
    /// Columns of the instruction info: which instructions are memory barriers.
    pub barriers: bool,
    /// Columns of the instruction info: the machine code.
    pub encodings: bool,
}

impl Default for Views {
    fn default() -> Views {
        Views {
            summary: true,
            instruction_info: true,
            resource_pressure: true,
            timeline: false,
            bottlenecks: false,
            dispatch_statistics: false,
            scheduler_statistics: false,
            retire_statistics: false,
            register_file_statistics: false,
            details: false,
            barriers: false,
            encodings: false,
        }
    }
}

impl Views {
    pub(super) fn has_statistics(self) -> bool {
        self.dispatch_statistics
            || self.scheduler_statistics
            || self.retire_statistics
            || self.register_file_statistics
    }
}
