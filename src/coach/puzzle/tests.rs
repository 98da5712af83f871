use super::*;
use crate::coach::path::Lesson;
use crate::coach::progress::tests::drill;
use crate::coach::progress::{Attempt, Progress};
use crate::coach::workout::Task;
use crate::solver::Step;
use crate::testing::number_from_environment;

fn dealt(wish: Wish, dice: &mut Dice) -> Puzzle {
    deal(wish, dice, &Cancel::default()).unwrap()
}

fn wish(rating: f64, ask: Ask) -> Wish {
    Wish { rating, ask, patterns: Pattern::ALL.to_vec(), favourite: None }
}

/// A simulated player, who knows nothing of ratings. They solve a puzzle if they see every step
/// of the way to one of its answers.
#[derive(Clone, Copy)]
struct Learner {
    /// The chance of seeing a plain step of one number, of two or a row, and of more or the total.
    sight: [f64; 3],
    /// The chance of not being confused by one flag beside the step's numbers.
    care: f64,
}

const NEWCOMER: Learner = Learner { sight: [0.92, 0.2, 0.02], care: 0.92 };
const REGULAR: Learner = Learner { sight: [0.98, 0.88, 0.2], care: 0.94 };
const EXPERT: Learner = Learner { sight: [0.998, 0.98, 0.75], care: 0.99 };

impl Learner {
    fn chance_to_see(self, step: &Step, position: &Position) -> f64 {
        let is_beside = |flag: &Cell| step.numbers.iter().any(|it| it.distance(*flag) == 1);
        let flags = position.flags().filter(is_beside).count();
        self.sight[step.hardness().clamp(1, 3) - 1] * self.care.powi(flags as i32)
    }

    fn chance_to_solve(self, exercise: &Exercise) -> f64 {
        let position = exercise.position();
        let cancel = &Cancel::default();
        let chance_at = |cell| {
            let proof = solver::easiest_proofs(&position, exercise.odds(), &[cell], cancel).next();
            proof.unwrap().steps().iter().map(|step| self.chance_to_see(step, &position)).product()
        };
        // With no answer, it is enough not to imagine a pattern.
        exercise.answers().into_iter().map(chance_at).reduce(f64::max).unwrap_or(self.sight[1])
    }

    fn practise(self, progress: &mut Progress, puzzles: usize, dice: &mut Dice) -> Vec<Try> {
        let mut tries = Vec::new();
        for _ in 0..puzzles {
            let Puzzle { exercise, pattern, rating } = dealt(progress.wish(dice), dice);
            let chance = self.chance_to_solve(&exercise);
            let is_right = (dice.below(1000) as f64) < 1000.0 * chance;
            progress.answer_puzzle(pattern, Some(rating), Attempt { is_right, millis: 1 }, 0);
            tries.push(Try { pattern, chance, rating_after: progress.rating().unwrap() });
        }
        tries
    }
}

struct Try {
    pattern: Option<Pattern>,
    chance: f64,
    rating_after: i32,
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.into_iter().collect();
    values.iter().sum::<f64>() / values.len() as f64
}

/// `LEARNER_PUZZLES` and `LEARNER_SEED` give a longer or another run; `--nocapture` shows it.
#[test]
fn learners_come_out_in_order_and_solve_about_three_in_four() {
    let puzzles = number_from_environment("LEARNER_PUZZLES", 30) as usize;
    let dice = &mut Dice::new(number_from_environment("LEARNER_SEED", 1));
    let ratings = [NEWCOMER, REGULAR, EXPERT].map(|learner| {
        let tries = learner.practise(&mut Progress::default(), puzzles, dice);
        let settled = &tries[puzzles / 3..];
        let rating = mean(settled.iter().map(|it| it.rating_after.into()));
        let solved = mean(settled.iter().map(|it| it.chance));
        let spread = mean(settled.iter().map(|it| (f64::from(it.rating_after) - rating).powi(2)));
        let counts = Pattern::ALL.map(|it| tries.iter().filter(|t| t.pattern == Some(it)).count());
        println!(
            "rating {rating:.0} ± {:.0}, {} after 15 puzzles; solves {solved:.2}; {counts:?}",
            spread.sqrt(),
            tries[14].rating_after
        );
        assert!((0.62..0.88).contains(&solved), "solves {solved}");
        rating
    });
    assert!(ratings.is_sorted_by(|weaker, stronger| weaker + 100.0 < *stronger), "{ratings:?}");
}

