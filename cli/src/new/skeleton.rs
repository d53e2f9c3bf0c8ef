//! The skeleton of a new CPU for an existing target.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use schedgen_dsl::eval::{self, DefId, Depth, Records};
use schedgen_dsl::evaluation;
use schedgen_dsl::input::Input;
use schedgen_dsl::sched::{Shape, Target};

use crate::by_name::ByName;
use crate::exit::Failure;
use crate::selection::with_target;
use crate::source::Preprocessing;
use crate::tablegen::{Document, Names, camel_case, quoted, reference};
use crate::terminal;

/// The text of `path`, which adds `cpu` to `target`.
pub fn text(
    cpu: &str,
    path: &Path,
    target: &Path,
    preprocessing: &Preprocessing,
) -> Result<String, Failure> {
    let included = quoted_path(&include_path(path, target, &preprocessing.include_dirs)?)?;
    let include = format!("include {}", quoted_path(target)?);
    let input = |statements: &str| Input {
        include_dirs: preprocessing.include_dirs.clone(),
        defines: preprocessing.defines.clone(),
        ..Input::text("<new>", format!("{include}\n{statements}"))
    };
    let names = NewNames::beside(&input(""), cpu, target)?;
    with_target(&input(&probe(cpu, &names)), &[cpu.into()], |target| {
        skeleton(target, cpu, &names, &included)
    })
}

/// Names that no record of the target has.
struct NewNames {
    model: String,
    unit: String,
    itineraries: String,
    write: String,
}

impl NewNames {
    /// Reads the target by itself, so that its errors are not mixed up with the probe's.
    fn beside(input: &Input, cpu: &str, target: &Path) -> Result<NewNames, Failure> {
        let outcome = eval::evaluate(input, &evaluation(Depth::OnDemand), |records| {
            if records.class("SchedMachineModel").is_none() {
                let lack = "it includes neither schedgen.td nor LLVM's Target.td";
                return Err(format!("{} is not a target: {lack}", target.display()));
            }
            if has_cpu(records, cpu) {
                return Err(format!("the target has a CPU called {cpu:?} already"));
            }
            let mut names = Names::of(records);
            let [model, unit, itineraries, write] = ["Model", "Unit", "Itineraries", "Write"]
                .map(|suffix| names.claim(&(camel_case(cpu) + suffix)));
            Ok(NewNames { model, unit, itineraries, write })
        })?;
        // Notes can wait for the probe, which gives them again.
        let names = if outcome.has_errors() { terminal::report(outcome)? } else { outcome.output };
        names.map_err(Failure::Usage)
    }
}

/// A CPU that says nothing. Compiling it shows which writes and reads fall to its default.
fn probe(cpu: &str, NewNames { model, write, .. }: &NewNames) -> String {
    format!(
        "include \"schedgen/extensions.td\"\n\
         def {model} : SchedMachineModel;\n\
         def : ProcessorModel<{}, {model}, []>;\n\
         let SchedModel = {model} in def {write} : DefaultLatency<1>;\n",
        quoted(cpu)
    )
}

/// How the new file names the target: from an include folder that holds it, or else from itself.
fn include_path(path: &Path, target: &Path, include_dirs: &[PathBuf]) -> io::Result<PathBuf> {
    let locate = |path: &Path| {
        let named =
            |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", path.display()));
        fs::canonicalize(Path::new(".").join(path)).map_err(named)
    };
    let (file, home) = (locate(target)?, locate(path.parent().unwrap_or(path))?);
    if !file.is_file() {
        return Err(io::Error::other(format!("{} is not a file", target.display())));
    }
    let below = |folder: &PathBuf| {
        let name = file.strip_prefix(locate(folder).ok()?).ok()?;
        // Under its own name, the new file could find itself first.
        (name != path && Some(name.as_os_str()) != path.file_name()).then(|| name.to_owned())
    };
    let from_home = || pathdiff::diff_paths(&file, home).filter(|_| target.is_relative());
    Ok(include_dirs.iter().find_map(below).or_else(from_home).unwrap_or_else(|| target.to_owned()))
}

fn quoted_path(path: &Path) -> Result<String, Failure> {
    let text = path.to_str().ok_or_else(|| Failure::Usage(format!("{path:?} is not UTF-8")))?;
    Ok(quoted(&text.replace(std::path::MAIN_SEPARATOR, "/")))
}

/// What a CPU of the target must describe, each in source order.
struct Duties {
    writes: BTreeSet<DefId>,
    reads: BTreeSet<DefId>,
    itineraries: BTreeSet<DefId>,
    /// The opcodes that have no writes of their own.
    unscheduled: usize,
}

