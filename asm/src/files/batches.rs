//! The marked regions of a long text, a few at a time.

use super::Region;
use super::assembly::{Reader, check_length};
use super::markers::{Marked, Marker};
use crate::limits::Limit;
use crate::{Assembler, Error};

/// A batch ends at the first marker after so many statements that leaves no region open.
const STATEMENTS_PER_BATCH: usize = 4096;

impl<O: Copy + Sync> Assembler<'_, O> {
    /// Like [`regions`](Self::regions) for assembly, but it holds only a batch at a time, and tries
    /// no other syntax. A text without markers gives nothing. An error ends the batches.
    #[doc(hidden)]
    pub fn marked_batches(
        &self,
        text: &str,
    ) -> impl Iterator<Item = Result<Vec<Region<'_, O>>, Error>> {
        let (mut reader, mut marked) = (Reader::new(self, self.syntax, text), Marked::default());
        let mut has_more = text.contains(Marker::PREFIX);
        let mut refusal =
            if has_more { check_length(self, text, Limit::Input).err() } else { None };
        std::iter::from_fn(move || {
            if !std::mem::take(&mut has_more) {
                return None;
            }
            Some(refusal.take().map_or_else(|| read_batch(&mut reader), Err).and_then(|goes_on| {
                let mut regions = marked.take_regions(&mut reader.code)?;
                regions.retain(|region| !region.is_empty());
                reader.forget_labels();
                has_more = goes_on;
                Ok(regions)
            }))
        })
    }
}

/// False if it reached the end of the text.
fn read_batch<O: Copy + Sync>(reader: &mut Reader<O>) -> Result<bool, Error> {
    let (mut markers_seen, mut open) = (0, 0usize);
    while reader.read_item()? {
        let Some(marker) = reader.code.markers.get(markers_seen) else { continue };
        markers_seen += 1;
        open = if marker.begins { open + 1 } else { open.saturating_sub(1) };
        if open == 0 && reader.code.statements.len() >= STATEMENTS_PER_BATCH {
            return Ok(true);
        }
    }
    Ok(false)
}
