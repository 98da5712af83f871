//! Where the seconds go: the parts of a game's time, and what to do about each.

use super::Language;
use crate::coach::speed::{Cause, Part, Report, Tip};
use crate::store::{Player, Signature};
use crate::time_report::{Comparison, Yardstick};

impl Language {
    /// Seconds to a tenth, with the unit.
    pub(crate) fn tenths(self, millis: f64) -> String {
        self.seconds_of(self.decimal(millis / 1000.0, 1))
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

    pub(crate) fn tip(self, tip: &Tip) -> String {
        let heading = self.tip_heading(self.part(tip.part), self.tenths(tip.millis));
        self.sentences([heading, self.tip_figures(tip), self.tip_remedy(tip)])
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
            Yardstick::Best => self.too_few_wins(games.len(), 2 * least),
            Yardstick::Past => self.too_few_wins(games.len() + report.yardstick_games, 2 * least),
        })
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
