//! Simulates the regions on one CPU, and tells what was left out or assumed.

use std::slice;

use schedgen_analysis::mca::{Report, Simulator};
use schedgen_analysis::{Assumption, Error};
use schedgen_base::diagnostic::Severity;
use schedgen_model::OpcodeId;

use super::flags::{Arguments, Tables};
use crate::code::{Block, Code, Line, Problem, Subject};
use crate::exit::Failure;
use crate::output::words;
use crate::terminal;

pub struct Run<'r> {
    arguments: &'r Arguments,
    code: &'r Code<'r>,
    subject: &'r Subject<'r>,
    /// What was skipped.
    unread: Vec<Problem>,
    unmodelled: Vec<Problem>,
    assumed: Vec<Assumed>,
}

/// An assumption, however many instructions it is about.
struct Assumed {
    assumption: Assumption,
    first: String,
    count: usize,
}

impl Assumed {
    fn new(assumption: &Assumption, line: &Line) -> Assumed {
        let first = match line.instruction.line() {
            0 => format!("`{}`", line.text()),
            number => format!("`{}` in line {number}", line.text()),
        };
        Assumed { assumption: assumption.clone(), first, count: 1 }
    }
}

impl<'r> Run<'r> {
    pub fn new(arguments: &'r Arguments, code: &'r Code<'r>, subject: &'r Subject<'r>) -> Run<'r> {
        let (unread, unmodelled, assumed) = Default::default();
        Run { arguments, code, subject, unread, unmodelled, assumed }
    }

    /// Applies the flags to blocks. It fails on what could not be read, unless that is to be
    /// skipped, and then also tells the problems of the `later` batches.
    pub fn admit<'s>(
        &mut self,
        blocks: &mut [Block],
        later: impl IntoIterator<Item = Vec<Block<'s>>>,
    ) -> Result<(), Failure> {
        let Arguments { switches, simulation, .. } = self.arguments;
        let mut unread = take_problems(blocks);
        let skips = switches.skip_unsupported_instructions.skips_unread();
        if unread.iter().any(|problem| !skips || problem.is_fatal) {
            unread.extend(later.into_iter().flat_map(|mut blocks| take_problems(&mut blocks)));
            let fatal = unread.iter().find(|problem| problem.is_fatal);
            return Err(self.code.fail(fatal.map_or(&unread, slice::from_ref)));
        }
        self.unread.extend(unread);

        let shows_bytes = self.arguments.options(true).views.encodings && !switches.json;
        for line in blocks.iter_mut().flat_map(|block| &mut block.lines) {
            line.ignores_barriers = simulation.disable_cb;
            line.ignores_timing_opcode = simulation.disable_im;
            if shows_bytes && line.spelling.bytes.is_empty() {
                let message = "-show-encoding needs input with machine code, because schedgen \
                               encodes no instruction";
                return Err(Failure::Usage(message.into()));
            }
        }
        Ok(())
    }

    pub fn warn_of_missing_views(&self) {
        let Subject { model, cpu, .. } = self.subject;
        if !model.is_out_of_order() && self.arguments.options(false).views.bottlenecks {
            terminal::remark(&format!(
                "warning: there is no bottleneck analysis for `{cpu}`, which issues in order"
            ));
        }
    }

    pub fn simulator<'n>(
        &self,
        register_names: &'n [String],
    ) -> Result<Simulator<'n, OpcodeId>, Failure>
    where
        'r: 'n,
    {
        let Subject { model, cpu, .. } = self.subject;
        let options = self.arguments.options(model.is_out_of_order());
        let named = self.subject.for_analysis().with_register_names(register_names);
        let hint =
            if model.has_itineraries() { "; `schedgen analyze` takes its itineraries" } else { "" };
        Simulator::new(named, options).map_err(|_| {
            Failure::Usage(format!("`{cpu}` has no per-operand model to simulate{hint}"))
        })
    }

    /// The block as it is, with nothing skipped and nothing told.
    pub fn attempt<'s>(
        &self,
        simulator: &'s Simulator<OpcodeId>,
        block: &Block,
    ) -> Result<Report<'s>, Error> {
        match self.arguments.switches.instruction_tables {
            Tables::None => simulator.run(&block.lines),
            Tables::Normal | Tables::Full => simulator.tables(&block.lines),
        }
    }

    /// `None` if all of the block is skipped.
    pub fn report<'s>(
        &mut self,
        simulator: &'s Simulator<OpcodeId>,
        block: &mut Block,
    ) -> Result<Option<Report<'s>>, Failure> {
        match self.attempt(simulator, block) {
            Ok(report) => {
                self.note(block, &report);
                Ok(Some(report))
            }
            Err(Error::Empty) => Ok(None),
            Err(error) if error.instruction().is_none() => Err(Failure::Usage(error.to_string())),
            Err(_) => {
                self.drop_unsupported(simulator, block)?;
                self.report(simulator, block)
            }
        }
    }

    pub fn drop_unsupported(
        &mut self,
        simulator: &Simulator<OpcodeId>,
        block: &mut Block,
    ) -> Result<(), Failure> {
        let mut problems = Vec::new();
        block.lines.retain(|line| {
            let refusal = simulator.check(line).err();
            problems.extend(refusal.as_ref().map(|error| self.subject.problem(line, error)));
            refusal.is_none()
        });
        let skips = self.arguments.switches.skip_unsupported_instructions.skips_unmodelled();
        if !skips && !problems.is_empty() {
            let failure = self.code.fail(&problems);
            terminal::remark(
                "note: -skip-unsupported-instructions=lack-sched goes on without them",
            );
            return Err(failure);
        }
        self.unmodelled.extend(problems);
        Ok(())
    }

    pub fn note(&mut self, block: &Block, report: &Report) {
        for note in &block.notes {
            terminal::remark(&format!("note: {note}"));
        }
        // The tables show the model's own figures, and no dependences.
        let matters = |assumption: &&Assumption| match assumption {
            Assumption::Latency(_) | Assumption::DescribedByFirstUse => report.summary.is_some(),
            _ => true,
        };
        for (line, info) in block.lines.iter().zip(&report.instructions) {
            for assumption in info.assumptions.iter().filter(matters) {
                match self.assumed.iter_mut().find(|known| known.assumption == *assumption) {
                    Some(known) => known.count += 1,
                    None => self.assumed.push(Assumed::new(assumption, line)),
                }
            }
        }
    }

    /// Fails if no region was left to report on.
    pub fn finish(&self, regions: usize) -> Result<(), Failure> {
        let skipped = [&self.unread[..], &self.unmodelled].concat();
        self.code.report_some(&skipped, Severity::Warning);
        if !skipped.is_empty() {
            terminal::remark(&format!(
                "warning: the results lack {}",
                words::count(skipped.len(), "instruction")
            ));
        }
        for Assumed { assumption, first, count } in &self.assumed {
            let others =
                if *count > 1 { format!(" and {} more", count - 1) } else { String::new() };
            terminal::remark(&format!("note: {first}{others}: {assumption}"));
        }
        if regions == 0 {
            terminal::remark("error: no instruction is left to simulate");
            return Err(Failure::Reported);
        }
        Ok(())
    }
}

/// In the order of the text, and each once, although regions can overlap.
fn take_problems(blocks: &mut [Block]) -> Vec<Problem> {
    let mut problems = Vec::from_iter(blocks.iter_mut().flat_map(|block| block.problems.drain(..)));
    problems.sort_by_key(|problem| problem.span.start);
    problems.dedup_by(|a, b| a.span == b.span && a.message == b.message);
    problems
}
