//! Hints, nudges and the map.

use super::Language;
use super::steps::Pointing;
use crate::mines::View;
use crate::solver::{Advice, Hint, Preference, Reason, SAME_RISK};

impl Language {
    /// With every step, for a terminal.
    pub(crate) fn whole_advice(self, view: &View, advice: &Advice) -> String {
        let Some(proof) = advice.hint().and_then(Hint::proof) else { return self.advice(advice) };
        let steps: Vec<String> =
            proof.steps().iter().map(|step| self.step(view, step, Pointing::Places)).collect();
        self.safe_because(&steps.join(" "))
    }

    /// Of a proof, only the pattern.
    pub(crate) fn advice(self, advice: &Advice) -> String {
        let Some(hint) = advice.hint() else { return self.nothing_to_open() };
        let preference = match &hint.reason {
            Reason::FirstMove => return self.first_move(),
            Reason::Proven(proof) => return self.safe_by(&self.pattern(proof.pattern())),
            &Reason::Guess(preference) => preference,
        };
        let sentence = self.guess(hint.risk, preference, advice.leads_on);
        advice.win_probability().map_or(sentence.clone(), |chance| {
            self.with_win_chance(&sentence, &self.percent(chance, 1))
        })
    }

    fn guess(self, risk: f64, preference: Preference, leads_on: Option<[f64; 2]>) -> String {
        let (is_even, risk) = ((risk - 0.5).abs() < SAME_RISK, &self.percent(risk, 1));
        let [own, safests] = leads_on.unwrap_or_default();
        let (often, seldom) = (&self.how_often(own), &self.how_often(safests));
        match preference {
            Preference::CoinToss if is_even => self.coin_toss(),
            Preference::CoinToss => self.twin_guess(risk),
            Preference::Estimate => self.estimated_guess(risk),
            Preference::Safest if leads_on.is_none() => self.safest_guess(risk),
            Preference::Safest => self.with_prospect(&self.safest_guess(risk), often),
            Preference::SaferCellsTeachNothing { safest_risk }
            | Preference::BetterFollowUp { safest_risk }
            | Preference::BestEndgame { safest_risk } => {
                let least = &self.percent(safest_risk, 1);
                let sentence = match preference {
                    _ if own > safests && often != seldom => {
                        return self.leading_guess(risk, often, least, seldom);
                    }
                    Preference::SaferCellsTeachNothing { .. } => self.telling_guess(risk, least),
                    Preference::BetterFollowUp { .. } => self.far_sighted_guess(risk, least),
                    _ => self.endgame_guess(risk, least),
                };
                if leads_on.is_some() { self.with_prospect(&sentence, often) } else { sentence }
            }
        }
    }

    /// The nearest fraction with small numbers.
    fn how_often(self, chance: f64) -> String {
        let fractions =
            [2, 3, 4, 5, 10].into_iter().flat_map(|all| (1..all).map(move |times| (times, all)));
        let miss = |&(times, all): &(u8, u8)| (f64::from(times) / f64::from(all) - chance).abs();
        match fractions.min_by(|one, other| miss(one).total_cmp(&miss(other))).unwrap_or((1, 2)) {
            _ if chance < SAME_RISK => self.never(),
            _ if chance < 0.05 => self.hardly_ever(),
            _ if chance > 1.0 - SAME_RISK => self.always(),
            _ if chance > 0.95 => self.nearly_always(),
            (1, all) => self.once_in(all),
            (times, all) => self.times_in(times, all),
        }
    }
}

