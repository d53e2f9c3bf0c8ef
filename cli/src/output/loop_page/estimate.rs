//! What `analyze` puts on the page.

use schedgen_authoring::loop_page::{Chain, Fact, Instruction, Link, Loop, Unit};

use crate::analyze::{Document, bottleneck};
use crate::code::{Block, Subject};
use crate::output::words::{count, decimal};

pub fn estimated(subject: &Subject, block: &Block, document: &Document) -> Loop {
    let mut facts = vec![
        Fact::new("Cycles per iteration", decimal(document.cycles_per_iteration)),
        Fact::new("Bottleneck", bottleneck(document)),
    ];
    let bounds = document.bounds.iter();
    facts.extend(
        bounds.map(|bound| Fact::new(format!("{} bound", bound.kind), decimal(bound.cycles))),
    );
    let instructions = document.instructions.iter().map(|entry| Instruction {
        text: entry.text.clone(),
        opcode: entry.opcode.clone(),
        latency: entry.latency,
        micro_ops: entry.micro_ops,
        throughput: entry.throughput,
        notes: entry.notes.clone(),
    });
    let units = document.pressure.iter().map(|pressure| Unit {
        name: pressure.name.clone(),
        cycles: pressure.per_unit,
        shares: pressure.instructions.iter().map(|&index| (index, None)).collect(),
    });
    let mut chains = Vec::from_iter(document.loop_carried_chain.as_ref().map(|carried| {
        let extent = format!("over {}, then starts again", count(carried.iterations, "iteration"));
        chain("Critical chain", carried, &extent)
    }));
    chains.push(chain("Critical path", &document.critical_path, "for one iteration on its own"));
    let mut described = Loop {
        facts,
        instructions: instructions.collect(),
        units: units.collect(),
        chains,
        ..Loop::new(subject.cpu, block)
    };
    described.add_simulated_timeline(subject.for_analysis(), block);
    described
}

fn chain(title: &'static str, chain: &schedgen_analysis::Chain, extent: &str) -> Chain {
    let links = chain.links.iter().map(|link| {
        let cycles = count(link.cycles, "cycle");
        let text = match &link.register {
            Some(register) if link.carried => {
                format!("Passes {register} to the next iteration after {cycles}")
            }
            Some(register) => format!("Passes {register} on after {cycles}"),
            None => format!("Takes {cycles}"),
        };
        Link { instruction: link.instruction, text }
    });
    Chain {
        title,
        summary: format!("It takes {} {extent}.", count(chain.cycles, "cycle")),
        links: links.collect(),
    }
}
