//! `retromines time`: where the seconds of a player's wins go.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::{Map, Value, json};

use super::board::BoardFlags;
use super::columns::table;
use super::import::take_in_new_replays;
use super::language::LanguageFlag;
use super::players::player_named;
use super::terminal::{harmless, tell, warn_of_reports};
use super::usage::UsageError;
use crate::cancel::Cancel;
use crate::coach::speed::{Mean, Part, Report, Tip};
use crate::language::Language;
use crate::mines::Board;
use crate::store::{Folder, Player};
use crate::time_report::{Comparison, Query, WonGames, Yardstick, recordings, timed};

const GAMES_AT_A_TIME: usize = 256;

const EXAMPLES: &str = "\
It takes the wins that were no practice, on the board with the most of them. They are yours or, if
none is, everyone's. The yardstick is the fastest quarter of those wins, at equal 3BV.

Examples:
  retromines time
  retromines time --level hard --last 100 --past
  retromines time --player Ada --against Bo --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    board: BoardFlags,
    /// Whose wins; `retromines players` lists the names
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Compare with this player
    #[arg(long, value_name = "NAME")]
    against: Option<String>,
    /// Compare the later wins with as many before them
    #[arg(long, conflicts_with = "against")]
    past: bool,
    /// Compare with the wins of all other players that are faster than these
    #[arg(long, conflicts_with_all = ["against", "past"])]
    faster: bool,
    /// Only so many of the latest wins
    #[arg(long, value_name = "N")]
    last: Option<NonZeroUsize>,
    /// Only wins with flags (true), or only those without (false)
    #[arg(long, value_name = "BOOL")]
    flags: Option<bool>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lang: LanguageFlag,
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    let mut folder = Folder::of_user();
    folder.complete_earlier_work();
    take_in_new_replays(&mut folder);
    let mut wins = WonGames::load(&mut folder)?;
    let query = query(&arguments, &wins, &mut folder)?;
    time_old_games(&mut wins, &query, &mut folder)?;
    warn_of_reports(&mut folder);

    let language = arguments.lang.language;
    let comparison = wins.compare(&query);
    let mut out = io::stdout().lock();
    if arguments.json {
        return Ok(writeln!(
            out,
            "{}",
            harmless(&as_json(&comparison, &query, &wins, language).to_string())
        )?);
    }
    write_text(&mut out, &comparison, &query, &wins, language)
}

fn query(arguments: &Arguments, wins: &WonGames, folder: &mut Folder) -> Result<Query> {
    let board = arguments.board.optional(Board::new)?;
    let rival = arguments.against.as_ref().map(|name| player_named(name, folder)).transpose()?;
    let players = wins.players(board);
    let player = match &arguments.player {
        Some(name) => Some(player_named(name, folder)?),
        None if rival == Some(Player::Me) => None,
        None => wins.usual_player(board),
    };
    if rival.is_some() && rival == player {
        return Err(UsageError("--player and --against name the same player".into()).into());
    }
    if player.is_none() && players.len() > 1 + usize::from(rival.is_some()) {
        tell(
            "note: this mixes several names; choose one with --player, or see `retromines players`",
        );
    }
    Ok(Query {
        board: board.unwrap_or_else(|| wins.usual_board(player.as_ref())),
        player,
        yardstick: match rival {
            Some(rival) => Yardstick::Player(rival),
            None if arguments.past => Yardstick::Past,
            None if arguments.faster => Yardstick::Faster,
            None => Yardstick::Best,
        },
        latest: arguments.last.map(NonZeroUsize::get),
        used_flags: arguments.flags,
    })
}

/// A folder that cannot be written still gets its report.
fn time_old_games(wins: &mut WonGames, query: &Query, folder: &mut Folder) -> Result<()> {
    let untimed = wins.untimed(query);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games timed, {eta} left")?;
    let progress = ProgressBar::new(untimed.len() as u64).with_style(style);
    for ids in untimed.chunks(GAMES_AT_A_TIME) {
        let games = recordings(folder, ids);
        let timings: Vec<_> =
            games.par_iter().filter_map(|it| timed(it, &Cancel::default())).collect();
        folder.or_report(|folder| folder.add_timings(&timings));
        wins.add(ids, &timings);
        progress.inc(ids.len() as u64);
    }
    progress.finish_and_clear();
    Ok(())
}

/// To a thousandth, so that the parts still add up.
fn rounded(figure: f64) -> f64 {
    (1000.0 * figure).round() / 1000.0
}

fn by_part(means: &[Mean; Part::ALL.len()], figure: fn(&Mean) -> f64) -> Map<String, Value> {
    let entry = |(part, mean): (Part, &Mean)| (part.code().into(), rounded(figure(mean)).into());
    Part::ALL.into_iter().zip(means).map(entry).collect()
}

