//! The innermost loops of some code.
//!
//! A backward branch need not close a loop: compilers also jump back to a shared epilogue. So a loop
//! is a cycle of the control flow. Cutting the edges into a loop's header leaves the loops inside it.

use schedgen_runtime::InstrFlags;

use super::code::Code;
use super::tally::Tally;
use super::{Region, RegionKind};
use crate::isa::RawInst;
use crate::{Assembler, Error, ErrorKind};

/// Each level takes a pass over the code.
const DEEPEST: usize = 256;

/// Where control can go from a statement.
#[derive(Clone, Copy, Default)]
struct Successors {
    next: Option<usize>,
    taken: Option<usize>,
}

impl Successors {
    fn both(self) -> impl Iterator<Item = usize> {
        self.next.into_iter().chain(self.taken)
    }
}

struct Loop {
    header: usize,
    /// Ascending.
    members: Vec<usize>,
}

impl Loop {
    fn has(&self, statement: usize) -> bool {
        self.members.binary_search(&statement).is_ok()
    }
}

pub(super) fn regions<'s, O: Copy + Sync>(
    assembler: &Assembler<'_, O>,
    code: &Code<'s, O>,
) -> Result<Vec<Region<'s, O>>, Error> {
    let flow: Vec<_> =
        (0..code.statements.len()).map(|at| successors(assembler, code, at)).collect();
    let mut loops = innermost(&flow)?;
    loops.sort_by_key(|found| found.members[0]);
    let (mut regions, mut tally) = (Vec::new(), Tally::default());
    for found in &loops {
        let region = region(code, found, &one_way_round(&flow, found));
        // Each loop's note repeats the name of its function, which can be long.
        tally.add_copy(&code.statements[found.header], region.notes[0].len())?;
        regions.push(region);
    }

    let unread =
        code.statements.iter().filter_map(|statement| statement.instruction.as_ref().err());
    let reported: usize = regions.iter().map(|region| region.errors.len()).sum();
    if let Some(first) = regions.first_mut()
        && let Some(example) = unread.clone().next()
        && unread.count() > reported
    {
        let example = Error { help: String::new(), ..example.clone() };
        first.notes.push(format!(
            "some code outside the loops cannot be read, and may hide others ({example})"
        ));
    }
    Ok(regions)
}

fn successors<O: Copy + Sync>(
    assembler: &Assembler<'_, O>,
    code: &Code<O>,
    at: usize,
) -> Successors {
    let statement = &code.statements[at];
    let next =
        Some(at + 1).filter(|&next| next < code.statements.len() && !statement.ends_function);
    let Ok(instruction) = &statement.instruction else { return Successors { next, taken: None } };
    // The module takes an opcode that lives as long as its own tables.
    let Some(opcode) = assembler.isa.matcher().set.opcodes().get(instruction.desc().index()) else {
        return Successors { next, taken: None };
    };
    let raw = &RawInst::new(opcode, instruction.operands().into());
    if raw.has_any(InstrFlags::CALL) || assembler.isa.is_call(raw) {
        return Successors { next, taken: None };
    }
    let taken = statement.target.filter(|&target| target < code.statements.len());
    if assembler.isa.is_barrier(raw) {
        // A jump to itself is a trap, or waits for the linker.
        return Successors { next: None, taken: taken.filter(|&target| target != at) };
    }
    Successors { next, taken }
}

fn innermost(flow: &[Successors]) -> Result<Vec<Loop>, Error> {
    let mut flow = flow.to_vec();
    let (mut found, mut outer) = (Vec::new(), Vec::<Loop>::new());
    for _ in 0..=DEEPEST {
        let inner = outermost(&flow);
        let mut is_in_loop = vec![false; flow.len()];
        inner.iter().flat_map(|one| &one.members).for_each(|&member| is_in_loop[member] = true);
        outer.retain(|one| !one.members.iter().any(|&member| is_in_loop[member]));
        found.append(&mut outer);
        if inner.is_empty() {
            return Ok(found);
        }
        for one in &inner {
            for &member in &one.members {
                flow[member].next.take_if(|next| *next == one.header);
                flow[member].taken.take_if(|taken| *taken == one.header);
            }
        }
        outer = inner;
    }
    let error = Error::new(
        ErrorKind::File,
        format!("its loops are nested past the limit of {DEEPEST} levels"),
    );
    Err(error.with_help("mark the code with `LLVM-MCA-BEGIN` and `LLVM-MCA-END` comments"))
}

