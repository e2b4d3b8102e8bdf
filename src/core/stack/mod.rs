//! Stacks: a whole deck in a circle, so that one glimpse, or a few colours, tell where it was cut.

mod orders;
mod sheet;

use super::card::{Card, first_repeat};
use super::content::Content;
use super::trick::templates;
use super::{
    Answer, Clue, Effort, Family, Part, Progress, Proof, Question, Role, Setup, Trick, Wording,
};
use crate::error::{Error, Result};
use crate::input::{Key, Kind, Table, whole_number};
use crate::prose::join;
use orders::Named;
use rand::RngExt;
use rand_pcg::Pcg64Mcg;

const KEYS: &[Key] = &[
    Key::new("order", Kind::Suggested(|| Named::NAMES.to_vec()), "si-stebbins")
        .about("Order", "A named stack, or your own cards from the top.")
        .basic(),
    Key::new("take", Kind::Whole(1, 12), "")
        .about("Colours read", "So many spectators' colours name their cards; de-bruijn takes 5.")
        .basic(),
];

pub const FAMILY: Family = Family {
    table: "stack",
    keys: KEYS,
    templates: templates!("si-stebbins", "eight-kings", "de-bruijn"),
    read: |table, setup| Ok(Box::new(Stack::read(table, setup)?)),
};

struct Stack {
    named: Option<Named>,
    /// From the top.
    cards: Vec<Card>,
    take: Option<usize>,
    wording: Wording,
}

impl Stack {
    fn read(table: &Table, setup: Setup) -> Result<Self> {
        let (named, cards) = orders::read(&table.get("order"))?;
        let usual = (named == Some(Named::DeBruijn)).then_some(5);
        let take = table
            .optional("take", |take| take.whole_in(1, 12.min(cards.len() as i64)))?
            .map(|take| take as usize)
            .or(usual);
        Ok(Self { named, cards, take, wording: setup.wording })
    }

    /// So many cards from this place on, round past the bottom.
    fn run(&self, start: usize, count: usize) -> impl Iterator<Item = Card> {
        self.cards.iter().copied().cycle().skip(start).take(count)
    }

    /// True for red.
    fn colors(&self, start: usize, count: usize) -> Vec<bool> {
        self.run(start, count).map(|card| card.suit.is_red()).collect()
    }

    fn printed_colors(&self, colors: &[bool]) -> String {
        colors.iter().map(|&red| self.wording.letter("colors", red.into())).collect()
    }

    fn printed_run(&self, start: usize, count: usize) -> Vec<String> {
        self.run(start, count).map(|card| self.wording.card(card)).collect()
    }

    /// The printed table from colours to cards, black first.
    fn color_rows(&self, take: usize) -> Vec<Vec<String>> {
        let mut starts: Vec<usize> = (0..self.cards.len()).collect();
        starts.sort_by_key(|&start| self.colors(start, take));
        let row = |start| {
            [vec![self.printed_colors(&self.colors(start, take))], self.printed_run(start, take)]
                .concat()
        };
        starts.into_iter().map(row).collect()
    }

    /// The printed table from a card to its position and the card after it.
    fn card_rows(&self) -> Vec<Vec<String>> {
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
    fn play_every_cut(&self) -> Result<Proof> {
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
                return Err(Error::new(message).with_hint(self.way_out(take)).at("stack.take"));
            }
        }
        Ok(Proof::of_all(count as u64, "cuts"))
    }

    fn way_out(&self, take: usize) -> String {
        let works = |&more: &usize| {
            first_repeat((0..self.cards.len()).map(|cut| self.colors(cut, more))).is_none()
        };
        match (take..=12.min(self.cards.len())).find(works) {
            Some(more) => format!("take = {more} works with this order"),
            None => "remove `take` to work from a glimpse, or use order = \"de-bruijn\"".into(),
        }
    }

    fn answer_run(&self, start: usize, count: usize, working: String) -> Answer {
        Answer { text: join(self.run(start, count), " "), note: None, working: vec![working] }
    }

    fn after_glimpse(&self, place: usize) -> Answer {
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

    fn after_colors(&self, colors: &[bool]) -> Result<Answer> {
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
fn parse_colors(clue: &Clue) -> Option<Vec<bool>> {
    let letters = clue.words.concat().to_lowercase().replace("black", "b").replace("red", "r");
    letters.chars().map(|letter| "br".find(letter).map(|place| place == 1)).collect()
}

impl Trick for Stack {
    fn title(&self) -> String {
        self.named.map_or("The Stacked Deck", Named::title).into()
    }

    fn parts(&self) -> Vec<(Part, bool)> {
        vec![
            (Part::Cards, false),
            (Part::Instructions, false),
            (Part::CheatCard, true),
            (Part::CheatSheet, true),
        ]
    }

    fn content(&self, part: Part) -> Content {
        match part {
            Part::Cards => {
                Content::Faces(self.cards.iter().map(|&card| self.wording.face(card)).collect())
            }
            Part::Instructions => Content::Panels(vec![self.instructions()]),
            Part::CheatCard => Content::Panels(vec![self.cheat_card()]),
            _ => Content::Sheets(vec![self.cheat_sheet()]),
        }
    }

    fn prove(&self, _: Effort, _: Progress) -> Result<Proof> {
        self.play_every_cut()
    }

    fn reveal(&self, clue: &Clue) -> Result<Answer> {
        self.play_every_cut()?;
        if let Some(colors) = parse_colors(clue) {
            return self.after_colors(&colors);
        }
        let (typed, count) = (clue.words.join(" "), self.cards.len());
        let missing =
            |hint: String| Error::new(format!("{typed} is not in this stack")).with_hint(hint);
        if let Some(position) = whole_number(&typed) {
            let place =
                usize::try_from(position).ok().filter(|position| (1..=count).contains(position));
            let place =
                place.ok_or_else(|| missing(format!("its positions run from 1 to {count}")))? - 1;
            return Ok(self.answer_run(
                place,
                1,
                format!("Number {position} is {}.", self.cards[place]),
            ));
        }
        let glimpsed: Card = typed.parse()?;
        let place = self.cards.iter().position(|&card| card == glimpsed);
        Ok(self.after_glimpse(place.ok_or_else(|| {
            missing(format!("it has only {count} cards; look at the card again"))
        })?))
    }

    fn question(&self, _: Role, random: &mut Pcg64Mcg) -> Result<Question> {
        let cut = random.random_range(0..self.cards.len());
        let (task, given, shown, solution, answer) = match self.take {
            Some(take) => {
                let colors = self.colors(cut, take);
                let task =
                    "The spectators hold these colours, black or red. Name their cards in order.";
                (
                    task,
                    self.printed_colors(&colors),
                    Vec::new(),
                    self.printed_run(cut, take),
                    self.after_colors(&colors)?,
                )
            }
            None => {
                let (card, task) =
                    (self.cards[cut], "You glimpse this card on the bottom. Name the top card.");
                (
                    task,
                    self.wording.card(card),
                    vec![self.wording.mini(card)],
                    self.printed_run(cut + 1, 1),
                    self.after_glimpse(cut),
                )
            }
        };
        Ok(Question {
            task: task.into(),
            given,
            shown,
            clue: Clue::default(),
            solution: solution.join(" "),
            answer,
        })
    }

    fn accepts(&self, _: Role, question: &Question, reply: &str) -> Result<bool> {
        let named: Vec<Card> =
            Clue::new(reply).words.iter().map(|word| word.parse()).collect::<Result<_>>()?;
        Ok(join(named, " ") == question.answer.text)
    }
}
