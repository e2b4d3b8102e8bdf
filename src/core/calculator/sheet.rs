//! The page to learn the calculator from.

use super::Calculator;
use super::code::Code;
use crate::core::content::markup::{bold, say};
use crate::core::content::{Block, Mini, MiniFace, Sheet, Windows};
use crate::prose::{join, series, spelled};

/// Up to this many numbers, the sheet lists the cards of each.
const LISTED_NUMBERS: usize = 100;

impl Calculator {
    pub fn cheat_sheet(&self) -> Sheet {
        let rule = Block::rule(self.rule_in_words());
        let secret = [Block::heading("The secret")].into_iter().chain(rule).collect();
        let mut blocks = vec![
            Block::halves(
                Block::section("The effect", self.effect()),
                Block::section("Set up", self.set_up()),
            ),
            Block::Columns(vec![(1.0, secret)]),
            Block::halves(self.think_of_one(), self.pick_one()),
        ];
        blocks.extend(
            self.deck
                .windows
                .as_ref()
                .map_or_else(|| self.worked_example(), |windows| self.worked_stack(windows)),
        );
        blocks.extend(self.lookup());
        blocks.extend(Block::section("Why it works", self.reason()));
        Sheet::new(
            format!("They think of {}. You name it.", self.settings.a_noun()),
            blocks,
            self.credit(),
        )
    }

    fn effect(&self) -> String {
        let ending = match () {
            () if self.settings.lies => {
                "They may even lie once. You name the lie, and then what they thought of."
            }
            () if self.settings.windows => {
                "You stack the cards, and their number appears in a window."
            }
            () => "You name it at once.",
        };
        format!(
            "A spectator thinks of {}, and tells you only which cards show it. {ending}",
            self.invitation()
        )
    }

    fn set_up(&self) -> String {
        let count = spelled(self.deck.cards.len());
        match () {
            () if self.settings.windows => {
                format!(
                    "Cut out the {count} window cards and the base card. Cut out the hatched windows with a craft knife."
                )
            }
            () if self.settings.lies => format!(
                "Cut out the {count} lettered cards, and find the badges at the top right of each."
            ),
            () => format!(
                "Cut out the cards. The {count} {} cards may be in any order. Keep the cheat card out of sight.",
                self.settings.noun()
            ),
        }
    }

    fn finale(&self) -> String {
        let noun = self.settings.noun();
        let choice = self.example().choice;
        let look_up = if self.settings.items.is_empty() { "" } else { " Look up the total." };
        match () {
            () if self.settings.windows => {
                format!("Square up the stack. {}", say("Look in the window."))
            }
            () if self.settings.lies => format!(
                "Find the lie, and add.{look_up} {}",
                say(format!("You lied about that one. Your {noun} is {choice}."))
            ),
            () => format!(
                "Add as you go.{look_up} Pause, and then: {}",
                say(format!("Your {noun} is {choice}."))
            ),
        }
    }

    fn think_of_one(&self) -> Vec<Block> {
        let noun = self.settings.noun();
        let liberty = if self.settings.lies { "You may lie once." } else { "Don’t tell me." };
        let then = match () {
            () if self.settings.windows => {
                "Lay it on the base card, the way that they answer.".into()
            }
            () if self.has_marks() => format!("If so, ask {}.", self.mark_question()),
            () => "Put the yes cards in a pile.".into(),
        };
        let steps = vec![
            say(format!("Think of {}. {liberty}", self.invitation())),
            format!("Show each card. {} {then}", say(format!("Is your {noun} on this card?"))),
            self.finale(),
        ];
        vec![
            Block::heading(format!("Perform: think of {}", self.settings.a_noun())),
            Block::Steps(steps),
        ]
    }

    fn pick_one(&self) -> Vec<Block> {
        let noun = self.settings.noun();
        let ending = if self.settings.windows {
            "Stack them upright, and all the rest turned round."
        } else {
            "End in the same way."
        };
        let marks = if self.has_marks() {
            format!(" Ask {} on each.", self.mark_question())
        } else {
            String::new()
        };
        let steps = vec![
            say(format!("Take any card, and remember one {noun} on it.")),
            format!(
                "Take that card back. {}{marks}",
                say("Now give me all the others that show it.")
            ),
            format!("Those are the yes cards, {}. {ending}", bold("the first one included")),
        ];
        vec![Block::heading("Or: pick one from a card"), Block::Steps(steps)]
    }

