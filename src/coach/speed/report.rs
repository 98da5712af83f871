//! The mean of many won games, held against a yardstick on boards of equal 3BV.

use super::laps::Part;
use super::line::{Line, mean, standard_error};
use super::timing::{Share, Timing};

/// On each side of a comparison.
const LEAST_GAMES: usize = 5;
/// The best games are one in so many.
const BEST_ONE_IN: usize = 4;
const MAX_TIPS: usize = 3;
/// A saving is named only if it is so many standard errors, and so many milliseconds.
const LEAST_ERRORS: f64 = 2.0;
const LEAST_SAVING: f64 = 50.0;
/// By so many, two players must differ in their number of guesses or patterns before that is taken
/// for their style, and not for their boards.
const LEAST_ERRORS_IN_CLICKS: f64 = 3.0;
const MAX_EXAMPLES: usize = 3;
/// Examples come from so many of the latest games.
const EXAMPLE_GAMES: usize = 20;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Win {
    pub(crate) three_bv: u16,
    pub(crate) timing: Timing,
}

/// What one part takes of the mean game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Mean {
    pub(crate) clicks: f64,
    pub(crate) millis: f64,
    stalled_millis: f64,
}

/// Why a part takes longer than the yardstick's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cause {
    MoreClicks,
    /// A few of its clicks take very long.
    Stalls,
    SlowerClicks,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tip {
    pub(crate) part: Part,
    /// What each game would save.
    pub(crate) millis: f64,
    pub(crate) cause: Cause,
    pub(crate) own: Mean,
    pub(crate) yardstick: Mean,
    /// The places, among the player's wins, of recent ones that lost much in this part.
    pub(crate) examples: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Report {
    pub(crate) three_bv: f64,
    /// In the order of [`Part::ALL`].
    pub(crate) own: [Mean; Part::ALL.len()],
    /// As it would be at the player's 3BV. `None` if either side has too few games.
    pub(crate) yardstick: Option<[Mean; Part::ALL.len()]>,
    pub(crate) yardstick_games: usize,
    /// The largest saving first.
    pub(crate) tips: Vec<Tip>,
}

impl Report {
    pub(crate) const LEAST_GAMES: usize = LEAST_GAMES;

    /// `own` come oldest first.
    pub(crate) fn of(own: &[Win], yardstick: &[Win]) -> Self {
        Self::compare(own, yardstick, false)
    }

    /// Against those of the same wins that were fastest for their 3BV.
    pub(crate) fn against_best(own: &[Win]) -> Self {
        Self::compare(own, &best_of(own), true)
    }

    fn compare(own: &[Win], yardstick: &[Win], is_own_best: bool) -> Self {
        let three_bv = mean(own, |win| win.three_bv.into());
        let mut report = Self {
            three_bv,
            own: Part::ALL.map(|part| Mean::of(own, part)),
            yardstick_games: yardstick.len(),
            ..Self::default()
        };
        if own.len().min(yardstick.len()) < LEAST_GAMES {
            return report;
        }

        let mut adjusted = report.own;
        for part in Part::ALL {
            let own_line = Line::of_part(own, part, 1.0);
            let (other, error) = match part {
                // The best games are so partly because their boards needed few patterns.
                Part::Patterns if is_own_best => at_equal_clicks(own, yardstick, part),
                Part::Patterns | Part::Guesses if !differ_in_clicks(own, yardstick, part) => {
                    at_equal_clicks(own, yardstick, part)
                }
                _ => at_equal_three_bv(own_line, yardstick, part),
            };
            adjusted[part as usize] = other;

            let mine = report.own[part as usize];
            let saving = mine.millis - other.millis;
            if saving >= LEAST_SAVING.max(LEAST_ERRORS * error) {
                report.tips.push(Tip {
                    part,
                    millis: saving,
                    cause: Cause::of(mine, other),
                    own: mine,
                    yardstick: other,
                    examples: examples(own, part, own_line),
                });
            }
        }
        report.tips.sort_by(|one, other| other.millis.total_cmp(&one.millis));
        report.tips.truncate(MAX_TIPS);
        report.yardstick = Some(adjusted);
        report
    }
}

/// The yardstick's part on the player's boards, and the standard error of the difference.
fn at_equal_three_bv(own_line: Line, yardstick: &[Win], part: Part) -> (Mean, f64) {
    let line = Line::of_part(yardstick, part, own_line.growth);
    let factor = line.factor(own_line.three_bv);
    (Mean::of(yardstick, part).times(factor), own_line.error.hypot(line.error * factor))
}

/// The same for a part whose number of clicks is the luck of the boards, so that only its pace is
/// compared.
fn at_equal_clicks(own: &[Win], yardstick: &[Win], part: Part) -> (Mean, f64) {
    let (mine, other) = (Mean::of(own, part), Mean::of(yardstick, part));
    if other.clicks == 0.0 {
        return (mine, 0.0);
    }
    let error_of_pace = |wins: &[Win], mean: Mean| {
        standard_error(wins, |win| {
            let share = win.timing.share(part);
            share.millis as f64 - mean.millis_per_click() * f64::from(share.clicks)
        })
    };
    let factor = mine.clicks / other.clicks;
    (other.times(factor), error_of_pace(own, mine).hypot(error_of_pace(yardstick, other) * factor))
}

fn differ_in_clicks(own: &[Win], yardstick: &[Win], part: Part) -> bool {
    let clicks = |win: &Win| f64::from(win.timing.share(part).clicks);
    let own_line = Line::fit(own, clicks, 1.0);
    let line = Line::fit(yardstick, clicks, own_line.growth);
    let factor = line.factor(own_line.three_bv);
    let difference = mean(own, clicks) - mean(yardstick, clicks) * factor;
    difference.abs() > LEAST_ERRORS_IN_CLICKS * own_line.error.hypot(line.error * factor)
}

/// The parts of the wins over time, in up to so many groups, each as it would be at the mean 3BV
/// of them all.
pub(crate) fn course(wins: &[Win], most_groups: usize) -> Vec<[f64; Part::ALL.len()]> {
    let lines = Part::ALL.map(|part| Line::of_part(wins, part, 1.0));
    let group_size = wins.len().div_ceil(most_groups).max(LEAST_GAMES);
    let mut course = Vec::new();
    for group in wins.rchunks(group_size).rev() {
        let three_bv = mean(group, |win| win.three_bv.into());
        course.push(
            Part::ALL
                .map(|part| Mean::of(group, part).millis / lines[part as usize].factor(three_bv)),
        );
    }
    course
}

/// The wins that were fastest for their 3BV. There are none unless at least as many are left over.
fn best_of(wins: &[Win]) -> Vec<Win> {
    if wins.len() < 2 * LEAST_GAMES {
        return Vec::new();
    }
    let millis = |win: &Win| win.timing.millis() as f64;
    let line = Line::fit(wins, millis, 1.0);
    let adjusted = |win: &Win| millis(win) / line.factor(win.three_bv.into());
    let mut best = wins.to_vec();
    best.sort_by(|one, other| adjusted(one).total_cmp(&adjusted(other)));
    best.truncate((wins.len() / BEST_ONE_IN).max(LEAST_GAMES));
    best
}

fn examples(wins: &[Win], part: Part, line: Line) -> Vec<usize> {
    let share = |place: usize| wins[place].timing.share(part);
    let lost = |place: usize| share(place).millis as f64 / line.factor(wins[place].three_bv.into());
    let latest = (0..wins.len()).rev().filter(|&place| share(place).clicks > 0);
    let mut places: Vec<usize> = latest.take(EXAMPLE_GAMES).collect();
    places.sort_by(|&one, &other| lost(other).total_cmp(&lost(one)));
    places.truncate(MAX_EXAMPLES);
    places
}

impl Mean {
    fn of(wins: &[Win], part: Part) -> Self {
        let of = |figure: fn(Share) -> u64| mean(wins, |win| figure(win.timing.share(part)) as f64);
        Self {
            clicks: of(|share| share.clicks.into()),
            millis: of(|share| share.millis),
            stalled_millis: of(|share| share.stalled_millis),
        }
    }

    fn times(self, factor: f64) -> Self {
        Self {
            clicks: self.clicks * factor,
            millis: self.millis * factor,
            stalled_millis: self.stalled_millis * factor,
        }
    }

    /// The time of some parts together.
    pub(crate) fn total(means: &[Self]) -> f64 {
        means.iter().map(|mean| mean.millis).sum()
    }

    pub(crate) fn millis_per_click(self) -> f64 {
        if self.clicks > 0.0 { self.millis / self.clicks } else { 0.0 }
    }

    pub(crate) fn stalled_millis(self) -> f64 {
        self.stalled_millis
    }
}

impl Cause {
    /// The one that explains most of the difference.
    fn of(own: Mean, yardstick: Mean) -> Self {
        if yardstick.clicks == 0.0 {
            return Self::MoreClicks;
        }
        let at_their_pace = yardstick.times(own.clicks / yardstick.clicks);
        let by_clicks = at_their_pace.millis - yardstick.millis;
        let by_pace = own.millis - at_their_pace.millis;
        let by_stalls = own.stalled_millis - at_their_pace.stalled_millis;
        if by_clicks >= by_pace {
            Self::MoreClicks
        } else if by_stalls >= by_pace / 2.0 {
            Self::Stalls
        } else {
            Self::SlowerClicks
        }
    }
}
