//! What is printed for a stack.

use super::Stack;
use super::orders::Named;
use crate::core::content::markup::{bold, say};
use crate::core::content::{Block, Panel, Sheet};
use crate::prose::{capitalised, spelled};

impl Stack {
    pub fn instructions(&self) -> Panel {
        let (taking, telling) = match self.take {
            Some(take) => (
                format!("{} of you each take the top card in turn.", capitalised(&spelled(take))),
                "Think hard of your card.",
            ),
            None => ("Take the top card.".into(), "Show it to nobody, and think hard of it."),
        };
        self.wording.instructions(
            &["Cut the deck wherever you like, and complete the cut.", &taking, telling],
            "Cut as often as you please",
        )
    }

    pub fn cheat_card(&self) -> Panel {
        let in_order = || {
            self.printed_run(0, self.cards.len())
                .into_iter()
                .zip(1..)
                .map(|(card, place): (_, u8)| vec![place.to_string(), card])
                .collect()
        };
        let (rows, footer) = match self.take {
            Some(take) => (self.color_rows(take), "From their colours to their cards"),
            None => (in_order(), "Their card follows the one that you glimpse"),
        };
        self.wording.cheat_card(&[] as &[&str], vec![Block::table(&[], rows)], footer)
    }

    pub fn cheat_sheet(&self) -> Sheet {
        let order = self
            .cards
            .iter()
            .zip(1..)
            .map(|(&card, place): (_, u8)| (self.wording.mini(card), place.to_string()));
        let set_up = format!(
            "Stack these {} cards face down, with number 1 on top. Cuts do no harm, but never shuffle.",
            self.cards.len()
        );
        let mut blocks =
            Block::section("Set up", [&*set_up, self.named.map_or("", Named::rule)].join(" "));
        blocks.extend([
            Block::row(order),
            Block::heading("From a card to its number, and to the next card"),
            Block::table(&["card", "no.", "next"], self.card_rows()),
        ]);
        if let Some(take) = self.take {
            blocks.extend([
                Block::heading("From their colours to their cards"),
                Block::table(&[], self.color_rows(take)),
            ]);
        }
        let example = self.cards.len() / 3;
        let (subtitle, steps, reason) = match self.take {
            Some(take) => self.by_colors(take, example),
            None => self.by_glimpse(example),
        };
        blocks.push(Block::Columns(vec![
            (1.6, vec![Block::heading("Perform"), Block::Steps(steps)]),
            (1.0, Block::section("Why it works", reason)),
        ]));
        Sheet::new(subtitle, blocks, self.named.map_or("A stack of your own", Named::credit))
    }

    fn by_glimpse(&self, example: usize) -> (&'static str, Vec<String>, String) {
        let pair = self.printed_run(example, 2);
        let steps = vec![
            say("Cut the deck, complete the cut, and take the top card."),
            "As you put the deck aside, glimpse its bottom card.".into(),
            "Theirs is the card after it. Name its colour, its suit, and at last its rank. Put it back on top.".into(),
        ];
        let reason = format!(
            "The order is a circle, and a cut only moves its start. If you glimpse {}, they hold {}.",
            bold(&pair[0]),
            bold(&pair[1])
        );
        ("They cut, and take a card. One glimpse, and you name it.", steps, reason)
    }

    fn by_colors(&self, take: usize, example: usize) -> (&'static str, Vec<String>, String) {
        let [black, red] = [0, 1].map(|color| self.wording.letter("colors", color));
        let (standing, meaning) = match self.wording.is_one_ink {
            true => (
                "a heart or a diamond",
                format!(
                    "{black} is a club or a spade, printed solid; {red} is a heart or a diamond, printed hollow"
                ),
            ),
            false => ("red cards", format!("{black} is black, {red} is red")),
        };
        let steps = vec![
            format!(
                "{} Have {} people each take the top card in turn.",
                say("Cut the deck as often as you like."),
                spelled(take)
            ),
            say(format!("Your thoughts are mixing. Would those with {standing} stand up?")),
            format!("Read their colours in order ({meaning}). Look them up, and name each card."),
        ];
        let (colors, cards) = (
            self.printed_colors(&self.colors(example, take)),
            self.printed_run(example, take).join(" "),
        );
        let reason = format!(
            "A cut only moves the start of a circle, and no two places in it have the same colours. {} can only be {}.",
            bold(colors),
            bold(cards)
        );
        ("They cut, and take a card each. Their colours name them all.", steps, reason)
    }
}
