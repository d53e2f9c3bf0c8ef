//! One function of an ELF, Mach-O, PE or COFF file.

use std::collections::BTreeMap;

use object::{
    Architecture, ExportTarget, File, FileKind, NameOrOrdinal, Object, ObjectSection, ObjectSymbol,
    RelocationTarget, Section, SectionKind,
};

use super::code::Code;
use super::machine_code;
use crate::error::quoted;
use crate::limits::Limit;
use crate::{Assembler, BranchTarget, Error, ErrorKind};

/// Any number of symbols can share one long name, so the size of the file is no bound.
const MOST_BYTES_OF_NAMES: usize = 256 << 20;

/// Whether the bytes start as those of an object file, an executable, a library or an archive do.
pub fn is_object_file(bytes: &[u8]) -> bool {
    // COFF has no magic number to speak of, and `MZ` could start a label. But no text has a NUL.
    FileKind::parse(bytes).is_ok_and(|kind| kind == FileKind::Archive || bytes.contains(&0))
}

/// A name in a section of code.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Function {
    section: usize,
    address: u64,
    name: String,
    /// 0 if the file does not say.
    size: u64,
}

pub(super) fn read<'s, O: Copy + Sync>(
    assembler: &'s Assembler<'_, O>,
    bytes: &[u8],
    symbol: &str,
) -> Result<Code<'s, O>, Error> {
    let file = File::parse(bytes).map_err(|error| match FileKind::parse(bytes) {
        Ok(FileKind::Archive) => {
            fault("this is an archive".into()).with_help("take an object file out with `ar x`")
        }
        Ok(FileKind::MachOFat32 | FileKind::MachOFat64) => {
            fault("this file has code for several architectures".into())
                .with_help("take one out with `lipo -thin`")
        }
        _ => damaged(error),
    })?;
    require_architecture(&file, assembler.isa.matcher().set.name())?;
    let functions = functions(&file)?;
    let function = find(&functions, symbol)?;
    let section = file.section_by_index(object::SectionIndex(function.section)).map_err(damaged)?;
    let size = size_of(function, &functions, &section);
    let text = section.data_range(function.address, size).map_err(damaged)?;
    let text =
        text.ok_or_else(|| fault(format!("the file lacks the code of {}", quoted(symbol))))?;
    let most = Limit::Input.instructions();
    if text.len() > most && machine_code::count(assembler, text, Limit::Input) > most {
        return Err(Limit::Input.error());
    }

    let mut code = Code::default();
    code.name = symbol.into();
    code.functions.insert(0, symbol.into());
    for mut statement in machine_code::decode(assembler, text, function.address) {
        if let (Err(error), Some(address)) =
            (&mut statement.instruction, statement.spelling.address)
        {
            error.message = format!("at {address:#x}: {}", error.message);
        }
        code.push(statement)?;
    }
    if is_resolver(&file, function) {
        code.notes.push(format!("{symbol} only chooses among other functions, which do the work"));
    }
    tie_targets(&mut code, &relocated_targets(&file, &section));
    Ok(code)
}

fn fault(message: String) -> Error {
    Error::new(ErrorKind::File, message)
}

fn damaged(error: object::Error) -> Error {
    fault(format!("this is no ELF, Mach-O or PE file, or a damaged one: {error}"))
}

/// The bytes of one architecture often decode as nonsense of another.
fn require_architecture(file: &File, instruction_set: &str) -> Result<(), Error> {
    let expected = match file.architecture() {
        Architecture::X86_64 | Architecture::X86_64_X32 => "X86",
        Architecture::Aarch64 | Architecture::Aarch64_Ilp32 => "AArch64",
        Architecture::Riscv32 | Architecture::Riscv64 => "RISCV",
        other => return Err(fault(format!("machine code for {other:?} cannot be read"))),
    };
    if instruction_set != expected {
        let message = format!(
            "the file has code for {:?}, and the CPU is of another architecture",
            file.architecture()
        );
        return Err(fault(message).with_help("choose another CPU"));
    }
    Ok(())
}

/// In order of place. A stripped library still has its dynamic symbols, and a DLL its exports.
fn functions(file: &File) -> Result<Vec<Function>, Error> {
    let code: Vec<Section> =
        file.sections().filter(|section| section.kind() == SectionKind::Text).collect();
    let (mut functions, mut bytes_of_names) = (Vec::new(), 0);
    let mut count_name = |name: &[u8]| {
        bytes_of_names += name.len();
        if bytes_of_names > MOST_BYTES_OF_NAMES {
            let limit = MOST_BYTES_OF_NAMES >> 20;
            return Err(fault(format!(
                "the names of its symbols are past the limit of {limit} MiB"
            )));
        }
        Ok(())
    };
    for symbol in file.symbols().chain(file.dynamic_symbols()) {
        count_name(symbol.name_bytes().unwrap_or_default())?;
        let (Ok(name), Some(section)) = (symbol.name(), symbol.section_index()) else { continue };
        // The rest are labels within a function, the names of sections, and marks for disassemblers.
        let is_function =
            !name.is_empty() && !name.starts_with(['.', '$']) && !name.starts_with("ltmp");
        if is_function
            && file.section_by_index(section).is_ok_and(|own| own.kind() == SectionKind::Text)
        {
            functions.push(Function {
                section: section.0,
                address: symbol.address(),
                name: name.into(),
                size: symbol.size(),
            });
        }
    }
    if matches!(file, File::Pe32(_) | File::Pe64(_)) {
        for export in file.exports().into_iter().flatten().map_while(Result::ok) {
            let (NameOrOrdinal::Name(name), ExportTarget::Address { address }) =
                (export.name(), export.target())
            else {
                continue;
            };
            count_name(name)?;
            let holds =
                |section: &&Section| address.wrapping_sub(section.address()) < section.size();
            if let Some(section) = code.iter().find(holds) {
                let name = String::from_utf8_lossy(name).into_owned();
                functions.push(Function { section: section.index().0, address, name, size: 0 });
            }
        }
    }
    functions.sort();
    functions.dedup();
    Ok(functions)
}

