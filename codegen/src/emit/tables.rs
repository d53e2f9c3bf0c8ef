//! The statics that hold the tables.

use std::borrow::Cow;
use std::fmt::Display;

use schedgen_model::{Model, Target};
use schedgen_runtime::v1::{self, Class, Condition, NONE, Tables, Test};
use schedgen_runtime::{Hook, ResourceId, WriteId};

use super::names::push_literal;
use super::writer::{Writer, put};
use crate::layout::{Layout, names};

pub(super) fn write(out: &mut Writer, target: &Target, layout: &Layout, statics: &[Cow<str>]) {
    out.blank();
    out.line("use ::schedgen_runtime::v1::{");
    out.line(
        "    Condition, IdiomKind, NONE, Test, adjustment, arm, desc, full_desc, idiom, itinerary,",
    );
    out.line(
        "    operand_cycle, read, register_cost, register_file, resource, resource_id, row, shape,",
    );
    out.line("    stage, timing, usage, write,");
    out.line("};");
    write_opcodes(out, layout.opcodes.tables());
    for ((model, layout), suffix) in target.models.iter().zip(&layout.models).zip(statics) {
        let tables = layout.tables(v1::Opcodes::EMPTY);
        out.blank();
        out.open(&format!(
            "static MODEL_{suffix}: MCSchedModel = MCSchedModel(v1::model(v1::Tables {{"
        ));
        out.line("opcodes: OPCODES,");
        write_parameters(out, &tables);
        write_classes(out, &tables);
        write_conditional(out, &tables);
        write_itineraries(out, &tables);
        write_hardware(out, &tables);
        out.line("..v1::Tables::EMPTY");
        out.close("}, index));");
        write_names(out, model, suffix);
    }
}

/// Writes a list field under a comment that names its columns. An empty one is left out.
fn field<T>(out: &mut Writer, name: &str, columns: &str, items: &[T], write: fn(&mut String, &T)) {
    if !items.is_empty() {
        out.line(&format!("// {columns}"));
        out.list((&format!("{name}: &["), "],"), items, write);
    }
}

fn number<T: Display>(text: &mut String, number: &T) {
    put!(text, "{number}");
}

fn pair<T: Display>(text: &mut String, (first, second): &(T, T)) {
    put!(text, "({first}, {second})");
}

fn write_opcodes(out: &mut Writer, opcodes: v1::Opcodes) {
    out.blank();
    out.open("static OPCODES: v1::Opcodes<'static> = v1::Opcodes {");
    field(out, "groups", "by opcode", opcodes.groups, number);
    field(out, "desc_indices", "by opcode", opcodes.desc_indices, number);
    field(
        out,
        "descs",
        "flags, unknown flags, results, size; traits; operands, implicit results, registers",
        opcodes.descs,
        |text, desc| {
            let flags = v1::flag_bits(desc.flags());
            let unknown = v1::flag_bits(desc.possible_flags()) & !flags;
            let (defs, size) = (desc.num_defs().unwrap_or(NONE), desc.size().unwrap_or(0));
            let (traits, v1::OperandShape { declared, implicit_defs, registers, .. }) =
                v1::desc_details(*desc);
            put!(text, "full_desc(desc({flags:#x}, {unknown:#x}, {defs}, {size}), {traits}, ");
            put!(text, "shape({declared}, {implicit_defs}, {registers:#b}))");
        },
    );
    out.line(&format!("basic_size: {},", opcodes.basic_size));
    if !opcodes.instruction_set.words.is_empty() {
        out.line("instruction_set: INSTRUCTION_SET,");
    }
    out.line("..v1::Opcodes::EMPTY");
    out.close("};");
}

fn write_parameters(out: &mut Writer, tables: &Tables) {
    let parameters: [(&str, &dyn Display); 10] = [
        ("issue_width", &tables.issue_width),
        ("micro_op_buffer_size", &tables.micro_op_buffer_size),
        ("loop_micro_op_buffer_size", &tables.loop_micro_op_buffer_size),
        ("load_latency", &tables.load_latency),
        ("high_latency", &tables.high_latency),
        ("mispredict_penalty", &tables.mispredict_penalty),
        ("high_operand_latency", &tables.high_operand_latency),
        ("post_ra_scheduler", &tables.post_ra_scheduler),
        ("complete", &tables.complete),
        ("enable_intervals", &tables.enable_intervals),
    ];
    for (name, value) in parameters {
        out.line(&format!("{name}: {value},"));
    }
}

