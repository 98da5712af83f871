//! The strip under a replay: its buttons, and a timeline with a bar for the grade of each move.

use super::Transport;
use crate::coach::review::{Grade, Judgement};
use crate::render::{Canvas, Point, Rect};
use crate::ui::draw_button;

const BUTTON_WIDTH: i32 = 17;
const BUTTONS: [Transport; 4] =
    [Transport::Back, Transport::PlayOrPause, Transport::Forward, Transport::NextMistake];

/// What the mouse can hold in a replay.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Button(Transport),
    Timeline,
    Close,
    Smiley,
}

#[derive(Clone, Copy)]
pub(super) struct Controls {
    strip: Rect,
}

impl Controls {
    pub(super) fn new(strip: Rect) -> Self {
        Self { strip }
    }

    fn buttons(self) -> impl Iterator<Item = (Rect, Part)> {
        let first = Rect { width: BUTTON_WIDTH, ..self.strip };
        let close = (first.moved(self.strip.width - BUTTON_WIDTH, 0), Part::Close);
        let place = move |(index, transport)| {
            (first.moved(index * BUTTON_WIDTH, 0), Part::Button(transport))
        };
        (0..).zip(BUTTONS).map(place).chain([close])
    }

    fn timeline(self) -> Rect {
        let taken = BUTTONS.len() as i32 * BUTTON_WIDTH + 1;
        Rect {
            x: self.strip.x + taken,
            width: self.strip.width - taken - BUTTON_WIDTH - 1,
            ..self.strip
        }
    }

    fn track(self) -> Rect {
        self.timeline().padded(4, 2)
    }

    pub(super) fn part_at(self, point: Point) -> Option<Part> {
        let mut parts = self.buttons().chain([(self.timeline(), Part::Timeline)]);
        parts.find(|(rect, _)| rect.contains(point)).map(|(_, part)| part)
    }

    fn x_of(self, position: usize, steps: usize) -> i32 {
        self.track().x + (self.track().width - 1) * position as i32 / steps.max(1) as i32
    }

    pub(super) fn position_at(self, x: i32, steps: usize) -> usize {
        (0..=steps).min_by_key(|&position| (self.x_of(position, steps) - x).abs()).unwrap_or(0)
    }

    pub(super) fn draw_buttons(self, canvas: &mut Canvas, held: Option<Part>, is_playing: bool) {
        for (rect, part) in self.buttons() {
            let label = match part {
                Part::Button(Transport::Back) => "←",
                Part::Button(Transport::Forward) => "→",
                Part::Button(Transport::PlayOrPause) if is_playing => "‖",
                Part::Button(Transport::PlayOrPause) => "▶",
                Part::Button(_) => "!",
                _ => "✕",
            };
            draw_button(canvas, rect, label, held == Some(part));
        }
    }

    /// The worse the move, the taller its bar.
    pub(super) fn draw_timeline(
        self,
        canvas: &mut Canvas,
        judgements: &[Judgement],
        position: usize,
        steps: usize,
    ) {
        let (track, palette) = (self.track(), canvas.palette);
        canvas.well(self.timeline(), palette.paper);
        let bar = |judgement: &Judgement| {
            let (width, height, colour) = match judgement.grade {
                Grade::Unknown => (1, 1, palette.faint_text),
                Grade::Safe => (1, 2, palette.good),
                Grade::ForcedGuess { .. } => (3, 5, palette.numbers[0]),
                Grade::NeedlessGuess { .. } => (3, 8, palette.doubtful),
                Grade::Blunder => (3, track.height, palette.bad),
            };
            (
                Rect::new(
                    self.x_of(judgement.step, steps) - width / 2,
                    track.bottom() - height,
                    width,
                    height,
                ),
                colour,
            )
        };
        let mut bars: Vec<_> = judgements.iter().map(bar).collect();
        bars.sort_by_key(|(rect, _)| rect.height);
        bars.into_iter().for_each(|(rect, colour)| canvas.fill(rect, colour));

        let x = self.x_of(position, steps);
        canvas.fill(Rect { x, width: 1, ..track }, palette.text);
        canvas.fill(Rect::new(x - 1, track.y, 3, 2), palette.text);
        canvas.fill(Rect::new(x - 2, track.y, 5, 1), palette.text);
    }
}
