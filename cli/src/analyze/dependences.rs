//! Which instruction waits for which, through registers.

use std::collections::{BTreeSet, HashMap};

use super::engine::{Engine, Priced};

#[derive(Clone)]
pub struct Dependence {
    /// The index of the producer.
    pub from: usize,
    pub latency: u32,
    /// The producer belongs to the previous iteration.
    pub is_carried: bool,
    pub register: String,
}

/// For each instruction, what it waits for.
pub fn find(engine: &Engine, block: &[Priced]) -> Vec<Vec<Dependence>> {
    // For each part of a register, the instruction and the operand that wrote it last.
    let mut writers: HashMap<u32, (usize, usize)> = HashMap::new();
    let write = |writers: &mut HashMap<_, _>, index: usize| {
        for (operand, slot) in
            block[index].line.slots.iter().enumerate().filter(|it| it.1.is_result)
        {
            writers.extend(
                slot.storage.iter().flat_map(|it| &it.parts).map(|&part| (part, (index, operand))),
            );
        }
    };
    (0..block.len()).for_each(|index| write(&mut writers, index));

    let mut all = Vec::new();
    for (index, user) in block.iter().enumerate() {
        let query = engine.query(&user.line);
        let independent = engine.model.dependency_breaking(&query).ok().flatten();
        let sources = user.line.slots.iter().enumerate().filter(|(_, slot)| !slot.is_result);
        let mut dependences = Vec::new();
        for (source, (operand, slot)) in sources.enumerate() {
            let is_implicit = operand >= user.line.explicit;
            let is_broken = independent
                .is_some_and(|it| it.contains(source) && !(it.is_all_explicit() && is_implicit));
            let Some(storage) = slot.storage.as_ref().filter(|_| !is_broken) else { continue };
            let producers: BTreeSet<_> =
                storage.parts.iter().filter_map(|part| writers.get(part)).collect();
            dependences.extend(producers.into_iter().map(|&(from, result)| {
                let producer = engine.query(&block[from].line).reaching(result);
                let latency = engine.model.compute_operand_latency(
                    &producer,
                    result,
                    &query.reaching(operand),
                    operand,
                );
                // A result without a write of its own takes as long as the whole instruction.
                let latency = latency.unwrap_or(block[from].latency);
                Dependence {
                    from,
                    latency,
                    is_carried: from >= index,
                    register: storage.name.clone(),
                }
            }));
        }
        all.push(dependences);
        write(&mut writers, index);
    }
    all
}
