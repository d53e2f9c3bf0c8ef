//! Prints the opcode and operands of each line of the standard input, as `llvm-mc -show-inst` does.
//!
//! ```text
//! show_inst [--hex] MODEL.td INCLUDE_DIR CPU [FEATURES [SYNTAX]]
//! ```

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use schedgen_asm::{Assembler, Settings};
use schedgen_codegen::Loader;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    let is_hex = arguments.first().is_some_and(|first| first == "--hex");
    arguments.drain(..usize::from(is_hex));
    let [file, include_dir, cpu, rest @ ..] = &arguments[..] else {
        return Err("usage: show_inst [--hex] MODEL.td INCLUDE_DIR CPU [FEATURES [SYNTAX]]".into());
    };
    let folder = Path::new(file).parent().unwrap_or(Path::new("."));
    let target = Loader::file(file)
        .include_dir(folder)
        .include_dir(include_dir)
        .cpus([cpu])
        .assembly()
        .load()?;
    let model = target.cpu(cpu).ok_or("no such CPU")?.model();
    let mut settings = Settings::new(cpu).features(rest.first().map_or("", String::as_str));
    if let Some(syntax) = rest.get(1) {
        settings = settings.syntax(syntax);
    }
    let assembler = Assembler::new(&model, target.opcodes().map(|(opcode, _)| opcode), settings)?;

    let mut out = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lines() {
        let line = line?;
        let read =
            if is_hex { assembler.decode(&bytes(&line)?, 0) } else { assembler.parse(&line) };
        match read {
            Ok(instructions) => {
                let shown: Vec<String> = instructions.iter().map(ToString::to_string).collect();
                writeln!(out, "{}", shown.join("; "))?;
            }
            Err(error) => writeln!(out, "error: {error}")?,
        }
    }
    Ok(out.flush()?)
}

fn bytes(hex: &str) -> Result<Vec<u8>, Box<dyn Error>> {
    let byte = |pair| Ok(u8::from_str_radix(std::str::from_utf8(pair)?, 16)?);
    hex.trim().as_bytes().chunks(2).map(byte).collect()
}
