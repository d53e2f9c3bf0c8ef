//! `schedgen report`: one self-contained page. Its markup, style and script are in `cli/page/`.

mod data;

use std::io::Write;
use std::path::{Path, PathBuf};

use regex::Regex;
use schedgen_codegen::internal::{files_read, write_if_changed};

use crate::exit::Failure;
use crate::generate::refuse_inputs;
use crate::output::escape_in_json;
use crate::selection::with_target;
use crate::source::Source;
use crate::terminal;

const MARKUP: &str = include_str!("../../page/page.html");
const STYLE: &str = include_str!("../../page/page.css");
const SCRIPTS: [&str; 3] = [
    include_str!("../../page/widgets.js"),
    include_str!("../../page/views.js"),
    include_str!("../../page/page.js"),
];

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Include only this CPU; can be repeated
    #[arg(long = "cpu", value_name = "NAME")]
    cpus: Vec<String>,
    /// Write the page to this file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let file = &arguments.source.file;
    let output = arguments.output.as_deref().filter(|&path| path != Path::new("-"));
    let json = with_target(&arguments.source.input()?, &arguments.cpus, |target, tables| {
        let inputs: Vec<_> = files_read(target.records.sources()).map(Path::to_owned).collect();
        refuse_inputs(output.into_iter(), &inputs)?;
        let stem = file.file_stem().filter(|&stem| stem != "-").unwrap_or("Models".as_ref());
        data::json(target, tables, target.name.unwrap_or(&stem.to_string_lossy()))
    })?;
    let page = page(&json);
    match output {
        Some(path) => Ok(write_if_changed(path, page.as_bytes())?),
        None => {
            let mut out = terminal::stdout();
            out.write_all(page.as_bytes())?;
            Ok(out.flush()?)
        }
    }
}

/// Text from the model reaches the page only as data, in which nothing can end its element.
fn page(json: &str) -> String {
    let data = escape_in_json(json, |it| matches!(it, '<' | '&') || it >= '\x7f');
    // The scripts are modules, so that tools can check them. Joined into one, they need no imports.
    let imports = Regex::new(r"(?m)^import [^;]*;").expect("the pattern is valid");
    let script = SCRIPTS.map(|script| imports.replace_all(script, ""));
    MARKUP
        .replacen("<!-- style -->", &format!("<style>\n{STYLE}</style>"), 1)
        .replacen(
            "<!-- script -->",
            &format!("<script type=\"module\">\n{}\n</script>", script.join("\n")),
            1,
        )
        .replacen(
            "<!-- data -->",
            &format!("<script id=\"data\" type=\"application/json\">{data}</script>"),
            1,
        )
}
