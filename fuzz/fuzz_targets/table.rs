//! Any text as a vendor's table. What `import` writes for it must be plain, valid TableGen.

#![no_main]

use std::sync::LazyLock;

use schedgen_authoring::Work;
use schedgen_authoring::import::{Request, import};
use schedgen_base::input::Input;
use schedgen_dsl::{Options, compile};
use schedgen_model::isa::Detail;
use schedgen_syntax::format::format;

const MODEL: &str = include_str!("../../cli/tests/commands/inputs/toy.td");
/// Put before the text in a second run, since few mutations would find a header.
const HEADER: &str = "Instruction,Operands,Latency,Throughput (per cycle),Pipelines\n";

static INPUT: LazyLock<Input> = LazyLock::new(|| Input::text("toy.td", MODEL));

thread_local! {
    static TARGET: schedgen_model::Target = {
        let options = Options {
            cpus: vec!["fast".into()],
            instruction_set: Detail::Assembly,
            provenance: true,
            ..Options::default()
        };
        compile(&INPUT, &options).ok().and_then(|outcome| outcome.output).expect("the model is valid")
    };
}

libfuzzer_sys::fuzz_target!(|table: &str| {
    for text in [table, &format!("{HEADER}{table}")] {
        for derive in [None, Some("derived")] {
            let request = Request {
                name: "table.csv",
                text,
                include: "toy.td",
                direction: None,
                derive,
                pipeline_names: &[],
            };
            let imported = TARGET.with(|target| import(&INPUT, target, &request, &Work::default()));
            if let Ok(imported) = imported {
                assert!(imported.text.chars().all(|letter| letter == '\n' || !letter.is_control()));
                assert_eq!(format(&imported.text).ok(), Some(imported.text));
            }
        }
    }
});
