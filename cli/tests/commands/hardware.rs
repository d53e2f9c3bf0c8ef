//! What `analyze` makes of the records of `schedgen/hardware.td`.

use serde_json::Value as Json;

use crate::support::{Folder, assert_has, bundled};

const EFFECTS: &str = r#"
    include "schedgen/hardware.td"
    def Real : DerivedCpu<"real", Zen3>;
    let SchedModel = Real in {
      def : Cost<WriteLoad, 4, [ZenAGU, ZenLoad]>;
      def : SustainedIssue<5, 1>;
      def : StackEngine<(instrs PUSH64r, POP64r), 1, false>;
      def : FusedPair<(instrs CMP64rr), (instrs JCC_1)>;
      def : FusedPair<(instrs MOV64rr), (instrs ADD64rr), true>;
      def : FalseDependence<(instrs POPCNT64rr), 1>;
      def : EarlyLoads;
      def : StoreForwarding<(instrs MOV64mr, MOV32mr, ADD64mr), 3>;
      def : FailedForwarding<10, 12>;
      def : MemoryRenaming<(instrs MOV64mr, ADD64mr), (instrs MOV64rm, ADD64mr), 1, false>;
      def : AccessLimits<2, 1, 2>;
    }"#;

/// One document for each block.
fn analyze(cpu: &str, blocks: &[&str]) -> Vec<Json> {
    let folder = Folder::new();
    let region = |block| format!("# LLVM-MCA-BEGIN\n{block}\n# LLVM-MCA-END\n");
    folder.write("real.td", format!("include {:?}\n{EFFECTS}", bundled("x86-64")));
    folder.write("blocks.s", blocks.iter().map(region).collect::<String>());
    let text =
        folder.succeed(&["analyze", "real.td", "--cpu", cpu, "blocks.s", "--format", "json"]);
    serde_json::Deserializer::from_str(&text).into_iter().map(Result::unwrap).collect()
}

#[test]
fn each_effect_changes_its_loop() {
    let (zero, waits) = ("xor %eax, %eax;", "loop_carried_chain");
    let cases = [
        (&*zero.repeat(10), 2.0, "front_end"),
        ("pop %rax; pop %rbx; pop %rcx; pop %rdx", 2.0, "memory_accesses"),
        ("pop %rax; add $8, %rsp", 2.0, waits),
        ("pop %rax; mov 64(%rsp), %rbx", 1.0, "memory_accesses"),
        (&(zero.repeat(4) + "cmp %rax, %rbx; jne 1f; 1:"), 1.0, "front_end"),
        (&(zero.repeat(4) + "mov %rcx, %rbx; add %rdx, %rbx"), 1.0, "front_end"),
        (&(zero.repeat(8) + "mov %rcx, %rsi; add %rdx, %rbx"), 2.0, "front_end"),
        ("popcnt %rax, %rbx", 1.0, waits),
        ("imul (%rbx), %rax", 3.0, waits),
        // Renamed, and then not: the size differs, there is an index, the base was written.
        ("mov %rax, (%rbx); mov (%rbx), %rax; imul %rax, %rax", 4.0, waits),
        ("mov %eax, (%rbx); mov (%rbx), %eax", 7.0, waits),
        ("mov %rax, (%rbx,%rcx); mov (%rbx,%rcx), %rax", 7.0, waits),
        ("mov (%rdi), %rbx; mov (%rbx), %rcx; mov %rcx, (%rbx)", 7.0, waits),
        // The first register of the model is a register like any other.
        ("mov (%rdi), %rax; mov (%rax), %rcx; mov %rcx, (%rax)", 7.0, waits),
        ("mov %rdi, %rax; mov %rcx, (%rbx); mov (%rbx), %rcx; imul %rcx, %rcx", 4.0, waits),
        ("mov %eax, (%rbx); mov (%rbx), %rax", 14.0, waits),
        ("mov %ecx, (%rbx); mov (%rbx), %rax; mov (%rbx), %rdx", 12.0, "failed_forwarding"),
        ("mov %rax, (%rbx); mov 8(%rbx), %rax; add $8, %rbx", 1.0, "resources"),
    ];
    let documents = analyze("real", &cases.map(|(block, ..)| block));
    assert_eq!(documents.len(), cases.len());
    for ((block, cycles, bound), document) in cases.into_iter().zip(documents) {
        let mut bounds = document["bounds"].as_array().unwrap().iter();
        let limits = bounds.any(|it| it["kind"] == bound && it["bottleneck"] == true);
        assert!(limits && document["cycles_per_iteration"] == cycles, "{block}: {document:#}");
    }
}

#[test]
fn a_dependence_through_memory_that_has_no_price_is_told() {
    let documents = analyze("znver3", &["mov %rax, (%rbx); mov (%rbx), %rax"]);
    assert_has(&documents[0].to_string(), "store");
    assert_eq!(documents[0]["cycles_per_iteration"], 1.0);
}
