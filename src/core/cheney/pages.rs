//! The sheets and cards that every method has, one for each role.

use super::{Cheney, hands};
use crate::core::content::markup::say;
use crate::core::content::{Block, Hand, Panel, Sheet};
use crate::core::{Role, seeded};
use crate::prose::{counted, spelled};

/// What one method has to teach one role.
pub struct Guide {
    pub steps: Vec<String>,
    /// The pictures and tables that the steps refer to.
    pub figures: Vec<Block>,
    pub card_rule: Vec<String>,
    pub card_figures: Vec<Block>,
    pub reason: String,
    pub credit: &'static str,
}

impl Cheney {
    fn shown(&self) -> String {
        match self.method.hand_size() {
            2 => "one card".into(),
            size => format!("{} cards", spelled(size - 1)),
        }
    }

    /// How rows are written, in a method that turns cards.
    pub fn notation(&self) -> &'static str {
        match (self.method.pack().is_numbered(), self.method.hand_size()) {
            (false, 3) => " X is a card face down, and - marks one that lies sideways.",
            (false, 4) => " X is a card face down.",
            _ => "",
        }
    }

    pub fn instructions(&self) -> Panel {
        let steps = [
            format!("Shuffle, and choose any {} cards.", spelled(self.method.hand_size())),
            "Give them to the assistant, who hands one back. Hide it.".into(),
            "Call the performer in.".into(),
        ];
        self.wording.instructions(&steps, "Let nobody see your card")
    }

    pub fn cheat_card(&self, role: Role) -> Panel {
        let guide = self.method.guide(role);
        let (title, rule) = match role {
            Role::Performer => (self.wording.line("cheat_title", "The Performer"), "cheat_rule"),
            Role::Assistant => {
                (self.wording.line("assistant_title", "The Assistant"), "assistant_rule")
            }
        };
        let blocks = Block::rule(self.wording.lines(rule, &guide.card_rule))
            .into_iter()
            .chain(guide.card_figures)
            .collect();
        Panel {
            name: role.to_string(),
            title,
            blocks,
            footer: self.wording.line("cheat_footer", ""),
        }
    }

    pub fn cheat_sheet(&self, role: Role) -> Sheet {
        let guide = self.method.guide(role);
        let (size, pack) = (spelled(self.method.hand_size()), self.method.pack());
        let effect = format!(
            "While the performer is out of the room, a spectator chooses any {size} cards. The assistant hands one back, \
             and lays down {}. The performer comes in, looks, and names the hidden card.",
            self.shown()
        );
        let deck = if pack.is_numbered() {
            format!("the {} numbered from 1", counted(pack.len(), "card"))
        } else {
            "a deck of 52 with no jokers".into()
        };
        let (subtitle, patter) = match role {
            Role::Performer => (
                "For the performer, who names the card.",
                "Nobody can choose at random. These tell me what else you took.",
            ),
            Role::Assistant => {
                ("For the assistant, who hides the card.", "Keep this one, and let nobody see it.")
            }
        };
        let set_up = format!(
            "You need {deck}, and a partner. Agree from which side of the table the row is read. Say: {}",
            say(patter)
        );
        let mut blocks = vec![
            Block::halves(Block::section("The effect", effect), Block::section("Set up", set_up)),
            Block::heading("Your part"),
            Block::Steps(guide.steps),
        ];
        blocks.extend(guide.figures);
        blocks.push(Block::Columns(vec![
            (2.0, self.worked_hand(role)),
            (1.0, Block::section("Why it works", guide.reason)),
        ]));
        Sheet::new(subtitle, blocks, guide.credit)
    }

    /// Both roles' sheets work the same hand: the first dealt whose working shows the whole rule.
    fn worked_hand(&self, role: Role) -> Vec<Block> {
        let (pack, mut random) = (self.method.pack(), seeded(self.seed, 2));
        let deal = |_| {
            itertools::sorted(hands::deal(pack.len(), self.method.hand_size(), &mut random))
                .collect::<Vec<u8>>()
        };
        let is_dull = |hand: &Vec<u8>| {
            let row = self.method.encode(hand).0;
            row.visible().next().is_none()
                || row.length > 1 && row.face_down == 0 && row.visible().skip(1).is_sorted()
        };
        let hand = (0..20).map(deal).min_by_key(is_dull).unwrap_or_default();
        let (row, hidden) = self.method.encode(&hand);
        let group = |cards, label: &str| Hand { cards, label: label.into() };
        let (groups, working) = match role {
            Role::Performer => (
                [group(pack.minis(row), "you see"), group(vec![pack.mini(hidden)], "you name")],
                self.method.explain_decoding(row),
            ),
            Role::Assistant => {
                let dealt =
                    group(hand.iter().map(|&card| pack.mini(card)).collect(), "you are given");
                ([dealt, group(pack.minis(row), "you lay")], self.method.explain_encoding(&hand))
            }
        };
        vec![Block::heading("A worked hand"), Block::Hands(groups.into()), Block::Steps(working)]
    }
}
