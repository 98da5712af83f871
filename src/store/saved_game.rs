//! The game that was in progress when the window closed.
//!
//! Its ticket is a second file, which the first start to resume the game uses up. Any later
//! resumption (after a kill, in a second copy, from a restored file) is practice.

use serde::{Deserialize, Serialize};

use super::envelope::Stored;
use super::records::{ReplayRecord, checked_millis, code, decoded};
use super::{Folder, Trouble};
use crate::mines::Recording;

const GAME_FILE: &str = "game.bin";
const TICKET_FILE: &str = "ticket.bin";

/// What a win would count for. It only ever sinks, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    Unaided,
    Assisted,
    /// The mines could be known, or the engine played.
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket(pub(crate) u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub(crate) replay: Recording,
    pub(crate) millis: u64,
    pub(crate) standing: Standing,
    pub(crate) no_guess: bool,
    pub(crate) ticket: Ticket,
}

pub(super) fn keep(folder: &mut Folder, game: &SavedGame) -> Result<(), Trouble> {
    let mut lock = folder.lock()?;
    lock.read::<SavedGame>(GAME_FILE)?;
    lock.write(GAME_FILE, game)?;
    lock.read::<Ticket>(TICKET_FILE)?;
    lock.write(TICKET_FILE, &game.ticket)
}

pub(super) fn claim(folder: &mut Folder) -> Result<Option<SavedGame>, Trouble> {
    let Some(mut game) = folder.read::<SavedGame>(GAME_FILE)? else { return Ok(None) };
    if use_up(folder, game.ticket) != Ok(true) {
        game.standing = Standing::Practice;
    }
    Ok(Some(game))
}

fn use_up(folder: &mut Folder, ticket: Ticket) -> Result<bool, Trouble> {
    let mut lock = folder.lock()?;
    let is_valid = lock.read(TICKET_FILE)? == Some(ticket);
    if is_valid {
        lock.remove(TICKET_FILE)?;
    }
    Ok(is_valid)
}

/// Forgets a resumed game that has ended, unless another copy has saved its own since.
pub(super) fn discard(folder: &mut Folder, ticket: Ticket) -> Result<(), Trouble> {
    let mut lock = folder.lock()?;
    match lock.read::<SavedGame>(GAME_FILE)? {
        Some(game) if game.ticket == ticket => lock.remove(GAME_FILE),
        _ => Ok(()),
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedGameRecord {
    replay: ReplayRecord,
    millis: u64,
    standing: u8,
    no_guess: bool,
    ticket: u64,
}

const STANDINGS: &[Standing] = &[Standing::Unaided, Standing::Assisted, Standing::Practice];

impl Stored for SavedGame {
    const MAGIC: &[u8; 8] = b"RMRESUME";
    const VERSION: u16 = 1;
    type Record = SavedGameRecord;

    fn to_record(&self) -> SavedGameRecord {
        SavedGameRecord {
            replay: self.replay.to_record(),
            millis: self.millis,
            standing: code(STANDINGS, self.standing),
            no_guess: self.no_guess,
            ticket: self.ticket.0,
        }
    }

    fn from_record(record: SavedGameRecord) -> Option<Self> {
        let replay = Recording::from_record(record.replay)?;
        let game = replay.game_at_end();
        let is_in_progress = game.has_begun() && game.outcome().is_none();
        (is_in_progress && replay.millis <= record.millis).then_some(Self {
            replay,
            millis: checked_millis(record.millis)?,
            standing: decoded(STANDINGS, record.standing)?,
            no_guess: record.no_guess,
            ticket: Ticket(record.ticket),
        })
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
