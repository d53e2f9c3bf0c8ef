//! Reads what a model says about opcodes under a predicate: idioms and latency adjustments.

use rustc_hash::FxHashMap;
use schedgen_base::diagnostic::Diagnostic;
use schedgen_eval::DefId;
use schedgen_model::{Adjustment, Idiom, IdiomKind, OpcodeId};

use super::scope::Scope;
use crate::read::opcode_sets::{INVALID_OPCODE_SET, OpcodeSets};
use crate::read::opcodes::sorted;
use crate::read::predicates::Predicates;
use crate::read::reader::ANY_I16;

pub(crate) fn read_idioms<'a>(
    scope: &Scope<'_, 'a>,
    predicates: &mut Predicates<'_, 'a>,
) -> Vec<Idiom> {
    let (reader, field) = (scope.reader, &scope.reader.field);
    let mut claims: FxHashMap<(DefId, OpcodeId), (DefId, DefId)> = FxHashMap::default();
    let mut idioms = Vec::new();
    for function in scope.all(reader.class.STIPredicate) {
        let Some(declaration) = reader.def(function, field.Declaration) else { continue };
        let name = reader.text(declaration, field.Name);
        for def in reader.defs(function, field.Classes) {
            let mut opcodes = listed_opcodes(scope, def);
            opcodes.retain(|&opcode| {
                let Some(&(earlier, first)) = claims.get(&(declaration, opcode)) else {
                    return claims.insert((declaration, opcode), (function, def)).is_none();
                };
                if reader.owner(earlier) == reader.owner(function) {
                    let opcode = &scope.opcodes.list[opcode].name;
                    reader.defined_twice(
                        first,
                        def,
                        format!("`{opcode}` is listed twice for `{name}`"),
                    );
                }
                false
            });
            let kind = match name {
                "isZeroIdiom" => IdiomKind::Zero,
                "isDependencyBreaking" => IdiomKind::DependencyBreaking,
                "isOptimizableRegisterMove" => IdiomKind::OptimizableMove,
                // Other functions serve a target's own C++.
                _ => continue,
            };
            let sources = reader.numbers(def, field.OperandIndices, 0..=63u8);
            let operands = sources.into_iter().fold(0, |mask, source| mask | 1 << source);
            if let Some(predicate) =
                reader.def(def, field.Predicate).filter(|_| !opcodes.is_empty())
            {
                let predicate = predicates.read(predicate, function);
                idioms.push(Idiom { def, kind, opcodes: sorted(opcodes), predicate, operands });
            }
        }
    }
    idioms
}

fn listed_opcodes(scope: &Scope, def: DefId) -> Vec<OpcodeId> {
    let (reader, field) = (scope.reader, scope.reader.field.Opcodes);
    let (opcodes, is_clean) = reader.cleanly(|| scope.opcodes.listed(reader, def, field));
    if opcodes.is_empty() && is_clean {
        let diagnostic = Diagnostic::new(
            &INVALID_OPCODE_SET,
            reader.at_field(def, field),
            "this idiom has no opcodes",
        );
        reader.report(def, diagnostic.label("empty").help("list an opcode, or remove the entry"));
    }
    opcodes
}

pub(crate) fn read_adjustments<'a>(
    scope: &Scope<'_, 'a>,
    sets: &mut OpcodeSets,
    predicates: &mut Predicates<'_, 'a>,
) -> Vec<Adjustment> {
    let (reader, field) = (scope.reader, &scope.reader.field);
    let levels = scope.lineage.models.iter().rev();
    let defs = levels.flat_map(|&model| scope.members.of(model, reader.class.LatencyAdjustment));
    let read = |&def| {
        let is_confined = reader.optional(def, field.DefOperand).is_some();
        Some(Adjustment {
            def,
            opcodes: sorted(sets.of(def)),
            predicate: predicates.read(reader.def(def, field.Predicate)?, def),
            cycles: reader.number(def, field.Cycles, ANY_I16)?,
            def_operand: if is_confined {
                Some(reader.number(def, field.DefOperand, 0..=u16::MAX - 1)?)
            } else {
                None
            },
        })
    };
    defs.filter_map(read).collect()
}
