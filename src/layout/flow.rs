//! Stacks blocks down a column, at one text size.

use super::kit::{Kit, Laid, Style};
use crate::core::content::Block;
use crate::draw::{Align, Color, Frame};
use itertools::Itertools;
use kurbo::Line;

#[derive(Clone, Copy)]
pub struct Flow<'a> {
    pub kit: Kit<'a>,
    pub accent: Color,
    /// The size of body text, which everything else follows.
    pub em: f64,
    /// From 0 to 1: how far gaps and rows are opened to fill the space.
    pub air: f64,
    /// On a card, paragraphs are centred and everything sits closer.
    pub on_card: bool,
}

fn starts_section(block: &Block) -> bool {
    match block {
        Block::Columns(columns) => {
            columns.iter().any(|(_, blocks)| blocks.first().is_some_and(starts_section))
        }
        other => matches!(other, Block::Heading(_)),
    }
}

impl<'a> Flow<'a> {
    pub fn body(&self) -> Style<'a> {
        Style::new(&self.kit.theme.fonts.text, self.em, self.kit.theme.ink)
    }

    pub fn small(&self) -> Style<'a> {
        Style::new(&self.kit.theme.fonts.text, 0.84 * self.em, self.kit.theme.muted)
    }

    pub fn strong(&self, ems: f64) -> Style<'a> {
        Style::new(&self.kit.theme.fonts.bold, ems * self.em, self.accent)
    }

    /// `None` if something is too wide.
    pub fn stack(&self, blocks: &[Block], width: f64) -> Option<Laid> {
        self.stack_with(blocks, |index| self.block(&blocks[index], width))
    }

    fn stack_with(
        &self,
        blocks: &[Block],
        mut lay: impl FnMut(usize) -> Option<Laid>,
    ) -> Option<Laid> {
        let mut laid = Laid::default();
        for (index, block) in blocks.iter().enumerate() {
            let gap = match index.checked_sub(1).map(|before| &blocks[before]) {
                None => 0.0,
                Some(_) if starts_section(block) => 1.05 + 1.3 * self.air,
                Some(Block::Heading(_)) => 0.45 + 0.25 * self.air,
                Some(_) if self.on_card => 0.35 + 0.5 * self.air,
                Some(_) => 0.5 + 0.5 * self.air,
            };
            laid.append(0.0, gap * self.em, lay(index)?);
        }
        Some(laid)
    }

    fn block(&self, block: &Block, width: f64) -> Option<Laid> {
        let text =
            |text: &str, style, align| self.kit.paragraph(text, style, self.accent, width, align);
        match block {
            Block::Heading(heading) => {
                let style =
                    self.kit.titling(&self.kit.theme.fonts.bold, 1.04 * self.em, self.accent);
                let mut laid = text(heading, style, Align::Left)?;
                laid.height += 0.15 * self.em;
                laid.frame.stroke(
                    Line::new((0.0, laid.height), (width, laid.height)),
                    self.kit.theme.ornament,
                    0.06 * self.em,
                );
                Some(laid)
            }
            Block::Paragraph(words) => {
                text(words, self.body(), if self.on_card { Align::Center } else { Align::Left })
            }
            Block::Caption(words) => text(words, self.small(), Align::Center),
            Block::Display(words) => text(words, self.strong(1.35), Align::Center),
            Block::Steps(steps) => self.steps(steps, width),
            Block::Table(table) => self.table(table, width, None),
            Block::Hands(hands) => self.hands(hands, width),
            Block::Circle(circle) => self.circle(circle, width),
            Block::Columns(columns) => self.columns(columns, width),
            Block::Lines(count) => {
                let (mut frame, pitch) = (Frame::default(), self.em * (2.0 + 0.6 * self.air));
                (1..=*count)
                    .for_each(|line| self.blank_line(&mut frame, 0.0, width, line as f64 * pitch));
                Some(Laid { frame, height: *count as f64 * pitch })
            }
        }
    }

    /// A line to write on.
    pub fn blank_line(&self, frame: &mut Frame, left: f64, right: f64, y: f64) {
        frame.stroke(Line::new((left, y), (right, y)), Color::grey(170), 0.4);
    }

    fn steps(&self, steps: &[String], width: f64) -> Option<Laid> {
        let indent = if steps.len() < 10 { 1.3 } else { 1.9 } * self.em;
        let mut laid = Laid::default();
        for (index, step) in steps.iter().enumerate() {
            let number = self.kit.paragraph(
                &(index + 1).to_string(),
                self.strong(1.0),
                self.accent,
                width,
                Align::Left,
            )?;
            let gap = if index == 0 { 0.0 } else { (0.2 + 0.35 * self.air) * self.em };
            laid.frame.place((0.0, laid.height + gap), number.frame);
            laid.append(
                indent,
                gap,
                self.kit.paragraph(step, self.body(), self.accent, width - indent, Align::Left)?,
            );
        }
        Some(laid)
    }

    fn columns(&self, columns: &[(f64, Vec<Block>)], width: f64) -> Option<Laid> {
        let gap = if self.on_card { 0.8 } else { 2.0 } * self.em;
        let share = (width - gap * (columns.len() - 1) as f64)
            / columns.iter().map(|(weight, _)| weight).sum::<f64>();
        let stacks: Vec<Laid> = columns
            .iter()
            .map(|(weight, blocks)| self.stack(blocks, weight * share))
            .collect::<Option<_>>()?;
        let height = stacks.iter().map(|stack| stack.height).fold(0.0, f64::max);
        let (mut frame, mut left) = (Frame::default(), 0.0);
        for ((weight, blocks), stack) in columns.iter().zip(stacks) {
            let grown = self.grown(blocks, weight * share, height - stack.height);
            frame.place((left, 0.0), grown.unwrap_or(stack).frame);
            left += weight * share + gap;
        }
        Some(Laid { frame, height })
    }

    /// The stack again, with its one lookup table grown into `spare` height; `None` if none can grow.
    pub fn grown<'b>(&self, blocks: &'b [Block], width: f64, spare: f64) -> Option<Laid> {
        let as_table = |(index, block): (usize, &'b Block)| match block {
            Block::Table(table) if !table.to_fill_in && spare > 1.5 * self.em => {
                Some((index, table))
            }
            _ => None,
        };
        let (place, table) = blocks.iter().enumerate().filter_map(as_table).exactly_one().ok()?;
        let room = self.table(table, width, None)?.height + spare;
        let larger =
            |scale: f64| Flow { em: scale * self.em, ..*self }.table(table, width, Some(room));
        let mut grown =
            [1.3, 1.15, 1.0].into_iter().filter_map(larger).find(|table| table.height <= room);
        self.stack_with(blocks, |index| {
            if index == place { grown.take() } else { self.block(&blocks[index], width) }
        })
    }
}
