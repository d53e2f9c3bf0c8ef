//! Sends each request to the code that answers it.

use std::io;

use lsp_server::ErrorCode;
use schedgen_base::provider::identity;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::names::Cursor;
use crate::protocol::{Position, Range, path_of};
use crate::server::Server;
use crate::workspace::file_among;
use crate::{actions, completion, hover, navigation, rename};

pub struct Refusal {
    pub code: ErrorCode,
    pub message: String,
}

/// The parameters of every request that is about a document.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Params {
    text_document: Identifier,
    #[serde(default)]
    position: Position,
    range: Option<Range>,
    #[serde(default)]
    new_name: String,
    #[serde(default)]
    context: Json,
}

#[derive(Deserialize)]
struct Identifier {
    uri: String,
}

impl Server<'_> {
    pub fn answer(&mut self, method: &str, params: Json) -> Result<Json, Refusal> {
        match (method, method.strip_prefix("textDocument/")) {
            _ if self.is_shut_down => Err(Refusal {
                code: ErrorCode::InvalidRequest,
                message: "the server has been shut down".into(),
            }),
            ("initialize", _) => Ok(capabilities()),
            ("shutdown", _) => {
                self.is_shut_down = true;
                Ok(Json::Null)
            }
            ("workspace/symbol", _) => {
                let surveys = self.surveys.values().map(|known| &*known.last_whole);
                Ok(navigation::search(
                    &self.workspace,
                    surveys,
                    params["query"].as_str().unwrap_or_default(),
                ))
            }
            (_, Some(question)) if QUESTIONS.contains(&question) => {
                match serde_json::from_value(params) {
                    Ok(params) => self.answer_about_document(question, params),
                    Err(error) => {
                        Err(Refusal { code: ErrorCode::InvalidParams, message: error.to_string() })
                    }
                }
            }
            _ => Err(Refusal {
                code: ErrorCode::MethodNotFound,
                message: format!("unknown method {method}"),
            }),
        }
    }

    fn answer_about_document(&mut self, question: &str, params: Params) -> Result<Json, Refusal> {
        let path = identity(&path_of(&params.text_document.uri));
        let Some(document) = self.workspace.documents.get(&path) else {
            return Err("the document is not open".to_owned().into());
        };
        let alone = document.alone();
        let text = &alone.files()[0];
        match question {
            "formatting" | "rangeFormatting" => return Ok(actions::format(text, params.range)),
            "completion" => {
                // An old survey will do, and typing must not wait for a new one.
                let known = self.surveyed(&path).map(|known| known.last_whole.clone());
                let survey = known.map_or_else(|| self.survey(&path), Ok)?;
                return Ok(completion::complete(&survey, &path, text, params.position));
            }
            "codeAction" => {
                if self.report.is_none() {
                    self.check_all()?;
                }
                let report =
                    self.report.as_ref().ok_or(io::Error::from(io::ErrorKind::Interrupted))?;
                return Ok(actions::code_actions(
                    &self.workspace,
                    report,
                    &path,
                    params.range.unwrap_or_default(),
                ));
            }
            _ => {}
        }
        let survey = self.survey(&path)?;
        let Some(file) = file_among(&survey.sources, &path) else { return Ok(Json::Null) };
        let cursor = Cursor::new(&survey, file, params.position);
        Ok(match question {
            "hover" => json!(hover::hover(&cursor)),
            "inlayHint" => hover::opcode_counts(&survey, file, params.range),
            "definition" => navigation::definitions(&self.workspace, &cursor),
            "references" => navigation::references(
                &self.workspace,
                &cursor,
                params.context["includeDeclaration"] == true,
            ),
            "documentSymbol" => navigation::symbols(&cursor),
            _ => rename::rename(&self.workspace, &cursor, &params.new_name)?,
        })
    }
}

const QUESTIONS: [&str; 10] = [
    "codeAction",
    "completion",
    "definition",
    "documentSymbol",
    "formatting",
    "hover",
    "inlayHint",
    "rangeFormatting",
    "references",
    "rename",
];

fn capabilities() -> Json {
    const INCREMENTAL: u8 = 2;
    json!({
        "serverInfo": { "name": "schedgen", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "textDocumentSync": { "openClose": true, "change": INCREMENTAL, "save": true },
            "codeActionProvider": { "codeActionKinds": ["quickfix"] },
            "completionProvider": { "triggerCharacters": ["."] },
            "definitionProvider": true,
            "documentFormattingProvider": true,
            "documentRangeFormattingProvider": true,
            "documentSymbolProvider": true,
            "hoverProvider": true,
            "inlayHintProvider": true,
            "referencesProvider": true,
            "renameProvider": true,
            "workspaceSymbolProvider": true,
        },
    })
}

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Refusal { code: ErrorCode::RequestFailed, message }
    }
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        error.to_string().into()
    }
}
