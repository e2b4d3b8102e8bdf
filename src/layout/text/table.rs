//! Lookup tables, in as many side-by-side groups as fit.

use super::breaks::{Line, Word, filled_lines, widest};
use super::flow::Flow;
use crate::document::Table;
use crate::draw::{Frame, Rect, path};
use crate::layout::designer::{Drawing, Style};

/// In ems: the space at each end of a row, between its cells, and between groups.
const PADDING: f64 = 0.4;
const CELL_GAP: f64 = 0.55;
const GROUP_GAP: f64 = 0.6;
const BLANK_WIDTH: f64 = 9.0;
const HEAD_HEIGHT: f64 = 1.4;
const TIGHTEST_ROW: f64 = 1.32;
const LOOSEST_ROW: f64 = 3.0;
/// A group has at least this many rows, where the table has them.
const SHORTEST_GROUP: usize = 3;
/// On a sheet, groups may grow this much deeper if every one is then full.
const MAX_GROWTH: f64 = 1.45;
/// A name is wrapped if it is this much wider than most, and wider than so many ems.
const OUTLIER: f64 = 1.5;
const SHORTEST_WRAPPED: f64 = 7.0;

/// The text of a table, and the room that it needs.
struct Measured {
    head: Vec<Vec<Word>>,
    rows: Vec<Vec<Vec<Word>>>,
    /// The width at which a cell is wrapped.
    wrap_at: f64,
    /// How many lines each row takes.
    heights: Vec<usize>,
    widths: Vec<f64>,
    group_width: f64,
}

/// Where the rows go.
struct TablePlan {
    /// The group of each row, and its first line there.
    places: Vec<(usize, usize)>,
    /// In lines.
    depth: usize,
    group_width: f64,
    /// Of each column within its group, and then of the end of the last.
    lefts: Vec<f64>,
    top: f64,
    pitch: f64,
}

fn cell_lines(words: &[Word], wrap_at: f64) -> Vec<Line<'_>> {
    let longest_word = words.iter().map(Word::width).fold(0.0, f64::max);
    let wrapped = filled_lines(words, wrap_at.max(longest_word));
    wrapped.filter(|lines| !lines.is_empty()).unwrap_or_else(|| vec![Line(words)])
}

/// Fills groups of this depth in turn, and parts no row.
fn deal_rows(heights: &[usize], depth: usize) -> Vec<(usize, usize)> {
    let mut group = 0;
    let mut line = 0;
    let place = |&height: &usize| {
        if line > 0 && line + height > depth {
            (group, line) = (group + 1, 0);
        }
        line += height;
        (group, line - height)
    };
    heights.iter().map(place).collect()
}

