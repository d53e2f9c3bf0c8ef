//! An `InstRW` that loses opcodes to another, in a model that does not refuse overlaps.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};

use crate::lint::Context;

pub(super) static CODE: Code = Code {
    name: "shadowed-instrw",
    category: Category::Pedantic,
    why: "Two `InstRW`s of a model give one opcode different writes, and the second is ignored. \
          This is an error unless the model clears `FullInstRWOverlapCheck`.",
    bad: "include \"schedgen.td\"\n\ndef ADD : Op;\n\n\
          def Core : Cpu<\"core\"> { let FullInstRWOverlapCheck = false; }\n\
          let SchedModel = Core in {\n  def : OpLatency<2, (instregex \"^A\")>;\n  \
          def : OpLatency<3, (instrs ADD)>;\n}\n",
    good: example!("def : WriteRes<WriteALU, []>;", "def : OpLatency<3, (instrs ADD)>;"),
};

pub(super) fn check(cx: &Context) {
    for (_, model) in cx.models() {
        let is_relaxed = |owner| cx.int(owner, cx.field.FullInstRWOverlapCheck) == Some(0);
        if !cx.lineage(model).any(is_relaxed) {
            continue;
        }
        for loser in &model.structure.inst_rws {
            let winner = |opcode| {
                let winner = cx.usage_of(model, opcode)?.inst_rw?;
                (winner.model == loser.model && winner.list != loser.list).then_some(winner.def)
            };
            let lost: Vec<_> =
                loser.opcodes.iter().copied().filter(|&opcode| winner(opcode).is_some()).collect();
            let Some((&first, winner)) =
                lost.first().and_then(|opcode| Some((opcode, winner(*opcode)?)))
            else {
                continue;
            };
            let at = |def| cx.reader.at_item(def, cx.field.Instrs, cx.opcode_name(first));
            let message =
                format!("another `InstRW` takes {} from this one", cx.mention_opcodes(&lost));
            let diagnostic = Diagnostic::new(&CODE, at(loser.def), message)
                .label("this match is ignored")
                .also(at(winner), "this one applies")
                .help("take the opcodes out of one of the two sets");
            cx.report(loser.def, diagnostic);
        }
    }
}