#[test]
fn who_gets_everything_right_meets_chains_within_a_dozen_puzzles() {
    let flawless = Learner { sight: [1.0; 3], care: 1.0 };
    let tries = flawless.practise(&mut Progress::default(), 12, &mut Dice::new(1));
    assert_eq!(tries[0].pattern, Some(Pattern::Counting));
    assert!(tries.iter().any(|it| it.pattern >= Some(Pattern::Chain)));
}

#[test]
fn who_can_only_count_meets_few_patterns_before_their_lessons() {
    let counter = Learner { sight: [1.0, 0.0, 0.0], care: 1.0 };
    let lessons = Lesson::ALL.into_iter().filter(|it| it.pattern() == Some(Pattern::Counting));
    let progress = &mut Progress { lessons_done: lessons.collect(), ..Progress::default() };
    let tries = counter.practise(progress, 25, &mut Dice::new(1));
    let failures = tries.iter().filter(|it| it.chance == 0.0).count();
    assert!((1..=5).contains(&failures), "{failures}");
}

#[test]
fn a_puzzle_is_near_its_wish_and_has_an_answer() {
    let dice = &mut Dice::new(1);
    for rating in [550.0, 800.0, 1100.0, 1400.0, 1700.0, 2000.0] {
        for ask in [Ask::SafeTile, Ask::Mine] {
            let puzzle = dealt(wish(rating, ask), dice);
            assert!((puzzle.rating - rating).abs() < 150.0, "{} for {rating}", puzzle.rating);
            assert_eq!(puzzle.exercise.solution().map(|proof| proof.pattern()), puzzle.pattern);
            assert!(puzzle.pattern.is_some());
        }
    }
}

#[test]
fn a_planned_drill_gets_harder_with_right_answers_and_easy_again_after_a_wrong_one() {
    let mut progress = Progress::default();
    let planned = Task::Weak(progress.wish_for(Pattern::OneTwo));
    let [first, second, third] = ["", "+++", "-"].map(|answers| {
        drill(&mut progress, Pattern::OneTwo, answers);
        let adapted = progress.adapted(planned.clone(), &mut Dice::new(1));
        let Task::Weak(wish) = adapted else { panic!("{adapted:?}") };
        assert_eq!(wish.patterns, [Pattern::OneTwo]);
        wish.rating
    });
    assert!(first < second && third == first);
}

#[test]
fn a_drill_has_its_pattern() {
    let dice = &mut Dice::new(1);
    for pattern in Pattern::ALL {
        let puzzle = dealt(Progress::default().wish_for(pattern), dice);
        assert_eq!(puzzle.exercise.solution().unwrap().pattern(), pattern);
    }
}

#[test]
fn either_answer_to_whether_a_tile_is_safe_is_frequent() {
    let dice = &mut Dice::new(1);
    let puzzles = (0..24).map(|_| dealt(wish(1100.0, Ask::SafeTileOrNone), dice));
    let (some, none): (Vec<_>, Vec<_>) = puzzles.partition(|it| it.pattern.is_some());
    assert!(3 * some.len() > none.len() && 3 * none.len() > some.len());
    assert!(none.iter().all(|it| it.exercise.answers().is_empty()));
    assert!(some.iter().all(|it| !it.exercise.answers().is_empty()));
}

#[test]
fn a_position_with_no_safe_tile_looks_like_the_one_whose_place_it_takes() {
    let dice = &mut Dice::new(1);
    let cancel = &Cancel::default();
    let pairs = [(); 12].map(|()| {
        let model = choose(&wish(1250.0, Ask::SafeTile), dice, cancel).unwrap();
        (twin_of(&model, dice, cancel).unwrap().position, model.position)
    });
    let figures: [fn(&Position) -> usize; 2] = [border_tiles, |it| it.view().covered_count()];
    for figure in figures {
        let usual = mean(pairs.iter().map(|(_, model)| figure(model) as f64));
        let gap =
            mean(pairs.iter().map(|(twin, model)| figure(twin).abs_diff(figure(model)) as f64));
        assert!(gap < 0.2 * usual, "they differ by {gap} of {usual} tiles");
    }
}

#[test]
fn a_cancelled_deal_ends() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert!(deal(wish(1000.0, Ask::SafeTile), &mut Dice::new(1), &cancel).is_none());
}
