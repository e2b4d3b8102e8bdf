//! `practice`.

use super::args::Practice;
use super::failure::Outcome;
use super::open::open_trick;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Write};
use std::time::Instant;
use trickpress::{Drill, Effort};

pub fn practice(args: &Practice) -> Outcome {
    let deck = open_trick(&args.deck)?;
    deck.prove(Effort::Quick, &|_, _| {})?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    let ask = |round| match args.drill {
        Some(drill) => deck.drill_stack(drill, seed, round),
        None => deck.drill(args.role, seed, round),
    };
    let mut out = io::stdout();
    let mut replies = io::stdin().lock().split(b'\n');
    writeln!(out, "{} Type quit to stop.", ask(0)?.task())?;
    let started = Instant::now();
    let mut asked = 0;
    let mut right = 0;
    for round in 0..args.rounds {
        let drill = ask(round)?;
        write!(out, "\nRound {} of {}: {}\n> ", round + 1, args.rounds, drill.given())?;
        out.flush()?;
        let reply = replies
            .next()
            .transpose()?
            .map(|bytes| String::from_utf8_lossy(&bytes).trim().to_owned());
        // An item may itself be called "quit".
        let stops = |reply: &String| {
            reply.eq_ignore_ascii_case("quit") && !drill.accepts(reply).unwrap_or(false)
        };
        let Some(reply) = reply.filter(|reply| !stops(reply)) else { break };
        asked += 1;
        right += u64::from(judge(&drill, &reply, &mut out)?);
    }
    Ok(writeln!(
        out,
        "\nScore: {right} of {asked}. Time: {:.1} s.",
        started.elapsed().as_secs_f64()
    )?)
}

fn judge(drill: &Drill, reply: &str, out: &mut impl Write) -> io::Result<bool> {
    match drill.accepts(reply) {
        Ok(true) => return writeln!(out, "Right.").map(|()| true),
        Err(error) if !reply.is_empty() => writeln!(
            out,
            "Wrong: {}; {}.",
            error.message(),
            error.hint().unwrap_or("try the next")
        )?,
        _ => writeln!(out, "Wrong.")?,
    }
    let answer = drill.answer();
    writeln!(out, "The answer: {}", answer.text)?;
    answer.working.iter().try_for_each(|line| writeln!(out, "  {line}")).map(|()| false)
}
