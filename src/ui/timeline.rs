//! The strip under a recorded game: its buttons, and a track with a bar for each move of note.

use super::hold::Hold;
use super::input::{Key, Mouse};
use super::menu::{Item, Menu};
use super::widget::draw_button;
use crate::language::Language;
use crate::render::{Canvas, Colour, Point, Rect, Size};

const BUTTON_WIDTH: i32 = 17;
/// Where the buttons of a screen leave less, the track gives way.
const LEAST_WELL_WIDTH: i32 = 24;
const BUTTONS: [TimelineCommand; 4] = [
    TimelineCommand::Back,
    TimelineCommand::PlayOrPause,
    TimelineCommand::Forward,
    TimelineCommand::NextMistake,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TimelineCommand {
    /// To the moment when so many moves are played, or else to the end.
    Seek(usize),
    Back,
    PlayOrPause,
    Forward,
    NextMistake,
    Close,
}

/// Stands on the track, before a move. A bar that is too tall is cut.
pub(crate) struct Bar {
    pub(crate) position: usize,
    pub(crate) size: Size,
    pub(crate) colour: Colour,
    /// From the top of the track, and not standing on it.
    pub(crate) hangs: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Button(TimelineCommand),
    Track,
}

pub(crate) struct Timeline {
    /// The number of moves.
    length: usize,
    hold: Hold<Part>,
}

impl Timeline {
    pub(crate) fn new(length: usize) -> Self {
        Self { length, hold: Hold::default() }
    }

    /// Its commands with their keys. `next_stop` names what the screen's stops are.
    pub(crate) fn menu<C>(
        language: Language,
        next_stop: String,
        wrap: impl Fn(TimelineCommand) -> C,
    ) -> Menu<C> {
        let item = |label, command, keys| Item::new(label, wrap(command)).keys(keys);
        let toggle = &[Key::SPACE, Key::Char('p')];
        Menu::new(language.replay_menu(), 'r')
            .group([
                item(language.play_or_pause(), TimelineCommand::PlayOrPause, toggle),
                item(language.step_back(), TimelineCommand::Back, &[Key::Left]),
                item(language.step_forward(), TimelineCommand::Forward, &[Key::Right]),
                item(language.to_start(), TimelineCommand::Seek(0), &[Key::Home]),
                item(language.to_end(), TimelineCommand::Seek(usize::MAX), &[Key::End]),
            ])
            .group([item(next_stop, TimelineCommand::NextMistake, &[Key::Char('j')])])
    }

    /// `mouse` is in the pixels of `strip`.
    pub(crate) fn mouse(&mut self, mouse: Mouse, strip: Rect) -> Option<TimelineCommand> {
        let was_seeking = self.is_dragged();
        let clicked = self.hold.follow(mouse.gesture, part_at(mouse.at, strip));
        match clicked {
            Some(Part::Button(command)) => Some(command),
            _ if was_seeking || self.is_dragged() => {
                let distance = |&position: &usize| (self.x_of(position, strip) - mouse.at.x).abs();
                (0..=self.length).min_by_key(distance).map(TimelineCommand::Seek)
            }
            _ => None,
        }
    }

    pub(crate) fn is_dragged(&self) -> bool {
        self.hold.held() == Some(Part::Track)
    }

    pub(crate) fn let_go(&mut self) {
        self.hold.let_go();
    }

    fn x_of(&self, position: usize, strip: Rect) -> i32 {
        let track = track(strip);
        track.x + (track.width - 1) * position as i32 / self.length.max(1) as i32
    }

    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        strip: Rect,
        mut bars: Vec<Bar>,
        position: usize,
        is_playing: bool,
    ) {
        for (rect, command) in buttons(strip) {
            let label = match command {
                TimelineCommand::Back => "←",
                TimelineCommand::Forward => "→",
                TimelineCommand::PlayOrPause if is_playing => "‖",
                TimelineCommand::PlayOrPause => "▶",
                TimelineCommand::NextMistake => "!",
                _ => "✕",
            };
            draw_button(canvas, rect, label, self.hold.held() == Some(Part::Button(command)));
        }
        if !has_track(strip) {
            return;
        }
        let track = track(strip);
        let palette = canvas.palette;
        canvas.well(well(strip), palette.paper);
        bars.sort_by_key(|bar| bar.size.height);
        for Bar { position, size, colour, hangs } in bars {
            let height = size.height.min(track.height);
            let x = self.x_of(position, strip) - size.width / 2;
            canvas.fill(
                Rect::new(
                    x,
                    if hangs { track.y } else { track.bottom() - height },
                    size.width,
                    height,
                ),
                colour,
            );
        }
        let x = self.x_of(position, strip);
        canvas.fill(Rect { x, width: 1, ..track }, palette.text);
        canvas.fill(Rect::new(x - 1, track.y, 3, 2), palette.text);
        canvas.fill(Rect::new(x - 2, track.y, 5, 1), palette.text);
    }
}

fn buttons(strip: Rect) -> impl Iterator<Item = (Rect, TimelineCommand)> {
    let first = Rect { width: BUTTON_WIDTH, ..strip };
    let close = (first.moved(strip.width - BUTTON_WIDTH, 0), TimelineCommand::Close);
    let place = move |(index, command)| (first.moved(index * BUTTON_WIDTH, 0), command);
    // In a narrow strip the rightmost give way, and the others keep their places.
    let room = (strip.width / BUTTON_WIDTH) as usize;
    (0..).zip(BUTTONS).map(place).chain([close]).take(room)
}

fn has_track(strip: Rect) -> bool {
    well(strip).width >= LEAST_WELL_WIDTH
}

fn well(strip: Rect) -> Rect {
    let taken = BUTTONS.len() as i32 * BUTTON_WIDTH + 1;
    Rect { x: strip.x + taken, width: strip.width - taken - BUTTON_WIDTH - 1, ..strip }
}

fn track(strip: Rect) -> Rect {
    well(strip).padded(4, 2)
}

fn part_at(point: Point, strip: Rect) -> Option<Part> {
    let button = buttons(strip).find(|(rect, _)| rect.contains(point));
    let track = (has_track(strip) && well(strip).contains(point)).then_some(Part::Track);
    button.map(|(_, command)| Part::Button(command)).or(track)
}
