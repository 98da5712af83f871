//! The Minesweeper screen and its dialogs.

use super::Language;
use crate::mines::{Board, BoardError, Difficulty, Figures, Level};

impl Language {
    pub(crate) fn level(self, level: Level) -> String {
        match level {
            Level::Easy => self.easy(),
            Level::Medium => self.medium(),
            Level::Hard => self.hard(),
            Level::Custom => self.custom(),
        }
    }

    pub(crate) fn board(self, board: Board) -> String {
        self.board_size(board.width(), board.height(), board.mines())
    }

    pub(crate) fn mines_title(self, board: Board, state: Option<String>) -> String {
        let parts = [self.minesweeper(), self.level(board.level())].into_iter().chain(state);
        parts.collect::<Vec<_>>().join(" - ")
    }

    /// The few that are told after every game.
    pub(crate) fn figures(self, figures: &Figures) -> String {
        let (rate, efficiency) = (
            self.decimal(figures.speed(), 2),
            self.percent_of(&self.decimal(100.0 * figures.efficiency(), 0)),
        );
        self.game_figures(
            &self.seconds(figures.millis),
            &solved_of_all(figures),
            &rate,
            figures.clicks.total(),
            &efficiency,
        )
    }

    /// Those that say nothing of the mines.
    pub(crate) fn live_figures(self, figures: &Figures) -> String {
        self.clicks_and_path(&clicks_by_kind(figures), &self.decimal(figures.path, 0))
    }

    /// Labels and values.
    pub(crate) fn all_figures(
        self,
        figures: &Figures,
        difficulty: Difficulty,
    ) -> Vec<(String, String)> {
        let estimate =
            figures.estimated_millis().filter(|_| figures.solved_three_bv < figures.three_bv);
        let rows = [
            (self.time(), Some(self.seconds(figures.millis))),
            (self.estimated_time(), estimate.map(|millis| self.seconds(millis))),
            ("3BV".into(), Some(solved_of_all(figures))),
            ("3BV/s".into(), Some(self.decimal(figures.speed(), 3))),
            ("STNB".into(), figures.stnb().map(|stnb| self.decimal(stnb, 1))),
            (self.clicks_by_kind(), Some(clicks_by_kind(figures))),
            (self.effective_clicks(), Some(figures.effective_clicks.to_string())),
            (self.ioe(), Some(self.decimal(figures.efficiency(), 3))),
            (self.path(), Some(self.decimal(figures.path, 0))),
            (self.zini(), Some(format!("{} / {}", difficulty.zini, difficulty.human_zini))),
            (
                self.openings_and_islands(),
                Some(format!("{} / {}", difficulty.openings, difficulty.islands)),
            ),
        ];
        rows.into_iter().filter_map(|(label, value)| Some((label, value?))).collect()
    }

    pub(crate) fn no_guess_from_next_game(self, is_on: bool) -> String {
        if is_on { self.no_guess_next() } else { self.ordinary_next() }
    }

    pub(crate) fn board_error(self, error: &BoardError) -> String {
        match error {
            BoardError::Width(range) => self.width_range(*range.start(), *range.end()),
            BoardError::Height(range) => self.height_range(*range.start(), *range.end()),
            BoardError::Mines(range) => self.mines_range(*range.start(), *range.end()),
        }
    }
}

fn solved_of_all(figures: &Figures) -> String {
    let (solved, all) = (figures.solved_three_bv, figures.three_bv);
    if solved == all { all.to_string() } else { format!("{solved}/{all}") }
}

fn clicks_by_kind(Figures { clicks, .. }: &Figures) -> String {
    format!("{} + {} + {}", clicks.left, clicks.right, clicks.double)
}

