//! The words and pictures of the methods that use rings. The pictures are drawn from the very
//! rings and signals that the proof plays.

use super::pages::Guide;
use super::rings::{Meaning, Rings, Signal};
use super::row::Pack;
use super::settings::MethodName;
use crate::core::card::Card;
use crate::core::content::markup::bold;
use crate::core::content::{Block, Circle, Hand, Mini};
use crate::core::{Role, Wording};
use crate::prose::{join, series, spelled};

impl Rings {
    fn playing(&self) -> (&[Card], &Wording) {
        match &self.pack {
            Pack::Playing(cards, wording) => (cards, wording),
            Pack::Numbered(_) => unreachable!("rings are made of playing cards"),
        }
    }

    /// The ranks and the suits from the lowest, with the one that decides first in front.
    pub fn scales(&self) -> [String; 2] {
        let (cards, wording) = self.playing();
        let suits = itertools::Itertools::unique(cards.iter().map(|card| card.suit.symbol()));
        let ends = [
            cards[0].rank,
            cards.iter().find(|card| card.rank != cards[0].rank).map_or(0, |card| card.rank),
            cards[51].rank,
        ];
        let [first, second, last] = ends.map(|rank| wording.rank(rank));
        let (ranks, suits) = (
            format!("{first}\u{a0}<\u{a0}{second}\u{a0}…\u{a0}<\u{a0}{last}"),
            join(suits, "\u{a0}<\u{a0}"),
        );
        if self.suit_decides_first() { [suits, ranks] } else { [ranks, suits] }
    }

    fn suit_decides_first(&self) -> bool {
        let cards = self.playing().0;
        cards[0].suit == cards[1].suit
    }

    fn comparing(&self) -> String {
        let ([first, second], names) = (
            self.scales(),
            if self.suit_decides_first() { ["suit", "rank"] } else { ["rank", "suit"] },
        );
        format!(
            "Compare cards by {} ({first}); if that is the same, by {} ({second}).",
            names[0], names[1]
        )
    }

    fn most_steps(&self) -> usize {
        self.rings[0].len() / 2
    }

    /// The cards that are in no ring.
    fn loners(&self) -> Vec<String> {
        let loner = |signal: &Signal| {
            if let Meaning::Itself(card) = signal.meaning {
                Some(self.pack.printed(card))
            } else {
                None
            }
        };
        self.signals.iter().filter_map(loner).collect()
    }

    /// A ring as its runs: "A♣–K♣ 2♠–5♠".
    fn runs(&self, ring: &[u8]) -> String {
        let cards = self.playing().0;
        let runs = ring.chunk_by(|&a, &b| cards[usize::from(a)].suit == cards[usize::from(b)].suit);
        join(
            runs.map(|run| {
                format!("{}–{}", self.pack.printed(run[0]), self.pack.printed(run[run.len() - 1]))
            }),
            "\u{a0}\u{a0}",
        )
    }

    /// `brief` leaves out what a card has no room for.
    fn signal_pictures(&self, brief: bool) -> Block {
        let wording = self.playing().1;
        let picture = |signal: &Signal| {
            let all_up = signal.pattern.face_down == 0;
            let face = |number: u8| match (number, self.name) {
                (0, _) => Mini::text("●"),
                (_, MethodName::Hale) => {
                    Mini::text(wording.letter("sizes", usize::from(number) - 1))
                }
                (_, MethodName::FourCard) if all_up => {
                    Mini::text(wording.letter("sizes", 2 * usize::from(number) - 2))
                }
                _ => Mini::text(""),
            };
            let label = match signal.meaning {
                Meaning::Steps(steps) => format!("+{steps}"),
                Meaning::Itself(card) => self.pack.printed(card),
            };
            let skipped = usize::from(brief && self.name == MethodName::Hale);
            Hand { cards: signal.pattern.minis(face).split_off(skipped), label: bold(label) }
        };
        Block::Hands(self.signals.iter().map(picture).collect())
    }

    fn ring_pictures(&self) -> Block {
        let (cards, wording) = self.playing();
        if self.name == MethodName::Hale {
            let ranks = self.rings[0]
                .iter()
                .map(|&card| Mini::counter(wording.rank(cards[usize::from(card)].rank)))
                .collect();
            let center = format!("{} + 5 = 2", wording.rank(10));
            return Block::Circle(Circle {
                cards: ranks,
                labels: Vec::new(),
                center,
                arrow: Some((9, 1)),
            });
        }
        let circle = |ring: &Vec<u8>| {
            let cards = ring.iter().map(|&card| Mini::counter(self.pack.printed(card))).collect();
            (
                1.0,
                vec![Block::Circle(Circle {
                    cards,
                    labels: Vec::new(),
                    center: "clockwise".into(),
                    arrow: Some((0, self.most_steps() / 2)),
                })],
            )
        };
        Block::Columns(self.rings.iter().map(circle).collect())
    }
}

