//! The command line.

use clap::{Args, Parser, Subcommand};
use std::path::PathBuf;
use trickpress::{Format, Role, StackDrill};

/// Turns a short TOML file into a mathematical magic trick that is proved before it is printed.
#[derive(Parser)]
#[command(
    name = "trickpress",
    version,
    after_help = "Examples:
  trickpress build calculator        write output/calculator.pdf
  trickpress list                    see the other tricks
  trickpress new birthday            start a deck file of your own
  trickpress studio                  do it all in the browser"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Prove a trick, then write it ready to print
    #[command(after_help = "Examples:
  trickpress build calculator
  trickpress build classroom --paper letter --set print.sides=long-edge
  trickpress build bracelet --set print.shop=makeplayingcards
  trickpress build my-deck.toml -o cards.svg --watch")]
    Build(Build),

    /// Prove a trick for every choice and check its layout; write nothing
    #[command(after_help = "Examples:
  trickpress check calculator
  trickpress check bracelet --set bracelet.take=2")]
    Check {
        #[command(flatten)]
        deck: DeckArgs,
        /// Print a JSON report alone
        #[arg(long)]
        json: bool,
    },

    /// Write a commented deck file or theme file to edit; never overwrites
    #[command(after_help = "Examples:
  trickpress new calculator
  trickpress new bracelet my-trick.toml
  trickpress new theme my-theme.toml")]
    New {
        /// A template or a theme from `trickpress list`, or `theme`
        template: String,
        /// Where to write it [default: TEMPLATE.toml]
        file: Option<PathBuf>,
    },

    /// List the templates, themes, card sizes, papers and shops
    #[command(after_help = "Examples:\n  trickpress list")]
    List,

    /// Do the performer's part: turn a clue into the answer
    #[command(after_help = "Examples:
  trickpress reveal calculator 1 4 32       the top-left numbers of the yes cards
  trickpress reveal liar A B F              their letters, where a lie is allowed
  trickpress reveal bracelet 17             the total
  trickpress reveal five-card 8H 5S 5D 5C   the cards shown; X is face down, 5D- is sideways
  trickpress reveal de-bruijn BBBBR         the colours, or a glimpsed card")]
    Reveal {
        #[command(flatten)]
        deck: TrickArgs,
        /// Keys, a total or cards; `none` if no card was chosen
        #[arg(required = true, allow_negative_numbers = true)]
        clue: Vec<String>,
        /// How many cards were taken, in a deck with ask_count
        #[arg(long, value_name = "N")]
        cards: Option<usize>,
        /// Show the working too
        #[arg(long)]
        explain: bool,
    },

    /// Do the assistant's part in a Cheney trick: the row to show, then the hidden card
    #[command(after_help = "Examples:
  trickpress encode five-card AH 8H 5C 5D 5S
  trickpress encode five-card-124 23 27 59 87 93 --explain")]
    Encode {
        #[command(flatten)]
        deck: TrickArgs,
        /// The hand, in any order
        #[arg(required = true, value_name = "CARD")]
        cards: Vec<String>,
        /// Show the working too
        #[arg(long)]
        explain: bool,
    },

    /// Drill a trick in the terminal
    #[command(after_help = "Examples:
  trickpress practice bracelet
  trickpress practice five-card --role assistant --rounds 5
  trickpress practice mnemonica --drill position")]
    Practice(Practice),

    /// Find new bracelets and sets, one a line, ready to paste into a deck file
    #[command(
        subcommand,
        after_help = "Examples:
  trickpress search bracelets --cards 10 --take 2,3
  trickpress search sets --cards 5"
    )]
    Search(SearchFor),

    /// Write a two-sided test sheet that measures how far your printer is off
    #[command(after_help = "Examples:
  trickpress calibrate
  trickpress calibrate --paper letter --sides short-edge")]
    Calibrate(Calibrate),

    /// Make, print and perform tricks in the browser
    #[command(after_help = "Examples:
  trickpress studio
  trickpress studio --port 8080 --no-open")]
    Studio {
        /// The port on this computer; 0 for any that is free [default: 5252, or the next that is free]
        #[arg(long)]
        port: Option<u16>,
        /// Only print the address
        #[arg(long)]
        no_open: bool,
    },

    /// Print the JSON Schema of the deck file, for editors
    #[command(after_help = "Examples:\n  trickpress schema > trickpress.schema.json")]
    Schema,

    /// Print a completion script for a shell
    #[command(after_help = "Examples:
  trickpress completions bash > ~/.local/share/bash-completion/completions/trickpress
  trickpress completions fish > ~/.config/fish/completions/trickpress.fish")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
