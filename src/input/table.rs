//! A table as a spreadsheet or a school's system saves it, and which of its columns holds the names.

use super::heading::{Heading, plain};
use super::likeness::{first_alike, is_blank};
use super::list;
use super::source::unicode;
use crate::error::{Error, Result};
use crate::prose::{grouped, series};
use itertools::Itertools;

/// In bytes.
pub const TABLE_LIMIT: usize = 8 << 20;
const MOST_COLUMNS: usize = 256;
/// The separator and the headings are found in so many rows.
const FIRST_ROWS: usize = 50;
/// Above the headings.
const MOST_TITLE_ROWS: usize = 5;
/// Where two part a file equally well, the earlier is the less likely to be part of a name.
const SEPARATORS: [u8; 4] = [b'\t', b';', b'|', b','];

/// A column, as the user asks for it.
pub enum Column {
    Heading(String),
    /// From 1.
    Number(usize),
}

pub struct Table {
    /// Empty if it has none.
    pub headings: Vec<String>,
    /// Each has a cell for every column, and no column is empty throughout.
    rows: Vec<Vec<String>>,
    /// Where each column is in the file, from 1.
    numbers: Vec<usize>,
}

fn filled(row: &[String]) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

fn rows_of(text: &str, separator: u8) -> impl Iterator<Item = Vec<String>> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    let tidy =
        |cell: &str| if is_blank(cell) { String::new() } else { cell.split_whitespace().join(" ") };
    // Nothing can fail in text that is whole in memory, and whose rows may differ in length.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    records
        .map(move |record| record.iter().take(MOST_COLUMNS).map(tidy).collect_vec())
        .filter(|row| filled(row) > 0)
}

/// How many cells most of the first rows have, and how many have that.
fn usual_width(rows: impl Iterator<Item = usize>) -> (usize, usize) {
    let counts = rows.take(FIRST_ROWS).counts();
    counts.into_iter().max_by_key(|&(width, rows)| (rows, width)).unwrap_or_default()
}

/// The one that parts the most rows into as many cells as each other.
fn separator_of(text: &str) -> Option<u8> {
    // Under a lone heading, "King, Ada" is one name.
    let has_a_lone_heading =
        text.lines().next().is_some_and(|line| !line.contains(',') && Heading::of(line).is_some());
    let are_commas_in_names =
        has_a_lone_heading && text.split(',').skip(1).all(|rest| rest.starts_with(' '));
    let evenness = |separator: u8| {
        let (width, rows) = usual_width(rows_of(text, separator).map(|row| row.len()));
        (width > 1).then_some((rows, separator))
    };
    SEPARATORS
        .into_iter()
        .rev()
        .filter(|&separator| separator != b',' || !are_commas_in_names)
        .filter_map(evenness)
        .max_by_key(|&(rows, _)| rows)
        .map(|(_, it)| it)
}

/// A first line with a digit or a final colon is a title, if an empty one sets it apart.
fn without_title(text: &str) -> &str {
    let is_padding =
        |letter: char| letter.is_whitespace() || SEPARATORS.map(char::from).contains(&letter);
    let Some((first, rest)) = text.split_once('\n') else { return text };
    let first = first.trim_matches(is_padding);
    let is_one_cell = !first.contains(SEPARATORS.map(char::from));
    let is_set_apart = rest.lines().next().is_some_and(|line| line.chars().all(is_padding));
    let is_a_title = first.ends_with(':')
        || first.contains(char::is_numeric) && !rest.contains(char::is_numeric);
    if is_one_cell && is_set_apart && is_a_title { rest } else { text }
}

fn text_of(name: &str, bytes: &[u8]) -> Result<String> {
    const HOW_TO_SAVE: &str = "in your spreadsheet, choose Save As, and then “CSV UTF-8”";
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(
            Error::new(format!("{name} is a workbook, not plain text")).with_hint(HOW_TO_SAVE)
        );
    }
    if bytes.len() > TABLE_LIMIT {
        let message = format!("{name} is over the limit of 8 MiB for a list");
        return Err(Error::new(message).with_hint("save only the rows and columns that you need"));
    }
    unicode(name, bytes).map_err(|error| {
        error.with_hint(format!("{HOW_TO_SAVE}; in a text editor, the encoding UTF-8"))
    })
}

