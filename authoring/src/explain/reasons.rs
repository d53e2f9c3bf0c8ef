//! How the figures of a case add up.

use schedgen_model::{Path, Row, RwId, Timing, WriteCost};
use serde::Serialize;

use super::Subject;
use crate::sheet::{Case, Itinerary, Status};
use crate::words;

#[derive(Default, Serialize)]
pub struct Reasons {
    pub latency: Option<String>,
    pub micro_ops: Option<String>,
    pub throughput: Option<String>,
}

impl Subject<'_> {
    pub fn reasons(&self, case: &Case) -> Reasons {
        let path = self.path(case.arm).map(|path| (path, &self.model.rows[path.row]));
        match (path, &self.schedule.itinerary) {
            _ if case.status != Status::Modelled => Reasons::default(),
            (Some((path, Row::Timing(timing))), _) => Reasons {
                latency: self.slowest_result(path, timing),
                micro_ops: Some(
                    self.sum(path.writes.iter().flatten(), |cost| cost.micro_ops.into()),
                ),
                throughput: Some(self.busiest_resource(case, timing)),
            },
            (_, Some(itinerary)) => of_itinerary(case, itinerary),
            _ => Reasons::default(),
        }
    }

    fn slowest_result(&self, path: &Path, timing: &Timing) -> Option<String> {
        // An unknown latency outweighs all others. Of equals, the first is named.
        let results = timing.writes.iter().enumerate().rev();
        let (slowest, _) = results.max_by_key(|(_, write)| (write.cycles < 0, write.cycles))?;
        let sum = self.sum(path.writes.get(slowest)?.iter(), |cost| cost.latency.into());
        Some(match timing.writes.len() {
            1 => sum,
            results => format!("{sum}, in result {slowest}, the slowest of {results}"),
        })
    }

    /// `4 from WriteLoad + 2 x 1 from WriteALU`.
    fn sum<'w>(
        &self,
        writes: impl Iterator<Item = &'w RwId>,
        figure: fn(&WriteCost) -> i32,
    ) -> String {
        let writes: Vec<_> = writes.collect();
        let terms = writes.chunk_by(|a, b| a == b).filter_map(|run| {
            let figure = figure(self.model.structure.figures(*run[0])?);
            let share = match run.len() {
                1 if writes.len() == 1 => String::new(),
                1 => format!("{figure} "),
                times => format!("{times} x {figure} "),
            };
            Some(format!("{share}from {}", self.name(self.target.read_writes[*run[0]].def)))
        });
        words::join(terms, " + ")
    }

    fn busiest_resource(&self, case: &Case, timing: &Timing) -> String {
        let loads = timing
            .resources
            .iter()
            .map(|usage| (&self.model.resources[usage.resource], usage.release - usage.acquire));
        let limiting = loads.filter(|&(resource, cycles)| {
            cycles > 0 && limits(case, cycles, resource.units.into())
        });
        // Of groups with the same members, it is the one that the writes name.
        let is_implied = |name: &str| case.resources.iter().all(|usage| usage.name != name);
        match limiting.min_by_key(|(resource, _)| (resource.units, is_implied(&resource.name))) {
            Some((resource, cycles)) => {
                let (cycles, units) =
                    (words::count(cycles, "cycle"), words::count(resource.units, "unit"));
                format!("{cycles} on {}, which has {units}", resource.name)
            }
            None => {
                let (micro_ops, width) =
                    (words::count(timing.micro_ops, "micro-op"), self.model.parameters.issue_width);
                format!("{micro_ops} at an IssueWidth of {width}, since it holds no resource")
            }
        }
    }
}

fn of_itinerary(case: &Case, itinerary: &Itinerary) -> Reasons {
    let latest =
        itinerary.operands.iter().position(|operand| Some(operand.cycle.into()) == case.latency);
    let busiest =
        itinerary.stages.iter().find(|stage| limits(case, stage.cycles, stage.units.len() as u32));
    Reasons {
        latency: Some(match latest {
            Some(operand) => format!("the cycle of op{operand}, the latest in {}", itinerary.class),
            None => format!(
                "the end of the last stage of {}, which lists no operand cycles",
                itinerary.class
            ),
        }),
        micro_ops: Some(match case.micro_ops {
            Some(_) => format!("as {} states", itinerary.class),
            None => format!("{} leaves that to the operands", itinerary.class),
        }),
        throughput: Some(match busiest {
            Some(stage) => {
                format!("{} on {}", words::count(stage.cycles, "cycle"), stage.units.join(" or "))
            }
            None => "the default, since no stage takes time".into(),
        }),
    }
}

/// Whether this load is the one that sets the case's throughput.
fn limits(case: &Case, cycles: u16, units: u32) -> bool {
    case.throughput == Some(f64::from(cycles) / f64::from(units))
}