pub enum SearchFor {
    /// Circles of 1 to N in which all the totals of neighbours differ
    #[command(after_help = "Examples:
  trickpress search bracelets --cards 10 --take 2,3
  trickpress search bracelets --cards 8 --consecutive --count")]
    Bracelets {
        /// How many cards, up to 20
        #[arg(long, value_name = "N")]
        cards: usize,
        /// How many neighbours are taken: 3, or 2,3, or any
        #[arg(long, default_value = "3")]
        take: String,
        /// Only those whose totals run without a gap
        #[arg(long)]
        consecutive: bool,
        #[command(flatten)]
        output: SearchOutput,
    },

    /// Sets of values in which all the totals differ
    #[command(after_help = "Examples:
  trickpress search sets --cards 5
  trickpress search sets --cards 6 --take 2,3 --negative --limit 5")]
    Sets {
        /// How many cards, up to 20
        #[arg(long, value_name = "N")]
        cards: usize,
        /// How many cards are taken: any, or 2, or 2,3
        #[arg(long, default_value = "any")]
        take: String,
        /// The largest value, up to 100
        #[arg(long, default_value_t = 13)]
        max: usize,
        /// Allow negative values, which are red cards
        #[arg(long)]
        negative: bool,
        #[command(flatten)]
        output: SearchOutput,
    },
}

#[derive(Args)]
pub struct SearchOutput {
    /// Stop after so many
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub limit: Option<u64>,
    /// Print only how many there are
    #[arg(long)]
    pub count: bool,
}

#[derive(Args, Clone)]
pub struct DeckArgs {
    /// A deck file, with or without .toml, or a template from `trickpress list`
    pub deck: PathBuf,
    /// Override a setting, as in calculator.range=1-31; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = assignment)]
    pub overrides: Vec<String>,
}

#[derive(Args)]
pub struct Build {
    #[command(flatten)]
    pub deck: DeckArgs,
    #[command(flatten)]
    pub output: Output,
    /// How many decks
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub copies: Option<String>,
    /// Build again whenever the deck, or a file that it names, is saved
    #[arg(long)]
    pub watch: bool,
    /// Print a JSON report alone
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct TrickArgs {
    #[command(flatten)]
    pub deck: DeckArgs,
    /// Which trick of a show, from 1
    #[arg(long, value_name = "N")]
    pub act: Option<usize>,
}

#[derive(Args)]
pub struct Practice {
    #[command(flatten)]
    pub deck: TrickArgs,
    /// How many questions
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..))]
    pub rounds: u64,
    /// Gives the same questions again [default: new ones each time]
    #[arg(long)]
    pub seed: Option<u64>,
    /// performer, or in a Cheney trick assistant
    #[arg(long, default_value = "performer", value_parser = named::<Role>)]
    pub role: Role,
    /// For a stack, what to ask for: next, position or card
    #[arg(long, conflicts_with = "role", value_parser = named::<StackDrill>)]
    pub drill: Option<StackDrill>,
}

#[derive(Args)]
pub struct Calibrate {
    /// A deck to take the paper and the flip edge from
    pub deck: Option<PathBuf>,
    /// Override a setting, as in print.paper=letter; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = assignment)]
    pub overrides: Vec<String>,
    /// long-edge or short-edge [default: long-edge]
    #[arg(long)]
    pub sides: Option<String>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Output {
    /// Where to write; the extension picks the format, and - is stdout [default: output/NAME.pdf]
    #[arg(short = 'o', long = "output", value_name = "PATH")]
    pub path: Option<PathBuf>,
    /// pdf, svg or png
    #[arg(long, value_parser = named::<Format>)]
    pub format: Option<Format>,
    /// The resolution of PNG pages
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    pub dpi: u32,
    /// a4, letter, another paper from `trickpress list`, or a size
    #[arg(long)]
    pub paper: Option<String>,
}

fn assignment(typed: &str) -> Result<String, &'static str> {
    if typed.contains('=') {
        Ok(typed.into())
    } else {
        Err("write KEY=VALUE, as in calculator.range=1-31")
    }
}

fn named<T: std::str::FromStr<Err = trickpress::Error>>(typed: &str) -> Result<T, String> {
    typed
        .parse()
        .map_err(|error: trickpress::Error| error.hint().unwrap_or(error.message()).to_owned())
}
