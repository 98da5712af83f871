//! The slow places that the player has since cleared faster, and the games that may hold more.

use std::collections::BTreeSet;

use super::category::GameId;
use super::envelope::Stored;
use super::folder::Folder;
use super::ledger::Ledger;
use super::trouble::Trouble;
use crate::mines::{Recording, Standing};

/// So many of the latest games are searched.
const GAMES_SEARCHED: usize = 16;
/// A game with fewer has no pace to fall short of.
const LEAST_CLICKS: usize = 15;
/// After so many, a game makes room for an older one.
const SPRINTS_PER_GAME: usize = 2;

/// Each by its game, and the index of its first move.
#[derive(Debug, Default, PartialEq)]
pub(super) struct BeatenSprints(pub(super) BTreeSet<(GameId, u32)>);

pub(crate) struct GameForSprints {
    pub(crate) id: GameId,
    pub(crate) recording: Recording,
    /// The first moves of its sprints that are beaten.
    pub(crate) beaten: Vec<usize>,
}

impl Folder {
    /// The latest of my own, won or lost.
    pub(crate) fn games_for_sprints(&mut self) -> Result<Vec<GameForSprints>, Trouble> {
        let BeatenSprints(all_beaten) = self.load()?;
        let mut games = Vec::new();
        for entry in self.my_history()?.iter().rev() {
            let Some(game) = entry.mines() else { continue };
            let id = entry.id;
            let beaten: Vec<_> =
                all_beaten.range((id, 0)..=(id, u32::MAX)).map(|it| it.1 as usize).collect();
            let has_pace =
                game.standing == Standing::Unaided && game.clicks.total() >= LEAST_CLICKS;
            if has_pace && game.board.is_playable() && beaten.len() < SPRINTS_PER_GAME {
                games.extend(self.recording(id)?.map(|recording| GameForSprints {
                    id,
                    recording,
                    beaten,
                }));
            }
            if games.len() == GAMES_SEARCHED {
                break;
            }
        }
        Ok(games)
    }

    pub(crate) fn beat_sprint(&mut self, id: GameId, first_move: usize) -> Result<(), Trouble> {
        self.update(|BeatenSprints(beaten)| _ = beaten.insert((id, first_move as u32)))
    }
}

impl Ledger for BeatenSprints {
    const FILE: &str = "sprints.bin";
}

impl Stored for BeatenSprints {
    const MAGIC: &[u8; 8] = b"RMSPRINT";
    const VERSION: u16 = 4;
    type Record = Vec<(u32, u32)>;

    fn to_record(&self) -> Self::Record {
        self.0.iter().map(|&(id, first_move)| (id.0, first_move)).collect()
    }

    fn from_record(record: Self::Record) -> Option<Self> {
        Some(Self(record.into_iter().map(|(id, first_move)| (GameId(id), first_move)).collect()))
    }
}
