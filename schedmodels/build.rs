//! For `assembly`, compiles the model of each feature that is on. For `sources`, lists the models'
//! files. Without those it does nothing, and the tables in `tables/` are used.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "assembly")]
    for feature in env::var("CARGO_CFG_FEATURE")?.split_terminator(',') {
        let file = format!("models/{feature}.td");
        if Path::new(&file).exists() {
            schedgen_codegen::Build::new(file)
                .assembly()
                .output_name(format!("{feature}.rs"))
                .compile()?;
        }
    }
    if cfg!(feature = "sources") {
        println!("cargo::rerun-if-changed=models");
        let list = format!("&[{}]", embedded_files(Path::new("models"), "")?);
        fs::write(PathBuf::from(env::var("OUT_DIR")?).join("sources.rs"), list)?;
    }
    Ok(())
}

/// Rust text that pairs the name and the text of each model file under `folder`, in order of name.
fn embedded_files(folder: &Path, prefix: &str) -> io::Result<String> {
    let mut entries = folder.read_dir()?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    let mut list = String::new();
    for entry in entries {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            list += &embedded_files(&entry.path(), &format!("{name}/"))?;
        } else if name.ends_with(".td") {
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/models/", {name:?})"#);
            list += &format!("({name:?}, include_str!({path})),\n");
        }
    }
    Ok(list)
}
