//! The table of records: for each level the best time, recent means, and wins under round times.

use crate::language::Language;
use crate::mines::Board;
use crate::render::{Align, Canvas, Rect, Weight};
use crate::store::{Entry, MinesSummary};

/// Those that have records.
pub(super) const BOARDS: [Board; 4] = [Board::HARD, Board::MEDIUM, Board::EASY, Board::BEGINNER];
/// Means are taken of so many of the latest wins.
const RUNS: [usize; 3] = [5, 20, 100];
/// In seconds.
const ROUND_TIMES: [u64; 28] = [
    1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 120, 150, 200, 250,
    300, 400, 600, 1000,
];
const ROUND_TIMES_SHOWN: usize = 5;
const ROW_HEIGHT: i32 = 16;
const COLUMN_WIDTH: i32 = 78;
const PADDING: i32 = 6;

/// Those among `shown` that can be records, with their places. A no-guess board is another game.
pub(super) fn wins_on<'a>(
    board: Board,
    entries: &'a [Entry],
    shown: &[usize],
) -> Vec<(usize, &'a MinesSummary)> {
    let games = shown.iter().filter_map(|&index| Some((index, entries[index].mines()?)));
    games.filter(|(_, game)| game.board == board && game.is_fair_win() && !game.no_guess).collect()
}

/// The times of the wins on each of the [`BOARDS`], oldest first.
#[derive(Default)]
pub(super) struct Records([Vec<u64>; BOARDS.len()]);

impl Records {
    pub(super) fn of(entries: &[Entry], shown: &[usize]) -> Self {
        Self(
            BOARDS.map(|board| {
                wins_on(board, entries, shown).iter().map(|(_, it)| it.millis).collect()
            }),
        )
    }

    /// Of the best times on the three levels. The two smallest boards both count as the first.
    fn sum(&self) -> Option<u64> {
        let [hard, medium, easy, beginner] = &self.0;
        let first = easy.iter().chain(beginner).min()?;
        Some(hard.iter().min()? + medium.iter().min()? + first)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, language: Language) {
        let ink = canvas.palette.text;
        canvas.well(area, canvas.palette.paper);
        let inner = area.inset(PADDING);
        let row =
            |number: i32| Rect { y: inner.y + number * ROW_HEIGHT, height: ROW_HEIGHT, ..inner };

        let mut labels = vec![String::new(), language.wins_row(), language.best_time_row()];
        labels.extend(RUNS.map(|run| language.mean_of_last(run)));
        labels.push(language.wins_under_row());
        for (number, label) in (0..).zip(labels) {
            canvas.label(row(number), &label, Align::Left, Weight::Plain, ink);
        }
        for (column, (board, times)) in (0..).zip(BOARDS.into_iter().zip(&self.0)) {
            let x = inner.right() - (column + 1) * COLUMN_WIDTH;
            for (number, (text, weight)) in (0..).zip(cells(board, times, language)) {
                let place = Rect { x, width: COLUMN_WIDTH, ..row(number) };
                canvas.label(place, &text, Align::Right, weight, ink);
            }
        }
        let sum = match self.sum() {
            Some(millis) => language.sum_of_levels(language.hundredths(millis as f64)),
            None => language.no_sum_of_levels(),
        };
        let last = Rect { y: inner.bottom() - ROW_HEIGHT, ..row(0) };
        canvas.label(last, &sum, Align::Left, Weight::Plain, ink);
    }
}

/// One column, from the top.
fn cells(board: Board, times: &[u64], language: Language) -> Vec<(String, Weight)> {
    let mut cells =
        vec![(language.board_name(board), Weight::Bold), (times.len().to_string(), Weight::Plain)];
    let Some(&best) = times.iter().min() else { return cells };
    cells.push((language.hundredths(best as f64), Weight::Bold));
    for run in RUNS {
        let latest = times.rchunks_exact(run).next();
        let mean = latest.map(|latest| latest.iter().sum::<u64>() as f64 / run as f64);
        cells.push((mean.map_or("-".into(), |mean| language.hundredths(mean)), Weight::Plain));
    }
    let limits = ROUND_TIMES.into_iter().filter(|seconds| 1000 * seconds > best);
    for seconds in limits.take(ROUND_TIMES_SHOWN) {
        let count = times.iter().filter(|&&millis| millis < 1000 * seconds).count();
        cells.push((language.wins_under(seconds, count), Weight::Plain));
        if count == times.len() {
            break;
        }
    }
    cells
}
