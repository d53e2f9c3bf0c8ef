//! `schedgen lsp` against `tblgen-lsp-server`: the time from an edit to its diagnostics.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use anyhow::{Context as _, Result, ensure};
use serde_json::{Value as Json, json};

use super::Context;
use super::measure::median;
use super::row::{Figure, Row, Target};
use crate::llvm::{Llvm, SourceTree};
use crate::project;

const ONE_CPUS_FILE: &str = "AArch64SchedNeoverseN1.td";
const SPEEDUP: f64 = 15.0;

pub(super) fn rows(context: &Context) -> Result<Vec<Row>> {
    let (llvm, root) = match &context.args.llvm_19 {
        Some(folder) => (Llvm::installed(19)?, SourceTree::new(folder)?.target("AArch64")?),
        None => (context.llvm.clone(), context.tree()?.target("AArch64")?),
    };
    let mut ours = Command::new(context.schedgen()?.program());
    let mut ours = Server::open(ours.arg("lsp"), &root.file.with_file_name(ONE_CPUS_FILE))?;
    let mut theirs = llvm.tool("tblgen-lsp-server").context(
        "Debian has tblgen-lsp-server in mlir-19-tools, and --llvm-19 DIR names its sources",
    )?;
    for folder in &root.include_dirs {
        theirs.arg("--tablegen-extra-dir").arg(folder);
    }
    // It cannot find the root of a CPU's file, so it is given the root to edit.
    let mut theirs = Server::open(&mut theirs, &root.file)?;
    let mut times = Vec::new();
    for version in 1..=context.runs() {
        times.push([ours.edit(version)?, theirs.edit(version)?]);
    }
    let figure = |side: usize| {
        let seconds = median(times.iter().map(|pair| pair[side]));
        Figure::new(seconds, format!("{seconds:.3} s"))
    };
    let what = "Diagnostics after an edit of one CPU's file, AArch64";
    Ok(vec![Row::ratio(
        what,
        figure(0),
        figure(1).of(&format!("tblgen-lsp-server {}", llvm.version)),
        Target::TimesFaster(SPEEDUP),
    )])
}

struct Server {
    process: Child,
    replies: BufReader<ChildStdout>,
    uri: String,
    text: String,
}

impl Server {
    fn open(command: &mut Command, file: &Path) -> Result<Server> {
        let mut process =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let replies = BufReader::new(process.stdout.take().context("the server has no output")?);
        let mut server = Server {
            process,
            replies,
            uri: format!("file://{}", file.display()),
            text: project::read(file)?,
        };
        server.request("initialize", json!({ "capabilities": {} }))?;
        let document = json!({ "uri": server.uri, "languageId": "tablegen", "version": 0, "text": server.text });
        server.send(
            json!({ "method": "textDocument/didOpen", "params": { "textDocument": document } }),
        )?;
        server.settle()?;
        Ok(server)
    }

    /// Adds a mistake, and gives the seconds until it is reported.
    fn edit(&mut self, version: usize) -> Result<f64> {
        let mistake = format!("Missing{version}");
        let params = json!({
            "textDocument": { "uri": self.uri, "version": version },
            "contentChanges": [{ "text": format!("{}def : {mistake};\n", self.text) }],
        });
        let start = Instant::now();
        self.send(json!({ "method": "textDocument/didChange", "params": params }))?;
        while !self.receive()?["params"]["diagnostics"].to_string().contains(&mistake) {}
        let seconds = start.elapsed().as_secs_f64();
        self.settle().map(|()| seconds)
    }

    /// Waits until the server has nothing more to do, so that it takes no time from the other.
    fn settle(&mut self) -> Result<()> {
        let params = json!({ "textDocument": { "uri": self.uri }, "position": { "line": 0, "character": 0 } });
        self.request("textDocument/codeAction", params.clone())?;
        self.request("textDocument/hover", params)
    }

    fn request(&mut self, method: &str, params: Json) -> Result<()> {
        self.send(json!({ "id": method, "method": method, "params": params }))?;
        while self.receive()?["id"] != method {}
        Ok(())
    }

    fn send(&mut self, mut message: Json) -> Result<()> {
        message["jsonrpc"] = "2.0".into();
        let body = message.to_string();
        let input = self.process.stdin.as_mut().context("the server has no input")?;
        Ok(input.write_all(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes())?)
    }

    fn receive(&mut self) -> Result<Json> {
        let mut header = String::new();
        while !header.ends_with("\r\n\r\n") {
            ensure!(self.replies.read_line(&mut header)? > 0, "the server has ended");
        }
        let mut body = vec![0; header.trim_start_matches("Content-Length:").trim().parse()?];
        self.replies.read_exact(&mut body)?;
        Ok(serde_json::from_slice(&body)?)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
