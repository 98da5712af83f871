//! Finds the sprints that are due, for the workout and for their own screen alike.

use std::any::Any;
use std::cmp::Reverse;

use crate::app::context::Context;
use crate::app::request::Request;
use crate::cancel::Cancel;
use crate::coach::speed::Sprint;
use crate::store::{Folder, GameForSprints, GameId};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::app::mines::learn) struct DueSprint {
    pub(super) game: GameId,
    pub(super) sprint: Sprint,
}

#[derive(Default)]
pub(in crate::app::mines::learn) struct Search {
    /// Reading the games, and then looking through them.
    work: Request,
    /// Those that lost most come first.
    pub(in crate::app::mines::learn) found: Vec<DueSprint>,
}

impl Search {
    /// `search_of` finds it in the screen that asks.
    pub(in crate::app::mines::learn) fn start<S: Any>(
        most: usize,
        search_of: fn(&mut S) -> &mut Self,
        context: &mut Context,
    ) -> Self {
        let look_through =
            move |screen: &mut S, games: Vec<GameForSprints>, context: &mut Context| {
                search_of(screen).work = context.compute_long(
                    move |cancel| slowest(&games, most, cancel),
                    move |screen: &mut S, found, _| search_of(screen).found = found,
                );
            };
        Self {
            work: context.read_folder(Folder::games_for_sprints, look_through),
            found: Vec::new(),
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.work.is_waiting()
    }
}

/// One of each game at most, so that they differ.
fn slowest(games: &[GameForSprints], most: usize, cancel: &Cancel) -> Vec<DueSprint> {
    let mut found = Vec::new();
    for game in games {
        let sprint = Sprint::slowest(&game.recording, &game.beaten, cancel);
        found.extend(sprint.map(|sprint| DueSprint { game: game.id, sprint }));
    }
    found.sort_by_key(|due| Reverse(due.sprint.lost_millis()));
    found.truncate(most);
    found
}
