//! Plots over time. Games go into groups of equal size, so a break in play leaves no gap.

use std::collections::BTreeMap;

use crate::coach::review::Loss;
use crate::language::Language;
use crate::mines::Outcome;
use crate::render::{Align, Canvas, Colour, LINE_HEIGHT, Palette, Rect, Size, Weight};
use crate::store::{MinesSummary, Origin, Standing};
use crate::ui::{Control, Focus, Panel, Widget};

const MAX_GROUPS: usize = 30;
const LEAST_GROUP: usize = 5;

#[derive(Default)]
pub(super) struct Trends {
    /// In thousandths: of a win, a second, and a 3BV/s.
    lines: [Vec<u64>; 3],
    losses: Vec<BTreeMap<Loss, usize>>,
}

impl Trends {
    /// Oldest first. Practice does not count.
    pub(super) fn of<'a>(games: impl Iterator<Item = &'a MinesSummary>) -> Self {
        let games: Vec<_> = games
            .filter(|game| {
                game.outcome.is_some() && game.origin != Origin::Played(Standing::Practice)
            })
            .collect();
        let mut trends = Self::default();
        for group in games.rchunks(games.len().div_ceil(MAX_GROUPS).max(LEAST_GROUP)).rev() {
            let wins: Vec<_> =
                group.iter().filter(|game| game.outcome == Some(Outcome::Won)).collect();
            let mean = |of: fn(&MinesSummary) -> u64| {
                wins.iter().map(|game| of(game)).sum::<u64>().checked_div(wins.len() as u64)
            };
            trends.lines[0].push((1000 * wins.len() / group.len()) as u64);
            trends.lines[1].extend(mean(|game| game.millis));
            trends.lines[2].extend(mean(|game| (1000.0 * game.speed()) as u64));
            let mut losses = BTreeMap::new();
            group
                .iter()
                .filter_map(|game| game.loss)
                .for_each(|loss| *losses.entry(loss).or_default() += 1);
            trends.losses.push(losses);
        }
        trends
    }

    pub(super) fn draw_lines(&self, canvas: &mut Canvas, area: Rect, language: Language) {
        let spell = |line: usize, value: Option<&u64>| {
            value.map_or(String::new(), |&value| match line {
                0 => language.percent(value as f64 / 1000.0, 0),
                _ => language.decimal(value as f64 / 1000.0, line),
            })
        };
        let mut panel = Panel::<()>::new();
        for (line, (title, values)) in
            [language.win_rate(), language.time_of_wins(), "3BV/s".into()]
                .into_iter()
                .zip(&self.lines)
                .enumerate()
        {
            let plot = Widget::Plot {
                values: values.clone(),
                least: spell(line, values.iter().min()),
                greatest: spell(line, values.iter().max()),
            };
            panel = panel.line([Control::text(title)]).line([Control::inert(plot)]);
        }
        Focus::new().draw(canvas, &panel, area);
    }

    /// The shares of each group's losses, over the totals.
    pub(super) fn draw_losses(&self, canvas: &mut Canvas, area: Rect, language: Language) {
        let (palette, chart) =
            (canvas.palette, Rect { height: area.height - 7 * LINE_HEIGHT - 6, ..area });
        canvas.well(chart, palette.paper);
        let (inner, mut totals) = (chart.inset(4), BTreeMap::<Loss, usize>::new());
        let width = (inner.width / self.losses.len().max(1) as i32).min(40);
        for (x, group) in (inner.x..).step_by(width as usize).zip(&self.losses) {
            let (all, mut below) = (group.values().sum::<usize>().max(1), 0);
            let y = |count: usize| inner.bottom() - (inner.height as usize * count / all) as i32;
            for (&loss, &count) in group {
                canvas.fill(
                    Rect::new(x, y(below + count), width - 1, y(below) - y(below + count)),
                    colour(loss, palette),
                );
                *totals.entry(loss).or_default() += count;
                below += count;
            }
        }
        for (index, (loss, count)) in (0..).zip(totals) {
            let line = Rect::new(
                area.x + index / 7 * (area.width / 2 + 4),
                chart.bottom() + 6 + index % 7 * LINE_HEIGHT,
                area.width / 2 - 6,
                LINE_HEIGHT,
            );
            canvas.fill(Size::new(8, 8).at(line.corner().moved(0, 2)), colour(loss, palette));
            canvas.text(
                line.corner().moved(12, 0),
                &language.loss(loss),
                Weight::Plain,
                palette.text,
            );
            canvas.label(line, &count.to_string(), Align::Right, Weight::Bold, palette.text);
        }
    }
}

fn colour(loss: Loss, palette: &Palette) -> Colour {
    match loss {
        Loss::BadLuck => palette.faint_text,
        Loss::OpeningGamble => palette.numbers[1],
        Loss::PoorGuess => palette.numbers[0],
        Loss::NeedlessGuess => palette.doubtful,
        Loss::WrongChord => palette.numbers[5],
        Loss::Blunder(pattern) => palette.bad.mixed(palette.paper, 8 * pattern as u32),
    }
}
