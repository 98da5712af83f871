//! What a start finds on disk.

use super::days_boards::DaysBoards;
use super::folder::Folder;
use super::four_game::FourGame;
use super::rankings::Rankings;
use super::saved_game::SavedGame;
use super::settings::Settings;
use super::ticket::Ticket;
use super::trouble::Trouble;

#[derive(Default)]
pub(crate) struct Recalled {
    pub(crate) settings: Settings,
    pub(crate) days_boards: DaysBoards,
    pub(crate) saved_game: Option<(Ticket, SavedGame)>,
    pub(crate) saved_four: Option<(Ticket, FourGame)>,
    pub(crate) troubles: Vec<Trouble>,
}

/// Reads the settings and takes over the games in progress, of Minesweeper one that `resumes`.
/// It reads the history only to mend damage, so a long one costs a start nothing.
pub(crate) fn recall(folder: &mut Folder, resumes: impl Fn(&SavedGame) -> bool) -> Recalled {
    folder.complete_earlier_work();
    let settings = folder.or_report(Folder::load);
    let days_boards = folder.or_report(Folder::load);
    // So that trouble with the rankings is told before a time depends on them.
    folder.or_report(Folder::load::<Rankings>);
    folder.or_report(Folder::move_in_version_1_game);
    let saved_game = folder.or_report(|folder| folder.resume(resumes));
    let saved_four = folder.or_report(|folder| folder.resume(|_| true));
    Recalled { settings, days_boards, saved_game, saved_four, troubles: folder.take_reports() }
}

impl Folder {
    /// Completes what a run that died has begun. Where there is nothing, it writes nothing.
    pub(crate) fn complete_earlier_work(&mut self) {
        self.save(Self::record_ended_games);
    }
}
