//! A game in progress has a ticket: a random number that names its files in `playing`.
//!
//! The copy that plays the game keeps the file `NUMBER.rank` locked, so it alone writes the game's
//! files, and needs no lock on the folder for that. The length of this file is the best standing
//! that the game can still have. Help shortens it, which works on a full disk and in a folder that
//! has been made read-only, where no other note of the help could be written.

use std::time::Duration;

use super::disk::LockedFile;
use super::folder::Folder;
use super::trouble::Trouble;
use crate::mines::Standing;

pub(super) const FOLDER: &str = "playing";
pub(super) const RANK: &str = "rank";
/// Format version 2 had an empty file in place of the rank file, and removed it when the game
/// ended.
pub(super) const VERSION_2_RANK: &str = "ticket";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ticket(pub(crate) u64);

pub(super) struct HeldTicket {
    rank_file: Box<dyn LockedFile>,
    /// As the rank file has it.
    pub(super) standing: Standing,
    /// The name and the bytes of a save that has failed.
    pub(super) unsaved: Option<(String, Vec<u8>)>,
}

impl Ticket {
    pub(super) fn file(self, extension: &str) -> String {
        format!("{FOLDER}/{:016x}.{extension}", self.0)
    }
}

fn length_for(standing: Standing) -> u64 {
    match standing {
        Standing::Unaided => 2,
        Standing::Assisted => 1,
        Standing::Practice => 0,
    }
}

fn standing_for(length: u64) -> Standing {
    match length {
        2 => Standing::Unaided,
        1 => Standing::Assisted,
        _ => Standing::Practice,
    }
}

impl Folder {
    /// The tickets that have a file with this extension.
    pub(super) fn tickets_with(&self, extension: &str) -> Result<Vec<Ticket>, Trouble> {
        let mut tickets = Vec::new();
        for name in self.list(FOLDER)? {
            if let Some((digits, own_extension)) = name.split_once('.')
                && own_extension == extension
                && let Ok(number) = u64::from_str_radix(digits, 16)
            {
                tickets.push(Ticket(number));
            }
        }
        Ok(tickets)
    }

    /// Makes sure that this copy holds the ticket of a game that it is playing. A new ticket gets
    /// `standing`.
    pub(super) fn issue(&mut self, ticket: Ticket, standing: Standing) -> Result<(), Trouble> {
        if self.tickets.contains_key(&ticket) {
            return Ok(());
        }
        let name = ticket.file(RANK);
        let rank_file = self.lock_file(&name, Duration::ZERO)?.ok_or(Trouble::Busy)?;
        self.writing(&name, |_| rank_file.set_length(length_for(standing)))?;
        self.tickets.insert(ticket, HeldTicket { rank_file, standing, unsaved: None });
        Ok(())
    }

    /// Takes over a ticket that an earlier run has left, unless another copy holds it.
    pub(super) fn take_over(&mut self, ticket: Ticket) -> Result<bool, Trouble> {
        let name = ticket.file(RANK);
        let old_name = ticket.file(VERSION_2_RANK);
        let has_old_file = self.has(&old_name)?;
        if has_old_file && self.lock_file(&old_name, Duration::ZERO)?.is_none() {
            return Ok(false);
        }
        let Some(rank_file) = self.lock_file(&name, Duration::ZERO)? else { return Ok(false) };
        if has_old_file {
            self.writing(&name, |_| rank_file.set_length(length_for(Standing::Unaided)))?;
            self.remove(&old_name)?;
        }
        let standing = standing_for(self.facts(&name)?.map_or(0, |facts| facts.length));
        self.tickets.insert(ticket, HeldTicket { rank_file, standing, unsaved: None });
        Ok(true)
    }

    /// From now on the game cannot be resumed with a better standing, whatever its file says.
    pub(crate) fn demote(&mut self, ticket: Ticket, standing: Standing) -> Result<(), Trouble> {
        let path = self.path(&ticket.file(RANK));
        if let Some(held) = self.tickets.get_mut(&ticket)
            && standing > held.standing
        {
            let shortened = held.rank_file.set_length(length_for(standing));
            shortened.map_err(|error| Trouble::Unwritable(path, error.into()))?;
            held.standing = standing;
        }
        Ok(())
    }
}
