//! What a start finds on disk.

use super::folder::Folder;
use super::four_game::FourGame;
use super::in_progress::Ticket;
use super::rankings::Rankings;
use super::saved_game::SavedGame;
use super::settings::Settings;
use super::trouble::Trouble;

#[derive(Default)]
pub(crate) struct Recalled {
    pub(crate) settings: Settings,
    pub(crate) saved_game: Option<(Ticket, SavedGame)>,
    pub(crate) saved_four: Option<(Ticket, FourGame)>,
    pub(crate) troubles: Vec<Trouble>,
}

/// Reads the settings and takes over the games in progress, of Minesweeper one that `resumes`.
/// It never reads the history, so a long one costs a start nothing.
pub(crate) fn recall(folder: &mut Folder, resumes: impl Fn(&SavedGame) -> bool) -> Recalled {
    let settings = folder.or_report(Folder::load);
    // So that trouble with the rankings is told before a time depends on them.
    folder.or_report(Folder::load::<Rankings>);
    if folder.root().is_ok_and(|root| root.join("game.bin").exists()) {
        folder.or_report(|folder| folder.lock()?.move_in_version_1());
    }
    let saved_game = folder.or_report(|folder| folder.claim(resumes));
    let saved_four = folder.or_report(|folder| folder.claim(|_| true));
    Recalled { settings, saved_game, saved_four, troubles: folder.take_reports() }
}
