//! Lookup tables, in as many side-by-side groups as fit.

use super::flow::Flow;
use super::kit::{Laid, Style};
use super::paragraph::Word;
use crate::core::content::Table;
use crate::draw::{Frame, Rect, path};

/// In ems: the space at each end of a row, between its cells, and between groups.
const PADDING: f64 = 0.4;
const CELL_GAP: f64 = 0.55;
const GROUP_GAP: f64 = 0.6;
const BLANK_WIDTH: f64 = 9.0;
/// A group has at least this many rows, where the table has them.
const SHORTEST_GROUP: usize = 3;

impl Flow<'_> {
    /// With a `height` to fill, it has as few groups and as open rows as that allows.
    pub fn table(&self, table: &Table, width: f64, height: Option<f64>) -> Option<Laid> {
        let (em, fonts) = (self.em, &self.kit.theme.fonts);
        // A cell that is one card or number is set bolder than one that is a phrase.
        let is_terse = table.rows.iter().any(|row| row.len() > 2);
        let value = Style { font: if is_terse { &fonts.bold } else { &fonts.text }, ..self.body() };
        let cell = |(column, text): (usize, &String)| {
            self.kit.line(text, if column == 0 { self.strong(1.0) } else { value })
        };
        let rows: Vec<Vec<Word>> =
            table.rows.iter().map(|row| row.iter().enumerate().map(cell).collect()).collect();
        let title = |text: &String| self.kit.line(text, self.small());
        let widths = self.column_widths(
            table,
            &rows,
            table.head.iter().map(|text| title(text).width()).collect(),
        );
        let blank = if table.to_fill_in { BLANK_WIDTH * em } else { 0.0 };
        let natural = widths.iter().sum::<f64>()
            + blank
            + em * (2.0 * PADDING + CELL_GAP * (widths.len().max(1) - 1) as f64);
        let most = ((width + GROUP_GAP * em) / (natural + GROUP_GAP * em)) as usize;
        let top = if table.head.is_empty() { 0.0 } else { 1.4 * em };
        let pitch =
            em * if table.to_fill_in { 2.2 + 1.4 * self.air } else { 1.32 + 0.95 * self.air };
        let least = height.map_or(SHORTEST_GROUP, |height| ((height - top) / (1.45 * em)) as usize);
        let depth =
            (most > 0).then(|| rows.len().div_ceil(most).max(least.min(rows.len())).max(1))?;
        let groups = rows.len().div_ceil(depth).max(1);
        // On a sheet, a few more rows are worth it if every group is then full.
        let is_even = |fewer: &usize| {
            !self.on_card
                && rows.len().is_multiple_of(*fewer)
                && 20 * rows.len() < 29 * depth * fewer
        };
        let groups =
            (1..=groups).rev().find(is_even).filter(|_| height.is_none()).unwrap_or(groups);
        let depth = rows.len().div_ceil(groups).max(1);
        let group_width = (width + GROUP_GAP * em) / groups as f64 - GROUP_GAP * em;
        let slack = ((group_width - natural) / (widths.len() + 2) as f64)
            .min(if table.to_fill_in { 0.3 } else { 1.2 } * em);
        // A row with room to spare is centred on its band; one to fill in gives it to the blank.
        let spare = group_width - natural - slack * (widths.len() + 2) as f64;
        let mut lefts =
            vec![PADDING * em + slack + if table.to_fill_in { 0.0 } else { spare / 2.0 }];
        for (column, width) in widths.iter().enumerate() {
            // The key stands further from its answer than the answer's cells do from each other.
            lefts.push(
                lefts[column] + width + CELL_GAP * em + slack * if column == 0 { 2.0 } else { 1.0 },
            );
        }
        let pitch = height.map_or(pitch, |height| {
            ((height - top) / depth as f64 - 1e-6).clamp(1.32 * em, 3.0 * em)
        });
        let mut frame = Frame::default();
        for (index, row) in rows.into_iter().enumerate() {
            let left = (index / depth) as f64 * (group_width + GROUP_GAP * em);
            if index % depth == 0 {
                for (text, x) in table.head.iter().zip(&lefts) {
                    title(text).draw(&mut frame, left + x, 0.95 * em);
                }
            }
            let area = Rect::from_origin_size(
                (left, top + (index % depth) as f64 * pitch),
                (group_width, pitch),
            );
            let baseline = area.center().y + em * fonts.bold.face.digit_height / 2.0;
            if table.to_fill_in {
                self.blank_line(
                    &mut frame,
                    left + lefts[widths.len()],
                    area.x1 - em,
                    baseline + 0.2 * em,
                );
            } else {
                self.row_ground(&mut frame, area, index % depth);
            }
            for (column, word) in row.into_iter().enumerate() {
                let indent = if column == 0 { widths[0] - word.width() } else { 0.0 };
                word.draw(&mut frame, left + lefts[column] + indent, baseline);
            }
        }
        Some(Laid { frame, height: top + depth as f64 * pitch })
    }

    fn column_widths(&self, table: &Table, rows: &[Vec<Word>], titles: Vec<f64>) -> Vec<f64> {
        let count = rows.iter().map(Vec::len).max().unwrap_or_default().max(table.head.len());
        let widest = |column| {
            rows.iter().filter_map(|row| row.get(column)).map(Word::width).fold(0.0, f64::max)
        };
        let mut widths: Vec<f64> = (0..count).map(widest).collect();
        for (column, title) in titles.iter().enumerate() {
            let last = if column + 1 == titles.len() { count - 1 } else { column };
            let spanned = widths[column..=last].iter().sum::<f64>()
                + (last - column) as f64 * CELL_GAP * self.em;
            widths[last] += (title - spanned).max(0.0);
        }
        widths
    }

    /// A band behind every other row, or a hairline under each where the theme has no bands.
    fn row_ground(&self, frame: &mut Frame, area: Rect, row: usize) {
        match self.kit.band(self.accent) {
            Some(band) if row.is_multiple_of(2) => {
                frame.fill(path::rounded(area, 0.25 * self.em), band)
            }
            Some(_) => {}
            None => self.blank_line(frame, area.x0, area.x1, area.y1),
        }
    }
}
