//! Connect Four.

use super::Language;
use crate::four::{Skill, Verdict};

impl Language {
    pub(crate) fn skill(self, skill: Skill) -> String {
        match skill {
            Skill::Random => self.random(),
            Skill::Easy => self.easy(),
            Skill::Medium => self.medium(),
            Skill::Hard => self.hard(),
            Skill::Perfect => self.perfect(),
        }
    }

    /// Short enough to stand over a column.
    pub(crate) fn column_verdict(self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Win => self.column_wins(),
            Verdict::Draw => self.column_draws(),
            Verdict::Loss => self.column_loses(),
        }
    }
}

phrases! {
    connect_four: "Connect Four", "4 gewinnt";
    four_title: "Connect Four!", "4 gewinnt!";
    versus_computer_title: "Versus Computer - Game", "Gegen Computer - Spiel";
    multiplayer_title: "Multiplayer - Game", "Mehrspieler - Spiel";
    two_players: "2 players", "2 Spieler";
    single_player: "Single player", "Einzelspieler";
    title_screen: "Title screen", "Startseite";
    rematch: "Rematch", "Revanche";
    drop_disc: "Drop a disc", "Stein einwerfen";
    move_menu: "Move", "Zug";
    column(number: usize): "Column {number}", "Spalte {number}";
    stop_rating: "Stop rating", "Bewertung abbrechen";
    rate_columns: "Rate the columns", "Spalten bewerten";

    player(number: usize): "Player {number}", "Spieler {number}";
    computer: "Computer", "Computer";
    colour_of(player: &str): "{player}: colour", "{player}: Farbe";
    strength: "The computer's strength", "Spielstärke des Computers";
    random: "Random", "Zufall";
    perfect: "Perfect", "Perfekt";
    computer_begins: "The computer begins", "Der Computer beginnt";
    start: "Start", "Los";
    no_colour(player: &str): "{player} has no colour yet.", "{player} hat noch keine Farbe.";
    same_colour: "The two players need different colours.", "Beide brauchen verschiedene Farben.";

    turn_of(player: &str): "{player} to move", "{player} ist am Zug";
    winner(player: &str): "{player} wins!", "{player} gewinnt!";
    computer_wins: "The computer wins!", "Der Computer gewinnt!";
    drawn: "A draw!", "Unentschieden!";
    game_over: "Game over", "Partie beendet";
    column_is_full(column: usize): "Column {column} is full. Choose another.",
        "Spalte {column} ist voll. Wähle eine andere.";
    wins_of(player: &str, wins: usize): "{player}: {wins}", "{player}: {wins}";
    draws(count: usize): "Draws: {count}", "Remis: {count}";
    four_welcome: "Get four in a row before the other side does.", "Wer zuerst vier in einer Reihe hat, gewinnt.";
    way_back: "F4 goes back to Minesweeper.", "F4 führt zurück zu Minesweeper.";
    how_to_drop: "Click a column, or press 1 to 7.\nH rates the columns, U takes a move back.",
        "Klick auf eine Spalte oder drück 1 bis 7.\nH bewertet die Spalten, U nimmt zurück.";
    computer_thinks: "The computer is thinking…", "Der Computer denkt nach\u{a0}…";
    how_to_go_on: "F2 starts a rematch, U takes a move back.", "F2 startet die Revanche, U nimmt zurück.";
    column_wins: "Win", "Sieg";
    column_draws: "Draw", "Remis";
    column_loses: "Loss", "Verl.";
    columns_being_rated: "How each column ends under perfect play. ? is not proven yet; Esc stops the search.",
        "So endet jede Spalte bei perfektem Spiel. ? ist noch nicht bewiesen; Esc bricht die Suche ab.";
    rating_stopped: "The search was stopped; ? is not proven. H starts it again.",
        "Die Suche ist abgebrochen; ? ist nicht bewiesen. H startet sie neu.";
    columns_rated: "How each column ends for the player to move, under perfect play.",
        "So endet jede Spalte bei perfektem Spiel für den, der am Zug ist.";
    four_rules: "Take turns to drop a disc into one of the seven columns. It falls to the lowest free place.\n\nFour of your discs in a row win: across, upright or diagonal. A full board without such a row is a draw.\n\nWith perfect play, whoever begins wins.",
        "Ihr werft abwechselnd einen Stein in eine der sieben Spalten. Er fällt auf den untersten freien Platz.\n\nVier eigene Steine in einer Reihe gewinnen: waagerecht, senkrecht oder schräg. Ist das Brett vorher voll, endet die Partie unentschieden.\n\nBei perfektem Spiel gewinnt, wer beginnt.";
}
