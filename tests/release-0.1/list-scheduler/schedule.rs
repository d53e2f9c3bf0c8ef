//! A top-down list scheduler.

use std::cmp::Reverse;

use schedgen_runtime::{InstrFlags, MCSchedModel, Scoreboard, Unknown};

use crate::ir::{Inst, Op};

/// Nothing moves across one of these.
const FENCE: InstrFlags =
    InstrFlags::TERMINATOR.union(InstrFlags::CALL).union(InstrFlags::SIDE_EFFECTS);

/// An instruction must issue at least `latency` cycles after the earlier one, `on`.
struct Dependence {
    on: usize,
    latency: u64,
}

/// A better order for the instructions, as indices into `code`.
pub fn schedule(model: &MCSchedModel<Op>, code: &[Inst]) -> Result<Vec<usize>, Unknown> {
    let dependences = dependences(model, code)?;
    // The longest chain of latencies from each instruction to the end.
    let mut heights = vec![0; code.len()];
    for (index, list) in dependences.iter().enumerate().rev() {
        for dependence in list {
            heights[dependence.on] =
                heights[dependence.on].max(heights[index] + dependence.latency);
        }
    }

    let mut board = Scoreboard::new(model);
    let mut issued_at = vec![None; code.len()];
    let mut order = Vec::new();
    while order.len() < code.len() {
        let mut candidates = Vec::new();
        for (index, inst) in code.iter().enumerate().filter(|&(i, _)| issued_at[i].is_none()) {
            if is_ready(&dependences[index], &issued_at, board.cycle()) && board.can_issue(inst)? {
                candidates.push(index);
            }
        }
        match candidates.into_iter().min_by_key(|&index| Reverse(heights[index])) {
            Some(index) => {
                issued_at[index] = Some(board.issue(&code[index])?);
                order.push(index);
            }
            None => board.advance(),
        }
    }
    Ok(order)
}

/// The cycle in which each instruction issues, if they run in the order given.
pub fn issue_cycles(model: &MCSchedModel<Op>, code: &[Inst]) -> Result<Vec<u64>, Unknown> {
    let mut board = Scoreboard::new(model);
    let mut issued_at = Vec::new();
    for (inst, list) in code.iter().zip(dependences(model, code)?) {
        while !is_ready(&list, &issued_at, board.cycle()) {
            board.advance();
        }
        issued_at.push(Some(board.issue(inst)?));
    }
    Ok(issued_at.into_iter().flatten().collect())
}

fn is_ready(dependences: &[Dependence], issued_at: &[Option<u64>], cycle: u64) -> bool {
    dependences.iter().all(|it| issued_at[it.on].is_some_and(|start| start + it.latency <= cycle))
}

fn dependences(model: &MCSchedModel<Op>, code: &[Inst]) -> Result<Vec<Vec<Dependence>>, Unknown> {
    let of = |(index, later): (usize, &Inst)| {
        let mut list = Vec::new();
        for (on, earlier) in code[..index].iter().enumerate() {
            if must_precede(model, earlier, later) {
                list.push(Dependence { on, latency: 0 });
            }
            let Some(result) = earlier.result else { continue };
            if code[on + 1..index].iter().all(|between| between.result != Some(result)) {
                for operand in later.reads_of(result) {
                    let latency = model.compute_operand_latency(earlier, 0, later, operand)?;
                    list.push(Dependence { on, latency: latency.into() });
                }
            }
        }
        Ok(list)
    };
    code.iter().enumerate().map(of).collect()
}

/// Whether two instructions must keep their order, although no value flows between them.
fn must_precede(model: &MCSchedModel<Op>, earlier: &Inst, later: &Inst) -> bool {
    let [first, second] = [earlier, later].map(|inst| model.instr_desc(inst.op).possible_flags());
    let memory = InstrFlags::LOAD | InstrFlags::STORE;
    let may_alias = first.intersects(memory)
        && second.intersects(memory)
        && (first | second).contains(InstrFlags::STORE);
    let overwrites = later
        .result
        .is_some_and(|result| earlier.result == Some(result) || earlier.sources.contains(&result));
    (first | second).intersects(FENCE) || may_alias || overwrites
}
