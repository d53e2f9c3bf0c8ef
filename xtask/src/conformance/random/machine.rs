//! One CPU of a random target: its parameters, itineraries and resources.

use super::dice::{Dice, body, list};
use super::operands;
use super::target::Target;

pub(super) fn generate(dice: &mut Dice, target: &Target, model: &str) -> Vec<String> {
    let mut statements = Vec::new();
    let mut fields = vec![
        " let CompleteModel = false;".to_owned(),
        dice.field(70, "IssueWidth", 1..=8),
        dice.field(50, "MicroOpBufferSize", 0..=64),
        dice.field(20, "LoopMicroOpBufferSize", 0..=32),
        dice.field(20, "LoadLatency", 0..=6),
        dice.field(20, "HighLatency", 5..=30),
        dice.field(20, "MispredictPenalty", 0..=20),
        dice.field(20, "PostRAScheduler", 0..=1),
        dice.field(20, "EnableIntervals", 0..=1),
    ];
    let has_itineraries = !target.itinerary_classes.is_empty() && dice.percent(50);
    if has_itineraries {
        statements.extend(itineraries(dice, target, model));
        if dice.percent(15) {
            statements.push(format!("def : Processor<\"plain-{model}\", {model}Pipeline, []>;"));
            return statements;
        }
        fields.push(format!(" let Itineraries = {model}Pipeline;"));
    }
    if dice.percent(50) {
        statements.push(format!("def {model} : Cpu<\"cpu-{model}\">{}", body(&fields)));
    } else {
        statements.push(format!("def {model} : SchedMachineModel{}", body(&fields)));
        for cpu in dice.names(&format!("core-{model}-"), 1..=2) {
            statements.push(format!("def : ProcessorModel<{cpu:?}, {model}, []>;"));
        }
    }
    if has_itineraries && dice.percent(15) {
        return statements;
    }
    let mut owned = Vec::new();
    let resources = resources(dice, model, &mut owned);
    out_of_order_core(dice, model, &resources, &mut owned);
    owned.extend(operands::generate(dice, target, model, &resources));
    statements
        .extend(owned.iter().map(|statement| format!("let SchedModel = {model} in {statement}")));
    statements
}

fn itineraries(dice: &mut Dice, target: &Target, model: &str) -> Vec<String> {
    let units = dice.names(&format!("{model}Unit"), 1..=4);
    let bypasses = dice.names(&format!("{model}Bypass"), 0..=2);
    let paths = [&bypasses[..], &["NoBypass".to_owned()]].concat();
    let mut rows = Vec::new();
    for class in dice.distinct(&target.itinerary_classes, 1..=4) {
        let stages = list((0..dice.number(0..=3)).map(|_| {
            let (cycles, units) = (dice.number(0..=3), list(dice.distinct(&units, 1..=2)));
            let rest = dice.one(&["", "", ", 0", ", 2", ", 0, Reserved", ", -1, Required"]);
            format!("InstrStage<{cycles}, {units}{rest}>")
        }));
        let cycles = dice.several(&[0, 1, 1, 2, 3, 5], 0..=3);
        let paths = list(dice.several(&paths, 0..=cycles.len() as i32));
        let micro_ops = dice.one(&["", "", ", 0", ", 2", ", -1"]);
        rows.push(format!(
            "InstrItinData<{class}, {stages}, {}, {paths}{micro_ops}>",
            list(cycles)
        ));
    }
    let mut statements: Vec<_> =
        units.iter().map(|unit| format!("def {unit} : FuncUnit;")).collect();
    statements.extend(bypasses.iter().map(|bypass| format!("def {bypass} : Bypass;")));
    let arguments = [list(units), list(bypasses), list(rows)].join(", ");
    statements.push(format!("def {model}Pipeline : ProcessorItineraries<{arguments}>;"));
    statements
}

/// Returns the names of the units and groups.
fn resources(dice: &mut Dice, model: &str, statements: &mut Vec<String>) -> Vec<String> {
    let units = dice.names(&format!("{model}P"), 1..=5);
    for (index, unit) in units.iter().enumerate() {
        let mut fields = vec![dice.field(40, "BufferSize", -1..=4)];
        if index > 0 && dice.percent(30) {
            fields.push(format!(" let Super = {};", dice.one(&units[..index])));
        }
        statements.push(format!(
            "def {unit} : ProcResource<{}>{}",
            dice.number(1..=3),
            body(&fields)
        ));
    }
    let groups = dice.names(&format!("{model}G"), 0..=3);
    for (index, group) in groups.iter().enumerate() {
        // Groups that overlap need one that holds them both.
        let members = if index == 1 { units.clone() } else { dice.distinct(&units, 1..=3) };
        let fields = [dice.field(30, "BufferSize", -1..=30)];
        statements.push(format!("def {group} : ProcResGroup<{}>{}", list(members), body(&fields)));
    }
    [units, groups].concat()
}

fn out_of_order_core(
    dice: &mut Dice,
    model: &str,
    resources: &[String],
    statements: &mut Vec<String>,
) {
    if dice.percent(20) {
        let (size, width) = (dice.number(1..=200), dice.number(0..=4));
        statements.push(format!("def : RetireControlUnit<{size}, {width}>;"));
    }
    for queue in ["LoadQueue", "StoreQueue"] {
        if dice.percent(15) {
            statements.push(format!("def : {queue}<{}>;", dice.one(resources)));
        }
    }
    if dice.percent(20) {
        let rest =
            dice.one(&[", [GPR]", ", [GPR, Reg], [2]", ", [Reg, GPR], [1, 3], [0, 1], 2, 1"]);
        statements
            .push(format!("def {model}Registers : RegisterFile<{}{rest}>;", dice.number(1..=99)));
        // Never alone: llvm-tblgen then refers to a table that it does not print.
        if dice.percent(30) {
            statements.push(format!("def {model}AllRegisters : RegisterFile<200>;"));
        }
    }
}
