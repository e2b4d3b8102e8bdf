//! Arguments, files and the terminal.

mod args;
mod build;
mod failure;
mod interrupt;
mod leftovers;
mod open;
mod perform;
mod practice;
mod progress;
mod save;
mod search;
mod staging;
mod starters;
mod target;
mod watch;

use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use failure::Outcome;
use std::io::{self, Write};
use std::process::ExitCode;

pub fn main() -> ExitCode {
    run(Cli::parse().command).map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Build(args) => {
            args.check_usage()?;
            if args.watch { watch::watch(&args) } else { build::build(&args) }
        }
        Command::Check { deck, json } => build::check(&deck, json),
        Command::New { template, file } => starters::new(&template, file),
        Command::Search(what) => search::search(&what),
        Command::Encode { deck, cards, explain } => perform::encode(&deck, &cards, explain),
        Command::Practice(args) => practice::practice(&args),
        Command::Calibrate(args) => build::calibrate(&args),
        Command::Studio { port, no_open } => Ok(crate::studio::serve(port, !no_open)?),
        Command::Schema => Ok(writeln!(io::stdout(), "{:#}", trickpress::json_schema())?),
        Command::Completions { shell } => {
            // clap_complete panics if its writer fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "trickpress", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        Command::List => starters::list(),
        Command::Reveal { deck, clue, cards, explain } => {
            perform::reveal(&deck, &clue, cards, explain)
        }
    }
}