impl Duties {
    /// `default` names the probe's `DefaultLatency`.
    fn of(target: &Target, default: &str) -> Duties {
        let (records, model) = (target.records, &target.models[target.cpus[0].model]);
        let (default, no_advance) = (records.def(default), records.def("ReadDefault"));
        let plain =
            |rw| Some(&target.read_writes[rw]).filter(|it| matches!(it.shape, Shape::Plain));
        let defaulted = model.structure.costs.iter().filter(|(_, cost)| Some(cost.def) == default);
        let paths = model.structure.schedules.iter().flat_map(|schedule| &schedule.paths);
        let reads =
            paths.flat_map(|path| &path.reads).filter(|&&rw| model.structure.cost(rw).is_none());
        let bare = target.classes.iter().filter(|it| target.rw_lists[it.list].writes.is_empty());
        Duties {
            writes: defaulted.filter_map(|&(rw, _)| Some(plain(rw)?.def)).collect(),
            reads: reads
                .filter_map(|&rw| Some(plain(rw)?.def))
                .filter(|&it| Some(it) != no_advance)
                .collect(),
            itineraries: target.classes.iter().filter_map(|class| class.itinerary).collect(),
            unscheduled: bare.map(|class| class.opcodes.len()).sum(),
        }
    }
}

fn skeleton(
    target: &Target,
    cpu: &str,
    names: &NewNames,
    include: &str,
) -> Result<String, Failure> {
    let (records, NewNames { model, unit, itineraries, write }) = (target.records, names);
    let Some(example) = target.opcodes.iter().find(|opcode| !opcode.is_generic) else {
        return Err(Failure::Usage("the target has no instructions".into()));
    };
    let duties = Duties::of(target, write);
    let mut out = Document::default();
    out.comment(format_args!("The CPU {cpu}. So far, everything takes one cycle on one unit."));
    out.statement(format_args!("include {include}"));
    out.gap();

    let uses_itineraries = duties.writes.is_empty() && !duties.itineraries.is_empty();
    if uses_itineraries {
        write_itineraries(&mut out, records, &duties, itineraries, unit);
    }
    out.block(format_args!("def {model} : SchedMachineModel {{"), "}", |out| {
        out.statement("let IssueWidth = 1;");
        out.comment("0 is in order. Otherwise, this is the size of the reorder buffer.");
        out.statement("let MicroOpBufferSize = 0;");
        out.statement("let LoadLatency = 1;");
        if uses_itineraries {
            out.statement(format_args!("let Itineraries = {itineraries};"));
        }
        if duties.unscheduled > 0 {
            out.comment(
                "Set this once every opcode has a schedule. `schedgen show` lists the gaps.",
            );
            out.statement("let CompleteModel = false;");
        }
    });
    out.statement(format_args!("def : ProcessorModel<{}, {model}, []>;", quoted(cpu)));
    if uses_itineraries {
        return Ok(out.finish());
    }

    out.gap();
    out.block(format_args!("let SchedModel = {model} in {{"), "}", |out| {
        out.comment("Add a resource for each kind of execution unit.");
        out.statement(format_args!("def {unit} : ProcResource<1> {{ let BufferSize = 0; }}"));
        if duties.writes.is_empty() {
            let opcode = reference("Instruction", example.name);
            out.gap();
            out.comment("The target's opcodes name no writes, so an InstRW gives them theirs.");
            out.statement(format_args!(
                "def {write} : SchedWriteRes<[{unit}]> {{ let Latency = 1; }}"
            ));
            out.statement(format_args!("def : InstRW<[{write}], (instrs {opcode})>;"));
        } else {
            out.gap();
            out.comment("Give each write its units and latency, or `let Unsupported = true;`.");
        }
        by_file(out, records, "Writes", &duties.writes, |name| {
            format!(
                "def : WriteRes<{}, [{unit}]> {{ let Latency = 1; }}",
                reference("SchedWrite", name)
            )
        });
        by_file(out, records, "Reads", &duties.reads, |name| {
            format!("def : ReadAdvance<{}, 0>;", reference("SchedRead", name))
        });
    });
    Ok(out.finish())
}

fn has_cpu(records: &Records, cpu: &str) -> bool {
    let name = |def| records.field_value(def, "Name")?.as_str();
    let cpus = ["Processor", "ProcessorAlias"].map(|class| records.defs_of_class(class));
    cpus.into_iter().flatten().any(|def| name(def) == Some(cpu))
}

fn write_itineraries(
    out: &mut Document,
    records: &Records,
    duties: &Duties,
    name: &str,
    unit: &str,
) {
    out.comment("Add a unit for each stage of the pipeline.");
    out.statement(format_args!("def {unit} : FuncUnit;"));
    out.gap();
    out.comment("Give each class its stages, and the cycle of each result and source.");
    out.block(format_args!("def {name} : ProcessorItineraries<[{unit}], [], ["), "]>;", |out| {
        for &class in &duties.itineraries {
            let class = reference("InstrItinClass", records.name(class));
            out.statement(format_args!("InstrItinData<{class}, [InstrStage<1, [{unit}]>], []>,"));
        }
    });
    out.gap();
}

/// A line per record, under the name of the file that defines it.
fn by_file(
    out: &mut Document,
    records: &Records,
    kind: &str,
    defs: &BTreeSet<DefId>,
    line: impl Fn(&str) -> String,
) {
    let file = |def| records.sources().file_of(records.span(def)).path().file_name();
    let defs = Vec::from_iter(defs.iter().copied());
    for defs in defs.chunk_by(|&one, &other| file(one) == file(other)) {
        out.heading(format_args!("{kind} of {}", file(defs[0]).unwrap_or_default().display()));
        defs.iter().for_each(|&def| out.statement(line(records.name(def))));
    }
}
