//! Assembly for one of LLVM's targets, and the CPUs to try it on.

use anyhow::Result;

use super::Context;
use super::case::{Case, Verdict};
use crate::llvm::Assembly;

pub(super) struct Suite {
    pub(super) target: &'static str,
    pub(super) triple: &'static str,
    /// As `-mattr` takes them.
    pub(super) features: &'static str,
    /// In the form that its part describes.
    pub(super) text: &'static str,
    pub(super) cpus: &'static [&'static str],
}

impl Suite {
    /// Each line is one instruction.
    pub(super) fn assembly<'a>(&self, context: &'a Context, lines: &[&str]) -> Assembly<'a> {
        Assembly::new(&context.llvm, self.triple, self.features, lines)
    }
}

/// A case for each suite that `--target` leaves.
pub(super) fn cases<'a>(
    context: &'a Context,
    suites: &'a [Suite],
    compare: fn(&Context, &Suite) -> Result<Verdict>,
) -> Vec<Case<'a>> {
    let suites = suites.iter().filter(|suite| context.wants(suite.target));
    suites.map(|suite| Case::new(suite.target, move || compare(context, suite))).collect()
}
