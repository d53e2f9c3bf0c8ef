//! The scheduling models in the output of `llvm-tblgen -gen-subtarget`.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use anyhow::{Context, Result, bail};
use serde_json::Value;

use super::cpp::{Item, Variables, unqualified};
use crate::tables::{
    Arm, Class, Itinerary, Model, Opcode, Parameters, Read, RegisterCost, RegisterFile, Resource,
    ResourceUse, Stage, Tables, Timing, Write,
};

/// The micro-op counts that mark a class as something other than a timing.
const INVALID: u32 = (1 << 13) - 1;
const VARIANT: u32 = INVALID - 1;

pub(super) fn tables(text: &str, opcodes: Vec<Opcode>) -> Result<Tables> {
    let (before, _) = text.split_once("WriteLatencyTable[]").context("no write latencies")?;
    let target = before.rsplit(' ').next().unwrap_or_default();
    let variables = Variables::new(text);
    let shared = |name: &str| variables.get(&format!("{target}{name}"));
    // A target without processors or without itineraries lacks these tables.
    let optional = |name: &str| shared(name).unwrap_or_default();
    let reader = Reader {
        resource_uses: shared("WriteProcResTable")?,
        writes: shared("WriteLatencyTable")?,
        reads: shared("ReadAdvanceTable")?,
        stages: optional("Stages"),
        operand_cycles: optional("OperandCycles"),
        bypasses: optional("ForwardingPaths"),
        arms: arms(text)?,
        variables: &variables,
    };
    let mut tables = Tables { opcodes, cpus: BTreeMap::new(), models: BTreeMap::new() };
    for row in optional("SubTypeKV") {
        let [cpu, .., model] = row.items()? else { bail!("cannot read the processor {row:?}") };
        let name = model.text()?.trim_start_matches('&');
        tables.cpus.insert(cpu.string()?, name.to_owned());
        if !tables.models.contains_key(name) {
            let model = reader.model(name).with_context(|| format!("in the model {name}"))?;
            tables.models.insert(name.to_owned(), model);
        }
    }
    Ok(tables)
}

pub(super) fn table_bytes(text: &str) -> Result<usize> {
    // The sizes of MCSchedClassDesc, MCWriteProcResEntry, MCWriteLatencyEntry and MCReadAdvanceEntry.
    let row_sizes = [
        ("SchedClasses", 14),
        ("WriteProcResTable", 6),
        ("WriteLatencyTable", 4),
        ("ReadAdvanceTable", 12),
    ];
    let variables = Variables::new(text);
    let mut bytes = 0;
    for (suffix, row_size) in row_sizes {
        for name in variables.names().filter(|name| name.ends_with(suffix)) {
            bytes += variables.get(name)?.len() * row_size;
        }
    }
    Ok(bytes)
}

/// A variant class on one processor, or on all of them.
type ArmsKey = (usize, Option<u32>);

/// Reads `resolveSchedClass`: a `case` per class, a block per processor and a `return` per arm.
fn arms(text: &str) -> Result<HashMap<ArmsKey, Vec<Arm>>> {
    fn number<T: std::str::FromStr>(line: &str, before: &str, after: &str) -> Option<T> {
        line.strip_prefix(before)?.split_once(after)?.0.parse().ok()
    }
    let (_, function) = text.split_once("\n::resolveSchedClass(").context("no resolver")?;
    let lines = function.lines().take_while(|line| !line.ends_with("::resolveSchedClass"));
    let mut arms: HashMap<_, Vec<_>> = HashMap::new();
    let mut key = (0, None);
    let mut when: Option<String> = None;
    for line in lines.map(str::trim) {
        if let Some(class) = number(line, "case ", ": //") {
            (key, when) = ((class, None), None);
        } else if let Some(id) = number(line, "if (SchedModel->getProcessorID() == ", ") {") {
            key.1 = Some(id);
        } else if let Some(class) = number(line, "return ", "; //") {
            arms.entry(key).or_default().push(Arm { when: when.take(), class });
        } else if let Some(condition) = &mut when {
            condition.extend([" ", line]);
        } else {
            when = line.strip_prefix("if ").map(str::to_owned);
        }
    }
    Ok(arms)
}

