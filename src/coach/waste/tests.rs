use proptest::prelude::*;

use super::*;
use crate::mines::testing::{any_field, any_moves};
use crate::mines::{Field, PointerAction, PointerEvent, PointerPath, Rules};
use crate::optimum::fewest_clicks;
use crate::testing::seeded;

/// A click at the top left opens the two left columns.
const FIELD: [&str; 3] = ["....", "..*.", "...."];

fn open(x: u8, y: u8) -> Move {
    Move::Open(Cell::new(x, y))
}

const FLAG: Move = Move::Mark(Cell::new(2, 1), Mark::Flag);

fn waste(moves: &[Move]) -> Waste {
    Waste::of(&Recording::of_moves(Field::drawn(&FIELD), moves.iter().map(|&it| (0, it))).unwrap())
}

fn counts(waste: &Waste) -> [usize; 3] {
    [waste.idle, waste.on_flags, waste.for_chords]
}

#[test]
fn idle_clicks_and_flags_without_a_chord_are_found() {
    let early_chord = Move::Chord(Cell::new(1, 1));
    let moves =
        [open(0, 0), early_chord, open(3, 0), open(3, 1), open(3, 2), FLAG, open(2, 0), open(2, 2)];
    let waste = waste(&moves);
    assert_eq!(counts(&waste), [1, 1, 0]);
    assert_eq!(
        waste.findings,
        [Finding { index: 1, kind: Kind::Idle }, Finding { index: 5, kind: Kind::UnusedFlag }]
    );
}

#[test]
fn a_flag_is_not_blamed_if_a_chord_used_it_or_the_game_ended_first() {
    assert_eq!(waste(&[open(0, 0), FLAG]).total(), 0);
    let chords = [(1, 1), (2, 0), (2, 2)].map(|(x, y)| Move::Chord(Cell::new(x, y)));
    assert_eq!(waste(&[&[open(0, 0), FLAG], &chords[..]].concat()).total(), 0);
}

#[test]
fn a_chord_is_missed_only_if_the_numbers_showed_it() {
    let unseen = [open(3, 1), open(2, 0), open(2, 2), open(3, 0), open(3, 2), open(0, 0)];
    assert_eq!(waste(&unseen).total(), 0);

    // The 1 in the bottom left corner of the mine gives it away.
    let seen = [open(0, 0), open(2, 2), open(3, 1), open(2, 0), open(3, 0), open(3, 2)];
    let waste = waste(&seen);
    assert_eq!(counts(&waste), [0, 0, 1]);
    let clicked = vec![Cell::new(2, 0), Cell::new(3, 0), Cell::new(3, 2)];
    let chord = MissedChord { number: Cell::new(3, 1), flags: vec![FLAG.cell()], clicked, cost: 2 };
    assert_eq!(waste.findings, [Finding { index: 3, kind: Kind::MissedChord(chord) }]);
}

#[test]
fn a_missed_chord_is_not_charged_for_a_flag_that_a_later_chord_used() {
    let last_chord = Move::Chord(Cell::new(2, 2));
    let waste =
        waste(&[open(0, 0), open(2, 2), open(3, 1), open(2, 0), open(3, 0), FLAG, last_chord]);
    let Kind::MissedChord(chord) = &waste.findings[0].kind else { panic!("{waste:?}") };
    assert_eq!((chord.clicked.len(), chord.cost, chord.shares_flag()), (2, 1, true));
}

#[test]
fn a_right_press_that_turns_into_a_chord_is_no_idle_click() {
    use PointerAction::*;
    let script = [
        (LeftDown, 8),
        (LeftUp, 8),
        (RightDown, 40),
        (RightUp, 40),
        (RightDown, 24),
        (LeftDown, 24),
        (LeftUp, 24),
    ];
    let events = script.map(|(action, x)| PointerEvent { millis: 0, action, x, y: 24 });
    let pointer = PointerPath::new(16, events.to_vec()).unwrap();
    let recording = Recording::of_pointer(Field::drawn(&FIELD), Rules::COMMUNITY, pointer).unwrap();
    assert_eq!((recording.moves().len(), Waste::of(&recording)), (4, Waste::default()));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_saving_goes_below_the_optimum(field in any_field(), moves in any_moves()) {
        let board = field.board();
        let mut game = Game::new(field.clone());
        let mut played = Vec::new();
        let the_rest = board.cells().flat_map(|it| [Move::Mark(it, Mark::None), Move::Open(it)]);
        for click in moves.into_iter().chain(the_rest) {
            let is_safe = |game: &Game| game.targets(click).iter().all(|&it| !field.is_mine(it));
            if board.contains(click.cell()) && game.outcome().is_none() && is_safe(&game) {
                game.apply(click);
                played.push((0, click));
            }
        }
        let clicks = played.len();
        let waste = Waste::of(&Recording::of_moves(field.clone(), played).unwrap());
        prop_assert!(clicks - waste.total() >= fewest_clicks(&field).line().len());
    }
}
