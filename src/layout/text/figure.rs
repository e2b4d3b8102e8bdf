//! Groups of the deck's own cards side by side, each with its label.

use super::flow::Flow;
use crate::document::Group;
use crate::draw::{Align, Frame, Size};
use crate::layout::designer::{Drawing, Style};
use crate::layout::props::Arranged;
use crate::layout::scale::{LEADING, block};

/// In ems.
const GROUP_GAP: f64 = 0.8;
const ABOVE_LABEL: f64 = 0.3;
const BETWEEN_ROWS: f64 = 0.6;
/// Rather than give a group fewer ems than this, a figure takes another row.
const NARROWEST_GROUP: f64 = 5.0;

/// Groups that are laid out, at the size of real cards.
pub struct FigureRow<'g> {
    groups: Vec<(&'g Group, Arranged<'g>)>,
    /// Without gaps or labels.
    size: Size,
}

impl Flow<'_> {
    pub fn figure(&self, groups: &[Group], width: f64) -> Option<Drawing> {
        let most_in_a_row = ((width / self.em / (NARROWEST_GROUP + GROUP_GAP)) as usize).max(1);
        let per_row = groups.len().div_ceil(groups.len().div_ceil(most_in_a_row).max(1)).max(1);
        let room = Size::new(width, self.gap(block::FIGURE_HEIGHT));
        let rows = groups.chunks(per_row).map(|row| self.arrange(row));
        let rows: Vec<FigureRow> = rows.collect::<Option<_>>()?;
        let scale = rows.iter().map(|row| self.scale_within(row, room)).fold(1.0, f64::min);
        let mut drawing = Drawing::default();
        for (index, row) in rows.iter().enumerate() {
            let gap = if index == 0 { ABOVE_LABEL } else { BETWEEN_ROWS } * self.em;
            drawing.append(0.0, gap, self.figure_row(row, scale, width)?);
        }
        Some(drawing)
    }

    pub fn arrange<'g>(&'g self, groups: &'g [Group]) -> Option<FigureRow<'g>> {
        let props = self.props?;
        let groups: Vec<_> = groups.iter().map(|group| (group, props.arrange(group))).collect();
        let sizes = || groups.iter().map(|(_, arranged)| arranged.size());
        let size = Size::new(
            sizes().map(|size| size.width).sum(),
            sizes().map(|size| size.height).fold(0.0, f64::max),
        );
        Some(FigureRow { groups, size })
    }

    /// The largest at which the row, with labels of one line, keeps within `room`.
    pub fn scale_within(&self, row: &FigureRow, room: Size) -> f64 {
        let gaps = row.groups.len().saturating_sub(1) as f64 * GROUP_GAP * self.em;
        let has_labels = row.groups.iter().any(|(group, _)| !group.label.is_empty());
        let labels = if has_labels { (ABOVE_LABEL + LEADING) * self.em } else { 0.0 };
        ((room.width - gaps) / row.size.width).min((room.height - labels) / row.size.height)
    }

    /// Centred in `width`. `None` if a word of a label is too wide for its group.
    pub fn figure_row(&self, row: &FigureRow, scale: f64, width: f64) -> Option<Drawing> {
        if scale <= 0.0 {
            return None;
        }
        let count = row.groups.len() as f64;
        let cards = row.size * scale;
        let least_gap = GROUP_GAP * self.em;
        let gap = ((width - cards.width) / count).clamp(least_gap, 3.0 * least_gap);
        let style =
            Style { size: self.small().size.max(block::HAND_LABEL * self.em), ..self.body() };
        let mut frame = Frame::default();
        let mut height = cards.height;
        let mut left = (width - cards.width - gap * (count - 1.0)) / 2.0;
        for (group, arranged) in &row.groups {
            let size = arranged.size() * scale;
            frame.place((left, (cards.height - size.height) / 2.0), arranged.draw(scale));
            if !group.label.is_empty() {
                let overhang = 0.4 * gap;
                let label =
                    self.text(&group.label, style, size.width + 2.0 * overhang, Align::Center)?;
                let top = cards.height + ABOVE_LABEL * self.em;
                height = height.max(top + label.height);
                frame.place((left - overhang, top), label.frame);
            }
            left += size.width + gap;
        }
        Some(Drawing { frame, height })
    }
}
