//! How far the player has come in the practice of saving clicks.

use super::envelope::Stored;
use super::folder::Folder;
use super::ledger::Ledger;
use super::trouble::Trouble;
use crate::coach::click_puzzle::Rung;

impl Folder {
    pub(crate) fn reach_rung(&mut self, reached: Rung) -> Result<(), Trouble> {
        self.update(|rung: &mut Rung| *rung = reached)
    }
}

impl Ledger for Rung {
    const FILE: &str = "clicks.bin";
}

impl Stored for Rung {
    const MAGIC: &[u8; 8] = b"RMCLICKS";
    const VERSION: u16 = 3;
    type Record = u8;

    fn to_record(&self) -> u8 {
        self.number()
    }

    fn from_record(number: u8) -> Option<Self> {
        Self::new(number)
    }
}
