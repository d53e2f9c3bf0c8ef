//! Code that is read for one CPU of a checked target, as blocks that an analysis takes.

mod block;
pub mod object_file;
mod problem;

use std::iter;
use std::sync::Arc;

use schedgen_asm::{Assembler, Error, Region, Source};
use schedgen_model::{OpcodeId, Target};

pub use self::block::{Block, Line};
pub use self::problem::Problem;

/// The instructions of a shorter text take a few megabytes at most.
const LONG_TEXT_BYTES: usize = 128 << 10;

/// What is known about how an input is written.
#[derive(Clone, Copy)]
pub enum Notation<'t> {
    Known(Source<'t>),
    /// On each line an opcode and its operands.
    Opcodes(&'t str),
    /// Assembly or opcodes. The likelier one is tried first.
    Either {
        text: &'t str,
        is_likely_assembly: bool,
    },
}

/// Which regions a text without markers gives.
#[derive(Clone, Copy, PartialEq)]
pub enum Unmarked {
    InnermostLoops,
    Whole,
}

/// Each block has instructions or problems. `target` is called only if a line names a predicate.
pub fn read_blocks<'s, 't>(
    notation: Notation,
    target: impl Fn() -> &'t Target,
    assembler: &'s Assembler<OpcodeId>,
    unmarked: Unmarked,
) -> Vec<Block<'s>> {
    let as_opcodes = |text| {
        let read = match unmarked {
            Unmarked::InnermostLoops => assembler.parse_loop_of_opcodes(text),
            Unmarked::Whole => assembler.parse_opcodes(text),
        };
        vec![Block::of_opcodes(&target, read)]
    };
    let as_source = |source| match unmarked {
        Unmarked::InnermostLoops => blocks_of(assembler.loops(source)),
        Unmarked::Whole => blocks_of(assembler.regions(source)),
    };
    let blocks = match notation {
        Notation::Known(source) => as_source(source),
        Notation::Opcodes(text) => as_opcodes(text),
        Notation::Either { text, is_likely_assembly: true } => {
            better_reading(as_source(Source::Assembly(text)), || as_opcodes(text))
        }
        Notation::Either { text, is_likely_assembly: false } => {
            better_reading(as_opcodes(text), || as_source(Source::Assembly(text)))
        }
    };
    finished(blocks, assembler)
}

/// The blocks of a long text of marked assembly, which are read as they are asked for. `None` for
/// any other input, and if its start leaves a doubt about how it is written.
pub fn read_batches<'s>(
    notation: Notation,
    assembler: &'s Assembler<OpcodeId>,
) -> Option<impl Iterator<Item = Vec<Block<'s>>>> {
    let (Notation::Known(Source::Assembly(text))
    | Notation::Either { text, is_likely_assembly: true }) = notation
    else {
        return None;
    };
    if text.len() < LONG_TEXT_BYTES {
        return None;
    }
    let mut batches =
        assembler.marked_batches(text).map(|batch| finished(blocks_of(batch), assembler));
    let first = batches.next()?;
    let instructions: usize = first.iter().map(|block| block.lines.len()).sum();
    let problems: usize = first.iter().map(|block| block.problems.len()).sum();
    if problems >= instructions {
        return None;
    }
    Some(iter::once(first).chain(batches))
}

/// Without the empty blocks, and with the names of the registers that assembly has made up.
fn finished<'s>(mut blocks: Vec<Block<'s>>, assembler: &Assembler<OpcodeId>) -> Vec<Block<'s>> {
    let names: Arc<[String]> = assembler.register_names().into();
    for block in blocks.iter_mut().filter(|block| !block.is_of_opcodes) {
        block.register_names = names.clone();
    }
    blocks.retain(|block| !block.lines.is_empty() || !block.problems.is_empty());
    blocks
}

fn blocks_of(regions: Result<Vec<Region<OpcodeId>>, Error>) -> Vec<Block> {
    match regions {
        Ok(regions) => regions.into_iter().map(Block::of_region).collect(),
        Err(error) => vec![Block::unreadable(error)],
    }
}

/// The first reading if it has no problem. Otherwise the one that makes more sense of the text.
fn better_reading<'s>(
    first: Vec<Block<'s>>,
    second: impl FnOnce() -> Vec<Block<'s>>,
) -> Vec<Block<'s>> {
    if is_clean(&first) {
        return first;
    }
    let second = second();
    if Merit::of(&second) > Merit::of(&first) { second } else { first }
}

fn is_clean(blocks: &[Block]) -> bool {
    blocks.iter().all(|block| block.problems.is_empty())
}

/// How much sense a reading makes of a text. An earlier field outweighs a later one.
#[derive(PartialEq, PartialOrd)]
struct Merit {
    is_usable: bool,
    instructions: usize,
    /// Of the instructions that could not be read.
    known_names: usize,
    is_assembly: bool,
}

impl Merit {
    fn of(blocks: &[Block]) -> Merit {
        let instructions = blocks.iter().map(|block| block.lines.len()).sum();
        let problems = blocks.iter().flat_map(|block| &block.problems);
        Merit {
            is_usable: is_clean(blocks) && instructions > 0,
            instructions,
            known_names: problems.filter(|problem| problem.has_known_name).count(),
            is_assembly: blocks.iter().all(|block| !block.is_of_opcodes),
        }
    }
}
