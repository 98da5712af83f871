//! Games in progress: saved as they are played, and taken up again by a later start.

use std::cmp::Reverse;

use super::disk::Flush;
use super::ending::ENDED;
use super::envelope::{Stored, encode};
use super::folder::Folder;
use super::four_game::FourGame;
use super::saved_game::SavedGame;
use super::ticket::{RANK, Ticket};
use super::trouble::Trouble;
use crate::mines::Standing;

pub(crate) trait Resumable: Stored {
    const EXTENSION: &str;

    /// `None` for a game that never ranks.
    fn standing_mut(&mut self) -> Option<&mut Standing>;
}

impl Resumable for SavedGame {
    const EXTENSION: &str = "mines";

    fn standing_mut(&mut self) -> Option<&mut Standing> {
        Some(&mut self.recording.metadata.standing)
    }
}

impl Resumable for FourGame {
    const EXTENSION: &str = "four";

    fn standing_mut(&mut self) -> Option<&mut Standing> {
        None
    }
}

impl Folder {
    /// Saves a game of this copy's. If the write fails, [`Self::retry`] tries it again.
    pub(crate) fn keep<G: Resumable>(
        &mut self,
        ticket: Ticket,
        mut game: G,
    ) -> Result<(), Trouble> {
        let standing = game.standing_mut().map_or(Standing::Practice, |standing| *standing);
        self.issue(ticket, standing)?;
        // Either of the two makes help count, so the second is tried even if the first fails.
        let demoted = self.demote(ticket, standing);
        if let Some(held) = self.tickets.get_mut(&ticket) {
            held.unsaved = Some((ticket.file(G::EXTENSION), encode(&game)));
        }
        self.write_unsaved_games()?;
        demoted
    }

    pub(super) fn has_unsaved_game(&self) -> bool {
        self.tickets.values().any(|held| held.unsaved.is_some())
    }

    pub(super) fn write_unsaved_games(&mut self) -> Result<(), Trouble> {
        for (name, bytes) in self.tickets.values().filter_map(|held| held.unsaved.as_ref()) {
            self.replace(name, bytes, Flush::Now)?;
        }
        for held in self.tickets.values_mut() {
            held.unsaved = None;
        }
        Ok(())
    }

    /// Forgets a game whose every move was taken back.
    pub(crate) fn discard<G: Resumable>(&mut self, ticket: Ticket) -> Result<(), Trouble> {
        self.demote(ticket, Standing::Practice).ok();
        self.remove(&ticket.file(G::EXTENSION))?;
        self.tickets.remove(&ticket);
        self.remove(&ticket.file(RANK))
    }

    /// Takes over the latest game that is `wanted` and that no other copy is playing.
    pub(super) fn resume<G: Resumable>(
        &mut self,
        wanted: impl Fn(&G) -> bool,
    ) -> Result<Option<(Ticket, G)>, Trouble> {
        for ticket in self.latest_first::<G>()? {
            if !self.take_over(ticket)? {
                continue;
            }
            match self.or_report(|folder| folder.game_in_progress(ticket)) {
                Some(game) if wanted(&game) => return Ok(Some((ticket, game))),
                _ => self.tickets.remove(&ticket),
            };
        }
        Ok(None)
    }

    /// `None` if the game has ended, though its file is still there.
    fn game_in_progress<G: Resumable>(&mut self, ticket: Ticket) -> Result<Option<G>, Trouble> {
        let name = ticket.file(G::EXTENSION);
        if self.has(&ticket.file(ENDED))? || self.is_being_removed(&name)? {
            return Ok(None);
        }
        let Some(mut game) = self.read_or_set_aside::<G>(&name)? else { return Ok(None) };
        if let Some(standing) = game.standing_mut() {
            *standing = self.tickets[&ticket].standing.max(*standing);
        }
        Ok(Some(game))
    }

    fn latest_first<G: Resumable>(&self) -> Result<Vec<Ticket>, Trouble> {
        let mut games = Vec::new();
        for ticket in self.tickets_with(G::EXTENSION)? {
            if let Some(facts) = self.facts(&ticket.file(G::EXTENSION))? {
                games.push((facts.modified, ticket));
            }
        }
        games.sort_by_key(|&(saved, _)| Reverse(saved));
        Ok(games.into_iter().map(|(_, ticket)| ticket).collect())
    }
}
