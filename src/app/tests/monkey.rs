//! Random events, in any order: nothing may panic, pile up or get stuck.
//!
//! `MONKEY_EVENTS` and `MONKEY_SEED` make a longer or another run.

use std::collections::BTreeSet;

use super::*;
use crate::dice::Dice;
use crate::render::Point;
use crate::testing::number_from_environment;
use crate::ui::Mouse;

const LETTERS: &str = "1234567 hhhhmagpuuvwjtrsfqcnibdlykeox+-0ö名\u{7}";
const NAMED_KEYS: &[Key] = &[
    Key::Enter,
    Key::Enter,
    Key::Enter,
    Key::Escape,
    Key::Tab,
    Key::BackTab,
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::Home,
    Key::End,
    Key::Backspace,
    Key::Delete,
    Key::Alt('o'),
    Key::Ctrl('v'),
    Key::Ctrl('c'),
    Key::PageDown,
    Key::Function(1),
    Key::Function(2),
    Key::Function(4),
    Key::Function(5),
    Key::Function(6),
    Key::Function(10),
];
/// Each is on one screen or dialog only, in English.
const SIGHTS: [&str; 14] = [
    "You won!",
    "Lost",
    "Mistakes in this game",
    "Width",
    "your name?",
    "Without help",
    "Longest streak",
    "Paused",
    "colour",
    "to move",
    "Game over",
    "Lesson ",
    "Today's workout",
    "All sources",
];

struct Monkey {
    rig: Rig,
    dice: Dice,
    /// Answers that are ready, and arrive whenever the monkey likes.
    late: Vec<Event>,
}

impl Monkey {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.dice.below(choices.len())]
    }

    fn act(&mut self) {
        let size = self.rig.app.size();
        let mut around = |length: i32| self.dice.below(length as usize + 20) as i32 - 10;
        let at = Point::new(around(size.width), around(size.height));
        let button =
            self.pick(&[Button::Left, Button::Left, Button::Left, Button::Right, Button::Middle]);
        let event = match self.dice.below(100) {
            0..18 => Event::Key(Key::Char(self.pick(&LETTERS.chars().collect::<Vec<_>>())).into()),
            18..38 => Event::Key(self.pick(NAMED_KEYS).into()),
            38..54 => {
                self.rig.click_at(button, at);
                return;
            }
            54..70 => {
                let gesture =
                    self.pick(&[Gesture::Move, Gesture::Press(button), Gesture::Release(button)]);
                Event::Mouse(Mouse { gesture, at, with_ctrl: self.dice.below(9) == 0 })
            }
            70..78 => {
                self.rig.wait(self.dice.below(900) as Millis);
                return;
            }
            78..88 => return self.think(),
            88..96 if !self.late.is_empty() => {
                self.late.swap_remove(self.dice.below(self.late.len()))
            }
            96 => {
                Event::Resized(Size::new(self.dice.below(900) as i32, self.dice.below(900) as i32))
            }
            97 if self.dice.below(4) == 0 => Event::Minimised,
            98 if self.dice.below(20) == 0 => return self.play_to_the_end(),
            _ => Event::FocusLost,
        };
        self.rig.send(event);
    }

    /// Solving Connect Four from its first moves would take a monkey's whole time, so such jobs
    /// stay unanswered, as they would for an impatient player.
    fn think(&mut self) {
        self.rig.jobs.retain(|job| !matches!(job, Effect::ComputeLong(_)));
        self.late.extend(self.rig.think().into_iter().flatten());
    }

    /// Chance alone would hardly ever finish a game.
    fn play_to_the_end(&mut self) {
        self.calm_down();
        if self.rig.shows_four() {
            self.rig.write("t").seat_two_players().write("1212121").wait(2000);
        } else {
            self.rig.is_engine_slow = false;
            // The coach would stop a win that needs knowledge of the mines.
            self.rig.run(Setting::CoachedPlay(false));
            self.rig.write("1").win().is_engine_slow = true;
        }
    }

    /// Waits too, or the next click could be taken for half of a double click.
    fn calm_down(&mut self) {
        self.rig.send(Event::FocusLost);
        self.rig.press(&[Key::Escape; 12]).wait(400).jobs.clear();
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    let mut monkey = Monkey {
        rig: Rig::new(Launch::default()),
        dice: Dice::new(number_from_environment("MONKEY_SEED", 1)),
        late: Vec::new(),
    };
    monkey.rig.is_engine_slow = true;
    let (mut picture, mut seen) = (Frame::default(), BTreeSet::new());
    for count in 0..number_from_environment("MONKEY_EVENTS", 40_000) {
        monkey.act();
        assert!(monkey.rig.app.dialogs.len() <= 3);
        if count % 5 == 0 {
            monkey.rig.app.draw(&mut picture);
            let text = picture.text();
            seen.extend(SIGHTS.into_iter().filter(|sight| text.contains(sight)));
        }
        if count % 1000 == 999 {
            monkey.calm_down();
            let rig = &mut monkey.rig;
            // The sights are English words, so every other round is in English.
            let round = count as usize / 1000;
            let others = &Language::ALL[1..];
            let language = if round.is_multiple_of(2) {
                Language::English
            } else {
                others[round / 2 % others.len()]
            };
            rig.run(Setting::Language(language));
            let was_at_four = rig.shows_four();
            rig.press(&[Key::Function(4); 1][..usize::from(was_at_four)])
                .press(&[Key::Escape; 12])
                .write("1")
                .catch_up();
            assert!(rig.open(0, 0).game().has_begun(), "stuck after {count}: {}", rig.text());
            rig.press(&[Key::Function(4); 1][..usize::from(was_at_four)]).is_engine_slow = true;
        }
    }
    assert_eq!(seen, SIGHTS.into(), "the monkey did not get everywhere");
}
