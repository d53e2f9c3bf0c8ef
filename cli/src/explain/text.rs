//! An explanation, for people.

use std::path::Path;

use schedgen_authoring::assembly::Line;
use schedgen_authoring::explain::{Explanation, SourceLine, Step, UserGroup, Users};
use schedgen_authoring::sheet::{Case, Status};

use crate::output::Align::{Left, Right};
use crate::output::{FAINT, PLAIN, STRONG, Table, Text, words};

const USERS_SHOWN: usize = 60;
const USERS_PER_LINE: usize = 6;
const ALIKE_SHOWN: usize = 12;

pub struct Printer<'t> {
    text: Text,
    /// Files in it are named without it.
    folder: &'t Path,
    /// Whether `folder` has been left out of a file name.
    is_shortened: bool,
}

/// What the operands of a line of assembly make of its opcode's cases.
pub fn describe_line(line: &Line) -> String {
    let show = |figure: Option<String>| figure.unwrap_or("?".into());
    let [latency, micro_ops] =
        [line.latency, line.micro_ops].map(|figure| show(figure.map(|known| known.to_string())));
    let throughput = show(line.throughput.map(words::decimal));
    format!(
        "`{}` has latency {latency}, micro-ops {micro_ops} and throughput {throughput}.",
        line.text
    )
}

fn figures(text: &mut Text, Explanation { schedule, reasons, .. }: &Explanation) {
    for (case, reasons) in schedule.cases.iter().zip(reasons) {
        match &case.guard.when {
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
            ("Latency", latency.map(|cycles| cycles.to_string()), &reasons.latency),
            ("Micro-ops", micro_ops.map(|count| count.to_string()), &reasons.micro_ops),
            ("Throughput", throughput.map(words::decimal), &reasons.throughput),
        ] {
            table.row([
                name.into(),
                figure.unwrap_or("?".into()),
                reason.clone().unwrap_or_default(),
            ]);
        }
        table.write(text, 2);
    }
    if !schedule.adjustments.is_empty() {
        text.line("  The adjustments below come on top of the latency.");
    }
}

impl<'t> Printer<'t> {
    pub fn new(folder: &'t Path) -> Self {
        Printer { text: Text::default(), folder, is_shortened: false }
    }

    pub fn opcode(&mut self, explanation: &Explanation) {
        let Explanation { cpu, opcode, syntax, line, alike, steps, .. } = explanation;
        let syntax = syntax.as_ref().map(|syntax| format!(": {syntax}")).unwrap_or_default();
        self.text.heading(format_args!("{opcode} on {cpu}{syntax}"));
        if !alike.is_empty() {
            self.text
                .line(format_args!("The same goes for {}.", words::some_of(alike, ALIKE_SHOWN)));
        }
        line.iter().for_each(|line| self.text.line(describe_line(line)));
        figures(&mut self.text, explanation);
        self.steps(steps);
    }

    pub fn users(&mut self, Users { cpu, name, kind, steps, users }: &Users) {
        self.text.heading(format_args!("The {kind} {name} on {cpu}"));
        self.steps(steps);
        if users.is_empty() {
            self.text.heading("No opcode uses it.");
        }
        for UserGroup { through, opcodes } in users {
            let route =
                if through == name { String::new() } else { format!(", through {through}") };
            self.text
                .heading(format_args!("Used by {}{route}", words::count(opcodes.len(), "opcode")));
            for names in opcodes[..opcodes.len().min(USERS_SHOWN)].chunks(USERS_PER_LINE) {
                self.text.line(format_args!("  {}", names.join(" ")));
            }
            if opcodes.len() > USERS_SHOWN {
                self.text.line(format_args!(
                    "  and {} more, which `--format json` lists",
                    opcodes.len() - USERS_SHOWN
                ));
            }
        }
    }

    pub fn finish(&mut self) -> &Text {
        if self.is_shortened {
            self.text.gap();
            self.text.styled(&[(
                FAINT,
                &format!("File names are relative to {}", self.folder.display()),
            )]);
        }
        &self.text
    }

    fn steps(&mut self, steps: &[Step]) {
        for step in steps {
            self.text.gap();
            self.draw(step, &[], "", "");
        }
    }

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
