//! Little cards in groups, on as many rows as they need.

use super::breaks::{Line, Word};
use super::flow::Flow;
use crate::document::{Hand, Mini};
use crate::draw::{Frame, Point};
use crate::layout::designer::{Drawing, Style};
use crate::layout::scale::{Gap, LEADING, block};

/// In ems: between the cards of a hand, between hands, and between single cards.
const CARD_GAP: f64 = 0.25;
const HAND_GAP: f64 = 2.2;
const SINGLE_GAP: f64 = 0.35;
const ABOVE_FIRST_ROW: f64 = 0.1;
/// A label must be plainly nearer its own row than the next, unless there are many.
const BETWEEN_ROWS: Gap = Gap { tight: 0.8, extra: 0.6 };
const BETWEEN_CROWDED_ROWS: Gap = Gap { tight: 0.55, extra: 0.6 };
const FEW_HANDS: usize = 9;
/// Of more hands than this, and on a card, the cards are drawn smaller.
const MANY_HANDS: usize = 20;
const CROWDED_SCALE: f64 = 0.85;
/// Cards shrink this far to stay on fewer rows.
const LEAST_SCALE: f64 = 0.66;
const LEAST_SCALE_ON_CARD: f64 = 0.55;

/// In the cards' ems.
fn span(hand: &Hand) -> f64 {
    hand.cards.iter().map(|card| card.size().width + CARD_GAP).sum::<f64>() - CARD_GAP
}

struct MeasuredHands {
    labels: Vec<Vec<Word>>,
    /// In points.
    widest_label: f64,
    /// In the cards' ems: the room for each hand with its gap, and the height of the tallest card.
    slots: Vec<f64>,
    tallest: f64,
}

struct HandsPlan {
    per_row: usize,
    /// The cards' em.
    em: f64,
    /// What each hand has besides its slot.
    spare: f64,
}

impl Flow<'_> {
    pub fn least_em<'m>(&self, cards: impl IntoIterator<Item = &'m Mini>) -> f64 {
        let scale = if self.on_card { LEAST_SCALE_ON_CARD } else { LEAST_SCALE };
        cards.into_iter().map(Mini::smallest_em).fold(scale * self.em, f64::max)
    }

    pub fn hands(&self, hands: &[Hand], width: f64) -> Option<Drawing> {
        let measured = self.measure_hands(hands);
        let plan = self.plan_hands(hands, &measured, width)?;
        self.draw_hands(hands, &measured, &plan, width)
    }

    fn measure_hands(&self, hands: &[Hand]) -> MeasuredHands {
        let style =
            Style { size: self.small().size.max(block::HAND_LABEL * self.em), ..self.body() };
        let labels: Vec<_> =
            hands.iter().map(|hand| self.designer.words(&hand.label, style, style.color)).collect();
        let gap = if hands.iter().any(|hand| hand.cards.len() > 1) { HAND_GAP } else { SINGLE_GAP };
        // Hands line up in columns of one width, unless there are only two.
        let widest = hands.iter().map(span).fold(0.0, f64::max);
        let slot = |hand: &Hand| gap + if hands.len() > 2 { widest } else { span(hand) };
        let cards = hands.iter().flat_map(|hand| &hand.cards);
        MeasuredHands {
            widest_label: labels.iter().map(|label| Line(label).width()).fold(0.0, f64::max),
            labels,
            slots: hands.iter().map(slot).collect(),
            tallest: cards.map(|card| card.size().height).fold(0.0, f64::max),
        }
    }

    /// `None` if not even one hand fits the width.
    fn plan_hands(
        &self,
        hands: &[Hand],
        measured: &MeasuredHands,
        width: f64,
    ) -> Option<HandsPlan> {
        let count = hands.len();
        let mean_slot = measured.slots.iter().sum::<f64>() / count.max(1) as f64;
        let label_room = if count > 2 { measured.widest_label + 0.5 * self.em } else { 0.0 };
        let least_em = self.least_em(hands.iter().flat_map(|hand| &hand.cards));
        let most_in_a_row = (width / (mean_slot * least_em).max(label_room)) as usize;
        if most_in_a_row == 0 {
            return None;
        }
        let mut rows = count.div_ceil(most_in_a_row).max(1);
        // One more row is worth it if all are then full, as with four of thirteen.
        if rows > 2
            && !self.on_card
            && !count.is_multiple_of(rows)
            && count.is_multiple_of(rows + 1)
        {
            rows += 1;
        }
        let per_row = count.div_ceil(rows).max(1);
        let pitch = width / per_row as f64;
        let scale = if self.on_card || count > MANY_HANDS {
            CROWDED_SCALE
        } else {
            1.0 + 0.2 * self.looseness
        };
        let em = (pitch / mean_slot).min(scale * self.em).max(least_em);
        let slot = mean_slot * em;
        let wanted = (0.4 * slot).max(measured.widest_label + self.em - slot);
        Some(HandsPlan { per_row, em, spare: (pitch - slot).min(wanted) })
    }

    /// `None` if a label would run into its neighbour.
    fn draw_hands(
        &self,
        hands: &[Hand],
        measured: &MeasuredHands,
        plan: &HandsPlan,
        width: f64,
    ) -> Option<Drawing> {
        let pitch = |index: usize| measured.slots[index] * plan.em + plan.spare;
        let card_height = measured.tallest * plan.em;
        let label_height = if measured.widest_label > 0.0 { LEADING * self.em } else { 0.0 };
        let row_gap =
            self.gap(if hands.len() <= FEW_HANDS { BETWEEN_ROWS } else { BETWEEN_CROWDED_ROWS });
        let mut drawing = Drawing::default();
        for first in (0..hands.len()).step_by(plan.per_row) {
            let row = first..hands.len().min(first + plan.per_row);
            let mut frame = Frame::default();
            let mut left = (width - row.clone().map(pitch).sum::<f64>()) / 2.0;
            for index in row {
                let middle = Point::new(left + pitch(index) / 2.0, card_height / 2.0);
                self.draw_hand(&mut frame, &hands[index], middle, plan.em)?;
                let label = Line(&measured.labels[index]);
                let start = middle.x - label.width() / 2.0;
                if start <= -0.5 * self.em || label.width() >= pitch(index) {
                    return None;
                }
                label.draw(&mut frame, start, card_height + self.em);
                left += pitch(index);
            }
            let gap = if first == 0 { ABOVE_FIRST_ROW * self.em } else { row_gap };
            drawing.append(0.0, gap, Drawing { frame, height: card_height + label_height });
        }
        Some(drawing)
    }

    fn draw_hand(&self, frame: &mut Frame, hand: &Hand, middle: Point, em: f64) -> Option<()> {
        let mut left = middle.x - span(hand) * em / 2.0;
        for card in &hand.cards {
            self.mini(frame, card, Point::new(left + card.size().width * em / 2.0, middle.y), em)?;
            left += (card.size().width + CARD_GAP) * em;
        }
        Some(())
    }
}
