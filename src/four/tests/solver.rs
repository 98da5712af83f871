use std::num::NonZeroUsize;

use super::naive::Naive;
use super::{digits, quiet_game};
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::four::search::claimeven;
use crate::four::search::node::Node;
use crate::four::search::prover::{Budget, Prover};
use crate::four::search::score_search::ScoreSearch;
use crate::four::{Position, Solver};

fn solver(threads: usize) -> Solver {
    Solver::new().without_book().with_threads(NonZeroUsize::new(threads).unwrap())
}

#[test]
fn late_scores_match_the_naive_search() {
    let (mut dice, mut solver) = (Dice::new(3), solver(1));
    for discs in (28..=42).cycle().take(600) {
        let game = quiet_game(discs, &mut dice);
        assert_eq!(solver.score(game.position()), Naive::of(&game).score(), "{}", digits(&game));
    }
}

#[test]
fn following_up_never_promises_too_much() {
    let mut dice = Dice::new(4);
    let mut promises = 0;
    for discs in (28..=36).cycle().take(2000) {
        let game = quiet_game(discs, &mut dice);
        let node = Node::new(game.position()).unwrap();
        if let Some(promise) = (-3..=3).rfind(|&target| claimeven::secures(&node, target)) {
            assert!(-Naive::of(&game).score() >= promise, "{}", digits(&game));
            promises += 1;
        }
    }
    assert!(promises > 200, "only {promises} promises were checked");
}

#[test]
fn finished_games_have_scores_too() {
    assert_eq!(solver(1).score("121212".parse().unwrap()), 22 - 4);
    assert_eq!(solver(1).score("1212121".parse().unwrap()), -(22 - 4));
    assert_eq!(solver(1).score("12121232".parse().unwrap()), -(22 - 4));
}

#[test]
fn threads_and_mirrors_leave_the_score_alone() {
    let (mut dice, mut alone, mut shared_work) = (Dice::new(5), solver(1), solver(3));
    for discs in (14..=18).cycle().take(25) {
        let game = quiet_game(discs, &mut dice);
        let mirrored: String = game.moves().iter().map(|c| c.mirrored().to_string()).collect();
        assert_eq!(
            alone.score(game.position()),
            shared_work.score(mirrored.parse().unwrap()),
            "{mirrored}"
        );
    }
}

#[test]
fn a_tiny_table_and_interruptions_leave_the_score_alone() {
    let (mut dice, mut solver, mut prover) = (Dice::new(6), solver(1), Prover::new(4096));
    let cancel = Cancel::default();
    for _ in 0..25 {
        let position: Position = quiet_game(18, &mut dice).position();
        let mut score_search = ScoreSearch::new(position);
        let score = (0..).find_map(|round| {
            let budget = &mut Budget { nodes: 1 << round, ..Budget::alone(&cancel) };
            score_search.score(&mut prover, budget).ok()
        });
        assert_eq!(score, Some(solver.score(position)), "{position}");
    }
}
