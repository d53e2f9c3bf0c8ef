//! What the page's script reads. `cli/page/data.js` has the same types.

use std::collections::BTreeMap;
use std::io;

use schedgen_codegen::internal::InMemory;
use schedgen_dsl::sched::Target;
use serde::Serialize;

use crate::output::json::write_line;
use crate::sheet::{self, Case, Coverage, Machine, Schedule, Sheet};

#[derive(Serialize)]
struct Report<'s> {
    title: &'s str,
    /// By name.
    opcodes: Vec<&'s str>,
    sheets: Vec<PageSheet<'s>>,
}

#[derive(Serialize)]
struct PageSheet<'s> {
    cpus: Vec<&'s str>,
    #[serde(flatten)]
    machine: &'s Machine,
    coverage: Coverage,
    /// The columns of the heat map.
    units: Vec<&'s str>,
    schedules: Vec<PageSchedule<'s>>,
    schedule_of: Vec<usize>,
}

#[derive(Serialize)]
struct PageSchedule<'s> {
    #[serde(flatten)]
    schedule: &'s Schedule,
    /// For each case, its resources in words.
    summaries: Vec<String>,
    /// For each case, the cycles that fall on each column of the heat map.
    loads: Vec<BTreeMap<usize, f64>>,
}

pub fn json(target: &Target, tables: &InMemory, title: &str) -> io::Result<String> {
    let mut order: Vec<_> =
        target.opcodes.enumerate().map(|(id, it)| (it.name, id.index())).collect();
    order.sort_unstable();
    let (sheets, sheet_of) = sheet::of_each_cpu(target, tables);
    let sheets = sheets.iter().enumerate().map(|(index, sheet)| {
        let cpus = target.cpus.iter().zip(&sheet_of).filter(|&(_, &own)| own == index);
        let schedule_of = order.iter().map(|&(_, opcode)| sheet.schedule_of[opcode]);
        PageSheet::new(sheet, cpus.map(|(cpu, _)| cpu.name).collect(), schedule_of.collect())
    });
    let opcodes = order.iter().map(|&(name, _)| name).collect();
    let mut json = Vec::new();
    write_line(&mut json, &Report { title, opcodes, sheets: sheets.collect() })?;
    String::from_utf8(json).map_err(io::Error::other)
}

impl<'s> PageSheet<'s> {
    fn new(sheet: &'s Sheet, cpus: Vec<&'s str>, schedule_of: Vec<usize>) -> Self {
        let machine = &sheet.machine;
        let plain = machine.resources.iter().filter(|it| it.members.is_empty()).map(|it| &it.name);
        let units: Vec<_> = plain.chain(&machine.functional_units).map(String::as_str).collect();
        let schedules = sheet.schedules.iter().map(|schedule| PageSchedule {
            schedule,
            summaries: schedule
                .cases
                .iter()
                .map(|case| schedule.describe_resources(case))
                .collect(),
            loads: schedule
                .cases
                .iter()
                .map(|case| load(machine, &units, schedule, case))
                .collect(),
        });
        let schedules = schedules.collect();
        PageSheet { cpus, machine, coverage: sheet.coverage(), units, schedules, schedule_of }
    }
}

/// Spreads each use evenly over the units that can serve it.
fn load(
    machine: &Machine,
    columns: &[&str],
    schedule: &Schedule,
    case: &Case,
) -> BTreeMap<usize, f64> {
    let mut load = BTreeMap::new();
    let mut spread = |names: &[String], cycles: f64| {
        for column in names.iter().filter_map(|name| columns.iter().position(|it| it == name)) {
            *load.entry(column).or_default() += cycles;
        }
    };
    for usage in &case.resources {
        let resource = machine.resource(&usage.name);
        // The parts of a `Super` load it too.
        for whole in std::iter::successors(resource, |it| machine.resource(it.parent.as_ref()?)) {
            let names = if whole.members.is_empty() {
                std::slice::from_ref(&whole.name)
            } else {
                &whole.members
            };
            spread(names, f64::from(usage.release - usage.acquire) / f64::from(whole.units));
        }
    }
    for stage in schedule.itinerary.iter().flat_map(|itinerary| &itinerary.stages) {
        spread(&stage.units, f64::from(stage.cycles) / stage.units.len() as f64);
    }
    load.retain(|_, cycles| *cycles > 0.0);
    load
}
