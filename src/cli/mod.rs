//! The command line: one file per subcommand.

mod board;
mod clicks;
mod columns;
mod completions;
mod connect4;
mod convert;
mod entropy;
mod files;
mod four_review;
mod generate;
mod grading;
mod hint;
mod history;
mod import;
mod install_desktop;
mod language;
mod play;
mod players;
mod puzzle;
mod review;
mod scores;
mod selfplay;
mod terminal;
mod time;
mod usage;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::ContextKind;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use usage::UsageError;

const EXAMPLES: &str = "\
Examples:
  retromines                            play; F1 shows the rules and keys
  retromines --level hard --no-guess    a Hard board that logic alone finishes
  retromines --size 20x12 --mines 40    a board of your own
  retromines connect4                   Connect Four
  retromines game.avf                   open a replay, board or screenshot
  retromines hint position.mine         the best move, and why
  retromines help selfplay              more on one command";

#[derive(Parser)]
#[command(version, about, after_help = EXAMPLES)]
struct Arguments {
    #[command(flatten)]
    window: play::Arguments,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open a replay, layout, position or screenshot in the window
    Open {
        /// Its content says what it is. With none, the game starts as usual
        file: Option<PathBuf>,
        #[command(flatten)]
        look: play::Look,
    },
    /// Advise on a screenshot, or on each position in a .mine file
    Hint(hint::Arguments),
    /// Let the hint engine play, and report how often it wins
    Selfplay(selfplay::Arguments),
    /// Write a board as an .mbf file, and print the cell to start from
    Generate(generate::Arguments),
    /// Print the best times
    Scores(scores::Arguments),
    /// List every game, oldest first
    History(history::Arguments),
    /// Add other programs' replays to the history
    Import(import::Arguments),
    /// Show where the seconds of your wins go, and what would save most
    Time(time::Arguments),
    /// List the names of imported games, merge them, or count them as yours
    Players(players::Arguments),
    /// Write a replay as .evf, .rawvf or .mbf
    Convert(convert::Arguments),
    /// Print positions to practise a pattern on
    Puzzle(puzzle::Arguments),
    /// Grade each move of a replay, ours or another program's
    Review(review::Arguments),
    /// Find the fewest clicks that clear a layout or a replay's board
    Clicks(clicks::Arguments),
    /// Open Connect Four, or solve its positions
    Connect4 {
        #[command(flatten)]
        arguments: connect4::Arguments,
        #[command(flatten)]
        look: play::Look,
    },
    /// Print a completion script for a shell
    Completions(completions::Arguments),
    /// Put the game into the desktop's application menu
    InstallDesktop,
}

/// Runs the program on the arguments of this process.
///
/// The exit code is 0 on success, 2 for wrong usage and 1 for any other failure.
pub fn run() -> ExitCode {
    #[cfg(windows)]
    crate::platform::attach_console();
    let Err(error) = dispatch() else { return ExitCode::SUCCESS };
    if is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    terminal::tell(format!("error: {error:#}"));
    #[cfg(windows)]
    crate::platform::tell_without_console(&format!("{error:#}"));
    if error.is::<UsageError>() { ExitCode::from(2) } else { ExitCode::FAILURE }
}

/// Ends the process on wrong usage, and after printing help or the version.
fn parse_arguments() -> ArgMatches {
    // On Windows the shell leaves wildcards to the program.
    let mut arguments: Vec<OsString> = wild::args_os().collect();
    let mut matches = Arguments::command().try_get_matches_from(&arguments);
    if let Err(error) = &matches
        && let Some(index) = place_of_bare_file(error, &arguments)
    {
        arguments.insert(index, "open".into());
        matches = Arguments::command().try_get_matches_from(&arguments);
    }
    matches.unwrap_or_else(|error| {
        // The parser quotes arguments as they are, so it words its error on harmless ones.
        let harmless = arguments.iter().map(|it| terminal::harmless(&it.to_string_lossy()));
        let error = Arguments::command().try_get_matches_from(harmless).err().unwrap_or(error);
        #[cfg(windows)]
        if error.use_stderr() {
            crate::platform::tell_without_console(&error.to_string());
        }
        error.exit()
    })
}

/// Where a file stands in place of a command. A plain word that names no file is a mistyped command.
fn place_of_bare_file(error: &clap::Error, arguments: &[OsString]) -> Option<usize> {
    let word = error.get(ContextKind::InvalidSubcommand)?.to_string();
    let index = 1 + arguments[1..].iter().position(|it| it.to_string_lossy() == word)?;
    let is_file = word.contains(['.', '/', '\\']) || Path::new(&arguments[index]).is_file();
    is_file.then_some(index)
}

fn dispatch() -> anyhow::Result<()> {
    let matches = parse_arguments();
    let Arguments { window, command } = Arguments::from_arg_matches(&matches)?;
    match command {
        None => play::minesweeper(window),
        Some(Command::Connect4 { arguments: connect4::Arguments { command: None }, look }) => {
            play::connect_four(window, look)
        }
        Some(Command::Open { file, look }) => play::open(window, look, file.as_deref()),
        Some(_) if matches.args_present() => {
            Err(UsageError("put a command's flags after its name".into()).into())
        }
        Some(Command::Hint(arguments)) => hint::run(arguments),
        Some(Command::Selfplay(arguments)) => selfplay::run(arguments),
        Some(Command::Generate(arguments)) => generate::run(arguments),
        Some(Command::Scores(arguments)) => scores::run(arguments),
        Some(Command::History(arguments)) => history::run(arguments),
        Some(Command::Import(arguments)) => import::run(arguments),
        Some(Command::Time(arguments)) => time::run(arguments),
        Some(Command::Players(arguments)) => players::run(arguments),
        Some(Command::Convert(arguments)) => convert::run(arguments),
        Some(Command::Puzzle(arguments)) => puzzle::run(arguments),
        Some(Command::Clicks(arguments)) => clicks::run(arguments),
        Some(Command::Review(arguments)) => review::run(arguments),
        Some(Command::Connect4 {
            arguments: connect4::Arguments { command: Some(command) },
            ..
        }) => connect4::run(command),
        Some(Command::Completions(arguments)) => completions::run(arguments),
        Some(Command::InstallDesktop) => install_desktop::run(),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
