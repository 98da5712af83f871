//! Which games are shown.

use crate::language::Language;
use crate::mines::{Level, Outcome};
use crate::store::{Entry, Player, Roster, Signature};

/// The button goes through so many. The page of players leads to any.
const MAX_PLAYERS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Criterion {
    Level,
    Outcome,
    Flags,
    Source,
    Player,
}

impl Criterion {
    pub(super) const ALL: [Self; 5] =
        [Self::Player, Self::Level, Self::Outcome, Self::Flags, Self::Source];
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Mines(Level),
    ConnectFour,
}

#[derive(Clone, Copy, PartialEq)]
enum Flags {
    Unused,
    Used,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    PlayedHere,
    Imported,
}

/// A criterion that is `None` lets every game pass.
#[derive(Clone, Default)]
pub(super) struct Filter {
    pub(super) player: Option<Player>,
    kind: Option<Kind>,
    outcome: Option<Outcome>,
    flags: Option<Flags>,
    source: Option<Source>,
}

impl Filter {
    pub(super) fn of(player: Player) -> Self {
        Self { player: Some(player), ..Self::default() }
    }

    /// Goes on to the criterion's next choice, and from the last back to all games.
    pub(super) fn cycle(&mut self, criterion: Criterion, signatures: &[Signature]) {
        match criterion {
            Criterion::Player => {
                let mut players = vec![Player::Me];
                for signature in signatures {
                    if !players.contains(&signature.counts_as) && players.len() < MAX_PLAYERS {
                        players.push(signature.counts_as.clone());
                    }
                }
                advance(&mut self.player, &players);
            }
            Criterion::Level => {
                let mut kinds = Level::ALL.map(Kind::Mines).to_vec();
                kinds.push(Kind::ConnectFour);
                advance(&mut self.kind, &kinds);
            }
            Criterion::Outcome => advance(&mut self.outcome, &[Outcome::Won, Outcome::Lost]),
            Criterion::Flags => advance(&mut self.flags, &[Flags::Unused, Flags::Used]),
            Criterion::Source => advance(&mut self.source, &[Source::PlayedHere, Source::Imported]),
        }
    }

    pub(super) fn label(
        &self,
        criterion: Criterion,
        signatures: &[Signature],
        language: Language,
    ) -> String {
        match criterion {
            Criterion::Player => match &self.player {
                None => language.everyone(),
                Some(player) => language.player_name(player, signatures),
            },
            Criterion::Level => match self.kind {
                None => language.all_levels(),
                Some(Kind::Mines(level)) => language.level(level),
                Some(Kind::ConnectFour) => language.connect_four(),
            },
            Criterion::Outcome => match self.outcome {
                None => language.all_outcomes(),
                Some(Outcome::Won) => language.won_count(),
                Some(Outcome::Lost) => language.lost_games(),
            },
            Criterion::Flags => match self.flags {
                None => language.any_flags(),
                Some(Flags::Unused) => language.without_flags(),
                Some(Flags::Used) => language.with_flags(),
            },
            Criterion::Source => match self.source {
                None => language.all_sources(),
                Some(Source::PlayedHere) => language.played_here(),
                Some(Source::Imported) => language.imported_games(),
            },
        }
    }

    pub(super) fn passes(&self, entry: &Entry, roster: &Roster) -> bool {
        let game = entry.mines();
        let kind = game.map_or(Kind::ConnectFour, |game| Kind::Mines(game.board.level()));
        let flags = game.map(|game| if game.used_flags { Flags::Used } else { Flags::Unused });
        let is_imported = entry.is_imported();
        let source = if is_imported { Source::Imported } else { Source::PlayedHere };
        self.kind.is_none_or(|wanted| wanted == kind)
            && self.outcome.is_none_or(|wanted| Some(wanted) == entry.outcome())
            && self.flags.is_none_or(|wanted| Some(wanted) == flags)
            && self.source.is_none_or(|wanted| wanted == source)
            && self.player.as_ref().is_none_or(|wanted| *wanted == roster.player_of(entry))
    }
}

/// From `None` to the first of `choices`, on through them, and from the last back to `None`.
pub(super) fn advance<T: Clone + PartialEq>(chosen: &mut Option<T>, choices: &[T]) {
    let next = match choices.iter().position(|choice| Some(choice) == chosen.as_ref()) {
        Some(index) => index + 1,
        None => 0,
    };
    *chosen = choices.get(next).cloned();
}