impl Flow<'_> {
    /// With a `height` to fill, it has as few groups and as open rows as that allows.
    pub fn table(&self, table: &Table, width: f64, height: Option<f64>) -> Option<Drawing> {
        let measured = self.measure_table(table);
        let plan = self.plan_table(table, &measured, width, height)?;
        Some(self.draw_table(table, &measured, &plan))
    }

    /// Of one group, with no room to spare.
    pub fn table_width(&self, table: &Table) -> f64 {
        self.measure_table(table).group_width
    }

    fn measure_table(&self, table: &Table) -> Measured {
        let fonts = &self.designer.theme.fonts;
        // A cell that is one card or number is set bolder than one that is a phrase.
        let is_terse = table.rows.iter().any(|row| row.len() > 2);
        let value = Style { font: if is_terse { &fonts.bold } else { &fonts.text }, ..self.body() };
        let set = |text, style: Style| self.designer.words(text, style, style.color);
        let cell = |(column, text)| set(text, if column == 0 { self.strong(1.0) } else { value });
        let rows: Vec<Vec<_>> =
            table.rows.iter().map(|row| row.iter().enumerate().map(cell).collect()).collect();
        let head: Vec<_> = table.head.iter().map(|title| set(title, self.small())).collect();
        let wrap_at = if table.has_names { self.wrap_width(&rows) } else { f64::INFINITY };
        let mut widths = vec![0.0_f64; rows.iter().map(Vec::len).fold(head.len(), usize::max)];
        let mut heights = vec![1; rows.len()];
        for (row, height) in rows.iter().zip(&mut heights) {
            for (words, width) in row.iter().zip(&mut widths) {
                let lines = cell_lines(words, wrap_at);
                *width = width.max(widest(&lines));
                *height = lines.len().max(*height);
            }
        }
        for (column, title) in head.iter().enumerate() {
            let last = if column + 1 == head.len() { widths.len() - 1 } else { column };
            let gaps = (last - column) as f64 * CELL_GAP * self.em;
            let spanned = widths[column..=last].iter().sum::<f64>() + gaps;
            widths[last] += (Line(title).width() - spanned).max(0.0);
        }
        let blank = if table.to_fill_in { BLANK_WIDTH } else { 0.0 };
        let gaps = 2.0 * PADDING + CELL_GAP * widths.len().saturating_sub(1) as f64;
        let group_width = widths.iter().sum::<f64>() + (blank + gaps) * self.em;
        Measured { head, rows, wrap_at, heights, widths, group_width }
    }

    /// One long name must not widen every group.
    fn wrap_width(&self, rows: &[Vec<Vec<Word>>]) -> f64 {
        let names = rows.iter().filter_map(|row| row.last());
        let mut widths: Vec<f64> = names.map(|name| Line(name).width()).collect();
        widths.sort_by(f64::total_cmp);
        let usual = widths.get(widths.len().saturating_sub(1) * 3 / 4).copied().unwrap_or(0.0);
        (OUTLIER * usual).max(SHORTEST_WRAPPED * self.em)
    }

    /// `None` if not even one group fits the width.
    fn plan_table(
        &self,
        table: &Table,
        measured: &Measured,
        width: f64,
        height: Option<f64>,
    ) -> Option<TablePlan> {
        let em = self.em;
        let top = if table.head.is_empty() { 0.0 } else { HEAD_HEIGHT * em };
        let most_groups =
            ((width + GROUP_GAP * em) / (measured.group_width + GROUP_GAP * em)) as usize;
        if most_groups == 0 {
            return None;
        }
        let lines = measured.heights.iter().sum::<usize>().max(1);
        let groups = match height {
            Some(height) => {
                group_count(lines, most_groups, ((height - top) / (1.45 * em)) as usize)
            }
            None if self.on_card => group_count(lines, most_groups, SHORTEST_GROUP),
            None => evened_group_count(lines, most_groups),
        };
        let tallest = measured.heights.iter().copied().max().unwrap_or(1);
        let (depth, places) = (lines.div_ceil(groups).max(tallest)..)
            .map(|depth| (depth, deal_rows(&measured.heights, depth)))
            .find(|(_, places)| places.last().is_none_or(|&(group, _)| group < groups))?;
        let pitch = match height {
            Some(height) => {
                ((height - top) / depth as f64 - 1e-6).clamp(TIGHTEST_ROW * em, LOOSEST_ROW * em)
            }
            None if table.to_fill_in => (2.2 + 1.4 * self.looseness) * em,
            None => (TIGHTEST_ROW + 0.95 * self.looseness) * em,
        };
        let group_width = (width + GROUP_GAP * em) / groups as f64 - GROUP_GAP * em;
        let lefts = self.column_lefts(table, measured, group_width);
        Some(TablePlan { places, depth, group_width, lefts, top, pitch })
    }

    fn column_lefts(&self, table: &Table, measured: &Measured, group_width: f64) -> Vec<f64> {
        let gaps = (measured.widths.len() + 2) as f64;
        let most_slack = if table.to_fill_in { 0.3 } else { 0.6 } * self.em;
        let slack = ((group_width - measured.group_width) / gaps).min(most_slack);
        // A row with room to spare is centred on its band; one to fill in gives it to the blank.
        let spare = group_width - measured.group_width - slack * gaps;
        let mut lefts =
            vec![PADDING * self.em + slack + if table.to_fill_in { 0.0 } else { spare / 2.0 }];
        for (column, width) in measured.widths.iter().enumerate() {
            // The key stands further from its answer than the answer's cells do from each other.
            let extra = if column == 0 { 2.0 * slack } else { slack };
            lefts.push(lefts[column] + width + CELL_GAP * self.em + extra);
        }
        lefts
    }

    fn draw_table(&self, table: &Table, measured: &Measured, plan: &TablePlan) -> Drawing {
        let em = self.em;
        let digit_height = em * self.designer.theme.fonts.bold.face.digit_height;
        let mut frame = Frame::default();
        let mut place_in_group = 0;
        for (index, row) in measured.rows.iter().enumerate() {
            let (group, first_line) = plan.places[index];
            let left = group as f64 * (plan.group_width + GROUP_GAP * em);
            if first_line == 0 {
                place_in_group = 0;
                for (title, x) in measured.head.iter().zip(&plan.lefts) {
                    Line(title).draw(&mut frame, left + x, 0.95 * em);
                }
            }
            let area = Rect::from_origin_size(
                (left, plan.top + first_line as f64 * plan.pitch),
                (plan.group_width, measured.heights[index] as f64 * plan.pitch),
            );
            let middle = area.center().y + digit_height / 2.0;
            if table.to_fill_in {
                let start = left + plan.lefts[measured.widths.len()];
                self.blank_line(&mut frame, start, area.x1 - em, middle + 0.2 * em);
            } else {
                self.row_ground(&mut frame, area, place_in_group);
            }
            for (column, words) in row.iter().enumerate() {
                let lines = cell_lines(words, measured.wrap_at);
                let first_baseline = middle - (lines.len() - 1) as f64 * TIGHTEST_ROW * em / 2.0;
                for (number, line) in lines.into_iter().enumerate() {
                    let indent = if column == 0 { measured.widths[0] - line.width() } else { 0.0 };
                    let baseline = first_baseline + number as f64 * TIGHTEST_ROW * em;
                    line.draw(&mut frame, left + plan.lefts[column] + indent, baseline);
                }
            }
            place_in_group += 1;
        }
        Drawing { frame, height: plan.top + plan.depth as f64 * plan.pitch }
    }

    /// A band behind every other row, or a hairline under each where the theme has no bands.
    fn row_ground(&self, frame: &mut Frame, area: Rect, row: usize) {
        match self.designer.band(self.accent) {
            Some(band) if row.is_multiple_of(2) => {
                frame.fill(path::rounded(area, 0.25 * self.em), band)
            }
            Some(_) => {}
            None => self.blank_line(frame, area.x0, area.x1, area.y1),
        }
    }
}

fn least_depth(lines: usize, most_groups: usize, wanted: usize) -> usize {
    lines.div_ceil(most_groups).max(wanted.min(lines))
}

/// As many as fit, so long as each is about `depth` deep.
fn group_count(lines: usize, most_groups: usize, depth: usize) -> usize {
    lines.div_ceil(least_depth(lines, most_groups, depth))
}

/// As many as fit, or a few fewer if every group is then full.
fn evened_group_count(lines: usize, most_groups: usize) -> usize {
    let depth = least_depth(lines, most_groups, SHORTEST_GROUP);
    let most = lines.div_ceil(depth);
    let is_even = |groups: &usize| {
        let rows_per_group = (lines / groups) as f64;
        lines.is_multiple_of(*groups) && rows_per_group < MAX_GROWTH * depth as f64
    };
    (1..=most).rev().find(is_even).unwrap_or(most)
}
