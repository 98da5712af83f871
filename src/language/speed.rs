//! Where the seconds go: the parts of a game's time, and what to do about each.

use super::Language;
use crate::coach::speed::{Backing, Cause, Lap, Part, Pause, Report, Splits, Timing, Tip, Trade};
use crate::solver::Pattern;
use crate::store::{Player, Signature};
use crate::time_report::{Comparison, Yardstick};

impl Language {
    /// Seconds to a tenth, with the unit.
    pub(crate) fn tenths(self, millis: f64) -> String {
        self.seconds_of(self.decimal(millis / 1000.0, 1))
    }

    pub(crate) fn signed_tenths(self, millis: f64) -> String {
        let sign = match (millis / 100.0).round() as i64 {
            ..0 => "-",
            0 => "",
            1.. => "+",
        };
        format!("{sign}{}", self.tenths(millis.abs()))
    }

    pub(crate) fn hundredths(self, millis: f64) -> String {
        self.seconds_of(self.decimal(millis / 1000.0, 2))
    }

    pub(crate) fn part(self, part: Part) -> String {
        self.name_of_part(part.code())
    }

    /// What was measured.
    pub(crate) fn tip_figures(self, tip: &Tip) -> String {
        let (own, other) = (tip.own, tip.yardstick);
        match tip.cause {
            Cause::MoreClicks => {
                self.tip_more_clicks(self.decimal(own.clicks, 1), self.decimal(other.clicks, 1))
            }
            Cause::Stalls => self
                .tip_stalls(self.tenths(own.stalled_millis()), self.tenths(other.stalled_millis())),
            Cause::SlowerClicks => self.tip_slower_clicks(
                self.hundredths(own.millis_per_click()),
                self.hundredths(other.millis_per_click()),
            ),
        }
    }

    /// What to do about it.
    pub(crate) fn tip_remedy(self, tip: &Tip) -> String {
        let part = tip.part.code();
        match tip.cause {
            Cause::MoreClicks => self.remedy_for_more_clicks(part),
            Cause::Stalls => self.remedy_for_stalls(part),
            Cause::SlowerClicks => self.remedy_for_slower_clicks(part),
        }
    }

    pub(crate) fn heading_of(self, tip: &Tip) -> String {
        self.tip_heading(self.part(tip.part), self.tenths(tip.millis))
    }

    pub(crate) fn tip(self, tip: &Tip) -> String {
        self.sentences([self.heading_of(tip), self.tip_figures(tip), self.tip_remedy(tip)])
    }

    /// Why a report has no tips, if it has none.
    pub(crate) fn lack_of_tips(
        self,
        comparison: &Comparison,
        yardstick: &Yardstick,
    ) -> Option<String> {
        let Comparison { report, games } = comparison;
        if report.yardstick.is_some() {
            return report.tips.is_empty().then(|| self.no_saving_stands_out());
        }
        let least = Report::LEAST_GAMES;
        Some(match yardstick {
            Yardstick::Player(_) => {
                self.too_few_on_a_side(games.len(), report.yardstick_games, least)
            }
            Yardstick::Faster => {
                self.too_few_faster_wins(games.len(), report.yardstick_games, least)
            }
            Yardstick::Best => self.too_few_wins(games.len(), 2 * least),
            Yardstick::Past => self.too_few_wins(games.len() + report.yardstick_games, 2 * least),
        })
    }

    /// `millis` is negative for a player who has become faster.
    pub(crate) fn change_of_time(self, millis: f64) -> String {
        let time = self.tenths(millis.abs());
        if millis > 0.0 { self.slower_than_then(time) } else { self.faster_than_then(time) }
    }

    /// The three largest parts of one game.
    pub(crate) fn timing(self, timing: &Timing) -> String {
        let mut parts = Part::ALL.to_vec();
        parts.retain(|&part| timing.share(part).clicks > 0);
        parts.sort_by_key(|&part| std::cmp::Reverse(timing.share(part).millis));
        let entry = |&part: &Part| {
            self.time_of_part(self.part(part), self.tenths(timing.share(part).millis as f64))
        };
        if parts.is_empty() {
            return self.no_time_to_show();
        }
        self.most_time_went_to(self.list(parts.iter().take(3).map(entry).collect()))
    }

    pub(crate) fn lap(self, lap: Lap, usual_millis: u64) -> String {
        let usual = self.hundredths(usual_millis as f64);
        self.lap_took(self.hundredths(lap.millis as f64), self.part(lap.part), usual)
    }

    pub(crate) fn pause_before(self, pause: &Pause) -> String {
        let time = self.tenths(pause.lap.millis as f64);
        let mut sentences = vec![match (&pause.backing, pause.lap.part) {
            (Backing::Nothing, Part::Idle) => self.pause_at_idle_click(time),
            (Backing::Nothing, _) => self.pause_at_unused_flag(time),
            (Backing::Risk(risk), _) => self.pause_at_guess(time, self.percent(*risk, 0)),
            (Backing::Proof(proof), _) if proof.pattern() != Pattern::Counting => {
                self.pause_at_pattern(time, self.pattern(proof.pattern()))
            }
            (Backing::Proof(_), Part::Jumps) => self.pause_at_jump(time, pause.lap.distance()),
            (Backing::Proof(proof), _) => self.pause_at_counting(time, proof.steps().len()),
        }];
        if pause.passed_over.is_some() {
            sentences.push(self.safe_tile_was_close());
        } else if let Some(index) = pause.left_at {
            sentences.push(self.tile_was_left_behind(index + 1));
        } else if pause.lap.part == Part::Jumps {
            sentences.push(self.nothing_easy_was_close());
        }
        self.sentences(sentences)
    }

    pub(crate) fn trade(self, trade: Trade) -> String {
        let risked = self.tenths(trade.risked_millis);
        if trade.saved_millis == 0.0 {
            self.guess_saved_nothing(risked)
        } else {
            self.guess_saved(self.tenths(trade.saved_millis), risked)
        }
    }

    /// `behind` are milliseconds, and negative for a lead.
    pub(crate) fn lead(self, percent_done: usize, behind: i64) -> String {
        let done = self.percent(percent_done as f64 / 100.0, 0);
        let time = self.tenths(behind.abs() as f64);
        if behind > 0 { self.behind_ghost(time, done) } else { self.ahead_of_ghost(time, done) }
    }

    pub(crate) fn race_result(self, behind: i64) -> String {
        let time = self.hundredths(behind.abs() as f64);
        if behind > 0 { self.ghost_was_faster(time) } else { self.ghost_is_beaten(time) }
    }

    pub(crate) fn splits(self, behind: &[i64]) -> String {
        let mut splits = Vec::new();
        for (number, &millis) in (1..).zip(behind) {
            let share = self.percent(f64::from(number) / Splits::COUNT as f64, 0);
            let sign = if millis > 0 { '+' } else { '-' };
            splits.push(format!(
                "{share}:\u{a0}{sign}{}",
                self.decimal(millis.abs() as f64 / 1000.0, 1)
            ));
        }
        splits.join(" · ")
    }

    /// By the most frequent spelling of their name.
    pub(crate) fn player_name(self, player: &Player, signatures: &[Signature]) -> String {
        let Player::Other(name) = player else { return self.me() };
        let own = signatures.iter().find(|signature| signature.name == *name);
        let any = own.or_else(|| signatures.iter().find(|it| it.counts_as == *player));
        self.spelling(any.map_or("", |signature| &signature.spellings[0]))
    }

    pub(crate) fn spelling(self, spelling: &str) -> String {
        if spelling.trim().is_empty() { self.no_name() } else { spelling.trim().into() }
    }
}
