//! The architecture's encodings of constants.

use crate::decoder::sign_extended;

/// A number with its low `bits` set, for 1 to 64 bits.
pub(super) fn mask(bits: u32) -> u64 {
    u64::MAX >> (64 - bits)
}

/// The low `bits` of a number whose other bits are all alike, so that none is lost.
pub(super) fn truncated(number: i64, bits: u32) -> Option<u64> {
    let upper = number as u64 & !mask(bits);
    (upper == 0 || upper == !mask(bits)).then_some(number as u64 & mask(bits))
}

/// `N:immr:imms` of a logical instruction: a run of ones, rotated, in elements that repeat.
pub(super) fn logical(value: u64, bits: u32) -> Option<i64> {
    let value = (value & mask(bits)) * (u64::MAX / mask(bits));
    if value == 0 || value == u64::MAX {
        return None;
    }
    let size = [2, 4, 8, 16, 32, 64].into_iter().find(|&size| value.rotate_right(size) == value)?;
    // A run starts at a one that has a zero below it.
    let start = (value & !value.rotate_left(1)).trailing_zeros();
    let element = value.rotate_right(start) & mask(size);
    let ones = element.trailing_ones();
    if element != mask(ones) {
        return None;
    }
    let immr = (size - start) % size;
    let imms = !(2 * size - 1) & 63 | (ones - 1);
    Some(i64::from((size / 64) << 12 | immr << 6 | imms))
}

/// Whether `N:immr:imms` gives a constant for a register of `bits`.
pub(super) fn is_logical_encoding(encoding: i64, bits: u32) -> bool {
    let imms = encoding & 63;
    let Some(log_size) = (encoding >> 12 << 6 | !imms & 63).checked_ilog2() else { return false };
    let size = 1 << log_size;
    size <= i64::from(bits) && imms % size != size - 1
}

/// The 8 bits of a floating-point constant, which is ±(16 to 31) / 16 × 2^(-3 to 4).
pub(super) fn small_float(value: f64) -> Option<i64> {
    let bits = value.to_bits();
    let exponent = (bits >> 52 & 0x7ff) as i64 - 1023;
    let (sign, fraction) = ((bits >> 63) as i64, (bits >> 48 & 15) as i64);
    let fits = bits & mask(48) == 0 && (-3..=4).contains(&exponent);
    fits.then_some(sign << 7 | ((exponent - 1) & 7) << 4 | fraction)
}

/// One bit for each byte, if every byte is all zeros or all ones.
pub(super) fn byte_mask(value: u64) -> Option<i64> {
    value.to_be_bytes().into_iter().try_fold(0, |bits, byte| match byte {
        0 => Some(bits << 1),
        0xff => Some(bits << 1 | 1),
        _ => None,
    })
}

/// The 16 bits with which `movz` gives `value` at this shift. Zero takes no shift.
pub(super) fn wide(value: u64, shift: u32) -> Option<i64> {
    let fits = value & !(0xffff << shift) == 0 && (value != 0 || shift == 0);
    fits.then_some((value >> shift) as i64)
}

/// Whether SVE's `dup` and `cpy` give an element of `bits`: a signed byte, perhaps shifted by 8.
pub(super) fn is_sve_copy(number: i64, bits: u32) -> bool {
    let Some(element) = truncated(number, bits) else { return false };
    let element = sign_extended(element, bits);
    i8::try_from(element).is_ok() || element & 0xff == 0 && i16::try_from(element).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The value of each valid `N:immr:imms` that has no spare bits, as the architecture defines it.
    fn every_logical() -> impl Iterator<Item = (i64, u64)> {
        [2u32, 4, 8, 16, 32, 64].into_iter().flat_map(|size| {
            (1..size).flat_map(move |ones| {
                (0..size).map(move |rotation| {
                    let bit = |at: u32| u64::from((at + rotation) % size < ones) << at;
                    let prefix = [(2, 60), (4, 56), (8, 48), (16, 32), (32, 0), (64, 4096)];
                    let (_, prefix) = prefix.into_iter().find(|&(of, _)| of == size).unwrap();
                    (i64::from(prefix | rotation << 6 | (ones - 1)), (0..64).map(bit).sum())
                })
            })
        })
    }

    #[test]
    fn every_logical_constant_is_encoded() {
        assert_eq!(every_logical().count(), 5334);
        for (encoding, value) in every_logical() {
            assert_eq!(logical(value, 64), Some(encoding), "{value:#x}");
            assert!(is_logical_encoding(encoding, 64), "{encoding}");
        }
        // With the spare bits of `immr`, and without the runs that fill an element.
        assert_eq!((0..8192).filter(|&encoding| is_logical_encoding(encoding, 64)).count(), 7680);
        assert_eq!(logical(0xff, 32), Some(7));
        assert_eq!(logical(0x8000_0001, 32), Some(65));
        for (value, bits) in [(0, 64), (u64::MAX, 64), (0xffff_ffff, 32), (5, 32), (0x1234, 16)] {
            assert_eq!(logical(value, bits), None, "{value:#x}");
        }
    }

    #[test]
    fn small_floats_have_four_bits_of_fraction() {
        let encoded = [2.0, 1.0, -0.125, 31.0, 0.0, 32.0, 0.1, f64::NAN].map(small_float);
        assert_eq!(encoded, [Some(0), Some(112), Some(192), Some(63), None, None, None, None]);
    }

    #[test]
    fn masks_and_copies() {
        assert_eq!(byte_mask(0xff00_0000_0000_ffff), Some(0b1000_0011));
        assert_eq!(byte_mask(0x7f), None);
        assert!(is_sve_copy(255, 8) && is_sve_copy(-256, 32) && is_sve_copy(0xff00, 16));
        assert!(!is_sve_copy(255, 16) && !is_sve_copy(256, 8) && !is_sve_copy(0xff00, 32));
    }
}
