//! Mistakes in the language: each gives one error, at the text to change.

mod support;

use support::run_text;

/// `@` marks where each error starts, and `codes` names them in order.
#[track_caller]
fn check(marked: &str, codes: &[&str]) {
    let places = marked.lines().enumerate().flat_map(|(line, text)| {
        text.match_indices('@')
            .enumerate()
            .map(move |(earlier, (offset, _))| (line + 1, offset + 1 - earlier))
    });
    let expected: Vec<_> =
        places.zip(codes).map(|((line, column), code)| format!("{line}:{column} {code}")).collect();
    let run = run_text(marked.replace('@', ""));
    assert_eq!(expected.len(), codes.len(), "a mark is missing");
    assert_eq!(run.errors, expected, "{}", run.rendered);
}

#[track_caller]
fn check_each(code: &str, cases: &[&str]) {
    for case in cases {
        check(case, &[code]);
    }
}

#[test]
fn syntax() {
    check_each(
        "syntax-error",
        &[
            "def @a\ndef b;",
            "def a { int x = @1 }",
            "def a { int x = 1; }@;",
            "class A; def a : A @A;",
            "def a { int x = !add(1, 2@; }",
            "def a { list<int> x = [1 @2]; }",
            "def a { int x = 1 @+ 2; }",
            "class A { int x; } def a : A { x @= 1; }",
            "@deff a; def b { dag d = (a); }",
            "def a { string s = @\"open;\n}",
            "def a; @/* open",
            "def a { code c = @[{ open; }",
            "def a @{ int x = 1;",
            "def a @{ int x = 1;\ndef b;",
            "let x = 1 @{ def a; } def b { dag d = (a); }",
            "foreach i = [1] in { def a; } @}",
            "def @class;",
            "@include 3",
            "defvar x = !switch(1, 1: 2@);",
            "class A { bits<2> x; } def a : A { let append x@{0} = 1; }",
        ],
    );
}

#[test]
fn preprocessor() {
    check_each(
        "invalid-directive",
        &[
            "@#endif\n",
            "@#else\n",
            "@#ifdef A\n",
            "@#define\n",
            "#define A @1\n",
            "#define A @/*\ndef lost;\n",
            "#ifdef A @/*\n#endif\n",
            "#ifdef A\n#else\n@#else\n#endif\n",
        ],
    );
}

#[test]
fn names() {
    check_each(
        "unknown-name",
        &[
            "def a : @Missing { let x = 1; } def b { int y = a.x; }",
            "def a { @Missing m; }",
            "def a { int x = @later; } defvar later = 1;",
            "multiclass M { def a; } def d : @M;",
            "class C; defm d : @C; def e { dag x = (d_a); }",
            "class K; def a { K k = @!cast<K>(\"b\"); } def b : K;",
            "foreach i = [1] in { defvar v = i; } def a { int x = @v; }",
        ],
    );
    check_each(
        "unknown-field",
        &[
            "def a { let @x = 1; }",
            "let @x = 1 in { def a; def b; }",
            "multiclass M { def a; def b; } let @x = 1 in defm m : M;",
            "class A; class B : A { int x = 1; } class C<A a> { int y = a.@x; }",
        ],
    );
    check_each(
        "duplicate-definition",
        &[
            "def a; @def a;",
            "multiclass M { def a; } defm m : M; @defm m : M;",
            "class A { int x; } class @A;",
            "multiclass M { def a; } multiclass @M { def b; }",
            "def a; defvar @a = 1;",
            "def a { int x; defvar @x = 1; }",
            "class A<int x, int @x>;",
            "class A; def a : A, @A;",
            "def a { string @NAME; }",
            "def a { int x = 1; list<int> l = !foreach(@x, [1], x); }",
        ],
    );
}

