//! Practice, for any trick.

use super::deck::Deck;
use crate::core::{Material, seeded};
use crate::error::{Error, Result};
use crate::input::likeness::is_blank;
use crate::perform::{self, Answer, Question, Role, StackDrill};

/// One round of practice.
pub struct Drill<'a> {
    pub(crate) question: Question<'a>,
    task: String,
}

impl Deck {
    /// The parts that can be practised.
    pub fn roles(&self) -> &'static [Role] {
        perform::roles(&self.plan.job().material)
    }

    /// The question for this round. The same seed gives the same questions.
    pub fn drill(&self, role: Role, seed: u64, round: u64) -> Result<Drill<'_>> {
        let (job, words) = self.trick()?;
        if !self.roles().contains(&role) {
            return Err(Error::new(format!("this trick has no {role}"))
                .with_hint("practise as the performer"));
        }
        let question = perform::question(&job.material, words, role, &mut seeded(seed, round))?;
        Ok(Drill { task: question.task.typed(), question })
    }

    /// As [`Self::drill`], for learning a stack by heart.
    pub fn drill_stack(&self, drill: StackDrill, seed: u64, round: u64) -> Result<Drill<'_>> {
        let (job, words) = self.trick()?;
        let Material::Stack(stack) = &job.material else {
            return Err(Error::new("only a stack has drills").with_hint("leave out --drill"));
        };
        let question = perform::stack::drill(stack, drill, words, &mut seeded(seed, round))?;
        Ok(Drill { task: question.task.typed(), question })
    }
}

impl Drill<'_> {
    /// What to do; the same in every round.
    pub fn task(&self) -> &str {
        &self.task
    }

    /// What is told or shown, as it would be typed.
    pub fn given(&self) -> String {
        self.question.given.typed()
    }

    /// A right answer, with its working.
    pub fn answer(&self) -> Answer {
        self.question.answer.clone()
    }

    /// Whether a reply is right; an error says why it is no answer at all.
    pub fn accepts(&self, reply: &str) -> Result<bool> {
        if is_blank(reply) {
            return Err(Error::new("there is no answer yet").with_hint("give one, or a guess"));
        }
        (self.question.judge)(reply.trim())
    }
}
