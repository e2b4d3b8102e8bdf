//! A list that is typed or pasted as one piece of text, read as a person would read it.

use crate::error::{Error, Result};
use itertools::Itertools;

const LINE_ENDS: [char; 7] = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
const COMMAS: [char; 4] = [',', '，', '、', '،'];
/// U+F0B7 is the bullet of Word's symbol font, which is what its lists paste as.
const ALWAYS_SEPARATORS: [char; 8] = [';', '；', '\t', '•', '◦', '‣', '⁃', '\u{f0b7}'];
/// These are bullets only at the start of a line, and before a space.
const BULLETS: [char; 8] = ['-', '–', '—', '*', '·', '▪', '☐', '>'];
/// A list of shapes may start with these too, so they are bullets only if every line has the same.
const SHAPE_BULLETS: [char; 4] = ['●', '○', '■', '□'];
const DOUBLE_QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: [char; 4] = ['\'', '‘', '’', '‚'];
/// Within one member. Without a bound, a line of nothing but quotes would take quadratic time.
const MOST_APOSTROPHES: usize = 8;

const HOW_TO_BE_PLAIN: &str =
    "put each item on a line of its own, and quotes round any that is to keep its commas";

#[derive(Debug, Default, PartialEq)]
pub struct List {
    pub members: Vec<String>,
    /// Lines such as `Smith, Jo`, which were kept whole but might have been meant as two.
    pub doubtful: Vec<String>,
}

/// The text between two separators.
struct Cell<'a> {
    text: &'a str,
    is_quoted: bool,
    /// `None` at the end of a line.
    separator: Option<char>,
}

impl Cell<'_> {
    fn ends_in_comma(&self) -> bool {
        self.separator.is_some_and(|separator| COMMAS.contains(&separator))
    }
}

/// A list of single words, such as numbers or cards, which any separator or space parts.
pub fn words(typed: &str) -> Vec<String> {
    let cells = lines(typed).into_iter().flat_map(cells);
    cells.flat_map(|cell| cell.text.split_whitespace()).map(str::to_owned).collect()
}

/// A list whose members may hold spaces. Where a person could not be sure either, it asks.
pub fn read(typed: &str) -> Result<List> {
    let lines: Vec<Vec<Cell>> = lines(typed).into_iter().map(cells).collect();
    if let [line] = &lines[..]
        && let [Cell { text, is_quoted: true, .. }] = line[..]
    {
        return read(text);
    }
    lines.iter().flatten().try_for_each(check_quotes)?;
    check_columns(&lines)?;
    // A run is cells with only commas between them: one member, or one for each cell.
    let runs: Vec<&[Cell]> =
        lines.iter().flat_map(|line| line.split_inclusive(|cell| !cell.ends_in_comma())).collect();
    if !commas_separate(&runs)? {
        return Ok(List {
            members: runs.iter().map(|run| joined(run)).collect(),
            doubtful: runs.iter().filter(|run| run.len() > 1).map(|run| joined(run)).collect(),
        });
    }
    let mut members: Vec<String> =
        lines.iter().flatten().map(|cell| cell.text.trim().to_owned()).collect();
    if let Some([.., _, last]) = runs.last()
        && !last.is_quoted
    {
        settle_last_and(&mut members)?;
    }
    Ok(List { members, doubtful: Vec::new() })
}

/// Whether one member of a TOML list is really several, parted by quotes that TOML does not know.
pub fn holds_curly_quoted_list(member: &str) -> bool {
    let marks = member.chars().filter(|letter| !letter.is_whitespace());
    marks.tuple_windows().any(|(close, separator, open)| {
        is_quote(close) && [',', ';'].contains(&separator) && is_quote(open)
    })
}

fn is_quote(letter: char) -> bool {
    DOUBLE_QUOTES.contains(&letter) || SINGLE_QUOTES.contains(&letter)
}

fn is_separator(letter: char) -> bool {
    COMMAS.contains(&letter) || ALWAYS_SEPARATORS.contains(&letter)
}

/// The lines that are not blank, without brackets round them all, and without bullets or numbers.
fn lines(typed: &str) -> Vec<&str> {
    let typed = typed.trim();
    let unbracketed = typed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let text = unbracketed.filter(|inside| !inside.contains(['[', ']'])).unwrap_or(typed);
    let lines: Vec<&str> =
        text.split(LINE_ENDS).map(str::trim).filter(|line| !line.is_empty()).collect();
    let unnumbered: Option<Vec<&str>> =
        lines.iter().zip(1..).map(|(line, number)| without_number(line, number)).collect();
    if let Some(unnumbered) = unnumbered.filter(|lines| lines.len() > 1) {
        return unnumbered;
    }
    let starts_all = |shape: char| lines.len() > 1 && lines.iter().all(|l| l.starts_with(shape));
    let bullets: Vec<char> =
        SHAPE_BULLETS.into_iter().filter(|&shape| starts_all(shape)).chain(BULLETS).collect();
    lines.iter().map(|line| without_bullet(line, &bullets)).collect()
}

