//! What is printed for the performer and for the audience.

use super::Totals;
use super::choices::{self, Kind};
use crate::core::card::Suit;
use crate::core::content::markup::{bold, say};
use crate::core::content::{Block, Circle, CircleLabel, Mini, Panel, Sheet};
use crate::prose::{capitalised, join, series, signed, spelled};

/// A circle of more cards than this cannot be read beside its table, or at all.
const CIRCLE_BESIDE_TABLE: usize = 13;
const LARGEST_CIRCLE: usize = 20;

/// Named bracelets, for the credit.
const KNOWN: [(&[i32], &str); 2] = [
    (&[8, 5, 4, 1, 7, 6, 3, 2], "The g4g8 bracelet: Colm Mulcahy, 2008"),
    (&[1, 3, 4, 5, 9, 10, 6, 7, 8, 2], "The g4g10 bracelet: Steve Butler, 2012"),
];

impl Totals {
    fn is_bracelet(&self) -> bool {
        self.settings.kind == Kind::Bracelet
    }

    /// "three neighbouring cards", "any cards".
    fn what_is_taken(&self) -> String {
        let take = &self.settings.take;
        let count = if take.len() == self.settings.pieces.len() {
            "any number of".into()
        } else {
            series(take.iter().map(|&size| spelled(size)), "or")
        };
        match (&take[..], self.is_bracelet()) {
            ([1], _) => "one card".into(),
            (_, true) => format!("{count} neighbouring cards"),
            (_, false) => format!("{count} cards"),
        }
    }

    fn how_to_count(&self) -> String {
        let pieces = &self.settings.pieces;
        let named = [(1, "ace"), (11, "jack"), (12, "queen"), (13, "king")];
        let present = named.iter().filter(|(rank, _)| {
            pieces.iter().any(|piece| piece.card.is_some_and(|card| card.rank == *rank))
        });
        let values = join(present.map(|(rank, name)| format!("{name}\u{a0}=\u{a0}{rank}")), ", ");
        let values = if values.is_empty() { values } else { format!(" ({values})") };
        let signs = match self.settings.has_minus() && !self.settings.is_numbered() {
            true if self.wording.is_one_ink => {
                ": solid clubs and spades plus, hollow hearts and diamonds minus"
            }
            true => ", black cards plus and red cards minus",
            false => "",
        };
        format!("Add the values{values}{signs}.")
    }