/// The tables that all models of a target share.
struct Reader<'a> {
    variables: &'a Variables<'a>,
    resource_uses: Vec<Item<'a>>,
    writes: Vec<Item<'a>>,
    reads: Vec<Item<'a>>,
    stages: Vec<Item<'a>>,
    operand_cycles: Vec<Item<'a>>,
    bypasses: Vec<Item<'a>>,
    arms: HashMap<ArmsKey, Vec<Arm>>,
}

impl Reader<'_> {
    fn model(&self, name: &str) -> Result<Model> {
        let fields = self.variables.get(name)?;
        let Some((parameters, [id, resources, classes, .., itineraries, extra])) =
            fields.split_first_chunk()
        else {
            bail!("too few fields");
        };
        let mut model = Model { parameters: self::parameters(parameters)?, ..Model::default() };

        let resources = self.variables.follow(resources)?.unwrap_or_default();
        let names = each(&resources, |row| row.fields::<5>()?[0].string())?;
        for (resource, row) in names.iter().zip(&resources).skip(1) {
            model.resources.insert(resource.clone(), self.resource(row, &names)?);
        }
        if let Some(rows) = self.variables.follow(classes)? {
            let id = id.value()?;
            let classes = rows.iter().enumerate().map(|(at, row)| self.class(row, at, id, &names));
            model.classes = Some(classes.collect::<Result<_>>()?);
        }
        if let Some([rows @ .., _end_marker]) = self.variables.follow(itineraries)?.as_deref() {
            model.itineraries = Some(each(rows, |row| self.itinerary(row).map(Some))?);
        }
        if let Some(extra) = self.variables.follow(extra)? {
            self.add_out_of_order_core(&mut model, &extra, &names)?;
        }
        Ok(model)
    }

    fn resource(&self, row: &Item, names: &[String]) -> Result<Resource> {
        let [_, units, parent, buffer_size, members] = row.fields()?;
        let members = match members.text()?.split_once(" + ") {
            Some((table, start)) => {
                let start: usize = start.parse()?;
                let table = self.variables.get(table)?;
                rows(&table, start..start + units.value::<usize>()?, |row| resource(row, names))?
            }
            None => Vec::new(),
        };
        Ok(Resource {
            units: units.value()?,
            buffer_size: buffer_size.value()?,
            parent: resource(parent, names)?,
            members: members.into_iter().flatten().collect(),
        })
    }

    fn class(&self, row: &Item, index: usize, id: u32, names: &[String]) -> Result<Option<Class>> {
        let [micro_ops, begin_group, end_group, retire_ooo, spans @ ..] = row.fields::<10>()?;
        let micro_ops = micro_ops.value()?;
        if micro_ops == INVALID {
            return Ok(None);
        }
        if micro_ops == VARIANT {
            let arms = self.arms.get(&(index, Some(id))).or(self.arms.get(&(index, None)));
            return Ok(Some(Class::Variant { variants: arms.cloned().unwrap_or_default() }));
        }
        let resources = rows(&self.resource_uses, span(&spans[0], &spans[1])?, |row| {
            let [name, release, acquire] = row.fields()?;
            let name = resource(name, names)?.context("a class uses the invalid resource")?;
            Ok(ResourceUse { name, acquire: acquire.value()?, release: release.value()? })
        })?;
        let writes = rows(&self.writes, span(&spans[2], &spans[3])?, |row| {
            let [cycles, id] = row.fields()?;
            Ok(Write { cycles: cycles.value()?, id: write_id(id)? })
        })?;
        let reads = rows(&self.reads, span(&spans[4], &spans[5])?, |row| {
            let [operand, id, cycles] = row.fields()?;
            Ok(Read { operand: operand.value()?, id: write_id(id)?, cycles: cycles.value()? })
        })?;
        Ok(Some(Class::Fixed(Timing {
            micro_ops,
            begin_group: begin_group.value()?,
            end_group: end_group.value()?,
            retire_ooo: retire_ooo.value()?,
            resources,
            writes,
            reads,
        })))
    }

    fn itinerary(&self, row: &Item) -> Result<Itinerary> {
        let [micro_ops, first_stage, last_stage, first_operand, last_operand] = row.fields()?;
        let operands = first_operand.value()?..last_operand.value()?;
        let stages = rows(&self.stages, first_stage.value()?..last_stage.value()?, |row| {
            let [cycles, units, next_cycles, kind] = row.fields()?;
            Ok(Stage {
                cycles: cycles.value()?,
                units: units.text()?.split('|').map(|unit| unqualified(unit).to_owned()).collect(),
                next_cycles: next_cycles.value()?,
                reserved: kind.value::<u8>()? == 1,
            })
        })?;
        let bypasses = rows(&self.bypasses, operands.clone(), |path| {
            Ok(match unqualified(path.text()?) {
                "0" | "NoBypass" => None,
                name => Some(name.to_owned()),
            })
        })?;
        let operand_cycles = rows(&self.operand_cycles, operands, Item::value)?;
        Ok(Itinerary { micro_ops: micro_ops.value()?, stages, operand_cycles, bypasses })
    }

    /// Reads `MCExtraProcessorInfo`.
    fn add_out_of_order_core(
        &self,
        model: &mut Model,
        info: &[Item],
        names: &[String],
    ) -> Result<()> {
        let [buffer_size, retire_width, files, _, costs, _, load_queue, store_queue] = info else {
            bail!("cannot read the extra processor information {info:?}");
        };
        model.parameters.reorder_buffer_size = buffer_size.value()?;
        model.parameters.max_retire_per_cycle = retire_width.value()?;
        model.parameters.load_queue = resource(load_queue, names)?;
        model.parameters.store_queue = resource(store_queue, names)?;
        let costs = self.variables.follow(costs)?.unwrap_or_default();
        for row in self.variables.follow(files)?.iter().flatten().skip(1) {
            let [name, registers, cost_count, first_cost, max_moves, zero_only] = row.fields()?;
            let costs = rows(&costs, span(first_cost, cost_count)?, |row| {
                let [class, cost, move_elimination] = row.fields()?;
                Ok(RegisterCost {
                    class: unqualified(class.text()?).trim_end_matches("RegClassID").to_owned(),
                    cost: cost.value()?,
                    move_elimination: move_elimination.value::<u8>()? != 0,
                })
            })?;
            model.register_files.insert(RegisterFile {
                name: name.string()?,
                registers: registers.value()?,
                max_moves_eliminated_per_cycle: max_moves.value()?,
                zero_move_elimination_only: zero_only.value::<u8>()? != 0,
                costs,
            });
        }
        Ok(())
    }
}

