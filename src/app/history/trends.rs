//! Charts over time. Games go into groups of equal size, so a break in play leaves no gap.

use std::collections::BTreeMap;

use crate::coach::review::Loss;
use crate::language::Language;
use crate::mines::Outcome;
use crate::mines::Standing;
use crate::render::{Align, Canvas, LINE_HEIGHT, Rect, Weight};
use crate::store::{MinesSummary, Source};
use crate::ui::{self, Chart};

/// More would make bars too thin to read.
const MAX_GROUPS: usize = 30;
/// The win rate of fewer games says nothing.
const LEAST_GROUP: usize = 5;
/// Imports count for the win rate if at least one in so many is a loss.
const LEAST_LOSSES_ONE_IN: usize = 5;
const LEGEND_GAP: i32 = 6;

/// The figures of some games in a row. Those of the wins are `None` if there were none.
struct Group {
    /// `None` if none of them counts for it.
    win_rate: Option<f64>,
    seconds_of_wins: Option<f64>,
    speed_of_wins: Option<f64>,
    losses: BTreeMap<Loss, usize>,
}

impl Group {
    fn of(games: &[&MinesSummary], has_only_imported_wins: bool) -> Self {
        let mut rated = games.to_vec();
        rated.retain(|game| !has_only_imported_wins || game.source != Source::Imported);
        let rated_wins = rated.iter().filter(|game| game.outcome == Some(Outcome::Won)).count();
        let mut wins = games.to_vec();
        wins.retain(|game| game.outcome == Some(Outcome::Won));
        let mean_of_wins = |figure: fn(&MinesSummary) -> f64| {
            let sum: f64 = wins.iter().map(|game| figure(game)).sum();
            (!wins.is_empty()).then(|| sum / wins.len() as f64)
        };
        let mut losses = BTreeMap::new();
        for loss in games.iter().filter_map(|game| game.loss) {
            *losses.entry(loss).or_default() += 1;
        }
        Self {
            win_rate: (!rated.is_empty()).then(|| rated_wins as f64 / rated.len() as f64),
            seconds_of_wins: mean_of_wins(|game| game.millis as f64 / 1000.0),
            speed_of_wins: mean_of_wins(MinesSummary::speed),
            losses,
        }
    }

    /// Of all its losses, from 0 to 1.
    fn share_of(&self, loss: Loss) -> f64 {
        let all: usize = self.losses.values().sum();
        self.losses.get(&loss).map_or(0.0, |&count| count as f64 / all as f64)
    }
}

/// The dates of the first and the last game, written out.
pub(super) type Span = (String, String);

#[derive(Default)]
pub(super) struct Trends {
    groups: Vec<Group>,
    /// Most programs save wins, and hardly a loss. Such imports say nothing of a win rate.
    has_only_imported_wins: bool,
}

impl Trends {
    /// Practice and games that were given up do not.
    pub(super) fn counts(game: &MinesSummary) -> bool {
        game.outcome.is_some() && game.standing != Standing::Practice
    }

    /// Of games that come oldest first.
    pub(super) fn of<'a>(games: impl Iterator<Item = &'a MinesSummary>) -> Self {
        let games: Vec<_> = games.filter(|game| Self::counts(game)).collect();
        let group_size = games.len().div_ceil(MAX_GROUPS).max(LEAST_GROUP);
        let imported = || games.iter().filter(|game| game.source == Source::Imported);
        let losses = imported().filter(|game| game.outcome == Some(Outcome::Lost)).count();
        let has_only_imported_wins = losses * LEAST_LOSSES_ONE_IN < imported().count();
        // From the end, so that only the oldest group can be short.
        let groups =
            games.rchunks(group_size).rev().map(|it| Group::of(it, has_only_imported_wins));
        Self { groups: groups.collect(), has_only_imported_wins }
    }

    /// Three charts with their titles, one under the other.
    pub(super) fn draw_lines(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        (first, last): Span,
        language: Language,
    ) {
        let values = |figure: fn(&Group) -> Option<f64>| self.groups.iter().map(figure).collect();
        let win_rate = Chart::line(values(|it| it.win_rate), |it| language.percent(it, 0));
        let time = Chart::line(values(|it| it.seconds_of_wins), |it| language.decimal(it, 1));
        let speed = Chart::line(values(|it| it.speed_of_wins), |it| language.decimal(it, 2));

        let win_rate_title = if self.has_only_imported_wins {
            language.win_rate_without_imports()
        } else {
            language.win_rate()
        };
        let mut free = area;
        let mut place_under = |title: &str, height| {
            let line = Rect { height: LINE_HEIGHT, ..free };
            canvas.label(line, title, Align::Left, Weight::Plain, canvas.palette.text);
            free.y += LINE_HEIGHT + height;
            Rect { y: line.bottom(), height, ..line }
        };
        // Three titles, and the dates under the last chart.
        let height = (area.height - 4 * LINE_HEIGHT) / 3;
        let charts = [
            (place_under(&win_rate_title, height), win_rate),
            (place_under(&language.time_of_wins(), height), time),
            (
                place_under(&language.speed_of_wins(), height + LINE_HEIGHT),
                speed.spanning(first, last),
            ),
        ];
        Chart::draw_aligned(canvas, &charts);
    }

    /// Each kind's share of each group's losses, over a legend with the totals.
    pub(super) fn draw_losses(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        (first, last): Span,
        language: Language,
    ) {
        let mut totals = BTreeMap::<Loss, usize>::new();
        for (&loss, count) in self.groups.iter().flat_map(|group| &group.losses) {
            *totals.entry(loss).or_default() += count;
        }
        let stack = |group: &Group| totals.keys().map(|&loss| group.share_of(loss)).collect();
        let stacks = self.groups.iter().map(stack).collect();
        let chart = Chart::bars(stacks, |share| language.percent(share, 0)).spanning(first, last);

        let height = ui::legend_height(totals.len());
        let legend = Rect { y: area.bottom() - height, height, ..area };
        chart.draw(canvas, Rect { height: area.height - height - LEGEND_GAP, ..area });
        let series: Vec<_> =
            totals.iter().map(|(&loss, count)| (language.loss(loss), count.to_string())).collect();
        ui::draw_legend(canvas, legend, &series);
    }
}
