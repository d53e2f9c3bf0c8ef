//! Concrete instructions, as llvm-mc encodes them and llvm-mca prices them.

use std::collections::HashMap;
use std::fmt;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::Llvm;
use crate::process::Run;
use crate::project::Input;

/// Assembly, one instruction to a line.
pub(crate) struct Assembly<'a> {
    llvm: &'a Llvm,
    triple: &'a str,
    /// As `-mattr` takes them.
    features: &'a str,
    text: String,
}

pub(crate) struct Instruction {
    pub(crate) opcode: String,
    pub(crate) operands: Vec<Operand>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Operand {
    /// By the name of its record; None where an optional register is absent.
    Register(Option<String>),
    Immediate(i64),
    /// An expression or a floating-point value.
    Other,
}

/// As `schedgen-asm` displays its own.
impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.opcode)?;
        for (index, operand) in self.operands.iter().enumerate() {
            f.write_str(if index == 0 { " " } else { ", " })?;
            match operand {
                Operand::Register(name) => f.write_str(name.as_deref().unwrap_or("_"))?,
                Operand::Immediate(number) => write!(f, "{number}")?,
                Operand::Other => f.write_str("?")?,
            }
        }
        Ok(())
    }
}

/// A row of `llvm-mca -instruction-tables`.
#[derive(Debug, Deserialize)]
pub(crate) struct Cost {
    /// With the forwarding delay.
    #[serde(rename = "Latency")]
    pub(crate) latency: i64,
    #[serde(rename = "NumMicroOpcodes")]
    pub(crate) micro_ops: u32,
    #[serde(rename = "RThroughput")]
    pub(crate) throughput: f64,
}

impl<'a> Assembly<'a> {
    pub(crate) fn new(llvm: &'a Llvm, triple: &'a str, features: &'a str, lines: &[&str]) -> Self {
        Assembly { llvm, triple, features, text: lines.join("\n") + "\n" }
    }

    /// `target` is the target's TableGen source, which names the registers that llvm-mc numbers.
    pub(crate) fn instructions(&self, target: &Input) -> Result<Vec<Instruction>> {
        let mut mc = self.llvm.tool("llvm-mc")?;
        mc.args(["-show-inst", "-triple", self.triple, "-mattr", self.features]);
        let listing = mc.text_given(&self.text)?;
        let instructions = shown_instructions(self.llvm, target, &listing)?;
        ensure!(instructions.len() == self.text.lines().count(), "a line is not one instruction");
        Ok(instructions)
    }

    pub(crate) fn costs(&self, cpu: &str) -> Result<Vec<Cost>> {
        let region = self.mca(cpu, &["-instruction-tables", "-resource-pressure=false"])?;
        let rows = &region["InstructionInfoView"]["InstructionList"];
        Deserialize::deserialize(rows).context("llvm-mca printed no instructions")
    }

    pub(crate) fn block_throughput(&self, cpu: &str) -> Result<f64> {
        let region = self.mca(cpu, &["-iterations=1"])?;
        region["SummaryView"]["BlockRThroughput"].as_f64().context("llvm-mca printed no throughput")
    }

    /// llvm-mca's report on the only region.
    fn mca(&self, cpu: &str, options: &[&str]) -> Result<Value> {
        let mut mca = self.llvm.tool("llvm-mca")?;
        mca.args(["--json", "-mtriple", self.triple, "-mattr", self.features, "-mcpu", cpu]);
        let report: Value = serde_json::from_str(&mca.args(options).text_given(&self.text)?)?;
        Ok(report["CodeRegions"][0].clone())
    }
}

/// Reads the output of `llvm-mc -show-inst`.
pub(super) fn shown_instructions(
    llvm: &Llvm,
    target: &Input,
    listing: &str,
) -> Result<Vec<Instruction>> {
    // Later releases print the names of registers themselves.
    let register_info = match llvm.version {
        ..=21 => llvm.tblgen("-gen-register-info", target).text()?,
        _ => String::new(),
    };
    let names = register_names(&register_info);
    let read = |entry| instruction(entry, &names).with_context(|| format!("cannot read {entry}"));
    listing.split("<MCInst #").skip(1).map(read).collect()
}

/// Reads the enum of registers, which has lines such as `EAX = 22,`.
fn register_names(register_info: &str) -> HashMap<&str, &str> {
    let lines = register_info.lines().take_while(|line| !line.contains("NUM_TARGET_REGS"));
    let entries = lines.filter_map(|line| line.trim().strip_suffix(',')?.split_once(" = "));
    entries.map(|(name, number)| (number, name)).collect()
}

fn instruction(entry: &str, register_names: &HashMap<&str, &str>) -> Option<Instruction> {
    let opcode = entry.split_whitespace().nth(1)?.trim_end_matches('>').to_owned();
    let operands = entry.split("<MCOperand ").skip(1).map(|operand| {
        Some(match operand.split('>').next()?.split_once(':')? {
            ("Reg", "0" | "") => Operand::Register(None),
            ("Reg", it) => Operand::Register(Some((*register_names.get(it).unwrap_or(&it)).into())),
            ("Imm", value) => Operand::Immediate(value.parse().ok()?),
            _ => Operand::Other,
        })
    });
    Some(Instruction { opcode, operands: operands.collect::<Option<_>>()? })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn registers_get_their_names() {
        let names = register_names("enum {\n  NoRegister,\n  R1 = 7,\n  NUM_TARGET_REGS\n  X = 7,");
        let entry =
            "12 LD\n #  <MCOperand Reg:7>\n #  <MCOperand Imm:-4>\n #  <MCOperand Reg:0>>\n";
        let found = instruction(entry, &names).unwrap();
        assert_eq!(found.opcode, "LD");
        let first = Operand::Register(Some("R1".to_owned()));
        assert_eq!(found.operands, [first, Operand::Immediate(-4), Operand::Register(None)]);
    }
}
