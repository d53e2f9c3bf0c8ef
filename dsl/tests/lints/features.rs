//! Instructions that a CPU's features give it, or deny it.

use crate::{core, finds};

/// `Core` has the given features and `UnsupportedFeatures`. Another CPU has them all.
fn with_features(features: &str, unsupported: &str, rest: &str) -> String {
    let declarations = format!(
        r#"def FeatureAES : SubtargetFeature<"aes", "HasAES", "true", "">;
        def FeatureCrypto : SubtargetFeature<"crypto", "Level", "Crypto", "", [FeatureAES]>;
        def FeatureBase : SubtargetFeature<"base", "HasBase", "true", "">;
        def HasAES : Predicate<"Subtarget->hasAES() && Subtarget->hasBase()">;
        def : Processor<"rich", NoItineraries, [FeatureBase, FeatureCrypto]>;
        def Core : Cpu<"core"> {{ let Features = [FeatureBase{features}];
          let UnsupportedFeatures = [{unsupported}]; }}"#
    );
    core("").replace("def Core : Cpu<\"core\">;", &declarations) + rest
}

#[test]
fn a_cpu_enables_what_its_model_does_not_support() {
    let untimed = "let Predicates = [HasAES] in def AESE : Op;";
    let listed = with_features("«, FeatureCrypto¦»", "HasAES //~\n", untimed);
    finds("unsupported-feature", &listed);
    let marked =
        "def WriteAES : SchedWrite; let Predicates = [HasAES] in def AESE : Op<[WriteAES]>;
        let SchedModel = Core, Unsupported = true in def : WriteRes<WriteAES, []>; //~";
    finds("unsupported-feature", &with_features("«, FeatureAES¦»", "", marked));
}

#[test]
fn the_cost_of_an_opcode_that_the_cpu_lacks_is_not_compared() {
    let forms = "let Predicates = [HasAES] in def AESrr : Op<[], [Reg], [Reg, Reg]>;
        let mayLoad = true in def AESrm : Op<[], [Reg], [Reg, Reg, Imm]>;
        let SchedModel = Core in { def : OpLatency<8, (instrs AESrr), [ALU]>;
        def : OpLatency<5, (instrs AESrm), [LSU, ALU]>; } //~";
    finds("load-faster-than-register", &with_features("«, FeatureAES¦»", "", forms));
}
