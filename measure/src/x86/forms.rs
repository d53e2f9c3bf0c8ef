//! Finds an encoding for each opcode, by encoding all that is safe to run and asking the model
//! what it is.

use std::collections::{BTreeSet, HashMap};

use iced_x86::{
    Code, EncodingKind, FlowControl, Instruction, InstructionInfoFactory, Mnemonic, Register,
};
use schedgen_asm::{Assembler, Inst};
use schedgen_authoring::Error;
use schedgen_codegen::internal::OwnedTables;
use schedgen_model::{OpcodeId, Target};
use schedgen_runtime::{Instruction as _, SchedModel};

use super::registers::{self, BASE, INDEX, MASK};
use super::special_cases::{self, Candidate};
use super::template::{self, Masking, Place, Slot, Template};
use super::writer;
use crate::form::{Form, Memory, Modelled, Operand, RegisterFile, Source, SpecialCase};

/// The beginnings of the names of extensions that only compute.
const EXTENSIONS: &[&str] = &[
    "ADX",
    "AES",
    "AVX",
    "BMI",
    "CET_IBT",
    "CMOV",
    "F16C",
    "FMA",
    "GFNI",
    "INTEL",
    "LZCNT",
    "MOVBE",
    "MULTIBYTENOP",
    "PCLMULQDQ",
    "POPCNT",
    "PREFETCHW",
    "SHA",
    "SSE",
    "SSSE3",
    "VAES",
    "VPCLMULQDQ",
    "X64",
];

/// In those, what changes how later code runs, needs a frame, or waits for memory to drain.
const UNFIT: &[Mnemonic] = {
    use Mnemonic::*;
    &[Cli, Enter, Ldmxcsr, Leave, Popf, Popfq, Pushf, Pushfq, Reservednop, Std, Sti, Vldmxcsr, Wait]
};

pub fn forms(target: &Target, tables: &OwnedTables) -> Result<Vec<Form>, Error> {
    let cpu = &target.cpus[0];
    let model = tables.model(cpu.model);
    let assembler = Assembler::new(&model, target.opcodes.ids(), cpu.name.as_str())
        .map_err(|error| Error::Request(error.to_string()))?;
    let reader = Reader {
        model: &model,
        assembler: &assembler,
        registers: Register::values().map(|one| (registers::name_of(one), one)).collect(),
    };
    let mut seen = BTreeSet::new();
    let mut forms = Vec::new();
    for template in Code::values().filter(|&code| is_fit(code)).flat_map(Template::all) {
        if let Some(form) = reader.form(template).filter(|form| seen.insert(form.opcode)) {
            forms.push(Form { special_cases: reader.special_cases(&form), ..form });
        }
    }
    if !forms.iter().any(|form| form.template.code == Code::Add_rm64_r64) {
        return Err(Error::Request(format!("`{}` is not a model of x86-64", cpu.name)));
    }
    forms.sort_by_key(|form| {
        (form.template.code.encoding() == EncodingKind::EVEX, form.is_vector())
    });
    Ok(forms)
}

fn is_fit(code: Code) -> bool {
    let computes = code.cpuid_features().iter().all(|feature| {
        let name = format!("{feature:?}");
        EXTENSIONS.iter().any(|known| name.starts_with(known))
    });
    // Nothing here overflows, so that branch falls through.
    let stays = code.flow_control() == FlowControl::Next || code.mnemonic() == Mnemonic::Jo;
    let info = code.op_code();
    (computes || is_x87_transfer(code))
        && stays
        && info.is_instruction()
        && info.mode64()
        && !code.is_privileged()
        && !UNFIT.contains(&code.mnemonic())
        && matches!(template::blank(code).stack_pointer_increment(), 0 | 8 | -8)
}

/// The other x87 instructions work on the top of the stack, and so cannot be made independent.
fn is_x87_transfer(code: Code) -> bool {
    use Mnemonic::*;
    matches!(code.mnemonic(), Fld | Fild | Fst | Fstp | Fist | Fistp | Fisttp)
}

struct Reader<'r, 'm> {
    model: &'r SchedModel<'m, OpcodeId>,
    assembler: &'r Assembler<'m, OpcodeId>,
    /// By their names in models.
    registers: HashMap<String, Register>,
}

