//! From the file and the CPUs that a user named, if any, to what has to be compiled.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use schedgen_base::diagnostic::nearest;
use schedgen_base::input::Input;
use schedgen_model::Target;
use schedmodels::Host;

use super::cpu_names::cpu_names;
use super::paths::identity;
use super::{Origin, Project, RootFile, architectures, main_path};
use crate::{Error, words};

/// As a CPU's name, it stands for the host.
const NATIVE: &str = "native";

pub struct Selection {
    pub input: Input,
    /// As the input names them. None selects all.
    pub cpus: Vec<String>,
    /// The identities of the files that the user named, if they are only parts of `input`.
    pub parts: Vec<PathBuf>,
    /// The choices that were made for the user, who should be told.
    pub notes: Vec<String>,
}

impl Project {
    /// For a file, or a text such as standard input.
    pub fn select_in(&self, main: Input, cpus: &[String]) -> Result<Selection, Error> {
        let mut selection = Selection::of(self.input(main.clone()), cpus);
        selection.read_through(self.roots_of(&main)?, main_path(&main));
        selection.replace_native()?;
        Ok(selection)
    }

    /// For checking files: every root of each, and each root once.
    pub fn select_all(&self, mains: Vec<Input>, cpus: &[String]) -> Result<Vec<Selection>, Error> {
        let mut all: Vec<Selection> = Vec::new();
        for main in mains {
            let roots = self.roots_of(&main)?;
            if roots.is_empty() {
                add_once(&mut all, Selection::of(self.input(main.clone()), cpus));
            }
            for root in roots {
                let mut selection = Selection::of(main.clone(), cpus);
                selection.read_through(vec![root], main_path(&main));
                add_once(&mut all, selection);
            }
        }
        all.iter_mut().try_for_each(Selection::replace_native)?;
        Ok(all)
    }

    /// Finds the target that has `cpus`. `target` is a target's name, an architecture or a triple,
    /// and a CPU's name can also begin with one and a `/`. Without either, this gives the only input
    /// of `schedgen.toml`.
    pub fn select(&self, target: Option<&str>, cpus: &[String]) -> Result<Selection, Error> {
        let mut targets: Vec<&str> = target.into_iter().collect();
        let mut names = Vec::new();
        for cpu in cpus {
            let (target, name) = cpu.split_once('/').unzip();
            targets.extend(target);
            names.push(name.unwrap_or(cpu).to_owned());
        }
        let is_native = names.iter().any(|name| name == NATIVE);
        if is_native && targets.is_empty() {
            targets.push(host()?.architecture());
        }
        let written: Vec<_> =
            names.iter().map(String::as_str).filter(|&name| name != NATIVE).collect();

        let mut candidates = match (&targets[..], &written[..]) {
            ([], []) => return Ok(Selection::of(self.only_input()?, &[])),
            ([], cpus) => self.catalog_for_cpus(cpus)?,
            _ => self.roots_denoted_by(&targets)?,
        };
        // Where one target is left, the compiler has the last word, and knows computed names too.
        if candidates.len() > 1 {
            candidates.retain(|root| has_all(&root.cpu_names(), &written));
        }
        if candidates.iter().any(|root| root.origin == Origin::Project) {
            candidates.retain(|root| root.origin == Origin::Project);
        }
        let mut selection = match &candidates[..] {
            [] => return Err(self.no_target_has(&written)?),
            [only] => Selection::of(only.input.clone(), &names),
            several => choose_among(several, &names)?,
        };
        selection.replace_native()?;
        Ok(selection)
    }

    fn only_input(&self) -> Result<Input, Error> {
        match &self.inputs()[..] {
            [only] => Ok(only.clone()),
            [] => Err(Error::Request(
                "name a file, or a CPU with --cpu; `schedgen show` lists the CPUs".into(),
            )),
            several => Err(Error::Request(format!(
                "name a file, or a CPU with --cpu: schedgen.toml has {}",
                words::count(several.len(), "input")
            ))),
        }
    }

    fn roots_denoted_by(&self, targets: &[&str]) -> Result<Vec<RootFile>, Error> {
        let mut roots = self.catalog_for_target(targets[0])?;
        if roots.is_empty() {
            let known = words::join(self.catalog()?.iter().map(|root| &root.name), ", ");
            return Err(Error::Request(format!(
                "there is no target `{}`: there are {known}",
                targets[0]
            )));
        }
        roots.retain(|root| targets.iter().all(|word| root.is_denoted_by(word)));
        if roots.is_empty() {
            let named = words::join(targets, " and ");
            return Err(Error::Request(format!("the CPUs must be of one target, not of {named}")));
        }
        Ok(roots)
    }

    fn no_target_has(&self, cpus: &[&str]) -> Result<Error, Error> {
        let known: BTreeSet<String> =
            self.catalog()?.iter().flat_map(RootFile::cpu_names).collect();
        let Some(unknown) = cpus.iter().find(|&&cpu| !known.contains(cpu)) else {
            let named = words::join(cpus, " and ");
            return Ok(Error::Request(format!("no one target has {named}")));
        };
        let mut message = match &self.llvm {
            Some(tree) => format!("there is no CPU {unknown:?} in {}", tree.display()),
            None => format!("there is no bundled CPU {unknown:?}"),
        };
        match nearest(unknown, known.iter().map(String::as_str)) {
            Some(meant) => message += &format!("; did you mean {meant:?}?"),
            None => message += ".",
        }
        message += match self.llvm {
            Some(_) => " `schedgen show` lists the CPUs, and TARGET/NAME reaches any other",
            None => " `schedgen show` lists them, and `--llvm DIR` gives LLVM's",
        };
        Ok(Error::Request(message))
    }
}

