//! The working of a hand or a row, step by step.

use crate::core::cheney::{
    Cheney, Decoding, Encoding, Kleber, Meaning, Method, Placed, Play, RingKind, Rings, Row, Signal,
};
use crate::prose::letters;
use crate::words::{LetterSet, Notation, Rich, Words, say};
use itertools::Itertools;

pub fn card(cheney: &Cheney, words: &Words, card: u8) -> Rich {
    words.notation.face(cheney.pack.face(card))
}

/// With a mark for a card that is face down, and a dash after one that is sideways.
pub fn row(cheney: &Cheney, words: &Words, row: &Row) -> Rich {
    let write = |placed: &Placed| {
        let face = if placed.is_up {
            card(cheney, words, placed.card)
        } else {
            say!(words, "face-down-letter")
        };
        if placed.is_sideways { face + "-" } else { face }
    };
    Notation::in_a_row(row.0.iter().map(write))
}

/// One of Kleber's orders in letters, with A for the lowest card: "BAC".
pub fn order_letters(order: &Row) -> Rich {
    Rich::plain(order.visible().map(|rank| letters(rank.into())).join(""))
}

/// One of Hale's signals in letters: "MLS".
pub fn size_letters(words: &Words, signal: &Signal) -> Rich {
    let sizes = signal.pattern.visible().skip(1).map(|number| usize::from(number) - 1);
    words.notation.spell(LetterSet::Sizes, sizes)
}

pub fn explain_encoding(cheney: &Cheney, words: &Words, hand: &[u8]) -> Vec<Rich> {
    let explainer = Explainer { cheney, words };
    match &cheney.method {
        Method::Rings(rings) => explainer.ring_encoding(rings, &cheney.method.encode(hand)),
        Method::Kleber(kleber) => explainer.kleber_encoding(kleber, hand),
    }
}

/// The row must be a signal.
pub fn explain_decoding(cheney: &Cheney, words: &Words, row: &Row) -> Vec<Rich> {
    let explainer = Explainer { cheney, words };
    match &cheney.method {
        Method::Rings(rings) => explainer.ring_decoding(rings, row),
        Method::Kleber(kleber) => explainer.kleber_decoding(kleber, row),
    }
}

const IS_A_SIGNAL: &str = "only rows that are signals are explained";

struct Explainer<'a> {
    cheney: &'a Cheney,
    words: &'a Words,
}

/// Of the cards' printed numbers.
fn addition(cards: impl Iterator<Item = u8>) -> Rich {
    Rich::join(cards.map(|card| Rich::number(card + 1)), " + ")
}

impl Explainer<'_> {
    fn card(&self, number: u8) -> Rich {
        card(self.cheney, self.words, number)
    }

    /// How the row lies.
    fn reading(&self, kind: RingKind, row: &Row, signal: &Signal) -> Rich {
        let words = self.words;
        let others = || Notation::in_a_row(row.visible().skip(1).map(|number| self.card(number)));
        let lie = |placed: &Placed| {
            say!(words, "ring-lie", up = placed.is_up, sideways = placed.is_sideways)
        };
        match kind {
            RingKind::Hale => {
                say!(words, "hale-reading", cards = others(), sizes = size_letters(words, signal))
            }
            RingKind::FourCard if row.is_all_up() => {
                let is_rising = row.visible().skip(1).is_sorted();
                say!(words, "four-card-reading", cards = others(), rising = is_rising)
            }
            RingKind::FourCard | RingKind::ThreeCard => Rich::join(row.0.iter().map(lie), ", "),
        }
    }

    fn ring_encoding(&self, rings: &Rings, play: &Play) -> Vec<Rich> {
        let words = self.words;
        let signal = rings.signal_of(&play.row).expect(IS_A_SIGNAL);
        let hidden = self.card(play.hidden);
        let reading = self.reading(rings.kind, &play.row, signal);
        let (Meaning::Steps(steps), Some(anchor)) = (signal.meaning, play.row.visible().next())
        else {
            return vec![
                say!(words, "ring-hide-loner", hidden = hidden),
                say!(words, "ring-loner-signal", reading = reading),
            ];
        };
        vec![
            say!(
                words,
                "ring-hide",
                anchor = self.card(anchor),
                hidden = hidden,
                steps = steps,
                by_suit = rings.kind == RingKind::Hale,
            ),
            say!(words, "ring-signal", steps = steps, reading = reading),
        ]
    }

    fn ring_decoding(&self, rings: &Rings, row: &Row) -> Vec<Rich> {
        let words = self.words;
        let signal = rings.signal_of(row).expect(IS_A_SIGNAL);
        let reading = self.reading(rings.kind, row, signal);
        match signal.meaning {
            Meaning::Itself(loner) => {
                vec![say!(words, "ring-means-loner", reading = reading, card = self.card(loner))]
            }
            Meaning::Steps(steps) => {
                let anchor = row.visible().next().expect("a signal for steps has an anchor");
                let passed = (1..=steps).filter_map(|step| rings.count_on(anchor, step));
                let passed = Rich::join(passed.map(|number| self.card(number)), ", ");
                vec![
                    say!(words, "ring-means-steps", reading = reading, steps = steps),
                    say!(
                        words,
                        "ring-count-on",
                        steps = steps,
                        anchor = self.card(anchor),
                        cards = passed
                    ),
                ]
            }
        }
    }

    fn kleber_encoding(&self, kleber: &Kleber, hand: &[u8]) -> Vec<Rich> {
        let Encoding { sum, remainder, start, order, play } = kleber.encode(hand);
        let words = self.words.knowing([
            ("size", kleber.hand_size.into()),
            ("remainder", remainder.into()),
            ("start", start.into()),
            ("card", self.card(play.hidden).into()),
            ("letters", order_letters(&kleber.orders[order]).into()),
        ]);
        vec![
            say!(words, "kleber-remainder", addition = addition(hand.iter().copied()), sum = sum),
            say!(words, "kleber-hide"),
            say!(words, "kleber-lay", row = row(self.cheney, &words, &play.row)),
        ]
    }

    fn kleber_decoding(&self, kleber: &Kleber, row: &Row) -> Vec<Rich> {
        let Decoding { sum, remainder, order, start, hidden } =
            kleber.decode(row).expect(IS_A_SIGNAL);
        let words = self.words.knowing([
            ("size", kleber.hand_size.into()),
            ("remainder", remainder.into()),
            ("start", start.into()),
            ("card", self.card(hidden).into()),
            ("letters", order_letters(&kleber.orders[order]).into()),
        ]);
        let passed = row.visible().filter(|&card| card < hidden).sorted().collect_vec();
        vec![
            say!(words, "kleber-remainder", addition = addition(row.visible()), sum = sum),
            say!(words, "kleber-order-is"),
            say!(
                words,
                "kleber-card-is",
                count = passed.len(),
                passed = words.all_of(passed.iter().map(|&card| self.card(card))),
            ),
        ]
    }
}
