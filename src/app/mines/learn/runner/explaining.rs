//! The slides of an exercise: its introduction, its answer, and what a click would have done.

use super::deck::{Deck, Role};
use crate::app::mines::scene::notes::{Note, Notes, whole_percent};
use crate::app::mines::slides::{self, Slide};
use crate::cancel::Cancel;
use crate::coach::exercise::{Ask, Exercise, Feedback, Remark, Slip};
use crate::language::{Language, Phrase};
use crate::mines::{Cell, Move, Position};
use crate::solver::{self, Explanation};

fn slide(notes: Notes, words: impl Fn(Language) -> String + Send + Sync + 'static) -> Slide {
    Slide { notes, sentence: Phrase::new(words) }
}

/// The solver's part of [`feedback`]. It is for a job.
pub(super) fn explain(
    before: &Position,
    ask: Ask,
    feedback: Feedback,
    cancel: &Cancel,
) -> Option<Explanation> {
    let (cell, with_mine) = match feedback {
        Feedback::Solved(cell)
            if !matches!(ask, Ask::FirstClick | Ask::WholeBoard | Ask::SafestGuess) =>
        {
            (cell?, true)
        }
        Feedback::Slip(
            Slip::OpenedMine(cell) | Slip::OpenedUnproven(cell) | Slip::KeptFlag(cell),
        ) => (cell, true),
        Feedback::Slip(Slip::FlaggedSafe(cell) | Slip::FlaggedUnproven(cell)) => (cell, false),
        _ => return None,
    };
    solver::explain(before, cell, with_mine, cancel)
}

pub(super) fn introduction(exercise: &Exercise, idea: Phrase) -> Deck {
    let position = exercise.position();
    let ask = exercise.ask();
    // Whoever is to find a first mine must see which tiles a number counts.
    let notes = match (ask, exercise.solution()) {
        (Ask::Mine, Some(proof)) => slides::of_number(&position, proof.key_step().numbers[0]).notes,
        _ => Notes::new(),
    };
    let mut slides = vec![Slide { notes, sentence: idea }];
    slides.extend(reasoning(exercise));
    let marks = match (ask, exercise.solution()) {
        (Ask::Mine, Some(proof)) => vec![(proof.cell, Note::Mine)],
        (Ask::SafeTile, Some(proof)) => {
            proof.key_step().safe.iter().map(|&cell| (cell, Note::Safe)).collect()
        }
        _ => slides[slides.len() - 1].notes.clone(),
    };
    slides.push(slide(marks, move |language| language.example_question(ask)));
    Deck::new(Role::Introduction, position, slides)
}

pub(super) fn answer(exercise: &Exercise) -> Deck {
    let mut slides = reasoning(exercise);
    if slides.is_empty() {
        slides.push(slide(Notes::new(), Language::ask_first_click));
    }
    let has_steps = slides.len() > 1;
    let deck = Deck::new(Role::Comment, exercise.position(), slides);
    if exercise.ask() == Ask::WholeBoard {
        deck
    } else if has_steps {
        deck.headed(Phrase::new(Language::here_is_the_way))
    } else {
        deck.headed(Phrase::new(Language::here_is_the_answer))
    }
}

/// How the answer is found. The first click has no reason.
fn reasoning(exercise: &Exercise) -> Vec<Slide> {
    let position = exercise.position();
    match (exercise.ask(), exercise.solution()) {
        (Ask::FirstClick, _) => Vec::new(),
        (Ask::Chord, _) => {
            exercise.answers().first().map_or(Vec::new(), |&number| of_chord(exercise, number))
        }
        (Ask::SafestGuess, _) => of_guessing(exercise),
        (_, Some(proof)) => slides::of_proof(&position, proof),
        (_, None) => vec![slide(least_risks(exercise), Language::every_tile_has_a_risk)],
    }
}

fn of_chord(exercise: &Exercise, number: Cell) -> Vec<Slide> {
    let position = exercise.position();
    let counted = slides::of_number(&position, number);
    let mut notes = counted.notes.clone();
    let targets = exercise.game().targets(Move::Chord(number));
    notes.extend(targets.iter().map(|&cell| (cell, Note::Safe)));
    vec![counted, slide(notes, move |language| language.chord_opens(targets.len()))]
}

/// The stage draws the whole map behind a slide that has such notes.
fn least_risks(exercise: &Exercise) -> Notes {
    let least = exercise.least_risk();
    let is_least = |&cell: &Cell| {
        exercise.odds().probability(cell).is_some_and(|risk| risk < least + solver::SAME_RISK)
    };
    let cells = exercise.game().board().cells().filter(is_least);
    cells.map(|cell| (cell, Note::Guess(whole_percent(least)))).collect()
}

