//! `retromines review`: the grade of each move of a stored replay.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;

use super::columns::padded;
use super::files::read_replay;
use super::four_review;
use super::language::LanguageFlag;
use super::terminal::harmless;
use crate::cancel::Cancel;
use crate::coach::review::{Grade, Judgement, review, survival};
use crate::coach::waste::{Finding, Kind, Waste};
use crate::language::{Language, Pointing};
use crate::mines::{Cell, Difficulty, Figures, Move, Outcome, Recording, TimedMove, View};
use crate::optimum::fewest_clicks;
use crate::solver::Proof;
use crate::store::PastGame;

const PLACE_WIDTH: usize = 17;
const LABEL_WIDTH: usize = 22;

const EXAMPLES: &str = "\
Replays lie in the `replays` folder of the data folder; the highest number is the last game.

Examples:
  retromines review ~/.local/share/retromines/replays/000001.replay
  retromines review --json game.avf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// One of our replays, or an EVF, AVF, RMV, MVF or RAWVF file
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lang: LanguageFlag,
}

#[derive(Serialize)]
struct Report {
    width: u8,
    height: u8,
    mines: usize,
    outcome: &'static str,
    millis: u64,
    three_bv: usize,
    clicks: usize,
    solved_three_bv: usize,
    left: u32,
    right: u32,
    double: u32,
    ce: usize,
    path: f64,
    openings: usize,
    islands: usize,
    zini: usize,
    human_zini: usize,
    fewest: usize,
    fewest_proven: bool,
    idle_clicks: usize,
    unused_flag_clicks: usize,
    missed_chord_clicks: usize,
    stnb: Option<f64>,
    estimated_millis: Option<u64>,
    survival: f64,
    player: String,
    verdict: String,
    moves: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    number: usize,
    millis: u64,
    #[serde(flatten)]
    cell: Place,
    chord: bool,
    grade: &'static str,
    risk: Option<f64>,
    best_risk: Option<f64>,
    fatal: bool,
    better: Option<Place>,
    wrong_flags: Vec<Place>,
    mistake: bool,
    pattern: Option<&'static str>,
    reason: String,
}

#[derive(Serialize)]
struct Place {
    x: u8,
    y: u8,
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self { x: cell.x(), y: cell.y() }
    }
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    let language = arguments.lang.language;
    let recording = match read_replay(&arguments.file)? {
        PastGame::Mines(game) => game.recording,
        PastGame::Four(game) => return four_review::print(&game.moves, arguments.json, language),
    };
    let judgements = review(&recording, 0, &Cancel::default())?;
    let moves = entries(&recording, &judgements, language);
    let (outcome, verdict) = match (recording.game_at_end().outcome(), judgements.last()) {
        (Some(Outcome::Won), _) => ("won", language.game_was_won()),
        (Some(Outcome::Lost), Some(fatal)) => ("lost", language.verdict(fatal, Pointing::Places)),
        _ => ("unfinished", language.game_is_unfinished()),
    };
    let board = recording.field().board();
    let figures = Figures::of(&recording);
    let difficulty = Difficulty::of(recording.field());
    let optimum = fewest_clicks(recording.field());
    let waste = Waste::of(&recording);
    let player = recording.metadata.player.clone();
    let mut out = io::stdout().lock();
    if arguments.json {
        let report = Report {
            width: board.width(),
            height: board.height(),
            mines: board.mines(),
            outcome,
            millis: figures.millis,
            three_bv: figures.three_bv,
            clicks: figures.clicks.total(),
            solved_three_bv: figures.solved_three_bv,
            left: figures.clicks.left,
            right: figures.clicks.right,
            double: figures.clicks.double,
            ce: figures.effective_clicks,
            path: figures.path,
            openings: difficulty.openings,
            islands: difficulty.islands,
            zini: difficulty.zini,
            human_zini: difficulty.human_zini,
            fewest: optimum.line().len(),
            fewest_proven: optimum.is_proven(),
            idle_clicks: waste.idle,
            unused_flag_clicks: waste.on_flags,
            missed_chord_clicks: waste.for_chords,
            stnb: figures.stnb(),
            estimated_millis: figures.estimated_millis(),
            survival: survival(&judgements),
            player,
            verdict,
            moves,
        };
        return Ok(writeln!(out, "{}", harmless(&serde_json::to_string(&report)?))?);
    }
    for Entry { number, millis, cell, reason, .. } in moves {
        let place = padded(&language.place(Cell::new(cell.x, cell.y)), PLACE_WIDTH);
        let time = language.seconds(millis).replace('\u{a0}', " ");
        writeln!(out, "{number:>4}. {time:>10}  {place}  {reason}")?;
    }
    writeln!(out, "\n{}", format!("{board} {}", harmless(&player)).trim_end())?;
    for (label, value) in language.all_figures(&figures, difficulty) {
        writeln!(out, "  {} {}", padded(&label, LABEL_WIDTH), value.replace('\u{a0}', " "))?;
    }
    if !waste.findings.is_empty() {
        writeln!(out, "\n{}", language.wasted_clicks_heading())?;
    }
    for finding in &waste.findings {
        writeln!(out, "{:>4}. {}", finding.index + 1, wasted_click(finding, &recording, language))?;
    }
    let clicks =
        [language.waste(&waste, figures.clicks.total()), language.yardsticks(None, &optimum)];
    writeln!(out, "{}", language.sentences(clicks))?;
    Ok(writeln!(out, "{}\n{verdict}", language.summary(&judgements))?)
}

