//! A target's scheduling tables, whether schedgen or llvm-tblgen built them.
//!
//! The types mirror the JSON of `schedgen dump`. Collections whose order means nothing are sets.

mod behaviour;
mod compare;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;

pub(crate) use self::compare::compare;
use crate::process::Run;
use crate::project::{Input, Schedgen};

#[derive(Deserialize)]
pub(crate) struct Tables {
    pub(crate) opcodes: Vec<Opcode>,
    /// The name of each CPU's model.
    pub(crate) cpus: BTreeMap<String, String>,
    pub(crate) models: BTreeMap<String, Model>,
}

impl Tables {
    pub(crate) fn of_schedgen(schedgen: &Schedgen, input: &Input) -> Result<Tables> {
        let json = schedgen.command("dump", input).text()?;
        serde_json::from_str(&json).context("cannot read the output of `schedgen dump`")
    }
}

#[derive(Deserialize)]
pub(crate) struct Opcode {
    pub(crate) name: String,
    pub(crate) class: usize,
    pub(crate) num_defs: usize,
    pub(crate) size: usize,
    pub(crate) flags: BTreeSet<String>,
    /// Only a stand-alone model can leave flags unknown, which LLVM then guesses.
    #[serde(default)]
    pub(crate) unknown_flags: BTreeSet<String>,
}

#[derive(Default, Deserialize)]
pub(crate) struct Model {
    #[serde(flatten)]
    pub(crate) parameters: Parameters,
    pub(crate) resources: BTreeMap<String, Resource>,
    pub(crate) register_files: BTreeSet<RegisterFile>,
    pub(crate) classes: Option<Vec<Option<Class>>>,
    pub(crate) itineraries: Option<Vec<Option<Itinerary>>>,
}

#[derive(Debug, Default, Deserialize, PartialEq)]
pub(crate) struct Parameters {
    pub(crate) issue_width: i64,
    pub(crate) micro_op_buffer_size: i64,
    pub(crate) loop_micro_op_buffer_size: i64,
    pub(crate) load_latency: i64,
    pub(crate) high_latency: i64,
    pub(crate) mispredict_penalty: i64,
    pub(crate) post_ra_scheduler: bool,
    pub(crate) complete: bool,
    pub(crate) enable_intervals: bool,
    pub(crate) reorder_buffer_size: i64,
    pub(crate) max_retire_per_cycle: i64,
    pub(crate) load_queue: Option<String>,
    pub(crate) store_queue: Option<String>,
}

#[derive(Debug, Deserialize, PartialEq)]
pub(crate) struct Resource {
    pub(crate) units: u32,
    pub(crate) buffer_size: i32,
    #[serde(rename = "super")]
    pub(crate) parent: Option<String>,
    pub(crate) members: BTreeSet<String>,
}

#[derive(Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RegisterFile {
    pub(crate) name: String,
    pub(crate) registers: u32,
    pub(crate) max_moves_eliminated_per_cycle: u32,
    pub(crate) zero_move_elimination_only: bool,
    pub(crate) costs: Vec<RegisterCost>,
}

#[derive(Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RegisterCost {
    pub(crate) class: String,
    pub(crate) cost: u32,
    pub(crate) move_elimination: bool,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum Class {
    Fixed(Timing),
    Variant { variants: Vec<Arm> },
}

#[derive(Clone, Deserialize)]
pub(crate) struct Arm {
    /// None for the arm that always applies.
    pub(crate) when: Option<String>,
    pub(crate) class: usize,
}

#[derive(Deserialize)]
pub(crate) struct Timing {
    pub(crate) micro_ops: u32,
    pub(crate) begin_group: bool,
    pub(crate) end_group: bool,
    pub(crate) retire_ooo: bool,
    pub(crate) resources: Vec<ResourceUse>,
    pub(crate) writes: Vec<Write>,
    pub(crate) reads: Vec<Read>,
}

#[derive(Deserialize)]
pub(crate) struct ResourceUse {
    pub(crate) name: String,
    pub(crate) acquire: i32,
    pub(crate) release: i32,
}

#[derive(Deserialize)]
pub(crate) struct Write {
    pub(crate) cycles: i32,
    /// What reads know the write by. Only equality matters.
    pub(crate) id: Option<Value>,
}

#[derive(Deserialize)]
pub(crate) struct Read {
    #[serde(rename = "use")]
    pub(crate) operand: u32,
    /// None if the advance applies after any write.
    pub(crate) id: Option<Value>,
    pub(crate) cycles: i32,
}

#[derive(Debug, Deserialize, PartialEq)]
pub(crate) struct Itinerary {
    pub(crate) micro_ops: i32,
    pub(crate) stages: Vec<Stage>,
    pub(crate) operand_cycles: Vec<i64>,
    pub(crate) bypasses: Vec<Option<String>>,
}

#[derive(Debug, Deserialize, PartialEq)]
pub(crate) struct Stage {
    pub(crate) cycles: i32,
    pub(crate) units: BTreeSet<String>,
    pub(crate) next_cycles: i32,
    pub(crate) reserved: bool,
}
