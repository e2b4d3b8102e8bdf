//! Little cards in rows and in rings.

use super::breaks::Line;
use super::flow::Flow;
use super::kit::{Laid, Style};
use crate::core::content::{Circle, CircleLabel, Hand, Mini, MiniFace};
use crate::draw::{Align, Frame, Point, Size, Vec2, path};
use std::f64::consts::{PI, TAU};

/// In ems: between the cards of a hand, between hands, and between single cards.
const CARD_GAP: f64 = 0.25;
const HAND_GAP: f64 = 1.6;
const SINGLE_GAP: f64 = 0.35;
/// Cards shrink this far to stay on fewer rows.
const LEAST_SCALE: f64 = 0.66;
const LEAST_SCALE_ON_CARD: f64 = 0.55;

fn span(hand: &Hand) -> f64 {
    hand.cards.iter().map(|card| card.size().width + CARD_GAP).sum::<f64>() - CARD_GAP
}

impl Flow<'_> {
    fn least_em<'m>(&self, cards: impl IntoIterator<Item = &'m Mini>) -> f64 {
        let scale = if self.on_card { LEAST_SCALE_ON_CARD } else { LEAST_SCALE };
        cards.into_iter().map(Mini::smallest_em).fold(scale * self.em, f64::max)
    }

    pub fn hands(&self, hands: &[Hand], width: f64) -> Option<Laid> {
        let label = |hand: &Hand| {
            let style = Style { size: self.small().size.max(0.9 * self.em), ..self.body() };
            self.kit.words(&hand.label, style, style.color)
        };
        let widest_label = hands.iter().map(|hand| Line(&label(hand)).width()).fold(0.0, f64::max);
        let gap = if hands.iter().any(|hand| hand.cards.len() > 1) { HAND_GAP } else { SINGLE_GAP };
        // Hands line up in columns of one width, unless there are only two.
        let widest = hands.iter().map(span).fold(0.0, f64::max);
        let slot = |hand: &Hand| gap + if hands.len() > 2 { widest } else { span(hand) };
        let mean_slot = hands.iter().map(slot).sum::<f64>() / hands.len().max(1) as f64;
        let label_room = if hands.len() > 2 { widest_label + 0.5 * self.em } else { 0.0 };
        let least_em = self.least_em(hands.iter().flat_map(|hand| &hand.cards));
        let most = (width / (mean_slot * least_em).max(label_room)) as usize;
        let rows = hands.len().div_ceil((most > 0).then_some(most)?).max(1);
        // One more row is worth it if all are then full, as with four of thirteen.
        let evens_out = rows > 2
            && !self.on_card
            && !hands.len().is_multiple_of(rows)
            && hands.len().is_multiple_of(rows + 1);
        let per_row = hands.len().div_ceil(rows + usize::from(evens_out)).max(1);
        let largest =
            self.em * if self.on_card || hands.len() > 20 { 0.85 } else { 1.0 + 0.2 * self.air };
        let em = (width / per_row as f64 / mean_slot).min(largest).max(least_em);
        let spare = (width / per_row as f64 - mean_slot * em)
            .min((0.4 * mean_slot * em).max(widest_label + self.em - mean_slot * em));
        let pitch = |hand: &Hand| slot(hand) * em + spare;
        let tallest = hands
            .iter()
            .flat_map(|hand| &hand.cards)
            .map(|card| card.size().height * em)
            .fold(0.0, f64::max);
        // A label must be plainly nearer its own row than the next.
        let row_gap = if hands.len() <= 9 { 0.8 } else { 0.35 };
        let label_height = if widest_label > 0.0 { 1.3 * self.em } else { 0.0 };
        let mut laid = Laid::default();
        for (index, row) in hands.chunks(per_row).enumerate() {
            let (mut frame, mut left) =
                (Frame::default(), (width - row.iter().map(pitch).sum::<f64>()) / 2.0);
            for hand in row {
                let middle = left + pitch(hand) / 2.0;
                let words = label(hand);
                let label = Line(&words);
                let mut x = middle - span(hand) * em / 2.0;
                for card in &hand.cards {
                    self.mini(
                        &mut frame,
                        card,
                        Point::new(x + card.size().width * em / 2.0, tallest / 2.0),
                        em,
                    )?;
                    x += (card.size().width + CARD_GAP) * em;
                }
                let start = middle - label.width() / 2.0;
                (start > -0.5 * self.em && label.width() < pitch(hand))
                    .then(|| label.draw(&mut frame, start, tallest + self.em))?;
                left += pitch(hand);
            }
            laid.append(
                0.0,
                if index == 0 { 0.1 } else { row_gap + 0.6 * self.air } * self.em,
                Laid { frame, height: tallest + label_height },
            );
        }
        Some(laid)
    }

    pub fn circle(&self, circle: &Circle, width: f64) -> Option<Laid> {
        let count = circle.cards.len().max(3) as f64;
        let card = circle.cards.iter().map(|card| card.size()).fold(Size::ZERO, Size::max);
        let are_round = circle.cards.iter().all(|card| matches!(card.face, MiniFace::Counter(_)));
        // Upright cards on a slant need their whole diagonal between centres.
        let reach = if are_round { card.max_side() + 0.15 } else { card.to_vec2().hypot() };
        // The innermost labels need room as well: about as much as they are long.
        let need = |label: &CircleLabel| {
            let length = 0.62 * label.text.chars().count().max(2) as f64 + 0.6;
            reach / 2.0 + length * (label.ring as f64 + 0.6) + length / (2.0 * (PI / count).sin())
        };
        let least =
            circle.labels.iter().map(need).fold(if are_round { 5.0 } else { 7.0 }, f64::max);
        let radius = (reach / (2.0 * (PI / count).sin())).max(least);
        let room =
            width.min(self.em * if are_round { 17.0 } else { 23.0 } * (1.0 + 0.25 * self.air));
        let across = 2.0 * radius + card.width;
        let em = (room / across)
            .max(self.least_em(&circle.cards))
            .min(self.em * (1.0 + 0.25 * self.air))
            .min(width / across);
        let (radius, card) = (radius * em, card * em);
        let center = Point::new(width / 2.0, radius + card.height / 2.0);
        let mut frame = Frame::default();
        frame.stroke(kurbo::Circle::new(center, radius), self.kit.theme.ornament, 0.07 * self.em);
        for (index, mini) in circle.cards.iter().enumerate() {
            self.mini(
                &mut frame,
                mini,
                path::around(center, radius, index as f64 / circle.cards.len() as f64),
                em,
            )?;
        }
        let inner = radius - reach * em / 2.0;
        let ring =
            |place: f64, radius| path::around(center, radius, place / circle.cards.len() as f64);
        let style = self.strong((em / self.em * 1.15).min(1.05));
        let widest = circle
            .labels
            .iter()
            .map(|label| self.kit.set(&label.text, style).width())
            .fold(0.0, f64::max);
        let mut hollow = inner - 1.5 * em;
        for label in &circle.labels {
            let radius =
                inner - 0.2 * em - (widest.max(style.size) + 0.5 * em) * (label.ring as f64 + 0.4);
            if 2.0 * radius * (PI / count).sin() < widest.hypot(style.size * 0.7) {
                return None;
            }
            let color = if label.ring == 0 { style.color } else { self.kit.theme.muted };
            frame.label(
                ring(label.place, radius),
                Align::Center,
                self.kit.set(&label.text, Style { color, ..style }),
            );
            hollow = hollow.min(radius - widest);
        }
        if let Some((from, to)) = circle.arrow {
            let steps = (to + circle.cards.len() - from) % circle.cards.len();
            self.arrow(
                &mut frame,
                center,
                inner - 0.7 * em,
                from as f64 / count,
                steps as f64 / count,
            );
        }
        let room = 2.0 * hollow;
        if let Some(words) = self.kit.paragraph(
            &circle.center,
            self.small(),
            self.accent,
            room * 0.85,
            Align::Center,
        ) {
            frame
                .place(center.to_vec2() - Vec2::new(room * 0.425, words.height / 2.0), words.frame);
        }
        Some(Laid { frame, height: 2.0 * center.y })
    }

    /// An arc clockwise from `start`, both in turns, with a head at its end.
    fn arrow(&self, frame: &mut Frame, center: Point, radius: f64, start: f64, sweep: f64) {
        let head = (0.8 * self.em / (radius * TAU)).min(sweep * 0.8);
        let arc = kurbo::Arc::new(
            center,
            (radius, radius),
            (start - 0.25) * TAU,
            (sweep - head) * TAU,
            0.0,
        );
        frame.stroke(arc, self.accent, 0.13 * self.em);
        let base = |off: f64| path::around(center, radius + off * self.em, start + sweep - head);
        frame.fill(
            path::polygon([path::around(center, radius, start + sweep), base(0.32), base(-0.32)]),
            self.accent,
        );
    }
}
