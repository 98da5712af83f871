//! Numbers that share tiles: 1-1, 1-2, hole, overlap, chain and mine count.
//!
//! All are told in one way. Each *giver* is a number that says how many mines lie on a group of
//! tiles. The *taker*, an orange number or the mine total, touches those groups. Either they give
//! it all that it needs, or they cannot give it enough.

use super::clue::Clue;
use super::deck::{Deck, Findings};
use crate::app::mines::scene::notes::{Bound, Hue, Note, Notes, each};
use crate::solver::Step;

/// With more givers than colours, all are blue and share a slide.
const GIVER_HUES: [Hue; 3] = [Hue::Blue, Hue::Purple, Hue::Teal];

pub(super) fn argue(deck: &mut Deck, step: &Step, findings: &Findings) {
    let needy: Vec<usize> = (0..step.sides().0.len()).collect();
    let full: Vec<usize> = (needy.len()..step.numbers.len()).collect();
    if let Some(left) = step.mines_left {
        let givers = givers(deck, step, &[needy, full].concat());
        return against_the_total(deck, &givers, left, findings);
    }
    let is_filled = full.len() == 1 && (needy.len() > 1 || step.mines.is_empty());
    if is_filled {
        let taker = deck.clue(step, full[0], Hue::Orange);
        fill(deck, &givers(deck, step, &needy), &taker, findings);
    } else {
        let takers: Vec<Clue> =
            needy.iter().map(|&index| deck.clue(step, index, Hue::Orange)).collect();
        fall_short(deck, &givers(deck, step, &full), &takers, findings);
    }
}

fn givers(deck: &Deck, step: &Step, indices: &[usize]) -> Vec<Clue> {
    let mut givers = Vec::new();
    for (place, &index) in indices.iter().enumerate() {
        let hue = if indices.len() <= GIVER_HUES.len() { GIVER_HUES[place] } else { Hue::Blue };
        givers.push(deck.clue(step, index, hue));
    }
    givers
}

/// How `slides.ftl` names the colours of all the givers' tiles.
fn colours(givers: &[Clue]) -> &'static str {
    match givers.len() {
        2 => "two",
        3 => "three",
        _ => Hue::Blue.code(),
    }
}

/// Says where a giver has its mines, and returns that picture.
fn introduce(deck: &mut Deck, giver: &Clue, backdrop: &Notes) -> Notes {
    deck.reduce(giver, backdrop);
    let &Clue { hue, value, needs, .. } = giver;
    let tiles = giver.room.len();
    let group = giver.with_count(&giver.room, Bound::Exactly, needs);
    deck.add(&[backdrop, &group], move |language| {
        if needs < value {
            language.slide_rest_lies_on(hue.code(), needs, tiles)
        } else {
            language.slide_mines_lie_on(hue.code(), value, tiles)
        }
    });
    group
}

/// The givers put so many mines beside the taker that it needs no more.
fn fill(deck: &mut Deck, givers: &[Clue], taker: &Clue, findings: &Findings) {
    let &Clue { value, needs, .. } = taker;
    let reach = taker.with_tiles(&taker.room);
    let mut groups = Notes::new();
    let mut tiles = 0;
    for giver in givers {
        let mut group = introduce(deck, giver, &groups);
        let shared = giver.shared_with(std::slice::from_ref(taker));
        let outside = giver.room.len() - shared.len();
        if outside > 0 {
            let least = giver.needs.saturating_sub(outside);
            let hue = giver.hue;
            group = giver.with_count(&shared, Bound::AtLeast, least);
            deck.add(&[&groups, &group, &reach], move |language| {
                language.slide_at_least(hue.code(), value, outside, least)
            });
        }
        groups.extend(group);
        tiles += shared.len();
    }

    deck.reduce(taker, &groups);
    let colours = colours(givers);
    let is_reduced = taker.is_reduced();
    deck.add(&[&groups, &reach], move |language| {
        language.slide_gets_its_mines(colours, value, tiles, needs, is_reduced)
    });
    let mines = findings.mines.len();
    if mines > 0 {
        let found = each(&findings.mines, Note::Mine);
        deck.add(&[&groups, &reach, &found], move |language| {
            language.slide_takes_no_more(value, mines)
        });
        groups.extend(each(&findings.mines, Note::KnownMine));
    }
    let safe = findings.safe.len();
    if safe > 0 {
        let found = each(&findings.safe, Note::Safe);
        deck.add(&[&groups, &reach, &found], move |language| {
            language.slide_needs_no_more(value, safe)
        });
    }
}