fn parameters(fields: &[Item; 9]) -> Result<Parameters> {
    // The defaults are those that `MCSchedModel` declares.
    let number = |index: usize, default: i64| match fields[index].text()? {
        name if name.starts_with("MCSchedModel::Default") => Ok(default),
        _ => fields[index].value(),
    };
    Ok(Parameters {
        issue_width: number(0, 1)?,
        micro_op_buffer_size: number(1, 0)?,
        loop_micro_op_buffer_size: number(2, 0)?,
        load_latency: number(3, 4)?,
        high_latency: number(4, 10)?,
        mispredict_penalty: number(5, 10)?,
        post_ra_scheduler: fields[6].value()?,
        complete: fields[7].value()?,
        enable_intervals: fields[8].value()?,
        ..Parameters::default()
    })
}

/// The name of the resource with an index; 0 stands for none.
fn resource(index: &Item, names: &[String]) -> Result<Option<String>> {
    match index.value::<usize>()? {
        0 => Ok(None),
        index => Ok(Some(names.get(index).context("a resource index is out of range")?.clone())),
    }
}

fn write_id(id: &Item) -> Result<Option<Value>> {
    let id: u32 = id.value()?;
    Ok((id != 0).then(|| id.into()))
}

fn span(start: &Item, count: &Item) -> Result<Range<usize>> {
    let start = start.value()?;
    Ok(start..start + count.value::<usize>()?)
}

fn rows<'a, T>(
    table: &[Item<'a>],
    range: Range<usize>,
    read: impl Fn(&Item<'a>) -> Result<T>,
) -> Result<Vec<T>> {
    each(table.get(range.clone()).with_context(|| format!("no rows {range:?}"))?, read)
}

fn each<'a, T>(table: &[Item<'a>], read: impl Fn(&Item<'a>) -> Result<T>) -> Result<Vec<T>> {
    table.iter().map(read).collect()
}
