//! Opcodes as assembly names them: by a mnemonic, or by a whole line.

use std::collections::{BTreeSet, HashMap};

use schedgen_asm::asm_string::select_variant;
use schedgen_asm::{Assembler, Settings};
use schedgen_model::{Cpu, OpcodeId, Target};
use schedgen_runtime::{Instruction, SchedModel};
use serde::Serialize;

use crate::syntax::Syntax;
use crate::target::assembly;
use crate::{Error, words};

/// How an opcode is written in the first syntax, such as `fmla $Rd.4s, $Rn.4s, $Rm.4s`.
pub fn syntax(target: &Target, opcode: OpcodeId) -> Option<String> {
    let mut text = String::new();
    select_variant(&target.instruction_set.as_ref()?.opcodes[opcode].asm_string, 0, &mut text);
    let text = words::join(text.replace("\\{", "{").replace("\\}", "}").split_whitespace(), " ");
    // A pseudo's string is often only a comment.
    text.starts_with(|first: char| !"#/@;".contains(first)).then_some(text)
}

/// The opcodes behind each mnemonic of a target, in any of its syntaxes.
pub struct Mnemonics(HashMap<String, BTreeSet<OpcodeId>>);

impl Mnemonics {
    pub fn new(target: &Target) -> Mnemonics {
        let syntax = Syntax::new(target.instruction_set.as_ref().expect("assembly was asked for"));
        let mut all: HashMap<String, BTreeSet<OpcodeId>> = HashMap::new();
        for (opcode, forms) in syntax.forms.enumerate() {
            for word in forms.iter().filter_map(|form| form.split([' ', '$']).next()) {
                all.entry(word.trim_end_matches('.').to_lowercase()).or_default().insert(opcode);
            }
        }
        all.remove("");
        for alias in &syntax.mnemonic_aliases {
            let opcodes = all.get(&alias.to.to_lowercase()).cloned().unwrap_or_default();
            all.entry(alias.from.to_lowercase()).or_default().extend(opcodes);
        }
        Mnemonics(all)
    }

    /// In any case. Aliases count, so AArch64's `cmp` gives forms of `SUBS`.
    pub fn opcodes(&self, mnemonic: &str) -> Vec<OpcodeId> {
        self.0.get(&mnemonic.to_lowercase()).into_iter().flatten().copied().collect()
    }
}

/// A line of assembly, with the figures that its operands give it.
#[derive(Serialize)]
pub struct Line {
    pub text: String,
    #[serde(skip)]
    pub opcode: OpcodeId,
    pub latency: Option<u32>,
    pub micro_ops: Option<u32>,
    pub throughput: Option<f64>,
}

/// Reads single instructions for one CPU, in whichever of the target's syntaxes fits.
pub struct LineReader<'m> {
    model: &'m SchedModel<'m, OpcodeId>,
    assemblers: Vec<Assembler<'m, OpcodeId>>,
}

impl<'m> LineReader<'m> {
    pub fn new(
        target: &Target,
        cpu: &Cpu,
        model: &'m SchedModel<'m, OpcodeId>,
    ) -> Result<Self, Error> {
        let assembler = |settings: Settings| Assembler::new(model, target.opcodes.ids(), settings);
        let first = assembler(Settings::new(&cpu.name))
            .map_err(|error| Error::Request(error.to_string()))?;
        let others = assembly(target).variants.iter().skip(1);
        let others = others
            .filter_map(|variant| assembler(Settings::new(&cpu.name).syntax(&variant.name)).ok());
        Ok(LineReader { model, assemblers: [first].into_iter().chain(others).collect() })
    }

    pub fn read(&self, text: &str) -> Result<Line, Error> {
        let mut attempts = self.assemblers.iter().map(|assembler| assembler.parse(text));
        let first = attempts.next().expect("there is an assembler");
        let instructions = first.or_else(|error| attempts.find_map(Result::ok).ok_or(error));
        let instructions = instructions
            .map_err(|error| Error::Request(format!("cannot read `{text}`: {error}")))?;
        let [instruction] = &instructions[..] else {
            let count = words::count(instructions.len(), "instruction");
            return Err(Error::Request(format!("`{text}` stands for {count}, and not for one")));
        };
        Ok(Line {
            text: text.trim().into(),
            opcode: instruction.opcode(),
            latency: self.model.compute_instr_latency(instruction).ok(),
            micro_ops: self.model.micro_ops(instruction).ok(),
            throughput: self.model.reciprocal_throughput(instruction).ok(),
        })
    }
}
