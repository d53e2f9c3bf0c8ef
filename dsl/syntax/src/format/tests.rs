use super::format;
use crate::view::SyntaxView;

fn pieces(text: &str) -> Vec<String> {
    let view = SyntaxView::for_formatting(text);
    view.pieces.iter().map(|piece| view.text(piece.span).into()).collect()
}

#[track_caller]
fn mends(text: &str, mended: &str) {
    assert_eq!(format(text).unwrap(), mended);
    assert_eq!(pieces(text), pieces(mended));
    assert_eq!(format(mended).unwrap(), mended);
}

#[track_caller]
fn keeps(text: &str) {
    mends(text, text);
}

#[test]
fn spacing() {
    for (text, mended) in [
        ("def  A:B < 1 ,[ x,y ] > , C{let L=1 ;}", "def A : B<1, [x, y]>, C { let L = 1; }"),
        ("def:P<( op  R : $a,$b ),( F<1>(x) )>;", "def : P<(op R:$a, $b), (F<1> (x))>;"),
        ("class C<bits <2>n=1>:D<n=1,m =2>;", "class C<bits<2> n = 1> : D<n=1, m = 2>;"),
        ("defvar x=!cast <T> ( a . b ) ;", "defvar x = !cast<T>(a.b);"),
        ("defvar x=!cond(a:1,b  : 2);", "defvar x = !cond(a: 1, b : 2);"),
        ("def A{let I {3-0}=r{7 - 4};}", "def A { let I{3-0} = r{7 - 4}; }"),
        ("if a then{def A#i  #  j;}else{}", "if a then { def A#i # j; } else {}"),
        ("foreach i=-1...2 in def;// why  ", "foreach i = -1...2 in def; // why"),
        ("defvar x=[  {0, 1} ];", "defvar x = [ {0, 1} ];"),
        ("include\t\"a  b.td\"", "include \"a  b.td\""),
    ] {
        mends(text, &format!("{mended}\n"));
    }
}

#[test]
fn statements_go_to_their_depth_and_take_their_comments_along() {
    mends(
        " multiclass M {\n// one\n\tdef A\n     {\nint x;\n        // last\n  }\n \n\nif a then {\ndef B;\n}\n   else\n          def C;\n     }\n",
        "multiclass M {\n  // one\n  def A\n  {\n    int x;\n    // last\n  }\n\n\n  if a then {\n    def B;\n  }\n  else\n    def C;\n}\n",
    );
}

#[test]
fn only_a_top_level_block_may_stay_unindented() {
    keeps("let M = X in {\ndef A;\nlet L = 1 in {\ndef B;\n}\nlet L = 2 in {\n  def C;\n}\n}\n");
    keeps("defset list<A> All = {\ndef B;\n}\nlet L = 1 in\ndef A;\n");
    mends(
        "let M = X in {\ndef A;\n def B;\ndef C;\n}\n",
        "let M = X in {\ndef A;\ndef B;\ndef C;\n}\n",
    );
    mends(
        "foreach i = l in {\nlet L = 1 in {\ndef A;\n}\n}\n",
        "foreach i = l in {\n  let L = 1 in {\n    def A;\n  }\n}\n",
    );
}

#[test]
fn a_continuation_follows_the_word_that_it_stands_below() {
    mends(
        "  def: InstRW<[W],(instregex \"A\",\n                             \"B\"),\n              [X]>;\ndef B :\nC<\n  1\n>;\n",
        "def : InstRW<[W], (instregex \"A\",\n                             \"B\"),\n             [X]>;\ndef B :\n  C<\n    1\n  >;\n",
    );
    keeps("def A : B\n    { let x = 1; }\n");
    mends(
        "def A: B { let x = 1;\n           let y = 2; }\n",
        "def A : B { let x = 1;\n            let y = 2; }\n",
    );
}

#[test]
fn columns_stay_and_move_together() {
    keeps(
        "def A    : W<P0,   1>; // one\ndef Long : W<P015, 2>; // two,\n                       // and more\n",
    );
    keeps("def : W<  1, \"a\">;\ndef : W<100, \"b\">;\n");
    keeps("def  : A<1>;\ndefm : B<1>;\n");
    mends(
        "def A   : W<[P0,P1], 1>;\ndef Long: W<[P2],    2>;\n",
        "def A    : W<[P0, P1], 1>;\ndef Long : W<[P2],     2>;\n",
    );
    mends("def  A : W< 1 >;\ndef  B : W< 2 >;\n", "def A : W<1>;\ndef B : W<2>;\n");
}

#[test]
fn strings_code_and_long_comments_are_not_touched() {
    mends(
        "def A {\n    /* a  \n       b */\ncode c=[{ x  \n\ty=1; }] ;string s=\" a,b \";\n}\n",
        "def A {\n    /* a  \n       b */\n  code c = [{ x  \n\ty=1; }]; string s = \" a,b \";\n}\n",
    );
}

#[test]
fn line_ends_are_kept() {
    mends("def A{ \r\nint x;\r\n\r\n}", "def A {\r\n  int x;\r\n\r\n}\r\n");
    keeps("");
}

#[test]
fn a_comment_switches_it_off() {
    for switch in ["schedgen: fmt", "clang-format"] {
        let kept = format!("// {switch} off\n   def B:C <1> ;  \n // {switch} on\n");
        mends(&format!("def A:C;\n{kept}def D:C;\n"), &format!("def A : C;\n{kept}def D : C;\n"));
    }
}

#[test]
fn both_arms_of_a_condition_are_formatted_if_they_can_be() {
    mends(
        "#ifdef X // x\n def A:B;\n#else\n def A:C;\n#endif\n",
        "#ifdef X // x\ndef A : B;\n#else\ndef A : C;\n#endif\n",
    );
    mends(
        "#ifdef X\ndef A:B {\n#else\ndef A:C {\n#endif\nint x;\n}\n",
        "#ifdef X\ndef A:B {\n#else\ndef A : C {\n#endif\n  int x;\n}\n",
    );
}

#[test]
fn an_unclosed_comment_in_text_that_is_turned_off_hides_nothing() {
    mends("#ifdef X\n{/*\n#endif", "#ifdef X\n{/*\n#endif\n");
    mends("#ifdef X\n{/*\n#endif\ndef A:B;", "#ifdef X\n{/*\n#endif\ndef A : B;\n");
}

#[test]
fn a_syntax_error_is_refused() {
    for text in [
        "def A",
        "def A { int x; ",
        "let x = 1 in { def A; } }",
        "def \"A;",
        "include",
        "#ifdef X\n",
        "#define N/*",
    ] {
        assert_eq!(format(text).unwrap_err().len(), 1, "{text}");
    }
}