fn write_classes(out: &mut Writer, tables: &Tables) {
    field(out, "row_indices", "by group of opcodes", tables.row_indices, number);
    let columns = "latency, then the indices of throughput, class and itinerary";
    field(out, "rows", columns, tables.rows, |text, row| {
        text.push_str("row(");
        for (position, value) in
            [row.latency, row.throughput, row.class, row.itinerary].into_iter().enumerate()
        {
            text.push_str(if position > 0 { ", " } else { "" });
            if value == NONE { text.push_str("NONE") } else { number(text, &value) }
        }
        text.push(')');
    });
    field(out, "throughputs", "reciprocal", tables.throughputs, |text, cycles| {
        put!(text, "{cycles:?}")
    });
    let columns = "micro-ops, flags, (start, length) in `use_lists`, the runs of writes and reads";
    field(out, "classes", columns, tables.classes, |text, class| match class.unpack() {
        Class::Timing(micro_ops, flags, (start, len), writes, reads) => {
            put!(text, "timing({micro_ops}, {flags}, ({start}, {len}), {writes}, {reads})");
        }
        Class::Variant(arms) => put!(text, "v1::variant({arms:?})"),
        Class::Unsupported => text.push_str("v1::UNSUPPORTED"),
        _ => text.push_str("v1::NOT_MODELLED"),
    });
    field(out, "use_lists", "indices of uses", tables.use_lists, number);
    field(out, "runs", "start and length in `writes` or `reads`", tables.runs, pair);
    field(out, "uses", "resource, acquire, release, own cycles", tables.uses, |text, usage| {
        let (acquire, release) = (usage.acquire_at_cycle, usage.release_at_cycle);
        put!(text, "usage({}, {acquire}, {release}, {})", usage.resource.index(), usage.own_cycles);
    });
    field(out, "writes", "cycles, id", tables.writes, |text, write| {
        put!(text, "write({}, {})", write.latency().map_or(-1, i64::from), write_id(write.id()));
    });
    field(out, "reads", "source, write id, cycles", tables.reads, |text, read| {
        put!(text, "read({}, {}, {})", read.use_index, write_id(read.write), read.cycles);
    });
}

fn write_conditional(out: &mut Writer, tables: &Tables) {
    field(out, "arms", "condition, class", tables.arms, |text, arm| {
        put!(text, "arm({}, {})", arm.condition, arm.class);
    });
    let columns = "opcode, condition, cycles, result";
    field(out, "adjustments", columns, tables.adjustments, |text, change| {
        put!(
            text,
            "adjustment({}, {}, {}, {})",
            change.opcode,
            change.condition,
            change.cycles,
            change.def
        );
    });
    field(out, "idiom_opcodes", "opcode, idiom", tables.idiom_opcodes, pair);
    field(out, "idioms", "kind, condition, sources", tables.idioms, |text, idiom| {
        put!(text, "idiom(IdiomKind::{:?}, {}, {:#b})", idiom.kind, idiom.condition, idiom.uses);
    });
    field(
        out,
        "effects",
        "kind, parts of `effect_opcodes`, figures",
        tables.effects,
        |text, effect| {
            let v1::Effect { kind, sets, figures, .. } = effect;
            put!(text, "v1::effect(v1::EffectKind::{kind:?}, {sets:?}, {figures:?})");
        },
    );
    field(out, "effect_opcodes", "sets of opcodes", tables.effect_opcodes, number);
    let columns = "a pair of numbers is a start and a length in `condition_lists`";
    field(out, "conditions", columns, tables.conditions, condition);
    field(out, "condition_lists", "conditions or opcodes", tables.condition_lists, number);
}

