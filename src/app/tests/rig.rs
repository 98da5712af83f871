//! The app with a clock that is turned by hand, a disk in memory and no threads.

use std::collections::VecDeque;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::*;
use crate::app::mines::{BoardLayout, Play, Viewer};
use crate::mines::{Game, Tile};
use crate::render::{Colour, Point, Rect, Theme};
use crate::store::{self, Folder, MemoryDisk};
use crate::ui::Mouse;
use crate::user_files::UserFiles;

pub(super) const DESKTOP: Surroundings = Surroundings {
    locale: Language::English,
    monitor: Monitor::new(Size::new(1920, 1080), Monitor::USUAL_DPI),
    entropy: 7,
};

pub(super) const FIRST_DAY: DateTime = jiff::civil::datetime(2030, 5, 6, 12, 0, 0, 0);

pub(super) fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

pub(super) struct Rig {
    pub(super) app: App,
    pub(super) now: Millis,
    pub(super) disk: MemoryDisk,
    pub(super) folder: Folder,
    pub(super) clipboard: Option<Pasted>,
    /// While set, jobs pile up unanswered.
    pub(super) is_engine_slow: bool,
    pub(super) jobs: VecDeque<Effect>,
}

impl Clipboard for Option<Pasted> {
    fn paste(&mut self) -> Result<Pasted, PasteError> {
        self.take().ok_or(PasteError::Empty)
    }

    fn copy(&mut self, text: String) -> bool {
        *self = Some(Pasted::Text(text));
        true
    }
}

impl Rig {
    pub(super) fn new(launch: Launch) -> Self {
        Self::start(launch, DESKTOP, MemoryDisk::default())
    }

    pub(super) fn start(launch: Launch, surroundings: Surroundings, disk: MemoryDisk) -> Self {
        let mut folder = Folder::on(disk.clone());
        let memory = store::recall(&mut folder, |saved| launch.resumes(saved));
        let app = App::new(launch, memory, surroundings);
        let mut rig = Self {
            app,
            now: 0,
            disk,
            folder,
            clipboard: None,
            is_engine_slow: false,
            jobs: VecDeque::new(),
        };
        rig.send(Event::Date(FIRST_DAY.to_zoned(TimeZone::UTC).unwrap()));
        rig
    }

    /// Starts again on the same folder, as after a kill.
    pub(super) fn restarted(self) -> Self {
        self.restarted_with(Launch::default())
    }

    pub(super) fn restarted_with(self, launch: Launch) -> Self {
        drop(self.folder);
        Self::start(launch, Surroundings { entropy: self.now + 8, ..DESKTOP }, self.disk)
    }

    /// Another copy, beside this one.
    pub(super) fn second_window(&self) -> Self {
        let surroundings = Surroundings { entropy: 99, ..DESKTOP };
        Self::start(Launch::default(), surroundings, self.disk.clone())
    }

    pub(super) fn closed_and_restarted(mut self) -> Self {
        self.send(Event::Close);
        self.restarted()
    }

    pub(super) fn send(&mut self, event: Event) {
        let effects = self.app.update(self.now, event);
        self.carry_out(effects);
    }

