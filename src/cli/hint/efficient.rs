//! What `--efficient` changes in the answer: the move is a click, and says why it pays.

use serde_json::Value;

use crate::cli::clicks;
use crate::language::Language::English;
use crate::mines::{Mark, Move};
use crate::solver::{Advice, Saving};

pub(super) fn add_to_json(json: &mut Value, advice: &Advice) {
    let Some(click) = advice.click() else { return };
    let risk = json["move"]["mine_probability"].take();
    json["move"] = clicks::as_json(click);
    json["move"]["mine_probability"] = if let Move::Open(_) = click { risk } else { 0.0.into() };
    if let Some(saving) = &advice.saving {
        json["reason"] = English.saving(saving).into();
    }
}

/// `safety` is what the plain hint says of the tile that is opened in the end.
pub(super) fn as_text(advice: &Advice, safety: String) -> String {
    let (Some(click), Some(cell)) = (advice.click(), advice.cell()) else { return safety };
    let place = English.place(click.cell());
    let order = match click {
        Move::Open(_) => format!("Open {place}."),
        Move::Chord(_) => format!("Chord on {place}."),
        Move::Mark(_, Mark::Flag) => format!("Flag {place}."),
        Move::Mark(tile, _) if advice.odds().is_safe(tile) => {
            format!("Take the flag off {place}, which is safe.")
        }
        Move::Mark(..) => format!("Take the flag off {place}."),
    };
    let Some(saving) = &advice.saving else { return format!("{order} {safety}") };
    let mut sentences = vec![order];
    if let (Saving::Chord(chord), Move::Mark(..)) = (saving, click) {
        sentences.push(format!("It is for a chord on {}.", English.place(chord.number)));
    }
    sentences.push(English.saving(saving));
    format!("{}\nThis opens {}. {safety}", English.sentences(sentences), English.place(cell))
}
