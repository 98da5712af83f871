//! The history browser, and the Open dialog.

use super::Language;

phrases! {
    history: "History", "Verlauf";
    view_menu: "View", "Ansicht";
    games_page: "Games", "Partien";
    bests_page: "Bests", "Rekorde";
    trends_page: "Trends", "Trends";
    losses_page: "Losses", "Niederlagen";
    next_page: "Next page", "Nächste Seite";
    open_game: "Review the game", "Partie auswerten";
    filter_by(what: &str): "Filter by {what}", "Filter: {what}";
    by_level: "level", "Stufe";
    by_outcome: "outcome", "Ausgang";
    by_flags: "flags", "Fahnen";
    by_source: "source", "Herkunft";
    sort_by_next: "Sort by the next column", "Nach nächster Spalte sortieren";
    reverse_order: "Reverse the order", "Reihenfolge umkehren";
    all_levels: "All levels", "Alle Stufen";
    all_outcomes: "Won or lost", "Jeder Ausgang";
    any_flags: "Flags or none", "Fahnen egal";
    with_flags: "With flags", "Mit Fahnen";
    without_flags: "No flags", "Ohne Fahnen";
    all_sources: "All sources", "Jede Herkunft";
    played_here: "Played here", "Hier gespielt";
    imported_games: "Imported", "Importiert";
    lost_games: "Lost", "Verloren";
    drawn_games: "Drawn", "Remis";
    given_up_games: "Given up", "Abbruch";
    date_column: "Date", "Datum";
    board_column: "Board", "Brett";
    outcome_column: "Outcome", "Ausgang";
    win_rate: "Win rate", "Siegquote";
    time_of_wins: "Time of wins", "Zeit der Siege";
    games_shown(shown: usize, all: usize): "Games: {shown} of {all}", "Partien: {shown} von {all}";
    no_games: "No game fits. Ctrl+O imports replays from other programs.", "Keine Partie passt. Strg+O importiert Partien aus anderen Programmen.";
    how_to_browse: "A click or Enter reviews a game. A column's title sorts by it.", "Klick oder Eingabe wertet eine Partie aus. Ein Spaltentitel sortiert.";
    about_bests: "Wins on ordinary boards without help. A click or Enter reviews the game.", "Siege auf gewöhnlichen Brettern ohne Hilfe. Klick oder Eingabe wertet aus.";
    time_span(first: &str, last: &str): "From {first} to {last}, in groups of equally many games. Choose one level to compare like with like.", "Von {first} bis {last}, in Gruppen gleich vieler Partien. Wähl eine Stufe, um Gleiches zu vergleichen.";
    history_help: "Every game that you have played or imported is here. The buttons at the top choose a page, and narrow all four to some of the games.\n\nThe wheel, the arrows, Page Up and Page Down move through the list.", "Hier steht jede Partie, die du gespielt oder importiert hast. Die Knöpfe oben wählen eine Seite und grenzen alle vier auf bestimmte Partien ein.\n\nMausrad, Pfeile, Bild auf und Bild ab blättern in der Liste.";

    open: "Open", "Öffnen";
    file_name: "Name:", "Name:";
    import: "Import", "Import";
    import_folder: "Import the folder's replays", "Partien im Ordner importieren";
    imported(added: usize, known: usize, refused: usize): "Added to the history: {added}. Already there: {known}. Refused: {refused}.", "Neu im Verlauf: {added}. Schon vorhanden: {known}. Abgelehnt: {refused}.";
}
