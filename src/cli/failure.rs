//! How a command ends badly.

use std::io::{self, Write};
use std::{path::Path, process::ExitCode};
use trickpress::Error;

pub type Outcome<T = ()> = Result<T, Failure>;

pub enum Failure {
    Deck(Error),
    /// Arguments that contradict each other.
    Usage(Error),
    /// The terminal or a pipe could not be written to.
    Stream(io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Deck(error)
    }
}

impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        Self::Stream(cause)
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (error, status) = match self {
            // The reader has all that it wants, as with `| head`.
            Self::Stream(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Stream(cause) => {
                (Error::new(format!("cannot use the terminal or pipe: {cause}")), 1)
            }
            Self::Deck(error) => (error, 1),
            Self::Usage(error) => (error, 2),
        };
        tell(&error.render(true));
        ExitCode::from(status)
    }
}

/// Writes a line to stderr, in colour only where that is wanted.
pub fn tell(message: &str) {
    // With stderr gone there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{message}");
}

pub fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    use io::ErrorKind::{FileTooLarge, Other, QuotaExceeded, StorageFull};
    let error = Error::new(format!("cannot write {}: {cause}", path.display()));
    match cause.kind() {
        Other => error,
        StorageFull | QuotaExceeded | FileTooLarge => {
            error.with_hint("free some space, or write elsewhere with -o")
        }
        _ => error.with_hint(
            "choose a place that you may write to, and close any viewer that holds the file",
        ),
    }
}
