//! Playing cards and numbered cards.

use super::canvas::CardCanvas;
use crate::core::card::{Card, Face, Suit};
use crate::document::{CardFace, Part};
use crate::draw::{Affine, Align, Color, Frame, Point, Rect, Symbol, Text, path};
use crate::error::Result;
use crate::layout::art::ornament::sparkle;
use crate::layout::art::{court, rosette};
use crate::layout::designer::Style;
use crate::layout::pieces::CardPiece;
use crate::layout::scale::card;
use crate::words::Rich;
use kurbo::Circle;
use std::{cell::OnceCell, sync::Arc};

/// The usual places of the pips of each rank from 2, from -1 to 1 across and down.
fn pip_places(rank: u8) -> Vec<(f64, f64)> {
    const THIRD: f64 = 1.0 / 3.0;
    let (sides, middle): (&[f64], &[f64]) = match rank {
        2 => (&[], &[-1.0, 1.0]),
        3 => (&[], &[-1.0, 0.0, 1.0]),
        4 => (&[-1.0, 1.0], &[]),
        5 => (&[-1.0, 1.0], &[0.0]),
        6 => (&[-1.0, 0.0, 1.0], &[]),
        7 => (&[-1.0, 0.0, 1.0], &[-0.5]),
        8 => (&[-1.0, 0.0, 1.0], &[-0.5, 0.5]),
        9 => (&[-1.0, -THIRD, THIRD, 1.0], &[0.0]),
        _ => (&[-1.0, -THIRD, THIRD, 1.0], &[-2.0 * THIRD, 2.0 * THIRD]),
    };
    sides
        .iter()
        .flat_map(|&y| [(-1.0, y), (1.0, y)])
        .chain(middle.iter().map(|&y| (0.0, y)))
        .collect()
}

/// Whether a number reads as another one upside down, as 6, 68 and 106 do.
fn is_ambiguous(number: i32) -> bool {
    let turn = |digit| {
        "01689"
            .chars()
            .zip("01986".chars())
            .find(|(upright, _)| *upright == digit)
            .map(|(_, turned)| turned)
    };
    let digits = number.unsigned_abs().to_string();
    digits
        .chars()
        .rev()
        .map(turn)
        .collect::<Option<String>>()
        .is_some_and(|turned| turned != digits && !turned.starts_with('0'))
}

struct FacePainter<'a> {
    canvas: CardCanvas<'a>,
    frame: Frame,
    safe: Rect,
    /// A millimetre on a poker card.
    unit: f64,
}

pub fn lay_out(canvas: CardCanvas, faces: &[CardFace]) -> Result<Vec<CardPiece>> {
    let canvas = canvas.portrait();
    let medallion = OnceCell::new();
    let safe = canvas.safe();
    let unit = (safe.width() / 57.1).min(safe.height() / 82.5);
    let card = |CardFace { face, index, name }: &CardFace| {
        let mut painter = FacePainter { canvas, frame: canvas.ground(), safe, unit };
        match *face {
            Face::Playing(card) => painter.playing(card, index)?,
            Face::Numbered(number) => {
                painter.numbered(number, index, medallion.get_or_init(|| painter.medallion()))?
            }
        }
        Ok(canvas.finish(Part::Cards, name, painter.frame))
    };
    faces.iter().map(card).collect()
}

