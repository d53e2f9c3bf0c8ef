// The doctests of schedgen-codegen 0.1.0, and a call of each method that they leave out.

fn tiny() -> Result<(), schedgen_codegen::Error> {
    schedgen_codegen::Build::new("models/tiny.td").compile()
}

fn aarch64() -> Result<(), schedgen_codegen::Error> {
    schedgen_codegen::Build::new("llvm/lib/Target/AArch64/AArch64.td")
        .include_dir("llvm/include")
        .include_dir("llvm/lib/Target/AArch64")
        .cpus(["neoverse-n1", "cortex-a55"])
        .output_name("arm64.rs")
        .compile()?;
    Ok(())
}

fn others() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let mut build = schedgen_codegen::Build::new(std::path::PathBuf::from("models/tiny.td"));
    build.define("WIDE").warn("pedantic").deny("unused-resource").allow(String::from("default"));
    Ok(build.clone().opcode_type("crate::Op").out_dir("src").compile()?)
}
