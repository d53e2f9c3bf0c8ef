//! Files for LLVM's tree, in the style of those that are there.

mod survey;

use std::collections::BTreeSet;
use std::path::PathBuf;

use schedgen_base::diagnostic::printable;
use schedgen_base::source::{FileId, SourceFile, Sources};
use schedgen_model::{DefId, Model, Target};

pub(crate) use self::survey::{Shorthand, Survey};
use crate::tablegen::{Document, camel_case, licence_notices, list, quoted};

/// LLVM's files are this wide.
const WIDTH: usize = 80;

/// A scheduling model for a target's folder, and how to make it a part of the target.
pub struct Patch {
    /// Such as `AArch64SchedFoo.td`.
    pub file_name: String,
    pub text: String,
    pub root: PathBuf,
    /// What goes at the end of the root file.
    pub root_lines: String,
    /// What LLVM cannot express, and what is left to do by hand.
    pub notes: Vec<String>,
}

/// The part of an input that is one of LLVM's targets.
pub(crate) struct Tree {
    files: BTreeSet<FileId>,
    /// What the names of the new model's records begin with.
    prefix: String,
    /// What they begin with in the model that it is copied from.
    old_prefix: String,
}

/// The file that includes LLVM's `Target.td`.
pub(crate) fn root_of(sources: &Sources) -> Option<&SourceFile> {
    let mut base_classes = sources.files().iter().filter(|file| file.is_llvm_base());
    let target = base_classes.find(|file| file.path().ends_with("Target.td"))?;
    Some(sources.file_of(target.included_at()?))
}

impl Tree {
    /// The new file takes the place of the one that defines `model`.
    pub fn new(target: &Target, root: &SourceFile, model: &Model, cpu: &str) -> Tree {
        let sources = &target.sources;
        let id = |file: &SourceFile| sources.file_id(file.span(0..0));
        let mut files = BTreeSet::from([id(root)]);
        for file in sources.files() {
            if file.included_at().is_some_and(|place| files.contains(&sources.file_id(place))) {
                files.insert(id(file));
            }
        }
        let own = sources.file_id(target.definitions.span(model.def));
        if own != id(root) && !sources.file(own).is_library() {
            files.remove(&own);
        }
        let mut tree = Tree { files, prefix: camel_case(cpu), old_prefix: String::new() };
        let inherited = model
            .resources
            .iter()
            .filter(|resource| model.bases.is_empty() || tree.defines(target, resource.def));
        tree.old_prefix =
            crate::words::model_prefix(inherited.map(|resource| &*resource.name)).into();
        tree
    }

    pub fn defines(&self, target: &Target, def: DefId) -> bool {
        self.files.contains(&target.sources.file_id(target.definitions.span(def)))
    }

    /// `V2UnitB` becomes `FooUnitB`.
    pub fn with_prefix(&self, name: &str) -> String {
        if name.starts_with(&self.prefix) {
            return name.to_owned();
        }
        format!("{}{}", self.prefix, name.strip_prefix(&self.old_prefix).unwrap_or(name))
    }
}

/// `AArch64SchedFoo.td`, for the root `AArch64.td`. It can stand in a comment, and on a terminal.
pub(crate) fn file_name(root: &SourceFile, cpu: &str) -> String {
    let stem = root.path().file_stem().unwrap_or_default().to_string_lossy();
    format!("{}Sched{}.td", printable(&stem), camel_case(cpu))
}

/// The heading that each of LLVM's files has, with the licence of the root.
pub(crate) fn banner(root: &SourceFile, cpu: &str, purpose: &str) -> String {
    let (start, end) = (
        format!("//=- {} - {} Scheduling Defs ", file_name(root, cpu), camel_case(cpu)),
        "*- tablegen -*-=//",
    );
    let rule = format!("//==={}===//", "-".repeat(WIDTH - 10));
    let mut lines = vec![
        format!("{start}{}{end}", "-".repeat(WIDTH.saturating_sub(start.len() + end.len()).max(1))),
        "//".into(),
    ];
    let notices = licence_notices([root]);
    if !notices.is_empty() {
        lines.extend(notices.into_iter().map(|notice| format!("// {}", printable(notice))));
        lines.extend(["//".into(), rule.clone(), "//".into()]);
    }
    let mut comment = Document::with_width(WIDTH);
    comment.comment(purpose);
    format!("{}\n{}//\n{rule}\n\n", lines.join("\n"), comment.finish())
}

pub(crate) fn document() -> Document {
    Document::with_width(WIDTH)
}

/// A CPU's def, with the class that the target's other CPUs have.
pub(crate) struct Processor<'p> {
    pub class: &'p str,
    pub model: &'p str,
    pub features: &'p [String],
    pub tuning: &'p [String],
}

impl Processor<'_> {
    pub fn definition(&self, cpu: &str) -> String {
        let mut arguments = vec![quoted(cpu), self.model.into(), list(self.features)];
        if !self.tuning.is_empty() {
            arguments.push(list(self.tuning));
        }
        let mut out = document();
        out.statement(format_args!("def : {}<{}>;", self.class, arguments.join(", ")));
        out.finish()
    }
}

/// Marks the writes of the multiclasses `shorthands`, and `writes`, as unsupported.
pub(crate) fn write_unsupported(
    out: &mut Document,
    shorthands: &[String],
    writes: &BTreeSet<String>,
) {
    if shorthands.is_empty() && writes.is_empty() {
        return;
    }
    out.heading("Unsupported extensions");
    shorthands.iter().for_each(|name| out.statement(format_args!("defm : {name};")));
    if !writes.is_empty() {
        out.gap();
        out.block("let Unsupported = true in {", "}", |out| {
            writes
                .iter()
                .for_each(|write| out.statement(format_args!("def : WriteRes<{write}, []>;")));
        });
    }
}