    fn worked_example(&self) -> Vec<Block> {
        let example = self.example();
        let many = self.deck.cards.len() > 12;
        let shown = self.deck.cards.iter().enumerate().filter_map(|(index, card)| {
            let yes = example.said.iter().find(|yes| yes.card == index);
            let text = [&*card.name, &card.badges].join(" ").trim().to_owned();
            let label =
                yes.map_or("no".into(), |yes| bold(format!("yes {}", yes.mark.sign()).trim()));
            (yes.is_some() || !many).then(|| {
                (
                    Mini::new(MiniFace::Corner {
                        text,
                        chosen: yes.is_some(),
                        at_bottom: card.key_mark.is_some() && card.letter.is_none(),
                    }),
                    label,
                )
            })
        });
        let mut blocks = vec![
            Block::heading(format!("Example: they think of {}", example.choice)),
            Block::row(shown),
        ];
        if let Some(lie) = example.reading.lie {
            let moved = if example.reading.truth.iter().any(|yes| yes.card == lie) {
                "joins"
            } else {
                "leaves"
            };
            let (odd, name) = (&example.reading.odd, &self.deck.cards[lie].name);
            blocks.push(Block::Caption(format!(
                "Left over: {odd}. So the lie is card {name}, which {moved} the yes pile."
            )));
        }
        let item = if self.settings.items.is_empty() {
            String::new()
        } else {
            format!("  →  {}", example.choice)
        };
        blocks.push(Block::Display(self.sum(&example.reading) + &item));
        blocks
    }

    /// Each card's windows as it is laid, and what they leave open together.
    fn worked_stack(&self, windows: &Windows) -> Vec<Block> {
        let (example, cells) = (self.example(), windows.base.len());
        let field = |open| Mini::new(MiniFace::Field { columns: windows.columns, open });
        let (mut cards, mut through) = (Vec::new(), vec![true; cells]);
        for (index, card) in self.deck.cards.iter().enumerate() {
            let upright = example.said.iter().any(|yes| yes.card == index);
            let open: Vec<bool> =
                (0..cells).map(|cell| windows.is_open(card, upright, cell)).collect();
            through.iter_mut().zip(&open).for_each(|(all, open)| *all &= open);
            cards.push((
                field(open),
                if upright { bold("yes: upright") } else { "no: turned".into() },
            ));
        }
        cards.push((field(through), bold(format!("all: {}", example.choice))));
        let caption = "The windows of each card as it is laid, in white. Only one place is open through them all.";
        vec![
            Block::heading(format!("Example: they think of {}", example.choice)),
            Block::row(cards),
            Block::Caption(caption.into()),
        ]
    }

    fn lookup(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        if self.settings.lies {
            blocks.extend([
                Block::heading("Each card, its badges and what it adds"),
                Block::table(&[], self.badge_rows()),
            ]);
        }
        if !self.settings.items.is_empty() {
            blocks.extend([
                Block::heading(format!("From total to {}", self.settings.noun())),
                self.item_table(),
            ]);
        }
        if !blocks.is_empty() {
            return blocks;
        }
        if self.settings.range.clone().count() > LISTED_NUMBERS {
            let keys =
                self.deck.cards.iter().map(|card| (Mini::counter(&card.name), String::new()));
            return vec![Block::heading("The top-left numbers"), Block::row(keys)];
        }
        let row = |number: i64| {
            let sum = self
                .apply_rule(&self.truthful(number))
                .map(|reading| self.sum(&reading))
                .unwrap_or_default();
            vec![number.to_string(), sum.split('=').next().unwrap_or_default().replace(' ', "")]
        };
        let heading = if self.settings.windows {
            "To know it early: add the yes cards’ corners"
        } else {
            "Every number, from its yes cards"
        };
        vec![Block::heading(heading), Block::table(&[], self.settings.range.clone().map(row))]
    }

    fn reason(&self) -> String {
        let mut keys: Vec<i64> =
            self.deck.cards.iter().map(|card| self.key(card)).filter(|&key| key > 0).collect();
        let keys = if keys.len() > 10 {
            join(keys.drain(..6), ", ") + " and so on"
        } else {
            series(keys, "and")
        };
        let code = match self.settings.code {
            Code::Base(2) => format!("by adding some of {keys}: that is binary"),
            Code::Base(base) => format!(
                "by adding some of {keys}, taking one for each digit that it has in base {base}"
            ),
            Code::Colors(base) => format!(
                "by adding {keys}, each taken up to {} times: that is base {base}",
                spelled(base as usize - 1)
            ),
            Code::Fibonacci => {
                format!("by adding some of the Fibonacci numbers {keys}, with no two neighbours")
            }
            Code::BalancedTernary => format!(
                "by adding and subtracting some of {keys}, like weights on the two pans of a balance"
            ),
        };
        let extra = match () {
            () if self.settings.lies => {
                " The cards with one badge make every badge pair off, so one false answer leaves just its own badges over."
            }
            () if self.settings.windows => {
                " A card’s windows lie over just the numbers on that card; turned round, over all the others."
            }
            () => " So the yes cards spell out the sum.",
        };
        let subject = if self.settings.items.is_empty() { "number" } else { "total" };
        format!(
            "Every {subject} can be made in just one way {code}. A card shows each {} whose sum uses it.{extra}",
            self.settings.noun()
        )
    }

    fn credit(&self) -> &'static str {
        match self.settings.code {
            _ if self.settings.lies => {
                "Code: Richard Hamming. Trick: after Richard Ehrenborg and Todd Mateer"
            }
            Code::Fibonacci => "A traditional trick, with the sums of Édouard Zeckendorf",
            _ => "A traditional trick; its inventor is unknown",
        }
    }
}
