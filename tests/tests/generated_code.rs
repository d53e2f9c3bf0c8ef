//! Generated Rust, compiled by rustc.

use std::fs;

use schedgen_codegen::Build;
use schedgen_tests::Consumer;

const TABLE: &str = r#"
    def Add : Op; def Mul : Op;
    def Core : Cpu<"core">;
    let SchedModel = Core in {
      def : OpLatency<1, (instrs Add)>;
      def : OpLatency<3, (instrs Mul)>;
    }"#;

const AWKWARD: &str = r##"
    def W : SchedWrite;
    foreach name = ["fn", "fn_", "Self", "3DNow", "a.b", "a_b", "ALL", "name", "Some", "_",
                    "q\"; } */ \\\n fn x() {}", "größe"] in
    def ""#name : Op<[W]>;
    def "core\"" : Cpu<"a-b">;
    foreach name = ["a_b", "self", "750", "", "x\"\n*/", "ALL"] in
    def : ProcessorModel<name, !cast<SchedMachineModel>("core\"")>;
    def : ProcessorAlias<"other\\", "750">;
    def "type" : Register<"t">;
    def "match" : SchedPredicate<[{ */ "quoted" \ ` 
```
compile_error!("this ran as a doctest");
```
    <script> [link] }]>;
    let SchedModel = !cast<SchedMachineModel>("core\"") in {
      def "unit\"" : ProcResource<1>;
      def : WriteRes<W, []>;
      def : LatencyAdjustment<1, (instrs fn), match>;
      def : LatencyAdjustment<1, (instrs fn), MCSchedPredicate<CheckAll<[
        CheckRegOperand<0, type>, CheckImmOperand_s<1, "AM::LSL\"">, CheckFunctionPredicate<"ALL", "ALL">]>>>;
    }"##;

#[test]
fn awkward_names_become_identifiers_and_stay_text() {
    let consumer = Consumer::default();
    consumer.model("m", &AWKWARD.replace("<script>", "<script>\x1b\u{202e}\r")).compile().unwrap();
    consumer.run(
        r#"mod m { include!("m.rs"); }
        use m::{Cpu, Opcode::{self, *}};
        fn main() {
            assert_eq!(
                [fn__2, fn_, Self_, _3DNow, a_b_2, a_b, ALL_, name_, __, gr_e].map(Opcode::name),
                ["fn", "fn_", "Self", "3DNow", "a.b", "a_b", "ALL", "name", "_", "größe"]
            );
            assert!(Opcode::from_name("q\"; } */ \\\n fn x() {}").is_some());
            assert!(Opcode::from_name("absent").is_none());
            assert!(Opcode::ALL.iter().all(|&it| Opcode::from_name(it.name()).unwrap() == it));
            assert_eq!(
                [Cpu::AB, Cpu::AB_2, Cpu::Self_, Cpu::_750, Cpu::__, Cpu::X, Cpu::ALL_].map(Cpu::name),
                ["a-b", "a_b", "self", "750", "", "x\"\n*/", "ALL"]
            );
            assert_eq!(Cpu::from_name("other\\").unwrap(), Cpu::_750);
            assert_eq!(Cpu::AB.names().model(), "core\"");
            assert_eq!(m::hook_name(m::hook::match_).unwrap(), "match");
            assert_eq!(m::hook_name(m::hook::AM_LSL_).unwrap(), "AM::LSL\"");
            assert_eq!(m::register_from_name("type").unwrap(), m::reg::type_);
        }"#,
    );
    let rust = fs::read_to_string(consumer.path("m.rs")).unwrap();
    assert!(rust.chars().all(|c| matches!(c, ' '..='~' | '\n')), "{rust}");
    assert!(!rust.contains("```"), "{rust}");
}

#[test]
fn it_compiles_without_std_under_strict_lints_on_both_editions() {
    let consumer = Consumer::default();
    consumer.model("awkward", AWKWARD).compile().unwrap();
    consumer.model("empty", "").compile().unwrap();
    consumer.model("no_cpu", "def ADD : Op;").compile().unwrap();
    let source = r#"//! A library.
        #![no_std]
        #![forbid(unsafe_code)]
        #![deny(missing_docs, missing_debug_implementations, unreachable_pub, rust_2018_idioms)]
        /// Public.
        pub mod awkward { include!("awkward.rs"); }
        mod private { include!("awkward.rs"); }
        mod empty { include!("empty.rs"); }
        mod no_cpu;"#;
    for edition in ["--edition=2021", "--edition=2024"] {
        let result = consumer.compile(source, &[edition, "--crate-type=lib", "--emit=metadata"]);
        result.unwrap_or_else(|errors| panic!("{errors}"));
    }
}

#[test]
fn the_users_enum_must_match_the_model() {
    let consumer = Consumer::default();
    consumer.model("m", TABLE).opcode_type("crate::Op").compile().unwrap();
    let program = |variants: &str| {
        format!(
            r#"#[derive(Clone, Copy)] #[allow(dead_code)] enum Op {{ {variants} }}
            mod m {{ include!("m.rs"); }}
            const MUL: Option<u32> = m::Cpu::Core.model().opcode_latency(Op::Mul);
            fn main() {{ print!("{{MUL:?}}"); }}"#
        )
    };
    assert_eq!(consumer.run(&program("Mul, Add(u8)")), "Some(3)");
    let errors = consumer.compile(&program("Mul, Add, Sqrt"), &[]).unwrap_err();
    assert!(errors.contains("Op::Sqrt` not covered"), "{errors}");
    let errors = consumer.compile(&program("Mul"), &[]).unwrap_err();
    assert!(errors.contains("no variant named `Add`"), "{errors}");
}

#[test]
fn a_default_serves_the_variants_that_the_model_lacks() {
    let consumer = Consumer::default();
    let text = format!(
        "{TABLE} def : DefaultLatency<2> {{ let SchedModel = Core; }}
        def : ProcessorModel<\"generic\", NoSchedModel>;"
    );
    consumer.model("m", &text).opcode_type("Opcode").compile().unwrap();
    consumer.run(
        r#"#[derive(Clone, Copy)] enum Opcode { Sqrt, Mul, Add }
        include!("m.rs");
        fn main() {
            let all = [Opcode::Add, Opcode::Mul, Opcode::Sqrt];
            let model = Cpu::Core.model();
            assert_eq!(all.map(|op| model.opcode_latency(op)), [Some(1), Some(3), Some(2)]);
            assert_eq!(Cpu::Generic.model().opcode_latency(Opcode::Sqrt), None);
            let sqrt = schedgen_runtime::MCInst::new(Opcode::Sqrt, &[]);
            assert_eq!(model.compute_instr_latency(&sqrt), Ok(2));
            assert!(!model.instr_desc(Opcode::Sqrt).is_safe_to_move(false));
        }"#,
    );
}

#[test]
fn v8s_table_has_its_latencies() {
    let consumer = Consumer::default();
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../schedmodels/models/v8-x64.td");
    Build::new(file).out_dir(consumer.path("")).compile().unwrap();
    let output = consumer.run(
        r#"include!("v8-x64.rs");
        fn main() {
            let model = Cpu::from_name("v8-x64").unwrap().model();
            let some = [Opcode::CheckedLoadInt8, Opcode::X64Idiv, Opcode::SSEFloat64Mod];
            print!("{} {:?}", Opcode::ALL.len(), some.map(|op| model.opcode_latency(op).unwrap()));
        }"#,
    );
    assert_eq!(output, "54 [5, 49, 50]");
}

#[test]
fn a_program_carries_only_the_cpu_and_the_names_that_it_uses() {
    // An itinerary's operand cycles lie in the binary as they are, so they can be searched for.
    // No needle has 4, 8, 16 or 32 bytes: such constants share a section, which GNU ld keeps whole.
    let cpu = |name: &str, cycle: u16| {
        format!(
            "def {name} : Cpu<\"Needle{name}\"> {{
              let Itineraries = ProcessorItineraries<[NeedleUnit], [], [
                InstrItinData<Itin, [InstrStage<1, [NeedleUnit]>], !listsplat({cycle}, 5)>]>;
            }}"
        )
    };
    let text = "def Itin : InstrItinClass; def NeedleUnit : FuncUnit;
                def NeedleOpcode : Op { let Itinerary = Itin; }";
    let consumer = Consumer::default();
    let text = format!("{text} {} {}", cpu("Used", 12345), cpu("Unused", 23456));
    consumer.model("m", &text).compile().unwrap();
    let source = r#"include!("m.rs");
        const MODEL: &MCSchedModel = Cpu::NeedleUsed.model();
        fn main() { std::hint::black_box(MODEL).opcode_latency(Opcode::NeedleOpcode); }"#;
    for level in ["-Copt-level=0", "-Copt-level=2"] {
        let program = consumer.compile(source, &[level, "-Cstrip=symbols"]).unwrap();
        let binary = fs::read(program).unwrap();
        let holds = |needle: &[u8]| binary.windows(needle.len()).any(|window| window == needle);
        let cycles = |cycle: u16| [cycle.to_ne_bytes(), [0xff; 2]].concat().repeat(3);
        assert!(holds(&cycles(12345)) && !holds(&cycles(23456)), "{level}");
        assert!(!holds(b"Needle"), "{level}");
    }
}
