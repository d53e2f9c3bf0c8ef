//! Every answer of a model as text. Test programs include this file too, so that generated code
//! and tables in memory are asked the very same questions.

use std::fmt::Write;

use schedgen_runtime::{
    CostKind, Instruction, LlvmMca, MCInst, MCSchedModel, ModelNames, Operand, Register, Scoreboard,
};

/// Asks a model about its hardware, and about each opcode with several sets of operands.
pub fn transcript<O: Copy>(model: &MCSchedModel<O>, names: &ModelNames, opcodes: &[O]) -> String {
    let mut text = String::new();
    macro_rules! note {
        ($($answer:expr),*) => {{
            $(write!(text, "{:?} | ", $answer).unwrap();)*
            text.push('\n');
        }};
    }
    note!(model, names, model.retire_unit(), model.load_queue(), model.store_queue());
    note!(model.load_latency(), model.high_latency(), model.high_operand_latency());
    note!(model.loop_micro_op_buffer_size(), model.mispredict_penalty(), model.is_complete());
    note!(model.post_ra_scheduler(), model.enable_intervals());
    model.resources().for_each(|(id, desc)| note!(desc, model.group_members(id)));
    model.register_files().iter().for_each(|file| note!(file, model.register_costs(file)));

    let (a, b) = (Operand::reg(1), Operand::Reg(Register::virtual_reg(2)));
    let none = Operand::Reg(Register::NONE);
    let operand_sets: [&[Operand]; 5] =
        [&[], &[a, b, b], &[a, a, Operand::Imm(0)], &[b, none, Operand::Imm(-5)], &[a, b]];
    let mut board = Scoreboard::new(model);
    for (&opcode, &next) in opcodes.iter().zip(opcodes.iter().cycle().skip(1)) {
        note!(model.opcode_latency(opcode), model.opcode_throughput(opcode));
        note!(model.instr_desc(opcode), model.itinerary(opcode), model.has_variants(opcode));
        for operands in operand_sets {
            let (inst, user) = (MCInst::new(opcode, operands), MCInst::new(next, operands));
            note!(model.possible_classes(&inst).collect::<Vec<_>>(), model.latency_range(&inst));
            note!(model.compute_instr_latency(&inst), model.mca_latency(&inst, LlvmMca::DEFAULT));
            note!(model.stage_latency(&inst), model.write_latency(&inst, 0));
            note!(model.micro_ops(&inst), model.reciprocal_throughput(&inst));
            note!(model.instruction_cost(&inst, CostKind::SizeAndLatency));
            note!([1, 2].map(|operand| model.compute_operand_latency(&inst, 0, &user, operand)));
            note!(model.dependency_breaking(&inst), model.is_optimizable_register_move(&inst));
            note!(board.issue(&inst.with_hooks(&LlvmMca::DEFAULT)));
        }
    }
    text
}
