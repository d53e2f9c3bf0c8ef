//! `--html`. The page has a simulation of its own, so that its views do not change what is printed.

use std::path::Path;

use schedgen_authoring::loop_page::Loop;

use super::flags::Arguments;
use super::run::Run;
use crate::code::{Code, Subject, Unmarked};
use crate::exit::Failure;
use crate::output::loop_page::LoopPage;
use crate::output::words::count;

pub fn write(
    path: &Path,
    arguments: &Arguments,
    code: &Code,
    subjects: &[Subject],
) -> Result<(), Failure> {
    if arguments.destination.file() == Some(path) {
        return Err(Failure::Usage("`-o` and `--html` need different files".into()));
    }
    let mut page = LoopPage::default();
    for subject in subjects {
        let assembler = subject.assembler(code, arguments.target(), &arguments.mattr)?;
        let mut blocks = code.blocks(subject, &assembler, Unmarked::Whole)?;
        let lengths: Vec<usize> =
            blocks.iter().map(|block| block.lines.len() + block.problems.len()).collect();
        let register_names = blocks[0].register_names.clone();
        let mut run = Run::new(arguments, code, subject);
        run.admit(&mut blocks, [])?;
        let options = arguments.options(subject.model.is_out_of_order());
        let simulator = run.simulator(&register_names)?;
        for (block, statements) in blocks.iter_mut().zip(lengths) {
            run.drop_unsupported(&simulator, block)?;
            if let skipped @ 1.. = statements - block.lines.len() {
                block.notes.push(format!("the results lack {}", count(skipped, "instruction")));
            }
            if !block.lines.is_empty() {
                page.add(|| Loop::simulated(subject.cpu, subject.for_analysis(), block, options));
            }
        }
    }
    page.write(path, code, subjects[0].models)
}
