//! A build script, so that tests can read what it prints. Its arguments are a file, and then calls
//! such as `deny=warnings`.

fn main() -> Result<(), schedgen_codegen::Error> {
    let mut arguments = std::env::args().skip(1);
    let mut build = schedgen_codegen::Build::new(arguments.next().unwrap());
    for call in arguments {
        match call.split_once('=').unwrap() {
            ("allow", lint) => build.allow(lint),
            ("warn", lint) => build.warn(lint),
            ("deny", lint) => build.deny(lint),
            (_, cpu) => build.cpus([cpu]),
        };
    }
    build.compile()
}
