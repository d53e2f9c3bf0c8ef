//! An override that leaves out a read with forwarding.

use schedgen_base::diagnostic::{Category, Code};

use super::dropped_late_read::{Purpose, report};
use crate::lint::Context;

macro_rules! with_list {
    ($list:literal) => {
        example!(
            with "def ReadSum : SchedRead;", "def MAC : Op<[WriteALU, ReadSum], [Reg], [Reg, Reg, Reg]>;";
            "def : WriteRes<WriteALU, []> { let Latency = 2; }", "def : ReadAdvance<ReadSum, 1, [WriteALU]>;",
            "def Slow : SchedWriteRes<[]> { let Latency = 4; }", $list
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "dropped-forwarding",
    category: Category::Pedantic,
    why: "An `InstRW` leaves out a read that has an advance, so the instruction loses its forwarding. \
          An `InstRW` replaces the reads as well as the writes. An instruction that runs on another \
          unit may well have no forwarding: list `ReadDefault` to say so.",
    bad: with_list!("def : InstRW<[Slow], (instrs MAC)>;"),
    good: with_list!("def : InstRW<[Slow, ReadSum], (instrs MAC)>;"),
};

pub(super) fn check(cx: &Context) {
    report(cx, &CODE, Purpose::Forwarding);
}