impl Table {
    /// A heading among `wanted` helps to find the row of headings.
    pub fn read(name: &str, bytes: &[u8], wanted: &[Column]) -> Result<Self> {
        let text = text_of(name, bytes)?;
        // Excel may name the separator on a line of its own.
        let (stated, text) = match text.strip_prefix("sep=").and_then(|rest| rest.split_once('\n'))
        {
            Some((separator, rest)) => (separator.bytes().next(), rest),
            None => (None, &*text),
        };
        let text = without_title(text);
        let is_a_typed_list = name.to_lowercase().ends_with(".txt") && wanted.is_empty();
        let rows = match stated.or_else(|| separator_of(text)) {
            Some(separator) if !is_a_typed_list || separator == b'\t' => {
                rows_of(text, separator).collect()
            }
            _ if is_a_typed_list => {
                let list = list::read(text).map_err(|error| error.concerning(name))?;
                list.members.into_iter().map(|member| vec![member]).collect()
            }
            _ => rows_of(text, 0).collect(),
        };
        let table = Self::of_rows(rows, wanted);
        match table.rows.is_empty() {
            true => Err(Error::new(format!("{name} has no names in it"))
                .with_hint("put one name on each line")),
            false => Ok(table),
        }
    }

    fn of_rows(mut rows: Vec<Vec<String>>, wanted: &[Column]) -> Self {
        let mut headings = Vec::new();
        if let Some(place) = heading_row(&rows, wanted) {
            headings = rows.drain(..=place).next_back().unwrap_or_default();
        }
        // A title, a total or the headings again are not of the list.
        let (width, _) = usual_width(rows.iter().map(|row| filled(row)));
        let is_a_remark = |row: &Vec<String>| width > 2 && filled(row) == 1;
        while rows.pop_if(|row| is_a_remark(row)).is_some() {}
        rows.retain(|row| *row != headings);
        let columns = 0..rows.iter().map(Vec::len).max().unwrap_or(0);
        let is_used = |&column: &usize| {
            rows.iter().any(|row| row.get(column).is_some_and(|cell| !cell.is_empty()))
        };
        let used = columns.filter(is_used).collect_vec();
        let cells = |row: &Vec<String>| {
            used.iter().map(|&at| row.get(at).cloned().unwrap_or_default()).collect()
        };
        Self {
            headings: if headings.is_empty() { headings } else { cells(&headings) },
            rows: rows.iter().map(cells).collect(),
            numbers: used.iter().map(|column| column + 1).collect(),
        }
    }

    pub fn width(&self) -> usize {
        self.numbers.len()
    }

    /// The column that anyone would take for the names: first names, before any others.
    pub fn obvious_column(&self) -> Option<usize> {
        let headed = |kind| {
            self.headings
                .iter()
                .positions(|heading| Heading::of(heading) == Some(kind))
                .collect_vec()
        };
        let candidates =
            [headed(Heading::FirstNames), headed(Heading::Names), (0..self.width()).collect()];
        candidates.into_iter().find(|columns| !columns.is_empty())?.into_iter().exactly_one().ok()
    }

