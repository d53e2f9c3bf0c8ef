//! The child process, which turns time into cycles without performance counters.

use std::io::{self, BufRead, Write};

use rustix::process::{DumpableBehavior, set_dumpable_behavior};

use super::Request;
use super::program::Program;
use crate::{Kernel, Outcome, x86};

/// A run is long beside the clock's steps, and short beside a quiet spell.
const RUN_NANOSECONDS: f64 = 4000.0;
const MOST_PASSES: u64 = 1 << 12;
/// A timing is the median of so many samples, which have to be found within so many tries.
const SAMPLES: usize = 5;
const TRIES: usize = 25;
/// The crowding is the median of so many readings.
const READINGS: usize = 5;
/// Stands for a reading that an interruption made meaningless, and never passes for a quiet core.
const WORST_CROWDING: f64 = 1e3;
/// The clock rate may differ by this much before and after a sample.
const MOST_DRIFT: f64 = 0.015;

/// The CPU's brand, family and model.
pub fn describe() -> io::Result<String> {
    let cpuid = raw_cpuid::CpuId::new();
    let version = cpuid.get_feature_info().ok_or_else(|| io::Error::other("CPUID is empty"))?;
    let brand = cpuid.get_processor_brand_string();
    let brand = brand.as_ref().map_or("an unnamed CPU", |brand| brand.as_str().trim());
    Ok(format!("{brand} (family {}, model {})", version.family_id(), version.model_id()))
}

/// Answers requests until its input ends.
pub fn serve() -> io::Result<()> {
    // Faults are expected, and should leave no core dumps behind.
    set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
    let mut gauges = Gauges::new()?;
    for line in io::stdin().lock().lines() {
        let reply = match serde_json::from_str(&line?)? {
            Request::Crowding => serde_json::to_string(&gauges.crowding())?,
            Request::<Kernel>::Time { kernel, most_crowding } => {
                serde_json::to_string(&gauges.time(Program::new(&kernel)?, most_crowding))?
            }
        };
        io::stdout().write_all((reply + "\n").as_bytes())?;
    }
    Ok(())
}

/// A program, and how many passes make a run.
struct Timed {
    program: Program,
    passes: u64,
}

impl Timed {
    fn new(mut program: Program) -> Timed {
        let mut added = |passes| {
            let mut best = |passes| program.time(passes).min(program.time(passes));
            best(1 + passes) - best(1)
        };
        let mut passes = 1;
        let mut took = added(passes);
        while took < RUN_NANOSECONDS / 4.0 && passes < MOST_PASSES {
            passes *= 4;
            took = added(passes);
        }
        let passes = (passes as f64 * RUN_NANOSECONDS / took.max(RUN_NANOSECONDS / 4.0)).ceil();
        Timed { program, passes: passes as u64 }
    }

    /// The nanoseconds of a round. A short run is subtracted, to leave out getting in and out.
    fn round(&mut self) -> f64 {
        let (long, short) = (self.program.time(1 + self.passes), self.program.time(1));
        (long - short) / (self.passes as f64 * f64::from(self.program.rounds))
    }
}

struct Gauges {
    clock: Timed,
    no_ops: Timed,
}

impl Gauges {
    fn new() -> io::Result<Gauges> {
        let [clock, no_ops] = [x86::clock(), x86::no_ops()].map(|kernel| Program::new(&kernel));
        Ok(Gauges { clock: Timed::new(clock?), no_ops: Timed::new(no_ops?) })
    }

    /// The nanoseconds of a cycle, which change with the load on the whole chip.
    fn cycle(&mut self) -> f64 {
        self.clock.round() / x86::CLOCK_CYCLES
    }

    fn crowding(&mut self) -> f64 {
        let readings = (0..READINGS).map(|_| self.no_ops.round() / self.cycle());
        let bounded =
            |reading: f64| if reading > 0.0 { reading.min(WORST_CROWDING) } else { WORST_CROWDING };
        median(readings.map(bounded).collect())
    }

    fn time(&mut self, program: Program, most_crowding: f64) -> Outcome {
        let mut subject = Timed::new(program);
        let mut samples = Vec::new();
        for _ in 0..TRIES {
            let cycle = self.cycle();
            if self.no_ops.round() > most_crowding * cycle {
                continue;
            }
            // Wide units wake up slowly, and predictors have to learn the loop again.
            subject.round();
            let round = subject.round();
            let is_quiet = self.no_ops.round() <= most_crowding * cycle;
            if is_quiet && round > 0.0 && (self.cycle() / cycle - 1.0).abs() <= MOST_DRIFT {
                samples.push(round / cycle);
            }
            if samples.len() == SAMPLES {
                return Outcome::Cycles(median(samples));
            }
        }
        Outcome::Crowded
    }
}

fn median(mut all: Vec<f64>) -> f64 {
    all.sort_by(f64::total_cmp);
    all[all.len() / 2]
}
