//! Reads a model's parameters, register files, retire unit and queues.

use schedgen_eval::DefId;
use schedgen_model::{Parameters, Queue, RegisterCost, RegisterFile, RetireUnit};

use super::resources::Resources;
use super::scope::Scope;
use crate::read::reader::{ANY_U16, POSITIVE_U16, Reader};
use crate::read::vocabulary::{Class, Field};

pub(crate) fn read_parameters(scope: &Scope) -> Parameters {
    let (reader, field, def) = (scope.reader, &scope.reader.field, scope.lineage.def());
    let threshold = scope.single(reader.class.HighOperandLatency);
    let width = reader.int(def, field.IssueWidth).filter(|&width| width >= 0);
    Parameters {
        issue_width: width
            .and_then(|width| reader.in_range(def, field.IssueWidth, width, POSITIVE_U16))
            .unwrap_or(1),
        micro_op_buffer_size: stated(reader, def, field.MicroOpBufferSize).unwrap_or(0),
        loop_micro_op_buffer_size: stated(reader, def, field.LoopMicroOpBufferSize).unwrap_or(0),
        load_latency: stated(reader, def, field.LoadLatency).unwrap_or(4),
        high_latency: stated(reader, def, field.HighLatency).unwrap_or(10),
        mispredict_penalty: stated(reader, def, field.MispredictPenalty).unwrap_or(10),
        high_operand_latency: threshold
            .and_then(|def| reader.number(def, field.Cycles, ANY_U16))
            .unwrap_or(3),
        post_ra_scheduler: reader.bit(def, field.PostRAScheduler),
        complete: reader.bit(def, field.CompleteModel),
        enable_intervals: reader.bit(def, field.EnableIntervals),
    }
}

/// A negative number asks for the default.
fn stated(reader: &Reader, def: DefId, field: Field) -> Option<u16> {
    reader.in_range(def, field, reader.int(def, field).filter(|&int| int >= 0)?, ANY_U16)
}

pub(crate) fn read_register_files<'a>(scope: &Scope<'_, 'a>) -> Vec<RegisterFile> {
    let (reader, field) = (scope.reader, &scope.reader.field);
    let mut defs = scope.members.nearest(scope.lineage, reader.class.RegisterFile).to_vec();
    reader.records.sort_by_name(&mut defs);
    let read = |def| {
        let costs = reader.numbers(def, field.RegCosts, ANY_U16);
        let eliminations = reader.numbers(def, field.AllowMoveElimination, 0..=1u8);
        let cost = |(index, class)| RegisterCost {
            class: reader.named(class),
            cost: costs.get(index).copied().unwrap_or(1),
            eliminates_moves: eliminations.get(index) == Some(&1),
        };
        RegisterFile {
            name: reader.name(def).into(),
            def,
            registers: reader.number(def, field.NumPhysRegs, POSITIVE_U16).unwrap_or(1),
            costs: reader.defs(def, field.RegClasses).enumerate().map(cost).collect(),
            moves_eliminated_per_cycle: reader
                .number(def, field.MaxMovesEliminatedPerCycle, ANY_U16)
                .unwrap_or(0),
            eliminates_zero_moves_only: reader.bit(def, field.AllowZeroMoveEliminationOnly),
        }
    };
    defs.into_iter().map(read).collect()
}

pub(crate) fn read_retire_unit(scope: &Scope) -> Option<RetireUnit> {
    let (reader, field) = (scope.reader, &scope.reader.field);
    let def = scope.single(reader.class.RetireControlUnit)?;
    Some(RetireUnit {
        def,
        reorder_buffer_size: stated(reader, def, field.ReorderBufferSize).unwrap_or(0),
        retire_per_cycle: stated(reader, def, field.MaxRetirePerCycle).unwrap_or(0),
    })
}

pub(crate) fn read_queue(scope: &Scope, resources: &Resources, class: Class) -> Option<Queue> {
    let (def, field) = (scope.single(class)?, scope.reader.field.QueueDescriptor);
    Some(Queue {
        def,
        resource: resources.require(scope, def, field, scope.reader.def(def, field)?)?,
    })
}
