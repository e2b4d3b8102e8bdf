//! The words and pictures of the methods that use rings.

use super::guide::Guide;
use crate::core::card::{Card, Face};
use crate::core::cheney::{Cheney, Meaning, RingKind, Rings, Signal, SuitRun};
use crate::document::{Block, Circle, Hand, Mini};
use crate::perform::cheney::{card, minis};
use crate::perform::{Role, size_letters};
use crate::words::{LetterSet, Rich, Words, say};
use itertools::Itertools;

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
            ("count", self.rings.rings.len().into()),
            ("ring", self.rings.rings[0].len().into()),
        ]);
        match self.rings.kind {
            RingKind::Hale => self.hale(&words, role),
            RingKind::FourCard | RingKind::ThreeCard => self.turned_cards(&words, role),
        }
    }

    fn hale(&self, words: &Words, role: Role) -> Guide {
        let (steps, crib_rule) = match role {
            Role::Performer => (
                vec![
                    say!(words, "hale-anchor"),
                    say!(words, "hale-read"),
                    say!(words, "hale-count"),
                ],
                say!(words, "hale-performer-crib"),
            ),
            Role::Assistant => (
                vec![say!(words, "hale-pair"), say!(words, "hale-hide"), say!(words, "hale-lay")],
                say!(words, "hale-assistant-crib"),
            ),
        };
        let terms = [
            Block::section(say!(words, "hale-clock"), say!(words, "hale-clock-is")),
            Block::section(say!(words, "hale-sizes"), say!(words, "hale-sizes-are")),
        ];
        let order = |signal: &Signal| {
            let (letters, steps) = (size_letters(words, signal), self.meaning(signal));
            if role == Role::Performer { vec![letters, steps] } else { vec![steps, letters] }
        };
        let orders = self.rings.signals.iter().map(order);
        Guide {
            terms: vec![Block::WithAside { main: terms.concat(), aside: vec![self.clock(true)] }],
            steps,
            tables: vec![
                Block::Heading(say!(words, "hale-orders")),
                Block::Hands(self.signal_pictures()),
            ],
            has_working: true,
            crib_rule: vec![crib_rule],
            crib_figures: vec![
                Block::Columns(vec![vec![Block::table(orders)], vec![self.clock(false)]]),
                self.scales_caption(),
            ],
            crib_tables: Vec::new(),
            reason: say!(words, "hale-why"),
            credit: say!(words, "hale-credit"),
        }
    }

    fn turned_cards(&self, words: &Words, role: Role) -> Guide {
        let is_four = self.rings.kind == RingKind::FourCard;
        let loners = self.rings.loners().map(|loner| self.card(loner)).collect_vec();
        let words = &words.knowing([
            ("first_loner", loners[0].clone().into()),
            ("loners", words.one_of(loners).into()),
        ]);
        let (steps, crib_rule) = match role {
            Role::Performer => (
                vec![
                    say!(words, "ring-find-signal"),
                    say!(words, "ring-find-anchor"),
                    say!(words, "ring-count"),
                ],
                say!(words, "ring-performer-crib"),
            ),
            Role::Assistant => (
                vec![
                    say!(words, "ring-choose-loner"),
                    say!(words, "ring-choose-pair"),
                    say!(words, "ring-lay"),
                ],
                say!(words, "ring-assistant-crib"),
            ),
        };
        let rings = self.rings.rings.iter().map(|ring| vec![self.ring_picture(ring)]);
        let mut terms = Block::section(say!(words, "ring-rings"), say!(words, "ring-rings-are"));
        terms.push(Block::Columns(rings.collect()));
        let mut tables =
            Block::section(say!(words, "ring-signals"), say!(words, "ring-signals-are"));
        tables.push(Block::Hands(self.signal_pictures()));
        let mut crib_figures = vec![self.runs_table(), Block::Hands(self.signal_pictures())];
        crib_figures.extend(is_four.then(|| self.scales_caption()));
        Guide {
            terms,
            steps,
            tables,
            has_working: true,
            crib_rule: vec![crib_rule],
            crib_figures,
            crib_tables: Vec::new(),
            reason: say!(words, "ring-why"),
            credit: say!(words, "ring-credit"),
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
        Block::Caption(Rich::join(self.scales(), ";   "))
    }

    /// Each ring as its runs, and back to its start: "A♣…K♣ → 2♠…5♠ → A♣".
    fn runs_table(&self) -> Block {
        let card = |rank, suit| self.words.notation.card(Card { rank, suit });
        let ring = |runs: &Vec<SuitRun>| {
            let ends =
                runs.iter().map(|run| card(run.first, run.suit) + "…" + card(run.last, run.suit));
            let round = ends.chain([card(runs[0].first, runs[0].suit)]);
            Itertools::intersperse(round, Rich::plain("→")).collect()
        };
        Block::table(self.rings.runs.iter().map(ring))
    }

    fn meaning(&self, signal: &Signal) -> Rich {
        match signal.meaning {
            Meaning::Steps(steps) => Rich::plain("+") + Rich::number(steps),
            Meaning::Itself(loner) => self.card(loner),
        }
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
        Hand {
            cards: minis(&signal.pattern, |number| Mini::text(face(number))),
            label: self.meaning(signal).strong(),
        }
    }

    /// Hale's rings are the suits, so one picture of the ranks serves for all.
    fn clock(&self, has_example: bool) -> Block {
        let rank = |&number: &u8| match self.cheney.pack.face(number) {
            Face::Playing(card) => self.words.notation.rank(card.rank),
            Face::Numbered(number) => Rich::number(number),
        };
        let ring = &self.rings.rings[0];
        let to = (CLOCK_ARROW_FROM + CLOCK_ARROW_STEPS) % ring.len();
        let example = say!(
            self.words,
            "hale-clock-example",
            from = rank(&ring[CLOCK_ARROW_FROM]),
            to = rank(&ring[to]),
            steps = CLOCK_ARROW_STEPS
        );
        Block::Circle(Circle {
            cards: ring.iter().map(rank).map(Mini::counter).collect(),

            center: if has_example { example } else { Rich::default() },
            arrow: Some((CLOCK_ARROW_FROM, to)),
        })
    }

    fn ring_picture(&self, ring: &[u8]) -> Block {
        Block::Circle(Circle {
            cards: ring.iter().map(|&number| Mini::counter(self.card(number))).collect(),

            center: say!(self.words, "ring-clockwise"),
            arrow: Some((0, self.rings.most_steps() / 2)),
        })
    }
}
