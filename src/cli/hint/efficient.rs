//! What `--efficient` changes in the answer: the move is a click, and says why it pays.

use serde_json::Value;

use crate::cli::clicks;
use crate::language::Language;
use crate::mines::{Mark, Move};
use crate::solver::{Advice, Saving};

pub(super) fn add_to_json(json: &mut Value, advice: &Advice, language: Language) {
    let Some(click) = advice.click() else { return };
    let risk = json["move"]["mine_probability"].take();
    json["move"] = clicks::as_json(click);
    json["move"]["mine_probability"] = if let Move::Open(_) = click { risk } else { 0.0.into() };
    if let Some(saving) = &advice.saving {
        json["reason"] = language.saving(saving).into();
    }
}

/// `safety` is what the plain hint says of the tile that is opened in the end.
pub(super) fn as_text(advice: &Advice, safety: String, language: Language) -> String {
    let (Some(click), Some(cell)) = (advice.click(), advice.cell()) else { return safety };
    let place = language.place(click.cell());
    let order = match click {
        Move::Open(_) => language.order_to_open(place),
        Move::Chord(_) => language.order_to_chord(place),
        Move::Mark(_, Mark::Flag) => language.order_to_flag(place),
        Move::Mark(tile, _) if advice.odds().is_safe(tile) => {
            language.order_to_unflag_safe_tile(place)
        }
        Move::Mark(..) => language.order_to_unflag(place),
    };
    let Some(saving) = &advice.saving else { return language.two_sentences(order, safety) };
    let mut sentences = vec![order];
    if let (Saving::Chord(chord), Move::Mark(..)) = (saving, click) {
        sentences.push(language.flag_is_for_chord(language.place(chord.number)));
    }
    sentences.push(language.saving(saving));
    let outcome = language.two_sentences(language.click_opens(language.place(cell)), safety);
    format!("{}\n{outcome}", language.sentences(sentences))
}
