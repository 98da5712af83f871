//! What the benchmarks need of the window and the store. None of it is promised to stay.

use std::path::Path;

use crate::app::{App, Effect, Event, Launch, Monitor, Start, Surroundings};
use crate::coach::grading::Grading;
use crate::language::Language;
use crate::mines::{
    Board, Cell, Difficulty, Field, Figures, Move, Opening, PointerAction, PointerEvent, Recording,
};
use crate::render::{Frame, Size};
use crate::store::{
    self, Ending, Folder, GameToImport, MinesGame, Name, PastGame, Player, Recalled, Source, Ticket,
};
use crate::ui::Key;

/// The app, with no display.
pub struct Window {
    app: App,
    frame: Frame,
}

impl Window {
    /// A no-guess Hard game at scale 2, once `keys` are typed. A newline is Enter.
    pub fn on_hard_after(keys: &str) -> Self {
        let launch = Launch {
            start: Start::Board(Board::HARD),
            scale: Some(2),
            no_guess: true,
            ..Launch::default()
        };
        let monitor = Monitor::new(Size::new(1920, 1080), Monitor::USUAL_DPI);
        let app = App::new(
            launch,
            Recalled::default(),
            Surroundings { locale: Language::English, monitor, entropy: 1 },
        );
        let mut window = Self { app, frame: Frame::default() };
        window.type_keys(keys, None);
        window
    }

    /// `%` is F5. Does all the work that they call for, that on the data folder only if there is one.
    pub fn type_keys(&mut self, keys: &str, mut store: Option<&mut Store>) {
        let key_of = |letter| match letter {
            '\n' => Key::Enter,
            '%' => Key::Function(5),
            _ => Key::Char(letter),
        };
        for key in keys.chars().map(key_of) {
            let mut events = vec![Event::Key(key.into())];
            while let Some(event) = events.pop() {
                for effect in self.app.update(0, event) {
                    let send = |answer| events.push(Event::Answer(answer));
                    match (effect, &mut store) {
                        (Effect::Compute(task) | Effect::ComputeLong(task), _) => {
                            task.run(&mut (), send)
                        }
                        (Effect::Folder(task), Some(store)) => task.run(&mut store.0, send),
                        _ => {}
                    }
                }
            }
        }
    }

    /// Draws a whole frame.
    pub fn draw(&mut self) -> &[u32] {
        self.app.draw(&mut self.frame);
        self.frame.pixels()
    }
}

/// A data folder.
pub struct Store(Folder);

/// A won game, ready to be recorded.
pub struct Win(Ending);

impl Win {
    /// Three clicks a second, with a pointer that never rests.
    pub fn on(board: Board, seed: u64) -> Self {
        let field = Field::seeded(board, Cell::new(0, 0), Opening::Safe, seed);
        let mut game = crate::mines::Game::new(field.clone());
        let cells = board.cells().filter(|&cell| !field.is_mine(cell) && game.open(cell));
        let moves: Vec<_> = (0..).step_by(333).zip(cells.map(Move::Open)).collect();
        let mut recording = Recording::of_moves(field, moves).expect("the moves are in order");
        for millis in (0..recording.millis).step_by(8) {
            let (x, y) = ((millis / 9 % 480) as i16, (millis / 31 % 256) as i16);
            recording.pointer.push(PointerEvent { millis, action: PointerAction::Move, x, y });
        }
        let game = PastGame::Mines(MinesGame { recording, source: Source::Played });
        Self(Ending { game, name: "Ada".into(), day: Default::default() })
    }
}

impl Store {
    /// The folder at `root`.
    pub fn at(root: &Path) -> Self {
        Self(Folder::at(root.into()))
    }

    /// Enters a game in the history, the rankings and the statistics, and takes in a grading that
    /// finds nothing: all the store's work for one game, and none of the solver's.
    pub fn record(&mut self, win: &Win) {
        self.0.end(Ticket(1), &win.0);
        assert!(self.0.record(Ticket(1), win.0.clone()).is_ok());
        self.grade_emptily(1);
    }

    /// Imports so many copies of some replays as the player's own, each a millisecond longer than
    /// the one before so that none is a duplicate. None gets its timing, as in an older release.
    pub fn import_copies(&mut self, replays: &[Vec<u8>], count: usize) {
        let read = |bytes: &Vec<u8>| store::decode_replay(bytes).ok()?.into_recording();
        let recordings: Vec<Recording> = replays.iter().filter_map(read).collect();
        let mut games = Vec::new();
        for (number, recording) in (0..).zip(recordings.iter().cycle().take(count)) {
            let mut recording = recording.clone();
            recording.millis += number / recordings.len() as u64;
            recording.metadata.player.clear();
            let game = PastGame::Mines(MinesGame { recording, source: Source::Imported });
            games.push(GameToImport::new(game, number as i64));
        }
        assert!(self.0.assign(&[Name::of("")], Some(&Player::Me)).is_ok());
        assert!(self.0.import(&games).is_ok_and(|it| it.added == count));
        while self.grade_emptily(256) > 0 {}
    }

    /// Says how many games it was.
    fn grade_emptily(&mut self, most: usize) -> usize {
        let games = self.0.games_to_grade(most).expect("the folder is sound");
        let count = games.len();
        let graded = games.into_iter().map(|game| (game, Grading::default())).collect();
        assert!(self.0.add_grades(graded, 0).is_ok() && self.0.take_reports().is_empty());
        count
    }

    /// Reads what a start reads.
    pub fn recall(&mut self) {
        assert!(store::recall(&mut self.0, |_| true).troubles.is_empty());
    }
}

/// Reads another program's replay and works out all its figures. Returns its solved 3BV and its
/// ZiNi.
pub fn replay_figures(bytes: &[u8]) -> Option<(usize, usize)> {
    let recording = crate::mines::formats::replay::read(bytes).ok()?;
    Some((
        std::hint::black_box(Figures::of(&recording)).solved_three_bv,
        Difficulty::of(recording.field()).zini,
    ))
}
