use super::naive::Naive;
use super::{digits, game, quiet_game};
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::four::Verdict::{Draw, Loss, Win};
use crate::four::search::node::Node;
use crate::four::{COLUMNS, Rating, Solver};
use crate::four::{Column, Computer, Game, Outcome, Position, Side, Skill, Verdict};

fn choose(computer: &mut Computer, game: &Game, skill: Skill, seed: u64) -> Column {
    computer.choose(game.position(), skill, seed, &Cancel::default()).unwrap()
}

fn play(computer: &mut Computer, first: Skill, second: Skill, dice: &mut Dice) -> Outcome {
    let mut game = Game::default();
    while game.outcome().is_none() {
        let skill = if game.to_move() == Side::First { first } else { second };
        game.play(choose(computer, &game, skill, dice.seed())).unwrap();
    }
    game.outcome().unwrap()
}

/// The verdicts from left to right.
fn assess(solver: &mut Solver, game: &Game) -> Vec<Verdict> {
    let mut verdicts = [None; COLUMNS];
    solver.rate_columns(game.position(), &Cancel::default(), |column, rating| {
        verdicts[column.index()] = Some(rating.verdict);
    });
    verdicts.into_iter().flatten().collect()
}

#[test]
fn each_middle_level_beats_the_one_below() {
    let (mut dice, mut computer) = (Dice::new(7), Computer::default());
    for (weaker, stronger, rounds) in [
        (Skill::Random, Skill::Easy, 20),
        (Skill::Easy, Skill::Medium, 20),
        (Skill::Medium, Skill::Hard, 10),
    ] {
        let (mut won, mut lost) = (0, 0);
        for _ in 0..rounds {
            for (side, first, second) in
                [(Side::First, stronger, weaker), (Side::Second, weaker, stronger)]
            {
                let outcome = play(&mut computer, first, second, &mut dice);
                won += u32::from(outcome == Outcome::Win(side));
                lost += u32::from(outcome == Outcome::Win(side.other()));
            }
        }
        assert!(won > lost, "{stronger:?} against {weaker:?}: {won} won, {lost} lost");
    }
}

#[test]
fn perfect_wins_when_it_begins() {
    let (mut dice, mut computer) = (Dice::new(8), Computer::default());
    for opponent in Skill::ALL {
        let outcome = play(&mut computer, Skill::Perfect, opponent, &mut dice);
        assert_eq!(outcome, Outcome::Win(Side::First), "against {opponent:?}");
    }
}

#[test]
fn late_in_the_game_perfect_wins_soonest_and_loses_last() {
    let (mut dice, mut computer) = (Dice::new(9), Computer::default());
    for discs in (28..=41).cycle().take(200) {
        let mut game = quiet_game(discs, &mut dice);
        let score = Naive::of(&game).score();
        game.play(choose(&mut computer, &game, Skill::Perfect, 0)).unwrap();
        assert_eq!(-Naive::of(&game).score(), score, "{}", digits(&game));
    }
}

#[test]
fn every_level_but_random_takes_a_win_and_blocks_one() {
    let mut computer = Computer::default();
    for (&skill, seed) in Skill::ALL[1..].iter().cycle().zip(0..8) {
        assert_eq!(choose(&mut computer, &game("121212"), skill, seed).to_string(), "1");
        assert_eq!(choose(&mut computer, &game("71727"), skill, seed).to_string(), "7");
    }
}

#[test]
fn easy_walks_into_traps_that_medium_sees() {
    // Whether the side to move can make a threat that cannot be met.
    let has_trap = |position: Position| {
        position.successors().any(|(_, next)| Node::new(next).is_some_and(|n| n.safe_moves == 0))
    };
    let (mut dice, mut computer) = (Dice::new(11), Computer::default());
    let (mut easy, mut medium) = (0, 0);
    for _ in 0..300 {
        let game = quiet_game(12, &mut dice);
        let is_trapped = |next| Node::new(next).is_none() || has_trap(next);
        if game.position().successors().all(|(_, next)| is_trapped(next)) {
            continue;
        }
        for (skill, trapped) in [(Skill::Easy, &mut easy), (Skill::Medium, &mut medium)] {
            let column = choose(&mut computer, &game, skill, dice.seed());
            *trapped += u32::from(is_trapped(game.position().play(column).unwrap()));
        }
    }
    assert!(easy > 0 && medium == 0, "Easy was trapped {easy} times, Medium {medium}");
}

#[test]
fn random_is_uniform_over_the_legal_columns() {
    let (mut computer, game, mut counts) = (Computer::default(), game("444444"), [0; 7]);
    for seed in 0..6000 {
        counts[choose(&mut computer, &game, Skill::Random, seed).index()] += 1;
    }
    assert_eq!(std::mem::replace(&mut counts[3], 1000), 0);
    // Five standard deviations.
    assert!(counts.iter().all(|count| (855..=1145).contains(count)), "{counts:?}");
}

#[test]
fn the_empty_board_is_assessed_as_published() {
    let verdicts = assess(&mut Solver::new(), &Game::default());
    assert_eq!(verdicts, [Loss, Loss, Draw, Win, Draw, Loss, Loss]);
}

#[test]
fn late_assessments_match_the_naive_search() {
    let (mut dice, mut computer) = (Dice::new(10), Solver::new());
    for discs in (30..=41).cycle().take(100) {
        let game = quiet_game(discs, &mut dice);
        let expected = Column::all().filter_map(|column| {
            let mut next = game.clone();
            next.play(column).ok()?;
            Some([Win, Draw, Loss][(Naive::of(&next).score().signum() + 1) as usize])
        });
        assert_eq!(assess(&mut computer, &game), Vec::from_iter(expected), "{}", digits(&game));
    }
}

#[test]
fn an_easy_column_is_reported_first_and_a_cancel_stops_the_rest() {
    // Column 7 wins at once, but is the last in the order of search.
    let (cancel, mut reports) = (Cancel::default(), Vec::new());
    Solver::new().rate_columns(
        game("717172").position(),
        &cancel,
        |column, Rating { verdict, .. }| {
            reports.push((column.to_string(), verdict));
            cancel.cancel();
        },
    );
    assert_eq!(reports, [("7".to_owned(), Win)]);
}

#[test]
fn there_is_no_move_once_cancelled_or_when_the_game_is_over() {
    let (mut computer, cancelled) = (Computer::default(), Cancel::default());
    cancelled.cancel();
    for skill in Skill::ALL {
        assert_eq!(computer.choose(game("1177").position(), skill, 0, &cancelled), None);
        assert_eq!(computer.choose(game("1212121").position(), skill, 0, &Cancel::default()), None);
    }
}
