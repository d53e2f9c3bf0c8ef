// The doctests of schedgen-runtime 0.1.0, and the examples on queries in its manual.
#![allow(unused)]

mod demo {
    include!(concat!(env!("OUT_DIR"), "/demo.rs"));
}
use {demo::*, schedgen_runtime::*};

fn main() -> Result<(), Unknown> {
    // class.rs
    {
        let class = Cpu::Small.model().sched_class(Opcode::MAC).unwrap();
        assert_eq!(class.micro_ops(), 1);
        assert_eq!(class.writes()[0].latency(), Ok(3));
        assert_eq!(class.reads()[0].use_index, 2);
        let used = class.resources().filter_map(|entry| Cpu::Small.names().resource(entry.resource));
        assert!(used.eq(["SmallMul"]));
        assert!(!class.begins_group() && !class.ends_group() && !class.retires_out_of_order());
    }
    // class.rs
    {
        let latency = |opcode| Cpu::Small.model().sched_class(opcode).unwrap().compute_instr_latency();
        assert_eq!(latency(Opcode::MUL), Ok(3));
        assert_eq!(latency(Opcode::SYS), Err(Unknown::NegativeLatency));
    }
    // class.rs
    {
        assert_eq!(Cpu::Small.model().sched_class(Opcode::ADD).unwrap().reciprocal_throughput(), 0.5);
    }
    // class.rs
    {
        let mac = Cpu::Small.model().sched_class(Opcode::MAC).unwrap();
        assert_eq!(mac.read_advance(2, mac.writes()[0].id()), 2);
        assert_eq!(mac.read_advance(2, None), 0);
    }
    // class.rs
    {
        let mac = Cpu::Small.model().sched_class(Opcode::MAC).unwrap();
        assert_eq!(mac.operand_latency(0, mac, 0), Ok(3));
        assert_eq!(mac.operand_latency(0, mac, 2), Ok(1));
    }
    // class.rs
    {
        let load = Cpu::Big.model().sched_class(Opcode::LOAD).unwrap();
        let mul = Cpu::Big.model().sched_class(Opcode::MUL).unwrap();
        assert_eq!(load.forwarding_delay(mul.writes()[0].id()), 1);
    }
    // class.rs
    {
        assert_eq!(Cpu::Small.model().sched_class(Opcode::MAC).unwrap().bypass_delay(), 2);
    }
    // cost.rs
    {
        let cost = |cpu: Cpu, op, kind| cpu.model().instruction_cost(&MCInst::new(op, &[]), kind);
        assert_eq!(cost(Cpu::Small, Opcode::MUL, CostKind::Latency).map(Cost::value), Ok(3.0));
        assert_eq!(cost(Cpu::Small, Opcode::MUL, CostKind::CodeSize), Ok(Cost::BASIC));
        assert_eq!(cost(Cpu::Small, Opcode::LABEL, CostKind::SizeAndLatency), Ok(Cost::FREE));
        assert_eq!(cost(Cpu::Big, Opcode::SYS, CostKind::Latency), Err(Unknown::Unsupported));
        assert_eq!(cost(Cpu::Generic, Opcode::MUL, CostKind::Latency), Ok(Cost::BASIC));
    }
    // flags.rs
    {
        let control = InstrFlags::TERMINATOR | InstrFlags::CALL;
        assert!(Opcode::CALL.desc().flags().intersects(control));
        assert_eq!(Opcode::ADD.desc().is(control), Some(false));
        assert_eq!(Opcode::SYS.desc().is(InstrFlags::STORE), None);
        assert!(Opcode::SYS.desc().possible_flags().contains(InstrFlags::STORE));
    }
    // flags.rs
    {
        assert!(Opcode::LOAD.desc().is_safe_to_move(false));
        assert!(!Opcode::LOAD.desc().is_safe_to_move(true));
        assert!(!Opcode::SYS.desc().is_safe_to_move(false));
    }
    // hardware.rs
    {
        let (model, names) = (Cpu::Big.model(), Cpu::Big.names());
        let (group, desc) = model.resources().find(|(_, desc)| desc.num_units == 2).unwrap();
        assert_eq!((names.resource(group), desc.buffer_size), (Some("BigAny"), Some(32)));
        let members = model.group_members(group).iter().filter_map(|&id| names.resource(id));
        assert!(members.eq(["BigP0", "BigP1"]));
    }
    // hardware.rs
    {
        let (model, names) = (Cpu::Big.model(), Cpu::Big.names());
        let file = &model.register_files()[0];
        assert_eq!((names.register_file(file), file.num_phys_regs), (Some("BigRegisters"), Some(96)));
        let cost = &model.register_costs(file)[0];
        assert_eq!((names.register_class(cost), cost.allow_move_elimination), (Some("GPR"), true));
    }
    // hardware.rs
    {
        assert_eq!(Cpu::Big.model().retire_unit().unwrap().max_retire_per_cycle, Some(4));
    }
    // hardware.rs
    {
        let model = Cpu::Big.model();
        assert_eq!(model.resource(model.load_queue().unwrap()).unwrap().buffer_size, Some(24));
    }
    // hardware.rs
    {
        let queue = Cpu::Big.model().store_queue().unwrap();
        assert_eq!(Cpu::Big.names().resource(queue), Some("BigStore"));
    }
    // hardware.rs
    {
        let (model, names) = (Cpu::Classic.model(), Cpu::Classic.names());
        assert_eq!(names.model(), "Classic");
        let stage = model.itinerary(Opcode::MUL).unwrap().stages()[1];
        assert!(names.functional_units(stage.units).eq(["Multiplier"]));
    }
    // hooks.rs
    {
        struct NarrowDivides;

        impl Hooks<Opcode> for NarrowDivides {
            fn predicate(&self, hook: Hook, _: &dyn Instruction<Opcode = Opcode>) -> Option<bool> {
                match hook {
                    hook::IsNarrow => Some(true),
                    _ => None,
                }
            }
        }

        let divide = MCInst::new(Opcode::DIV, &[]);
        let latency = Cpu::Small.model().compute_instr_latency(&divide.with_hooks(&NarrowDivides));
        assert_eq!(latency, Ok(8));
    }
    // hooks.rs
    {
        let divide = MCInst::new(Opcode::DIV, &[]);
        let latency = Cpu::Small.model().compute_instr_latency(&divide.with_hooks(&LlvmMca::DEFAULT));
        assert_eq!(latency, Ok(20));
    }
    // idiom.rs
    {
        let (model, a, b) = (Cpu::Big.model(), Operand::reg(1), Operand::reg(2));
        assert_eq!(model.is_zero_idiom(&MCInst::new(Opcode::XOR, &[a, b, b])), Ok(true));
        assert_eq!(model.is_zero_idiom(&MCInst::new(Opcode::XOR, &[a, a, b])), Ok(false));
    }
    // idiom.rs
    {
        let operands = [Operand::reg(1), Operand::reg(2), Operand::reg(2)];
        let broken = Cpu::Big.model().dependency_breaking(&MCInst::new(Opcode::XOR, &operands));
        let uses = broken.unwrap().unwrap();
        assert!(uses.is_all_explicit() && uses.contains(1));
    }
    // idiom.rs
    {
        let copy = MCInst::new(Opcode::MOV, &[]);
        assert_eq!(Cpu::Big.model().is_optimizable_register_move(&copy), Ok(true));
        assert_eq!(Cpu::Small.model().is_optimizable_register_move(&copy), Ok(false));
    }
    // instruction.rs
    {
        struct Load { to: u32, base: u32, shift: i64 }

        impl Instruction for Load {
            type Opcode = Opcode;
            fn opcode(&self) -> Opcode { Opcode::LOAD }
            fn operand_count(&self) -> usize { 3 }
            fn operand(&self, index: usize) -> Option<Operand> {
                let all = [Operand::reg(self.to), Operand::reg(self.base), Operand::Imm(self.shift)];
                all.get(index).copied()
            }
        }

        let model = Cpu::Small.model();
        assert_eq!(model.compute_instr_latency(&Load { to: 1, base: 2, shift: 3 }), Ok(4));
    }
    // instruction.rs
    {
        let model = Cpu::Small.model();
        let shifted = [Operand::reg(1), Operand::reg(2), Operand::Imm(3)];
        let plain = [Operand::reg(1), Operand::reg(2), Operand::Imm(0)];
        let load = MCInst::new(Opcode::LOAD, &shifted);
        let now = model.instruction_cost(&load, CostKind::Latency).unwrap();
        let after = model.instruction_cost(&load.with_operands(&plain), CostKind::Latency).unwrap();
        assert!(after < now);
    }
    // itinerary.rs
    {
        let mul = Cpu::Classic.model().itinerary(Opcode::MUL).unwrap();
        assert_eq!(mul.micro_ops(), Some(1));
        assert_eq!(mul.stages()[1].cycles, 2);
        assert_eq!((mul.operand_cycle(0), mul.operand_cycle(9)), (Some(4), None));
    }
    // itinerary.rs
    {
        assert_eq!(Cpu::Classic.model().itinerary(Opcode::MUL).unwrap().compute_instr_latency(), 4);
    }
    // itinerary.rs
    {
        assert_eq!(Cpu::Classic.model().itinerary(Opcode::MUL).unwrap().stage_latency(), 3);
    }
    // itinerary.rs
    {
        let mul = Cpu::Classic.model().itinerary(Opcode::MUL).unwrap();
        assert_eq!(mul.reciprocal_throughput(), 2.0);
    }
    // itinerary.rs
    {
        let load = Cpu::Classic.model().itinerary(Opcode::LOAD).unwrap();
        let add = Cpu::Classic.model().itinerary(Opcode::ADD).unwrap();
        assert!(load.has_pipeline_forwarding(0, add, 1));
        assert!(!load.has_pipeline_forwarding(0, add, 2));
    }
    // itinerary.rs
    {
        let load = Cpu::Classic.model().itinerary(Opcode::LOAD).unwrap();
        let add = Cpu::Classic.model().itinerary(Opcode::ADD).unwrap();
        assert_eq!(load.operand_latency(0, add, 1), Some(2));
        assert_eq!(load.operand_latency(0, add, 2), Some(3));
    }
    // latency.rs
    {
        let model = Cpu::Big.model();
        let (a, b) = (Operand::reg(1), Operand::reg(2));
        assert_eq!(model.compute_instr_latency(&MCInst::new(Opcode::XOR, &[a, a, b])), Ok(1));
        assert_eq!(model.compute_instr_latency(&MCInst::new(Opcode::XOR, &[a, b, b])), Ok(0));
    }
    // latency.rs
    {
        let model = Cpu::Small.model();
        assert_eq!(model.latency_range(&MCInst::new(Opcode::DIV, &[])), Ok(8..=20));
        assert_eq!(model.latency_range(&MCInst::new(Opcode::LOAD, &[])), Ok(3..=4));
    }
    // latency.rs
    {
        let model = Cpu::Small.model();
        let (call, system) = (MCInst::new(Opcode::CALL, &[]), MCInst::new(Opcode::SYS, &[]));
        assert_eq!(model.mca_latency(&call, LlvmMca::DEFAULT), Ok(100));
        assert_eq!(model.mca_latency(&system, LlvmMca::DEFAULT.with_call_latency(30)), Ok(30));
    }
    // latency.rs
    {
        let bundle = [MCInst::new(Opcode::MUL, &[]), MCInst::new(Opcode::ADD, &[])];
        assert_eq!(Cpu::Small.model().bundle_latency(&bundle), Ok(3 + 1));
    }
    // lib.rs
    {
        let model = Cpu::Small.model();
        assert_eq!(model.opcode_latency(Opcode::MUL), Some(3));

        // A load is a cycle faster when its last operand, a shift, is 0.
        let operands = [Operand::reg(1), Operand::reg(2), Operand::Imm(0)];
        assert_eq!(model.compute_instr_latency(&MCInst::new(Opcode::LOAD, &operands)), Ok(3));

        // An unknown answer says why.
        let divide = MCInst::new(Opcode::DIV, &[]);
        assert_eq!(model.compute_instr_latency(&divide), Err(Unknown::Unanswered(hook::IsNarrow)));
    }
    // model.rs
    {
        fn branch_cost<O: Copy>(model: &schedgen_runtime::MCSchedModel<O>) -> u32 {
            model.mispredict_penalty() * model.issue_width()
        }
        assert_eq!(branch_cost(Cpu::Big.model()), 14 * 4);

        let model = Cpu::Big.model();
        assert!(model.is_out_of_order() && model.has_instr_sched_model() && !model.has_itineraries());
        assert_eq!((model.micro_op_buffer_size(), model.loop_micro_op_buffer_size()), (64, 0));
        assert_eq!((model.load_latency(), model.high_latency()), (4, 10));
        assert_eq!(model.high_operand_latency(), 3);
        assert!(model.is_complete() && !model.post_ra_scheduler() && !model.enable_intervals());
    }
    // model.rs
    {
        const MUL: Option<u32> = Cpu::Small.model().opcode_latency(Opcode::MUL);
        assert_eq!(MUL, Some(3));
        assert_eq!(Cpu::Small.model().opcode_latency(Opcode::DIV), None);
    }
    // model.rs
    {
        assert_eq!(Cpu::Small.model().opcode_throughput(Opcode::ADD), Some(0.5));
    }
    // model.rs
    {
        let desc = Cpu::Small.model().instr_desc(Opcode::LOAD);
        assert_eq!(desc.flags(), InstrFlags::LOAD);
        assert_eq!((desc.num_defs(), desc.size()), (Some(1), Some(4)));
    }
    // model.rs
    {
        assert_eq!(Cpu::Classic.model().itinerary(Opcode::MUL).unwrap().stages().len(), 2);
        assert_eq!(Cpu::Small.model().itinerary(Opcode::MUL).err(), Some(Unknown::NotModelled));
    }
    // operand_latency.rs
    {
        let model = Cpu::Small.model();
        let (mul, mac) = (MCInst::new(Opcode::MUL, &[]), MCInst::new(Opcode::MAC, &[]));
        assert_eq!(model.compute_operand_latency(&mul, 0, &mac, 1), Ok(3));
        // The accumulator is read two cycles late.
        assert_eq!(model.compute_operand_latency(&mul, 0, &mac, 3), Ok(1));
    }
    // operand_latency.rs
    {
        let model = Cpu::Small.model();
        let [add, mul, div] = [Opcode::ADD, Opcode::MUL, Opcode::DIV].map(|op| MCInst::new(op, &[]));
        assert_eq!(model.has_high_operand_latency(&mul, 0, &add, 1), Ok(false));
        // Both variants are slow, so the hook needs no answer.
        assert_eq!(model.has_high_operand_latency(&div, 0, &add, 1), Ok(true));
    }
    // scoreboard/mod.rs
    {
        let mut board = Scoreboard::new(Cpu::Small.model());
        let (add, mul) = (MCInst::new(Opcode::ADD, &[]), MCInst::new(Opcode::MUL, &[]));
        board.issue(&mul).unwrap();
        assert_eq!(board.can_issue(&mul), Ok(false)); // There is one multiplier.
        assert_eq!(board.can_issue(&add), Ok(true));
        board.advance();
        assert_eq!((board.cycle(), board.can_issue(&mul)), (1, Ok(true)));
    }
    // scoreboard/mod.rs
    {
        let mut board = Scoreboard::new(Cpu::Small.model());
        board.issue(&MCInst::new(Opcode::ADD, &[])).unwrap();
        let call = MCInst::new(Opcode::CALL, &[]);
        assert_eq!(board.hazard(&call), Ok(Some(Hazard::DispatchGroup)));
    }
    // scoreboard/mod.rs
    {
        let mut board = Scoreboard::new(Cpu::Classic.model());
        let mul = MCInst::new(Opcode::MUL, &[]);
        assert_eq!([board.issue(&mul), board.issue(&mul)], [Ok(0), Ok(2)]);
    }
    // variant.rs
    {
        let model = Cpu::Big.model();
        assert_eq!(model.sched_class(Opcode::MUL).unwrap().micro_ops(), 1);
        assert_eq!(model.sched_class(Opcode::XOR), Err(Unknown::Operand(1)));
        assert_eq!(model.sched_class(Opcode::SYS), Err(Unknown::Unsupported));
    }
    // variant.rs
    {
        let zeroing = [Operand::reg(1), Operand::reg(2), Operand::reg(2)];
        let class = Cpu::Big.model().resolve_sched_class(&MCInst::new(Opcode::XOR, &zeroing));
        assert_eq!(class.unwrap().resources().len(), 0);
    }
    // variant.rs
    {
        let divide = MCInst::new(Opcode::DIV, &[]);
        let classes = Cpu::Small.model().possible_classes(&divide);
        let latencies: Vec<_> = classes.map(|class| class?.compute_instr_latency()).collect();
        assert_eq!(latencies, [Ok(8), Ok(20)]);
    }
    // variant.rs
    {
        assert_eq!(Cpu::Big.model().micro_ops(&MCInst::new(Opcode::STORE, &[])), Ok(2));
    }
    // variant.rs
    {
        let mul = MCInst::new(Opcode::MUL, &[]);
        assert_eq!(Cpu::Small.model().reciprocal_throughput(&mul), Ok(1.0));
        assert_eq!(Cpu::Classic.model().reciprocal_throughput(&mul), Ok(2.0));
    }
    // queries.md
    {
        let model = Cpu::Small.model();
        assert_eq!(model.opcode_latency(Opcode::MUL), Some(3));

        let operands = [Operand::reg(1), Operand::reg(2), Operand::Imm(0)];
        let load = MCInst::new(Opcode::LOAD, &operands);
        assert_eq!(model.compute_instr_latency(&load), Ok(3));
    }
    // queries.md
    {
        let shifted = [Operand::reg(1), Operand::reg(2), Operand::Imm(3)];
        let plain = [Operand::reg(1), Operand::reg(2), Operand::Imm(0)];
        let load = MCInst::new(Opcode::LOAD, &shifted);
        let model = Cpu::Small.model();
        assert!(
            model.instruction_cost(&load.with_operands(&plain), CostKind::Latency)?
                < model.instruction_cost(&load, CostKind::Latency)?
        );
    }
    // queries.md
    {
        struct Narrow;

        impl Hooks<Opcode> for Narrow {
            fn predicate(&self, hook: Hook, _: &dyn Instruction<Opcode = Opcode>) -> Option<bool> {
                (hook == hook::IsNarrow).then_some(true)
            }
        }

        let (model, divide) = (Cpu::Small.model(), MCInst::new(Opcode::DIV, &[]));
        assert_eq!(model.compute_instr_latency(&divide.with_hooks(&Narrow)), Ok(8));

        // With no answer, there is a range, or llvm-mca's choice.
        assert_eq!(model.compute_instr_latency(&divide), Err(Unknown::Unanswered(hook::IsNarrow)));
        assert_eq!(model.latency_range(&divide), Ok(8..=20));
        assert_eq!(model.compute_instr_latency(&divide.with_hooks(&LlvmMca::DEFAULT)), Ok(20));
    }
    // queries.md
    {
        let fence = InstrFlags::TERMINATOR | InstrFlags::CALL | InstrFlags::SIDE_EFFECTS;
        assert!(Opcode::CALL.desc().possible_flags().intersects(fence));
    }
    // queries.md
    {
        let mut board = Scoreboard::new(Cpu::Small.model());
        let mul = MCInst::new(Opcode::MUL, &[]);
        assert_eq!(board.issue(&mul)?, 0);
        assert!(!board.can_issue(&mul)?);
        board.advance();
        assert!(board.can_issue(&mul)?);
    }
    Ok(())
}