phrases! {
    nothing_to_open: "Nothing is left to open.", "Es gibt nichts mehr aufzudecken.";
    first_move: "Start here: the first tile is never a mine.",
        "Fang hier an: Das erste Feld ist nie eine Mine.";
    first_move_on_given_board(risk: &str): "A guess, {risk} risk: on a given board even the first tile can be a mine.",
        "Du musst raten, {risk} Risiko: Auf einem festen Brett kann schon das erste Feld eine Mine sein.";
    safe_because(why: &str): "Safe: {why}", "Sicher: {why}";
    safe_by(pattern: &str): "Safe: the ✓ tile. Pattern: {pattern}.", "Sicher: das Feld mit ✓. Muster: {pattern}.";
    safe_in_one_step(pattern: &str, why: &str): "Safe ({pattern}): {why}", "Sicher ({pattern}): {why}";
    with_steps(sentence: &str, steps: usize): "{sentence} H shows why, in {steps} steps.", "{sentence} H zeigt in {steps} Schritten, warum.";
    with_one_step(sentence: &str): "{sentence} H shows why.", "{sentence} H zeigt, warum.";
    numbered_step(number: usize, steps: usize, pattern: &str, why: &str): "Step {number} of {steps} ({pattern}): {why}", "Schritt {number} von {steps} ({pattern}): {why}";
    with_next_step(sentence: &str): "{sentence} H\u{a0}goes\u{a0}on.", "{sentence} Weiter\u{a0}mit\u{a0}H.";
    named_step(pattern: &str, why: &str): "{pattern}: {why}", "{pattern}: {why}";
    counted_mines(count: usize): "The {count} red tiles are mines: each touches a number with no other room for it.", "Die {count} roten Felder sind Minen: Jedes grenzt an eine Zahl, die sonst keinen Platz dafür hat.";

    a_flag_is_wrong: "One of your flags is wrong. I shows where to look.", "Eine deiner Fahnen ist falsch. I zeigt, wo du suchen musst.";
    a_tile_is_safe: "There is a safe tile: no need to guess. I shows where to look.", "Es gibt ein sicheres Feld, du musst nicht raten. I zeigt, wo du suchen musst.";
    no_tile_is_safe: "No tile is safe: you have to guess. H shows the best guess.", "Kein Feld ist sicher, du musst raten. H zeigt das beste Feld dafür.";
    look_at_flags: "Check the flags around the dashed numbers. H gives the answer.", "Prüf die Fahnen um die gestrichelten Zahlen. H verrät die Lösung.";
    look_at_numbers: "Look at the dashed numbers. H gives the answer.", "Sieh dir die gestrichelten Zahlen an. H verrät die Lösung.";
    look_at_total: "Count the mines that are left on the whole board. H gives the answer.", "Zähl, wie viele Minen auf dem ganzen Brett noch fehlen. H verrät die Lösung.";

    never: "never", "nie";
    hardly_ever: "hardly ever", "fast nie";
    nearly_always: "nearly always", "fast immer";
    always: "always", "immer";
    once_in(all: u8): "1 time in {all}", "in 1 von {all} Fällen";
    times_in(times: u8, all: u8): "{times} times in {all}", "in {times} von {all} Fällen";
    with_prospect(sentence: &str, often: &str): "{sentence} If it is free, a safe move follows {often}.", "{sentence} Ist es frei, folgt {often} ein sicherer Zug.";
    leading_guess(risk: &str, often: &str, least: &str, seldom: &str): "A guess, {risk} risk, but a safe move follows {often}; after the {least} tile, {seldom}.", "Du musst raten, {risk} Risiko, dafür folgt {often} ein sicherer Zug; nach dem Feld mit {least} {seldom}.";
    safest_guess(risk: &str): "A guess, {risk} risk: no tile is safer.",
        "Du musst raten, {risk} Risiko: Kein Feld ist sicherer.";
    coin_toss: "A guess, 50/50: nothing will ever settle it, so take it now.",
        "Du musst raten, 50:50: Das klärt sich nie, also lieber gleich.";
    twin_guess(risk: &str): "A guess, {risk} risk: no number will ever settle it, so take it now.",
        "Du musst raten, {risk} Risiko: Keine Zahl wird das je klären, also lieber gleich.";
    telling_guess(risk: &str, least: &str): "A guess, {risk} risk: the safest tile ({least}) would tell you nothing.",
        "Du musst raten, {risk} Risiko: Das sicherste Feld ({least}) verriete nichts Neues.";
    far_sighted_guess(risk: &str, least: &str): "A guess, {risk} risk: it leaves better guesses than the safest tile ({least}).",
        "Du musst raten, {risk} Risiko: Danach rätst du besser als nach dem sichersten Feld ({least}).";
    endgame_guess(risk: &str, least: &str): "A guess, {risk} risk: no tile wins more often, not even the safest ({least}).",
        "Du musst raten, {risk} Risiko: Auch das sicherste Feld ({least}) gewinnt nicht öfter.";
    estimated_guess(risk: &str): "A guess, roughly {risk} risk: these odds are estimates.",
        "Du musst raten, etwa {risk} Risiko: Die Werte sind geschätzt.";
    with_win_chance(sentence: &str, chance: &str): "{sentence} Chance to win: {chance}.",
        "{sentence} Siegchance: {chance}.";
    with_wrong_flag(sentence: &str): "Wrong flag! {sentence}", "Falsche Fahne! {sentence}";
    with_doubtful_flag(sentence: &str): "This flag is probably wrong. {sentence}",
        "Diese Fahne ist wohl falsch. {sentence}";
    thinking: "Thinking…", "Ich rechne…";

    map_legend_with_rest(risk: &str): "The small figures are the risk of a mine; ✓ is safe. Every unmarked tile has {risk}.", "Die kleinen Zahlen sind das Minenrisiko, ✓ ist sicher. Jedes Feld ohne Angabe hat {risk}.";
    map_legend: "The small figures are the risk of a mine; ✓ is safe. Point at one for the exact figure.",
        "Die kleinen Zahlen sind das Minenrisiko, ✓ ist sicher. Zeig auf ein Feld für den genauen Wert.";
    any_first_tile_is_safe: "Every tile is safe for the first click. The risks follow after it.",
        "Beim ersten Klick ist jedes Feld sicher. Danach stehen hier die Risiken.";
    map_is_estimated: "These risks are estimates: the position is too tangled to count, or not wholly known.",
        "Die Risiken sind geschätzt: Die Lage ist zu verwickelt oder nicht ganz bekannt.";
    tile_is_safe(place: &str): "The tile in {place} is certainly safe.", "Das Feld in {place} ist sicher frei.";
    tile_is_mine(place: &str): "The tile in {place} is certainly a mine.", "Das Feld in {place} ist sicher eine Mine.";
    tile_risk(place: &str, risk: &str): "Risk of a mine in {place}: {risk}", "Minenrisiko in {place}: {risk}";
    tile_estimate(place: &str, risk: &str): "Estimated risk of a mine in {place}: {risk}",
        "Geschätztes Minenrisiko in {place}: {risk}";
}
