//! Connect Four.

use super::Language;
use crate::coach::four::review::{Assessment, Missed};
use crate::four::{Column, Skill, Verdict};

impl Language {
    pub(crate) fn skill(self, skill: Skill) -> String {
        match skill {
            Skill::Random => self.random(),
            Skill::Easy => self.easy_opponent(),
            Skill::Medium => self.medium_opponent(),
            Skill::Hard => self.hard_opponent(),
            Skill::Perfect => self.perfect(),
        }
    }

    pub(crate) fn assessment(self, played: Column, assessment: &Assessment) -> String {
        let number = assessment.index + 1;
        match assessment.missed {
            Some(Missed::Win(needed)) => {
                self.numbered_move(number, self.overlooked_win(played, needed))
            }
            Some(Missed::Block(needed)) => {
                self.numbered_move(number, self.overlooked_block(played, needed))
            }
            None => self.numbered_move(number, self.under_perfect_play(played, assessment)),
        }
    }

    fn under_perfect_play(self, played: Column, assessment: &Assessment) -> String {
        let sentence = match (assessment.before, assessment.after) {
            (Verdict::Win, Verdict::Win) => self.keeps_win(played),
            (Verdict::Draw, Verdict::Draw) => self.keeps_draw(played),
            (Verdict::Loss, _) => self.was_lost(played),
            (Verdict::Win, Verdict::Draw) => self.win_to_draw(played),
            (Verdict::Win, _) => self.win_to_loss(played),
            (Verdict::Draw, _) => self.draw_to_loss(played),
        };
        let Some(&better) = assessment.line.first() else { return sentence };
        let line: Vec<String> = assessment.line.iter().map(Column::to_string).collect();
        self.with_better_column(sentence, better, line.join("\u{a0}"))
    }

    /// How often the moves went wrong.
    pub(crate) fn four_summary<'a>(
        self,
        assessments: impl Iterator<Item = &'a Assessment> + Clone,
    ) -> String {
        let sentence = self.thrown_away(assessments.clone().filter(|it| it.is_mistake()).count());
        match assessments.filter(|it| it.missed.is_some()).count() {
            0 => sentence,
            count => self.with_oversights(sentence, count),
        }
    }

    /// Short enough to stand over a column.
    pub(crate) fn column_verdict(self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Win => self.column_wins(),
            Verdict::Draw => self.column_draws(),
            Verdict::Loss => self.column_loses(),
        }
    }
}
