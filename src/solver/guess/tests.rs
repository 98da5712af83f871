//! The stages that are not exact, against what can be checked exactly.

use proptest::prelude::*;

use super::*;
use crate::mines::{Board, Cell, View};
use crate::solver::testing::{any_view, covered, layouts, shown, wins_after};
use crate::testing::seeded;

fn survey(view: &View) -> Survey {
    Survey::new(view, &Cancel::default()).unwrap()
}

fn guess(view: &View, last_stage: Stage) -> Hint {
    choose(&survey(view), last_stage, &Cancel::default()).unwrap().0
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_look_ahead_knows_the_chance_of_each_number(view in any_view(13)) {
        let (Survey { known, count, .. }, layouts) = (survey(&view), layouts(&view));
        let count = count.unwrap();
        let cancel = Cancel::default();
        let lookahead = Lookahead::new(&known, &count);
        for spot in known.unknowns() {
            let cell = known.cell(spot);
            let survived = layouts.iter().filter(|layout| !layout.contains(&cell));
            let numbers: Vec<u8> = survived.map(|layout| shown(layout, cell)).collect();
            let sequels = lookahead.sequels(spot, &mut Budget::new(usize::MAX, &cancel)).unwrap();
            for sequel in sequels {
                let share = numbers.iter().filter(|&&it| it == sequel.number).count() as f32;
                prop_assert!((sequel.chance - share / numbers.len() as f32).abs() < 0.005);
                prop_assert!(Network::fitted().rate(&sequel.inputs).is_normal());
            }
            let is_dead = numbers.iter().all(|&number| number == numbers[0]);
            prop_assert!(is_dead || !outlook::is_dead(&known, spot));
        }
    }

    /// With so few cells, the guesses that a playout tries later on are nearly all there are.
    #[test]
    fn a_playout_finds_the_best_of_its_favourites(view in any_view(6)) {
        let (Survey { known, count, .. }, layouts) = (survey(&view), layouts(&view));
        let (layouts, cells): (Vec<_>, _) = (layouts.iter().collect(), covered(&view));
        let wins = |spot| wins_after(known.cell(spot), &layouts, &cells);
        let favourites: Vec<Spot> = known.unknowns().collect();
        let best = playout::best(&known, &count.unwrap(), &favourites, &Cancel::default());
        prop_assert_eq!(best.map(wins), favourites.into_iter().map(wins).max());
    }
}

#[test]
fn a_corner_that_may_open_up_beats_a_slightly_safer_cell_that_will_not() {
    let mut view = View::covered(Board::new(16, 16, 33).unwrap());
    view.reveal(Cell::new(8, 8), 1);
    assert_eq!(guess(&view, Stage::Count).cell.distance(Cell::new(8, 8)), 1);
    let Hint { cell, reason, .. } = guess(&view, Stage::LAST);
    assert_eq!((cell.x() % 15, cell.y() % 15), (0, 0));
    assert!(matches!(reason, Reason::Guess(Preference::BetterFollowUp { .. })));
}

#[test]
fn a_coin_toss_is_taken_before_any_safer_guess() {
    let view = format!("2x24x6\nHH\n11\n00\n11\n{}", "HH\n".repeat(20)).parse().unwrap();
    assert!(guess(&view, Stage::Count).risk < 0.5);
    assert_eq!(guess(&view, Stage::LAST).reason, Reason::Guess(Preference::CoinToss));
}
