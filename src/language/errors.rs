//! Why a file or a pasted text cannot be read. Each cause is worded to follow a colon.

use std::io;

use super::Language;
use crate::lines::LineError;
use crate::mines::formats::position::{self, MAX_SKIPPED_LINES};
use crate::mines::formats::replay::{self, Part, ReplayError};
use crate::mines::formats::shared::{self, SharedError};
use crate::mines::{BoardError, PositionError, Recording};

impl Language {
    pub(crate) fn io_error(self, error: &io::Error) -> String {
        match error.kind() {
            io::ErrorKind::NotFound => self.missing(),
            io::ErrorKind::PermissionDenied => self.not_allowed(),
            io::ErrorKind::NotADirectory | io::ErrorKind::IsADirectory => self.wrong_kind(),
            _ => self.system_error(error.to_string()),
        }
    }

    pub(crate) fn position_error(self, error: &PositionError) -> String {
        use position::Fault::*;
        // Quoted, and spelled out if it is invisible.
        let quoted = |symbol: &char| format!("{symbol:?}");
        let cause = match &error.fault {
            Line(LineError::Io(error)) => self.io_error(error),
            Line(LineError::TooLong(limit)) => self.line_too_long(limit),
            NothingButFiller => self.position_only_filler(MAX_SKIPPED_LINES),
            NoHeader => self.position_not_found(),
            NoTotal => self.position_without_total(),
            Board(error) => self.impossible_board(error),
            MissingRows { found, height } => self.position_missing_rows(found, height),
            ExtraRow(height) => self.position_extra_row(height),
            RowLength { found, width } => self.position_row_length(found, width),
            Symbol(symbol) => self.position_unknown_symbol(quoted(symbol)),
            Reduced(symbol) => self.position_reduced(quoted(symbol)),
            Dot => self.position_unclear_dot(),
            BareRows => self.position_without_header(),
            SecondPosition => self.position_second(),
        };
        self.error_on_line(error.line, cause)
    }

    pub(crate) fn shared_error(self, error: &SharedError) -> String {
        match error {
            SharedError::TooLarge => self.shared_too_large(shared::MAX_BYTES >> 10),
            SharedError::Board(error) => self.impossible_board(error),
            SharedError::NotDealt => self.shared_not_dealt(),
            SharedError::Length { found, expected } => self.shared_length(found, expected),
            SharedError::Letter(letter) => self.shared_letter(format!("{letter:?}")),
            SharedError::Size => self.shared_size(),
            SharedError::FirstTile => self.shared_first_tile(),
            SharedError::Symbol { line, symbol } => {
                self.error_on_line(line, self.shared_symbol(format!("{symbol:?}")))
            }
            SharedError::RowLength { line, found, width } => {
                self.error_on_line(line, self.position_row_length(found, width))
            }
            SharedError::Header => self.shared_header(),
            SharedError::Number(cell) => self.shared_number(self.place(*cell)),
        }
    }

    pub(crate) fn replay_error(self, error: &ReplayError) -> String {
        match error {
            ReplayError::Empty => self.file_empty(),
            ReplayError::TooLarge => self.replay_too_large(replay::MAX_BYTES >> 20),
            ReplayError::Unknown => self.replay_of_unknown_kind(),
            ReplayError::Broken(format, fault) => {
                self.replay_broken(format, self.replay_fault(fault))
            }
            ReplayError::InSet(game, fault) => {
                self.replay_broken_in_set(game, self.replay_fault(fault))
            }
        }
    }

    fn replay_fault(self, fault: &replay::Fault) -> String {
        use replay::Fault::*;
        match fault {
            CutShort(part) => self.replay_cut_short(variant_of(*part)),
            Damaged(part) => self.replay_damaged(variant_of(*part)),
            UnknownVersion(version) => self.replay_unknown_version(version),
            UnknownEvent(code) => self.replay_unknown_event(code),
            Board(error) => self.replay_impossible_board(self.impossible_board(error)),
            Mines => self.replay_wrong_mines(),
            Recursive => self.replay_recursive(),
            TooManyClicks => self.replay_too_many_clicks(Recording::MAX_MOVES),
            TooManySamples => self.replay_too_many_samples(replay::MAX_SAMPLES),
            TooLong => self.replay_too_long(replay::MAX_DAYS),
            NoMove => self.replay_without_move(),
        }
    }

    fn impossible_board(self, error: &BoardError) -> String {
        match error {
            BoardError::Width(range) => self.impossible_width(range.start(), range.end()),
            BoardError::Height(range) => self.impossible_height(range.start(), range.end()),
            BoardError::Mines(range) => self.impossible_total(range.start(), range.end()),
        }
    }
}

/// By which a message chooses its words for the part.
fn variant_of(part: Part) -> &'static str {
    match part {
        Part::Header => "header",
        Part::Width => "width",
        Part::Height => "height",
        Part::MineCount => "mines",
        Part::TileSize => "tile-size",
        Part::Layout => "layout",
        Part::Events => "events",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::Board;
    use Language::{English, German};

    /// The library's own text and the English messages are written twice, and must not drift apart.
    #[track_caller]
    fn assert_translated(own_text: String, describe: impl Fn(Language) -> String) {
        assert_eq!(describe(English), own_text);
        let german = describe(German);
        let is_english = |word: &str| ["the", "is", "it", "its", "of", "and"].contains(&word);
        assert!(german != own_text && !german.split(' ').any(is_english), "{german}");
    }

    fn board_errors() -> [BoardError; 3] {
        [(0, 1, 0), (1, 0, 0), (2, 2, 4)]
            .map(|(width, height, mines)| Board::new(width, height, mines).unwrap_err())
    }

    #[test]
    fn every_fault_of_a_position_is_translated() {
        use position::Fault::*;
        let faults = [
            Line(LineError::TooLong(9)),
            NothingButFiller,
            NoHeader,
            NoTotal,
            MissingRows { found: 2, height: 3 },
            ExtraRow(3),
            RowLength { found: 3, width: 4 },
            Symbol('\u{1b}'),
            Reduced('I'),
            Dot,
            BareRows,
            SecondPosition,
        ];
        for fault in faults.into_iter().chain(board_errors().map(Board)) {
            let error = PositionError { line: 7, fault };
            assert_translated(error.to_string(), |language| language.position_error(&error));
        }
    }

    #[test]
    fn every_fault_of_a_replay_is_translated() {
        use Part::*;
        use replay::Fault::*;
        let mut faults = vec![UnknownVersion(9), UnknownEvent(77), Mines, Recursive, NoMove];
        faults.extend([TooManyClicks, TooManySamples, TooLong]);
        faults.extend(board_errors().map(Board));
        for part in [Header, Width, Height, MineCount, TileSize, Layout, Events] {
            faults.extend([CutShort(part), Damaged(part)]);
        }
        let mut errors = vec![ReplayError::Empty, ReplayError::TooLarge, ReplayError::Unknown];
        errors.push(ReplayError::InSet(2, Mines));
        errors.extend(faults.into_iter().map(|fault| ReplayError::Broken("EVF", fault)));
        for error in errors {
            assert_translated(error.to_string(), |language| language.replay_error(&error));
        }
    }
}
