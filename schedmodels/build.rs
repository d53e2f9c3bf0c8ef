//! Compiles the model of each feature that is on.

fn main() -> Result<(), schedgen_codegen::Error> {
    println!("cargo::rerun-if-changed=build.rs");
    let features = std::env::var("CARGO_CFG_FEATURE").unwrap_or_default();
    for feature in features.split_terminator(',') {
        schedgen_codegen::Build::new(format!("models/{feature}.td"))
            .output_name(format!("{feature}.rs"))
            .compile()?;
    }
    Ok(())
}
