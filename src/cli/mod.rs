//! The command line: one file per subcommand.

mod board;
mod connect4;
mod generate;
mod hint;
mod selfplay;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Advises on each position in a .mine file
    Hint(hint::Arguments),
    /// Lets the hint engine play, and reports how often it wins
    Selfplay(selfplay::Arguments),
    /// Writes a board as an .mbf file, and prints the cell to start from
    Generate(generate::Arguments),
    Connect4(connect4::Arguments),
}

/// Flags that parse but cannot be honoured together.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct UsageError(String);

/// Runs the program on the arguments of this process.
///
/// The exit code is 0 on success, 2 for wrong usage and 1 for any other failure.
pub fn run() -> ExitCode {
    let Err(error) = dispatch(Arguments::parse()) else { return ExitCode::SUCCESS };
    if is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    anstream::eprintln!("error: {error:#}");
    if error.is::<UsageError>() { ExitCode::from(2) } else { ExitCode::FAILURE }
}

fn dispatch(arguments: Arguments) -> anyhow::Result<()> {
    match arguments.command {
        None => Ok(()),
        Some(Command::Hint(arguments)) => hint::run(arguments),
        Some(Command::Selfplay(arguments)) => selfplay::run(arguments),
        Some(Command::Generate(arguments)) => generate::run(arguments),
        Some(Command::Connect4(arguments)) => match arguments.command {
            Some(command) => connect4::run(command),
            None => anyhow::bail!("name a subcommand: solve or show"),
        },
    }
}

fn random_seed() -> anyhow::Result<u64> {
    Ok(rand::TryRng::try_next_u64(&mut rand::rngs::SysRng)?)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
