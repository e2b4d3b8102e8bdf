//! Numbers as PDF, SVG and DXF all take them: short, and never with an exponent.

/// Appends `value`, rounded to `places` decimals, without trailing zeros.
#[inline]
pub fn push(out: &mut Vec<u8>, value: f64, places: u32) {
    let unit = 10_u64.pow(places);
    let scaled = (value.abs() * unit as f64 + 0.5) as u64;
    if value < 0.0 && scaled > 0 {
        out.push(b'-');
    }
    let mut digits = itoa::Buffer::new();
    out.extend_from_slice(digits.format(scaled / unit).as_bytes());
    if !scaled.is_multiple_of(unit) {
        // Adding the unit keeps the fraction's leading zeros.
        let fraction = &digits.format(unit + scaled % unit)[1..];
        out.push(b'.');
        out.extend_from_slice(fraction.trim_end_matches('0').as_bytes());
    }
}

/// The values, parted by spaces.
pub fn list(values: impl IntoIterator<Item = f64>, places: u32) -> String {
    let mut out = Vec::new();
    for value in values {
        push(&mut out, value, places);
        out.push(b' ');
    }
    out.pop();
    out.into_iter().map(char::from).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_short_and_plain() {
        let values = [0.0, -0.0004, 1.05, -12.5, 3.0, 0.9996, 1e-9, 14400.0];
        assert_eq!(super::list(values, 3), "0 0 1.05 -12.5 3 1 0 14400");
    }
}
