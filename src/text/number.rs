//! Whole numbers as people write them.

/// The value of `1000`, `1e3`, `1.0E+03` or `10^3`, or `u64::MAX` if it is larger. A fraction is no number.
pub fn parse(item: &[u8]) -> Option<u64> {
    if let Some(value) = digits(item) {
        return Some(value);
    }
    if let Some(exponent) = item.strip_prefix(b"10^") {
        return Some(power_of_ten(digits(exponent)?));
    }
    let (mantissa, exponent) = split_at_first(item, b"eE")?;
    let exponent = digits(exponent.strip_prefix(b"+").unwrap_or(exponent))?;
    let (whole, fraction) = split_at_first(mantissa, b".").unwrap_or((mantissa, b"0"));
    digits(fraction)?;
    let fraction = &fraction[..fraction.iter().rposition(|&digit| digit != b'0').map_or(0, |last| last + 1)];
    let scale = power_of_ten(exponent.checked_sub(fraction.len() as u64)?);
    Some(fraction.iter().fold(digits(whole)?, append_digit).saturating_mul(scale))
}

pub fn is_number(item: &[u8]) -> bool {
    parse(item).is_some()
}

pub(super) fn is_digits(item: &[u8]) -> bool {
    !item.is_empty() && item.iter().all(u8::is_ascii_digit)
}

fn digits(item: &[u8]) -> Option<u64> {
    is_digits(item).then(|| item.iter().fold(0, append_digit))
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "it folds over a slice")]
fn append_digit(value: u64, digit: &u8) -> u64 {
    value.saturating_mul(10).saturating_add(u64::from(digit - b'0'))
}

fn power_of_ten(exponent: u64) -> u64 {
    10_u64.saturating_pow(exponent.min(20) as u32)
}

fn split_at_first<'a>(item: &'a [u8], marks: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let index = item.iter().position(|byte| marks.contains(byte))?;
    Some((&item[..index], &item[index + 1..]))
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn exact_whole_numbers_are_read() {
        for spelling in ["1500", "01500", "15e2", "1.5e3", "1.50E+03", "0.15e4"] {
            assert_eq!(parse(spelling.as_bytes()), Some(1500), "{spelling}");
        }
        assert_eq!(parse(b"10^9"), Some(1_000_000_000));
    }

    #[test]
    fn large_numbers_never_wrap_round() {
        for spelling in ["18446744073709551617", "1e64", "1e4294967297", "10^99", "2e19"] {
            assert_eq!(parse(spelling.as_bytes()), Some(u64::MAX), "{spelling}");
        }
    }

    #[test]
    fn nothing_else_is_a_number() {
        for spelling in ["", "-1", "1.5", "1.000", "1.", "1.25e1", "1e-3", "1e", "e9", ".1e1", "1.e1", "0x10", "2^3"] {
            assert_eq!(parse(spelling.as_bytes()), None, "{spelling}");
        }
    }
}
