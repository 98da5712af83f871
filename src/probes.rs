//! What the benchmarks need of the window and the store. None of it is promised to stay.

use crate::app::{App, Effect, Event, Launch, Monitor, Start, Surroundings};
use crate::language::Language;
use crate::mines::Board;
use crate::render::{Frame, Size};
use crate::store::Recalled;
use crate::ui::Key;

/// The app, with no display and no folder.
pub struct Window {
    app: App,
    frame: Frame,
}

impl Window {
    /// A no-guess Hard game at scale 2, once `keys` are typed. A newline is Enter.
    pub fn on_hard_after(keys: &str) -> Self {
        let start = Start::Board(Board::HARD);
        let launch = Launch { start, scale: Some(2), no_guess: true, ..Launch::default() };
        let monitor = Monitor { size: Size::new(1920, 1080), dpi: Monitor::USUAL_DPI };
        let surroundings = Surroundings { locale: Language::English, monitor, entropy: 1 };
        let mut app = App::new(launch, Recalled::default(), surroundings);
        for key in keys.chars().map(|it| if it == '\n' { Key::Enter } else { Key::Char(it) }) {
            let mut events = vec![Event::Key(key.into())];
            while let Some(event) = events.pop() {
                for effect in app.update(0, event) {
                    if let Effect::Think(job) = effect {
                        job.run(|answer| events.push(Event::Answer(answer)));
                    }
                }
            }
        }
        Self { app, frame: Frame::default() }
    }

    /// Draws a whole frame.
    pub fn draw(&mut self) -> &[u32] {
        self.app.draw(&mut self.frame);
        self.frame.pixels()
    }
}
