//! The `trickpress` command.

#![forbid(unsafe_code)]

mod cli;
mod studio;

fn main() -> std::process::ExitCode {
    cli::main()
}
