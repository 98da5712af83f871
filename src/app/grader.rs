//! Has the games in the history graded, in the background: why each was lost, and which of its
//! positions are to be drilled.

use super::context::Context;
use super::request::Request;
use crate::coach::grading::Grading;
use crate::store::GameToGrade;

/// Few, since Connect Four's long thinking shares the thread.
const GAMES_AT_A_TIME: usize = 16;

#[derive(Default)]
pub(super) struct Grader {
    /// Fetching, grading or storing.
    work: Request,
    loading_progress: Request,
}

impl Grader {
    pub(super) fn is_busy(&self) -> bool {
        self.work.is_waiting()
    }

    /// Goes on until no game waits. After trouble, the games wait for the next call.
    pub(super) fn start(&mut self, context: &mut Context) {
        self.load_progress(context);
        self.work = context.read_folder(
            |folder| Ok((folder.games_to_grade(GAMES_AT_A_TIME)?, folder.count_ungraded()?)),
            Self::grade,
        );
    }

    /// Grading adds to the stored progress, so the app's copy is renewed before and after it.
    fn load_progress(&mut self, context: &mut Context) {
        let changes = context.progress_changes();
        self.loading_progress = context.read_folder(
            // While changes wait to be saved, the app's copy is the newer one.
            |folder| Ok(Some((folder.load()?, folder.is_behind()))),
            move |grader: &mut Self, loaded, context| {
                let Some((progress, is_behind)) = loaded else { return };
                if context.progress_changes() != changes {
                    grader.load_progress(context);
                } else if !is_behind || changes == 0 {
                    context.replace_progress(progress);
                }
            },
        );
    }

    fn grade(&mut self, (games, count): (Vec<GameToGrade>, usize), context: &mut Context) {
        context.games_to_grade = count;
        if games.is_empty() {
            return;
        }
        self.work = context.compute_long(
            |cancel| {
                let mut graded = Vec::new();
                for game in games {
                    let grading = Grading::of(&game.recording, cancel);
                    graded.extend(grading.map(|grading| (game, grading)));
                }
                graded
            },
            Self::store,
        );
    }

    fn store(&mut self, graded: Vec<(GameToGrade, Grading)>, context: &mut Context) {
        let today = context.today();
        self.work = context.use_folder(
            move |folder| folder.add_grades(graded, today).is_ok(),
            |grader: &mut Self, is_stored, context| {
                if is_stored {
                    grader.start(context);
                } else {
                    context.games_to_grade = 0;
                }
            },
        );
    }
}