/// The riskiest tile that is no certain mine, and then the safest.
fn of_guessing(exercise: &Exercise) -> Vec<Slide> {
    let position = exercise.position();
    let risk = |cell| exercise.odds().probability(cell).filter(|&risk| risk < 1.0).unwrap_or(0.0);
    let riskiest =
        position.board().cells().max_by(|&one, &other| risk(one).total_cmp(&risk(other)));
    let mut slides = Vec::new();
    for cell in riskiest.into_iter().chain(exercise.answers().first().copied()) {
        slides.push(of_risk(&position, cell, risk(cell)));
    }
    slides.push(slide(least_risks(exercise), Language::least_risk_is_orange));
    slides
}

/// Where a tile's risk comes from: the number beside it that is shortest of room, or none.
fn of_risk(position: &Position, cell: Cell, risk: f64) -> Slide {
    let board = position.board();
    let mut tightest: Option<(Cell, usize, usize)> = None;
    for number in board.neighbours(cell) {
        let Some(value) = position.view().number(number) else { continue };
        let covered = board.neighbours(number).filter(|&near| position.view().is_covered(near));
        let flags = covered.clone().filter(|&near| position.is_flagged(near)).count();
        let lacks = usize::from(value).saturating_sub(flags);
        let room = covered.count() - flags;
        if tightest.is_none_or(|(_, most, among)| lacks * among > most * room) {
            tightest = Some((number, lacks, room));
        }
    }
    let mark = (cell, Note::Guess(whole_percent(risk)));
    let Some((number, lacks, room)) = tightest else {
        return slide(vec![mark], move |language| {
            language.risk_far_from_numbers(language.percent(risk, 0))
        });
    };
    let mut notes = slides::of_number(position, number).notes;
    notes.push(mark);
    slide(notes, move |language| {
        language.risk_beside_number(lacks, room, language.percent(risk, 0))
    })
}

/// What there is to say of a reply that was made in the position `before`.
pub(super) fn feedback(
    before: &Position,
    exercise: &Exercise,
    feedback: Feedback,
    explanation: Option<&Explanation>,
) -> Option<Deck> {
    let explained = explanation.map(|explanation| slides::of_explanation(before, explanation));
    let of_guess =
        |cell| vec![of_risk(before, cell, exercise.odds().probability(cell).unwrap_or(0.0))];
    let (role, slides) = match feedback {
        Feedback::Played => return None,
        Feedback::Remark(remark) => {
            return Some(Deck::new(
                Role::Comment,
                exercise.position(),
                vec![of_remark(exercise, remark)],
            ));
        }
        Feedback::Solved(Some(cell)) if exercise.ask() == Ask::SafestGuess => {
            let mut slides = of_guess(cell);
            // The tile is open now, so it is framed in place of showing its risk.
            slides[0].notes.push((cell, Note::WasSafe));
            let deck = Deck::new(Role::Comment, exercise.position(), slides);
            return Some(deck.headed(Phrase::new(Language::best_guess_taken)));
        }
        Feedback::Solved(None) => (Role::Comment, reasoning(exercise)),
        Feedback::Solved(Some(_)) => (Role::Comment, explained?),
        Feedback::Slip(Slip::RiskierGuess(cell)) => (Role::Slip, of_guess(cell)),
        Feedback::Slip(_) => (
            Role::Slip,
            explained.unwrap_or_else(|| vec![slide(Notes::new(), Language::look_again)]),
        ),
    };
    let Feedback::Slip(slip) = feedback else {
        return Some(Deck::new(role, before.clone(), slides));
    };
    Some(of_slip(before, slip, slides))
}

fn of_slip(before: &Position, slip: Slip, mut slides: Vec<Slide>) -> Deck {
    let verdict = Phrase::new(move |language| language.slip(slip));
    let (Slip::OpenedMine(cell) | Slip::FlaggedSafe(cell)) = slip else {
        return Deck::new(Role::Slip, before.clone(), slides).headed(verdict);
    };
    if slides.len() == 1 {
        return Deck::new(Role::Slip, before.clone(), slides).framing(cell).headed(verdict);
    }
    slides.insert(0, slides::of_verdict(Notes::new(), verdict));
    Deck::new(Role::Slip, before.clone(), slides).framing(cell)
}

fn of_remark(exercise: &Exercise, remark: Remark) -> Slide {
    let position = exercise.position();
    let ask = exercise.ask();
    let notes = match remark {
        Remark::OpenTile(cell) if position.view().number(cell) != Some(0) => {
            return slides::of_number(&position, cell);
        }
        Remark::SafeTile(cell) => vec![(cell, Note::Safe)],
        Remark::LeftClickOnMine(cell) => vec![(cell, Note::Mine)],
        _ => Notes::new(),
    };
    slide(notes, move |language| language.remark(remark, ask))
}
