//! `--html`: a page about the regions that `analyze` or `mca` looked at.

mod estimate;

use std::path::Path;

use schedgen_authoring::loop_page::Loop;
use schedgen_codegen::internal::write_if_changed;
use serde::Serialize;

pub use self::estimate::estimated;
use crate::code::{Code, Models};
use crate::exit::Failure;
use crate::output::html::{Page, modules};
use crate::output::refuse_input;
use crate::terminal;

const PAGE: Page = Page {
    body: include_str!("../../../page/loop/body.html"),
    modules: modules!["loop/main.js", "loop/timeline.js"],
};

/// Each has a timeline, so a page of thousands would be slow to write and to open.
const MOST_LOOPS: usize = 100;

#[derive(Default, Serialize)]
pub struct LoopPage {
    loops: Vec<Loop>,
    left_out: usize,
}

impl LoopPage {
    /// `describe` is not called for a region that the page has no room for.
    pub fn add(&mut self, describe: impl FnOnce() -> Loop) {
        if self.loops.len() < MOST_LOOPS {
            self.loops.push(describe());
        } else {
            self.left_out += 1;
        }
    }

    /// With no region, an error has been reported, and an older page stays as it is.
    pub fn write(&self, path: &Path, code: &Code, models: &Models) -> Result<(), Failure> {
        if self.loops.is_empty() {
            return Ok(());
        }
        refuse_input(path, &code.sources)?;
        models.sources().map_or(Ok(()), |sources| refuse_input(path, sources))?;
        terminal::allow_closed_pipe(write_if_changed(path, PAGE.with_data(self)?.as_bytes()))
    }
}