#[test]
fn types() {
    check_each(
        "type-mismatch",
        &[
            "def a { int x = @\"1\"; }",
            "def a { bits<2> x = @0b111; }",
            "def a { list<int> x = [1, @\"b\"]; }",
            "class A; class B; def b : B; def a { A x = @b; }",
            "class A<int n>; def a : A<@[1]>;",
            "def a { int x = !if(true, 1, @\"b\"); }",
            "def a { int x = !size(@1); }",
            "defvar l = @[];",
            "def a { field int x = !add(1, @?); }",
            "multiclass M { def @?; }",
            "class A { int x; } let x = @\"s\" in def a : A;",
            "class A { int x; } class B { string @x = \"s\"; } def a : A, B;",
            "class A; defset list<A> all = { @def a; }",
            "foreach i = [1] in def @i;",
            "defvar x = !switch(1, @\"a\": 2, 3);",
            "defvar x = !switch(1, 1: 2, @\"a\");",
            "def a; defvar x = !sort(item, [a], @item);",
            "def a; defvar x = !sort(item, @(a), 1);",
            "def a { int x = 1; let append @x = 2; }",
            "def a { list<int> x; let prepend x = @2; }",
            "multiclass M { def a { bits<2> x; } } let append @x = 1 in defm m : M;",
            "defvar x = !strconcat(\"a\", @?);",
            "class K; defvar x = !exists<K>(@?);",
        ],
    );
}

#[test]
fn arguments() {
    check_each(
        "wrong-arguments",
        &[
            "class A<int n>; def a : @A;",
            "class A<int n = ?>; def a : @A;",
            "class A<int n> { int x = n; } def a : A<1, @2>;",
            "class A<int n = 0>; def a : A<@m = 1>;",
            "class A<int n = 0>; def a : A<1, @n = 1>;",
            "class A<int n = 0, int m = 0>; def a : A<m = 1, @2>;",
            "def a { int x = @!sub(1); }",
            "def a { int x = @!cast(1); }",
            "def a { string s = !cast<@code>(\"x\"); }",
            "defvar x = !range([7, 8], @5);",
        ],
    );
}

#[test]
fn values() {
    check_each(
        "unresolved-value",
        &[
            "def a { int x; int y = @x; }",
            "def a { bits<2> x = @4; }",
            "def a { bit has = 0; int x = !if(has, 1, ?); int y = @x; }",
            "def a { int x = @[1][1]; }",
            "def a { int @x = 1; let x = !add(x, 1); }",
            "def a { int x = 1; let x = @x; }",
            "class A<int x> { int x = @x; }",
            "class A<int n> { bit b = @n; } def a : A<2>; def b : A<3>;",
            "class A; def b; def a { A x = @!cast<A>(\"b\"); }",
        ],
    );
    check_each(
        "invalid-operation",
        &[
            "defvar x = @!div(1, 0);",
            "def a { int d = 0; field int x = @!div(1, d); }",
            "class A<int n> { int x = @!cond(!eq(n, 1) : 1); } def a : A<2>;",
            "class A<list<int> l> { int x = @!head(l); } def a : A<[]>;",
            "def a; def b; defvar d = @!con((a), (b));",
            "class K; defvar x = @!instances<K>(\"(\");",
            "def a; def b; def c { dag d = (a); let append d = @(b); }",
            "defvar s = @!substr(\"ab\", 3);",
            "defvar s = @!subst(\"\", \"a\", \"b\");",
        ],
    );
    check_each(
        "invalid-range",
        &[
            "def a { bits<2> x; bit y = @x{2}; }",
            "def a { bits<2> x; let @x{0, 0} = 0; }",
            "def a { int x; let @x{0} = 0; }",
            "defvar l = [10, 11, 12, 13]; defvar x = l[3 @1];",
            "multiclass M<int n> { foreach i = 0...@n in def a#i; }",
        ],
    );
    check_each(
        "assertion-failed",
        &[
            "assert @false, \"no\";",
            "multiclass M<int n> { assert @!lt(n, 2), \"no\"; def a; } defm m : M<2>;",
            "class A<int n> { assert @n, \"no\"; } def a { A unread = A<0>; }",
        ],
    );
}