fn without_bullet<'a>(line: &'a str, bullets: &[char]) -> &'a str {
    let rest = line.strip_prefix(bullets).filter(|rest| rest.starts_with(char::is_whitespace));
    rest.map_or(line, str::trim_start)
}

/// "3. Cleo" and "3) Cleo", or a spreadsheet's column of numbers, if this is line 3.
fn without_number(line: &str, number: usize) -> Option<&str> {
    let rest = line.strip_prefix(&number.to_string())?;
    match rest.strip_prefix(['.', ')']) {
        Some(rest) => rest.strip_prefix(char::is_whitespace).map(str::trim_start),
        None => rest.strip_prefix('\t').filter(|name| name.starts_with(char::is_alphabetic)),
    }
}

fn cells(line: &str) -> Vec<Cell<'_>> {
    let mut cells = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        let quoted = split_quoted(rest.trim_start_matches(is_space));
        let (text, after) = quoted.unwrap_or_else(|| split_plain(rest));
        let separator = after.chars().next().filter(|&next| is_separator(next));
        rest = &after[separator.map_or(0, char::len_utf8)..];
        if !text.trim().is_empty() {
            cells.push(Cell { text, is_quoted: quoted.is_some(), separator });
        }
    }
    cells
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() && letter != '\t'
}

/// The inside of the quotes that the text starts with, and what follows them. An apostrophe ends
/// nothing, since a closing quote comes only before a separator, a further member or the end.
fn split_quoted(text: &str) -> Option<(&str, &str)> {
    let kinds: [&[char]; 2] = [&DOUBLE_QUOTES, &SINGLE_QUOTES];
    let quotes = kinds.into_iter().find(|quotes| text.starts_with(*quotes))?;
    let inside = text.strip_prefix(quotes)?;
    let closes = |(at, quote): (usize, &str)| {
        let untrimmed = &inside[at + quote.len()..];
        let after = untrimmed.trim_start_matches(is_space);
        let starts_member = after.len() < untrimmed.len() && after.starts_with(is_quote);
        let is_end = after.is_empty() || after.starts_with(is_separator) || starts_member;
        is_end.then_some((&inside[..at], after))
    };
    let candidates = if quotes == DOUBLE_QUOTES { 1 } else { MOST_APOSTROPHES };
    inside.match_indices(quotes).take(candidates).find_map(closes)
}

/// Up to the first separator that is not inside brackets, as that of `Sam (tall, fair)` is.
fn split_plain(text: &str) -> (&str, &str) {
    let mut end = 0;
    while let Some(found) = text[end..].find(|letter| is_separator(letter) || letter == '(') {
        end += found;
        let Some(bracketed) = text[end..].strip_prefix('(') else {
            return text.split_at(end);
        };
        let close = bracketed.find(['(', ')']).filter(|&at| bracketed[at..].starts_with(')'));
        end += 1 + close.unwrap_or(0);
    }
    (text, "")
}

fn check_quotes(cell: &Cell) -> Result<()> {
    let text = cell.text.trim();
    let closed = text.strip_suffix(DOUBLE_QUOTES);
    let is_inches = closed.is_some_and(|number| number.ends_with(|c: char| c.is_ascii_digit()));
    let is_at_an_end = text.starts_with(DOUBLE_QUOTES) || closed.is_some() && !is_inches;
    if !cell.is_quoted && is_at_an_end && text.matches(DOUBLE_QUOTES).count() % 2 == 1 {
        return Err(Error::new(format!("`{text}` has a quote at only one end"))
            .with_hint("remove that quote, or add the other"));
    }
    Ok(())
}

/// Two columns from a spreadsheet are more often first and last names than twice as many items.
fn check_columns(lines: &[Vec<Cell>]) -> Result<()> {
    let has_two = |line: &Vec<Cell>| line.len() == 2 && line[0].separator == Some('\t');
    if lines.len() > 1 && lines.iter().all(has_two) {
        let [left, right] = [0, 1].map(|column| lines[0][column].text.trim());
        let message =
            format!("this list has two columns: are `{left}` and `{right}` one item or two?");
        return Err(
            Error::new(message).with_hint("put each item on a line of its own, with no tab")
        );
    }
    Ok(())
}