    /// The one to offer first: the obvious one, or else the first that has words and no digits.
    pub fn likeliest_column(&self) -> usize {
        let is_of_words =
            |cell: &String| cell.contains(char::is_alphabetic) && !cell.contains(char::is_numeric);
        self.obvious_column().or(self.rows[0].iter().position(is_of_words)).unwrap_or(0)
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn find(&self, wanted: &Column) -> Option<usize> {
        match wanted {
            Column::Heading(typed) => {
                self.headings.iter().position(|heading| plain(heading) == plain(typed))
            }
            Column::Number(number) => self.numbers.iter().position(|own| own == number),
        }
    }

    /// How to ask for a column: by its heading, or else by its number.
    pub fn asked_as(&self, column: usize) -> Column {
        let heading = self.headings.get(column).map(|heading| Column::Heading(heading.clone()));
        let is_its_own = |heading: &Column| {
            !plain(&self.headings[column]).is_empty() && self.find(heading) == Some(column)
        };
        heading.filter(is_its_own).unwrap_or(Column::Number(self.numbers[column]))
    }

    /// Such as `“Surname” (Lovelace…)`.
    pub fn describe(&self, column: usize) -> String {
        let first = self.names(&[column]).into_iter().next().unwrap_or_default();
        let first: String = first.chars().take(30).collect();
        match self.asked_as(column) {
            Column::Heading(heading) => format!("“{heading}” ({first}…)"),
            Column::Number(number) => format!("{} ({first}…)", grouped(number)),
        }
    }

    pub fn describe_all(&self) -> String {
        series((0..self.width()).map(|column| self.describe(column)), "and")
    }

    /// The cells of these columns, joined. A row with nothing in them is left out.
    pub fn names(&self, columns: &[usize]) -> Vec<String> {
        let name = |row: &Vec<String>| {
            columns.iter().map(|&at| &row[at]).filter(|cell| !cell.is_empty()).join(" ")
        };
        self.rows.iter().map(name).filter(|name| !name.is_empty()).collect()
    }

    /// A column that tells apart the names that are alike in these: the next that does, or else the nearest before.
    pub fn telling_apart(&self, columns: &[usize]) -> Option<usize> {
        let last = *columns.last()?;
        let others = (last + 1..self.width())
            .chain((0..last).rev())
            .filter(|other| !columns.contains(other));
        let is_of_words = |other: &usize| self.rows[0][*other].contains(char::is_alphabetic);
        let mut others =
            others.sorted_by_key(|other| (!is_of_words(other), !self.is_surname(*other)));
        others.find(|&other| {
            first_alike(self.names(&[columns, &[other]].concat()).iter().map(String::as_str))
                .is_none()
        })
    }

    fn is_surname(&self, column: usize) -> bool {
        let heading = self.headings.get(column).and_then(|heading| Heading::of(heading));
        matches!(heading, Some(Heading::Names | Heading::Surnames))
    }
}

/// The first row with a heading that is wanted or known; or else, above numbers or dates, one of words.
fn heading_row(rows: &[Vec<String>], wanted: &[Column]) -> Option<usize> {
    let rows = &rows[..rows.len().min(FIRST_ROWS)];
    let (width, _) = usual_width(rows.iter().map(|row| filled(row)));
    let is_heading = |cell: &String| {
        let is_wanted = |column: &Column| matches!(column, Column::Heading(typed) if plain(typed) == plain(cell));
        wanted.iter().any(is_wanted) || Heading::of(cell).is_some()
    };
    let known =
        |row: &[String]| row.iter().filter(|cell| !cell.is_empty() && is_heading(cell)).count();
    // In a list of words, such a word may well come further down, where it heads nothing.
    let could_be_a_title =
        |row: &Vec<String>| row.concat().contains(|letter: char| !letter.is_alphabetic());
    let is_under_titles =
        |place: usize| place < MOST_TITLE_ROWS && rows[..place].iter().all(could_be_a_title);
    let may_head =
        |place: usize| filled(&rows[place]) >= width && (width > 1 || is_under_titles(place));
    let first_full = rows.iter().position(|row| filled(row) >= width)?;
    let candidates =
        (0..rows.len()).filter(|&place| may_head(place)).take(MOST_TITLE_ROWS).collect_vec();
    // One such word, below a whole row, is more likely somebody's surname.
    let fewest_known = |place: usize| if width > 1 && place > first_full { 2 } else { 1 };
    let best = candidates
        .into_iter()
        .rev()
        .max_by_key(|&place| known(&rows[place]))
        .filter(|&place| known(&rows[place]) >= fewest_known(place));
    let has_digits = |row: &Vec<String>, at: usize| {
        row.get(at).is_some_and(|cell| cell.contains(char::is_numeric))
    };
    let heads_numbers = |at| {
        !has_digits(&rows[first_full], at)
            && rows[first_full + 1..].iter().all(|row| has_digits(row, at))
    };
    best.or((width > 1 && rows.len() > first_full + 1 && (0..width).any(heads_numbers))
        .then_some(first_full))
}
