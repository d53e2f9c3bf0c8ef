//! Reads what the source says about a target's records, beyond what the tables need.
//!
//! Nothing here reports: a record that no table uses may hold anything.

use schedgen_eval::{DefId, ExpansionKind, Value};
use schedgen_model::{
    Cpu, ListedFeatures, Origin, Provenance, StatedCost, StatedRead, StatedUse, StatedWrite, Target,
};

use super::definitions::{add_name, for_each_record};
use super::features::sources;
use super::members::Members;
use super::reader::Reader;
use super::vocabulary::Field;

/// Also adds the names of the further records that the provenance refers to.
pub(crate) fn read_provenance(reader: &Reader, members: &Members, target: &mut Target) {
    let (records, class, field) = (reader.records, &reader.class, &reader.field);
    let mut provenance = Provenance::default();
    let mut defs = Vec::new();
    for_each_record(target, &mut |def| defs.push(def));

    for model in &target.models {
        for owner in model.bases.iter().map(|base| base.def).chain([model.def]) {
            for (class, subject) in
                [(class.WriteRes, field.WriteType), (class.ReadAdvance, field.ReadType)]
            {
                for &def in members.of(owner, class) {
                    let Some(subject) = link(reader, def, subject) else { continue };
                    let costs = provenance.costs_of.entry(subject).or_default();
                    if let Err(place) = costs.binary_search(&def) {
                        costs.insert(place, def);
                        defs.push(def);
                    }
                }
            }
        }
        for resource in model.resources.iter().filter(|resource| resource.resized_by.is_some()) {
            let units = number(reader, resource.def, field.NumUnits);
            provenance.units_before_resizing.insert(resource.def, units);
        }
    }

    for cpu in &target.cpus {
        provenance.features.insert(cpu.def, listed_features(reader, target, cpu));
    }

    while let Some(def) = defs.pop() {
        if provenance.origins.contains_key(&def) {
            continue;
        }
        provenance.origins.insert(def, origin(reader, def));
        add_name(records, &mut target.definitions, def);
        let Some(cost) = stated_cost(reader, def) else { continue };
        match &cost {
            StatedCost::Write(write) => {
                defs.extend(write.resources.iter().map(|used| used.resource))
            }
            StatedCost::Read(read) => defs.extend(&read.valid_writes),
            StatedCost::Unsupported => {}
        }
        provenance.stated_costs.insert(def, cost);
    }
    target.provenance = Some(provenance);
}

fn listed_features(reader: &Reader, target: &Target, cpu: &Cpu) -> ListedFeatures {
    let (field, model) = (&reader.field, &target.models[cpu.model]);
    let names = |def, field| {
        let defs = items(reader, def, field).iter().filter_map(|item| item.as_def());
        defs.map(|def| reader.name(def).to_owned()).collect()
    };
    // Of several processors with its base model, a derived CPU takes the lists of the first.
    let listed = |field| {
        sources(reader, cpu.def, field).first().map(|&def| names(def, field)).unwrap_or_default()
    };
    ListedFeatures {
        features: listed(field.Features),
        tuning: listed(field.TuneFeatures),
        unsupported: names(model.def, field.UnsupportedFeatures),
    }
}

fn origin(reader: &Reader, def: DefId) -> Origin {
    let records = reader.records;
    let expansions = records.expansion(def).into_iter().rev();
    let defms = expansions.filter(|expansion| expansion.kind == ExpansionKind::Defm);
    let spans = |fields: Vec<Field>| {
        fields.into_iter().filter_map(|field| records.field_span(def, field.id)).collect()
    };
    Origin {
        class: records.superclasses(def).last().map(|&class| class.into()),
        model: link(reader, def, reader.field.SchedModel),
        defms: defms.map(|defm| defm.span).collect(),
        values: spans(deciding_fields(reader, def)),
        other_values: spans(further_fields(reader, def)),
    }
}

