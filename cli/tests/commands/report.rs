//! What the page does in a browser is tested in `cli/page/page.test.js`.

use crate::support::{Folder, Run, edited, schedgen};

#[test]
fn the_page_needs_no_other_file() {
    let page = schedgen("report cores.td").text();
    assert!(page.starts_with("<!doctype html>") && page.contains("\"MADD\""));
    for reference in ["src=", "href=", "url(", "\nimport ", "://"] {
        assert!(!page.contains(reference), "the page has {reference}");
    }
}

#[test]
fn model_text_adds_no_element() {
    let tags = |file| schedgen(&format!("report {file}")).text().matches('<').count();
    assert_eq!(tags("hostile.td"), tags("cores.td"));
}

#[test]
fn a_failure_leaves_the_output_as_it_was() {
    let folder = Folder::new();
    let run = |arguments| Run::of(&mut folder.command(arguments));
    folder.write("cores.td", edited(&[])).write("broken.td", "def");

    run("report cores.td -o page.html").text();
    run("report broken.td -o page.html").error(1);
    assert_eq!(folder.read("page.html"), schedgen("report cores.td").text());
    assert!(run("report cores.td -o cores.td").error(2).contains("would be overwritten"));
    assert_eq!(folder.read("cores.td"), edited(&[]));
}
