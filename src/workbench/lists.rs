//! Rows for a list of names, from what is pasted or from a spreadsheet's file.

use super::bench::{Request, Workbench};
use super::refusal::Refusal;
use crate::config::editing::{ItemRow, pasted_rows};
use crate::input::likeness::first_alike;
use crate::input::table::{Column, Table};
use crate::prose::series;
use crate::work::Monitor;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// Asks for the rows of a list as it was pasted.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadList {
    /// With any usual separators.
    pub pasted: String,
}

impl Request for ReadList {
    type Response = Vec<ItemRow>;

    fn answer(self, _: &Workbench, _: Monitor) -> Result<Vec<ItemRow>, Refusal> {
        Ok(pasted_rows(&self.pasted)?)
    }
}

/// Asks what names a text or CSV file could give.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadTable {
    /// What [`Workbench::upload`] gave for it.
    pub upload: String,
    /// The file's name.
    pub name: String,
}

/// One way to take names from a file.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct NameColumn {
    /// Its heading, or the headings that are joined.
    pub label: String,
    /// Never none.
    pub names: Vec<String>,
    /// A name that is there twice.
    pub twice: Option<String>,
}

impl NameColumn {
    fn of(table: &Table, columns: &[usize]) -> Self {
        let heading = |&column: &usize| match table.asked_as(column) {
            Column::Heading(heading) => heading,
            Column::Number(number) => format!("Column {number}"),
        };
        let names = table.names(columns);
        let alike = first_alike(names.iter().map(String::as_str));
        let twice = alike.map(|(_, second, _)| names[second].clone());
        Self { label: series(columns.iter().map(heading), "and"), names, twice }
    }
}

impl Request for ReadTable {
    /// The likeliest first, and next the same with a column that tells its names apart.
    type Response = Vec<NameColumn>;

    fn answer(self, bench: &Workbench, _: Monitor) -> Result<Vec<NameColumn>, Refusal> {
        let table = Table::read(&self.name, &bench.uploaded(&self.upload)?, &[])?;
        let likeliest = table.likeliest_column();
        let joined = table.telling_apart(&[likeliest]).map(|other| vec![likeliest, other]);
        let each = (0..table.width()).map(|column| vec![column]);
        let ways = [vec![likeliest]].into_iter().chain(joined).chain(each).unique();
        Ok(ways.map(|columns| NameColumn::of(&table, &columns)).collect())
    }
}
