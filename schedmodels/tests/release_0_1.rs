//! Programs written against release 0.1 keep working. `tests/release-0.1/` has what they use.

use schedmodels::{aarch64, arm, riscv64, v8_x64, x86_64};

#[test]
fn the_doctest_holds() {
    include!("../../tests/release-0.1/schedmodels.rs");
}

#[test]
fn every_cpu_and_opcode_keeps_its_name() {
    macro_rules! has {
        ($module:ident, $name:expr) => {
            $module::Cpu::from_name($name).is_some() || $module::Opcode::from_name($name).is_some()
        };
    }
    let mut feature = "";
    for word in include_str!("../../tests/release-0.1/schedmodels.txt").split_whitespace() {
        if ["aarch64", "arm", "riscv64", "v8-x64", "x86-64"].contains(&word) && word != feature {
            feature = word;
            continue;
        }
        let is_kept = match feature {
            "aarch64" => has!(aarch64, word),
            "arm" => has!(arm, word),
            "riscv64" => has!(riscv64, word),
            "v8-x64" => has!(v8_x64, word),
            _ => has!(x86_64, word),
        };
        assert!(is_kept, "{feature} has lost {word}");
    }
}