    fn what_is_told(&self) -> &'static str {
        if self.settings.ask_count {
            "the total, and how many cards you took"
        } else {
            "only the total"
        }
    }

    pub fn instructions(&self) -> Panel {
        let steps = [
            format!("Peek at {}, and put each back in its place.", self.what_is_taken()),
            self.how_to_count(),
            format!("Announce {}.", self.what_is_told()),
        ];
        self.wording.instructions(&steps, "Remember what you saw")
    }

    pub fn cheat_card(&self) -> Panel {
        let footer = match self.settings.ask_count {
            true => "Find the total, with that many cards".into(),
            false if self.settings.take.len() > 2 => "Find the total, and name its cards".into(),
            false => format!("The total of {}", self.what_is_taken()),
        };
        self.wording.cheat_card(&[] as &[&str], vec![self.lookup_table()], &footer)
    }

    /// Numbered cards are written as a sum, which sets the total apart without the help of colour.
    fn lookup_table(&self) -> Block {
        let as_sum = |row: Vec<String>| {
            vec![row[0].clone(), format!("= {}", row[1..].join(" + ").replace("+ −", "− "))]
        };
        let rows = self.printed_rows().into_iter();
        Block::table(
            &[],
            rows.map(|row| if self.settings.is_numbered() { as_sum(row) } else { row }),
        )
    }

    fn mini(&self, place: usize) -> Mini {
        self.settings.pieces[place]
            .card
            .map_or_else(|| Mini::text(self.printed(place)), |card| self.wording.mini(card))
    }

    pub fn cheat_sheet(&self) -> Sheet {
        let count = self.settings.pieces.len();
        let order = (0..count).map(|place| {
            (self.mini(place), if place == 0 && self.is_bracelet() { "top" } else { "" }.into())
        });
        let mut blocks = Block::section("Set up", self.set_up());
        blocks.push(Block::row(order));
        let table = vec![Block::heading("From the total to the cards"), self.lookup_table()];
        match count {
            _ if !self.is_bracelet() || count > LARGEST_CIRCLE => blocks.extend(table),
            _ if count <= CIRCLE_BESIDE_TABLE
                && self.table.len() <= 2 * CIRCLE_BESIDE_TABLE
                && self.settings.take.iter().all(|&size| size <= 4) =>
            {
                blocks.push(Block::Columns(vec![
                    (if self.table.len() > 10 { 1.15 } else { 1.6 }, self.circle()),
                    (1.0, table),
                ]));
            }
            _ => {
                blocks.extend([Block::Columns(vec![(1.0, self.circle())])].into_iter().chain(table))
            }
        }
        blocks.push(Block::Columns(vec![(1.6, self.steps()), (1.0, self.reason())]));
        Sheet::new(
            format!(
                "They peek at {}. You hear one total, and name them all.",
                self.what_is_taken()
            ),
            blocks,
            self.credit(),
        )
    }

    fn set_up(&self) -> String {
        let place = if self.settings.is_numbered() {
            ""
        } else {
            ", alone or on top of a deck with the same backs"
        };
        let order = if self.is_bracelet() { "in this order" } else { "in any order" };
        join(
            [format!("Stack these cards face down {order}{place}.")]
                .into_iter()
                .chain(self.mnemonics()),
            " ",
        )
    }

    fn mnemonics(&self) -> Vec<String> {
        let (values, pieces) = (self.settings.values(), &self.settings.pieces);
        let name = |&value: &i32| match value {
            11..=13 => ["Jack", "Queen", "King"][value as usize - 11].to_owned(),
            _ => capitalised(&spelled(value.unsigned_abs() as usize)),
        };
        let names: Vec<String> = values.iter().map(name).collect();
        let is_plain = values.len() > 3 && values.iter().all(|value| (1..=13).contains(value));
        let suits_follow = |turn: &dyn Fn(usize) -> usize| {
            pieces.iter().enumerate().all(|(place, piece)| {
                piece.card.is_some_and(|card| card.suit == Suit::CHASED[turn(place) % 4])
            })
        };
        let chased = format!("{}:\u{a0}♣\u{a0}♥\u{a0}♠\u{a0}♦", bold("CHaSeD"));
        let hints = [
            (
                is_plain && names.is_sorted(),
                format!("Their names are {}: {}.", bold("alphabetical"), names.join(", ")),
            ),
            (
                values.len() > 3 && values.windows(3).all(|run| run[0] + run[1] == run[2]),
                "Each value is the sum of the two before.".into(),
            ),
            (
                values.len() > 2 && values.windows(2).all(|run| 2 * run[0] == run[1]),
                "Each value is twice the one before.".into(),
            ),
            (suits_follow(&|place| place), format!("From left to right, the suits run {chased}.")),
            (
                !suits_follow(&|place| place)
                    && suits_follow(&|place| values[place].unsigned_abs() as usize - 1),
                format!("From the ace up, the suits run {chased}."),
            ),
        ];
        hints.into_iter().filter_map(|(holds, hint)| holds.then_some(hint)).collect()
    }

    fn circle(&self) -> Vec<Block> {
        let (count, values) = (self.settings.pieces.len(), self.settings.values());
        let sizes: Vec<usize> = self
            .settings
            .take
            .iter()
            .copied()
            .filter(|size| (2..count).contains(size))
            .take(2)
            .collect();
        let ring_of = |(ring, &size): (usize, &usize)| {
            let label = move |(first, total): (usize, i32)| CircleLabel {
                place: first as f64 + (size - 1) as f64 / 2.0,
                ring,
                text: signed(total),
            };
            Kind::Bracelet
                .choices(count, size)
                .iter()
                .map(|choice| (choice[0], choices::total(&values, choice)))
                .map(label)
                .collect::<Vec<_>>()
        };
        let labels = sizes.iter().enumerate().flat_map(ring_of).collect();
        let circle = Circle {
            cards: (0..count).map(|place| self.mini(place)).collect(),
            labels,
            ..Circle::default()
        };
        let caption = match sizes[..] {
            [size] => format!("Each total is that of the {} cards nearest to it.", spelled(size)),
            [outer, inner] => format!(
                "The totals of the {} nearest cards; further in, of the {} nearest.",
                spelled(outer),
                spelled(inner)
            ),
            _ => "Clockwise from the top.".into(),
        };
        vec![
            Block::heading("The circle, seen face up"),
            Block::Circle(circle),
            Block::Caption(caption),
        ]
    }

    fn steps(&self) -> Vec<Block> {
        let mixing = if self.is_bracelet() {
            "Cut the packet as often as you like"
        } else {
            "Let them shuffle the packet"
        };
        let on_a_deck = if self.settings.is_numbered() {
            ""
        } else {
            " (on a deck, shuffle only the cards below it)"
        };
        let deal = format!(
            "{mixing}{on_a_deck}. Deal its {} cards face down in a circle.",
            spelled(self.settings.pieces.len())
        );
        let row = if self.settings.ask_count {
            "the row with that total and that many cards"
        } else {
            "the total in the table"
        };
        let steps = vec![
            deal,
            format!(
                "Turn away. {}",
                say(format!("Peek at {}, and put them back.", self.what_is_taken()))
            ),
            say(format!("{} Tell me {}.", self.how_to_count(), self.what_is_told())),
            format!(
                "Find {row}, and name the cards slowly, one by one. If it is not there, ask them to add again."
            ),
        ];
        vec![Block::heading("Perform"), Block::Steps(steps)]
    }

    fn reason(&self) -> Vec<Block> {
        let (total, choice) = &self.table[self.table.len() * 4 / 7];
        let rule = if self.settings.ask_count {
            "No two with as many cards have the same total"
        } else {
            "Each has a total of its own"
        };
        let among = if self.settings.ask_count {
            format!(", from {}", spelled(choice.len()))
        } else {
            String::new()
        };
        let ways = if self.table.len() == 1 {
            "is one way".into()
        } else {
            format!("are {} ways", spelled(self.table.len()))
        };
        let mut blocks = Block::section(
            "Why it works",
            format!("There {ways} to take {}. {rule}.", self.what_is_taken()),
        );
        blocks.push(Block::text(format!(
            "Told {}{among}? Only {} makes that.",
            bold(signed(total)),
            bold(self.addition(choice))
        )));
        blocks
    }

    fn credit(&self) -> &'static str {
        let (values, count) = (self.settings.values(), self.settings.pieces.len());
        let is_same_circle = |known: &[i32]| {
            let runs = |start: usize, step: usize| {
                (0..count).all(|place| values[(start + place * step) % count] == known[place])
            };
            known.len() == count && (0..count).any(|start| runs(start, 1) || runs(start, count - 1))
        };
        match KNOWN.iter().find(|(known, _)| is_same_circle(known)) {
            _ if !self.is_bracelet() => {
                "After Colm Mulcahy; Neil Calkin brought in dissociated sets"
            }
            Some((_, credit)) => credit,
            None => "After the bracelets of Colm Mulcahy",
        }
    }
}
