//! Why a move is right, in one sentence.

use super::Language;
use crate::mines::{Cell, View};
use crate::solver::{Advice, Hint, Logic, Preference, Proof, Reason, SAME_RISK};

/// How a sentence points at a number.
#[derive(Clone, Copy)]
pub(crate) enum Pointing {
    /// By the frames that the window draws around it.
    Frames,
    /// By its column and row.
    Places,
}

impl Language {
    /// The sentence for a terminal, where there are no frames to point at.
    pub(crate) fn hint(self, view: &View, advice: &Advice) -> String {
        self.advice(view, advice, Pointing::Places)
    }

    pub(crate) fn advice(self, view: &View, advice: &Advice, pointing: Pointing) -> String {
        let Some(hint) = advice.hint() else { return self.nothing_to_open() };
        let sentence = self.reason(view, hint, pointing);
        match (&hint.reason, advice.win_probability()) {
            (Reason::Guess(_), Some(chance)) => {
                self.with_win_chance(&sentence, &self.percent(chance, 1))
            }
            _ => sentence,
        }
    }

    fn reason(self, view: &View, hint: &Hint, pointing: Pointing) -> String {
        let risk = &self.percent(hint.risk, 1);
        let least = |safest_risk| self.percent(safest_risk, 1);
        match hint.reason {
            Reason::FirstMove => self.first_move(),
            Reason::Proven(ref proof) => self.safe_because(&self.why_safe(view, proof, pointing)),
            Reason::Guess(Preference::Safest) => self.safest_guess(risk),
            Reason::Guess(Preference::CoinToss) if (hint.risk - 0.5).abs() < SAME_RISK => {
                self.coin_toss()
            }
            Reason::Guess(Preference::CoinToss) => self.twin_guess(risk),
            Reason::Guess(Preference::SaferCellsTeachNothing { safest_risk }) => {
                self.telling_guess(risk, &least(safest_risk))
            }
            Reason::Guess(Preference::BetterFollowUp { safest_risk }) => {
                self.far_sighted_guess(risk, &least(safest_risk))
            }
            Reason::Guess(Preference::BestEndgame { safest_risk }) => {
                self.endgame_guess(risk, &least(safest_risk))
            }
            Reason::Guess(Preference::Estimate) => self.estimated_guess(risk),
        }
    }

    pub(super) fn why_safe(self, view: &View, proof: &Proof, pointing: Pointing) -> String {
        let main = |cell| self.number_at(view, cell, pointing, Self::framed);
        match proof.logic {
            Logic::OneNumber(zero) => self.has_no_mines(&main(zero)),
            Logic::Satisfied(number) if proof.numbers.len() == 2 => {
                let other = proof.numbers[usize::from(proof.numbers[0] == number)];
                let sentence = if view.number(number) == Some(1) {
                    Self::has_its_mine
                } else {
                    Self::has_mines_of
                };
                sentence(self, &main(number), &self.number_at(view, other, pointing, Self::dashed))
            }
            Logic::Satisfied(number) => self.has_its_mines(&main(number)),
            Logic::Pair(other, number) => self.shares_its_mines(
                &main(number),
                &self.number_at(view, other, pointing, Self::dashed),
            ),
            Logic::Chain => self.mine_breaks_chain(),
            Logic::Total => self.mine_breaks_total(view.board().mines()),
        }
    }

    pub(super) fn why_mine(self, view: &View, proof: &Proof, pointing: Pointing) -> String {
        match proof.logic {
            Logic::OneNumber(number) => {
                self.needs_every_neighbour(&self.number_at(view, number, pointing, Self::framed))
            }
            Logic::Total => self.total_needs_mine(view.board().mines()),
            _ => self.chain_needs_mine(),
        }
    }

    fn number_at(
        self,
        view: &View,
        cell: Cell,
        pointing: Pointing,
        by_frame: fn(Self, u8) -> String,
    ) -> String {
        let number = view.number(cell).unwrap_or_default();
        match pointing {
            Pointing::Frames => by_frame(self, number),
            Pointing::Places => self.number_in(number, &self.place(cell)),
        }
    }

    /// People count from 1.
    pub(crate) fn place(self, cell: Cell) -> String {
        self.column_and_row(cell.x() + 1, cell.y() + 1)
    }
}

