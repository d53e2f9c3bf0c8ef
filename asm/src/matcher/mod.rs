//! Finds the opcode that a mnemonic and operands stand for, from the model's `AsmString`s.
//!
//! Each `AsmString` and alias gives a [`Form`]. The forms of a mnemonic are tried in LLVM's order,
//! and the first whose operands and features fit is taken. A module says, through [`Operands`],
//! whether what was written fits a formal operand, and which machine operands it then stands for.

pub mod asm_string;
mod features;
mod form;
mod mismatch;
mod order;
mod slots;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use schedgen_runtime::v1::assembly::{AsmVariant, Assembly, MatchClass, NameAlias};
use schedgen_runtime::{InstructionSet, MCRegisterDesc, Operand};

pub(crate) use self::features::Features;
pub(crate) use self::form::{Form, Formal};
use self::form::{Origin, Source};
use crate::cursor::lower_case;
use crate::error::quoted;
use crate::isa::RawInst;
use crate::{Error, ErrorKind, Settings};

/// Few instructions have more machine operands.
const USUAL_OPERANDS: usize = 8;

/// The operands of one statement. A position is whatever suits the module, such as an index into
/// operands that it has parsed, or an offset in the text. The first is 0.
#[allow(unused_variables, reason = "the names document the methods")]
pub(crate) trait Operands<'a> {
    /// If what stands at `position` fits `formal`, adds its machine operands to `out` and gives the
    /// next position. It stands for LLVM's predicate and render methods together.
    fn read(&self, position: usize, formal: &Formal<'a>, out: &mut Vec<Operand>) -> Option<usize>;

    fn is_end(&self, position: usize) -> bool;

    /// Adds the machine operands of an optional operand that was left out.
    fn read_default(&self, class: MatchClass<'a>, out: &mut Vec<Operand>) {
        out.push(Operand::Imm(0));
    }

    /// The last word on a form that fits. It can change the instruction, as a converter does.
    fn accept(&self, form: &Form<'a>, instruction: &mut RawInst<'a>) -> bool {
        true
    }

    /// Where in the statement `position` is, for an error. Empty stands for the whole statement.
    fn span(&self, position: usize) -> Range<usize> {
        0..0
    }
}

pub(crate) struct Matcher<'a> {
    pub set: InstructionSet<'a>,
    pub assembly: Assembly<'a>,
    pub features: Features<'a>,
    /// By their names and other names, in lower case. Several can share one.
    registers: FxHashMap<String, Vec<MCRegisterDesc<'a>>>,
    syntaxes: Vec<Syntax<'a>>,
    /// For each register class, the name by which it ranks among others of its size.
    class_names: Vec<OnceLock<&'a str>>,
}

/// Most inputs use one syntax and few mnemonics, so the rest is never worked out.
struct Syntax<'a> {
    variant: AsmVariant<'a>,
    index: OnceLock<Index<'a>>,
}

struct Index<'a> {
    /// In lower case. Forms that start with an operand are under the empty string.
    mnemonics: FxHashMap<String, Mnemonic<'a>>,
    aliases: FxHashMap<&'a str, Vec<NameAlias<'a>>>,
}

#[derive(Default)]
struct Mnemonic<'a> {
    origins: Vec<Origin<'a>>,
    forms: OnceLock<Arc<[Form<'a>]>>,
}

/// The machine operands that have been read for a form.
#[derive(Default)]
pub(crate) struct Rendered {
    operands: Vec<Operand>,
    /// For each formal operand, its part of `operands`.
    ranges: Vec<Range<usize>>,
}