#[test]
fn independent_mistakes_are_all_reported() {
    check(
        "class A { int x = 0; }
         def a : A { let x = @; }
         def b : @Aa;
         def c : A { let @y = 1; let x = @\"s\"; }
         def d { A first = a; A second = b; int q = @!div(1, 0); }",
        &["syntax-error", "unknown-name", "unknown-field", "type-mismatch", "invalid-operation"],
    );
}

#[test]
fn a_failure_shows_the_statements_that_led_to_it() {
    let run = run_text(
        "class Rate<int units> { int Cycles = !div(4, units); }
multiclass Pipe<int units> {
  def _rate : Rate<units>;
}
foreach units = [2, 0] in
  defm P#units : Pipe<units>;
",
    );
    insta::assert_snapshot!(run.rendered);
}

#[test]
fn an_error_in_the_prelude_is_placed_in_the_authors_text() {
    check("def Unfinished :\ninclude @\"schedgen.td\"", &["syntax-error"]);
    check("if true then\ninclude @\"schedgen.td\"", &["misplaced-statement"]);
    check("class @Op<int x> { int y = x; }\ninclude \"schedgen.td\"", &["duplicate-definition"]);
    check("def Open @{\ninclude \"schedgen.td\"", &["syntax-error"]);
}

#[test]
fn a_misplaced_part_of_the_prelude_is_one_error() {
    check_each(
        "misplaced-prelude",
        &[
            "include @\"schedgen/extensions.td\"",
            "include @\"schedgen/machine.td\"\ndef Core : Cpu<\"core\">;",
            "include @\"schedgen/extensions.td\"\ninclude \"schedgen.td\"",
        ],
    );
}

#[test]
fn a_misplaced_prelude_hides_no_earlier_error() {
    check(
        "def a : @Missing;\ninclude @\"schedgen/extensions.td\"",
        &["unknown-name", "misplaced-prelude"],
    );
}

#[test]
fn a_mistake_with_one_repair_carries_it() {
    for (wrong, right) in [
        ("class Unit; def a : Uint;", "class Unit; def a : Unit;"),
        ("def Load; defvar x = Laod;", "def Load; defvar x = Load;"),
        ("def a { int Size; let size = 1; }", "def a { int Size; let Size = 1; }"),
        ("class C<int size = 0>; def : C<siz = 1>;", "class C<int size = 0>; def : C<size = 1>;"),
        ("multiclass Pair { def a; } defm : Piar;", "multiclass Pair { def a; } defm : Pair;"),
        ("defvar x = !mull(1, 2);", "defvar x = !mul(1, 2);"),
        ("calss C;", "class C;"),
        ("def a\ndef b;", "def a;\ndef b;"),
        ("def\u{A0}a\u{200B};", "def a;"),
        ("include \"shedgen.td\"", "include \"schedgen.td\""),
    ] {
        assert_eq!(run_text(wrong).fixed, right);
        assert!(run_text(right).errors.is_empty(), "{right}");
    }
}

#[test]
fn a_guess_among_equals_is_no_fix() {
    let text = "def Port0; def Port1; defvar x = Port;";
    let run = run_text(text);
    assert!(run.rendered.contains("did you mean `Port0`?"), "{}", run.rendered);
    assert_eq!(run.fixed, text);
}

#[test]
fn a_defm_reports_all_its_clashes_at_once() {
    let defs: String = (0..90).map(|number| format!("def Unit{number};\n")).collect();
    let run = run_text(defs + "multiclass M { foreach i = 0...99 in def NAME#i; }\ndefm Unit : M;");
    assert_eq!(run.errors, ["92:1 duplicate-definition"]);
    assert!(run.rendered.contains("`Unit0`, `Unit1`, `Unit2` and 87 more are defined twice"));
    assert_eq!(run.rendered.matches("is first defined here").count(), 90, "{}", run.rendered);
}

#[test]
fn a_field_that_llvm_renamed_points_to_its_new_name() {
    let class = "class W { list<int> ReleaseAtCycles; list<int> AcquireAtCycles; }";
    let run = run_text(format!(
        "{class} let ResourceCycles = [2] in def : W {{ let StartAtCycles = [1]; }}"
    ));
    assert!(run.rendered.contains("LLVM has renamed it to `ReleaseAtCycles`"), "{}", run.rendered);
    assert_eq!(
        run.fixed,
        format!("{class} let ReleaseAtCycles = [2] in def : W {{ let AcquireAtCycles = [1]; }}")
    );
}

#[test]
fn a_guess_prefers_the_same_model_and_never_names_another() {
    let fixed = |name: &str| {
        let run = run_text(format!(
            "class Model; def N1 : Model; def N2 : Model;
             class Write {{ Model SchedModel = ?; }} class Use<Write write> : Write;
             def WriteLd1 : Write;
             let SchedModel = N1 in {{ def N1Write3c : Write; def N1Divide : Write; }}
             let SchedModel = N2 in {{ def N2Write3c1V : Write; def WriteLd2 : Write; def : Use<{name}>; }}"
        ));
        assert_eq!(run.errors.len(), 1);
        run.fixed.rsplit(['<', '>']).nth(1).unwrap().to_owned()
    };
    assert_eq!(fixed("N2Write3c"), "N2Write3c1V");
    assert_eq!(fixed("WriteLd"), "WriteLd2");
    assert_eq!(fixed("N2Divide"), "N2Divide");
}
