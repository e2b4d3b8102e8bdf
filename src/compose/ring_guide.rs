//! The words and pictures of the methods that use rings.

use super::guide::Guide;
use crate::core::card::{Card, Face};
use crate::core::cheney::{Cheney, Meaning, RingKind, Rings, Signal};
use crate::document::{Block, Circle, Hand, Mini};
use crate::perform::Role;
use crate::perform::cheney::{card, minis};
use crate::words::{LetterSet, Rich, Words, say};

const ANCHOR_SIGN: char = '●';
/// The arrow on Hale's clock goes past the king: from the tenth place, so many steps on.
const CLOCK_ARROW_FROM: usize = 9;
const CLOCK_ARROW_STEPS: usize = 5;

pub struct RingTeacher<'a> {
    pub cheney: &'a Cheney,
    pub rings: &'a Rings,
    pub words: &'a Words,
}

impl RingTeacher<'_> {
    pub fn guide(&self, role: Role) -> Guide {
        let [first, second] = self.scales();
        let size = |size| self.words.notation.letter(LetterSet::Sizes, size).into();
        let words = self.words.knowing([
            ("small", size(0)),
            ("middle", size(1)),
            ("large", size(2)),
            ("suit_first", self.rings.comparison.is_suit_first.into()),
            ("first", first.into()),
            ("second", second.into()),
            ("most", self.rings.most_steps().into()),
        ]);
        match self.rings.kind {
            RingKind::Hale => self.hale(&words, role),
            RingKind::FourCard | RingKind::ThreeCard => self.turned_cards(&words, role),
        }
    }

    fn hale(&self, words: &Words, role: Role) -> Guide {
        let sizes = say!(words, "hale-sizes");
        let (steps, crib_rule) = match role {
            Role::Performer => (
                vec![say!(words, "hale-anchor"), sizes, say!(words, "hale-count")],
                say!(words, "hale-performer-crib"),
            ),
            Role::Assistant => (
                vec![say!(words, "hale-hide"), sizes, say!(words, "hale-lay")],
                say!(words, "hale-assistant-crib"),
            ),
        };
        let orders = vec![
            Block::Heading(say!(words, "hale-orders")),
            Block::Hands(self.signal_pictures()),
            Block::Caption(say!(words, "hale-anchor-sign")),
        ];
        // A card has no room for the anchor, which is always first.
        let mut brief = self.signal_pictures();
        brief.iter_mut().for_each(|hand| drop(hand.cards.remove(0)));
        Guide {
            steps,
            figures: vec![Block::WithAside {
                main: orders,
                aside: vec![Block::Heading(say!(words, "hale-clock")), self.clock()],
            }],
            crib_rule: vec![crib_rule],
            crib_figures: vec![Block::Hands(brief), self.scales_caption()],
            reason: say!(words, "hale-why"),
            credit: say!(words, "hale-credit"),
        }
    }

    fn turned_cards(&self, words: &Words, role: Role) -> Guide {
        let is_four = self.rings.kind == RingKind::FourCard;
        let loners = words.one_of(self.rings.loners().map(|loner| self.card(loner)));
        let code =
            if is_four { say!(words, "four-card-code") } else { say!(words, "three-card-code") };
        let (steps, crib_rule) = match role {
            Role::Performer => (
                vec![
                    say!(words, "ring-find-anchor", loners = loners),
                    say!(words, "ring-find-signal") + " " + code,
                    say!(words, "ring-count"),
                ],
                say!(words, "ring-performer-crib"),
            ),
            Role::Assistant => (
                vec![
                    say!(words, "ring-choose-loner", loners = loners),
                    say!(words, "ring-choose-pair"),
                    say!(words, "ring-lay") + " " + code,
                ],
                say!(words, "ring-assistant-crib"),
            ),
        };
        let mut crib_figures = vec![Block::Hands(self.signal_pictures()), self.runs_caption()];
        crib_figures.extend(is_four.then(|| self.scales_caption()));
        Guide {
            steps,
            figures: vec![
                Block::Heading(say!(words, "ring-signals")),
                Block::Hands(self.signal_pictures()),
                Block::Heading(say!(words, "ring-rings")),
                Block::Columns(
                    self.rings.rings.iter().map(|ring| vec![self.ring_picture(ring)]).collect(),
                ),
            ],
            crib_rule: vec![crib_rule],
            crib_figures,
            reason: say!(
                words,
                "ring-why",
                count = self.rings.rings.len(),
                ring = self.rings.rings[0].len()
            ),
            credit: if is_four {
                say!(words, "four-card-credit")
            } else {
                say!(words, "three-card-credit")
            },
        }
    }

    fn card(&self, number: u8) -> Rich {
        card(self.cheney, self.words, number)
    }

    /// The ranks and the suits from the lowest, with the one that decides first in front.
    pub fn scales(&self) -> [Rich; 2] {
        const BELOW: &str = "\u{a0}<\u{a0}";
        let notation = &self.words.notation;
        let comparison = self.rings.comparison;
        let ranks = comparison.ranks();
        let [lowest, next, highest] =
            [0, 1, ranks.len() - 1].map(|place| notation.rank(ranks[place]));
        let ranks = lowest + BELOW + next + "\u{a0}…" + BELOW + highest;
        let suits = Rich::join(comparison.suits.map(|suit| notation.suit(suit)), BELOW);
        if comparison.is_suit_first { [suits, ranks] } else { [ranks, suits] }
    }

    fn scales_caption(&self) -> Block {
        Block::Caption(Rich::join(self.scales(), "  →  "))
    }

    /// Each ring as its runs: "A♣–K♣ 2♠–5♠".
    fn runs_caption(&self) -> Block {
        let card = |rank, suit| self.words.notation.card(Card { rank, suit });
        let rings = self.rings.runs.iter().map(|runs| {
            let ends =
                runs.iter().map(|run| card(run.first, run.suit) + "–" + card(run.last, run.suit));
            Rich::join(ends, "\u{a0}\u{a0}")
        });
        Block::Caption(Rich::join(rings, "  |  "))
    }

    fn signal_pictures(&self) -> Vec<Hand> {
        self.rings.signals.iter().map(|signal| self.signal_picture(signal)).collect()
    }

    fn signal_picture(&self, signal: &Signal) -> Hand {
        let size = |size| self.words.notation.letter(LetterSet::Sizes, size);
        let face = |number: u8| match (number, self.rings.kind) {
            (0, _) => Rich::plain(ANCHOR_SIGN),
            (_, RingKind::Hale) => size(usize::from(number) - 1),
            // Of two cards, one is small and the other large.
            (_, RingKind::FourCard) if signal.pattern.is_all_up() => {
                size(if number == 1 { 0 } else { 2 })
            }
            (_, RingKind::FourCard | RingKind::ThreeCard) => Rich::default(),
        };
        let label = match signal.meaning {
            Meaning::Steps(steps) => Rich::plain("+") + Rich::number(steps),
            Meaning::Itself(loner) => self.card(loner),
        };
        Hand {
            cards: minis(&signal.pattern, |number| Mini::text(face(number))),
            label: label.strong(),
        }
    }

    /// Hale's rings are the suits, so one picture of the ranks serves for all.
    fn clock(&self) -> Block {
        let rank = |&number: &u8| match self.cheney.pack.face(number) {
            Face::Playing(card) => self.words.notation.rank(card.rank),
            Face::Numbered(number) => Rich::number(number),
        };
        let ring = &self.rings.rings[0];
        let to = (CLOCK_ARROW_FROM + CLOCK_ARROW_STEPS) % ring.len();
        let sum = rank(&ring[CLOCK_ARROW_FROM]) + " + " + Rich::plain(CLOCK_ARROW_STEPS);
        Block::Circle(Circle {
            cards: ring.iter().map(rank).map(Mini::counter).collect(),
            labels: Vec::new(),
            center: sum + " = " + rank(&ring[to]),
            arrow: Some((CLOCK_ARROW_FROM, to)),
        })
    }

    fn ring_picture(&self, ring: &[u8]) -> Block {
        Block::Circle(Circle {
            cards: ring.iter().map(|&number| Mini::counter(self.card(number))).collect(),
            labels: Vec::new(),
            center: say!(self.words, "ring-clockwise"),
            arrow: Some((0, self.rings.most_steps() / 2)),
        })
    }
}
