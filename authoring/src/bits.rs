//! Sets that the tables hold as masks: a stage's units and an idiom's sources.

/// The positions of the bits that are set, the lowest first.
pub fn members(mask: u64) -> impl Iterator<Item = usize> {
    (0..u64::BITS as usize).filter(move |bit| mask >> bit & 1 == 1)
}