impl FacePainter<'_> {
    fn set(&self, text: &Rich, size: f64, width: f64, color: Color) -> Result<Text> {
        let style = Style::new(&self.canvas.designer.theme.fonts.index, size * self.unit, color);
        self.canvas
            .designer
            .set(text, style)
            .within(width * self.unit)
            .ok_or_else(|| self.canvas.overflow(text))
    }

    fn playing(&mut self, card: Card, index: &Rich) -> Result<()> {
        let unit = self.unit;
        let center = self.safe.center();
        let theme = self.canvas.designer.theme;
        let designer = self.canvas.designer;
        let color = designer.suit_color(card.suit);
        let mut corner = Frame::default();
        let column = self.safe.x0 + 3.8 * unit;
        let size = if theme.large_print { card::LARGE_INDEX } else { card::INDEX };
        corner.label(
            (column, self.safe.y0 + 0.52 * size * unit),
            Align::Center,
            self.set(index, size, 7.3, color)?,
        );
        let below_index = (column, self.safe.y0 + (size + 4.2) * unit);
        designer.draw_pip(&mut corner, card.suit, path::placed(below_index, 2.7 * unit));
        self.frame.both_ways(center, corner);
        match card.rank {
            1 => self.ace(card.suit),
            2..=10 => {
                let reach = (self.safe.height() / 2.0 - 14.5 * unit).min(36.0 * unit);
                for (x, y) in pip_places(card.rank) {
                    let turn = Affine::scale(if y > 0.0 { -1.0 } else { 1.0 });
                    let place = path::placed(center + (x * 12.4 * unit, y * reach), 6.5 * unit);
                    designer.draw_pip(&mut self.frame, card.suit, place * turn);
                }
            }
            _ => self.frame.transformed(path::placed(center, unit), court::draw(designer, card)),
        }
        Ok(())
    }

    fn ace(&mut self, suit: Suit) {
        let unit = self.unit;
        let center = self.safe.center();
        let gold = self.canvas.designer.theme.ornament;
        self.frame.stroke(rosette::band(center, 16.0 * unit, 21.0 * unit, 48), gold, 0.11 * unit);
        for y in [-26.0, 26.0] {
            self.frame.fill(sparkle(center + (0.0, y * unit), 2.0 * unit), gold);
        }
        let lift = if suit == Suit::Hearts { 1.0 } else { 0.0 };
        let place = path::placed(center + (0.0, lift * unit), 11.0 * unit);
        self.canvas.designer.draw_pip(&mut self.frame, suit, place);
    }

    /// The ring round a large number.
    fn medallion(&self) -> Arc<Symbol> {
        let unit = self.unit;
        let center = self.safe.center();
        let theme = self.canvas.designer.theme;
        let mut frame = Frame::default();
        frame.stroke(
            rosette::band(center, 20.5 * unit, 26.0 * unit, 56),
            theme.ornament,
            0.11 * unit,
        );
        frame.stroke(Circle::new(center, 19.4 * unit), theme.accent(0), 0.4 * unit);
        frame.into_symbol(self.safe)
    }

    fn numbered(&mut self, number: i32, text: &Rich, medallion: &Arc<Symbol>) -> Result<()> {
        let unit = self.unit;
        let center = self.safe.center();
        let theme = self.canvas.designer.theme;
        let color = if number < 0 { theme.red } else { theme.ink };
        let put = |frame: &mut Frame, middle: Point, set: Text| {
            let below = middle.y + set.digit_height() / 2.0 + 0.1 * set.size;
            if is_ambiguous(number) {
                frame.fill(
                    Rect::new(
                        middle.x - set.width() / 2.0,
                        below,
                        middle.x + set.width() / 2.0,
                        below + 0.06 * set.size,
                    ),
                    color,
                );
            }
            frame.label(middle, Align::Center, set);
        };
        let mut corner = Frame::default();
        let index = self.set(text, card::INDEX, 24.0, color)?;
        put(
            &mut corner,
            self.safe.origin() + (0.8 * unit + index.width() / 2.0, 4.3 * unit),
            index,
        );
        corner.fill(sparkle(center - (0.0, 30.5 * unit), 2.0 * unit), theme.ornament);
        self.frame.both_ways(center, corner);
        self.frame.symbol((0.0, 0.0), medallion);
        let large = self.set(text, card::CENTER_NUMBER, 29.0, color)?;
        put(&mut self.frame, center, large);
        Ok(())
    }
}
