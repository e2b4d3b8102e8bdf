//! Stacks the cards as the diagram shows, cuts at every place, and reads the tables.

use super::material::{Stack, colors_of};
use crate::core::card::Card;
use crate::core::counting::{are_same_items, first_repeat, round_from};
use crate::core::proof::{Coverage, Flaw, Misprint};

impl Stack {
    pub(in crate::core) fn prove(&self) -> Result<Coverage, Flaw> {
        let deck: Vec<Card> = self.set_up.iter().map(|position| position.card).collect();
        let numbers = self.set_up.iter().map(|position| position.number);
        Misprint::Diagram.unless(numbers.eq(1..=deck.len()) && first_repeat(&deck).is_none())?;
        Misprint::Diagram.unless(self.named.is_none_or(|named| named.cards() == deck))?;
        Misprint::Cards.unless(are_same_items(&self.cards, &deck))?;
        for cut in 0..deck.len() {
            self.play_glimpse(&deck, cut)?;
            if let Some(take) = self.take {
                self.play_colors(round_from(&deck, cut, take))?;
            }
        }
        Ok(Coverage::whole(deck.len()))
    }

    fn play_glimpse(&self, deck: &[Card], bottom: usize) -> Result<(), Flaw> {
        let glimpsed = deck[bottom];
        let taken = deck[(bottom + 1) % deck.len()];
        let is_right = self
            .row_of(glimpsed)
            .is_some_and(|row| row.position.number == bottom + 1 && row.next == taken);
        Misprint::Table.unless(is_right)
    }

    fn play_colors(&self, taken: Vec<Card>) -> Result<(), Flaw> {
        let colors = colors_of(&taken);
        Misprint::Table.unless(self.rows_with(&colors).any(|row| row.cards == taken))?;
        match self.rows_with(&colors).find(|row| row.cards != taken) {
            Some(other) => Err(Flaw::SameColors { runs: [taken.clone(), other.cards.clone()] }),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{NamedStack, StackSettings};
    use super::*;

    fn proof_after(spoil: impl Fn(&mut Stack)) -> Result<Coverage, Flaw> {
        let cards = NamedStack::DeBruijn.cards();
        let mut stack = Stack::new(&StackSettings { named: None, cards, take: Some(5) });
        spoil(&mut stack);
        stack.prove()
    }

    #[test]
    fn the_proof_reads_everything_that_is_printed() {
        let misprint = |piece| Err(Flaw::Misprint(piece));
        assert_eq!(proof_after(|_| {}), Ok(Coverage::whole(32)));
        assert_eq!(proof_after(|stack| stack.cards[7].rank = 13), misprint(Misprint::Cards));
        assert_eq!(proof_after(|stack| stack.by_card[7].next.rank = 13), misprint(Misprint::Table));
        assert_eq!(
            proof_after(|stack| stack.by_colors[9].cards.swap(3, 4)),
            misprint(Misprint::Table)
        );

        assert_eq!(proof_after(|stack| stack.set_up.swap(3, 4)), misprint(Misprint::Diagram));
        let other_rule = |stack: &mut Stack| stack.named = Some(NamedStack::SiStebbins);
        assert_eq!(proof_after(other_rule), misprint(Misprint::Diagram));
    }
}
