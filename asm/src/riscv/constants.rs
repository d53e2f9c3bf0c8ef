//! The instructions that `li` stands for. The ISA leaves them to the assembler. These are LLVM's
//! for any 32-bit constant, and can be longer than LLVM's for a wider one.

/// An instruction with an immediate. The first of a sequence starts from zero, and each later one
/// goes on from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub opcode: &'static str,
    pub immediate: i64,
}

#[derive(Clone, Copy)]
pub(super) struct Extensions {
    pub is_64_bit: bool,
    pub can_set_bit: bool,
    /// The CPU runs `lui` with `addi` as one, so that the pair beats a shorter one.
    pub fuses_lui: bool,
}

pub(super) fn steps_to(value: i64, cpu: Extensions) -> Vec<Step> {
    let mut best = by_twelve_bits(value, cpu);
    let mut consider = |start: i64, opcode, amount: u32, is_worth_a_tie: bool| {
        let mut steps = by_twelve_bits(start, cpu);
        steps.push(Step { opcode, immediate: amount.into() });
        if steps.len() < best.len() || is_worth_a_tie && steps.len() == best.len() {
            best = steps;
        }
    };
    let (low_zeros, high_zeros) = (value.trailing_zeros(), value.leading_zeros());
    if (1..12).contains(&low_zeros) {
        let odd = value >> low_zeros;
        // Both instructions then have a 16-bit form.
        consider(odd, "SLLI", low_zeros, (-32..32).contains(&odd) && !cpu.fuses_lui);
    }
    if cpu.is_64_bit && value > i32::MAX.into() {
        // The bits that the shift drops can be anything.
        for filling in [(1 << high_zeros) - 1, 0] {
            consider(value << high_zeros | filling, "SRLI", high_zeros, false);
        }
    }
    best
}

/// The lowest 12 bits are added last, to the rest.
fn by_twelve_bits(value: i64, cpu: Extensions) -> Vec<Step> {
    let step = |opcode, immediate| Step { opcode, immediate };
    let is_narrow = |number| i32::try_from(number).is_ok();
    let low = value << 52 >> 52;
    let rest = value.wrapping_sub(low);
    if cpu.can_set_bit && value.count_ones() == 1 && (value == 1 << 11 || !is_narrow(value)) {
        return vec![step("BSETI", value.trailing_zeros().into())];
    }
    if rest == 0 {
        return vec![step("ADDI", low)];
    }
    let mut add = "ADDI";
    let mut steps;
    if is_narrow(value) || is_narrow(rest) {
        steps = vec![step("LUI", rest >> 12 & 0xfffff)];
        if cpu.is_64_bit && !is_narrow(rest) {
            // `lui` has set the upper half.
            add = "ADDIW";
        }
    } else {
        let mut shift = rest.trailing_zeros();
        // `lui` shifts by 12 for free.
        if shift > 12
            && !(-2048..2048).contains(&(rest >> shift))
            && is_narrow(rest >> (shift - 12))
        {
            shift -= 12;
        }
        steps = by_twelve_bits(rest >> shift, cpu);
        steps.push(step("SLLI", shift.into()));
    }
    if low != 0 {
        steps.push(step(add, low));
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;

    const RV64: Extensions = Extensions { is_64_bit: true, can_set_bit: true, fuses_lui: false };

    fn run(steps: &[Step]) -> i64 {
        steps.iter().fold(0, |value: i64, &Step { opcode, immediate }| match opcode {
            "LUI" => ((immediate << 12) as i32).into(),
            "ADDI" => value.wrapping_add(immediate),
            "ADDIW" => (value.wrapping_add(immediate) as i32).into(),
            "SLLI" => value << immediate,
            "SRLI" => (value as u64 >> immediate) as i64,
            _ => value | 1 << immediate,
        })
    }

    #[test]
    fn the_steps_give_the_constant() {
        let mut scattered = 1_i64;
        for shift in 0..64 {
            scattered = scattered.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            for near in [1 << shift, -1 << shift, scattered >> shift, scattered << shift] {
                for value in (-2..=2).map(|offset| i64::wrapping_add(near, offset)) {
                    let steps = steps_to(value, RV64);
                    assert_eq!(run(&steps), value, "{steps:?}");
                    assert!(steps.len() <= if i32::try_from(value).is_ok() { 2 } else { 8 });
                }
            }
        }
    }
}
