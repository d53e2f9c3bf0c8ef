//! The regions that `LLVM-MCA-BEGIN` and `LLVM-MCA-END` comments mark. Named ones can overlap.

use std::collections::VecDeque;
use std::ops::Range;

use super::code::Code;
use super::tally::Tally;
use super::{Region, RegionKind};
use crate::error::quoted;
use crate::{Error, ErrorKind};

/// Each open region holds a copy of an instruction.
const MOST_OPEN: usize = 64;

pub(super) struct Marker {
    pub begins: bool,
    name: String,
    /// The statement after it.
    pub position: usize,
    pub line: usize,
    span: Range<usize>,
}

impl Marker {
    pub const PREFIX: &str = "LLVM-MCA-";

    pub fn parse(
        comment: &str,
        position: usize,
        line: usize,
        span: Range<usize>,
    ) -> Option<Marker> {
        let rest = comment.trim().strip_prefix(Marker::PREFIX)?;
        let name = rest.strip_prefix("BEGIN").or_else(|| rest.strip_prefix("END"))?;
        Some(Marker {
            begins: rest.starts_with("BEGIN"),
            name: name.trim().into(),
            position,
            line,
            span,
        })
    }

    fn error(&self, message: String) -> Error {
        Error::new(ErrorKind::File, message).in_statement(self.line, self.span.clone())
    }

    fn subject(&self) -> String {
        match self.name.as_str() {
            "" => "region without a name".into(),
            name => format!("region {}", quoted(name)),
        }
    }
}

struct Extent<'m> {
    name: &'m str,
    statements: Range<usize>,
}

/// What one part of a text leaves to the next. No region is open between them.
#[derive(Default)]
pub(super) struct Marked {
    has_regions: bool,
    copies: Tally,
}

impl Marked {
    /// Takes the statements and the markers out of the code. A statement is copied only if a later
    /// region has it too.
    pub fn take_regions<'s, O: Copy + Sync>(
        &mut self,
        code: &mut Code<'s, O>,
    ) -> Result<Vec<Region<'s, O>>, Error> {
        let (markers, total) = (std::mem::take(&mut code.markers), code.statements.len());
        let extents = extents(&markers, total, self.has_regions)?;
        self.has_regions |= !extents.is_empty();
        let mut copies =
            extents.iter().flat_map(|extent| &code.statements[extent.statements.clone()]);
        copies.try_for_each(|statement| self.copies.add_copy(statement, 0))?;

        let mut rest = VecDeque::from(std::mem::take(&mut code.statements));
        let mut regions = Vec::with_capacity(extents.len());
        for (index, Extent { name, statements }) in extents.iter().enumerate() {
            let passed = total - rest.len();
            rest.drain(..statements.start - passed);
            let next_start = extents.get(index + 1).map_or(total, |next| next.statements.start);
            let unshared = statements.len().min(next_start - statements.start);
            let shared = Vec::from_iter(rest.range(unshared..statements.len()).cloned());
            let own = rest.drain(..unshared).chain(shared);
            regions.push(Region::new((*name).into(), RegionKind::Marked, own));
        }
        Ok(regions)
    }
}

/// In the order in which they begin. One that is not ended runs to the last of `total` statements.
fn extents(
    markers: &[Marker],
    total: usize,
    follows_regions: bool,
) -> Result<Vec<Extent<'_>>, Error> {
    let mut extents: Vec<Extent> = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    for marker in markers {
        let namesake = open.iter().position(|&index| extents[index].name == marker.name);
        if marker.begins {
            if namesake.is_some() {
                let error = marker.error(format!("a {} is open already", marker.subject()));
                return Err(error.with_help("regions that overlap need different names"));
            }
            if open.len() == MOST_OPEN {
                return Err(marker.error(format!("past the limit of {MOST_OPEN} open regions")));
            }
            open.push(extents.len());
            extents.push(Extent { name: &marker.name, statements: marker.position..total });
        } else if let Some(ended) =
            namesake.or((marker.name.is_empty() && open.len() == 1).then_some(0))
        {
            extents[open.remove(ended)].statements.end = marker.position;
        } else if marker.name.is_empty() && extents.is_empty() && !follows_regions {
            // A first marker that is an end closes the region with which every text starts.
            extents.push(Extent { name: "", statements: 0..marker.position });
        } else {
            return Err(marker.error(format!("no {} is open here", marker.subject())));
        }
    }
    Ok(extents)
}
