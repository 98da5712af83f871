//! Chooses the games of a time report from the history, for the window and the command line alike.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::cancel::Cancel;
use crate::coach::speed::{Report, Timing, Win};
use crate::mines::{Board, Outcome, Recording, Standing};
use crate::store::{Folder, GameId, Player, Signature, Trouble};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Yardstick {
    /// The fastest quarter of the same games, for their 3BV.
    Best,
    /// As many games, just before them.
    Past,
    /// Whatever others have won at a higher 3BV/s than the player's mean.
    Faster,
    Player(Player),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Query {
    pub(crate) board: Board,
    /// `None` is everyone but the yardstick.
    pub(crate) player: Option<Player>,
    pub(crate) yardstick: Yardstick,
    /// Only so many of each side's latest wins.
    pub(crate) latest: Option<usize>,
    /// Only wins with flags, or only those without.
    pub(crate) used_flags: Option<bool>,
}

pub(crate) struct WonGame {
    pub(crate) id: GameId,
    /// In seconds since 1970.
    pub(crate) date: i64,
    board: Board,
    player: Player,
    used_flags: bool,
    three_bv: u16,
    millis: u64,
    /// `None` until it is worked out.
    timing: Option<Timing>,
}

/// Every win that was no practice, oldest first.
#[derive(Default)]
pub(crate) struct WonGames {
    games: Vec<WonGame>,
    pub(crate) signatures: Vec<Signature>,
}

/// A report, and the games that it is about.
#[derive(Default)]
pub(crate) struct Comparison {
    pub(crate) report: Report,
    /// Oldest first, as the report counts them.
    pub(crate) games: Vec<ReportedGame>,
}

#[derive(Clone, Copy)]
pub(crate) struct ReportedGame {
    pub(crate) id: GameId,
    pub(crate) date: i64,
    pub(crate) win: Win,
}

impl WonGames {
    pub(crate) fn load(folder: &mut Folder) -> Result<Self, Trouble> {
        let archive = folder.archive()?;
        let timings = folder.timings()?;
        let mut games = Vec::new();
        for entry in &archive.entries {
            if let Some(game) = entry.mines()
                && game.outcome == Some(Outcome::Won)
                && game.standing != Standing::Practice
            {
                games.push(WonGame {
                    id: entry.id,
                    date: entry.date,
                    board: game.board,
                    player: archive.roster.player_of(entry),
                    used_flags: game.used_flags,
                    three_bv: game.three_bv,
                    millis: game.millis,
                    timing: timings.of(entry),
                });
            }
        }
        Ok(Self { games, signatures: archive.signatures() })
    }

    /// Those who have won on the board, or on any, with their wins: me, and then the most first.
    pub(crate) fn players(&self, board: Option<Board>) -> Vec<(Player, usize)> {
        let mut wins = BTreeMap::<&Player, usize>::new();
        for game in self.games.iter().filter(|game| board.is_none_or(|it| it == game.board)) {
            *wins.entry(&game.player).or_default() += 1;
        }
        let mut players: Vec<_> = wins.into_iter().map(|(it, wins)| (it.clone(), wins)).collect();
        players.sort_by_key(|(player, wins)| (*player != Player::Me, Reverse(*wins)));
        players
    }

    /// Those on which the player, or anyone, has won: the one with the most wins first.
    pub(crate) fn boards(&self, player: Option<&Player>) -> Vec<Board> {
        let mut wins: Vec<(Board, usize)> = Vec::new();
        for game in self.games.iter().filter(|game| player.is_none_or(|it| *it == game.player)) {
            match wins.iter_mut().find(|(board, _)| *board == game.board) {
                Some((_, count)) => *count += 1,
                None => wins.push((game.board, 1)),
            }
        }
        wins.sort_by_key(|&(board, count)| Reverse((count, board.area())));
        wins.into_iter().map(|(board, _)| board).collect()
    }

    /// Whose report is meant if nobody says: mine or, where I have no win, everyone's.
    pub(crate) fn usual_player(&self, board: Option<Board>) -> Option<Player> {
        let (first, _) = self.players(board).into_iter().next().unwrap_or((Player::Me, 0));
        (first == Player::Me).then_some(first)
    }

    pub(crate) fn usual_board(&self, player: Option<&Player>) -> Board {
        self.boards(player).first().copied().unwrap_or(Board::HARD)
    }

    /// Of the games that the query needs, the latest first.
    pub(crate) fn untimed(&self, query: &Query) -> Vec<GameId> {
        let (own, others) = self.sides(query);
        let mut games: Vec<_> = own.into_iter().chain(others).collect();
        games.retain(|game| game.timing.is_none());
        games.sort_by_key(|game| Reverse(game.date));
        games.into_iter().map(|game| game.id).collect()
    }

    /// Takes in the timings of the games that were `tried`. One without has lost its replay.
    pub(crate) fn add(&mut self, tried: &[GameId], timings: &[(GameId, Timing)]) {
        for game in self.games.iter_mut().filter(|game| game.timing.is_none()) {
            game.timing = timings.iter().find(|(id, _)| *id == game.id).map(|&(_, it)| it);
        }
        self.games.retain(|game| game.timing.is_some() || !tried.contains(&game.id));
    }

    /// Games that are not timed yet are left out.
    pub(crate) fn compare(&self, query: &Query) -> Comparison {
        let (own, others) = self.sides(query);
        let games = reported(&own);
        let own: Vec<Win> = games.iter().map(|game| game.win).collect();
        let others: Vec<Win> = reported(&others).iter().map(|game| game.win).collect();
        let report = match query.yardstick {
            Yardstick::Best => Report::against_best(&own),
            _ => Report::of(&own, &others),
        };
        Comparison { report, games }
    }

    /// The player's games, and the yardstick's unless those are among them.
    fn sides(&self, query: &Query) -> (Vec<&WonGame>, Vec<&WonGame>) {
        let rival = match &query.yardstick {
            Yardstick::Player(rival) => Some(rival),
            _ => None,
        };
        let mut own = Vec::new();
        let mut others = Vec::new();
        for game in &self.games {
            if game.board != query.board || query.used_flags == Some(!game.used_flags) {
                continue;
            }
            if Some(&game.player) == rival {
                others.push(game);
            } else if query.player.as_ref().is_none_or(|player| *player == game.player) {
                own.push(game);
            } else if query.yardstick == Yardstick::Faster {
                others.push(game);
            }
        }
        let mut count = query.latest.unwrap_or(usize::MAX);
        if query.yardstick == Yardstick::Past {
            count = count.min(own.len().div_ceil(2));
            others = own.drain(..own.len() - count).collect();
        }
        own.drain(..own.len().saturating_sub(count));
        if query.yardstick == Yardstick::Faster {
            let usual = pace(&own);
            others.retain(|game| pace(&[game]) < usual);
        }
        others.drain(..others.len().saturating_sub(count));
        (own, others)
    }
}

/// Milliseconds for each 3BV.
fn pace(games: &[&WonGame]) -> f64 {
    let millis: f64 = games.iter().map(|game| game.millis as f64).sum();
    millis / games.iter().map(|game| f64::from(game.three_bv)).sum::<f64>()
}

fn reported(games: &[&WonGame]) -> Vec<ReportedGame> {
    let report = |game: &&WonGame| {
        let win = Win { three_bv: game.three_bv, timing: game.timing? };
        Some(ReportedGame { id: game.id, date: game.date, win })
    };
    games.iter().filter_map(report).collect()
}

/// Those that are still there.
pub(crate) fn recordings(folder: &mut Folder, ids: &[GameId]) -> Vec<(GameId, Recording)> {
    let read = |&id: &GameId| Some((id, folder.or_report(|folder| folder.recording(id))?));
    ids.iter().filter_map(read).collect()
}

pub(crate) fn timed(
    (id, recording): &(GameId, Recording),
    cancel: &Cancel,
) -> Option<(GameId, Timing)> {
    Some((*id, Timing::of(recording, cancel)?))
}
