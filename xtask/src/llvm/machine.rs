//! Many instructions at once: those that llvm-objdump lists, and what llvm-mc reads them as.

use std::fmt;
use std::path::Path;

use anyhow::{Result, ensure};

use super::Llvm;
use super::assembly::{Instruction, shown_instructions};
use crate::process::Run;
use crate::project::{self, Input};

pub(crate) struct Machine {
    pub(crate) triple: &'static str,
    pub(crate) cpu: &'static str,
    /// As `-mattr` takes them.
    pub(crate) features: &'static str,
    /// The mnemonic and the bytes of an instruction that no library has, and whose opcode has the
    /// same name. It marks where each line ends, since a line can give any number of instructions.
    pub(crate) separator: (&'static str, &'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reading {
    Text,
    /// In hexadecimal, in the order of memory.
    Bytes,
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Reading::Text { "text" } else { "bytes" })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listed {
    pub(crate) hex: String,
    /// A branch leads to `label`.
    pub(crate) text: String,
}

impl Machine {
    /// The instructions of a binary's `.text`.
    pub(crate) fn listing(&self, llvm: &Llvm, binary: &Path) -> Result<Vec<Listed>> {
        let listing = llvm.tool("llvm-objdump")?.args(["-d", "-j", ".text"]).arg(binary).text()?;
        let mut instructions: Vec<Listed> = Vec::new();
        for next in listing.lines().filter_map(listed) {
            // x86's `lock` has a line of its own.
            match instructions.last_mut().filter(|last| last.text == "lock") {
                Some(prefix) => {
                    prefix.hex += &next.hex;
                    prefix.text = format!("lock {}", next.text);
                }
                None => instructions.push(next),
            }
        }
        Ok(instructions)
    }

    /// The instructions of each line. One that llvm-mc refuses has none.
    pub(crate) fn read(
        &self,
        llvm: &Llvm,
        target: &Input,
        reading: Reading,
        lines: &[String],
    ) -> Result<Vec<Vec<Instruction>>> {
        let (mnemonic, code) = self.separator;
        let separated = |line: &String| match reading {
            Reading::Text => format!("{line}\n{mnemonic}\n"),
            Reading::Bytes => format!("[{}]\n[{}]\n", bytes(line), bytes(code)),
        };
        let file = tempfile::NamedTempFile::new()?;
        project::write(file.path(), &lines.iter().map(separated).collect::<String>())?;
        let mut mc = llvm.tool("llvm-mc")?;
        mc.args(["-show-inst", "-triple", self.triple, "-mcpu", self.cpu, "-mattr", self.features]);
        mc.args((reading == Reading::Bytes).then_some("-disassemble")).arg(file.path());
        // It fails if it refuses any line, but still reads the others.
        let listing = String::from_utf8(mc.output()?.stdout)?;

        let (mut groups, mut group) = (Vec::new(), Vec::new());
        for instruction in shown_instructions(llvm, target, &listing)? {
            match instruction.opcode.eq_ignore_ascii_case(mnemonic) {
                true => groups.push(std::mem::take(&mut group)),
                false => group.push(instruction),
            }
        }
        ensure!(groups.len() == lines.len(), "llvm-mc read {} of {}", groups.len(), lines.len());
        Ok(groups)
    }
}

/// `0x1f 0x20`, for `1f20`.
fn bytes(hex: &str) -> String {
    (0..hex.len()).step_by(2).map(|at| format!("0x{} ", &hex[at..at + 2])).collect()
}

/// Reads `  27240: a9bf7bfd     <tab>stp<tab>x29, x30, [sp, #-0x10]!`.
fn listed(line: &str) -> Option<Listed> {
    let (code, text) = line.split_once(": ")?.1.split_once('\t')?;
    let mut hex = String::new();
    // A word is written with its most significant byte first.
    for word in code.split_whitespace() {
        hex.extend((0..word.len() / 2).rev().map(|byte| &word[2 * byte..2 * byte + 2]));
    }
    let words = text.split_whitespace().take_while(|&word| word != "#" && word != "//");
    let mut words: Vec<&str> = words.collect();
    if let Some(symbol) = words.iter().position(|word| word.starts_with('<')) {
        words.truncate(symbol);
        // After `jalr -0x2a(ra)`, the symbol is only a remark.
        let target = words.last_mut()?;
        if target.starts_with("0x") && !target.contains('(') {
            *target = "label";
        }
    }
    Some(Listed { hex, text: words.join(" ") })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listed_line_has_bytes_in_order_and_a_label() {
        let branch = listed("  27244: 94000003     \tbl\t0x27250 <abort+0x4>");
        assert_eq!(branch, Some(Listed { hex: "03000094".into(), text: "bl label".into() }));
        let load = listed("  10: 8b 05 02 00 00 00 \tmovl\t0x2(%rip), %eax  # 0x18 <x>").unwrap();
        assert_eq!((&*load.hex, &*load.text), ("8b0502000000", "movl 0x2(%rip), %eax"));
        assert_eq!(listed("  10: ff \t<unknown>"), None);
    }
}