fn further_fields(reader: &Reader, def: DefId) -> Vec<Field> {
    let (class, field) = (&reader.class, &reader.field);
    if reader.is(def, class.SchedMachineModel) {
        let buffers = [field.MicroOpBufferSize, field.LoopMicroOpBufferSize];
        let latencies = [field.LoadLatency, field.HighLatency, field.MispredictPenalty];
        let flags = [field.PostRAScheduler, field.CompleteModel, field.EnableIntervals];
        [&buffers[..], &latencies, &flags].concat()
    } else if reader.is(def, class.ProcResourceUnits) {
        vec![field.NumUnits, field.BufferSize, field.Super]
    } else if reader.is(def, class.ProcResGroup) {
        vec![field.Resources, field.BufferSize]
    } else {
        Vec::new()
    }
}

/// The fields that decide a record's effect and that a `let` elsewhere may have set.
fn deciding_fields(reader: &Reader, def: DefId) -> Vec<Field> {
    let (class, field) = (&reader.class, &reader.field);
    let is = |class| reader.is(def, class);
    if is(class.Instruction) {
        vec![field.SchedRW, field.Itinerary]
    } else if is(class.ProcWriteResources) {
        let cycles = [
            field.ReleaseAtCycles,
            field.AcquireAtCycles,
            field.ResourceCycles,
            field.StartAtCycles,
        ];
        let figures = [field.ProcResources, field.Latency, field.NumMicroOps, field.Unsupported];
        [figures, cycles, write_flags(reader)].concat()
    } else if is(class.ProcReadAdvance) {
        vec![field.Cycles, field.ValidWrites, field.CycleTunables, field.Unsupported]
    } else if is(class.InstRW) {
        vec![field.OperandReadWrites, field.Instrs]
    } else if is(class.ItinRW) {
        vec![field.OperandReadWrites]
    } else if is(class.SchedAlias) {
        vec![field.AliasRW]
    } else if is(class.SchedMachineModel) {
        vec![field.IssueWidth]
    } else if is(class.InstrItinData) {
        vec![field.Stages, field.OperandCycles, field.Bypasses, field.NumMicroOps]
    } else if is(class.LatencyAdjustment) {
        vec![field.DefOperand]
    } else {
        Vec::new()
    }
}

fn write_flags(reader: &Reader) -> [Field; 4] {
    let field = &reader.field;
    [field.BeginGroup, field.EndGroup, field.SingleIssue, field.RetireOOO]
}

fn stated_cost(reader: &Reader, def: DefId) -> Option<StatedCost> {
    let field = &reader.field;
    let is_read = reader.is(def, reader.class.ProcReadAdvance);
    if !is_read && !reader.is(def, reader.class.ProcWriteResources) {
        return None;
    }
    if number(reader, def, field.Unsupported) != 0 {
        return Some(StatedCost::Unsupported);
    }
    let links = |field| items(reader, def, field).iter().filter_map(|item| item.as_def());
    let numbers = |field| items(reader, def, field).iter().filter_map(|item| item.as_int());
    if is_read {
        return Some(StatedCost::Read(StatedRead {
            cycles: number(reader, def, field.Cycles),
            valid_writes: links(field.ValidWrites).collect(),
            tunables: numbers(field.CycleTunables).collect(),
        }));
    }
    let mut acquires = numbers(field.AcquireAtCycles).chain(numbers(field.StartAtCycles));
    let mut releases = numbers(field.ReleaseAtCycles).chain(numbers(field.ResourceCycles));
    let resources = links(field.ProcResources).map(|resource| StatedUse {
        resource,
        acquire: acquires.next().unwrap_or(0),
        release: releases.next().unwrap_or(1),
    });
    let flags = write_flags(reader).into_iter().filter(|&flag| number(reader, def, flag) != 0);
    Some(StatedCost::Write(StatedWrite {
        latency: number(reader, def, field.Latency),
        micro_ops: number(reader, def, field.NumMicroOps),
        resources: resources.collect(),
        flags: flags.map(|flag| flag.name).collect(),
    }))
}

fn link(reader: &Reader, def: DefId, field: Field) -> Option<DefId> {
    reader.records.get(def, field.id)?.as_def()
}

fn number(reader: &Reader, def: DefId, field: Field) -> i64 {
    reader.records.get(def, field.id).and_then(Value::as_int).unwrap_or_default()
}

fn items<'a>(reader: &Reader<'a>, def: DefId, field: Field) -> &'a [Value<'a>] {
    reader.records.get(def, field.id).and_then(Value::as_list).unwrap_or_default()
}
