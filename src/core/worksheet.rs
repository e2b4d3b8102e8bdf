//! Practice questions on paper, for any trick.

use super::content::{Block, Content, Sheet, Table};
use super::{Question, Role, Trick, seeded};
use crate::error::Result;

const QUESTIONS: usize = 20;

/// A page of questions, and a page of answers.
pub fn worksheet(trick: &dyn Trick, seed: u64) -> Result<Content> {
    let (mut questions, mut answers) = (Vec::new(), Vec::new());
    let roles = trick.roles();
    let mut first = 1;
    for &role in roles {
        let round = distinct_questions(trick, role, seed, QUESTIONS / roles.len())?;
        let heading = Block::heading(format!("As the {role}"));
        let numbered = || round.iter().zip(first..);
        let rows =
            numbered().map(|(question, n)| vec![format!("{n}."), question.given.clone()]).collect();
        let blanks =
            Block::Table(Table { head: Vec::new(), rows, to_fill_in: true, has_names: false });
        questions.extend([heading.clone(), Block::text(&round[0].task), blanks]);
        answers.push(heading);
        if role == Role::Assistant {
            answers.push(Block::text("This is one way for each hand. Any row that the performer reads rightly is as good."));
        }
        let solved = |(question, n): (&Question, usize)| {
            vec![format!("{n}."), question.given.clone(), format!("→  {}", question.solution)]
        };
        answers.push(Block::table(&[], numbered().map(solved)));
        first += round.len();
    }
    let sheet = |subtitle, blocks| Sheet::new(subtitle, blocks, "");
    Ok(Content::Sheets(vec![sheet("Practice sheet", questions), sheet("Answers", answers)]))
}

/// Fewer than `count` only where the trick has no more.
fn distinct_questions(
    trick: &dyn Trick,
    role: Role,
    seed: u64,
    count: usize,
) -> Result<Vec<Question>> {
    let mut random = seeded(seed, role as u64);
    let mut questions: Vec<Question> = Vec::new();
    for _ in 0..count * 20 {
        let question = trick.question(role, &mut random)?;
        if questions.iter().all(|earlier| earlier.given != question.given) {
            questions.push(question);
        }
        if questions.len() == count {
            break;
        }
    }
    Ok(questions)
}
