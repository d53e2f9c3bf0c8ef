//! An explanation, for people.

use std::path::Path;

use super::Explanation;
use super::snippet::SourceLine;
use super::step::Step;
use crate::output::Align::{Left, Right};
use crate::output::{FAINT, PLAIN, STRONG, Table, Text, words};
use crate::sheet::{Case, Status};

/// Files in `folder` are named without it.
pub fn describe(explanation: &Explanation, folder: &Path) -> Text {
    let Explanation { cpu, opcode, schedule, reasons, steps } = explanation;
    let mut text = Text::default();
    text.heading(format_args!("{opcode} on {cpu}"));
    for (case, reasons) in schedule.cases.iter().zip(reasons) {
        match &case.when {
            Some(when) => text.line(format_args!("If {}:", when.label)),
            None if schedule.cases.len() > 1 => text.line("Otherwise:"),
            None => {}
        }
        if case.status != Status::Modelled {
            text.line(format_args!("  {}", case.status));
            continue;
        }
        let Case { latency, micro_ops, throughput, .. } = case;
        let mut table = Table::new([("", Left), ("", Right), ("", Left)]);
        for (name, figure, reason) in [
            ("Latency", latency.map(|it| it.to_string()), &reasons.latency),
            ("Micro-ops", micro_ops.map(|it| it.to_string()), &reasons.micro_ops),
            ("Throughput", throughput.map(words::decimal), &reasons.throughput),
        ] {
            table.row([
                name.into(),
                figure.unwrap_or("?".into()),
                reason.clone().unwrap_or_default(),
            ]);
        }
        table.write(&mut text, 2);
    }
    if !schedule.adjustments.is_empty() {
        text.line("  The adjustments below come on top of the latency.");
    }
    let mut tree = Tree { text, folder, is_shortened: false };
    for step in steps {
        tree.text.gap();
        tree.draw(step, &[], "", "");
    }
    let Tree { mut text, is_shortened, .. } = tree;
    if is_shortened {
        text.gap();
        text.styled(&[(FAINT, &format!("File names are relative to {}", folder.display()))]);
    }
    text
}

struct Tree<'t> {
    text: Text,
    folder: &'t Path,
    /// Whether `folder` has been left out of a file name.
    is_shortened: bool,
}

impl Tree<'_> {
    /// `branch` goes before the step's first line, and `stem` before its others. Source lines that
    /// the step `above` has shown are not repeated.
    fn draw(&mut self, step: &Step, above: &[SourceLine], branch: &str, stem: &str) {
        let overridden = if step.overridden { "overridden: " } else { "" };
        let inherited =
            step.inherited_from.as_ref().map(|base| format!(" (inherited from {base})"));
        let style = match step.overridden {
            true => FAINT,
            false if branch.is_empty() => STRONG,
            false => PLAIN,
        };
        let title = format!("{overridden}{}{}", step.summary, inherited.unwrap_or_default());
        self.text.styled(&[(FAINT, branch), (style, &title)]);
        let lines: Vec<_> = step.source.iter().filter(|line| !above.contains(line)).collect();
        self.source(
            &lines,
            &format!("{stem}{}", if step.steps.is_empty() { "    " } else { "│   " }),
        );
        for (index, inner) in step.steps.iter().enumerate() {
            let (fork, rail) = if index + 1 == step.steps.len() {
                ("└─ ", "   ")
            } else {
                ("├─ ", "│  ")
            };
            self.draw(inner, &step.source, &format!("{stem}{fork}"), &format!("{stem}{rail}"));
        }
    }

    fn source(&mut self, lines: &[&SourceLine], stem: &str) {
        for run in lines.chunk_by(|a, b| a.file == b.file && a.line + 1 == b.line) {
            let path = Path::new(&run[0].file);
            let file = path.strip_prefix(self.folder).unwrap_or(path);
            self.is_shortened |= file != path;
            let texts: Vec<_> = run.iter().map(|line| line.text.replace('\t', "    ")).collect();
            let indent = |text: &String| text.len() - text.trim_start_matches(' ').len();
            let margin =
                texts.iter().filter(|text| !text.is_empty()).map(indent).min().unwrap_or(0);
            for (line, text) in run.iter().zip(&texts) {
                let code = text.get(margin..).unwrap_or_default();
                self.text
                    .styled(&[(FAINT, &format!("{stem}{}:{}: {code}", file.display(), line.line))]);
            }
        }
    }
}
