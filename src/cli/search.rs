//! `search`.

use super::args::{SearchFor, SearchOutput};
use super::failure::{Outcome, tell};
use super::progress::{Bar, with_bar};
use std::io::{self, Write};
use std::ops::ControlFlow;
use trickpress::Search;

pub fn search(what: &SearchFor) -> Outcome {
    let (search, output) = match what {
        SearchFor::Bracelets { cards, take, consecutive, output } => {
            (Search::bracelets(*cards, take, *consecutive)?, output)
        }
        SearchFor::Sets { cards, take, max, negative, output } => {
            (Search::sets(*cards, take, *max, *negative)?, output)
        }
    };
    match *output {
        SearchOutput { count: true, limit: None } => Ok(writeln!(
            io::stdout(),
            "{}",
            with_bar("Searching", |progress| search.count(progress))
        )?),
        SearchOutput { count: true, limit: Some(limit) } => {
            Ok(writeln!(io::stdout(), "{}", list(&search, limit, &mut io::sink())?)?)
        }
        SearchOutput { count: false, limit } => {
            if list(&search, limit.unwrap_or(u64::MAX), &mut io::stdout().lock())? == 0 {
                tell("None works.");
            }
            Ok(())
        }
    }
}

/// Returns how many lines it wrote.
fn list(search: &Search, limit: u64, out: &mut dyn Write) -> io::Result<u64> {
    let bar = Bar::new("Searching");
    let mut written = 0;
    let mut outcome = Ok(());
    let mut lines = Vec::new();
    let mut digits = itoa::Buffer::new();
    search.list(&|done, total| bar.update(done, total), &mut |results| {
        lines.clear();
        for values in results.take(usize::try_from(limit - written).unwrap_or(usize::MAX)) {
            for (place, &value) in values.iter().enumerate() {
                lines.extend_from_slice(if place == 0 { b"[" } else { b", " });
                lines.extend_from_slice(digits.format(value).as_bytes());
            }
            lines.extend_from_slice(b"]\n");
            written += 1;
        }
        outcome = bar.aside(|| out.write_all(&lines));
        if outcome.is_ok() && written < limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    outcome.map(|()| written)
}
