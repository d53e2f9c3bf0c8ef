fn main() -> Result<(), schedgen_codegen::Error> {
    schedgen_codegen::Build::new("models/tiny.td").compile()
}
