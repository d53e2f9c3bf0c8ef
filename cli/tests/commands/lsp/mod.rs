//! `schedgen lsp`

mod client;
mod diagnostics;
mod requests;

use client::Editor;

use crate::support::Folder;

const ROOT: &str = r#"include "schedgen.td"
def WriteALU : SchedWrite;
let AsmString = "add $a, $b" in def ADDrr : Op<[WriteALU]>;
def ADDri : Op<[WriteALU]>;
def MUL : Op<[WriteALU]>;
include "big core.td"
def Small : Cpu<"small">;
let SchedModel = Small in {
  def SmallPipe : ProcResource<1>;
  def : WriteRes<WriteALU, [SmallPipe]>;
}
"#;

const CORE: &str = "big core.td";
const BIG: &str = r#"def Big : Cpu<"big">;
// A write on one pipe.
class OnPipe<ProcResourceKind pipe, int latency> : SchedWriteRes<[pipe]> {
  // Only for show.
  int Depth = latency;
  let Latency = Depth;
}
multiclass Pair<ProcResourceKind pipe> {
  def Fast : OnPipe<pipe, 2>;
  def Slow : OnPipe<pipe, 5>;
}
let SchedModel = Big in {
  def BigPipe : ProcResource<2>;
  def : WriteRes<WriteALU, [BigPipe]>;
  defm Long : Pair<BigPipe>;
  def : InstRW<[LongFast], (instregex "^ADD")>;
  def : InstRW<[LongSlow], (instrs MUL)>;
}
"#;

fn project() -> Folder {
    let folder = Folder::new();
    folder
        .write("schedgen.toml", "version = 1\ninputs = [\"root.td\"]\n")
        .write("root.td", ROOT)
        .write(CORE, BIG);
    folder
}

/// With one CPU's file open.
fn editor() -> Editor {
    let mut editor = Editor::new(project());
    editor.open(CORE, BIG);
    editor
}

#[test]
#[ignore = "needs Neovim"]
fn neovim_shows_an_error_and_formats() {
    let folder = project();
    folder.write("check.lua", include_str!("neovim.lua"));
    let mut neovim = std::process::Command::new("nvim");
    neovim
        .args(["--headless", "--clean", "-n", "-i", "NONE", CORE, "-c", "luafile check.lua"])
        .current_dir(folder.path(""));
    neovim
        .env("SCHEDGEN", env!("CARGO_BIN_EXE_schedgen"))
        .env("XDG_CACHE_HOME", folder.path("cache"))
        .env("XDG_STATE_HOME", folder.path("state"));
    let run = crate::support::Run::of(&mut neovim);
    assert_eq!(
        run.stdout, "unknown name `BigPip`\n  def : WriteRes<WriteALU, [BigPip]>;\n",
        "{}",
        run.stderr
    );
}
