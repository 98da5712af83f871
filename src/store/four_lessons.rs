//! Which of Connect Four's lessons the player has passed.

use std::collections::BTreeSet;

use super::codes::Coded;
use super::envelope::Stored;
use super::folder::Folder;
use super::ledger::Ledger;
use super::trouble::Trouble;
use crate::coach::four::lessons::Lesson;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct FourLessons {
    pub(crate) passed: BTreeSet<Lesson>,
}

impl Folder {
    pub(crate) fn pass_four_lesson(&mut self, lesson: Lesson) -> Result<(), Trouble> {
        self.update(|lessons: &mut FourLessons| _ = lessons.passed.insert(lesson))
    }
}

impl Ledger for FourLessons {
    const FILE: &str = "four-lessons.bin";
}

impl Stored for FourLessons {
    const MAGIC: &[u8; 8] = b"RM4LEARN";
    const VERSION: u16 = 3;
    type Record = Vec<u8>;

    fn to_record(&self) -> Vec<u8> {
        self.passed.iter().map(|lesson| lesson.to_code()).collect()
    }

    fn from_record(codes: Vec<u8>) -> Option<Self> {
        Some(Self { passed: codes.into_iter().map(Lesson::from_code).collect::<Option<_>>()? })
    }
}