impl Reader<'_, '_> {
    /// `None` if the model lacks the instruction.
    fn form(&self, template: Template) -> Option<Form> {
        let sample = template.instruction(template.sample());
        let decoded = self.decode(&sample)?;
        let (defs, uses) = self.register_names(&decoded);
        let operand = |name: &&str| self.operand(&template, &sample, name);

        let mut results: Vec<Operand> = defs.iter().map_while(operand).collect();
        while results.len() > 1 && results.pop_if(|last| last.place == Place::Flags).is_some() {}
        let mut sources: Vec<Source> = Vec::new();
        for (read, operand) in uses.iter().map(operand).enumerate() {
            let Some(operand) = operand else { continue };
            match sources.iter_mut().find(|source| source.operand == operand) {
                Some(source) => source.reads.push(read),
                None => sources.push(Source { operand, reads: vec![read] }),
            }
        }
        let files: Vec<_> = (0..template.slots.len()).filter_map(|at| template.file(at)).collect();
        let memory = memory(&sample);
        let access = memory.map(|memory| (memory.loads, memory.stores));
        let has_immediate = template.slots.iter().any(|slot| matches!(slot, Slot::Immediate(..)));
        // Writing a part of a register can take a unit that writing all of it does not.
        let is_partial = sample.op0_register().is_gpr8() || sample.op0_register().is_gpr16();
        let traits = (has_immediate, is_partial, template.masking == Masking::Merging);
        let helpers = writer::helper_count(&template);
        Some(Form {
            name: decoded.desc().name().into(),
            opcode: decoded.opcode(),
            family: format!("{:?}", (sample.mnemonic(), access, &files, traits, helpers)),
            results,
            sources,
            memory,
            files,
            helpers,
            special_cases: Vec::new(),
            modelled: self.modelled(&decoded),
            template,
        })
    }

    fn decode(&self, instruction: &Instruction) -> Option<Inst<'_, OpcodeId>> {
        let decoded = self.assembler.decode(&writer::encode(instruction)?, 0).ok()?.pop()?;
        decoded.missing_feature().is_none().then_some(decoded)
    }

    fn modelled(&self, decoded: &Inst<OpcodeId>) -> Modelled {
        let width = f64::from(self.model.issue_width());
        let issue = self.model.micro_ops(decoded).map_or(0.0, |count| f64::from(count) / width);
        Modelled {
            is_idiom: matches!(self.model.dependency_breaking(decoded), Ok(Some(_))),
            latency: self.model.compute_instr_latency(decoded).ok(),
            throughput: self.model.reciprocal_throughput(decoded).ok().map(|own| own.max(issue)),
        }
    }

    /// Of the results and of the reads, in the model's order. An empty operand has an empty name.
    fn register_names<'i>(&'i self, decoded: &Inst<'i, OpcodeId>) -> (Vec<&'i str>, Vec<&'i str>) {
        let (desc, set) = (decoded.desc(), self.model.instruction_set());
        let name = |operand: &schedgen_runtime::Operand| match *operand {
            schedgen_runtime::Operand::Reg(register) => {
                Some(set.and_then(|set| set.register(register)).map_or("", |desc| desc.name()))
            }
            _ => None,
        };
        let results = desc.desc().num_defs().map_or(0, usize::from).min(decoded.operands().len());
        let (defs, uses) = decoded.operands().split_at(results);
        (
            defs.iter().filter_map(name).chain(desc.implicit_defs().map(|it| it.name())).collect(),
            uses.iter().filter_map(name).chain(desc.implicit_uses().map(|it| it.name())).collect(),
        )
    }

    /// `None` for a register that no benchmark can chain through, such as the stack pointer.
    fn operand(&self, template: &Template, sample: &Instruction, name: &str) -> Option<Operand> {
        if name == "EFLAGS" {
            let is_used = sample.rflags_read() | sample.rflags_written() != 0;
            let flags = Operand { file: RegisterFile::Flags, is_free: false, place: Place::Flags };
            return is_used.then_some(flags);
        }
        let whole = self.registers.get(name)?.full_register();
        let is_here = |&slot: &usize| {
            template.file(slot).is_some()
                && sample.op_register(slot as u32).full_register() == whole
        };
        let place = match whole {
            BASE => Place::Address,
            INDEX => Place::Index,
            MASK => Place::Mask,
            _ => match (0..template.slots.len()).find(is_here) {
                Some(slot) => Place::Slot(slot),
                None => Place::Fixed(writer::implied(template).find(|&one| one == whole)?),
            },
        };
        let is_free = matches!(place, Place::Slot(_));
        Some(Operand { file: registers::file_of(whole)?, is_free, place })
    }

    /// Those that the model reads as the same opcode.
    fn special_cases(&self, form: &Form) -> Vec<SpecialCase> {
        let case = |Candidate { name, predicate, kind, template }| {
            let special = self.form(template).filter(|special| special.opcode == form.opcode)?;
            let (own_name, family) =
                (format!("{} ({name})", form.name), form.family.clone() + name);
            Some(SpecialCase {
                name,
                predicate,
                kind,
                form: Form { name: own_name, family, ..special },
            })
        };
        special_cases::candidates(form).into_iter().filter_map(case).collect()
    }
}

fn memory(sample: &Instruction) -> Option<Memory> {
    let mut factory = InstructionInfoFactory::new();
    let used = factory.info(sample).used_memory();
    Some(Memory {
        bytes: used.first()?.memory_size().size() as u16,
        loads: used.iter().any(|memory| template::reads(memory.access())),
        stores: used.iter().any(|memory| template::writes(memory.access())),
    })
}
