//! Takes in, in the background, the new replays of the folders that were imported.

use super::FILES_AT_A_TIME;
use crate::app::context::Context;
use crate::app::request::Request;
use crate::store::{Folder, ImportCount, ImportFolders};
use crate::user_files::{Harvest, ReadReplays};

#[derive(Default)]
pub(in crate::app) struct Collector {
    /// Listing, and then by turns reading and storing.
    work: Request,
    /// Without the replays that have been read.
    harvest: Harvest,
    added: usize,
    refused: usize,
}

impl Collector {
    pub(in crate::app) fn is_busy(&self) -> bool {
        self.work.is_waiting()
    }

    pub(in crate::app) fn start(&mut self, context: &mut Context) {
        *self = Self { work: context.read_folder(Folder::load, Self::search), ..Self::default() };
    }

    fn search(&mut self, folders: ImportFolders, context: &mut Context) {
        if folders.0.is_empty() {
            return;
        }
        self.work = context.use_files(
            move |files| files.harvest_again(&folders),
            |collector: &mut Self, harvest, context| {
                collector.harvest = harvest;
                collector.read_next(context);
            },
        );
    }

    fn read_next(&mut self, context: &mut Context) {
        let count = self.harvest.replays.len().min(FILES_AT_A_TIME);
        let next: Vec<_> = self.harvest.replays.drain(..count).collect();
        if next.is_empty() {
            self.finish(context);
        } else {
            self.work = context.use_files(move |files| files.read_replays(&next), Self::store);
        }
    }

    fn store(&mut self, read: ReadReplays, context: &mut Context) {
        self.refused += read.refused.len();
        self.work = context
            .read_folder(move |folder| folder.import(&read.games).map(Some), Self::take_count);
    }

    /// After trouble, the files count as unread and wait for the next search.
    fn take_count(&mut self, count: Option<ImportCount>, context: &mut Context) {
        let Some(count) = count else { return };
        self.added += count.added;
        self.read_next(context);
    }

    fn finish(&mut self, context: &mut Context) {
        let Self { added, refused, .. } = *self;
        let folders = std::mem::take(&mut self.harvest.folders);
        if !folders.is_empty() {
            context.save(move |folder| folder.renew_folders(&folders));
        }
        if added > 0 {
            context.harvests += 1;
            context.ask_for_grading();
            context.say(move |language| language.new_games_taken_in(added));
        }
        if refused > 0 {
            context.say(move |language| language.new_files_refused(refused));
        }
    }
}