/// "S", "M" and "L" in the order of one of Hale's signals.
pub fn size_letters<'a>(rings: &'a Rings, signal: &Signal) -> Vec<&'a str> {
    signal
        .pattern
        .visible()
        .skip(1)
        .map(|number| rings.playing().1.letter("sizes", usize::from(number) - 1))
        .collect()
}

pub fn guide(rings: &Rings, role: Role) -> Guide {
    if rings.name == MethodName::Hale { hale(rings, role) } else { turned_cards(rings, role) }
}

fn hale(rings: &Rings, role: Role) -> Guide {
    let wording = rings.playing().1;
    let [small, middle, large] = [0, 1, 2].map(|size| bold(wording.letter("sizes", size)));
    let sizes =
        format!("small ({small}), middle ({middle}) and large ({large}). {}", rings.comparing());
    let anchor = bold("anchor");
    let (steps, card_rule) = match role {
        Role::Performer => (
            vec![
                format!("The first card, on the left, is the {anchor}. The hidden card has its suit."),
                format!("The other three are {sizes}"),
                "Find their order below. Count that many on from the anchor’s rank, round the clock. Name the card.".into(),
            ],
            "The first card gives the suit. To its rank add:",
        ),
        Role::Assistant => (
            vec![
                format!("Find two cards of one suit. On the clock, one is 1 to 6 steps on from the other. Hide that one; the other is the {anchor}."),
                format!("The other three are {sizes}"),
                "Lay the anchor on the left, and then those three in the order below for your number of steps.".into(),
            ],
            "Of two in a suit, hide the one 1 to 6 on. Lay the other, then:",
        ),
    };
    let orders = vec![
        Block::heading("The six orders"),
        rings.signal_pictures(false),
        Block::Caption("● is the anchor.".into()),
    ];
    Guide {
        steps,
        figures: vec![Block::Columns(vec![(2.0, orders), (1.0, vec![Block::heading("The clock"), rings.ring_pictures()])])],
        card_rule: vec![card_rule.into()],
        card_figures: vec![rings.signal_pictures(true), Block::Caption(rings.scales().join("  →  "))],
        reason: "Of five cards, two must share a suit. On a clock of 13, one of any two is at most 6 steps after the other. \
                 And three cards have just six orders."
            .into(),
        credit: "Trick: William Fitch Cheney. Conventions: William Hale",
    }
}

fn turned_cards(rings: &Rings, role: Role) -> Guide {
    let (most, loners, anchor) = (rings.most_steps(), series(rings.loners(), "or"), bold("anchor"));
    let is_four = rings.name == MethodName::FourCard;
    let [small, large] = [0, 2].map(|size| bold(rings.playing().1.letter("sizes", size)));
    let code = match is_four {
        true => format!("It is binary: face-up cards count 4, 2 and 1. If all are up, the last two rise ({small}\u{a0}{large}) for 7 and fall for 8. {}", rings.comparing()),
        false => "Left card up is 1, right card up is 5, both up is 9. Add 2 if the left one lies sideways, and 1 if the right one does.".into(),
    };
    let (steps, card_rule) = match role {
        Role::Performer => (
            vec![
                format!(
                    "If every card is face down, it is {loners}, as shown below. Otherwise the first face-up card is the {anchor}."
                ),
                format!("Find how the row lies, below. {code}"),
                "Count that many on from the anchor, clockwise round its ring. Name the card."
                    .into(),
            ],
            "Count on from the first face-up card ●, round its ring.".to_owned(),
        ),
        Role::Assistant => (
            vec![
                format!(
                    "With {loners} in the hand, hide it and lay the rest face down, as shown below."
                ),
                format!(
                    "Otherwise two cards share a ring, and one is 1 to {most} steps clockwise from the other. Hide that one; the other is the {anchor}."
                ),
                format!(
                    "Lay the row for your number of steps, with the anchor as the first face-up card. {code}"
                ),
            ],
            format!("Of two in a ring, hide the one 1 to {most} on. The other is ●."),
        ),
    };
    let ring_runs = Block::Caption(join(rings.rings.iter().map(|ring| rings.runs(ring)), "  |  "));
    let scales = is_four.then(|| Block::Caption(rings.scales().join("  →  ")));
    Guide {
        steps,
        figures: vec![
            Block::heading("The signals (● is the anchor)"),
            rings.signal_pictures(false),
            Block::heading("The rings"),
            rings.ring_pictures(),
        ],
        card_rule: vec![card_rule],
        card_figures: [rings.signal_pictures(true), ring_runs].into_iter().chain(scales).collect(),
        reason: format!(
            "With {} rings, two of any {} cards share one. In a ring of {}, one of any two is at most {most} steps after the other.",
            spelled(rings.rings.len()),
            spelled(rings.rings.len() + 1),
            rings.rings[0].len()
        ),
        credit: if is_four {
            "After Fitch Cheney. Idea: Colm Mulcahy. Conventions: Trickpress"
        } else {
            "After Fitch Cheney and Colm Mulcahy. Method: Trickpress"
        },
    }
}
