use std::num::NonZeroUsize;

use super::{Book, Builder, Entry};
use crate::dice::Dice;
use crate::four::tests::game;
use crate::four::{Position, Solver};

fn entries() -> impl Iterator<Item = Entry> {
    Book::built_in().0.values().copied()
}

/// Checks `entry` and its move by search alone.
fn assert_sound(entry: Entry, solver: &mut Solver) {
    assert_eq!(solver.score(entry.position), entry.score, "{}", entry.position);
    let next = entry.position.play(entry.column.unwrap()).unwrap();
    assert_eq!(-solver.score(next), entry.score, "{}", entry.position);
}

#[test]
fn a_sample_of_the_later_entries_is_sound() {
    let mut later: Vec<_> = entries().filter(|entry| entry.position.discs() >= 12).collect();
    let mut solver = Solver::new().without_book();
    for &entry in Dice::new(1).draw(&mut later, 20) {
        assert_sound(entry, &mut solver);
    }
}

#[test]
fn every_entry_agrees_with_those_one_and_two_moves_on() {
    let book = Book::built_in();
    for Entry { position, score, column } in entries() {
        let scores: Vec<_> = position.successors().map(|(_, next)| book.score(next)).collect();
        assert!(scores.iter().flatten().all(|next| -next <= score), "{position}");
        assert!(scores.contains(&None) || scores.contains(&Some(-score)), "{position}");
        if let Some(column) = column {
            let next = position.play(column).unwrap();
            assert!(book.score(next).is_none_or(|next| -next == score), "{position}");
            let mut replies = next.successors().filter_map(|(_, replied)| book.score(replied));
            assert!(replies.all(|later| later >= score), "{position}");
        }
    }
}

#[test]
fn a_mirrored_position_gets_the_mirrored_move() {
    let book: Book = "12 -2 3".parse().unwrap();
    let column = |moves: &str| book.column(moves.parse::<Position>().unwrap()).unwrap().to_string();
    assert_eq!([column("12"), column("76")], ["3", "5"]);
}

#[test]
fn a_build_that_was_cut_off_adds_just_what_is_missing() {
    let build = |text: &str| {
        let mut added = Vec::new();
        let mut builder = Builder::new(text.parse().unwrap(), &mut added, NonZeroUsize::MIN);
        builder.max_nodes = 3000;
        builder.cover(&game("4444443222265555")).unwrap();
        String::from_utf8(added).unwrap()
    };
    let whole = build("");
    let lines: Vec<_> = whole.split_inclusive('\n').collect();
    assert!(lines.len() > 4, "{whole}");

    let kept = lines[..lines.len() / 2].concat();
    let added = build(&kept);
    assert!(added.lines().all(|line| !kept.lines().any(|old| old == line)), "{added}");
    assert!(added.lines().last().unwrap().starts_with("4444443222265555 "), "{added}");

    let mut solver = Solver::new().without_book();
    let resumed: Book = (kept + &added).parse().unwrap();
    resumed.0.into_values().for_each(|entry| assert_sound(entry, &mut solver));
}