/// The givers allow so few mines that the takers need all of those, and all their other tiles.
pub(super) fn fall_short(deck: &mut Deck, givers: &[Clue], takers: &[Clue], findings: &Findings) {
    let count = takers.len();
    let value = takers[0].value;
    let reach: Notes = takers.iter().flat_map(|taker| taker.with_tiles(&taker.room)).collect();
    let mut limits = Notes::new();
    let mut groups = Notes::new();
    for giver in givers {
        introduce(deck, giver, &limits);
        let shared = giver.shared_with(takers);
        let &Clue { hue, needs, .. } = giver;
        let tiles = shared.len();
        let is_whole = tiles == giver.room.len();
        let bound = if is_whole { Bound::Exactly } else { Bound::AtMost };
        limits.extend(giver.with_count(&shared, bound, needs));
        groups.extend(giver.with_count(&shared, Bound::Exactly, needs));
        deck.add(&[&limits, &reach], move |language| {
            if is_whole {
                language.slide_gets_just(hue.code(), count, value, tiles, needs)
            } else {
                language.slide_at_most(hue.code(), count, value, tiles, needs)
            }
        });
    }

    for taker in takers {
        deck.reduce(taker, &limits);
    }
    let colours = colours(givers);
    let needs: usize = takers.iter().map(|taker| taker.needs).sum();
    let given: usize = givers.iter().map(|giver| giver.needs).sum();
    let mines = findings.mines.len();
    if mines > 0 {
        let is_reduced = takers.iter().any(Clue::is_reduced);
        let found = each(&findings.mines, Note::Mine);
        deck.add(&[&limits, &reach, &found], move |language| {
            language.slide_falls_short(count, value, needs, is_reduced, mines)
        });
        groups.extend(found);
    }
    let safe = findings.safe.len();
    if safe > 0 {
        deck.add(&[&groups, &reach], move |language| {
            language.slide_takes_all(colours, count, value, given, mines > 0)
        });
        let giver_count = givers.len();
        let giver_value = givers[0].value;
        deck.add(&[&groups, &each(&findings.safe, Note::Safe)], move |language| {
            language.slide_givers_are_full(colours, giver_count, giver_value, safe)
        });
    }
}

/// The givers have all the mines that are `left`, or leave just enough for the other tiles.
fn against_the_total(deck: &mut Deck, givers: &[Clue], left: usize, findings: &Findings) {
    deck.count_mines_left(left);
    let given: usize = givers.iter().map(|giver| giver.needs).sum();
    let mut groups = Notes::new();
    if givers.len() <= GIVER_HUES.len() {
        for giver in givers {
            let group = introduce(deck, giver, &groups);
            groups.extend(group);
        }
    } else {
        for giver in givers {
            groups.extend(giver.with_count(&giver.room, Bound::Exactly, giver.needs));
        }
        deck.add(&[&groups], move |language| language.slide_many_groups(given));
    }

    let colours = colours(givers);
    let safe = findings.safe.len();
    let mines = findings.mines.len();
    let found = [each(&findings.safe, Note::Safe), each(&findings.mines, Note::Mine)].concat();
    deck.add(&[&groups, &found], move |language| match mines {
        0 => language.slide_groups_hold_all(colours, left, safe),
        _ => language.slide_groups_hold_too_few(colours, given, left, mines),
    });
}