/// A comma parts two members, unless the list is one to a line and has names like `Smith, Jo`.
fn commas_separate(runs: &[&[Cell]]) -> Result<bool> {
    let comma_is_no_part_of_a_name = |run: &&[Cell]| {
        run.last().is_some_and(Cell::ends_in_comma)
            || run.len() > 1 && run.iter().any(|cell| cell.is_quoted)
    };
    if runs.len() == 1 || runs.iter().any(comma_is_no_part_of_a_name) {
        return Ok(true);
    }
    let pairs: Vec<_> = runs.iter().filter(|run| run.len() == 2).collect();
    let longer = runs.iter().filter(|run| run.len() > 2).count();
    let has_other_separators = runs.iter().any(|run| run[run.len() - 1].separator.is_some());
    let is_unclear = match longer {
        0 => has_other_separators && pairs.len() == runs.len(),
        _ => pairs.len() > longer,
    };
    if is_unclear {
        let message = format!("is `{}` one item or two?", joined(pairs[0]));
        return Err(Error::new(message).with_hint(HOW_TO_BE_PLAIN));
    }
    Ok(longer > 0 || has_other_separators)
}

/// "Ada, Bo, and Cleo" is three; "Ada, Bo and Cleo" may be, but "pie, fish and chips" is not.
fn settle_last_and(members: &mut [String]) -> Result<()> {
    let Some((last, others)) = members.split_last_mut() else { return Ok(()) };
    if let Some(name) = last.strip_prefix("and ").or_else(|| last.strip_prefix("& ")) {
        *last = name.trim().to_owned();
    } else if last.contains(" and ") && !others.iter().any(|other| other.contains(" and ")) {
        return Err(Error::new(format!("is `{last}` one item or two?"))
            .with_hint("for two, write a comma in place of `and`; for one, put it in quotes"));
    }
    Ok(())
}

/// The run as it was typed.
fn joined(run: &[Cell]) -> String {
    let typed = |cell: &Cell| match cell.separator {
        Some(comma) if cell.ends_in_comma() => format!("{}{comma}", cell.text),
        _ => cell.text.to_owned(),
    };
    run.iter().map(typed).collect::<String>().trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn members(typed: &str) -> String {
        read(typed).unwrap_or_else(|error| panic!("{typed:?}: {error}")).members.join("|")
    }

    #[test]
    fn a_plain_list_is_read_however_it_is_punctuated() {
        for typed in [
            "Ada, Bo B., O'Neill, Dev",
            "Ada,\nBo B.,\r\nO'Neill,\rDev,",
            "Ada; Bo B., O'Neill\tDev",
            "Ada, Bo B.,\nO'Neill, Dev",
            "Ada, Bo B., O'Neill\nDev",
            "- Ada\n* Bo B.\n• O'Neill\n–\tDev",
            "● Ada\n● Bo B.\n● O'Neill\n● Dev",
            "Ada • Bo B. • O'Neill • Dev",
            "1. Ada\n2) Bo B.\n3\tO'Neill\n4.\tDev",
            "“Ada”, \"Bo B.\" 'O'Neill'; «Dev»",
            "[Ada, Bo B., O'Neill, Dev]",
            "\"Ada, Bo B., O'Neill, Dev\"",
            "Ada，Bo B.、O'Neill, and Dev",
        ] {
            assert_eq!(members(typed), "Ada|Bo B.|O'Neill|Dev", "{typed:?}");
        }
    }

    #[test]
    fn what_belongs_to_a_name_stays_in_it() {
        for (typed, expected) in [
            ("Ada\nSmith, Jo", "Ada|Smith, Jo"),
            ("1,000\n2,500", "1,000|2,500"),
            ("\"Smith, Jo\", Ada", "Smith, Jo|Ada"),
            ("Sam (tall, fair), Ada :(, Bo", "Sam (tall, fair)|Ada :(|Bo"),
            ("\"Weird\" Al, 'Tis, 12\"", "\"Weird\" Al|'Tis|12\""),
            ("● circle\n■ square", "● circle|■ square"),
            ("1. Mai\n3. Oktober", "1. Mai|3. Oktober"),
            ("-5\n-7", "-5|-7"),
            ("pie\nfish and chips", "pie|fish and chips"),
        ] {
            assert_eq!(members(typed), expected);
        }
        assert_eq!(read("Ada\nSmith, Jo").unwrap().doubtful, ["Smith, Jo"]);
    }

    #[test]
    fn what_a_person_could_not_tell_is_asked() {
        for typed in [
            "Smith, Jo; Lee, Al",
            "Smith, Jo\nLee, Al\nKing, Martin, Jr",
            "Ada\tLovelace\nBo\tDiddley",
            "Ada, Bo and Cleo",
            "Ada”, “Bo”, “Cleo",
        ] {
            assert!(read(typed).is_err(), "{typed:?}");
        }
    }
}