/// The strongly connected components that have a cycle, by Kosaraju's algorithm.
fn outermost(flow: &[Successors]) -> Vec<Loop> {
    let mut predecessors = vec![Vec::new(); flow.len()];
    for (from, successors) in flow.iter().enumerate() {
        successors.both().for_each(|to| predecessors[to].push(from));
    }
    let (mut loops, mut is_placed) = (Vec::new(), vec![false; flow.len()]);
    // In this order, the first member met is one by which control enters.
    for header in postorder(flow).into_iter().rev() {
        if std::mem::replace(&mut is_placed[header], true) {
            continue;
        }
        let (mut members, mut visited) = (vec![header], 0);
        while let Some(&member) = members.get(visited) {
            visited += 1;
            for &from in &predecessors[member] {
                if !std::mem::replace(&mut is_placed[from], true) {
                    members.push(from);
                }
            }
        }
        if members.len() > 1 || flow[header].taken == Some(header) {
            members.sort_unstable();
            loops.push(Loop { header, members });
        }
    }
    loops
}

fn postorder(flow: &[Successors]) -> Vec<usize> {
    let (mut order, mut is_seen, mut path) = (Vec::new(), vec![false; flow.len()], Vec::new());
    for root in 0..flow.len() {
        if !std::mem::replace(&mut is_seen[root], true) {
            path.push(root);
        }
        while let Some(&last) = path.last() {
            match flow[last].both().find(|&to| !is_seen[to]) {
                Some(to) => {
                    is_seen[to] = true;
                    path.push(to);
                }
                None => order.extend(path.pop()),
            }
        }
    }
    order
}

/// Compilers lay out the likely way so that it falls through. So a branch is taken only to stay in
/// the loop, or to close it. The way starts at its first statement in the file.
fn one_way_round(flow: &[Successors], found: &Loop) -> Vec<usize> {
    let step = |&at: &usize| {
        let Successors { next, taken } = flow[at];
        if taken == Some(found.header) && found.header <= at {
            return None;
        }
        next.filter(|&next| found.has(next)).or(taken).filter(|&to| to != found.header)
    };
    let mut way: Vec<usize> = std::iter::successors(Some(found.header), step).collect();
    let first = (0..way.len()).min_by_key(|&index| way[index]).unwrap_or(0);
    way.rotate_left(first);
    way
}

fn region<'s, O: Copy + Sync>(code: &Code<'s, O>, found: &Loop, way: &[usize]) -> Region<'s, O> {
    let statements = way.iter().map(|&at| code.statements[at].clone());
    let mut region = Region::new(name(code, way[0]), RegionKind::Loop, statements);
    let mut note = format!("took the innermost loop at {}", region.name);
    if let Some((start, function)) = code.function_of(way[0])
        && start != way[0]
        && code.labels.contains_key(&way[0])
    {
        note += &format!(" in {function}");
    }
    let lines = || region.instructions.iter().map(|instruction| instruction.line());
    if let (Some(first @ 1..), Some(last)) = (lines().min(), lines().max()) {
        note += &format!(", lines {first} to {last}");
    }
    match found.members.len() - way.len() {
        0 => {}
        others => {
            note += &format!(
                ": the way that falls through, without the {others} instructions on other ways"
            )
        }
    }
    region.notes.insert(0, note);
    region
}

/// A label, `function+0x20`, or an address.
fn name<O>(code: &Code<O>, start: usize) -> String {
    if let Some(label) = code.labels.get(&start) {
        return label.clone();
    }
    let address = |at: usize| code.statements[at].spelling.address.unwrap_or_default();
    match code.function_of(start) {
        Some((first, function)) => {
            format!("{function}+{:#x}", address(start).wrapping_sub(address(first)))
        }
        None => format!("{:#x}", address(start)),
    }
}
