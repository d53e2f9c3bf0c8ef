// A small target, laid out as LLVM's are.
// SPDX-License-Identifier: MIT OR Apache-2.0
include "llvm/Target/Target.td"

def FeatureMul : SubtargetFeature<"m", "HasMul", "true", "">;
def FeatureFP : SubtargetFeature<"f", "HasFP", "true", "">;
def FeatureVector : SubtargetFeature<"v", "HasVector", "true", "", [FeatureFP]>;
def HasMul : HasFeature<FeatureMul>;
def HasFP : HasFeature<FeatureFP>;
def HasVector : HasFeature<FeatureVector>;

include "ToySchedule.td"
include "ToyInstrInfo.td"
include "ToySchedSmall.td"

class ToyProcessor<string name, SchedMachineModel model, list<SubtargetFeature> features,
                   list<SubtargetFeature> tuning = []>
    : ProcessorModel<name, model, features, tuning>;
def : ToyProcessor<"small", SmallModel, [FeatureMul, FeatureFP]>;

def Toy : Target;