/// By its exact name if any has that, and otherwise by the name that the source gave it.
fn find<'f>(functions: &'f [Function], symbol: &str) -> Result<&'f Function, Error> {
    let mut found: Vec<_> = functions.iter().filter(|function| function.name == symbol).collect();
    if found.is_empty() {
        let is_meant = |function: &&Function| {
            source_name(&function.name) == symbol || function.name.strip_prefix('_') == Some(symbol)
        };
        found = functions.iter().filter(is_meant).collect();
    }
    found.dedup_by_key(|function| (function.section, function.address));
    if let Some(address) =
        symbol.strip_prefix("0x").and_then(|digits| u64::from_str_radix(digits, 16).ok())
    {
        found.extend(functions.iter().find(|function| function.address == address));
    }
    match found[..] {
        [function] => Ok(function),
        [] if functions.is_empty() => Err(fault("the file has no symbols of functions".into())
            .with_help("give one that is not stripped")),
        [] => {
            let names: Vec<String> =
                functions.iter().map(|function| source_name(&function.name)).collect();
            let mut error = fault(format!("the file has no function {}", quoted(symbol)));
            if let Some(name) =
                names.iter().filter(|name| name.contains(symbol)).min_by_key(|name| name.len())
            {
                error = error.with_help(format!("did you mean {}?", quoted(name)));
            }
            Err(error.with_nearest(symbol, names.iter().map(String::as_str)))
        }
        [first, second, ..] => {
            let message = format!("{} functions have the name {}", found.len(), quoted(symbol));
            let help = format!(
                "give the address of one, such as {:#x} or {:#x}",
                first.address, second.address
            );
            Err(fault(message).with_help(help))
        }
    }
}

/// Without a version, and for Rust as a path without its hash.
fn source_name(symbol: &str) -> String {
    let unversioned = symbol.split('@').next().unwrap_or(symbol);
    format!("{:#}", rustc_demangle::demangle(unversioned))
}

/// Mach-O and PE keep no sizes, so there a function runs up to the next.
fn size_of(function: &Function, functions: &[Function], section: &Section) -> u64 {
    if function.size > 0 {
        return function.size;
    }
    let next = functions
        .iter()
        .find(|next| next.section == function.section && next.address > function.address);
    let end = next.map_or(section.address().saturating_add(section.size()), |next| next.address);
    end.saturating_sub(function.address)
}

/// Such as glibc's `strlen`.
fn is_resolver(file: &File, function: &Function) -> bool {
    file.symbols().chain(file.dynamic_symbols()).any(|symbol| {
        let object::SymbolFlags::Elf { st_info, .. } = symbol.flags() else { return false };
        st_info.st_type() == object::elf::STT_GNU_IFUNC && symbol.address() == function.address
    })
}

/// By the address that the linker will patch, the place in this section that it will name, if any.
fn relocated_targets(file: &File, section: &Section) -> BTreeMap<u64, Option<u64>> {
    let mut targets = BTreeMap::new();
    for (offset, relocation) in section.relocations() {
        let symbol = match relocation.target() {
            RelocationTarget::Symbol(index) => file.symbol_by_index(index).ok(),
            _ => None,
        };
        let local = symbol.filter(|symbol| {
            symbol.section_index() == Some(section.index()) && relocation.addend() == 0
        });
        targets
            .entry(section.address().wrapping_add(offset))
            .or_insert(local.map(|symbol| symbol.address()));
    }
    targets
}

fn tie_targets<O: Copy + Sync>(code: &mut Code<O>, relocated: &BTreeMap<u64, Option<u64>>) {
    let addresses: Vec<u64> =
        code.statements.iter().filter_map(|statement| statement.spelling.address).collect();
    for (statement, &address) in code.statements.iter_mut().zip(&addresses) {
        let Ok(instruction) = &statement.instruction else { continue };
        let Some(&BranchTarget::Address(encoded)) = instruction.branch_target() else { continue };
        let own = address..address.saturating_add(statement.spelling.bytes.len() as u64);
        let target = relocated.range(own).next().map_or(Some(encoded), |(_, &target)| target);
        statement.target = target.and_then(|target| addresses.binary_search(&target).ok());
    }
}