impl<'a> Matcher<'a> {
    pub fn new(set: Option<InstructionSet<'a>>, settings: &Settings) -> Result<Self, Error> {
        let Some((set, assembly)) = set.and_then(|set| Some((set, set.assembly()?))) else {
            let error =
                Error::new(ErrorKind::Settings, "the model's tables do not describe assembly");
            return Err(
                error.with_help("ask for it with `Build::assembly` or `schedgen gen --assembly`")
            );
        };
        let mut registers: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for register in set.registers().filter(|register| !register.is_artificial()) {
            for name in
                register.alt_names().chain([register.asm_name()]).filter(|name| !name.is_empty())
            {
                registers.entry(name.to_ascii_lowercase()).or_default().push(register);
            }
        }
        let syntax = |variant| Syntax { variant, index: OnceLock::new() };
        let syntaxes = assembly.variants().map(syntax).collect();
        let class_names = vec![OnceLock::new(); set.register_classes().len()];
        let features = Features::new(assembly, settings)?;
        Ok(Matcher { set, assembly, features, registers, syntaxes, class_names })
    }

    /// The index of the syntax with this name or number.
    pub fn syntax_named(&self, name: &str) -> Result<usize, Error> {
        let variants = || self.assembly.variants();
        let is_it =
            |variant: AsmVariant| variant.name() == name || name.parse() == Ok(variant.number());
        variants().position(is_it).ok_or_else(|| {
            let message = format!("the model has no syntax {}", quoted(name));
            Error::new(ErrorKind::Settings, message)
                .with_nearest(name, variants().map(AsmVariant::name))
        })
    }

    pub fn variant(&self, syntax: usize) -> AsmVariant<'a> {
        self.syntaxes[syntax].variant
    }

    /// The registers that are written so, in either case, without a prefix.
    pub fn registers_named(&self, name: &str) -> &[MCRegisterDesc<'a>] {
        self.registers.get(&*lower_case(name)).map_or(&[], Vec::as_slice)
    }

    pub fn register_names(&self) -> impl Iterator<Item = &str> {
        self.registers.keys().map(String::as_str)
    }

    /// The mnemonic that starts a statement: all up to the first character that ends a token.
    pub fn mnemonic_of<'t>(&self, syntax: usize, statement: &'t str) -> &'t str {
        asm_string::first_token(statement, self.variant(syntax))
    }

    /// The forms of a mnemonic in lower case, in the order in which they are tried.
    pub fn forms(&self, syntax: usize, mnemonic: &str) -> &[Form<'a>] {
        self.shared_forms(syntax, mnemonic).map_or(&[], |forms| forms)
    }

    /// The same, to keep beside the matcher. `None` for an unknown mnemonic.
    pub fn shared_forms(&self, syntax: usize, mnemonic: &str) -> Option<&Arc<[Form<'a>]>> {
        let entry = self.index(syntax).mnemonics.get(mnemonic)?;
        Some(entry.forms.get_or_init(|| {
            let variant = self.variant(syntax);
            let mut forms: Vec<_> =
                entry.origins.iter().map(|&origin| Form::new(self, variant, origin)).collect();
            order::sort(self, &mut forms);
            forms.into()
        }))
    }

    /// What a `MnemonicAlias` makes of a mnemonic in lower case. That of one syntax comes first.
    pub fn resolve_alias<'m>(&self, syntax: usize, mut mnemonic: &'m str) -> &'m str
    where
        'a: 'm,
    {
        let aliases = &self.index(syntax).aliases;
        for variant in [self.variant(syntax).name(), ""] {
            let applies = |alias: &&NameAlias| {
                alias.variant_name() == variant && self.features.allow(alias.predicates())
            };
            let listed = aliases.get(mnemonic).map_or(&[][..], Vec::as_slice);
            // One with conditions is tried before one without.
            let chosen =
                listed.iter().filter(applies).min_by_key(|alias| alias.predicates().is_empty());
            mnemonic = chosen.map_or(mnemonic, |alias| alias.to());
            if variant.is_empty() {
                break;
            }
        }
        mnemonic
    }

    /// The instruction of a mnemonic in lower case, or why there is none.
    pub fn find(
        &self,
        syntax: usize,
        mnemonic: &str,
        operands: &impl Operands<'a>,
    ) -> Result<RawInst<'a>, Error> {
        let forms = self.forms(syntax, self.resolve_alias(syntax, mnemonic));
        match self.matches(forms, operands).next() {
            Some((_, instruction)) => Ok(instruction),
            None => Err(self.mismatch(syntax, mnemonic, &Vec::from_iter(forms), operands)),
        }
    }

    /// Each of `forms` that fits the operands and the CPU, with its instruction.
    pub fn matches<'f>(
        &self,
        forms: impl IntoIterator<Item = &'f Form<'a>>,
        operands: &impl Operands<'a>,
    ) -> impl Iterator<Item = (&'f Form<'a>, RawInst<'a>)>
    where
        'a: 'f,
    {
        let mut rendered = Rendered::default();
        let available = forms.into_iter().filter(|form| form.is_available);
        available.filter_map(move |form| Some((form, attempt(form, operands, &mut rendered).ok()?)))
    }

    fn index(&self, syntax: usize) -> &Index<'a> {
        let Syntax { variant, index } = &self.syntaxes[syntax];
        index.get_or_init(|| {
            let opcodes = self.set.opcodes().filter(|opcode| !opcode.asm_info().is_code_gen_only());
            let origins =
                opcodes.map(Origin::Opcode).chain(self.assembly.aliases().map(Origin::Alias));
            let mut mnemonics: FxHashMap<String, Mnemonic> = FxHashMap::default();
            let mut text = String::new();
            for origin in
                origins.filter(|origin| ["", variant.name()].contains(&origin.variant_name()))
            {
                asm_string::select_variant(origin.asm_string(), variant.number(), &mut text);
                if !text.trim().is_empty() {
                    let mnemonic = asm_string::first_token(&text, *variant).to_ascii_lowercase();
                    mnemonics.entry(mnemonic).or_default().origins.push(origin);
                }
            }
            let mut aliases: FxHashMap<_, Vec<_>> = FxHashMap::default();
            for alias in self.assembly.mnemonic_aliases() {
                aliases.entry(alias.from()).or_default().push(alias);
            }
            Index { mnemonics, aliases }
        })
    }
}

