//! Lays the cards out as the diagram shows, takes every choice, and looks its total up.

use super::material::Totals;
use crate::core::card::Face;
use crate::core::counting::are_same_items;
use crate::core::proof::{Coverage, Flaw, Misprint};
use itertools::Itertools;

impl Totals {
    pub(in crate::core) fn prove(&self) -> Result<Coverage, Flaw> {
        Misprint::Cards.unless(are_same_items(&self.cards, &self.set_up))?;

        let choices = self.settings.choices();
        Misprint::Table.unless(self.table.len() == choices.len())?;
        let hands =
            choices.iter().map(|choice| choice.iter().map(|&at| self.set_up[at]).collect_vec());
        // From the least total, so that the first clash in the table is the one to be told of.
        for taken in hands.sorted_by_cached_key(|taken| self.total_of(taken)) {
            self.play(&taken)?;
        }
        Ok(Coverage::whole(choices.len()))
    }

    fn total_of(&self, cards: &[Face]) -> i32 {
        cards.iter().map(|&face| self.worth(face)).sum()
    }

    fn play(&self, taken: &[Face]) -> Result<(), Flaw> {
        let total = self.total_of(taken);
        match self.look_up(total.into(), self.told_count(taken.len()))[..] {
            [row] if row.cards == taken => Ok(()),
            [first, second, ..] => {
                Err(Flaw::SameTotal { total, ways: [first.cards.clone(), second.cards.clone()] })
            }
            _ => Err(Flaw::Misprint(Misprint::Table)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Taking, TotalsSettings, ValuedCard};
    use super::*;

    fn proof_after(spoil: impl Fn(&mut Totals)) -> Result<Coverage, Flaw> {
        let cards =
            [8, 5, 4, 1, 7, 6, 3, 2].map(|value| ValuedCard { value, face: Face::Numbered(value) });
        let mut totals = Totals::new(&TotalsSettings {
            taking: Taking::Neighbours,
            cards: cards.into(),
            take: vec![3],
            ask_count: false,
        });
        spoil(&mut totals);
        totals.prove()
    }

    #[test]
    fn the_proof_reads_everything_that_is_printed() {
        let misprint = |piece| Err(Flaw::Misprint(piece));
        assert_eq!(proof_after(|_| {}), Ok(Coverage::whole(8)));
        assert_eq!(proof_after(|it| it.cards[2] = Face::Numbered(9)), misprint(Misprint::Cards));
        // The table is printed twice: on the sheet, and as the crib.
        assert_eq!(proof_after(|it| it.table[7].total += 1), misprint(Misprint::Table));
        let wrong_card = |it: &mut Totals| it.table[3].cards[0] = Face::Numbered(9);
        assert_eq!(proof_after(wrong_card), misprint(Misprint::Table));
        assert_eq!(proof_after(|it| it.table.truncate(7)), misprint(Misprint::Table));

        assert_eq!(proof_after(|it| it.set_up.swap(0, 1)), misprint(Misprint::Table));
    }
}
