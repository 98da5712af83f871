//! The `playing` folder: a file for each game in progress, and beside it a ticket.
//!
//! The copy that plays a game holds a lock on its ticket, so no other copy can open that game; the
//! system lifts the lock when the copy dies. The ticket is also the game's one right to rank. It
//! goes before any mine is shown, and a game that is found without it goes on as practice.

use std::fs::{self, File};
use std::time::SystemTime;

use super::category::Standing;
use super::envelope::Stored;
use super::folder::{Folder, Lock, file_names};
use super::four_game::FourGame;
use super::saved_game::SavedGame;
use super::trouble::Trouble;

const FOLDER: &str = "playing";

/// A random number that names a game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket(pub(crate) u64);

impl Ticket {
    pub(super) fn file(self) -> String {
        format!("{FOLDER}/{:016x}.ticket", self.0)
    }

    fn game_file<G: Resumable>(self) -> String {
        format!("{FOLDER}/{:016x}.{}", self.0, G::EXTENSION)
    }
}

pub(crate) trait Resumable: Stored {
    const EXTENSION: &str;

    fn lose_right_to_rank(&mut self) {}
}

impl Resumable for SavedGame {
    const EXTENSION: &str = "mines";

    fn lose_right_to_rank(&mut self) {
        self.standing = Standing::Practice;
    }
}

impl Resumable for FourGame {
    const EXTENSION: &str = "four";
}

impl Folder {
    /// Saves a game of this copy's.
    pub(crate) fn keep<G: Resumable>(&mut self, ticket: Ticket, game: &G) -> Result<(), Trouble> {
        let mut lock = self.lock()?;
        lock.write(&ticket.game_file::<G>(), game)?;
        lock.hold(ticket).map(drop)
    }

    /// Ends a game's right to rank. It waits for no lock, since the window waits for it.
    pub(crate) fn spend(&mut self, ticket: Ticket) -> Result<(), Trouble> {
        let Some(_held) = self.tickets.remove(&ticket.file()) else { return Ok(()) };
        let path = self.root()?.join(ticket.file());
        fs::remove_file(&path).map_err(Trouble::unwritable(&path))
    }

    /// Forgets a game that is no longer in progress.
    pub(crate) fn discard<G: Resumable>(&mut self, ticket: Ticket) -> Result<(), Trouble> {
        self.spend(ticket)?;
        let (mut lock, name) = (self.lock()?, ticket.game_file::<G>());
        if lock.root.join(&name).exists() { lock.remove(&name) } else { Ok(()) }
    }

    /// Takes over the latest game that is `wanted` and that no other copy is playing.
    pub(super) fn claim<G: Resumable>(
        &mut self,
        mut wanted: impl FnMut(&G) -> bool,
    ) -> Result<Option<(Ticket, G)>, Trouble> {
        for ticket in self.waiting::<G>() {
            let (mut lock, name) = (self.lock()?, ticket.game_file::<G>());
            let found = lock.read::<G>(&name).map_err(|trouble| lock.reports.push(trouble));
            let Some(mut game) = found.unwrap_or_default().filter(&mut wanted) else { continue };
            if !lock.root.join(ticket.file()).exists() {
                game.lose_right_to_rank();
                lock.write(&name, &game)?;
            }
            if lock.hold(ticket)? {
                return Ok(Some((ticket, game)));
            }
        }
        Ok(None)
    }

    /// The games in the folder, the latest first.
    fn waiting<G: Resumable>(&self) -> Vec<Ticket> {
        let Ok(root) = self.root() else { return Vec::new() };
        let dated = |name: String| {
            let number = name.strip_suffix(G::EXTENSION)?.strip_suffix('.')?;
            let ticket = Ticket(u64::from_str_radix(number, 16).ok()?);
            Some((fs::metadata(root.join(ticket.game_file::<G>())).ok()?.modified().ok()?, ticket))
        };
        let mut games: Vec<(SystemTime, Ticket)> =
            file_names(&root.join(FOLDER)).filter_map(dated).collect();
        games.sort_by_key(|&(saved, _)| std::cmp::Reverse(saved));
        games.into_iter().map(|(_, ticket)| ticket).collect()
    }
}

impl Lock<'_> {
    /// Says whether this copy has the ticket now.
    fn hold(&mut self, ticket: Ticket) -> Result<bool, Trouble> {
        if self.tickets.contains_key(&ticket.file()) {
            return Ok(true);
        }
        let path = self.root.join(ticket.file());
        let file = File::options().create(true).truncate(false).write(true).open(&path);
        let file = file.map_err(Trouble::unwritable(&path))?;
        let is_free = file.try_lock().is_ok();
        self.tickets.extend(is_free.then(|| (ticket.file(), file)));
        Ok(is_free)
    }

    /// Format version 1 kept one game as `game.bin`, with a `ticket.bin` that named it.
    pub(super) fn move_in_version_1(&mut self) -> Result<(), Trouble> {
        const GAME: &str = "game.bin";
        const TICKET: &str = "ticket.bin";
        let Some(game) = self.read::<SavedGame>(GAME)? else { return Ok(()) };
        let ticket = Ticket(game.ticket);
        self.write(&ticket.game_file::<SavedGame>(), &game)?;
        if self.read(TICKET)? == Some(ticket) {
            let path = self.root.join(ticket.file());
            fs::rename(self.root.join(TICKET), &path).map_err(Trouble::unwritable(&path))?;
        }
        self.remove(GAME)
    }
}

impl Stored for Ticket {
    const MAGIC: &[u8; 8] = b"RMTICKET";
    const VERSION: u16 = 1;
    type Record = u64;

    fn to_record(&self) -> u64 {
        self.0
    }

    fn from_record(number: u64) -> Option<Self> {
        Some(Self(number))
    }
}
