//! Reads one model's itineraries.

use rustc_hash::FxHashMap;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_eval::DefId;
use schedgen_model::{IdVec, Itineraries, Itinerary, Named, OperandCycle, Stage};

use super::scope::Scope;
use crate::read::reader::{ANY_I16, ANY_U16, Reader};
use crate::read::report::count;
use crate::read::vocabulary::Field;

const MOST_UNITS: usize = 64;
const MOST_BYPASSES: usize = 255;
/// Of stages, and of operand cycles, in one row.
const LONGEST_ROW: usize = 255;

macro_rules! itinerary_example {
    ($lists:literal, $row:literal) => {
        concat!(
            "include \"schedgen.td\"\n\ndef IIC_ALU : InstrItinClass;\n",
            "def ADD : Op<[], [Reg], [Reg]> { let Itinerary = IIC_ALU; }\n\n",
            "def EX : FuncUnit;\ndef Forward : Bypass;\n",
            "def Pipeline : ProcessorItineraries<",
            $lists,
            ", [\n  InstrItinData<IIC_ALU, ",
            $row,
            ">\n]>;\n\n",
            "def Core : Cpu<\"core\"> { let Itineraries = Pipeline; }\n",
        )
    };
}

pub(crate) static NOT_LISTED_IN_ITINERARIES: Code = Code {
    name: "not-listed-in-itineraries",
    category: Category::Error,
    why: "A row of an itinerary uses a functional unit or a bypass that its `ProcessorItineraries` \
          does not list, so the tables cannot refer to it. llvm-tblgen emits C++ that does not compile.",
    bad: itinerary_example!("[EX], []", "[InstrStage<1, [EX]>], [2, 1], [Forward, Forward]"),
    good: itinerary_example!(
        "[EX], [Forward]",
        "[InstrStage<1, [EX]>], [2, 1], [Forward, Forward]"
    ),
};

pub(crate) static INVALID_ITINERARY: Code = Code {
    name: "invalid-itinerary",
    category: Category::Error,
    why: "A row of an itinerary has a stage with no unit to choose from, or more bypasses than \
          operand cycles. The first can never issue. With the second, llvm-tblgen shifts the \
          bypasses of all later rows.",
    bad: itinerary_example!("[EX], [Forward]", "[InstrStage<1, [EX]>], [2], [Forward, Forward]"),
    good: itinerary_example!(
        "[EX], [Forward]",
        "[InstrStage<1, [EX]>], [2, 1], [Forward, Forward]"
    ),
};

pub(crate) fn read_itineraries(scope: &Scope) -> Option<Itineraries> {
    let (reader, field, def) = (scope.reader, &scope.reader.field, scope.lineage.itineraries?);
    let rows = RowReader {
        reader,
        table: def,
        units: Listed::read(reader, def, field.FU, "functional unit", MOST_UNITS),
        bypasses: Listed::read(reader, def, field.BP, "bypass", MOST_BYPASSES),
    };
    // Of two rows for one class, the later one counts.
    let class_of = |row| Some((reader.def(row, field.TheClass)?, row));
    let data: FxHashMap<_, _> = reader.defs(def, field.IID).filter_map(class_of).collect();
    let (mut list, mut ids) = (IdVec::default(), FxHashMap::default());
    let classes = scope.classes.list.iter().map(|class| {
        let row = *data.get(&class.itinerary?)?;
        Some(*ids.entry(row).or_insert_with(|| list.push(rows.read(row))))
    });
    let classes = classes.collect();
    Some(Itineraries {
        def,
        units: rows.units.items,
        bypasses: rows.bypasses.items,
        rows: list,
        classes,
    })
}

/// The units or the bypasses of a `ProcessorItineraries`.
struct Listed {
    items: Vec<Named>,
    field: Field,
    noun: &'static str,
    is_whole: bool,
}

impl Listed {
    fn read(reader: &Reader, table: DefId, field: Field, noun: &'static str, limit: usize) -> Self {
        let (items, is_whole) = reader.cleanly(|| {
            let mut items: Vec<_> =
                reader.defs(table, field).map(|def| reader.named(def)).collect();
            if items.len() > limit {
                let message = format!("{} are past the limit of {limit}", count(items.len(), noun));
                reader.too_large(table, message, "list only those that the rows use");
                items.truncate(limit);
            }
            items
        });
        Listed { items, field, noun, is_whole }
    }
}

