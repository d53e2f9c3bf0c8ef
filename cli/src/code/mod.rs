//! The code that `analyze` and `mca` read: assembly, listings, machine code and blocks of opcodes.

mod models;
mod problem;
mod subject;

use std::ffi::OsStr;
use std::iter;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use schedgen_asm::{Assembler, Source};
pub use schedgen_authoring::code::{Block, Line, Problem, Unmarked};
use schedgen_authoring::code::{Notation, object_file, read_batches, read_blocks};
use schedgen_base::source::Sources;
use schedgen_model::OpcodeId;
use schedgen_model::isa::Detail;

pub use self::models::Models;
pub use self::subject::Subject;
use crate::exit::Failure;
use crate::source::file_or_stdin;

#[derive(clap::Args)]
pub struct Reading {
    /// What the file holds [default: by its name and its contents]
    #[arg(long, value_enum, value_name = "KIND", conflicts_with = "symbol")]
    input: Option<Kind>,
    /// Take the loops of this function from an ELF, Mach-O or PE file
    #[arg(long, value_name = "NAME")]
    symbol: Option<String>,
    /// The syntax in which assembly starts, such as `intel` [default: the model's first]
    #[arg(long, alias = "x86-asm-syntax", value_name = "NAME")]
    syntax: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    /// As compilers and people write it
    #[value(alias = "asm")]
    Assembly,
    /// What `objdump -d` prints
    Listing,
    /// On each line a block of machine code, in hexadecimal
    Hex,
    /// On each line an opcode and its operands, results first
    Opcodes,
}

pub struct Code<'r> {
    reading: &'r Reading,
    path: PathBuf,
    kind: Option<Kind>,
    /// The text, unless it is an object file.
    pub sources: Sources,
    object: Vec<u8>,
}

impl<'r> Code<'r> {
    pub fn open(path: &Path, reading: &'r Reading) -> Result<Code<'r>, Failure> {
        let is_hex = extension(path).eq_ignore_ascii_case("hex");
        let kind = reading.input.or(is_hex.then_some(Kind::Hex));
        let mut code = Code {
            reading,
            path: path.into(),
            kind,
            sources: Sources::default(),
            object: Vec::new(),
        };
        if reading.symbol.is_some() {
            code.object = object_file::read(path)?;
            return Ok(code);
        }
        let main = file_or_stdin(path)?.main;
        if object_file::starts_like_one(&main) {
            let path = path.display();
            return Err(Failure::Usage(format!(
                "{path} is machine code: name a function with --symbol"
            )));
        }
        code.sources = main.as_plain_text()?;
        Ok(code)
    }

    /// How much of the instruction set it takes to read this.
    fn detail(&self) -> Detail {
        let has_bytes = match self.kind {
            Some(kind) => matches!(kind, Kind::Hex | Kind::Listing),
            None => !matches!(self.source(), Source::Assembly(_)),
        };
        if has_bytes { Detail::Encodings } else { Detail::Assembly }
    }

    /// Each block has instructions or problems.
    pub fn blocks<'s>(
        &self,
        subject: &Subject,
        assembler: &'s Assembler<OpcodeId>,
        unmarked: Unmarked,
    ) -> Result<Vec<Block<'s>>, Failure> {
        let notation = self.notation(subject, unmarked);
        let blocks = read_blocks(notation, || subject.target(), assembler, unmarked);
        if blocks.is_empty() {
            let help = "write one on each line, as assembly or as an opcode with its operands";
            return Err(self.fail(&[Problem::new(0..0, "the block has no instructions", help)]));
        }
        Ok(blocks)
    }

    /// The blocks for `mca`, in batches where the input allows that. The first is not empty.
    pub fn batches<'s>(
        &'s self,
        subject: &Subject,
        assembler: &'s Assembler<OpcodeId>,
    ) -> Result<Box<dyn Iterator<Item = Vec<Block<'s>>> + 's>, Failure> {
        Ok(match read_batches(self.notation(subject, Unmarked::Whole), assembler) {
            Some(batches) => Box::new(batches),
            None => Box::new(iter::once(self.blocks(subject, assembler, Unmarked::Whole)?)),
        })
    }

    fn notation(&self, subject: &Subject, unmarked: Unmarked) -> Notation<'_> {
        match (self.kind, self.source()) {
            (Some(Kind::Opcodes), _) => Notation::Opcodes(self.text()),
            (None, Source::Assembly(text)) if !subject.has_syntax() => Notation::Opcodes(text),
            (None, Source::Assembly(text)) => {
                let is_its_extension = |name| extension(&self.path).eq_ignore_ascii_case(name);
                let is_likely_assembly =
                    is_its_extension("s") || is_its_extension("asm") || unmarked == Unmarked::Whole;
                Notation::Either { text, is_likely_assembly }
            }
            (_, source) => Notation::Known(source),
        }
    }

    fn text(&self) -> &str {
        self.sources.files().first().map_or("", |file| file.text())
    }

    fn source(&self) -> Source<'_> {
        match (&self.reading.symbol, self.kind) {
            (Some(symbol), _) => Source::Function { file: &self.object, symbol },
            (None, Some(Kind::Assembly)) => Source::Assembly(self.text()),
            (None, Some(Kind::Listing)) => Source::Listing(self.text()),
            (None, Some(Kind::Hex)) => Source::Hex(self.text()),
            (None, Some(Kind::Opcodes) | None) => Source::of_text(self.text()),
        }
    }
}

fn extension(path: &Path) -> &OsStr {
    path.extension().unwrap_or_default()
}
