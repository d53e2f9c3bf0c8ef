use super::*;

fn is_match(pattern: &str, text: &str) -> Result<bool, String> {
    Regex::new(pattern)?.is_match(text).0
}

#[test]
fn follows_posix() {
    for (pattern, text, expected) in [
        ("b+c", "abbcd", true),
        ("^b", "ab", false),
        ("^a|b", "cb", true),
        ("a$", "ab", false),
        ("^$", "", true),
        ("$", "abc", true),
        ("^(ab){2,3}$", "ababab", true),
        ("^(ab){2,3}$", "abababab", false),
        ("^a{2,}$", "aaa", true),
        (r"^\d$", "d", true),
        (r"^\d$", "7", false),
        (r"^[\d]+$", r"d\", true),
        ("^[]a-]+$", "]-a", true),
        ("^[^[:digit:]]$", "5", false),
        ("^[a&&b]$", "&", true),
        ("^[[.A.]-a]$", "Z", true),
        ("^[[.A.]-a]$", "-", false),
        ("^[[.zero.]-[.nine.][=underscore=]]+$", "7_", true),
        ("^[[.underscore.]]$", "u", false),
        ("^[[.commercial-at.][.US.][.grave-accent.][.DEL.]]+$", "@\x1f`\x7f", true),
        ("^[+--]$", ",", true),
        ("a{,2}", "a{,2}", true),
        ("a()b", "ab", true),
        ("a.b", "a\nb", true),
        ("^(é|ü)$", "ü", true),
        ("^.$", "é", false),
    ] {
        assert_eq!(is_match(pattern, text), Ok(expected), "{pattern} on {text:?}");
    }
}

#[test]
fn refuses_malformed_patterns() {
    let patterns = ["", "(|a)", "a|", "(a", "a)", "*a", "a**", "a+?", "^*", "[a", "[b-a]", "a\\"];
    for pattern in patterns.into_iter().chain(["a{256}", "a{3,2}", "[[:nope:]]", r"(a)\1"]) {
        assert!(is_match(pattern, "a").is_err(), "{pattern}");
    }
}

#[test]
fn refuses_malformed_brackets() {
    for inside in
        ["[:word:]", "[:ascii:]", "0-9-A", "[:digit:]-a", "[.nope.]", "[..]", "[=-=]", "[.a"]
    {
        assert!(is_match(&format!("[{inside}]"), "a").is_err(), "{inside}");
    }
}

#[test]
fn never_backtracks() {
    assert_eq!(is_match("^((a*)*)*b$", &"a".repeat(10_000)), Ok(false));
}

#[test]
fn names_its_limits() {
    let refusal = |pattern: &str| is_match(pattern, "a").unwrap_err();
    assert!(refusal("((a{255}){255}){255}").contains("limit of 20000 states"));
    assert!(refusal(&"a".repeat(20_000)).contains("limit of 16384 bytes"));
    assert!(refusal(&format!("{}a{}", "(".repeat(5000), ")".repeat(5000))).contains("200"));
}

#[test]
fn searching_names_equals_matching_each() {
    let letters = ["", "A", "B", "C"];
    let mut names: Vec<String> = (0..256)
        .map(|number: usize| (0..4).map(|place| letters[number >> (2 * place) & 3]).collect())
        .collect();
    names.sort();
    names.dedup();
    names.reverse();
    let index = NameIndex::new(names.iter().map(String::as_str));
    for prefix in ["", "A", "BC", "D"] {
        for pattern in ["^(A|BB)$", "^B*C", "^A|CC", "^.*B$", "^$", "^(AB)?", "^[^A]{2}", "A$"] {
            let regex = Regex::new(pattern).unwrap();
            let matches = |&position: &u32| {
                let rest = names[position as usize].strip_prefix(prefix);
                rest.is_some_and(|rest| regex.is_match(rest).0.unwrap())
            };
            let expected: Vec<u32> = (0..names.len() as u32).filter(matches).collect();
            assert_eq!(
                index.search(prefix, Some(&regex), &mut 0),
                Ok(expected),
                "{prefix} {pattern}"
            );
        }
    }
}