struct RowReader<'r, 'a> {
    reader: &'r Reader<'a>,
    table: DefId,
    units: Listed,
    bypasses: Listed,
}

impl RowReader<'_, '_> {
    fn read(&self, def: DefId) -> Itinerary {
        let (reader, field) = (self.reader, &self.reader.field);
        let stages: Vec<_> =
            reader.defs(def, field.Stages).map(|stage| self.stage(stage)).collect();
        let operands = self.operands(def);
        if stages.len().max(operands.len()) > LONGEST_ROW {
            let message =
                format!("this row has more stages or operands than the limit of {LONGEST_ROW}");
            reader.too_large(def, message, "merge stages that use the same units");
        }
        Itinerary {
            def,
            micro_ops: reader.number(def, field.NumMicroOps, ANY_I16).unwrap_or(1),
            stages,
            operands,
        }
    }

    fn stage(&self, def: DefId) -> Stage {
        let (reader, field) = (self.reader, &self.reader.field);
        let (listed, is_clean) = reader.cleanly(|| reader.list(def, field.Units));
        if listed.is_empty() && is_clean {
            let diagnostic = Diagnostic::new(&INVALID_ITINERARY, reader.at_field(def, field.Units), "this stage has no unit")
                .label("so it can never start")
                .help("list the units that it can use; to add a delay, set the previous stage's third argument");
            reader.report(def, diagnostic);
        }
        let units = reader
            .defs(def, field.Units)
            .filter_map(|unit| self.find(&self.units, def, field.Units, unit));
        Stage {
            def,
            cycles: reader.number(def, field.Cycles, ANY_U16).unwrap_or(1),
            units: units.fold(0, |mask, unit| mask | 1 << unit),
            next_cycles: reader.number(def, field.TimeInc, ANY_I16).unwrap_or(-1),
            reserved: reader.bit(def, field.Kind),
        }
    }

    fn operands(&self, def: DefId) -> Vec<OperandCycle> {
        let (reader, field) = (self.reader, &self.reader.field);
        let (cycles, is_clean) =
            reader.cleanly(|| reader.numbers(def, field.OperandCycles, ANY_U16));
        let bypasses: Vec<_> = reader.defs(def, field.Bypasses).collect();
        if bypasses.len() > cycles.len() && is_clean {
            let message = format!(
                "{} for {}",
                count(bypasses.len(), "bypass"),
                count(cycles.len(), "operand cycle")
            );
            let diagnostic =
                Diagnostic::new(&INVALID_ITINERARY, reader.at_field(def, field.Bypasses), message)
                    .label("too many bypasses")
                    .help("give each operand that has a bypass a cycle too");
            reader.report(def, diagnostic);
        }
        let no_bypass = reader.records.def("NoBypass");
        let operand = |(index, cycle): (usize, u16)| {
            let bypass = bypasses.get(index).copied().filter(|&bypass| Some(bypass) != no_bypass);
            let bypass =
                bypass.and_then(|bypass| self.find(&self.bypasses, def, field.Bypasses, bypass));
            OperandCycle { cycle, bypass }
        };
        cycles.into_iter().enumerate().map(operand).collect()
    }

    /// The position of `item`, which a field of `user` names.
    fn find(&self, listed: &Listed, user: DefId, field: Field, item: DefId) -> Option<u8> {
        let position = listed.items.iter().position(|listed| listed.def == item);
        let reader = self.reader;
        // One omission is one error, however many rows use the item.
        let is_news = || reader.is_first(NOT_LISTED_IN_ITINERARIES.name, self.table, item);
        if position.is_none() && listed.is_whole && is_news() {
            let (table, name) =
                (reader.mention(self.table, "table"), reader.mention(item, listed.noun));
            let span = reader.at_field(self.table, listed.field);
            let diagnostic = Diagnostic::new(
                &NOT_LISTED_IN_ITINERARIES,
                span,
                format!("{table} does not list {name}"),
            )
            .label(format!("this {} is missing here", listed.noun))
            .also(reader.at_reference(user, field, item), "but used here")
            .help(format!("add {name} to the list"));
            reader.report_anew(self.table, diagnostic);
        }
        position.map(|position| position as u8)
    }
}
