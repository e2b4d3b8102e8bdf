//! The performer's tables, and the proof that they work at every cut.

use super::Stack;
use crate::core::card::{Card, first_repeat};
use crate::core::{Answer, Clue, Proof};
use crate::error::{Change, Error, Result};
use crate::prose::join;

impl Stack {
    /// So many cards from this place on, round past the bottom.
    pub fn run(&self, start: usize, count: usize) -> impl Iterator<Item = Card> {
        self.cards.iter().copied().cycle().skip(start).take(count)
    }

    /// True for red.
    pub fn colors(&self, start: usize, count: usize) -> Vec<bool> {
        self.run(start, count).map(|card| card.suit.is_red()).collect()
    }

    pub fn printed_colors(&self, colors: &[bool]) -> String {
        colors.iter().map(|&red| self.wording.letter("colors", red.into())).collect()
    }

    pub fn printed_run(&self, start: usize, count: usize) -> Vec<String> {
        self.run(start, count).map(|card| self.wording.card(card)).collect()
    }

    /// The printed table from colours to cards, black first.
    pub fn color_rows(&self, take: usize) -> Vec<Vec<String>> {
        let mut starts: Vec<usize> = (0..self.cards.len()).collect();
        starts.sort_by_key(|&start| self.colors(start, take));
        let row = |start| {
            [vec![self.printed_colors(&self.colors(start, take))], self.printed_run(start, take)]
                .concat()
        };
        starts.into_iter().map(row).collect()
    }

    /// The printed table from a card to its position and the card after it.
    pub fn card_rows(&self) -> Vec<Vec<String>> {
        let row = |card| {
            let place = self.cards.iter().position(|&other| other == card)?;
            Some(
                [
                    vec![self.wording.card(card), (place + 1).to_string()],
                    self.printed_run(place + 1, 1),
                ]
                .concat(),
            )
        };
        Card::pack().filter_map(row).collect()
    }

    /// Cuts at every place, and reads the printed tables.
    pub fn play_every_cut(&self) -> Result<Proof> {
        let count = self.cards.len();
        let by_card = self.card_rows();
        let next =
            |glimpsed: &String| by_card.iter().find(|row| row[0] == *glimpsed).map(|row| &row[2]);
        if let Some(cut) = (0..count)
            .map(|cut| self.printed_run(cut, 2))
            .find(|pair| next(&pair[0]) != Some(&pair[1]))
        {
            return Err(Error::new(format!(
                "the table does not lead from {} to {}",
                cut[0], cut[1]
            ))
            .with_hint("give the cards different letters in [text]"));
        }
        let Some(take) = self.take else { return Ok(Proof::of_all(count as u64, "cuts")) };
        let by_colors = self.color_rows(take);
        for cut in 0..count {
            let (colors, taken) =
                (self.printed_colors(&self.colors(cut, take)), self.printed_run(cut, take));
            if let Some(other) = by_colors.iter().find(|row| row[0] == colors && row[1..] != taken)
            {
                let message = format!(
                    "this stack cannot work: the colours {colors} are {}, and also {}",
                    taken.join(" "),
                    other[1..].join(" ")
                );
                return Err(self.way_out(Error::new(message), take).at("stack.take"));
            }
        }
        Ok(Proof::of_all(count as u64, "cuts"))
    }

    fn way_out(&self, error: Error, take: usize) -> Error {
        let works = |&more: &usize| {
            first_repeat((0..self.cards.len()).map(|cut| self.colors(cut, more))).is_none()
        };
        match (take..=12.min(self.cards.len())).find(works) {
            Some(more) => error.with_hint(format!("take = {more} works with this order")).with_mend(vec![Change::new("stack.take", more)]),
            None => error.with_hint("remove `take` to work from a glimpse, or use order = \"de-bruijn\" with take = 5").with_mend(vec![Change::text("stack.order", "de-bruijn"), Change::new("stack.take", 5)]),
        }
    }

    pub fn answer_run(&self, start: usize, count: usize, working: String) -> Answer {
        Answer { text: join(self.run(start, count), " "), note: None, working: vec![working] }
    }

    pub fn after_glimpse(&self, place: usize) -> Answer {
        let next = (place + 1) % self.cards.len();
        let mut answer = self.answer_run(
            next,
            1,
            format!(
                "{} is number {}. Number {} is {}.",
                self.cards[place],
                place + 1,
                next + 1,
                self.cards[next]
            ),
        );
        answer.working.extend(
            self.named.map(|named| named.rule().to_owned()).filter(|_| self.take.is_none()),
        );
        answer
    }

    pub fn after_colors(&self, colors: &[bool]) -> Result<Answer> {
        let Some(take) = self.take else {
            return Err(Error::new("this stack is not read from colours")
                .with_hint("give the card that you glimpsed, such as 8D"));
        };
        if colors.len() != take {
            return Err(Error::new(format!(
                "this stack is read from {take} colours, not {}",
                colors.len()
            ))
            .with_hint("give a B or an R for each spectator, in order"));
        }
        let start = (0..self.cards.len())
            .find(|&start| self.colors(start, take) == colors)
            .ok_or_else(|| {
                Error::new("no cut of this stack has those colours")
                    .with_hint("ask again, in the order in which the cards were taken")
            })?;
        Ok(self.answer_run(
            start,
            take,
            format!("Those colours come only from number {} on.", start + 1),
        ))
    }
}

/// "BBR", "b b r" or "black black red".
pub fn parse_colors(clue: &Clue) -> Option<Vec<bool>> {
    let letters = clue.words.concat().to_lowercase().replace("black", "b").replace("red", "r");
    letters.chars().map(|letter| "br".find(letter).map(|place| place == 1)).collect()
}