fn condition(text: &mut String, condition: &Condition) {
    let hook = |hook: Hook| format!("v1::hook({})", hook.index());
    let comparison = |operand: u16, mapper: Option<Hook>, test: Test| {
        let mapper = mapper.map_or("None".to_owned(), |mapper| format!("Some({})", hook(mapper)));
        match test {
            Test::Constant(it) => format!("{operand}, {mapper}, Test::Constant({})", hook(it)),
            _ => format!("{operand}, {mapper}, Test::{test:?}"),
        }
    };
    text.push_str("Condition::");
    match *condition {
        Condition::Register(a, b, c) => put!(text, "Register({})", comparison(a, b, c)),
        Condition::Immediate(a, b, c) => put!(text, "Immediate({})", comparison(a, b, c)),
        Condition::Predicate(it) => put!(text, "Predicate({})", hook(it)),
        Condition::Feature(it) => put!(text, "Feature({})", hook(it)),
        // The others hold only numbers.
        _ => put!(text, "{condition:?}"),
    }
}

fn write_itineraries(out: &mut Writer, tables: &Tables) {
    let columns = "micro-ops, then the (start, length) of stages and operand cycles";
    field(out, "itineraries", columns, tables.itineraries, |text, row| {
        put!(text, "itinerary({}, {:?}, {:?})", row.micro_ops, row.stages, row.operands);
    });
    let columns = "cycles, units, cycles to the next, reserved";
    field(out, "stages", columns, tables.stages, |text, stage| {
        put!(
            text,
            "stage({}, {:#x}, {}, {})",
            stage.cycles,
            stage.units,
            stage.next_cycles,
            stage.reserved
        );
    });
    field(out, "operand_cycles", "cycle, bypass", tables.operand_cycles, |text, operand| {
        put!(text, "operand_cycle({}, {})", operand.cycle, operand.bypass);
    });
}

fn write_hardware(out: &mut Writer, tables: &Tables) {
    field(
        out,
        "resources",
        "units, buffer size, super, members",
        tables.resources,
        |text, resource| {
            let buffer = resource.buffer_size.map_or(-1, i64::from);
            let parent = resource.super_resource.map_or(NONE.into(), ResourceId::index);
            put!(
                text,
                "resource({}, {buffer}, {parent}, {:?})",
                resource.num_units,
                resource.members
            );
        },
    );
    field(out, "group_members", "indices of resources", tables.group_members, |text, member| {
        put!(text, "resource_id({})", member.index());
    });
    let columns = "index, registers, moves per cycle, zero moves only, costs";
    field(out, "register_files", columns, tables.register_files, |text, file| {
        let registers = file.num_phys_regs.unwrap_or(0);
        let moves = file.max_moves_eliminated_per_cycle.unwrap_or(0);
        let zero_only = file.allow_zero_move_elimination_only;
        put!(
            text,
            "register_file({}, {registers}, {moves}, {zero_only}, {:?})",
            file.index,
            file.costs
        );
    });
    let columns = "register class, cost, move elimination";
    field(out, "register_costs", columns, tables.register_costs, |text, entry| {
        put!(
            text,
            "register_cost({}, {}, {})",
            entry.class,
            entry.cost,
            entry.allow_move_elimination
        );
    });
    if let Some(unit) = tables.retire_unit {
        let size = unit.reorder_buffer_size.unwrap_or(0);
        let per_cycle = unit.max_retire_per_cycle.unwrap_or(0);
        out.line(&format!("retire_unit: Some(v1::retire_unit({size}, {per_cycle})),"));
    }
    for (name, queue) in [("load_queue", tables.load_queue), ("store_queue", tables.store_queue)] {
        if let Some(id) = queue {
            out.line(&format!("{name}: Some(resource_id({})),", id.index()));
        }
    }
}

fn write_names(out: &mut Writer, model: &Model, suffix: &str) {
    out.blank();
    out.open(&format!("static NAMES_{suffix}: ModelNames = v1::names("));
    let mut name = String::new();
    push_literal(&mut name, &model.name);
    out.line(&format!("{name},"));
    for names in names(model) {
        if names.is_empty() {
            out.line("&[],");
        } else {
            out.list(("&[", "],"), names, push_literal);
        }
    }
    out.close(");");
}

fn write_id(id: Option<WriteId>) -> u16 {
    id.map_or(0, WriteId::get)
}
