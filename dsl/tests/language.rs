//! The records of small programs, one rule each. Conformance compares those in `language/` with
//! llvm-tblgen's; those in `differences/` show where schedgen differs on purpose.

mod support;

use schedgen_base::input::Input;

#[test]
fn programs_give_their_records() {
    insta::glob!("{language,differences}/*.td", |path| {
        let run = support::run(&Input::file(path));
        assert!(run.errors.is_empty(), "{}", run.rendered);
        insta::assert_snapshot!(run.records);
    });
}
