//! What the page does in a browser is tested in `cli/page/tests/`.

use percent_encoding::percent_decode_str;

use crate::support::{Folder, Run, edited, schedgen};

#[test]
fn the_page_needs_no_other_file() {
    let page = schedgen("report cores.td").text();
    assert!(page.starts_with("<!doctype html>") && page.contains("\"MADD\""));
    for reference in ["src=", "href=", "url(", "://"] {
        assert!(!page.contains(reference), "the page has {reference}");
    }
}

#[test]
fn the_page_holds_every_module_that_it_imports() {
    assert_imports_resolve(&schedgen("report cores.td").text());
    let folder = Folder::new();
    folder.write("cores.td", edited(&[])).write("block", "MUL a, a, a");
    folder.succeed(&["analyze", "cores.td", "block", "--cpu", "big", "--html", "loop.html"]);
    assert_imports_resolve(&folder.read("loop.html"));
    for command in ["analyze cores.td", "mca --model cores.td"] {
        let run = Run::of(&mut folder.command(&format!("{command} block --cpu big --html block")));
        assert!(run.error(2).contains("block is an input"), "{command}");
    }
}

fn assert_imports_resolve(page: &str) {
    let map = page.split("<script type=\"importmap\">").nth(1).unwrap().lines().next().unwrap();
    let map: serde_json::Value = serde_json::from_str(map).unwrap();
    let modules = map["imports"].as_object().unwrap();
    let mut imports = 0;
    for (importer, url) in modules {
        let source = percent_decode_str(url.as_str().unwrap()).decode_utf8().unwrap();
        // An import in a comment is of types alone.
        for line in source.lines().filter(|line| !line.contains("@import")) {
            let Some((_, rest)) = line.split_once("} from \"") else { continue };
            let name = rest.trim_end_matches("\";");
            assert!(modules.contains_key(name), "{importer} imports {name}");
            imports += 1;
        }
    }
    assert!(imports >= modules.len());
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