fn wasted_click(finding: &Finding, recording: &Recording, language: Language) -> String {
    let played = recording.moves()[finding.index].played;
    let (cell, sentence) = match &finding.kind {
        Kind::MissedChord(chord) => {
            (chord.number, language.chord_would_save(chord.clicked.len(), chord.saving()))
        }
        kind => (played.cell(), language.finding(kind, played)),
    };
    format!("{}  {sentence}", padded(&language.place(cell), PLACE_WIDTH))
}

fn entries(recording: &Recording, judgements: &[Judgement], language: Language) -> Vec<Entry> {
    let mut game = recording.game_after(0);
    let mut judgements = judgements.iter().peekable();
    let mut entries = Vec::new();
    for (index, &timed) in recording.moves().iter().enumerate() {
        if let Some(judgement) = judgements.next_if(|it| it.index == index) {
            entries.push(entry(judgement, timed, game.view(), language));
        }
        game.apply(timed.played);
    }
    entries
}

/// `view` is what the player saw before the move.
fn entry(judgement: &Judgement, timed: TimedMove, view: &View, language: Language) -> Entry {
    let (grade, risk, best_risk) = match judgement.grade {
        Grade::Safe => ("safe", Some(0.0), Some(0.0)),
        Grade::ForcedGuess { risk, best_risk, .. }
        | Grade::UnavoidableGuess { risk, best_risk } => {
            ("forced_guess", Some(risk), Some(best_risk))
        }
        Grade::NeedlessGuess { risk } => ("needless_guess", Some(risk), Some(0.0)),
        Grade::OpeningGamble { risk, best_risk } => {
            let name = if best_risk == 0.0 { "needless_guess" } else { "forced_guess" };
            (name, Some(risk), Some(best_risk))
        }
        Grade::Blunder => ("blunder", Some(1.0), None),
        Grade::Unknown => ("unknown", None, None),
    };
    let mut reason = language.judgement(judgement, Pointing::Places);
    for step in judgement.proof().map_or(&[][..], Proof::steps) {
        reason = language.two_sentences(reason, language.step(view, step));
    }
    Entry {
        number: judgement.index + 1,
        millis: timed.millis,
        cell: judgement.cell.into(),
        chord: matches!(timed.played, Move::Chord(_)),
        grade,
        risk,
        best_risk,
        fatal: judgement.is_fatal,
        better: judgement.better.as_ref().map(|hint| hint.cell.into()),
        wrong_flags: judgement.wrong_flags.iter().map(|&flag| flag.into()).collect(),
        mistake: judgement.grade.is_mistake(),
        pattern: judgement.proof().map(|proof| proof.pattern().code()),
        reason,
    }
}