impl Selection {
    pub fn of(input: Input, cpus: &[String]) -> Selection {
        Selection { input, cpus: cpus.to_vec(), parts: Vec::new(), notes: Vec::new() }
    }

    /// Where no CPU was named, keeps those whose model is defined in the file that was named. Of
    /// several with one model it keeps the first, and then gives a note that says so.
    pub fn narrow(&self, target: &mut Target) -> Option<String> {
        if self.parts.is_empty() || !self.cpus.is_empty() {
            return None;
        }
        let is_in_part = |&index: &usize| {
            let place = target.definitions.span(target.models[target.cpus[index].model].def);
            self.parts.contains(&identity(target.sources.file_of(place).path()))
        };
        let own: Vec<usize> = (0..target.cpus.len()).filter(is_in_part).collect();
        let first = &target.cpus[*own.first()?];
        if own.iter().any(|&index| target.cpus[index].model != first.model) {
            keep_cpus(target, &own);
            return None;
        }
        let note = format!("taking {}, which has the model of that file", first.name);
        keep_cpus(target, &own[..1]);
        Some(note)
    }

    /// Takes the first of the roots that has the CPUs.
    fn read_through(&mut self, roots: Vec<Input>, file: &Path) {
        let cpus: Vec<_> = self.cpus.iter().map(String::as_str).collect();
        let fits = |root: &&Input| roots.len() == 1 || has_all(&cpu_names(root), &cpus);
        let Some(root) = roots.iter().find(fits).or(roots.first()) else { return };
        let mut note = format!("reading {} through {}", file.display(), main_path(root).display());
        if roots.len() > 1 {
            note += &format!(", one of {} roots that include it", roots.len());
        }
        self.notes.push(note);
        self.input = root.clone();
        self.parts = vec![identity(file)];
    }

    /// A model can have a CPU of its own by that name.
    fn replace_native(&mut self) -> Result<(), Error> {
        if !self.cpus.iter().any(|cpu| cpu == NATIVE) {
            return Ok(());
        }
        let known = cpu_names(&self.input);
        if known.contains(NATIVE) {
            return Ok(());
        }
        let host = host()?;
        let choice = host.choose(|name| known.get(name)).ok_or_else(|| {
            let file = main_path(&self.input).display();
            Error::Request(format!("the host is {host}, and {file} has no CPU like it"))
        })?;
        for cpu in self.cpus.iter_mut().filter(|cpu| *cpu == NATIVE) {
            cpu.clone_from(choice.cpu);
        }
        self.notes.push(choice.to_string());
        Ok(())
    }
}

/// The instruction set lists features by the index of the CPU, so that list shrinks too.
fn keep_cpus(target: &mut Target, kept: &[usize]) {
    target.cpus = kept.iter().map(|&index| target.cpus[index].clone()).collect();
    if let Some(assembly) = target.instruction_set.as_mut().and_then(|set| set.assembly.as_mut()) {
        assembly.cpu_features =
            kept.iter().map(|&index| assembly.cpu_features[index].clone()).collect();
    }
}

fn add_once(all: &mut Vec<Selection>, new: Selection) {
    let root = identity(main_path(&new.input));
    match all.iter_mut().find(|known| identity(main_path(&known.input)) == root) {
        None => all.push(new),
        // The whole covers its parts.
        Some(known) if known.parts.is_empty() => {}
        Some(known) if new.parts.is_empty() => *known = new,
        Some(known) => {
            known.parts.extend(new.parts);
            known.notes.extend(new.notes);
        }
    }
}

fn host() -> Result<Host, Error> {
    Host::detect().ok_or_else(|| Error::Request("cannot tell which CPU this is: name one".into()))
}

fn has_all(known: &BTreeSet<String>, cpus: &[&str]) -> bool {
    cpus.iter().all(|&cpu| known.contains(cpu))
}

fn choose_among(roots: &[RootFile], cpus: &[String]) -> Result<Selection, Error> {
    let cpu = cpus.first().map_or("NAME", String::as_str);
    if let [first, second] = roots {
        for (root, other) in [(first, second), (second, first)] {
            if architectures::is_preferred(&root.name, &other.name) {
                let mut selection = Selection::of(root.input.clone(), cpus);
                let (taken, left) = (&root.name, &other.name);
                selection
                    .notes
                    .push(format!("taking {taken}'s {cpu}; `--cpu {left}/{cpu}` names {left}'s"));
                return Ok(selection);
            }
        }
    }
    let names = words::join(roots.iter().map(|root| &root.name), ", ");
    Err(Error::Request(format!(
        "{cpu} is in several targets ({names}); choose one as in `--cpu {}/{cpu}`",
        roots[0].name
    )))
}