/// Fails with the position of the first operand that does not fit.
pub(crate) fn attempt<'a>(
    form: &Form<'a>,
    operands: &impl Operands<'a>,
    rendered: &mut Rendered,
) -> Result<RawInst<'a>, usize> {
    let Rendered { operands: read, ranges } = rendered;
    read.clear();
    read.reserve(USUAL_OPERANDS);
    ranges.clear();
    let mut position = 0;
    for formal in &form.formals {
        let start = read.len();
        let next =
            if operands.is_end(position) { None } else { operands.read(position, formal, read) };
        if let Some(next) = next {
            position = next;
        } else if let Some(optional) = formal.match_class().filter(|class| class.is_optional()) {
            read.truncate(start);
            operands.read_default(optional, read);
        } else {
            return Err(position);
        }
        ranges.push(start..read.len());
    }
    let of_formal = |formal: usize| &read[ranges[formal].clone()];
    let is_repeated = |&(first, again): &(usize, usize)| of_formal(first) == of_formal(again);
    if !operands.is_end(position) || !form.repeats.iter().all(is_repeated) {
        return Err(position);
    }

    let mut machine = Vec::with_capacity(form.operand_count);
    for &source in &form.sources {
        match source {
            Source::Formal(formal) => machine.extend(of_formal(formal)),
            Source::Tied(earlier) => machine.extend(machine.get(earlier).copied()),
            Source::Fixed(operand) => machine.push(operand),
        }
    }
    let is_tied = |&(earlier, later): &(usize, usize)| machine.get(earlier) == machine.get(later);
    if !form.written_ties.iter().all(is_tied) {
        return Err(position);
    }
    let mut instruction = RawInst::new(form.opcode, machine);
    if operands.accept(form, &mut instruction) { Ok(instruction) } else { Err(position) }
}
