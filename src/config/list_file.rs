//! Names and items that are kept in a file of their own.

use super::assets::{self, Files};
use super::remark::Remark;
use crate::error::{Change, Error, Result};
use crate::input::likeness::first_alike;
use crate::input::table::{Column, TABLE_LIMIT, Table};
use crate::input::{Entries, Field, Holds, Key, Section, Source, Value, whole_number};
use crate::prose::{counted, join, series};
use itertools::Itertools;

/// The settings that may name one, and whether the names must all differ.
const LISTS: [(&str, bool); 2] = [("names", false), ("calculator.items", true)];
pub const EXTENSIONS: &str = ".csv,.tsv,.txt";
/// These cannot be read, but must not be taken for a name.
const WORKBOOKS: &str = ".xlsx,.xls,.ods,.numbers";

const FILE: Key<String> =
    Key::new("file", Holds::Text, "", |field| field.with_file_name(|path| Ok(path.into())));
const COLUMN: Key<Vec<Column>> = Key::new("column", Holds::List, "", read_columns);

fn read_columns(field: &Field) -> Result<Vec<Column>> {
    let column = |member: &Field| {
        let typed = member.text()?;
        let number = whole_number(&typed).and_then(|number| usize::try_from(number).ok());
        Ok(number.map_or(Column::Heading(typed), Column::Number))
    };
    field.members().iter().map(column).collect()
}

struct ListFile {
    path: String,
    columns: Vec<Column>,
}

impl ListFile {
    /// `None` if the list is written out.
    fn named_by(field: &Field) -> Result<Option<Self>> {
        if let Some(table) = Section::within(field) {
            table.check(&[FILE.info, COLUMN.info], &[], |_| None)?;
            let path = table.optional(&FILE)?.ok_or_else(|| {
                field.error(
                    "this names no file",
                    "write { file = \"class.csv\", column = \"First name\" }",
                )
            })?;
            return Ok(Some(Self { path, columns: table.optional(&COLUMN)?.unwrap_or_default() }));
        }
        let has_extension = |typed: &str| {
            let typed = typed.to_lowercase();
            EXTENSIONS.split(',').chain(WORKBOOKS.split(',')).any(|ending| typed.ends_with(ending))
        };
        if !field.text().is_ok_and(|typed| has_extension(&typed)) {
            return Ok(None);
        }
        field.with_file_name(|path| Ok(Some(Self { path: path.into(), columns: Vec::new() })))
    }

    /// The setting, with these columns.
    fn with_columns(&self, key: &str, table: &Table, columns: &[usize]) -> Change {
        let written = |&column: &usize| match table.asked_as(column) {
            Column::Heading(heading) => toml::Value::from(heading).to_string(),
            Column::Number(number) => number.to_string(),
        };
        let list = join(columns.iter().map(written), ", ");
        let list = if columns.len() == 1 { list } else { format!("[{list}]") };
        Change::new(
            key,
            format_args!("{{ file = {}, column = {list} }}", toml::Value::from(&*self.path)),
        )
    }

    fn columns(&self, key: &str, table: &Table) -> Result<Vec<usize>> {
        let ask = |problem: String| {
            let example = self.with_columns(key, table, &[table.likeliest_column()]);
            Error::new(format!("{problem}; its columns are {}", table.describe_all()))
                .with_hint(format!("name one, as in {example}"))
                .in_a_form("add the names from the file again, and choose a column")
        };
        if self.columns.is_empty() {
            let unclear = || ask(format!("it is not clear where the names are in {}", self.path));
            return Ok(vec![table.obvious_column().ok_or_else(unclear)?]);
        }
        let find = |wanted: &Column| {
            table.find(wanted).ok_or_else(|| match wanted {
                Column::Heading(heading) => ask(format!("{} has no column “{heading}”", self.path)),
                Column::Number(number) => {
                    ask(format!("{} has nothing in column {number}", self.path))
                }
            })
        };
        self.columns.iter().map(find).collect()
    }

    /// With a note of what was read.
    fn read(
        &self,
        key: &str,
        must_differ: bool,
        files: &dyn Files,
    ) -> Result<(Vec<String>, Remark)> {
        let table =
            Table::read(&self.path, &assets::read(files, &self.path, TABLE_LIMIT)?, &self.columns)?;
        let columns = self.columns(key, &table)?;
        let names = table.names(&columns);
        if must_differ && let Some((_, second, _)) = first_alike(names.iter().map(String::as_str)) {
            let error = Error::new(format!("`{}` is in {} twice", names[second], self.path));
            let Some(other) = table.telling_apart(&columns) else {
                return Err(
                    error.with_hint("tell them apart in the file, as in “Sam B.” and “Sam T.”")
                );
            };
            return Err(error.mended_by([self.with_columns(
                key,
                &table,
                &[&columns[..], &[other]].concat(),
            )]));
        }
        let headings = columns.iter().filter_map(|&column| table.headings.get(column));
        let under = match headings.map(|heading| format!("“{heading}”")).collect_vec() {
            headings if headings.is_empty() => String::new(),
            headings => format!(", under {},", series(headings, "and")),
        };
        let mut note = format!(
            "The names in {}{under} run from {} to {}.",
            self.path,
            names[0],
            names[names.len() - 1]
        );
        if names.len() < table.row_count() {
            note += &format!(
                " Left out: {} with no name there.",
                counted(table.row_count() - names.len(), "row")
            );
        }
        Ok((names, note.into()))
    }
}

/// The files that a deck names for its lists, whether or not it is valid.
pub fn paths(source: &Source) -> Vec<String> {
    let path = |(key, _)| Some(ListFile::named_by(&source.field(key)?).ok()??.path);
    LISTS.into_iter().filter_map(path).collect()
}

/// The deck with each such list written out, and notes of what was read.
pub fn write_out(mut source: Source, files: &dyn Files) -> Result<(Source, Vec<Remark>)> {
    let mut notes = Vec::new();
    for (key, must_differ) in LISTS {
        let read = || match source
            .field(key)
            .map(|field| ListFile::named_by(&field))
            .transpose()?
            .flatten()
        {
            Some(file) => file.read(key, must_differ, files).map(Some),
            None => Ok(None),
        };
        let Some((names, note)) = read().map_err(|error| source.locate(error.at(key)))? else {
            continue;
        };
        // As a table, a name is never parted at its commas.
        let member = |name| Value::Table(Entries::from([("name".into(), Value::Text(name))]));
        source.replace(key, Some(Value::List(names.into_iter().map(member).collect())));
        notes.push(note);
    }
    Ok((source, notes))
}
