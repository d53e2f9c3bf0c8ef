//! Finds the real instruction that a pseudo becomes.

use rustc_hash::FxHashMap;
use schedgen_model::OpcodeId;

use super::{Relation, Twins, is_pseudo};
use crate::lint::Context;
use crate::lint::analysis::memory::Access;

/// By an instruction mapping, else by the pseudo's `ResultInst`, else by its name.
pub(super) fn find_pseudos(cx: &Context, mapped: &[[OpcodeId; 2]]) -> Vec<Twins> {
    let opcodes = &cx.target.opcodes;
    let (pseudos, reals): (Vec<OpcodeId>, Vec<OpcodeId>) =
        opcodes.ids().filter(|&id| !opcodes[id].is_generic).partition(|&id| is_pseudo(cx, id));
    if pseudos.is_empty() {
        return Vec::new();
    }
    let mut by_mapping = vec![None; opcodes.len()];
    for &[key, value] in mapped {
        match (is_pseudo(cx, key), is_pseudo(cx, value)) {
            (true, false) => _ = by_mapping[key.index()].get_or_insert(value),
            (false, true) => _ = by_mapping[value.index()].get_or_insert(key),
            _ => {}
        }
    }
    let by_name: FxHashMap<&str, OpcodeId> =
        reals.iter().map(|&id| (opcodes[id].name.as_str(), id)).collect();
    let expansion = |pseudo: OpcodeId| {
        let result = cx.value(opcodes[pseudo].def, cx.lint_field.ResultInst)?.as_dag()?;
        by_name.get(cx.display_name(result.operator.value.as_def()?)).copied()
    };
    let namesake = |pseudo: OpcodeId| {
        let name = &opcodes[pseudo].name;
        if !cx.spend(opcodes[pseudo].def, name.len() * name.len() / 256) {
            return None;
        }
        let real = *stems(name).find_map(|stem| by_name.get(stem))?;
        let has_same_results = opcodes[real].num_defs == opcodes[pseudo].num_defs;
        has_same_results.then_some(real)
    };
    let twins = pseudos.into_iter().filter_map(|pseudo| {
        let plain = by_mapping[pseudo.index()]
            .or_else(|| expansion(pseudo))
            .or_else(|| namesake(pseudo))?;
        // A mapping may also lead from a pseudo that folds a load to the form on registers.
        let folds_load = cx.access(pseudo) == Access::Load && cx.access(plain) == Access::None;
        (!folds_load).then_some(Twins { plain, other: pseudo, relation: Relation::Pseudo })
    });
    twins.collect()
}

/// The name without the word "pseudo", then without more and more of its last parts, then without
/// its first: `PseudoLD`, `LD_UNDEF` and `P_LD` all lead to `LD`.
fn stems(name: &str) -> impl Iterator<Item = &str> {
    let bare = ["Pseudo", "PSEUDO", "pseudo"].iter().fold(name, |rest, word| {
        rest.trim_start_matches(word).trim_end_matches(word).trim_matches('_')
    });
    let fronts = std::iter::successors(Some(bare), |stem| Some(stem.rsplit_once('_')?.0));
    fronts.chain(bare.split_once('_').map(|(_, back)| back))
}
