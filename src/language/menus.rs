//! Menus, buttons, keys and the help.

use super::Language;

phrases! {
    game_menu: "Game", "Spiel";
    coach_menu: "Coach", "Trainer";
    options_menu: "Options", "Optionen";
    help_menu: "Help", "Hilfe";
    replay_menu: "Replay", "Wiedergabe";

    new_game: "New", "Neu";
    retry: "Retry this board", "Dieses Brett wiederholen";
    pause: "Pause", "Pause";
    undo: "Undo", "Zug zurück";
    with_dialog(label: &str): "{label}…", "{label}\u{a0}…";
    no_guess_boards: "No-guess boards", "Bretter ohne Raten";
    exit: "Exit", "Beenden";
    show_hint: "Hint", "Tipp";
    probability_map: "Probability map", "Risikokarte";
    auto_play: "Auto-play", "Automatisch spielen";
    open_at_cursor: "Open at the cursor", "Am Cursor aufdecken";
    mark_at_cursor: "Mark at the cursor", "Am Cursor markieren";
    review_last_game: "Review the last game", "Letzte Partie auswerten";
    watch_last_game: "Watch the last game", "Letzte Partie ansehen";
    save_position: "Save the position (.mine)", "Stellung speichern (.mine)";
    save_board: "Save the board (.mbf)", "Brett speichern (.mbf)";
    question_marks: "Question marks", "Fragezeichen";
    zero_opening: "Start on a blank tile", "Auf leerem Feld beginnen";
    zoom_in: "Zoom in", "Vergrößern";
    zoom_out: "Zoom out", "Verkleinern";
    zoom_to_screen: "Fit the screen", "An Bildschirm anpassen";
    classic_theme: "Classic", "Klassisch";
    dark_theme: "Dark", "Dunkel";
    high_contrast_theme: "High contrast", "Hoher Kontrast";
    rules_and_keys: "Rules and keys", "Regeln und Tasten";
    about: "About", "Info";
    play_or_pause: "Play or pause", "Abspielen oder anhalten";
    step_back: "Step back", "Schritt zurück";
    step_forward: "Step forward", "Schritt vor";
    to_start: "To the start", "Zum Anfang";
    to_end: "To the end", "Zum Ende";
    next_mistake: "Next mistake", "Nächster Fehler";
    back_to_game: "Back to the game", "Zurück zum Spiel";

    back: "Back", "Zurück";
    next: "Next", "Weiter";
    other_game: "The other game", "Das andere Spiel";
    review: "Review", "Auswerten";
    try_from_here: "Try again from here", "Ab hier neu versuchen";
    right_of(right: usize, all: usize): "Right: {right} of {all}", "Richtig: {right} von {all}";
    ok: "OK", "OK";
    cancel: "Cancel", "Abbrechen";
    close: "Close", "Schließen";

    up_key: "Up", "Auf";
    down_key: "Down", "Ab";
    nudge: "Nudge", "Wink";
    faster: "Faster", "Schneller";
    slower: "Slower", "Langsamer";
    next_pause: "Next long pause", "Nächste lange Pause";
    save_replay: "Save the replay (.evf)", "Partie speichern (.evf)";
    ctrl_key: "Ctrl", "Strg";
    delete_key: "Del", "Entf";
    enter_key: "Enter", "Eingabe";
    space_key: "Space", "Leertaste";
    home_key: "Home", "Pos1";
    end_key: "End", "Ende";
    arrow_keys: "Arrows", "Pfeile";
    move_cursor: "Move the cursor", "Cursor bewegen";
    open_menus: "Menus", "Menüs";

    rules_page: "Rules", "Regeln";
    mouse_page: "Mouse", "Maus";
    keys_page: "Keys", "Tasten";
    mines_rules: "Open every tile that hides no mine, and you win. Open a mine, and you lose. The first tile is never a mine.\n\nA number counts the mines on the eight tiles around it. Flags only help you to remember.\n\nA win with hints or the map ranks as assisted. Undo, retry and auto-play make the game practice, which does not rank.",
        "Deck alle Felder auf, unter denen keine Mine liegt. Wer eine Mine aufdeckt, verliert. Das erste Feld ist nie eine Mine.\n\nEine Zahl nennt die Minen auf den acht Feldern ringsum. Fahnen dienen nur als Gedächtnisstütze.\n\nEin Sieg mit Tipps oder Risikokarte zählt als „mit Hilfe“. Zurücknehmen, Wiederholen und Automatik machen die Partie zur Übung ohne Wertung.";
    mines_mouse: "Left click opens a tile.\n\nRight click, or Ctrl and left click, sets a flag, then a question mark.\n\nA click on a number that has all its flags opens its other neighbours: a chord. The middle button, or left and right together, does the same.\n\nThe smiley starts a new game.",
        "Linksklick deckt ein Feld auf.\n\nRechtsklick oder Strg mit Linksklick setzt erst eine Fahne, dann ein Fragezeichen.\n\nEin Klick auf eine Zahl, die alle ihre Fahnen hat, deckt die übrigen Nachbarn auf. Das geht auch mit der mittleren Taste oder mit links und rechts zugleich.\n\nDer Smiley startet eine neue Partie.";
    about_text(version: &str): "retromines {version}\n\nClassic Minesweeper with a coach that explains its moves, and Connect Four.",
        "retromines {version}\n\nDas klassische Minesweeper mit einem Trainer, der seine Züge erklärt, und „4\u{a0}gewinnt“.";
}
