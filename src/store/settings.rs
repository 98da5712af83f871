//! The player's choices.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::codes::Coded;
use super::controls::{Controls, ControlsRecord};
use super::envelope::{Stored, unpack};
use super::folder::Folder;
use super::ledger::Ledger;
use super::records::BoardRecord;
use super::trouble::Trouble;
use crate::bot::no_guess::BoardGrade;
use crate::language::Language;
use crate::mines::{Board, Level, Opening, PointerPath};
use crate::render::Theme;

const CLASSIC_TILE: u8 = PointerPath::USUAL_TILE_SIZE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// `None` until a level has been chosen.
    pub(crate) board: Option<Board>,
    pub(crate) custom_board: Option<Board>,
    /// `None` follows the locale.
    pub(crate) language: Option<Language>,
    /// The board's pixel factor; `None` suits it to the screen.
    pub(crate) zoom: Option<u8>,
    pub(crate) theme: Theme,
    pub(crate) opening: Opening,
    pub(crate) no_guess: bool,
    /// Of the no-guess boards, while they are on. `None` takes any.
    pub(crate) grade: Option<BoardGrade>,
    /// Whether a click that is not proven safe is stopped.
    pub(crate) coached_play: bool,
    /// Whether hints and auto-play aim for the fewest clicks.
    pub(crate) saves_clicks: bool,
    pub(crate) question_marks: bool,
    pub(crate) name: Option<String>,
    /// Whether the figures of a game are shown while it is played.
    pub(crate) live_figures: bool,
    /// In the window's pixels. For a whole board it takes the place of the zoom.
    pub(crate) tile_size: Option<u8>,
    pub(crate) controls: Controls,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: None,
            custom_board: None,
            language: None,
            zoom: None,
            theme: Theme::default(),
            opening: Opening::default(),
            no_guess: false,
            grade: None,
            coached_play: false,
            saves_clicks: false,
            question_marks: true,
            name: None,
            live_figures: false,
            tile_size: None,
            controls: Controls::default(),
        }
    }
}

/// One change. Storing changes, not whole settings, lets two running copies keep each other's,
/// and keeps the flags of one run out of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Board(Board),
    Language(Language),
    /// Clears the tile size, too.
    Zoom(Option<u8>),
    TileSize(Option<u8>),
    Controls(Controls),
    Theme(Theme),
    Opening(Opening),
    NoGuess(bool),
    /// Switches no-guess boards on, too.
    Grade(Option<BoardGrade>),
    CoachedPlay(bool),
    SavesClicks(bool),
    QuestionMarks(bool),
    Name(String),
    LiveFigures(bool),
}

impl Settings {
    pub(crate) const ZOOMS: RangeInclusive<u8> = 1..=8;
    pub(crate) const TILE_SIZES: [u8; 5] = [16, 20, 24, 28, 32];

    /// The zoom of a screen with a whole board.
    pub(crate) fn board_zoom(&self) -> Option<u8> {
        self.tile_size.map(|size| size / CLASSIC_TILE).or(self.zoom)
    }

    /// The side of a tile there, before that zoom.
    pub(crate) fn drawn_tile(&self) -> i32 {
        self.tile_size.map_or(CLASSIC_TILE, |size| size / (size / CLASSIC_TILE)).into()
    }

    pub(crate) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Board(board) => {
                self.board = Some(board);
                if board.level() == Level::Custom {
                    self.custom_board = Some(board);
                }
            }
            Setting::Language(language) => self.language = Some(language),
            Setting::Zoom(zoom) => {
                self.zoom = zoom;
                self.tile_size = None;
            }
            Setting::TileSize(size) => self.tile_size = size,
            Setting::Controls(controls) => self.controls = controls,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Opening(opening) => self.opening = opening,
            Setting::NoGuess(is_on) => self.no_guess = is_on,
            Setting::Grade(grade) => {
                self.no_guess = true;
                self.grade = grade;
            }
            Setting::CoachedPlay(is_on) => self.coached_play = is_on,
            Setting::SavesClicks(is_on) => self.saves_clicks = is_on,
            Setting::QuestionMarks(is_on) => self.question_marks = is_on,
            Setting::Name(name) => self.name = Some(name),
            Setting::LiveFigures(is_on) => self.live_figures = is_on,
        }
    }
}

