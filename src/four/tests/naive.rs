//! The rules and the score, written the obvious way. It shares no logic with the engine.

use crate::four::{Game, Outcome, Side};

#[derive(Default)]
pub(super) struct Naive {
    columns: [Vec<Side>; 7],
    discs: i8,
}

impl Naive {
    pub(super) fn of(game: &Game) -> Self {
        let mut naive = Self::default();
        game.moves().iter().for_each(|column| naive.play(column.index()));
        naive
    }

    pub(super) fn disc(&self, column: isize, row: isize) -> Option<Side> {
        self.columns.get(usize::try_from(column).ok()?)?.get(usize::try_from(row).ok()?).copied()
    }

    pub(super) fn is_in_line(&self, column: isize, row: isize) -> bool {
        let Some(side) = self.disc(column, row) else { return false };
        let run = |dx: isize, dy: isize| {
            (1..).take_while(|n| self.disc(column + n * dx, row + n * dy) == Some(side)).count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|&(dx, dy)| run(dx, dy) + run(-dx, -dy) >= 3)
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        match (0..7).flat_map(|x| (0..6).map(move |y| (x, y))).find(|&(x, y)| self.is_in_line(x, y))
        {
            Some((x, y)) => self.disc(x, y).map(Outcome::Win),
            None => (self.discs == 42).then_some(Outcome::Draw),
        }
    }

    /// The game must not have been won.
    pub(super) fn score(&mut self) -> i8 {
        self.clamped_score(-22, 22)
    }

    fn clamped_score(&mut self, mut floor: i8, ceiling: i8) -> i8 {
        if self.discs == 42 {
            return 0.clamp(floor, ceiling);
        }
        let win = 22 - (self.discs / 2 + 1);
        for column in 0..7 {
            let row = self.columns[column].len();
            if row == 6 || floor >= ceiling.min(win) {
                continue;
            }
            self.play(column);
            floor = match self.is_in_line(column as isize, row as isize) {
                true => win.min(ceiling),
                false => -self.clamped_score(-ceiling, -floor),
            };
            self.columns[column].pop();
            self.discs -= 1;
        }
        floor
    }

    fn play(&mut self, column: usize) {
        self.columns[column].push(if self.discs % 2 == 0 { Side::First } else { Side::Second });
        self.discs += 1;
    }
}
