//! Where a win stands among all the player's own on that board.

use super::Play;
use crate::app::context::Context;
use crate::app::request::Request;
use crate::language::Language;
use crate::mines::Standing;
use crate::store::{Entry, Folder, Trouble};

#[derive(Default)]
pub(super) struct Placing {
    /// The place from 1, and how many wins there are.
    place: Option<(usize, usize)>,
    counting: Request,
}

/// Of the game that was recorded last; `None` unless it is a win that can be a record.
fn place_of_last_game(folder: &mut Folder) -> Result<Option<(usize, usize)>, Trouble> {
    let history = folder.my_history()?;
    let last = history.iter().filter(|entry| !entry.is_imported()).max_by_key(|entry| entry.id);
    // While the disk is behind, the last in the history is an earlier game.
    let Some(won) =
        last.and_then(Entry::mines).filter(|it| it.is_fair_win() && !folder.is_behind())
    else {
        return Ok(None);
    };
    let mut wins: Vec<_> = history.iter().filter_map(Entry::mines).collect();
    wins.retain(|it| it.is_fair_win() && (it.board, it.no_guess) == (won.board, won.no_guess));
    Ok(Some((wins.iter().filter(|it| it.millis <= won.millis).count(), wins.len())))
}

impl Play {
    /// To be called once a win has been sent to the history.
    pub(super) fn ask_for_place(&mut self, context: &mut Context) {
        let take = |play: &mut Self, place, _: &mut Context| play.placing.place = place;
        self.placing.counting = context.read_folder(place_of_last_game, take);
    }

    /// `None` where there is nothing to add to the news of the win.
    pub(super) fn words_on_place(&self, language: Language) -> Option<String> {
        let least = self.board().least_ranked_three_bv();
        if self.round.standing() != Standing::Practice && self.game().field().three_bv() < least {
            return Some(language.won_too_easily(least));
        }
        let (place, wins) = self.placing.place.filter(|&(_, wins)| wins > 1)?;
        Some(language.won_in_place(place, wins))
    }
}
