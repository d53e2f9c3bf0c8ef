use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::support::{BUNDLED, Folder, bundled};

const FEATURES: &str = include_str!("inputs/features.td");

/// A dump of one CPU, without its class numbers and write ids.
fn meaning(dump: &Value) -> BTreeMap<String, Value> {
    let mut model = dump["models"].as_object().unwrap().values().next().unwrap().clone();
    let (classes, itineraries) = (model["classes"].take(), model["itineraries"].take());
    model["idioms"].as_array_mut().unwrap().sort_by_key(Value::to_string);
    let mut opcodes = BTreeMap::new();
    let mut producers: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for mut opcode in items(&dump["opcodes"]).cloned() {
        let (name, class) = (opcode["name"].to_string(), number(&opcode["class"].take()));
        let arm = |arm: &Value| json!([arm["when"], classes[number(&arm["class"])]]);
        opcode["arms"] = match classes[class]["variants"].as_array() {
            Some(arms) => arms.iter().map(arm).collect(),
            None => json!([[null, classes[class]]]),
        };
        opcode["itinerary"] = itineraries[class].clone();
        for (index, timing) in timings(&mut opcode).enumerate() {
            for (position, write) in timing["writes"].as_array_mut().unwrap().iter_mut().enumerate()
            {
                let producer = format!("{name} {index} {position}");
                producers.entry(write["id"].take().to_string()).or_default().insert(producer);
            }
        }
        opcodes.insert(name, opcode);
    }
    for timing in opcodes.values_mut().flat_map(timings) {
        let advances = items(&timing["reads"]).filter(|read| read["cycles"] != 0).map(|read| {
            let after = read["id"].as_u64().map(|id| &producers[&id.to_string()]);
            json!([read["use"], read["cycles"], after]).to_string()
        });
        timing["reads"] = advances.collect::<BTreeSet<_>>().into_iter().collect();
    }
    opcodes.insert("machine".into(), json!([dump["cpus"], dump["cpu_aliases"], model]));
    opcodes
}

fn timings(opcode: &mut Value) -> impl Iterator<Item = &mut Value> {
    opcode["arms"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .map(|arm| &mut arm[1])
        .filter(|it| it.is_object())
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn assert_round_trip(folder: &Folder, file: &str) {
    for cpu in folder.dump(&[file])["cpus"].as_object().unwrap().keys() {
        folder.succeed(&["extract", file, "--cpu", cpu, "-o", "extract.td"]);
        let expected = meaning(&folder.dump(&[file, "--cpu", cpu]));
        let actual = meaning(&folder.dump(&["extract.td"]));
        assert!(expected.keys().eq(actual.keys()), "{cpu}");
        for (name, expected) in &expected {
            assert_eq!(&actual[name], expected, "{name} on {cpu}");
        }
    }
}

#[test]
fn every_bundled_cpu_keeps_its_tables() {
    for name in BUNDLED {
        assert_round_trip(&Folder::new(), &bundled(name));
    }
}

#[test]
fn rarer_features_keep_their_tables_and_text_stays_text() {
    let folder = Folder::new();
    folder.write("features.td", FEATURES);
    assert_round_trip(&folder, "features.td");
    insta::assert_snapshot!(folder.read("extract.td"));
}

#[test]
fn no_field_or_loop_variable_hides_a_record() {
    let model = r#"include "schedgen.td"
        def Size : RegisterSet;
        def Itinerary : InstrItinClass;
        def IssueWidth : SubtargetFeature<"wide", "", "true", "">;
        def name : SchedWrite;
        def "NAME" : SchedWrite;
        let Itinerary = Itinerary, InOperandList = (ins Size, variable_ops) in {
          foreach op = ["A", "B"] in def op : Op<[name]>;
          def C : Op<[!cast<SchedWrite>("NAME")]>;
        }
        def Pipe : FuncUnit;
        let Features = [IssueWidth] in def Core : Cpu<"core"> {
          let Itineraries =
              ProcessorItineraries<[Pipe], [], [InstrItinData<Itinerary, [InstrStage<2, [Pipe]>]>]>;
        }
        let SchedModel = Core in {
          def NumUnits : ProcResource<2>;
          let Super = NumUnits in def Part : ProcResource<1>;
          def Slow : SchedWriteRes<[Part]> { let Latency = 3; }
          def Either : SchedWriteVariant<[SchedVar<FeatureSchedPredicate<IssueWidth>, [Slow]>,
                                          SchedVar<NoSchedPred, [Slow, Slow]>]>;
          def : SchedAlias<!cast<SchedWrite>("NAME"), Either>;
          def : WriteRes<name, [NumUnits]>;
        }"#;
    assert_round_trip(Folder::new().write("hidden.td", model), "hidden.td");
}

#[test]
fn a_pattern_keeps_only_what_its_opcodes_need() {
    let folder = Folder::new();
    let source = bundled("x86-64");
    let text = folder.succeed(&[
        "extract",
        &source,
        "--cpu",
        "skylake",
        "--opcodes",
        "^(xor32r[rm]|SETCCr)$",
    ]);
    assert!(!text.contains("CMOV") && !text.contains("WriteFAdd"), "{text}");
    folder.write("few.td", &text);
    let few = meaning(&folder.dump(&["few.td"]));
    let all = meaning(&folder.dump(&[&source, "--cpu", "skylake"]));
    assert_eq!(few.len(), 3 + 1);
    for name in ["\"XOR32rr\"", "\"XOR32rm\""] {
        assert_eq!(few[name], all[name]);
    }
}

#[test]
fn a_cpu_without_a_model_gets_one_of_its_own() {
    let folder = Folder::new();
    let source = "include \"schedgen/instructions.td\"\ninclude \"schedgen/predicates.td\"\n\
                  include \"schedgen/machine.td\"\ndef : ProcessorModel<\"plain\", NoSchedModel>;\n\
                  def NOP : Instruction;";
    folder.write("plain.td", source);
    folder.succeed(&["extract", "plain.td", "-o", "extract.td"]);
    assert_eq!(folder.dump(&["extract.td"])["cpus"]["plain"], "PlainModel");
}

#[test]
fn mistakes_in_the_arguments_are_named() {
    let folder = Folder::new();
    folder.write("features.td", FEATURES);
    let riscv = bundled("riscv64");
    assert!(folder.refuse(&["extract", &riscv]).contains("choose a CPU with --cpu"));
    assert!(folder.refuse(&["extract", &riscv, "--cpu", "sifive-u47"]).contains("sifive-u74"));
    assert!(folder.refuse(&["extract", "features.td", "--opcodes", "VADX"]).contains("`VADD`"));
    assert!(
        folder.refuse(&["extract", "features.td", "-o", "features.td"]).contains("is an input")
    );
    assert_eq!(folder.read("features.td"), FEATURES);
}
