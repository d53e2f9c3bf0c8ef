//! A write whose name states another latency than it has.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_eval::DefId;

use crate::lint::Context;

macro_rules! with_latency {
    ($write:literal) => {
        example!($write, "def : SchedAlias<WriteALU, Write_2c_ALU>;")
    };
}

pub(super) static CODE: Code = Code {
    name: "misnamed-latency",
    category: Category::Lint,
    why: "The name of a write states a latency, as `_2c`, `2cyc` or `Lat2` do, and its `Latency` is \
          another. Those who pick the write by its name get a figure that they did not mean. A \
          model in which most such names mean something else is left alone.",
    bad: with_latency!("def Write_2c_ALU : SchedWriteRes<[]> { let Latency = 7; }"),
    good: with_latency!("def Write_2c_ALU : SchedWriteRes<[]> { let Latency = 2; }"),
};

struct Named {
    write: DefId,
    stated: i64,
    latency: i64,
}

pub(super) fn check(cx: &Context) {
    for (_, model) in cx.models() {
        let named = |&write: &DefId| {
            let stated = latency_in_name(cx.display_name(write))?;
            Some(Named { write, stated, latency: cx.int(write, cx.field.Latency)? })
        };
        let writes = cx.members.of(model.def, cx.class.SchedWriteRes).iter().filter_map(named);
        let (right, wrong): (Vec<Named>, Vec<Named>) =
            writes.partition(|named| named.stated == named.latency);
        if wrong.len() > right.len().max(1) {
            continue;
        }
        let is_used =
            |write: DefId| model.structure.costs.iter().any(|(_, cost)| cost.def == write);
        for Named { write, stated, latency } in wrong {
            // A write without a result has latency 0, whatever time it takes.
            if latency == 0 || !cx.spend(write, model.structure.costs.len() / 8) || !is_used(write)
            {
                continue;
            }
            let message = format!("`{}` has latency {latency}", cx.display_name(write));
            let diagnostic =
                Diagnostic::new(&CODE, cx.reader.at_field(write, cx.field.Latency), message)
                    .label(format!("its name says {stated}"))
                    .help("correct the latency or the name");
            cx.report(write, diagnostic);
        }
    }
}

/// `None` if the name states none, several, or a range such as `3_4c`.
fn latency_in_name(name: &str) -> Option<i64> {
    let words: Vec<_> = name.split('_').collect();
    let mut stated = words.iter().enumerate().filter_map(|(position, word)| {
        let ends_range = position > 0 && words[position - 1].parse::<u32>().is_ok();
        Some((latency_in_word(word)?, ends_range))
    });
    match (stated.next()?, stated.next()) {
        ((cycles, false), None) => Some(cycles),
        _ => None,
    }
}

/// `2c`, or a word that ends like `Write2cyc` or `WriteLat2`.
fn latency_in_word(word: &str) -> Option<i64> {
    let word = word.to_ascii_lowercase();
    let counted = word.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    let before = counted.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let is_latency = match &word[counted.len()..] {
        "c" => before.is_empty() || before.ends_with("write"),
        "cy" | "cyc" | "cycle" | "cycles" => !before.ends_with("to"),
        "" => before.ends_with("lat") || before.ends_with("latency"),
        _ => false,
    };
    counted[before.len()..].parse().ok().filter(|_| is_latency)
}
