//! What a target offers to a new model, beyond what its compiled tables tell.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::LazyLock;

use regex::Regex;
use schedgen_base::input::Input;
use schedgen_base::source::Sources;
use schedgen_eval::{DefId, Depth, Records};
use schedgen_syntax::Stage;

use crate::Error;
use crate::compile::{with_statements, without_errors};
use crate::project::main_path;
use crate::tablegen::Names;

/// The models of the probe are numbered from this.
const PROBE: &str = "SchedgenProbe";

pub(crate) struct Survey {
    pub sources: Sources,
    pub names: Names,
    /// With aliases.
    pub cpus: BTreeSet<String>,
    /// The class that most CPUs have. It takes a name, a model, features and tuning features.
    pub processor_class: String,
    shorthands: Vec<Shorthand>,
}

/// A multiclass that marks a whole extension as unsupported, such as `UnsupportedSchedV`.
#[derive(Default)]
pub(crate) struct Shorthand {
    pub name: String,
    pub writes: BTreeSet<String>,
    /// It gives these no advance.
    pub reads: BTreeSet<String>,
}

impl Survey {
    /// Instantiates each multiclass that may be a shorthand, to see what it defines.
    pub fn of(root: &Input) -> Result<Survey, Error> {
        static MULTICLASS: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?m)^multiclass\s+(Unsupported\w*)\s*[{:]").expect("the pattern is valid")
        });
        let (sources, _) = schedgen_syntax::read_only(root, Stage::Lexing)?;
        let found = sources.files().iter().flat_map(|file| MULTICLASS.captures_iter(file.text()));
        let candidates: BTreeSet<_> = found.map(|found| found[1].to_owned()).collect();
        let candidates = Vec::from_iter(candidates);
        // One of another kind can be in error where it is used like this.
        Survey::with(root, &candidates).or_else(|_| Survey::with(root, &[]))
    }

    fn with(root: &Input, candidates: &[String]) -> Result<Survey, Error> {
        let probes = candidates.iter().enumerate().map(|(number, name)| {
            format!("def {PROBE}{number} : SchedMachineModel; let SchedModel = {PROBE}{number} in defm : {name};\n")
        });
        let input = with_statements(root, &probes.collect::<String>())?;
        let outcome = schedgen_dsl::evaluate(
            &input,
            &schedgen_dsl::evaluation(Depth::OnDemand),
            |records| {
                records.class("SchedMachineModel")?;
                let cpus = ["Processor", "ProcessorAlias"]
                    .into_iter()
                    .flat_map(|class| defs_of(records, class));
                let name =
                    |def| Some(records.get(def, records.field_name("Name"))?.as_str()?.to_owned());
                Some(Survey {
                    sources: records.sources().clone(),
                    names: Names::of(records),
                    cpus: cpus.filter_map(name).collect(),
                    processor_class: processor_class(records),
                    shorthands: shorthands(records, candidates),
                })
            },
        )?;
        without_errors(outcome)?.ok_or_else(|| {
            let lack = "it includes neither schedgen.td nor LLVM's Target.td";
            Error::Request(format!("{} is not a target: {lack}", main_path(root).display()))
        })
    }

    /// Fails if a CPU or an alias has that name.
    pub fn require_new_cpu(&self, cpu: &str) -> Result<(), Error> {
        if self.cpus.contains(cpu) {
            return Err(Error::Request(format!("the target has a CPU called {cpu:?} already")));
        }
        Ok(())
    }

    /// The largest shorthands that `fit` and that do not overlap, by name.
    pub fn shorthands_that(&self, fit: impl Fn(&Shorthand) -> bool) -> Vec<&Shorthand> {
        let mut candidates =
            Vec::from_iter(self.shorthands.iter().filter(|&shorthand| fit(shorthand)));
        candidates.sort_by_key(|shorthand| std::cmp::Reverse(shorthand.writes.len()));
        let mut chosen: Vec<&Shorthand> = Vec::new();
        for candidate in candidates {
            let is_apart = |other: &&Shorthand| {
                other.writes.is_disjoint(&candidate.writes)
                    && other.reads.is_disjoint(&candidate.reads)
            };
            if chosen.iter().all(is_apart) {
                chosen.push(candidate);
            }
        }
        chosen.sort_by_key(|shorthand| &shorthand.name);
        chosen
    }
}

fn defs_of(records: &Records, class: &str) -> Vec<DefId> {
    records.class(class).map(|class| records.defs_of(class)).unwrap_or_default()
}

fn shorthands(records: &Records, candidates: &[String]) -> Vec<Shorthand> {
    let field = |def, name| records.get(def, records.field_name(name));
    let named = |def, name| Some(records.name(field(def, name)?.as_def()?));
    let number = |def| named(def, "SchedModel")?.strip_prefix(PROBE)?.parse::<usize>().ok();
    let mut found: BTreeMap<usize, Shorthand> = BTreeMap::new();
    // Those that also give some write a cost.
    let mut not_shorthands = BTreeSet::new();
    for def in ["WriteRes", "ReadAdvance"].into_iter().flat_map(|class| defs_of(records, class)) {
        let Some(number) = number(def).filter(|&number| number < candidates.len()) else {
            continue;
        };
        let shorthand = found.entry(number).or_default();
        let is_unsupported =
            field(def, "Unsupported").and_then(|value| value.as_bool()) == Some(true);
        match named(def, "WriteType") {
            Some(write) if is_unsupported => _ = shorthand.writes.insert(write.into()),
            Some(_) => _ = not_shorthands.insert(number),
            None => shorthand.reads.extend(named(def, "ReadType").map(String::from)),
        }
    }
    found.retain(|number, shorthand| {
        !not_shorthands.contains(number) && !shorthand.writes.is_empty()
    });
    found
        .into_iter()
        .map(|(number, shorthand)| Shorthand { name: candidates[number].clone(), ..shorthand })
        .collect()
}

fn processor_class(records: &Records) -> String {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for def in defs_of(records, "ProcessorModel") {
        let classes =
            records.superclasses(def).into_iter().skip_while(|&class| class != "ProcessorModel");
        for class in classes.skip(1) {
            *counts.entry(class).or_default() += 1;
        }
    }
    let takes_the_usual = |class: &str| {
        let features = r"list<SubtargetFeature>\s+\w+[^,>]*";
        let head = format!(
            r"class\s+{}<\s*string\s+\w+,\s*SchedMachineModel\s+\w+,\s*{features},\s*{features}",
            regex::escape(class)
        );
        Regex::new(&head).is_ok_and(|head| {
            records.sources().files().iter().any(|file| head.is_match(file.text()))
        })
    };
    let most_common = counts.into_iter().map(|(class, count)| (count, class)).max();
    most_common
        .map(|(_, class)| class)
        .filter(|class| takes_the_usual(class))
        .unwrap_or("ProcessorModel")
        .into()
}
