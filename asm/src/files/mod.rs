//! Files as tools write them, and the regions in them that are worth an analysis.

mod assembly;
mod batches;
mod code;
mod hex;
mod listing;
mod loops;
mod machine_code;
mod markers;
#[cfg(feature = "object")]
mod object_file;
mod tally;

use self::markers::Marked;
#[cfg(feature = "object")]
pub use self::object_file::is_object_file;
use crate::limits::Limit;
use crate::{Assembler, Error, Inst};

/// What a file holds.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Source<'t> {
    /// Assembly, as people and compilers write it.
    Assembly(&'t str),
    /// What GNU's or LLVM's `objdump -d` prints.
    Listing(&'t str),
    /// A block of machine code on each line, in hexadecimal. All from a comma, a semicolon or a
    /// tab on is ignored.
    Hex(&'t str),
    /// One function of an ELF, Mach-O, PE or COFF file.
    #[cfg(feature = "object")]
    Function {
        /// The bytes of the file.
        file: &'t [u8],
        /// The function's symbol. For Rust it can also be a path, such as `my_crate::sum`.
        symbol: &'t str,
    },
}

impl<'t> Source<'t> {
    /// A listing if the text looks like one, and otherwise assembly.
    pub fn of_text(text: &'t str) -> Source<'t> {
        if listing::is_listing(text) { Source::Listing(text) } else { Source::Assembly(text) }
    }
}

/// Instructions to analyse as the body of a loop.
#[derive(Clone)]
#[non_exhaustive]
pub struct Region<'s, O> {
    /// The name in its marker, the number of its line, or where its loop starts. It can be empty.
    pub name: String,
    /// How it was found.
    pub kind: RegionKind,
    /// In the order in which they run.
    pub instructions: Vec<Inst<'s, O>>,
    /// One for each instruction.
    pub spellings: Vec<Spelling>,
    /// What could not be read, and so is missing from the instructions.
    pub errors: Vec<Error>,
    /// What was chosen or assumed, in sentences for the user.
    pub notes: Vec<String>,
}

/// How a region was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RegionKind {
    /// It lies between `LLVM-MCA-BEGIN` and `LLVM-MCA-END` comments.
    Marked,
    /// It is all of the text or of the function.
    Whole,
    /// It is a line of hexadecimal.
    Line,
    /// It is one way around an innermost loop.
    Loop,
}

/// An instruction as the file has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spelling {
    /// Its statement. For machine code, its opcode and operands.
    pub text: String,
    /// Its machine code, if the file has that.
    pub bytes: Vec<u8>,
    /// In a listing or an object file.
    pub address: Option<u64>,
}

impl<O: Copy + Sync> Assembler<'_, O> {
    /// The marked regions of a text. Without markers, its innermost loops, and without loops, all
    /// of it. Hexadecimal gives a region for each line.
    ///
    /// A region can have [errors](Region::errors), so check those. None is empty without one.
    ///
    /// # Errors
    ///
    /// If markers do not pair up, an object file is damaged or lacks the function, or the input has
    /// more than two million instructions, or more than 20,000 that cannot be read. Also if assembly
    /// or hexadecimal has more than 100,000 in a row, without a label or a marker.
    pub fn loops(&self, source: Source) -> Result<Vec<Region<'_, O>>, Error> {
        self.read_regions(source, Limit::Run, true)
    }

    /// Like [`loops`](Self::loops), but a text without markers is one region, as in llvm-mca.
    ///
    /// # Errors
    ///
    /// The same, but any number of instructions can stand in a row.
    pub fn regions(&self, source: Source) -> Result<Vec<Region<'_, O>>, Error> {
        let is_text = matches!(source, Source::Assembly(_) | Source::Listing(_));
        self.read_regions(source, Limit::Input, !is_text)
    }

    fn read_regions(
        &self,
        source: Source,
        limit: Limit,
        seeks_loops: bool,
    ) -> Result<Vec<Region<'_, O>>, Error> {
        let mut code = match source {
            Source::Assembly(text) => assembly::read(self, text, limit)?,
            Source::Listing(text) => listing::read(self, text)?,
            Source::Hex(text) => return hex::read(self, text, limit),
            #[cfg(feature = "object")]
            Source::Function { file, symbol } => object_file::read(self, file, symbol)?,
        };
        let mut regions = if code.markers.is_empty() {
            let mut loops = if seeks_loops { loops::regions(self, &code)? } else { Vec::new() };
            if loops.is_empty() {
                loops.push(Region::new(code.name, RegionKind::Whole, code.statements));
            }
            loops
        } else {
            Marked::default().take_regions(&mut code)?
        };
        regions.retain(|region| !region.is_empty());
        if let Some(first) = regions.first_mut() {
            first.notes.extend(code.notes);
        }
        Ok(regions)
    }
}

impl<O> std::fmt::Debug for Region<'_, O> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Region { name, kind, instructions, errors, .. } = self;
        write!(f, "{kind:?} {name:?}: {instructions:?}, with the errors {errors:?}")
    }
}
