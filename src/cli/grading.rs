//! Has the games in the history graded, on all cores and with a progress bar.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use crate::cancel::Cancel;
use crate::coach::grading::Grading;
use crate::coach::progress::day_of;
use crate::store::Folder;

const GAMES_AT_A_TIME: usize = 256;

pub(super) fn grade_waiting_games(folder: &mut Folder) -> Result<()> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games reviewed, {eta} left")?;
    let progress = ProgressBar::new(folder.count_ungraded()? as u64).with_style(style);
    loop {
        let games = folder.games_to_grade(GAMES_AT_A_TIME)?;
        if games.is_empty() {
            progress.finish_and_clear();
            return Ok(());
        }
        let graded = games.into_par_iter().map(|game| {
            let grading = Grading::of(&game.recording, &Cancel::default());
            progress.inc(1);
            (game, grading.expect("nobody cancels it"))
        });
        folder.add_grades(graded.collect(), day_of(jiff::Zoned::now().date()))?;
    }
}
