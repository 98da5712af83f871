//! `retromines history`: every game, oldest first.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::grading::grade_waiting_games;
use super::import::take_in_new_replays;
use super::terminal::{harmless, warn_of_reports};
use crate::coach::review::Loss;
use crate::four::{self, COLUMNS, ROWS, Side};
use crate::mines::{Outcome, Standing};
use crate::store::{Entry, Folder, FourGame, MinesSummary, Source, Summary};

const EXAMPLES: &str = "\
Examples:
  retromines history
  retromines history --csv > games.csv";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Print one JSON object for each game
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a table for a spreadsheet
    #[arg(long)]
    csv: bool,
}

/// What a game lacks is null in JSON, and empty in CSV.
#[derive(Default, Serialize)]
struct Row {
    number: u32,
    date: String,
    time: String,
    game: &'static str,
    width: usize,
    height: usize,
    mines: usize,
    outcome: &'static str,
    millis: u64,
    three_bv: Option<u16>,
    solved_three_bv: Option<u16>,
    clicks: Option<usize>,
    used_flags: Option<bool>,
    lost_by: Option<&'static str>,
    no_guess: Option<bool>,
    standing: Option<&'static str>,
    source: &'static str,
    player: String,
    /// The columns of a game of Connect Four.
    moves: Option<String>,
    /// Within the data folder.
    replay: String,
    /// Whether a move of Connect Four was taken back.
    taken_back: Option<bool>,
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    let mut folder = Folder::of_user();
    folder.complete_earlier_work();
    take_in_new_replays(&mut folder);
    let mut entries = folder.history()?;
    // A folder that cannot be written is still listed, without the causes of its newest losses.
    if folder.or_report(Folder::count_ungraded) > 0 && grade_waiting_games(&mut folder).is_ok() {
        entries = folder.history()?;
    }
    warn_of_reports(&mut folder);
    let zone = TimeZone::system();
    let mut rows = entries.iter().map(|entry| Row::of(entry, &zone));
    let mut out = BufWriter::new(io::stdout().lock());
    if arguments.csv {
        write_csv(&mut out, rows)?;
    } else if arguments.json {
        for row in rows {
            writeln!(out, "{}", harmless(&serde_json::to_string(&row)?))?;
        }
    } else if entries.is_empty() {
        writeln!(out, "No games yet.")?;
    } else {
        rows.try_for_each(|row| writeln!(out, "{}", row.line().trim_end()))?;
    }
    Ok(out.flush()?)
}

fn write_csv(out: &mut impl Write, rows: impl Iterator<Item = Row>) -> Result<()> {
    // The library names the columns only along with a row, so a blank one leads and is cut out.
    let mut table = csv::Writer::from_writer(Vec::new());
    for row in std::iter::once(Row::default()).chain(rows) {
        table.serialize(Row { player: as_text(&row.player), ..row })?;
    }
    let text = String::from_utf8(table.into_inner()?)?;
    let mut parts = text.splitn(3, '\n');
    let header = parts.next().unwrap_or_default();
    let games = parts.nth(1).unwrap_or_default();
    // Without the byte order mark, Excel takes the names for a Windows code page.
    Ok(write!(out, "\u{feff}{header}\n{games}")?)
}

/// A spreadsheet would run a name that begins like a formula.
fn as_text(name: &str) -> String {
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{}", if is_formula { "'" } else { "" }, harmless(name))
}

impl Row {
    fn of(entry: &Entry, zone: &TimeZone) -> Self {
        let date = entry.local_date(zone);
        let row = match &entry.summary {
            Summary::Mines(game) => Self::of_mines(game),
            Summary::Four(game) => Self::of_four(game),
        };
        let (date, time) = (date.date().to_string(), date.time().to_string());
        Self { number: entry.id.number(), date, time, replay: entry.id.file(), ..row }
    }

    fn of_mines(game: &MinesSummary) -> Self {
        Self {
            game: "minesweeper",
            width: game.board.width().into(),
            height: game.board.height().into(),
            mines: game.board.mines(),
            outcome: match game.outcome {
                Some(Outcome::Won) => "won",
                Some(Outcome::Lost) => "lost",
                None => "unfinished",
            },
            millis: game.millis,
            three_bv: Some(game.three_bv),
            solved_three_bv: Some(game.solved_three_bv),
            clicks: Some(game.clicks.total()),
            used_flags: Some(game.used_flags),
            lost_by: game.loss.map(|loss| match loss {
                Loss::BadLuck => "bad_luck",
                Loss::OpeningGamble => "opening_gamble",
                Loss::PoorGuess => "poor_guess",
                Loss::NeedlessGuess => "needless_guess",
                Loss::WrongChord => "wrong_chord",
                Loss::Blunder(_) => "blunder",
            }),
            no_guess: Some(game.no_guess),
            standing: match (game.source, game.standing) {
                (Source::PlayedInVersion1, _) => None,
                (_, Standing::Unaided) => Some("unaided"),
                (_, Standing::Assisted) => Some("assisted"),
                (_, Standing::Practice) => Some("practice"),
            },
            source: if game.source == Source::Imported { "imported" } else { "played" },
            player: game.player.clone(),
            ..Self::default()
        }
    }

    /// The outcome is that of the first seat, which is never the computer's.
    fn of_four(game: &FourGame) -> Self {
        let first_seat = if game.second_seat_began { Side::Second } else { Side::First };
        Self {
            game: "connect4",
            width: COLUMNS,
            height: ROWS,
            outcome: match game.game().outcome() {
                Some(four::Outcome::Win(side)) if side == first_seat => "won",
                Some(four::Outcome::Win(_)) => "lost",
                Some(four::Outcome::Draw) => "drawn",
                None => "unfinished",
            },
            millis: game.millis,
            source: if game.is_imported { "imported" } else { "played" },
            taken_back: Some(game.was_taken_back),
            moves: Some(game.moves.iter().map(|it| (it.index() + 1).to_string()).collect()),
            ..Self::default()
        }
    }

    fn line(&self) -> String {
        let Self { number, date, time, width, height, mines, outcome, .. } = self;
        let (board, details) = match (&self.moves, self.three_bv) {
            (Some(moves), _) if self.taken_back == Some(true) => {
                ("Connect Four".into(), format!("{moves} (taken back)"))
            }
            (Some(moves), _) => ("Connect Four".into(), moves.clone()),
            (None, three_bv) => {
                let kind = match (self.source, self.standing) {
                    ("played", Some(standing)) => standing,
                    (source, _) => source,
                };
                let three_bv = three_bv.unwrap_or(0);
                let player = harmless(&self.player);
                (
                    format!("{width}x{height}/{mines}"),
                    format!("3BV {three_bv:<4} {kind:<9} {player}"),
                )
            }
        };
        let seconds = self.millis as f64 / 1000.0;
        format!(
            "{number:>6}  {date} {time}  {board:<12}  {outcome:<10} {seconds:>9.3} s  {details}"
        )
    }
}