fn as_json(comparison: &Comparison, query: &Query, wins: &WonGames, language: Language) -> Value {
    let report = &comparison.report;
    let name = |player: &Player| Language::English.player_name(player, &wins.signatures);
    let (kind, rival) = match &query.yardstick {
        Yardstick::Best => ("best", None),
        Yardstick::Past => ("past", None),
        Yardstick::Faster => ("faster", None),
        Yardstick::Player(rival) => ("player", Some(name(rival))),
    };
    let yardstick = report.yardstick.as_ref().map(|means| {
        json!({
            "kind": kind, "player": rival, "games": report.yardstick_games,
            "parts": by_part(means, |it| it.millis), "clicks": by_part(means, |it| it.clicks),
        })
    });
    let advice: Vec<Value> =
        report.tips.iter().map(|tip| tip_as_json(tip, comparison, language)).collect();
    json!({
        "width": query.board.width(), "height": query.board.height(), "mines": query.board.mines(),
        "player": query.player.as_ref().map(name), "games": comparison.games.len(),
        "millis": rounded(Mean::total(&report.own)), "three_bv": rounded(report.three_bv),
        "parts": by_part(&report.own, |it| it.millis), "clicks": by_part(&report.own, |it| it.clicks),
        "yardstick": yardstick, "advice": advice,
        "remark": language.lack_of_tips(comparison, &query.yardstick),
    })
}

fn tip_as_json(tip: &Tip, comparison: &Comparison, language: Language) -> Value {
    let example = |&place: &usize| {
        let game = comparison.games[place];
        let share = game.win.timing.share(tip.part);
        json!({"replay": game.id.file(), "move": share.slowest + 1, "millis": share.slowest_millis})
    };
    json!({
        "part": tip.part.code(), "millis": tip.millis.round() as u64, "text": language.tip(tip),
        "examples": tip.examples.iter().map(example).collect::<Vec<_>>(),
    })
}

fn write_text(
    out: &mut impl Write,
    comparison: &Comparison,
    query: &Query,
    wins: &WonGames,
    language: Language,
) -> Result<()> {
    let Comparison { report, games } = comparison;
    let yardstick_games = report.yardstick_games;
    let name = |player: &Player| harmless(&language.player_name(player, &wins.signatures));
    let whose = query.player.as_ref().map_or(language.everyone(), name);
    let heading = language.wins_on_board(whose, query.board.to_string(), games.len());
    if games.is_empty() {
        writeln!(out, "{heading}")?;
    } else {
        let three_bv = language.mean_three_bv_is(language.decimal(report.three_bv, 0));
        writeln!(out, "{}", language.two_sentences(heading, three_bv))?;
        if report.yardstick.is_some() {
            let yardstick = match &query.yardstick {
                Yardstick::Best => language.measured_against_best(yardstick_games),
                Yardstick::Past => language.measured_against_past(yardstick_games),
                Yardstick::Faster => language.measured_against_faster(yardstick_games),
                Yardstick::Player(rival) => {
                    language.measured_against_player(yardstick_games, name(rival))
                }
            };
            writeln!(out, "{yardstick}")?;
        }
        writeln!(out, "\n{}", table_of_parts(report, language).join("\n"))?;
    }
    if let Some(remark) = language.lack_of_tips(comparison, &query.yardstick) {
        writeln!(out, "\n{remark}")?;
    }
    for (number, tip) in (1..).zip(&report.tips) {
        writeln!(out, "\n{number}. {}", language.heading_of(tip))?;
        writeln!(out, "   {}\n   {}", language.tip_figures(tip), language.tip_remedy(tip))?;
        for &place in &tip.examples {
            let share = games[place].win.timing.share(tip.part);
            let time = language.tenths(share.slowest_millis as f64);
            writeln!(
                out,
                "   {}",
                language.slow_move_in(games[place].id.file(), share.slowest + 1, time)
            )?;
        }
    }
    Ok(())
}

fn table_of_parts(report: &Report, language: Language) -> Vec<String> {
    let figures = |means: &[Mean]| {
        let clicks: f64 = means.iter().map(|mean| mean.clicks).sum();
        [language.decimal(Mean::total(means) / 1000.0, 2), language.decimal(clicks, 1)]
    };
    let mut headings =
        vec![language.per_game_heading(), language.seconds_heading(), language.clicks_heading()];
    if report.yardstick.is_some() {
        headings.extend([language.yardstick_heading(), language.clicks_heading()]);
    }
    let mut rows = vec![headings];
    let each = Part::ALL.map(|part| (language.part(part), part as usize..part as usize + 1));
    for (label, parts) in each.into_iter().chain([(language.all_parts_row(), 0..Part::ALL.len())]) {
        let mut row = vec![label];
        row.extend(figures(&report.own[parts.clone()]));
        if let Some(yardstick) = &report.yardstick {
            row.extend(figures(&yardstick[parts]));
        }
        rows.push(row);
    }
    table(&rows, &[13, 9, 7, 10, 7])
}