impl Folder {
    pub(crate) fn remember(&mut self, setting: Setting) -> Result<(), Trouble> {
        self.update(|settings: &mut Settings| settings.set(setting))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SettingsRecord {
    version_3: Version3,
    tile_size: Option<u8>,
    controls: ControlsRecord,
}

#[derive(Serialize, Deserialize)]
struct Version3 {
    version_2: Version2,
    grade: Option<u8>,
    coached_play: bool,
    saves_clicks: bool,
}

#[derive(Serialize, Deserialize)]
struct Version2 {
    version_1: Version1,
    live_figures: bool,
}

#[derive(Serialize, Deserialize)]
struct Version1 {
    board: Option<BoardRecord>,
    custom_board: Option<BoardRecord>,
    language: Option<u8>,
    zoom: Option<u8>,
    theme: u8,
    opening: u8,
    no_guess: bool,
    question_marks: bool,
    name: Option<String>,
}

impl Ledger for Settings {
    const FILE: &str = "settings.bin";
}

impl Stored for Settings {
    const MAGIC: &[u8; 8] = b"RMCHOICE";
    const VERSION: u16 = 4;
    type Record = SettingsRecord;

    fn to_record(&self) -> SettingsRecord {
        let version_1 = Version1 {
            board: self.board.map(BoardRecord::of),
            custom_board: self.custom_board.map(BoardRecord::of),
            language: self.language.map(Language::to_code),
            zoom: self.zoom,
            theme: self.theme.to_code(),
            opening: self.opening.to_code(),
            no_guess: self.no_guess,
            question_marks: self.question_marks,
            name: self.name.clone(),
        };
        let version_3 = Version3 {
            version_2: Version2 { version_1, live_figures: self.live_figures },
            grade: self.grade.map(BoardGrade::number),
            coached_play: self.coached_play,
            saves_clicks: self.saves_clicks,
        };
        let controls = ControlsRecord::of(self.controls);
        SettingsRecord { version_3, tile_size: self.tile_size, controls }
    }

    /// A value that this release does not know, such as a later one's theme, is left at its default.
    fn from_record(record: SettingsRecord) -> Option<Self> {
        let SettingsRecord { version_3, tile_size, controls } = record;
        let Version3 { version_2, grade, coached_play, saves_clicks } = version_3;
        let Version2 { version_1: record, live_figures } = version_2;
        Some(Self {
            board: record.board.and_then(|board| board.board()),
            custom_board: record.custom_board.and_then(|board| board.board()),
            language: record.language.and_then(Language::from_code),
            zoom: record.zoom.filter(|zoom| Self::ZOOMS.contains(zoom)),
            theme: Theme::from_code(record.theme).unwrap_or_default(),
            opening: Opening::from_code(record.opening).unwrap_or_default(),
            no_guess: record.no_guess,
            grade: grade.and_then(BoardGrade::from_number),
            coached_play,
            saves_clicks,
            question_marks: record.question_marks,
            name: record.name,
            live_figures,
            tile_size: tile_size.filter(|size| Self::TILE_SIZES.contains(size)),
            controls: controls.controls(),
        })
    }

    fn migrate(version: u16, body: &[u8]) -> Option<Self> {
        let lifted = |version_2| Version3 {
            version_2,
            grade: None,
            coached_play: false,
            saves_clicks: false,
        };
        let version_3 = match version {
            1 => lifted(Version2 { version_1: unpack(body)?, live_figures: false }),
            2 => lifted(unpack(body)?),
            3 => unpack(body)?,
            _ => return None,
        };
        let controls = ControlsRecord::of(Controls::default());
        Self::from_record(SettingsRecord { version_3, tile_size: None, controls })
    }
}
