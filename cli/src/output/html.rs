//! Self-contained pages. Their markup, style and scripts are in `cli/page/`.

use std::collections::BTreeMap;
use std::io;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;

use super::json::write_line;

const STYLE: &str = include_str!("../../page/page.css");
const COMMON: &[Module] = modules!["common/address.js", "common/dom.js", "common/table.js"];
const POLICY: &str =
    "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'";
const ESCAPED_IN_URLS: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'?').add(b'"').add(b'/');

pub struct Page {
    pub body: &'static str,
    /// The first is run. It can import the others, and the common ones.
    pub modules: &'static [Module],
}

pub struct Module {
    /// What other modules import it by: `#` and its path in `cli/page/`.
    pub name: &'static str,
    pub source: &'static str,
}

/// Takes paths in `cli/page/`.
macro_rules! modules {
    ($($path:literal),* $(,)?) => {
        &[$($crate::output::html::Module {
            name: concat!("#", $path),
            source: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/page/", $path)),
        }),*]
    };
}
pub(crate) use modules;

impl Page {
    /// The modules go in unchanged, as the `data:` URLs of an import map. So the browser links them,
    /// and refuses the whole page if an import is wrong.
    pub fn with_data(&self, data: &impl Serialize) -> io::Result<String> {
        let url = |module: &Module| {
            let source = utf8_percent_encode(module.source, ESCAPED_IN_URLS);
            (module.name, format!("data:text/javascript;charset=utf-8,{source}"))
        };
        let imports: BTreeMap<_, _> = self.modules.iter().chain(COMMON).map(url).collect();
        let import_map = embedded(&BTreeMap::from([("imports", imports)]))?;
        let (body, main, data) = (self.body, self.modules[0].name, embedded(data)?);
        Ok(format!(
            r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>schedgen</title>
<style>
{STYLE}</style>
<script type="importmap">{import_map}</script>
</head>
<body>
{body}<script id="data" type="application/json">{data}</script>
<script type="module">import "{main}";</script>
</body>
</html>
"#
        ))
    }
}

/// Text from a model reaches the page only as JSON, in which nothing can end its element.
fn embedded(value: &impl Serialize) -> io::Result<String> {
    let mut json = Vec::new();
    write_line(&mut json, value)?;
    let json = String::from_utf8(json).map_err(io::Error::other)?;
    Ok(json.replace('<', r"\u003c").replace('&', r"\u0026"))
}
