use super::*;

/// The statement that the comment `/**/` speaks of, without its layout.
fn subject(text: &str) -> Option<String> {
    let view = SyntaxView::of_text(text);
    let (_, subject) = view.comments().find(|&(comment, _)| view.text(comment) == "/**/")?;
    Some(view.without_layout(subject?).collect())
}

#[test]
fn a_comment_speaks_of_one_whole_statement() {
    for (text, wanted) in [
        ("def A;\n/**/\n// more\ndef B : C<{1}>; def D;", "def B : C<{ 1 }>;"),
        ("def A; /**/\ndef B;", "def A;"),
        ("def A { let x{0} = 1; /**/\n} def B;", "def A { let x { 0 } = 1; }"),
        ("def A : C<[\n/**/\nx]>; def B;", "def A : C<[x]>;"),
        ("/**/ let x = {1} in let y = 2 in def A; def B;", "let x = { 1 } in let y = 2 in def A;"),
        ("let x = 1 in { /**/\ndef A; } def B;", "let x = 1 in { def A; }"),
        ("let x = 1 in {\n/**/ def A; def B; }", "def A;"),
        (
            "/**/ foreach i = {0...1} in { def A#i; } def B;",
            "foreach i = { 0 ... 1 } in { def A#i; }",
        ),
        ("/**/ if a then { def A; } else def B; def C;", "if a then { def A; } else def B;"),
        ("if a then\n/**/ def A; else def B;", "def A;"),
        (
            "if a then\n/**/ if b then def A; else def B; else def C;",
            "if b then def A; else def B;",
        ),
        (
            "/**/ multiclass M<bits<1> b = {0}> { def A; } def B;",
            "multiclass M<bits<1> b = { 0 }> { def A; }",
        ),
        ("/**/ defset list<C> S = { def A; } def B;", "defset list<C> S = { def A; }"),
        (
            "/**/ def A { code c = [{ } // }]; string s = \"\\\"}\"; } def B;",
            "def A { code c = [{ } // }]; string s = \"\\\"}\"; }",
        ),
        ("/**/\n#ifdef X\ndef A;\n#else\ndef B;\n#endif", "def A;"),
        ("include \"a.td\"\n/**/ def A\ndef B;", "def A"),
    ] {
        assert_eq!(subject(text).as_deref(), Some(wanted), "{text}");
    }
}

#[test]
fn a_comment_may_speak_of_nothing() {
    for text in [
        "def A;\n/**/",
        "let x = 1 in { def A;\n/**/\n} def B;",
        "/**/ include \"a.td\"\ndef A;",
        "def A { string s = \"/**/\"; }",
    ] {
        assert_eq!(subject(text), None, "{text}");
    }
}

#[test]
fn a_head_stops_before_the_body() {
    let text = "let m = M in {\n  def : W<A, // why\n    [B]> { let L = 3; }\n}";
    let head = |at| {
        SyntaxView::of_text(text).head_text_at(text.find(at).unwrap() as u32).collect::<String>()
    };
    assert_eq!(head("3"), "def : W<A, [B]>");
    assert_eq!(head("M"), "let m = M");
}

#[test]
fn the_items_of_a_list_are_found_whatever_they_hold() {
    let list = "[a, /* ], /* b */ */ C<[1, 2], \"\\\",\">, // c,\n [{ , }], [d],]<T>";
    let text = format!("defvar x = {list} # [e];");
    let view = SyntaxView::of_text(&text);
    let items = |length: usize| -> Vec<_> {
        let items = view.list_items(Span { start: 11, end: 11 + length as u32 });
        items.into_iter().map(|item| view.text(item)).collect()
    };
    assert_eq!(items(list.len()), ["a", "C<[1, 2], \"\\\",\">", "[{ , }]", "[d]"]);
    assert!(items(list.len() + " # [e]".len()).is_empty());
}

#[test]
fn any_text_is_kept_whole() {
    let text = "#ifdef /* a */ X // b\r\n} else in “é”\u{A0}def { \"é\\\n#else x\n class [é include if ; // c \n[{ /* é";
    for (end, _) in text.char_indices() {
        let view = SyntaxView::of_text(&text[..end]);
        let mut rebuilt = String::new();
        for index in 0..=view.pieces.len() {
            assert!(view.space_before(index).trim_ascii().is_empty());
            rebuilt += view.space_before(index);
            rebuilt += view.pieces.get(index).map_or("", |piece| view.text(piece.span));
        }
        assert_eq!(rebuilt, text[..end]);
        let parent = |node: &Node| node.parent.map_or(node.span, |parent| view.node(parent).span);
        assert!(view.nodes.iter().all(|node| parent(node).contains(node.span)));
    }
}

#[test]
fn deep_nesting_needs_no_stack_of_the_caller() {
    let text = format!("defvar v = {}1{};", "[".repeat(490), "]".repeat(490));
    let small = std::thread::Builder::new().stack_size(512 << 10);
    let nodes =
        small.spawn(move || SyntaxView::of_text(&text).nodes.len()).unwrap().join().unwrap();
    assert_eq!(nodes, 1 + 2 * 490);
}
