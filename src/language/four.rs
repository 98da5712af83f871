//! Connect Four.

use super::Language;
use crate::coach::four::review::Judgement;
use crate::four::{Column, Skill, Verdict};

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

    pub(crate) fn four_judgement(self, played: Column, judgement: &Judgement) -> String {
        let sentence = match (judgement.before, judgement.after) {
            (Verdict::Win, Verdict::Win) => self.keeps_win(played),
            (Verdict::Draw, Verdict::Draw) => self.keeps_draw(played),
            (Verdict::Loss, _) => self.was_lost(played),
            (Verdict::Win, Verdict::Draw) => self.win_to_draw(played),
            (Verdict::Win, _) => self.win_to_loss(played),
            (Verdict::Draw, _) => self.draw_to_loss(played),
        };
        let sentence = self.numbered_move(judgement.index + 1, &sentence);
        let Some(&better) = judgement.line.first() else { return sentence };
        let line: Vec<String> = judgement.line.iter().map(Column::to_string).collect();
        self.with_better_column(&sentence, better, &line.join("\u{a0}"))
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
    red: "Red", "Rot";
    yellow: "Yellow", "Gelb";
    blue: "Blue", "Blau";
    green: "Green", "Grün";
    column(column: Column): "Column {column}", "Spalte {column}";
    column_is_full(column: Column): "Column {column} is full. Choose another.", "Spalte {column} ist voll. Wähle eine andere.";
    how_to_go_on: "V shows where the game turned. F2 starts a rematch, U takes a move back.", "V zeigt, wo die Partie kippte. F2 startet die Revanche, U nimmt zurück.";
    in_moves(length: u8): "in {length}", "in {length}";
    columns_being_rated: "How each column ends under perfect play. ? is not proven yet. H turns this off.", "So endet jede Spalte bei perfektem Spiel. ? ist noch nicht bewiesen. H schaltet das ab.";
    best_wins(column: Column, length: u8): "Column {column} wins in {length}, whatever the other side does. The best columns are framed.", "Spalte {column} gewinnt in {length}, egal was der Gegner tut. Die besten Spalten sind umrahmt.";
    best_draws(column: Column): "No column forces a win, but column {column} holds the draw. The best columns are framed.", "Keine Spalte erzwingt den Sieg, aber Spalte {column} hält das Remis. Die besten sind umrahmt.";
    best_defends(column: Column, length: u8): "Against perfect play all columns lose. Column {column} holds out longest: it loses in {length}.", "Gegen perfektes Spiel verliert jede Spalte. Spalte {column} hält am längsten: Sie verliert in {length}.";
    review_this_game: "Review this game", "Diese Partie auswerten";
    grading(done: usize, moves: usize): "Grading the moves, from the last back: {done} of {moves}…", "Ich bewerte die Züge von hinten: {done} von {moves}\u{a0}…";
    thrown_away(count: usize): "Wins and draws thrown away: {count}.", "Verschenkte Siege und Remis: {count}.";
    keeps_win(column: Column): "Column {column} keeps the win.", "Spalte {column} hält den Sieg fest.";
    keeps_draw(column: Column): "Column {column} keeps the draw.", "Spalte {column} hält das Remis.";
    was_lost(column: Column): "Column {column}. Against perfect play, every column loses here.", "Spalte {column}. Gegen perfektes Spiel verliert hier jede Spalte.";
    win_to_draw(column: Column): "Column {column} turns a win into a draw.", "Spalte {column} macht aus dem Sieg ein Remis.";
    win_to_loss(column: Column): "Column {column} turns a win into a loss.", "Spalte {column} macht aus dem Sieg eine Niederlage.";
    draw_to_loss(column: Column): "Column {column} turns a draw into a loss.", "Spalte {column} macht aus dem Remis eine Niederlage.";
    with_better_column(sentence: &str, better: Column, line: &str): "{sentence} Better is {better}, with the line {line}.", "{sentence} Besser ist {better}, mit der Folge {line}.";
    four_review_legend: "The board is as it was before a move. Over the column that was played stands how the game ends from there under perfect play.\n\nAfter a mistake, the better column is framed, and the numbered rings show how the game could go on.\n\nOn the timeline, a tall bar is a win or a draw that was thrown away. Grey bars are the computer's.\n\nT plays on from the position shown.", "Das Brett zeigt die Lage vor einem Zug. Über der gespielten Spalte steht, wie die Partie danach bei perfektem Spiel endet.\n\nBei einem Fehler ist die bessere Spalte umrahmt; die Ringe mit Zahlen zeigen, wie es weiterginge.\n\nEin hoher Balken der Zeitleiste ist ein verschenkter Sieg oder ein verschenktes Remis. Graue gehören dem Computer.\n\nT spielt ab hier weiter.";
    puzzles: "Puzzles", "Rätsel";
    win_in(length: u8): "Win in {length}", "Sieg in {length}";
    missed_wins: "My missed wins", "Meine verpassten Siege";
    no_missed_wins: "Your latest games hold no quick win that you missed.", "In deinen letzten Partien hast du keinen schnellen Sieg verpasst.";
    puzzle_task(length: u8): "You play red. Get four in a row with {length} discs, whatever yellow does.", "Du spielst Rot. Schaff mit {length} Steinen vier in einer Reihe, egal was Gelb tut.";
    last_puzzle_move: "You play red. Complete four in a row.", "Du spielst Rot. Mach vier in einer Reihe voll.";
    puzzle_slip(wrong: Column, better: Column, length: u8): "Column {wrong} does not force a win in {length}. Column {better} does: play it and see why.", "Spalte {wrong} erzwingt keinen Sieg in {length}. Spalte {better} schon: Spiel sie und sieh, warum.";
    puzzle_solved: "Solved! A click or Enter brings the next. The Puzzles menu has longer ones.", "Gelöst! Ein Klick oder Eingabe bringt das nächste. Längere gibt es im Menü Rätsel.";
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
    rate_columns: "Rate the columns", "Spalten bewerten";

    player(number: usize): "Player {number}", "Spieler {number}";
    computer: "Computer", "Computer";
    colour_of(player: &str): "{player}: colour", "{player}: Farbe";
    strength: "The computer's strength", "Spielstärke des Computers";
    random: "Random", "Zufall";
    perfect: "Perfect", "Perfekt";
    computer_begins: "The computer begins", "Der Computer beginnt";
    start: "Start", "Los";

    turn_of(player: &str): "{player} to move", "{player} ist am Zug";
    winner(player: &str): "{player} wins!", "{player} gewinnt!";
    computer_wins: "The computer wins!", "Der Computer gewinnt!";
    drawn: "A draw!", "Unentschieden!";
    game_over: "Game over", "Partie beendet";
    wins_of(player: &str, wins: usize): "{player}: {wins}", "{player}: {wins}";
    draws(count: usize): "Draws: {count}", "Remis: {count}";
    four_welcome: "Get four in a row before the other side does.", "Wer zuerst vier in einer Reihe hat, gewinnt.";
    way_back: "F4 goes back to Minesweeper.", "F4 führt zurück zu Minesweeper.";
    how_to_drop: "Click a column, or press 1 to 7.\nH rates the columns, U takes a move back.",
        "Klick auf eine Spalte oder drück 1 bis 7.\nH bewertet die Spalten, U nimmt zurück.";
    computer_thinks: "The computer is thinking…", "Der Computer denkt nach\u{a0}…";
    column_wins: "Win", "Sieg";
    column_draws: "Draw", "Remis";
    column_loses: "Loss", "Verl.";
    four_rules: "Take turns to drop a disc into one of the seven columns. It falls to the lowest free place.\n\nFour of your discs in a row win: across, upright or diagonal. A full board without such a row is a draw.\n\nWith perfect play, whoever begins wins.",
        "Ihr werft abwechselnd einen Stein in eine der sieben Spalten. Er fällt auf den untersten freien Platz.\n\nVier eigene Steine in einer Reihe gewinnen: waagerecht, senkrecht oder schräg. Ist das Brett vorher voll, endet die Partie unentschieden.\n\nBei perfektem Spiel gewinnt, wer beginnt.";
}
