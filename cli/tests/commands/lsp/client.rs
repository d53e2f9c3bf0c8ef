//! Plays the editor.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value as Json, json};

use crate::support::Folder;

pub struct Editor {
    pub folder: Folder,
    pub server: Child,
    replies: BufReader<ChildStdout>,
    pub texts: BTreeMap<String, String>,
    /// By URI.
    shown: BTreeMap<String, Json>,
    /// The number of diagnostics in each publication so far.
    pub publications: Vec<usize>,
    count: usize,
}

impl Editor {
    pub fn new(folder: Folder) -> Editor {
        let mut server =
            folder.command("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(server.stdout.take().unwrap());
        let mut editor = Editor {
            folder,
            server,
            replies,
            texts: BTreeMap::new(),
            shown: BTreeMap::new(),
            publications: Vec::new(),
            count: 0,
        };
        assert!(editor.request("initialize", json!({}))["result"]["capabilities"].is_object());
        editor
    }

    pub fn uri(&self, file: &str) -> String {
        format!(
            "file://{}/{}",
            self.folder.path("").canonicalize().unwrap().display(),
            file.replace(' ', "%20")
        )
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.server.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    fn send(&mut self, mut message: Json) {
        message["jsonrpc"] = "2.0".into();
        let body = message.to_string();
        self.send_bytes(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes());
    }

    pub fn notify(&mut self, method: &str, params: Json) {
        self.send(json!({ "method": method, "params": params }));
    }

    pub fn receive(&mut self) -> Json {
        let mut header = String::new();
        while !header.ends_with("\r\n\r\n") {
            assert_ne!(self.replies.read_line(&mut header).unwrap(), 0, "the server has ended");
        }
        let mut body = vec![0; header["Content-Length:".len()..].trim().parse().unwrap()];
        self.replies.read_exact(&mut body).unwrap();
        let message: Json = serde_json::from_slice(&body).unwrap();
        if let (Some(uri), Json::Array(diagnostics)) =
            (message["params"]["uri"].as_str(), &message["params"]["diagnostics"])
        {
            self.publications.push(diagnostics.len());
            self.shown.insert(uri.into(), diagnostics.clone().into());
        }
        message
    }

    /// Gives the whole response.
    pub fn request(&mut self, method: &str, params: Json) -> Json {
        self.count += 1;
        let id = self.count;
        self.send(json!({ "id": id, "method": method, "params": params }));
        std::iter::repeat_with(|| self.receive()).find(|message| message["id"] == id).unwrap()
    }

    pub fn open(&mut self, file: &str, text: &str) {
        self.texts.insert(file.into(), text.into());
        let document = json!({ "uri": self.uri(file), "version": 0, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    pub fn position_of(&self, file: &str, offset: usize) -> Json {
        let before = &self.texts[file][..offset];
        let line = before.rsplit('\n').next().unwrap();
        json!({ "line": before.matches('\n').count(), "character": line.encode_utf16().count() })
    }

    pub fn splice(&mut self, file: &str, bytes: std::ops::Range<usize>, new: &str) {
        self.count += 1;
        let range = json!({ "start": self.position_of(file, bytes.start), "end": self.position_of(file, bytes.end) });
        let document = json!({ "uri": self.uri(file), "version": self.count });
        self.texts.get_mut(file).unwrap().replace_range(bytes, new);
        self.notify("textDocument/didChange", json!({ "textDocument": document, "contentChanges": [{ "range": range, "text": new }] }));
    }

    pub fn replace(&mut self, file: &str, old: &str, new: &str) {
        let start = self.texts[file].find(old).unwrap();
        self.splice(file, start..start + old.len(), new);
    }

    /// Asks at the `|` in `marked`, which is a part of the file without it.
    pub fn ask_with(&mut self, question: &str, file: &str, marked: &str, mut params: Json) -> Json {
        let offset = self.texts[file].find(&marked.replacen('|', "", 1)).unwrap()
            + marked.find('|').unwrap_or(0);
        let position = self.position_of(file, offset);
        params["textDocument"] = json!({ "uri": self.uri(file) });
        if matches!(question, "codeAction" | "rangeFormatting") {
            params["range"] = json!({ "start": position, "end": position });
        }
        params["position"] = position;
        self.request(&format!("textDocument/{question}"), params)
    }

    pub fn ask(&mut self, question: &str, file: &str, marked: &str) -> Json {
        let mut response = self.ask_with(question, file, marked, json!({}));
        assert!(response["error"].is_null(), "{response}");
        response["result"].take()
    }

    /// What the editor shows for `file` once the server is up to date, each as `line:character code`.
    pub fn diagnostics(&mut self, file: &str) -> Vec<String> {
        // Code actions are of the latest diagnostics, which are published first.
        if let Some(open) = self.texts.keys().next().cloned() {
            self.ask("codeAction", &open, "");
        }
        let shown = self.shown.get(&self.uri(file)).and_then(Json::as_array).into_iter().flatten();
        let describe = |found: &Json| {
            let start = &found["range"]["start"];
            format!(
                "{}:{} {}",
                start["line"],
                start["character"],
                found["code"].as_str().unwrap_or("failure")
            )
        };
        shown.map(describe).collect()
    }

    /// Applies the server's edits to an open file whose text is ASCII.
    pub fn apply(&mut self, file: &str, edits: &Json) {
        for edit in edits.as_array().unwrap().iter().rev() {
            let offset = |end: &str| {
                let place = |part: &str| edit["range"][end][part].as_u64().unwrap() as usize;
                self.texts[file]
                    .split_inclusive('\n')
                    .take(place("line"))
                    .map(str::len)
                    .sum::<usize>()
                    + place("character")
            };
            self.splice(file, offset("start")..offset("end"), edit["newText"].as_str().unwrap());
        }
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        drop(self.server.stdin.take());
        // The server may still be writing.
        let _ = std::io::copy(&mut self.replies, &mut std::io::sink());
        let _ = self.server.wait();
    }
}
