//! Whether a player is getting better, in puzzles and in games. A change is only called one if
//! chance is unlikely to explain it.

use super::progress::Day;
use super::rating::{PUZZLES_TO_SETTLE, Rating};
use crate::mines::Board;

const WEEK: u32 = 7;
const MAX_WEEKS: usize = 12;
/// Trends look back this far.
const TREND_DAYS: u32 = 6 * WEEK;
/// The games of these last days are compared with those before them.
const LATELY: u32 = 2 * WEEK;
/// On each side of that comparison.
const LEAST_GAMES: usize = 15;
/// By so many standard errors two shares must differ.
const LEAST_ERRORS: f64 = 2.0;
/// Up to here a rising rating may only be finding its level.
const PUZZLES_TO_LEVEL: u32 = 2 * PUZZLES_TO_SETTLE;
/// Between the two ratings that are compared.
const LEAST_PUZZLES: u32 = 30;
/// About twice what two ratings of one unchanged player differ by.
const LEAST_RATING_CHANGE: i32 = 170;

/// One of the player's own games, won or lost.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FinishedGame {
    pub(crate) day: Day,
    pub(crate) board: Board,
    pub(crate) is_avoidable_loss: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LossCount {
    pub(crate) games: usize,
    pub(crate) avoidable_losses: usize,
}

impl LossCount {
    fn add(&mut self, game: &FinishedGame) {
        self.games += 1;
        self.avoidable_losses += usize::from(game.is_avoidable_loss);
    }

    /// Of the games, so that playing more is not worse; `None` if there are none.
    pub(crate) fn share(self) -> Option<f64> {
        (self.games > 0).then(|| self.avoidable_losses as f64 / self.games as f64)
    }
}

/// A day that is still to come counts as today.
fn days_ago(day: Day, today: Day) -> u32 {
    today.abs_diff(day.min(today))
}

/// Oldest first, from the first with a game. The last is the seven days that end today.
pub(crate) fn weeks(games: &[FinishedGame], today: Day) -> Vec<LossCount> {
    let mut latest_first = [LossCount::default(); MAX_WEEKS];
    for game in games {
        if let Some(week) = latest_first.get_mut((days_ago(game.day, today) / WEEK) as usize) {
            week.add(game);
        }
    }
    latest_first.into_iter().rev().skip_while(|week| week.games == 0).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Trend {
    TooEarly,
    Steady,
    Better { from: f64, to: f64 },
    Worse { from: f64, to: f64 },
}

pub(crate) fn rating_trend(rating: &Rating, today: Day) -> Trend {
    let mut days = rating.days.iter();
    let first =
        days.find(|it| it.puzzles >= PUZZLES_TO_LEVEL && days_ago(it.day, today) < TREND_DAYS);
    let (Some(first), Some(last)) = (first, days.last()) else { return Trend::TooEarly };
    let change = last.rating - first.rating;
    let from = first.rating.into();
    let to = last.rating.into();
    if last.puzzles.saturating_sub(first.puzzles) < LEAST_PUZZLES {
        Trend::TooEarly
    } else if change >= LEAST_RATING_CHANGE {
        Trend::Better { from, to }
    } else if change <= -LEAST_RATING_CHANGE {
        Trend::Worse { from, to }
    } else {
        Trend::Steady
    }
}

/// In the share of avoidable losses. A larger board has more room for mistakes, so only one is
/// looked at: that of the latest game whose board has enough games both lately and before.
/// `games` come oldest first.
pub(crate) fn loss_trend(games: &[FinishedGame], today: Day) -> Trend {
    let mut boards = Vec::new();
    for game in games.iter().rev().filter(|game| days_ago(game.day, today) < LATELY) {
        if !boards.contains(&game.board) {
            boards.push(game.board);
        }
    }
    let mut trends = boards.into_iter().map(|board| loss_trend_on(board, games, today));
    trends.find(|&trend| trend != Trend::TooEarly).unwrap_or(Trend::TooEarly)
}

fn loss_trend_on(board: Board, games: &[FinishedGame], today: Day) -> Trend {
    let mut before = LossCount::default();
    let mut lately = LossCount::default();
    for game in games.iter().filter(|game| game.board == board) {
        match days_ago(game.day, today) {
            ..LATELY => lately.add(game),
            LATELY..TREND_DAYS => before.add(game),
            TREND_DAYS.. => {}
        }
    }
    let (Some(from), Some(to)) = (before.share(), lately.share()) else { return Trend::TooEarly };
    let losses = before.avoidable_losses + lately.avoidable_losses;
    let pooled = losses as f64 / (before.games + lately.games) as f64;
    let variance =
        pooled * (1.0 - pooled) * (1.0 / before.games as f64 + 1.0 / lately.games as f64);
    if before.games.min(lately.games) < LEAST_GAMES {
        Trend::TooEarly
    } else if (to - from).abs() <= LEAST_ERRORS * variance.sqrt() {
        Trend::Steady
    } else if to < from {
        Trend::Better { from, to }
    } else {
        Trend::Worse { from, to }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::rating::RatedDay;

    const TODAY: Day = 100;

    fn games(days_ago: Day, board: Board, losses: usize, all: usize) -> Vec<FinishedGame> {
        let day = TODAY - days_ago;
        (0..all).map(|it| FinishedGame { day, board, is_avoidable_loss: it < losses }).collect()
    }

    #[test]
    fn weeks_count_back_from_today_and_one_without_games_has_no_share() {
        let played = [(99, 1, 1), (14, 2, 4), (6, 5, 10), (0, 0, 10)];
        let played = played.map(|(ago, losses, all)| games(ago, Board::EASY, losses, all)).concat();
        let shares: Vec<_> = weeks(&played, TODAY).into_iter().map(LossCount::share).collect();
        assert_eq!(shares, [Some(0.5), None, Some(0.25)]);
    }

    #[test]
    fn only_a_clear_change_on_one_board_is_a_trend() {
        let trend = |board, losses, all| {
            let played = [games(20, Board::EASY, 20, 40), games(1, board, losses, all)].concat();
            loss_trend(&played, TODAY)
        };
        assert_eq!(trend(Board::EASY, 0, 5), Trend::TooEarly);
        assert_eq!(trend(Board::EASY, 8, 20), Trend::Steady);
        assert_eq!(trend(Board::EASY, 200, 400), Trend::Steady);
        assert_eq!(trend(Board::EASY, 2, 20), Trend::Better { from: 0.5, to: 0.1 });
        assert_eq!(trend(Board::EASY, 18, 20), Trend::Worse { from: 0.5, to: 0.9 });
        assert_eq!(trend(Board::HARD, 18, 20), Trend::TooEarly);
    }

    #[test]
    fn a_rating_that_is_finding_its_level_is_no_improvement() {
        let trend = |days: &[(i32, u32)]| {
            let rated = |(day, &(rating, puzzles))| RatedDay { day, rating, puzzles };
            let days = (TODAY - 10..).zip(days).map(rated).collect();
            rating_trend(&Rating { days, ..Rating::default() }, TODAY)
        };
        assert_eq!(trend(&[(900, 5), (1500, 25), (1700, 50)]), Trend::TooEarly);
        assert_eq!(trend(&[(900, 5), (1700, 50), (1750, 90)]), Trend::Steady);
        assert_eq!(trend(&[(1700, 50), (1900, 90)]), Trend::Better { from: 1700.0, to: 1900.0 });
        assert_eq!(trend(&[(1700, 50), (1500, 90)]), Trend::Worse { from: 1700.0, to: 1500.0 });
    }
}
