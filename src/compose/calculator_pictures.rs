//! A calculator's example, played out with its own cards.

use super::calculator_rule::Teacher;
use super::sheet::{scene, scene_with_speech};
use crate::core::calculator::{Calculator, KeyPlace, Yes};
use crate::document::{Block, Bubble, Group, Prop, PropFace, Scene, Spot, Spread, Turn};
use crate::perform::calculator::{badges, card_name, choice, equation, mark_sign};
use crate::words::{Rich, Words, say};
use itertools::Itertools;

/// A fan of more cards than this is a blur.
const MOST_FANNED: usize = 4;
const IN_THE_EMBLEM: usize = 3;

pub struct Illustrator<'a> {
    pub calculator: &'a Calculator,
    pub words: &'a Words,
}

fn card(place: usize) -> Prop {
    Prop::new(PropFace::Grid(place))
}

impl Illustrator<'_> {
    fn count(&self) -> usize {
        self.calculator.deck.cards.len()
    }

    fn is_yes(&self, card: usize) -> bool {
        self.calculator.example.said.iter().any(|yes| yes.card == card)
    }

    fn chosen(&self) -> Rich {
        choice(self.calculator, self.words, self.calculator.example.number)
    }

    /// The first card is in front.
    pub fn emblem(&self) -> Vec<Prop> {
        (0..self.count().min(IN_THE_EMBLEM)).rev().map(card).collect()
    }

    pub fn scenes(&self) -> [Scene; 3] {
        let words = self.words;
        let fan = Group::new(Spread::Fan, (0..self.count().min(MOST_FANNED)).map(card));
        let thinking = Scene {
            bubble: Some(Bubble::Thought(self.chosen())),
            ..scene(vec![fan], say!(words, "calculator-scene-think"))
        };
        let has_windows = self.calculator.settings.has_windows;
        let answers = if has_windows { vec![self.stack(Spread::Pile)] } else { self.piles() };
        let answering = scene(answers, say!(words, "calculator-scene-answer"));
        let ending = if has_windows { self.stack(Spread::Squared) } else { self.last_card() };
        let speech = say!(words, "calculator-scene-speech", choice = self.chosen());
        let naming = scene_with_speech(vec![ending], speech, say!(words, "calculator-scene-name"));
        [thinking, answering, naming]
    }

    fn piles(&self) -> Vec<Group> {
        let pile = |is_yes: bool| {
            let cards = (0..self.count()).filter(|&place| self.is_yes(place) == is_yes);
            let label = say!(self.words, "calculator-pile", yes = is_yes);
            Group::new(Spread::Pile, cards.map(card)).labelled(label)
        };
        [true, false].map(pile).into_iter().filter(|pile| !pile.props.is_empty()).collect()
    }

    /// The card that was lied about, or else one with the choice ringed on it.
    fn last_card(&self) -> Group {
        let reading = &self.calculator.example.reading;
        let place = reading.lie.or(reading.truth.first().map(|yes| yes.card)).unwrap_or(0);
        let shown = self.calculator.deck.cards[place].shown.iter().copied();
        Group::single(Prop { ringed: self.spot_of_choice(shown), ..card(place) })
    }

    fn spot_of_choice(&self, mut labels: impl Iterator<Item = u32>) -> Option<Spot> {
        let Calculator { deck, example, .. } = self.calculator;
        labels.find(|&label| deck.entries[label as usize].number == example.number).map(Spot::Label)
    }

    fn as_laid(&self, place: usize) -> Prop {
        Prop { turn: if self.is_yes(place) { Turn::Upright } else { Turn::Half }, ..card(place) }
    }

    /// The window cards on their base card.
    fn stack(&self, spread: Spread) -> Group {
        let cells = self.calculator.deck.base.iter().flat_map(|base| base.cells.iter().flatten());
        let ringed = self.spot_of_choice(cells.copied()).filter(|_| spread == Spread::Squared);
        let base = Prop { ringed, ..card(self.count()) };
        let laid = if spread == Spread::Squared { self.count() } else { 1 };
        Group::new(spread, [base].into_iter().chain((0..laid).map(|place| self.as_laid(place))))
    }

    pub fn worked_example(&self) -> Vec<Block> {
        let Calculator { example, settings, .. } = self.calculator;
        let words = self.words;
        let mut blocks =
            vec![Block::Heading(say!(words, "calculator-example", choice = self.chosen()))];
        if settings.has_windows {
            blocks.push(self.window_cards());
            return blocks;
        }
        if let Some(lie) = example.reading.lie {
            let with_badges = |yes: &Yes| {
                let label = badges(self.calculator.crib[yes.card].badges);
                Group::single(card(yes.card).ringed(Spot::Badges)).labelled(label)
            };
            let explanation = say!(
                words,
                "liar-example",
                badges = badges(example.reading.left_over),
                card = Rich::plain(card_name(self.calculator, lie)),
                joins = !self.is_yes(lie),
            );
            blocks.push(Block::Figure(example.said.iter().map(with_badges).collect()));
            blocks.push(Block::Paragraph(explanation));
        }
        blocks.push(Block::Figure(
            example.reading.truth.iter().map(|yes| self.with_key(yes)).collect(),
        ));
        let mut result = equation(self.calculator, &example.reading);
        if settings.is_named {
            result = result + "  →  " + self.chosen();
        }
        blocks.push(Block::Display(result));
        blocks
    }

    fn with_key(&self, yes: &Yes) -> Group {
        let key = self.calculator.crib[yes.card].adds;
        if key == 0 {
            return Group::single(card(yes.card))
                .labelled(say!(self.words, "liar-example-skipped"));
        }
        let face = match self.calculator.settings.key_place {
            KeyPlace::Back => PropFace::GridBack(yes.card),
            KeyPlace::Number | KeyPlace::Ornament => PropFace::Grid(yes.card),
        };
        let label = Rich::join([Rich::number(key)].into_iter().chain(mark_sign(yes.mark)), " ");
        // The mark is too small to read in the picture.
        let mark = Teacher { calculator: self.calculator, words: self.words }.hidden_key(yes.card);
        let label = Rich::join(mark.into_iter().chain([label.strong()]), "\n");
        Group::single(Prop::new(face).ringed(Spot::Key)).labelled(label)
    }

    /// Each as it is laid, and then all together.
    fn window_cards(&self) -> Block {
        let answered = |place: usize| {
            let label = say!(self.words, "calculator-pile", yes = self.is_yes(place));
            Group::single(self.as_laid(place)).labelled(label)
        };
        let mut groups = (0..self.count()).map(answered).collect_vec();
        groups.push(self.stack(Spread::Squared).labelled(self.chosen().strong()));
        Block::Figure(groups)
    }
}
