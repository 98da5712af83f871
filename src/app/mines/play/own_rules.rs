//! Another program's recording, made fit to be played on.

use crate::mines::{Game, Move, Recording, Rules, TimedMove};

/// The same moves under our rules, at the same times and with the same clicks. A recording has one
/// set of rules for all its moves, so it could not change them halfway and still replay truly.
///
/// Our floods sweep flags away, so a wrongly flagged tile beside a zero is open in the result. That
/// changes what later chords would do: such a chord is replaced by the tiles that it did open.
pub(super) fn under_own_rules(recording: Recording) -> Recording {
    if recording.rules() == Rules::OURS {
        return recording;
    }
    let mut theirs = recording.game_after(0);
    let mut ours = Game::new(recording.field().clone());
    let mut moves = Vec::new();
    for &timed in recording.moves() {
        let mut opened = theirs.targets(timed.played);
        opened.retain(|&cell| ours.can_open(cell));
        theirs.apply(timed.played);
        let mut same_effect = vec![timed.played];
        if ours.targets(timed.played) != opened {
            same_effect = opened.into_iter().map(Move::Open).collect();
        }
        for played in same_effect {
            ours.apply(played);
            moves.push(TimedMove { played, ..timed });
        }
    }
    // Only a recording at the very limit of its length can have grown too long.
    let Some(mut own) = Recording::new(recording.field().clone(), Rules::OURS, moves) else {
        return recording;
    };
    own.millis = recording.millis;
    own.pointer = recording.pointer;
    own
}
