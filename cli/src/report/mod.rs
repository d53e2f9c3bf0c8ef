//! `schedgen report`: one self-contained page. Its markup, style and script are in `cli/page/`.

mod data;

use regex::Regex;

use crate::exit::Failure;
use crate::output::Destination;
use crate::selection::{SomeCpus, require_cpu, with_tables};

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
    subject: SomeCpus,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let SomeCpus { source, cpus } = &arguments.subject;
    let json = with_tables(&source.input()?, cpus, |target, tables| {
        require_cpu(target)?;
        arguments.destination.refuse_inputs(target.records.sources())?;
        let stem = source.file.file_stem().filter(|&stem| stem != "-").unwrap_or("Models".as_ref());
        Ok(data::json(target, tables, target.name.unwrap_or(&stem.to_string_lossy()))?)
    })?;
    arguments.destination.write(&page(&json))
}

/// Text from the model reaches the page only as data, in which nothing can end its element.
fn page(json: &str) -> String {
    let data = json.replace('<', r"\u003c").replace('&', r"\u0026");
    // The scripts are modules, so that tools can check them. Joined into one, they need no imports.
    let imports = Regex::new(r"(?m)^import [^;]*;").expect("the pattern is valid");
    let script = SCRIPTS.map(|script| imports.replace_all(script, "")).join("\n");
    MARKUP
        .replacen("<!-- style -->", &format!("<style>\n{STYLE}</style>"), 1)
        .replacen("<!-- script -->", &format!("<script type=\"module\">\n{script}\n</script>"), 1)
        .replacen(
            "<!-- data -->",
            &format!("<script id=\"data\" type=\"application/json\">{data}</script>"),
            1,
        )
}
