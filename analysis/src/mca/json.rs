//! A report with the keys of llvm-mca's `-json`.

use std::collections::BTreeMap;

use schedgen_runtime::InstrFlags;
use serde::Serialize;

use super::critical_sequence::Link;
use super::{Bottlenecks, Line, Report, Stall, Summary, Timeline};

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct Region<'r> {
    #[serde(skip_serializing_if = "Option::is_none")]
    bottleneck_analysis: Option<BottleneckAnalysis<'r>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dispatch_statistics: Option<BTreeMap<&'static str, u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    instruction_info_view: Option<InstructionInfoView>,
    instructions: Vec<&'r str>,
    name: &'r str,
    #[serde(skip_serializing_if = "Option::is_none")]
    resource_pressure_view: Option<ResourcePressureView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    summary_view: Option<SummaryView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    timeline_view: Option<TimelineView>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct SummaryView {
    block_r_throughput: f64,
    dispatch_width: u32,
    #[serde(rename = "IPC")]
    ipc: f64,
    instructions: u64,
    iterations: u32,
    total_cycles: u64,
    #[serde(rename = "TotaluOps")]
    micro_ops: u64,
    #[serde(rename = "uOpsPerCycle")]
    micro_ops_per_cycle: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct InstructionInfoView {
    instruction_list: Vec<InstructionEntry>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct InstructionEntry {
    instruction: usize,
    latency: u32,
    num_micro_opcodes: u32,
    r_throughput: f64,
    #[serde(rename = "hasUnmodeledSideEffects")]
    has_side_effects: bool,
    #[serde(rename = "mayLoad")]
    may_load: bool,
    #[serde(rename = "mayStore")]
    may_store: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct ResourcePressureView {
    resource_pressure_info: Vec<PressureEntry>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct PressureEntry {
    /// The length of the block stands for all its instructions.
    instruction_index: usize,
    resource_index: usize,
    resource_usage: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct TimelineView {
    timeline_info: Vec<TimelineEntry>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct TimelineEntry {
    cycle_dispatched: u64,
    cycle_executed: u64,
    cycle_issued: u64,
    cycle_ready: u64,
    cycle_retired: u64,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct BottleneckAnalysis<'r> {
    pressure_increase_cycles: u64,
    #[serde(flatten)]
    causes: Option<Causes<'r>>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct Causes<'r> {
    data_dependency_cycles: u64,
    dependency_edge: Vec<EdgeEntry>,
    memory_dependency_cycles: u64,
    register_dependency_cycles: u64,
    resource_pressure: Vec<BTreeMap<&'r str, u64>>,
    resource_pressure_cycles: u64,
    total_cycles: u64,
}

/// llvm-mca's numbers for what an edge waits for.
const REGISTER_EDGE: u8 = 1;
const MEMORY_EDGE: u8 = 2;
const RESOURCE_EDGE: u8 = 3;

#[derive(Serialize)]
struct EdgeEntry {
    #[serde(rename = "FromID")]
    from: usize,
    #[serde(rename = "ResourceOrRegID")]
    subject: u64,
    #[serde(rename = "ToID")]
    to: usize,
    #[serde(rename = "Type")]
    kind: u8,
}

/// The stalls that llvm-mca names. The last is for targets with code of their own.
pub(super) const STALLS: [(&str, Option<Stall>); 7] = [
    ("RAT", Some(Stall::Registers)),
    ("RCU", Some(Stall::ReorderBuffer)),
    ("SCHEDQ", Some(Stall::Scheduler)),
    ("LQ", Some(Stall::LoadQueue)),
    ("SQ", Some(Stall::StoreQueue)),
    ("GROUP", Some(Stall::Unbuffered)),
    ("USH", None),
];

impl Report<'_> {
    /// One element of llvm-mca's `CodeRegions`. `lines` has one item for each instruction.
    pub fn json<'r>(&'r self, name: &'r str, lines: &[Line<'r>]) -> impl Serialize + use<'r> {
        let stalls = |summary: Summary| {
            STALLS.map(|(key, stall)| (key, stall.map_or(0, |stall| summary.stalled(stall)))).into()
        };
        let cycles = self.summary.map_or(0, |summary| summary.cycles);
        Region {
            bottleneck_analysis: self.bottlenecks.as_ref().map(|found| bottlenecks(found, cycles)),
            dispatch_statistics: self
                .summary
                .filter(|_| self.views.dispatch_statistics)
                .map(stalls),
            instruction_info_view: self.views.instruction_info.then(|| instruction_info(self)),
            instructions: lines.iter().map(|line| line.text).collect(),
            name,
            resource_pressure_view: self.views.resource_pressure.then(|| resource_pressure(self)),
            summary_view: self.summary.filter(|_| self.views.summary).map(summary),
            timeline_view: self.timeline.as_ref().map(timeline),
        }
    }
}

fn summary(summary: Summary) -> SummaryView {
    SummaryView {
        block_r_throughput: summary.block_reciprocal_throughput,
        dispatch_width: summary.dispatch_width,
        ipc: summary.ipc(),
        instructions: summary.instructions,
        iterations: summary.iterations,
        total_cycles: summary.cycles,
        micro_ops: summary.micro_ops,
        micro_ops_per_cycle: summary.micro_ops_per_cycle(),
    }
}

fn instruction_info(report: &Report) -> InstructionInfoView {
    let entries =
        report.instructions.iter().enumerate().map(|(instruction, info)| InstructionEntry {
            instruction,
            // llvm-mca gives the model's -1 without its sign, and scripts know that number.
            latency: if info.is_latency_known { info.latency } else { u32::MAX },
            num_micro_opcodes: info.micro_ops,
            r_throughput: info.reciprocal_throughput,
            has_side_effects: info.flags.contains(InstrFlags::SIDE_EFFECTS),
            may_load: info.flags.contains(InstrFlags::LOAD),
            may_store: info.flags.contains(InstrFlags::STORE),
        });
    InstructionInfoView { instruction_list: entries.collect() }
}

fn resource_pressure(report: &Report) -> ResourcePressureView {
    let rows = report.instructions.iter().map(|info| &info.pressure).chain([&report.pressure]);
    let entries = rows.enumerate().flat_map(|(instruction_index, row)| {
        row.iter().map(move |used| PressureEntry {
            instruction_index,
            resource_index: used.unit,
            resource_usage: used.cycles,
        })
    });
    ResourcePressureView { resource_pressure_info: entries.collect() }
}

fn timeline(timeline: &Timeline) -> TimelineView {
    let entries = timeline.rows[..timeline.shown].iter().map(|row| TimelineEntry {
        cycle_dispatched: row.dispatched,
        cycle_executed: row.executed,
        cycle_issued: row.issued,
        cycle_ready: row.ready,
        cycle_retired: row.retired,
    });
    TimelineView { timeline_info: entries.collect() }
}

fn bottlenecks(found: &Bottlenecks, total_cycles: u64) -> BottleneckAnalysis<'_> {
    let edges = found.critical_sequence.iter().map(|edge| {
        let (kind, subject) = match edge.link {
            Link::Register(register) => {
                (REGISTER_EDGE, register.index().map_or(0, |index| index as u64 + 1))
            }
            Link::Memory => (MEMORY_EDGE, 0),
            Link::Resource(kind) => (RESOURCE_EDGE, 1 << kind),
        };
        EdgeEntry { from: edge.from, subject, to: edge.to, kind }
    });
    let resources = found.resources.iter().map(|wait| BTreeMap::from([(&*wait.name, wait.cycles)]));
    let causes = (found.pressure_cycles > 0).then(|| Causes {
        data_dependency_cycles: found.data_cycles,
        dependency_edge: edges.collect(),
        memory_dependency_cycles: found.memory_cycles,
        register_dependency_cycles: found.register_cycles,
        resource_pressure: resources.collect(),
        resource_pressure_cycles: found.resource_cycles,
        total_cycles,
    });
    BottleneckAnalysis { pressure_increase_cycles: found.pressure_cycles, causes }
}
