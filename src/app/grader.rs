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
}

impl Grader {
    pub(super) fn is_busy(&self) -> bool {
        self.work.is_waiting()
    }

    /// Goes on until no game waits. After trouble, the games wait for the next call.
    pub(super) fn start(&mut self, context: &mut Context) {
        self.work = context.read_folder(
            |folder| Ok((folder.games_to_grade(GAMES_AT_A_TIME)?, folder.count_ungraded()?)),
            Self::grade,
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
