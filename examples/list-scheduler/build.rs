fn main() -> Result<(), schedgen_codegen::Error> {
    schedgen_codegen::Build::new("models/cores.td").opcode_type("crate::ir::Op").compile()
}
