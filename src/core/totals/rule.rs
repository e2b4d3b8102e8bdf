//! The performer's rule, which is to look the total up, and the proof that it always works.

use super::choices::Choice;
use super::{Totals, mend};
use crate::core::content::Face;
use crate::core::{Answer, Arrangement, Clue, Seat, Window};
use crate::error::{Error, Result};
use crate::input::whole_number;
use crate::prose::{counted, join, series, signed, sum};

impl Totals {
    /// The table as it is printed: a total, and then its cards.
    pub fn printed_rows(&self) -> Vec<Vec<String>> {
        let row = |(total, choice): &(i32, Choice)| {
            [signed(total)]
                .into_iter()
                .chain(choice.iter().map(|&place| self.printed(place)))
                .collect()
        };
        self.table.iter().map(row).collect()
    }

    /// The rows that fit what the performer is told.
    fn look_up(&self, total: i64, count: Option<usize>) -> Vec<usize> {
        let first = self.table.partition_point(|(other, _)| i64::from(*other) < total);
        let same_total =
            (first..self.table.len()).take_while(|&row| i64::from(self.table[row].0) == total);
        same_total
            .filter(|&row| count.is_none_or(|count| self.table[row].1.len() == count))
            .collect()
    }

    /// What a spectator counts for a card, from its face.
    fn worth(&self, face: &Face) -> i64 {
        match face {
            Face::Numbered(number) => (*number).into(),
            Face::Playing { card, .. } if card.suit.is_red() && self.settings.has_minus() => {
                -i64::from(card.rank)
            }
            Face::Playing { card, .. } => card.rank.into(),
        }
    }

    /// Returns how many choices there are.
    pub fn play_every_choice(&self) -> Result<usize> {
        let (rows, choices) = (self.printed_rows(), self.settings.choices());
        let worths: Vec<i64> =
            self.settings.pieces.iter().map(|piece| self.worth(&self.face(piece))).collect();
        let failures = choices.iter().filter_map(|choice| {
            let total: i64 = choice.iter().map(|&place| worths[place]).sum();
            let found = self.look_up(total, self.settings.ask_count.then_some(choice.len()));
            let taken: Vec<String> = choice.iter().map(|&place| self.printed(place)).collect();
            let works = matches!(found[..], [row] if rows[row][0] == signed(total) && rows[row][1..] == taken);
            (!works).then_some((total, found))
        });
        let Some((total, found)) = failures.min_by_key(|(total, _)| *total) else {
            return Ok(choices.len());
        };
        let (kind, ways) = (
            self.settings.kind,
            found.iter().take(2).map(|&row| self.addition(&self.table[row].1)),
        );
        let message = format!(
            "this {} cannot work: {} is {}",
            kind.table(),
            signed(total),
            join(ways, ", and also ")
        );
        Err(Error::new(message).mended_by(mend::advice(&self.settings)).at(format!(
            "{}.{}",
            kind.table(),
            kind.list_key()
        )))
    }

    /// "A♣ + 7♠ − 3♥".
    pub fn addition(&self, choice: &[usize]) -> String {
        sum(choice.iter().map(|&place| {
            (self.settings.pieces[place].value < 0, self.printed(place).replace('−', ""))
        }))
    }

    pub fn read_clue(&self, clue: &Clue) -> Result<Answer> {
        let total = whole_number(&clue.words.join(" ")).ok_or_else(|| {
            Error::new(format!("`{}` is not a total", clue.words.join(" ")))
                .with_hint("give the one number that the spectators tell you")
        })?;
        if let Some(count) = clue.cards.filter(|count| !self.settings.take.contains(count)) {
            return Err(Error::new(format!(
                "nobody takes {} in this trick",
                counted(count, "card")
            ))
            .with_hint(format!("they take {}", series(&self.settings.take, "or"))));
        }
        let names = |row: usize| {
            join(self.table[row].1.iter().map(|&place| self.settings.pieces[place].name()), " ")
        };
        match self.look_up(total, clue.cards)[..] {
            [row] => Ok(Answer {
                text: names(row),
                note: None,
                working: vec![format!("{} = {}", self.addition(&self.table[row].1), signed(total))],
            }),
            [] => {
                let rows = || {
                    (0..self.table.len()).filter(|&row| {
                        clue.cards.is_none_or(|count| self.table[row].1.len() == count)
                    })
                };
                let (below, above) = (
                    rows().rfind(|&row| i64::from(self.table[row].0) < total),
                    rows().find(|&row| i64::from(self.table[row].0) > total),
                );
                let nearest = below
                    .into_iter()
                    .chain(above)
                    .map(|row| format!("{} ({})", self.table[row].0, names(row)));
                Err(Error::new(format!("a total of {total} is impossible with these cards"))
                    .with_hint(format!(
                        "ask them to add again; the nearest possible: {}",
                        series(nearest, "and")
                    )))
            }
            ref several => {
                let ways = several
                    .iter()
                    .map(|&row| format!("--cards {} for {}", self.table[row].1.len(), names(row)));
                Err(Error::new(format!("{total} depends on how many cards were taken"))
                    .with_hint(format!("ask, and add {}", series(ways, "or"))))
            }
        }
    }

    pub fn arranged(&self) -> Arrangement {
        let settings = &self.settings;
        let seat = |(place, piece): (usize, &super::Piece)| Seat {
            label: self.printed(place),
            red: piece.card.map_or(piece.value < 0, |card| card.suit.is_red()),
            setting: mend::written(settings, piece),
        };
        let window = |(total, choice): &(i32, Choice)| Window {
            first: choice[0],
            size: choice.len(),
            total: *total,
            clashes: self
                .look_up((*total).into(), settings.ask_count.then_some(choice.len()))
                .len()
                > 1,
        };
        Arrangement {
            key: "bracelet.order",
            seats: settings.pieces.iter().enumerate().map(seat).collect(),
            windows: self.table.iter().map(window).collect(),
        }
    }
}