phrases! {
    column_and_row(column: u8, row: u8): "column {column}, row {row}", "Spalte {column}, Zeile {row}";
    number_in(number: u8, place: &str): "the {number} ({place})", "die {number} ({place})";
    framed(number: u8): "the framed {number}", "die umrahmte {number}";
    dashed(number: u8): "the dashed {number}", "die gestrichelte {number}";

    nothing_to_open: "Nothing is left to open.", "Es gibt nichts mehr aufzudecken.";
    first_move: "Start here: the first tile is never a mine.",
        "Fang hier an: Das erste Feld ist nie eine Mine.";
    first_move_on_given_board(risk: &str): "A guess, {risk} risk: on a given board even the first tile can be a mine.",
        "Du musst raten, {risk} Risiko: Auf einem festen Brett kann schon das erste Feld eine Mine sein.";
    safe_because(why: &str): "Safe: {why}.", "Sicher, denn {why}.";
    has_no_mines(zero: &str): "{zero} has no mine around it", "{zero} grenzt an keine Mine";
    has_its_mine(number: &str, other: &str): "{number} already touches its mine, which {other} gives away",
        "{number} hat ihre Mine schon; {other} verrät, wo";
    has_mines_of(number: &str, other: &str): "{number} already touches all its mines, which {other} gives away",
        "{number} hat schon alle Minen; {other} verrät, wo";
    has_its_mines(number: &str): "{number} already touches all its mines, which the other marked numbers give away",
        "{number} hat schon alle Minen; die übrigen markierten Zahlen verraten, wo";
    shares_its_mines(number: &str, other: &str): "{other} needs enough mines on their shared tiles to satisfy {number}",
        "{other} erzwingt auf den gemeinsamen Feldern alle Minen für {number}";
    mine_breaks_chain: "with a mine here, the marked numbers could not all be right",
        "mit einer Mine hier gingen die markierten Zahlen nicht auf";
    mine_breaks_total(mines: usize): "with a mine here, the board's total could not be {mines}",
        "mit einer Mine hier käme man nicht auf die Gesamtzahl von {mines}";
    needs_every_neighbour(number: &str): "{number} needs a mine on every covered neighbour",
        "{number} braucht auf jedem verdeckten Nachbarfeld eine Mine";
    chain_needs_mine: "the marked numbers need a mine here", "die markierten Zahlen verlangen hier eine Mine";
    total_needs_mine(mines: usize): "the board's total of {mines} needs a mine here",
        "die Gesamtzahl von {mines} verlangt hier eine Mine";

    safest_guess(risk: &str): "A guess, {risk} risk: no tile is safer.",
        "Du musst raten, {risk} Risiko: Kein Feld ist sicherer.";
    coin_toss: "A guess, 50/50: nothing will ever settle it, so take it now.",
        "Du musst raten, 50:50: Das klärt sich nie, also lieber gleich.";
    twin_guess(risk: &str): "A guess, {risk} risk: no number will ever settle it, so take it now.",
        "Du musst raten, {risk} Risiko: Keine Zahl wird das je klären, also lieber gleich.";
    telling_guess(risk: &str, least: &str): "A guess, {risk} risk: the safest tile ({least}) would tell you nothing.",
        "Du musst raten, {risk} Risiko: Das sicherste Feld ({least}) verriete nichts Neues.";
    far_sighted_guess(risk: &str, least: &str): "A guess, {risk} risk: it is likelier to help than the safest tile ({least}).",
        "Du musst raten, {risk} Risiko: Es hilft eher weiter als das sicherste Feld ({least}).";
    endgame_guess(risk: &str, least: &str): "A guess, {risk} risk: no tile wins more often, not even the safest ({least}).",
        "Du musst raten, {risk} Risiko: Auch das sicherste Feld ({least}) gewinnt nicht öfter.";
    estimated_guess(risk: &str): "A guess, roughly {risk} risk: the position is too tangled to count exactly.",
        "Du musst raten, etwa {risk} Risiko: Für eine genaue Rechnung ist die Lage zu verwickelt.";
    with_win_chance(sentence: &str, chance: &str): "{sentence} Chance to win: {chance}.",
        "{sentence} Siegchance: {chance}.";
    with_wrong_flag(sentence: &str): "Wrong flag! {sentence}", "Falsche Fahne! {sentence}";
    with_doubtful_flag(sentence: &str): "This flag is probably wrong. {sentence}",
        "Diese Fahne ist wohl falsch. {sentence}";
    thinking: "Thinking…", "Ich rechne…";

    map_legend: "Each tile shows its risk of a mine in percent; ✓ is safe. Point at one for the exact figure.",
        "Jedes Feld zeigt sein Minenrisiko in Prozent, ✓ ist sicher. Zeig auf eines für den genauen Wert.";
    any_first_tile_is_safe: "Every tile is safe for the first click. The risks follow after it.",
        "Beim ersten Klick ist jedes Feld sicher. Danach stehen hier die Risiken.";
    map_is_estimated: "These risks are estimates: the position is too tangled to count exactly.",
        "Die Risiken sind geschätzt: Für eine genaue Rechnung ist die Lage zu verwickelt.";
    tile_is_safe(place: &str): "The tile in {place} is certainly safe.", "Das Feld in {place} ist sicher frei.";
    tile_is_mine(place: &str): "The tile in {place} is certainly a mine.", "Das Feld in {place} ist sicher eine Mine.";
    tile_risk(place: &str, risk: &str): "Risk of a mine in {place}: {risk}", "Minenrisiko in {place}: {risk}";
    tile_estimate(place: &str, risk: &str): "Estimated risk of a mine in {place}: {risk}",
        "Geschätztes Minenrisiko in {place}: {risk}";
}
