//! Hands each request to its family.

use super::exchange::{Answer, Clue, Question, Role};
use super::{calculator, cheney, stack, totals};
use crate::core::Material;
use crate::error::{Error, Result};
use crate::words::Words;
use rand_pcg::Pcg64Mcg;

pub fn roles(material: &Material) -> &'static [Role] {
    match material {
        Material::Cheney(_) => &[Role::Performer, Role::Assistant],
        Material::Calculator(_) | Material::Totals(_) | Material::Stack(_) => &[Role::Performer],
    }
}

pub fn reveal(material: &Material, words: &Words, clue: &Clue) -> Result<Answer> {
    match material {
        Material::Calculator(trick) => calculator::reveal(trick, words, clue),
        Material::Totals(trick) => totals::reveal(trick, words, clue),
        Material::Cheney(trick) => cheney::reveal(trick, words, clue),
        Material::Stack(trick) => stack::reveal(trick, words, clue),
    }
}

pub fn encode(material: &Material, words: &Words, hand: &Clue) -> Result<Answer> {
    match material {
        Material::Cheney(trick) => cheney::encode(trick, words, hand),
        Material::Calculator(_) | Material::Totals(_) | Material::Stack(_) => {
            Err(Error::new("this trick has no assistant")
                .with_hint("use a [cheney] deck, such as five-card"))
        }
    }
}

/// `role` is one of [`roles`].
pub fn question<'a>(
    material: &'a Material,
    words: &'a Words,
    role: Role,
    random: &mut Pcg64Mcg,
) -> Result<Question<'a>> {
    match material {
        Material::Calculator(trick) => calculator::question(trick, words, random),
        Material::Totals(trick) => Ok(totals::question(trick, words, random)),
        Material::Cheney(trick) => cheney::question(trick, words, role, random),
        Material::Stack(trick) => stack::question(trick, words, random),
    }
}
