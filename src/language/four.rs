//! Connect Four.

use super::Language;
use crate::coach::four::review::Judgement;
use crate::four::{Column, Skill, Verdict};

impl Language {
    pub(crate) fn skill(self, skill: Skill) -> String {
        match skill {
            Skill::Random => self.random(),
            Skill::Easy => self.easy(),
            Skill::Medium => self.medium(),
            Skill::Hard => self.hard(),
            Skill::Perfect => self.perfect(),
        }
    }

    pub(crate) fn four_judgement(self, played: Column, judgement: &Judgement) -> String {
        let sentence = match (judgement.before, judgement.after) {
            (Verdict::Win, Verdict::Win) => self.keeps_win(played),
            (Verdict::Draw, Verdict::Draw) => self.keeps_draw(played),
            (Verdict::Loss, _) => self.was_lost(played),
            (Verdict::Win, Verdict::Draw) => self.win_to_draw(played),
            (Verdict::Win, _) => self.win_to_loss(played),
            (Verdict::Draw, _) => self.draw_to_loss(played),
        };
        let sentence = self.numbered_move(judgement.index + 1, &sentence);
        let Some(&better) = judgement.line.first() else { return sentence };
        let line: Vec<String> = judgement.line.iter().map(Column::to_string).collect();
        self.with_better_column(&sentence, better, &line.join("\u{a0}"))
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
