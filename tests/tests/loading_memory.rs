//! This test has a process to itself, since it watches that process's size, which Linux shows.
#![cfg(target_os = "linux")]

use schedgen_codegen::Loader;

fn resident_kilobytes() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}

#[test]
fn loading_and_dropping_a_model_does_not_grow_the_process() {
    // The long name makes a leak of the names or of the text plain: 8 MB in all.
    let text = format!(
        r#"include "schedgen.td"
        def Write : SchedWrite; def ADD : Op<[Write]>; def Core : Cpu<"core">;
        let SchedModel = Core in {{ def {0} : ProcResource<1>; def : WriteRes<Write, [{0}]>; }}"#,
        "U".repeat(8000)
    );
    let load = |times| {
        for _ in 0..times {
            let target = Loader::text("tuning.td", &text).load().unwrap();
            let add = target.opcode("ADD").unwrap();
            assert_eq!(target.cpu("core").unwrap().model().opcode_latency(add), Some(1));
        }
        resident_kilobytes()
    };
    // The allocator first has to fill its pools.
    let (before, after) = (load(50), load(1000));
    println!("{before} kB before, {after} kB after");
    assert!(after < before + 1000, "the process grew from {before} kB to {after} kB");
}
