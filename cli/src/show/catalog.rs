//! `schedgen show` alone: the CPUs that can be named without a file.

use schedgen_authoring::project::{Origin, Project, main_path};
use serde::Serialize;

use super::{Format, spreadsheet};
use crate::exit::Failure;
use crate::output::Align::Left;
use crate::output::{Table, Text, json};

#[derive(Serialize)]
struct Catalog {
    cpus: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    name: String,
    target: String,
    origin: Origin,
    file: String,
}

pub fn print(project: &Project, format: Format) -> Result<(), Failure> {
    let mut cpus = Vec::new();
    for root in project.catalog()? {
        let file = main_path(&root.input).display().to_string();
        cpus.extend(root.cpu_names().into_iter().map(|name| Entry {
            name,
            target: root.name.clone(),
            origin: root.origin,
            file: file.clone(),
        }));
    }
    match format {
        Format::Text => {
            let mut table = Table::new([("CPU", Left), ("Target", Left), ("File", Left)]);
            for Entry { name, target, file, .. } in cpus {
                table.row([name, target, file]);
            }
            let mut text = Text::default();
            table.write(&mut text, 0);
            text.print()
        }
        Format::Json => json::print_document(&Catalog { cpus }),
        Format::Csv => {
            let rows = cpus
                .iter()
                .map(|cpu| [&cpu.name, &cpu.target, &cpu.file].map(|text| spreadsheet::cell(text)));
            crate::terminal::print(spreadsheet::encode(&["cpu", "target", "file"], rows)?)
        }
    }
}
