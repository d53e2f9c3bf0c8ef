//! Which opcodes a CPU's features allow.

use schedgen_base::diagnostic::nearest;
use schedgen_model::isa::{Assembly, FeatureCondition, FeatureId, Requirement, RequirementId};
use schedgen_model::{IdVec, OpcodeId, Target};

use crate::Error;
use crate::target::assembly;

/// A set of features, with all that they imply.
pub struct Features<'t> {
    assembly: &'t Assembly,
    /// `None` where the features do not decide it.
    is_met: IdVec<RequirementId, Option<bool>>,
    /// Some requirement is known only from its C++, which was read by the names of features.
    reads_code: bool,
}

/// Reads a list such as `+m,+a,c`, as for `-mattr`. A record's name will do too.
pub(crate) fn parse_features(
    assembly: &Assembly,
    names: &[String],
) -> Result<Vec<FeatureId>, Error> {
    let mut features = Vec::new();
    for written in names.iter().map(|name| name.trim()).filter(|name| !name.is_empty()) {
        let name = written.trim_start_matches(['+', '-']);
        let mut known = assembly.features.enumerate();
        let Some((id, _)) = known.find(|(_, feature)| {
            feature.name.eq_ignore_ascii_case(name) || feature.def_name == name
        }) else {
            let meant = nearest(name, assembly.features.iter().map(|feature| &*feature.name));
            let suggestion = meant.map(|meant| format!("did you mean `{meant}`?"));
            return Err(Error::not_found(
                format!("the target has no feature `{name}`"),
                suggestion,
            ));
        };
        features.retain(|&other| other != id);
        if !written.starts_with('-') {
            features.push(id);
        }
    }
    Ok(features)
}

impl<'t> Features<'t> {
    pub fn new(assembly: &'t Assembly, listed: &[FeatureId]) -> Self {
        let mut is_on: IdVec<FeatureId, bool> = vec![false; assembly.features.len()].into();
        let mut pending = listed.to_vec();
        while let Some(feature) = pending.pop() {
            if !is_on[feature] {
                is_on[feature] = true;
                pending.extend(&assembly.features[feature].implies);
            }
        }
        // A mode comes from the triple or from a directive, and not from the CPU.
        let has = |id: FeatureId| {
            (is_on[id] || !assembly.features[id].name.ends_with("-mode")).then_some(is_on[id])
        };
        let mut reads_code = false;
        let is_met = assembly.requirements.iter().map(|requirement| match &requirement.condition {
            Some(condition) => holds(condition, &has),
            None => {
                let verdict = all(features_in_code(assembly, requirement).map(|id| has(id?)));
                reads_code |= verdict == Some(false);
                verdict
            }
        });
        let is_met = is_met.collect();
        Features { assembly, is_met, reads_code }
    }

    /// The features of a CPU of the target, by its index.
    pub fn of_cpu(target: &'t Target, cpu: usize) -> Self {
        Features::new(assembly(target), &assembly(target).cpu_features[cpu])
    }

    /// What the user should be told about the verdicts.
    pub fn caveat(&self) -> Option<String> {
        let caveat = "where an instruction's predicate is only C++, `Subtarget->hasX()` is taken to mean `FeatureX`";
        self.reads_code.then(|| caveat.into())
    }

    pub fn allows(&self, opcode: OpcodeId) -> bool {
        self.verdicts(opcode).all(|is_met| is_met != Some(false))
    }

    /// Whether some feature has a say about the opcode.
    pub fn decides(&self, opcode: OpcodeId) -> bool {
        self.verdicts(opcode).any(|is_met| is_met.is_some())
    }

    fn verdicts(&self, opcode: OpcodeId) -> impl Iterator<Item = Option<bool>> {
        self.assembly.opcodes[opcode].requirements.iter().map(|&id| self.is_met[id])
    }
}

fn holds(condition: &FeatureCondition, has: &dyn Fn(FeatureId) -> Option<bool>) -> Option<bool> {
    let fails = |part| holds(part, has).map(|holds| !holds);
    match condition {
        FeatureCondition::Has(feature) => has(*feature),
        FeatureCondition::Not(part) => fails(part),
        FeatureCondition::All(parts) => all(parts.iter().map(|part| holds(part, has))),
        FeatureCondition::Any(parts) => all(parts.iter().map(fails)).map(|none| !none),
    }
}

fn all(parts: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    let mut verdict = Some(true);
    for part in parts {
        match part {
            Some(false) => return Some(false),
            Some(true) => {}
            None => verdict = None,
        }
    }
    verdict
}

/// For each term of `Subtarget->hasAVX2() && ...`, the feature that it is named after, if any.
fn features_in_code(
    assembly: &Assembly,
    requirement: &Requirement,
) -> impl Iterator<Item = Option<FeatureId>> {
    let is_conjunction = !requirement.code.contains("||");
    requirement.code.split("&&").map(move |term| {
        let name = term
            .trim()
            .strip_prefix("Subtarget->has")?
            .strip_suffix("()")
            .filter(|_| is_conjunction)?;
        let is_it = |def_name: &str| {
            def_name.strip_prefix("Feature").is_some_and(|stem| stem.eq_ignore_ascii_case(name))
        };
        assembly
            .features
            .enumerate()
            .find(|(_, feature)| is_it(&feature.def_name))
            .map(|(id, _)| id)
    })
}
