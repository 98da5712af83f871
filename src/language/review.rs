//! The verdict on a move, and the replay around it.

use super::Language;
use super::steps::Pointing;
use crate::coach::review::{Grade, Judgement, Loss, is_poor, survival};
use crate::mines::Standing;
use crate::solver::Kept;

impl Language {
    /// One line on the move that lost.
    pub(crate) fn verdict(self, judgement: &Judgement, pointing: Pointing) -> String {
        if let Some(flag) = judgement.blamed_flag() {
            return match pointing {
                Pointing::Marks => self.lost_to_framed_flag(),
                Pointing::Places => self.lost_to_flag_at(flag.x() + 1, flag.y() + 1),
            };
        }
        let percent = |risk| self.percent(risk, 0);
        match judgement.grade {
            Grade::ForcedGuess { risk, kept: Some(kept), .. } if is_poor(kept) => {
                let share = percent(1.0 - kept.share);
                if kept.is_exact {
                    self.lost_by_poor_guess(percent(risk), share)
                } else {
                    self.lost_by_poor_guess_roughly(percent(risk), share)
                }
            }
            Grade::ForcedGuess { risk, best_risk, .. } => {
                if percent(risk) == percent(best_risk) {
                    self.lost_by_bad_luck(percent(risk))
                } else if judgement.better.is_none() {
                    self.lost_as_hinted(percent(risk))
                } else {
                    self.lost_by_fair_guess(percent(risk))
                }
            }
            Grade::UnavoidableGuess { risk, .. } => self.lost_unavoidably(percent(risk)),
            Grade::OpeningGamble { risk, .. } => self.lost_by_opening_gamble(percent(risk)),
            Grade::NeedlessGuess { risk } => match better_place(judgement, pointing) {
                Some((column, row)) => self.lost_needlessly_at(percent(risk), column, row),
                None => self.lost_needlessly_framed(percent(risk)),
            },
            Grade::Blunder => self.lost_by_blunder(),
            Grade::Safe | Grade::Unknown => self.lost(),
        }
    }

    /// The grade of a move, the better one, and the pattern that was missed.
    pub(crate) fn judgement(self, judgement: &Judgement, pointing: Pointing) -> String {
        let percent = |risk| self.percent(risk, 1);
        let place = better_place(judgement, pointing);
        let sentence = match judgement.grade {
            Grade::Safe => self.safe_move(),
            Grade::ForcedGuess { risk, .. } if judgement.better.is_none() => {
                self.best_guess(percent(risk))
            }
            Grade::ForcedGuess { risk, kept, .. } => {
                let grade = self.other_guess_than_the_hint(&percent(risk), kept);
                match place {
                    Some((column, row)) => self.with_hint_at(grade, column, row),
                    None => self.with_orange_hint(grade),
                }
            }
            Grade::UnavoidableGuess { risk, .. } => self.unavoidable_guess(percent(risk)),
            Grade::OpeningGamble { risk, .. } => self.opening_gamble(percent(risk)),
            Grade::NeedlessGuess { risk } => match place {
                Some((column, row)) => self.needless_guess_at(percent(risk), column, row),
                None => self.needless_guess_ticked(percent(risk)),
            },
            Grade::Blunder if judgement.wrong_flags.is_empty() => self.blunder(),
            Grade::Blunder => self.blunder_by_chord(),
            Grade::Unknown => self.ungraded(),
        };
        match judgement.proof() {
            Some(proof) => self.with_missed(sentence, self.pattern(proof.pattern())),
            None => sentence,
        }
    }

    fn other_guess_than_the_hint(self, risk: &str, kept: Option<Kept>) -> String {
        let Some(kept) = kept.filter(|&kept| is_poor(kept)) else { return self.fair_guess(risk) };
        let share = self.percent(1.0 - kept.share, 0);
        if kept.is_exact {
            self.poor_guess(risk, share)
        } else {
            self.poor_guess_roughly(risk, share)
        }
    }

    /// The mistakes by kind, and the odds of the guesses.
    pub(crate) fn summary(self, judgements: &[Judgement]) -> String {
        let count = |is_counted: fn(Grade) -> bool| {
            judgements.iter().filter(|it| is_counted(it.grade)).count()
        };
        let blunders = count(|grade| grade == Grade::Blunder);
        let needless = count(|grade| matches!(grade, Grade::NeedlessGuess { .. }));
        let poor = count(Grade::is_mistake) - blunders - needless;

        let mut sentences = Vec::new();
        if blunders > 0 {
            sentences.push(self.count_of_blunders(blunders));
        }
        if needless > 0 {
            sentences.push(self.count_of_needless_guesses(needless));
        }
        if poor > 0 {
            sentences.push(self.count_of_poor_guesses(poor));
        }
        if sentences.is_empty() {
            sentences.push(self.no_mistakes());
        }
        sentences.extend(self.guesses_and_ungraded(judgements));
        self.sentences(sentences)
    }

    /// What a review opens with, in a newcomer's words.
    pub(crate) fn review_summary(self, judgements: &[Judgement], standing: Standing) -> String {
        let mistakes: Vec<_> = judgements.iter().filter(|it| it.grade.is_mistake()).collect();
        let mut sentences = vec![self.mistakes_in_game(mistakes.len())];
        sentences.extend(self.guesses_and_ungraded(judgements));
        if mistakes.is_empty() {
            sentences.push(self.how_to_watch());
        } else if standing != Standing::Practice && mistakes.iter().any(|it| it.proof().is_some()) {
            sentences.push(self.mistakes_come_back());
        }
        self.sentences(sentences)
    }

    fn guesses_and_ungraded(self, judgements: &[Judgement]) -> Vec<String> {
        let is_guess = |grade| !matches!(grade, Grade::Safe | Grade::Blunder | Grade::Unknown);
        let guesses = judgements.iter().filter(|it| is_guess(it.grade)).count();
        let ungraded = judgements.iter().filter(|it| it.grade == Grade::Unknown).count();
        let mut sentences = Vec::new();
        if guesses > 0 {
            sentences.push(self.count_of_guesses(guesses, self.percent(survival(judgements), 0)));
        }
        if ungraded > 0 {
            sentences.push(self.count_of_ungraded(ungraded));
        }
        sentences
    }

    pub(crate) fn loss(self, loss: Loss) -> String {
        match loss {
            Loss::BadLuck => self.bad_luck(),
            Loss::OpeningGamble => self.opening_gambles(),
            Loss::PoorGuess => self.poor_guesses(),
            Loss::NeedlessGuess => self.needless_guesses(),
            Loss::WrongChord => self.wrong_chords(),
            Loss::Blunder(pattern) => self.blunders_in(self.pattern(pattern)),
        }
    }
}

/// The column and the row of the better move, from 1, unless a mark on the board shows it.
fn better_place(judgement: &Judgement, pointing: Pointing) -> Option<(u8, u8)> {
    let cell = judgement.better.as_ref()?.cell;
    match pointing {
        Pointing::Marks => None,
        Pointing::Places => Some((cell.x() + 1, cell.y() + 1)),
    }
}
