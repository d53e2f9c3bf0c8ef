//! The keys of llvm-mca's JSON that follow the regions: what was simulated, and on which CPU.

use std::collections::BTreeMap;

use schedgen_analysis::mca::{Options, Unit};
use serde::Serialize;
use serde_json::Value;

use super::Arguments;
use crate::code::Subject;

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
pub struct Setting {
    simulation_parameters: BTreeMap<&'static str, Value>,
    target_info: TargetInfo,
}

#[derive(Serialize)]
struct TargetInfo {
    #[serde(rename = "CPUName")]
    cpu: String,
    #[serde(rename = "Resources")]
    units: Vec<String>,
}

impl Setting {
    pub fn new(arguments: &Arguments, subject: &Subject, units: &[Unit]) -> Setting {
        let target = subject.model.instruction_set().map_or("", |set| set.name()).to_lowercase();
        let triple = arguments.mtriple.as_ref().or(arguments.march.as_ref()).unwrap_or(&target);
        let of_triple = triple.split('-').next().filter(|_| arguments.mtriple.is_some());
        let cpu =
            subject.models.given_names().first().map_or(subject.cpu, String::as_str).to_owned();
        let mut parameters = BTreeMap::from([
            ("-mcpu", cpu.as_str().into()),
            ("-mtriple", triple.as_str().into()),
            ("-march", arguments.march.as_deref().or(of_triple).unwrap_or(triple).into()),
        ]);
        if subject.model.is_out_of_order() {
            let defaults = optional_parameters(Options::default());
            let given = optional_parameters(arguments.options(true));
            parameters.extend(given.into_iter().filter(|flag| !defaults.contains(flag)));
        }
        let units = units.iter().map(Unit::to_string).collect();
        Setting { simulation_parameters: parameters, target_info: TargetInfo { cpu, units } }
    }
}

/// Those that are listed only if they differ from the default.
fn optional_parameters(options: Options) -> [(&'static str, Value); 7] {
    [
        ("-dispatch", options.dispatch_width.into()),
        ("-register-file-size", options.register_file_size.into()),
        ("-lqueue", options.load_queue.into()),
        ("-squeue", options.store_queue.into()),
        ("-micro-op-queue-size", options.micro_op_queue.into()),
        ("-decoder-throughput", options.decoder_throughput.into()),
        ("-noalias", options.no_alias.into()),
    ]
}
