//! Small pieces of English for errors and notes, and ways to write figures.

use std::fmt::Display;

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// "a, b and c", with the given last link.
pub fn series(items: impl IntoIterator<Item = impl Display>, link: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {link} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// 2598960 as "2,598,960".
pub fn grouped(number: impl Display) -> String {
    let mut digits = number.to_string();
    let first = usize::from(digits.starts_with('-'));
    let mut end = digits.len();
    while end > first + 3 {
        end -= 3;
        digits.insert(end, ',');
    }
    digits
}

/// "1 card", "2 cards".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A number with a true minus sign.
pub fn signed(number: impl Display) -> String {
    number.to_string().replace('-', "−")
}

/// A, B, … Z, AA, AB, for 0, 1, 2, …
pub fn letters(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.to_string() } else { format!("{}{last}", letters(index / 26 - 1)) }
}

/// A number with at most two decimals and no trailing zeros.
pub fn short(number: f64) -> String {
    ((number * 100.0).round() / 100.0 + 0.0).to_string()
}

/// Unicode's Default_Ignorable_Code_Point: characters that are meant to leave no mark.
pub fn is_invisible(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0xad | 0x34f
            | 0x61c
            | 0x115f..=0x1160
            | 0x17b4..=0x17b5
            | 0x180b..=0x180f
            | 0x200b..=0x200f
            | 0x202a..=0x202e
            | 0x2060..=0x206f
            | 0x3164
            | 0xfe00..=0xfe0f
            | 0xfeff
            | 0xffa0
            | 0xfff0..=0xfff8
            | 0x1bca0..=0x1bca3
            | 0x1d173..=0x1d17a
            | 0xe0000..=0xe0fff
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!([grouped(999), grouped(1000), grouped(-225_150)], ["999", "1,000", "-225,150"]);
        assert_eq!([0, 25, 26, 701, 702].map(letters), ["A", "Z", "AA", "ZZ", "AAA"]);
        assert_eq!(series([1, 2, 3], "or"), "1, 2 or 3");
        assert_eq!([short(63.5), short(-0.001)], ["63.5", "0"]);
    }
}