phrases! {
    figures_caption: "Figures", "Kennzahlen";
    show_live_figures: "Live figures", "Kennzahlen im Spiel";
    clicks_and_path(clicks: &str, path: &str): "Clicks (left + right + chords): {clicks} · Path\u{a0}{path}", "Klicks (links + rechts + doppelt): {clicks} · Weg\u{a0}{path}";
    time: "Time", "Zeit";
    estimated_time: "Estimated time", "Hochgerechnete Zeit";
    clicks_by_kind: "Left + right + chords", "Links + rechts + doppelt";
    effective_clicks: "Effective clicks", "Wirksame Klicks";
    ioe: "Efficiency (IOE)", "Effizienz (IOE)";
    path: "Path in pixels", "Weg in Pixeln";
    zini: "ZiNi / human ZiNi", "ZiNi / Human-ZiNi";
    openings_and_islands: "Openings / islands", "Öffnungen / Inseln";
    classic_beginner: "Windows XP's Beginner: 9 × 9, 10", "Anfänger aus Windows XP: 9 × 9, 10";
    minesweeper: "Minesweeper", "Minesweeper";
    easy: "Easy", "Leicht";
    medium: "Medium", "Mittel";
    hard: "Hard", "Schwer";
    custom: "Custom", "Eigenes";
    custom_board: "Custom board", "Eigenes Brett";
    title_won: "won", "gewonnen";
    title_lost: "lost", "verloren";
    title_paused: "paused", "Pause";
    title_replay: "replay", "Wiedergabe";

    choose_level: "Choose a level", "Wähle eine Stufe";
    board_size(width: u8, height: u8, mines: usize): "{width} × {height}, {mines} mines",
        "{width} × {height}, {mines} Minen";
    largest_board(side: usize): "up to {side} × {side}", "bis {side} × {side}";
    custom_limits(least: usize, most: usize, mines: usize): "Each side takes {least} to {most} tiles, and the board up to {mines} mines.",
        "Jede Seite hat {least} bis {most} Felder, das Brett bis zu {mines} Minen.";
    width: "Width", "Breite";
    height: "Height", "Höhe";
    mines: "Mines", "Minen";
    width_range(least: usize, most: usize): "The width must be a number from {least} to {most}.",
        "Die Breite muss eine Zahl von {least} bis {most} sein.";
    height_range(least: usize, most: usize): "The height must be a number from {least} to {most}.",
        "Die Höhe muss eine Zahl von {least} bis {most} sein.";
    mines_range(least: usize, most: usize): "A board of this size takes from {least} to {most} mines.",
        "Auf ein Brett dieser Größe passen {least} bis {most} Minen.";

    flags(placed: usize, mines: usize): "Flags {placed}/{mines}", "Fahnen {placed}/{mines}";
    no_guess: "No-guess", "Ohne Raten";
    assisted: "Assisted", "Mit Hilfe";
    auto_playing: "Auto-play", "Automatik";
    practice: "Practice", "Übung";
    welcome: "Left click opens a tile, right click flags it.\nH gives a hint. New here? L teaches you.",
        "Linksklick deckt auf, Rechtsklick markiert.\nH gibt einen Tipp. Neu hier? L erklärt alles.";
    practice_does_not_rank: "This game is practice and does not rank.",
        "Diese Partie ist eine Übung und wird nicht gewertet.";
    paused: "Paused", "Pause";
    how_to_resume: "Paused. Press P or click the field to go on.",
        "Pause. Weiter mit P oder einem Klick aufs Brett.";
    won: "You won!", "Gewonnen!";
    game_figures(time: &str, solved: &str, rate: &str, clicks: usize, efficiency: &str):
        "{time} · 3BV\u{a0}{solved} · {rate}\u{a0}3BV/s · Clicks\u{a0}{clicks} · Efficiency\u{a0}{efficiency}",
        "{time} · 3BV\u{a0}{solved} · {rate}\u{a0}3BV/s · Klicks\u{a0}{clicks} · Effizienz\u{a0}{efficiency}";

    no_guess_next: "From the next game on, no board needs a guess. F2 starts one.",
        "Ab der nächsten Partie geht jedes Brett ohne Raten auf. F2 startet sie.";
    ordinary_next: "From the next game on, boards are ordinary again.",
        "Ab der nächsten Partie gibt es wieder gewöhnliche Bretter.";
    dealing: "Looking for a board that needs no guess…", "Ich suche ein Brett, das ohne Raten aufgeht\u{a0}…";
    no_fair_board_title: "No fair board", "Kein faires Brett";
    no_fair_board: "No board of this size and mine count was found that logic alone can finish.",
        "In dieser Größe und mit dieser Minenzahl fand sich kein Brett, das ohne Raten aufgeht.";
    search_again: "Search again", "Noch einmal suchen";
    play_ordinary_board: "Play an ordinary board", "Gewöhnliches Brett spielen";
    change_board: "Change the board…", "Brett ändern\u{a0}…";
}
