//! Practice questions on paper, for any trick.

use super::frames::Frames;
use crate::core::{Material, seeded};
use crate::document::{Block, Handout, Table};
use crate::error::Result;
use crate::perform::{self, Question, Role};
use crate::words::{Rich, Words, say};

const QUESTIONS: usize = 20;
/// A small trick has few questions, so each place is drawn for only so many times.
const DRAWS_A_QUESTION: usize = 20;

/// A page of questions, and a page of answers.
pub fn pages(material: &Material, frames: &Frames, seed: u64) -> Result<Vec<Handout>> {
    let words = frames.words;
    let roles = perform::roles(material);
    let mut questions = Vec::new();
    let mut answers = Vec::new();
    let mut first = 1;
    for &role in roles {
        let round = distinct_questions(material, words, role, seed, QUESTIONS / roles.len())?;
        let asked = |(question, number): (&Question, usize)| {
            vec![Rich::plain(format!("{number}.")), question.given.clone()]
        };
        let solved = |(question, number): (&Question, usize)| {
            [asked((question, number)), vec![Rich::plain("→  ") + question.solution.clone()]]
                .concat()
        };
        let heading = Block::Heading(match role {
            Role::Performer => say!(words, "worksheet-performer"),
            Role::Assistant => say!(words, "worksheet-assistant"),
        });
        questions.extend([
            heading.clone(),
            Block::Paragraph(round[0].task.clone()),
            Block::Table(Table {
                to_fill_in: true,
                ..Table::of(round.iter().zip(first..).map(asked))
            }),
        ]);
        answers.push(heading);
        if role == Role::Assistant {
            answers.push(Block::Paragraph(say!(words, "worksheet-other-ways")));
        }
        answers.push(Block::table(round.iter().zip(first..).map(solved)));
        first += round.len();
    }
    Ok(vec![
        frames.handout(say!(words, "worksheet-questions"), questions, Rich::default()),
        frames.handout(say!(words, "worksheet-answers"), answers, Rich::default()),
    ])
}

/// Fewer than `count` only where the trick has no more.
fn distinct_questions<'a>(
    material: &'a Material,
    words: &'a Words,
    role: Role,
    seed: u64,
    count: usize,
) -> Result<Vec<Question<'a>>> {
    let mut random = seeded(seed, role as u64);
    let mut questions: Vec<Question> = Vec::new();
    for _ in 0..count * DRAWS_A_QUESTION {
        let question = perform::question(material, words, role, &mut random)?;
        if questions.iter().all(|earlier| earlier.given != question.given) {
            questions.push(question);
        }
        if questions.len() == count {
            break;
        }
    }
    Ok(questions)
}
