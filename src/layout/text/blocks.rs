//! Stacks blocks down a column, at one text size.

use super::flow::Flow;
use crate::document::Block;
use crate::draw::{Align, Frame, Rect};
use crate::layout::art::ornament::sparkle;
use crate::layout::designer::{Drawing, Style};
use crate::layout::scale::block;
use crate::words::Rich;
use itertools::Itertools;
use kurbo::Line;

/// Of the whole width: the least that an aside takes, what a diagram takes, and the most.
const LEAST_ASIDE: f64 = 0.27;
const USUAL_ASIDE: f64 = 0.36;
const MOST_ASIDE: f64 = 0.42;

fn starts_section(block: &Block) -> bool {
    matches!(block, Block::Heading(_))
        || block.columns().iter().any(|blocks| blocks.first().is_some_and(starts_section))
}

impl Flow<'_> {
    /// `None` if something is too wide.
    pub fn stack(&self, blocks: &[Block], width: f64) -> Option<Drawing> {
        self.stack_with(blocks, |index| self.block(&blocks[index], width))
    }

    fn stack_with(
        &self,
        blocks: &[Block],
        mut draw: impl FnMut(usize) -> Option<Drawing>,
    ) -> Option<Drawing> {
        let mut drawing = Drawing::default();
        for (index, this) in blocks.iter().enumerate() {
            let gap = match blocks[..index].last() {
                None => 0.0,
                Some(_) if starts_section(this) => self.gap(block::BEFORE_SECTION),
                Some(Block::Heading(_)) => self.gap(block::AFTER_HEADING),
                Some(_) if self.on_card => self.gap(block::BETWEEN_ON_CARD),
                Some(_) => self.gap(block::BETWEEN_ON_PAGE),
            };
            drawing.append(0.0, gap, draw(index)?);
        }
        Some(drawing)
    }

    fn block(&self, this: &Block, width: f64) -> Option<Drawing> {
        match this {
            Block::Heading(text) => self.heading(text, width),
            Block::Paragraph(text) => self.text(text, self.body(), width, Align::Left),
            Block::Caption(text) => self.text(text, self.small(), width, Align::Center),
            Block::Display(text) => {
                self.text(text, self.strong(block::DISPLAY), width, Align::Center)
            }
            Block::Callout { name, text } => self.callout(name, text, width),
            Block::Steps(steps) => self.steps(steps, width),
            Block::Routine(beats) => self.routine(beats, width),
            Block::Scenes(scenes) => self.scenes(scenes, width),
            Block::Figure(groups) => self.figure(groups, width),
            Block::Table(table) => self.table(table, width, None),
            Block::Hands(hands) => self.hands(hands, width),
            Block::Circle(circle) => self.circle(circle, width),
            Block::Columns(columns) => {
                self.columns(&this.columns(), &vec![1.0; columns.len()], width)
            }
            Block::WithAside { aside, .. } => {
                let aside_share = self.aside_share(aside, width);
                self.columns(&this.columns(), &[1.0 - aside_share, aside_share], width)
            }
            Block::Lines(count) => Some(self.ruled_lines(*count, width)),
        }
    }

    fn heading(&self, text: &Rich, width: f64) -> Option<Drawing> {
        let theme = self.designer.theme;
        let style = self.designer.titling(&theme.fonts.bold, block::HEADING * self.em, self.accent);
        let mut drawing = self.text(text, style, width, Align::Left)?;
        drawing.height += block::UNDER_HEADING_TEXT * self.em;
        let rule = Line::new((0.0, drawing.height), (width, drawing.height));
        drawing.frame.stroke(rule, theme.ornament, block::HEADING_RULE * self.em);
        Some(drawing)
    }

    /// A table takes no more than it needs.
    fn aside_share(&self, aside: &[Block], width: f64) -> f64 {
        match aside.last() {
            Some(Block::Table(table)) => {
                (1.25 * self.table_width(table) / width).clamp(LEAST_ASIDE, MOST_ASIDE)
            }
            _ => USUAL_ASIDE,
        }
    }

    fn callout(&self, name: &Rich, text: &Rich, width: f64) -> Option<Drawing> {
        let theme = self.designer.theme;
        let em = self.em;
        let padding = self.gap(block::CALLOUT_PADDING);
        let name_style = Style::new(&theme.fonts.title, block::CALLOUT_NAME * em, self.accent);
        let name_width = (self.designer.natural_width(name, name_style) + 0.1).min(width / 3.0);
        let name = self.text(name, name_style, name_width, Align::Left)?;
        let name_left = 2.9 * em;
        let text_left = name_left + name_width + em;
        let style = Style { size: block::CALLOUT * em, ..self.body() };
        let text = self.text(text, style, width - text_left - em, Align::Left)?;
        let height = name.height.max(text.height) + 2.0 * padding;
        let mut frame = Frame::default();
        self.panel(&mut frame, Rect::new(0.0, 0.0, width, height), theme.ornament);
        frame.fill(sparkle((1.6 * em, height / 2.0), 0.75 * em), theme.ornament);
        for (left, words) in [(name_left, name), (text_left, text)] {
            frame.place((left, (height - words.height) / 2.0), words.frame);
        }
        Some(Drawing { frame, height })
    }

    fn ruled_lines(&self, count: usize, width: f64) -> Drawing {
        let pitch = self.gap(block::RULED_LINE);
        let mut frame = Frame::default();
        for line in 1..=count {
            self.blank_line(&mut frame, 0.0, width, line as f64 * pitch);
        }
        Drawing { frame, height: count as f64 * pitch }
    }

    fn steps(&self, steps: &[Rich], width: f64) -> Option<Drawing> {
        let indent =
            if steps.len() < 10 { block::STEP_INDENT } else { block::TWO_DIGIT_STEP_INDENT }
                * self.em;
        let mut drawing = Drawing::default();
        for (step, number) in steps.iter().zip(1..) {
            let gap = if number == 1 { 0.0 } else { self.gap(block::BETWEEN_STEPS) };
            let number = self.text(&Rich::number(number), self.strong(1.0), width, Align::Left)?;
            drawing.frame.place((0.0, drawing.height + gap), number.frame);
            drawing.append(indent, gap, self.text(step, self.body(), width - indent, Align::Left)?);
        }
        Some(drawing)
    }

    fn columns(&self, columns: &[&[Block]], shares: &[f64], width: f64) -> Option<Drawing> {
        let gap = if self.on_card { block::COLUMN_GAP_ON_CARD } else { block::COLUMN_GAP_ON_PAGE }
            * self.em;
        let one_share = (width - gap * (columns.len() - 1) as f64) / shares.iter().sum::<f64>();
        let sized = || columns.iter().zip(shares.iter().map(|share| share * one_share));
        let stacks: Vec<Drawing> =
            sized().map(|(blocks, width)| self.stack(blocks, width)).collect::<Option<_>>()?;
        let height = stacks.iter().map(|stack| stack.height).fold(0.0, f64::max);
        let mut frame = Frame::default();
        let mut left = 0.0;
        for ((blocks, width), stack) in sized().zip(stacks) {
            let grown = self.grown(blocks, width, height - stack.height);
            let grown = grown.or_else(|| self.opened(blocks, width, height));
            frame.place((left, 0.0), grown.unwrap_or(stack).frame);
            left += width + gap;
        }
        Some(Drawing { frame, height })
    }

    /// A routine beside a longer table is opened out towards that height.
    fn opened(&self, blocks: &[Block], width: f64, height: f64) -> Option<Drawing> {
        blocks.iter().find(|this| matches!(this, Block::Routine(_)))?;
        let looser =
            |extra: f64| Flow { looseness: self.looseness + extra, ..*self }.stack(blocks, width);
        [0.25, 0.5, 0.75, 1.0]
            .into_iter()
            .map_while(looser)
            .take_while(|it| it.height <= height)
            .last()
    }

    /// The stack again, with its one lookup table grown into `spare` height; `None` if none can grow.
    pub fn grown<'b>(&self, blocks: &'b [Block], width: f64, spare: f64) -> Option<Drawing> {
        let as_table = |(index, this): (usize, &'b Block)| match this {
            Block::Table(table) if !table.to_fill_in && spare > 1.5 * self.em => {
                Some((index, table))
            }
            _ => None,
        };
        let (place, table) = blocks.iter().enumerate().filter_map(as_table).exactly_one().ok()?;
        let room = self.table(table, width, None)?.height + spare;
        let larger =
            |scale: f64| Flow { em: scale * self.em, ..*self }.table(table, width, Some(room));
        let mut grown = [1.45, 1.3, 1.15, 1.0]
            .into_iter()
            .filter_map(larger)
            .find(|table| table.height <= room);
        self.stack_with(blocks, |index| {
            if index == place { grown.take() } else { self.block(&blocks[index], width) }
        })
    }
}
