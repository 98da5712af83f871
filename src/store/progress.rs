//! The player's lessons, answers, mistakes, rating and workouts.

use serde::{Deserialize, Serialize};
use skillratings::glicko2::Glicko2Rating;

use super::codes::Coded;
use super::envelope::{Stored, unpack};
use super::folder::Folder;
use super::ledger::Ledger;
use super::records::BoardRecord;
use super::trouble::Trouble;
use crate::coach::mastery::{Event, Evidence};
use crate::coach::mistakes::Mistake;
use crate::coach::path::Lesson;
use crate::coach::progress::{Card, Day, MistakeOrigin, Progress};
use crate::coach::rating::{RatedAnswer, RatedDay, Rating};
use crate::coach::workout::Workouts;
use crate::mines::{Cell, Mark, Position, Tile};
use crate::solver::Pattern;

impl Folder {
    pub(crate) fn learn(&mut self, change: impl FnOnce(&mut Progress)) -> Result<(), Trouble> {
        self.update(change)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ProgressRecord {
    lessons_done: Vec<u8>,
    /// A pattern, what happened, and on which day.
    evidence: Vec<(u8, EventRecord, Day)>,
    cards: Vec<CardRecord>,
    rating: RatingRecord,
    /// The day of the last workout, the streak that it ended, and the longest streak.
    workouts: (Option<Day>, u32, u32),
}

#[derive(Serialize, Deserialize)]
enum EventRecord {
    RightAnswer { millis: Option<u32> },
    WrongAnswer,
    GameMistake,
}

impl EventRecord {
    fn of(event: Event) -> Self {
        match event {
            Event::RightAnswer { millis } => Self::RightAnswer { millis },
            Event::WrongAnswer => Self::WrongAnswer,
            Event::GameMistake => Self::GameMistake,
        }
    }

    fn event(self) -> Event {
        match self {
            Self::RightAnswer { millis } => Event::RightAnswer { millis },
            Self::WrongAnswer => Event::WrongAnswer,
            Self::GameMistake => Event::GameMistake,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct RatingRecord {
    rating: f64,
    deviation: f64,
    volatility: f64,
    puzzles: u32,
    /// A puzzle's pattern, and whether the answer was right.
    latest: Vec<(Option<u8>, bool)>,
    /// A day, and the rating and the count of puzzles at its end.
    days: Vec<(Day, i16, u32)>,
}

impl RatingRecord {
    fn of(Rating { glicko, puzzles, latest, days }: &Rating) -> Self {
        let answer = |it: &RatedAnswer| (it.pattern.map(Pattern::to_code), it.is_right);
        Self {
            rating: glicko.rating,
            deviation: glicko.deviation,
            volatility: glicko.volatility,
            puzzles: *puzzles,
            latest: latest.iter().map(answer).collect(),
            days: days.iter().map(|it| (it.day, it.rating as i16, it.puzzles)).collect(),
        }
    }

    fn rating(self) -> Option<Rating> {
        let Self { rating, deviation, volatility, puzzles, .. } = self;
        let glicko = Glicko2Rating { rating, deviation, volatility };
        let mut rating = Rating { glicko, puzzles, ..Rating::default() };
        for (code, is_right) in self.latest {
            let pattern = match code {
                Some(code) => Some(Pattern::from_code(code)?),
                None => None,
            };
            rating.latest.push(RatedAnswer { pattern, is_right });
        }
        for (day, value, puzzles) in self.days {
            rating.days.push(RatedDay { day, rating: value.into(), puzzles });
        }
        rating.is_sound().then_some(rating)
    }
}

#[derive(Serialize, Deserialize)]
struct CardRecord {
    version_2: Version2Card,
    wrong_flag: Option<(u8, u8)>,
    is_imported: bool,
    date: i64,
}

impl CardRecord {
    fn of(card: &Card) -> Self {
        Self {
            version_2: Version2Card::of(card),
            wrong_flag: card.mistake.wrong_flag.map(|flag| (flag.x(), flag.y())),
            is_imported: card.origin.is_imported,
            date: card.origin.date,
        }
    }

    fn card(self) -> Option<Card> {
        let mut card = self.version_2.card()?;
        card.origin = MistakeOrigin { is_imported: self.is_imported, date: self.date };
        if let Some((x, y)) = self.wrong_flag {
            let flag = Cell::new(x, y);
            if !card.mistake.position.board().contains(flag) {
                return None;
            }
            card.mistake.wrong_flag = Some(flag);
        }
        Some(card)
    }
}

#[derive(Deserialize)]
struct Version2 {
    lessons_done: Vec<u8>,
    /// A pattern, whether the answer was right, and its milliseconds.
    attempts: Vec<(u8, bool, u32)>,
    cards: Vec<Version2Card>,
}

impl Version2 {
    fn progress(self) -> Option<Progress> {
        let mut progress = with_lessons(self.lessons_done)?;
        for card in self.cards {
            let card = card.card()?;
            // A card that has not been put right yet tells of a weakness in games.
            if card.streak == 0 {
                let evidence = Evidence { event: Event::GameMistake, day: card.due };
                progress.note(card.mistake.pattern, evidence);
            }
            progress.cards.push(card);
        }
        for (pattern, is_right, millis) in self.attempts {
            let millis = Some(millis);
            let event = if is_right { Event::RightAnswer { millis } } else { Event::WrongAnswer };
            // Attempts had no date, so they count as long ago.
            progress.note(Pattern::from_code(pattern)?, Evidence { event, day: 0 });
        }
        Some(progress)
    }
}

fn with_lessons(codes: Vec<u8>) -> Option<Progress> {
    let lessons_done = codes.into_iter().map(Lesson::from_code).collect::<Option<_>>()?;
    Some(Progress { lessons_done, ..Progress::default() })
}

#[derive(Serialize, Deserialize)]
struct Version2Card {
    board: BoardRecord,
    /// In reading order: a number, [`COVERED`] or [`FLAGGED`].
    tiles: Vec<u8>,
    played: (u8, u8),
    pattern: u8,
    due: Day,
    streak: u8,
}

const COVERED: u8 = 9;
const FLAGGED: u8 = 10;

impl Version2Card {
    fn of(&Card { ref mistake, due, streak, .. }: &Card) -> Self {
        let Mistake { position, played, pattern, .. } = mistake;
        let tile = |cell| {
            position.view().number(cell).unwrap_or(if position.is_flagged(cell) {
                FLAGGED
            } else {
                COVERED
            })
        };
        let board = BoardRecord::of(position.board());
        let tiles = position.board().cells().map(tile).collect();
        Self {
            board,
            tiles,
            played: (played.x(), played.y()),
            pattern: pattern.to_code(),
            due,
            streak,
        }
    }

    fn card(self) -> Option<Card> {
        let played = Cell::new(self.played.0, self.played.1);
        let board = self
            .board
            .board()
            .filter(|board| board.area() == self.tiles.len() && board.contains(played))?;
        let position = Position::of_tiles(board, |cell| {
            match self.tiles
                [usize::from(cell.y()) * usize::from(board.width()) + usize::from(cell.x())]
            {
                number @ 0..=8 => Tile::Number(number),
                FLAGGED => Tile::Covered(Mark::Flag),
                _ => Tile::Covered(Mark::None),
            }
        });
        Some(Card {
            mistake: Mistake {
                position,
                played,
                wrong_flag: None,
                pattern: Pattern::from_code(self.pattern)?,
            },
            due: self.due,
            streak: self.streak,
            origin: MistakeOrigin::default(),
        })
    }
}

impl Ledger for Progress {
    const FILE: &str = "progress.bin";
}

impl Stored for Progress {
    const MAGIC: &[u8; 8] = b"RMLEARNT";
    const VERSION: u16 = 3;
    type Record = ProgressRecord;

    fn to_record(&self) -> ProgressRecord {
        let mut evidence = Vec::new();
        for (pattern, of_pattern) in &self.evidence {
            for &Evidence { event, day } in of_pattern {
                evidence.push((pattern.to_code(), EventRecord::of(event), day));
            }
        }
        let Workouts { last_day, streak, best_streak } = self.workouts;
        ProgressRecord {
            lessons_done: self.lessons_done.iter().map(|lesson| lesson.to_code()).collect(),
            evidence,
            cards: self.cards.iter().map(CardRecord::of).collect(),
            rating: RatingRecord::of(&self.rating),
            workouts: (last_day, streak, best_streak),
        }
    }

    fn from_record(record: ProgressRecord) -> Option<Self> {
        let mut progress = with_lessons(record.lessons_done)?;
        for (pattern, event, day) in record.evidence {
            progress.note(Pattern::from_code(pattern)?, Evidence { event: event.event(), day });
        }
        for card in record.cards {
            progress.cards.push(card.card()?);
        }
        progress.rating = record.rating.rating()?;
        let (last_day, streak, best_streak) = record.workouts;
        progress.workouts = Workouts { last_day, streak, best_streak };
        Some(progress)
    }

    fn migrate(version: u16, body: &[u8]) -> Option<Self> {
        match version {
            2 => unpack::<Version2>(body)?.progress(),
            _ => None,
        }
    }
}