    pub(super) fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut replies = Vec::new();
        for effect in effects {
            let reply = |answer| replies.push(Event::Answer(answer));
            match effect {
                Effect::Compute(_) | Effect::ComputeLong(_) => self.jobs.push_back(effect),
                Effect::Folder(task) => task.run(&mut self.folder, reply),
                Effect::Clipboard(task) => task.run(&mut self.clipboard, reply),
                Effect::Files(task) => task.run(&mut UserFiles, reply),
            }
        }
        replies.extend(self.folder.take_reports().into_iter().map(Event::Trouble));
        for reply in replies {
            self.send(reply);
        }
        while !self.is_engine_slow && self.answer_one() {}
    }

    /// Runs the oldest job, and returns its answers without delivering them.
    pub(super) fn think(&mut self) -> Option<Vec<Event>> {
        let mut answers = Vec::new();
        if let Effect::Compute(task) | Effect::ComputeLong(task) = self.jobs.pop_front()? {
            task.run(&mut (), |answer| answers.push(Event::Answer(answer)));
        }
        Some(answers)
    }

    pub(super) fn answer_one(&mut self) -> bool {
        self.think()
            .map(|answers| answers.into_iter().for_each(|answer| self.send(answer)))
            .is_some()
    }

    pub(super) fn catch_up(&mut self) {
        self.is_engine_slow = false;
        self.send(Event::Tick);
    }

    /// Mends the disk, and lets the folder save what waits.
    pub(super) fn mend_disk(&mut self) -> &mut Self {
        self.disk.set_fault(store::Fault::None);
        self.folder.retry();
        assert!(!self.folder.is_behind());
        self.send(Event::CaughtUp);
        self
    }

    pub(super) fn sleep_for_days(&mut self, days: i32) -> &mut Self {
        self.send(Event::Date(self.app.context.date() + jiff::Span::new().days(days)));
        self
    }

    /// Lets time pass, with a tick whenever the app has asked for one.
    pub(super) fn wait(&mut self, millis: Millis) -> &mut Self {
        let end = self.now + millis;
        while let Some(due) = self.app.next_tick().filter(|&due| due <= end) {
            self.now = self.now.max(due);
            self.send(Event::Tick);
        }
        self.now = end;
        self
    }

    pub(super) fn press(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().for_each(|&key| self.send(Event::Key(key.into())));
        self
    }

    /// A newline is Enter, a tab is Tab.
    pub(super) fn write(&mut self, text: &str) -> &mut Self {
        let key = |letter| match letter {
            '\n' => Key::Enter,
            '\t' => Key::Tab,
            _ => Key::Char(letter),
        };
        self.press(&text.chars().map(key).collect::<Vec<_>>())
    }

    /// The middle of a rectangle of the stage, in the window's pixels.
    pub(super) fn middle_of(&self, rect: Rect) -> Point {
        self.app.layout().stage.to_window(rect).centred(Size::default()).corner()
    }

    pub(super) fn board_layout(&self) -> BoardLayout {
        let context = &self.app.context;
        BoardLayout::new(
            self.game().board(),
            context.settings().drawn_tile(),
            context.largest_stage,
        )
    }

    pub(super) fn tile_at(&self, x: u8, y: u8) -> Point {
        self.middle_of(self.board_layout().tile(Cell::new(x, y)))
    }

    pub(super) fn gesture(&mut self, gesture: Gesture, at: Point) -> &mut Self {
        self.send(Event::Mouse(Mouse { gesture, at, with_ctrl: false }));
        self
    }

    pub(super) fn click_at(&mut self, button: Button, at: Point) -> &mut Self {
        self.gesture(Gesture::Press(button), at).gesture(Gesture::Release(button), at)
    }

    pub(super) fn open(&mut self, x: u8, y: u8) -> &mut Self {
        self.click_at(Button::Left, self.tile_at(x, y))
    }

    pub(super) fn mark(&mut self, x: u8, y: u8) -> &mut Self {
        self.click_at(Button::Right, self.tile_at(x, y))
    }

    /// Opens every free tile, a tenth of a second apart.
    pub(super) fn win(&mut self) -> &mut Self {
        self.open(0, 0);
        while let Some(cell) = self.covered(false) {
            self.wait(100).open(cell.x(), cell.y());
            assert_ne!(self.covered(false), Some(cell), "the click did not go through");
        }
        self
    }

    pub(super) fn lose(&mut self) -> &mut Self {
        let Some(mine) = self.open(0, 0).covered(true) else { return self };
        self.wait(100).open(mine.x(), mine.y())
    }

    /// The first unflagged covered tile that is, or is not, a mine.
    pub(super) fn covered(&self, is_mine: bool) -> Option<Cell> {
        let game = self.game();
        game.board()
            .cells()
            .find(|&cell| game.can_open(cell) && game.field().is_mine(cell) == is_mine)
    }

    /// The one on the screen.
    pub(super) fn game(&self) -> &Game {
        let mines = if self.shows_four() { &self.app.hidden } else { &self.app.shown };
        mines.find().map_or_else(|| mines.find::<Play>().unwrap().game(), Viewer::game)
    }

    pub(super) fn shows_four(&self) -> bool {
        self.app.shown.find::<Play>().is_none()
    }

    pub(super) fn run(&mut self, command: impl Into<Command>) -> &mut Self {
        self.app.run(Some(command.into()));
        self.send(Event::Tick);
        self
    }

    pub(super) fn tile(&self, x: u8, y: u8) -> Tile {
        self.game().tile(Cell::new(x, y))
    }

    pub(super) fn picture(&self) -> Frame {
        let mut frame = Frame::default();
        self.app.draw(&mut frame);
        frame
    }

    /// The logical pixels of a rectangle of the stage.
    pub(super) fn pixels(&self, rect: Rect) -> Vec<Colour> {
        let (picture, stage) = (self.picture(), self.app.layout().stage);
        let points = (rect.y..rect.bottom())
            .flat_map(|y| (rect.x..rect.right()).map(move |x| Point::new(x, y)));
        points
            .map(|point| picture.colour(stage.to_window(Size::default().at(point)).corner()))
            .collect()
    }

    pub(super) fn tile_pixels(&self, x: u8, y: u8) -> Vec<Colour> {
        self.pixels(self.board_layout().tile(Cell::new(x, y)))
    }

    /// The number that the display at `corner` shows, read from its pixels.
    fn led(&self, corner: Point) -> i64 {
        let shown = self.pixels(crate::render::LED_SIZE.at(corner));
        let mut sample = Frame::default();
        sample.resize(crate::render::LED_SIZE);
        let mut shows = |&value: &i64| {
            Canvas::new(&mut sample, Theme::Classic.palette()).led(Point::default(), value);
            sample.pixels().iter().map(|&rgb| Colour(rgb)).eq(shown.iter().copied())
        };
        (0..=999).chain(-99..0).find(&mut shows).unwrap()
    }

    pub(super) fn counter(&self) -> i64 {
        self.led(self.board_layout().mine_counter())
    }

    pub(super) fn clock(&self) -> i64 {
        self.led(self.board_layout().stopwatch())
    }

    /// All the text in the window.
    pub(super) fn text(&self) -> String {
        self.picture().text().replace('\u{a0}', " ")
    }

    #[track_caller]
    pub(super) fn says(&mut self, words: &str) -> &mut Self {
        assert!(self.text().contains(words), "{words:?} is not in {:?}", self.text());
        self
    }

    /// Where a line may break without a space, as in Chinese.
    #[track_caller]
    pub(super) fn says_in_lines(&mut self, words: &str) -> &mut Self {
        assert!(
            without_spaces(&self.text()).contains(&without_spaces(words)),
            "{words:?} is not in {:?}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub(super) fn lacks(&mut self, words: &str) -> &mut Self {
        assert!(!self.text().contains(words), "{words:?} is in {:?}", self.text());
        self
    }

    /// Clicks the text that was drawn last, and so lies on top.
    #[track_caller]
    pub(super) fn click_text(&mut self, words: &str) -> &mut Self {
        let place = self
            .picture()
            .place_of(words)
            .unwrap_or_else(|| panic!("{words:?} is not in {:?}", self.text()));
        self.click_at(Button::Left, place).wait(400)
    }
}
