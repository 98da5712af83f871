//! Rankings, statistics, and trouble with files.

use super::Language;

impl Language {
    pub(crate) fn date(self, date: jiff::civil::Date) -> String {
        date.strftime(&self.date_format()).to_string()
    }
}

phrases! {
    date_format: "%Y-%m-%d", "%d.%m.%Y";
    rankings: "Best times", "Bestzeiten";
    without_help: "Without help", "Ohne Hilfe";
    no_times_yet: "No times yet.", "Noch keine Zeiten.";
    new_best_time: "New best time", "Neue Bestzeit";
    name_question(time: &str): "{time} earns a place in the rankings. What is your name?",
        "Mit {time} kommst du in die Bestenliste. Wie heißt du?";
    anonymous: "Anonymous", "Anonym";

    statistics: "Statistics", "Statistik";
    played: "Played", "Gespielt";
    won_count: "Won", "Gewonnen";
    streak: "Streak", "Serie";
    best_streak: "Longest streak", "Längste Serie";
    recent_times: "Times of the latest wins", "Zeiten der letzten Siege";

    work_failed: "Something went wrong inside retromines, and this could not be done.", "In retromines ging etwas schief; das ließ sich nicht ausführen.";
    saved: "Saved", "Gespeichert";
    saved_as(path: &str): "Saved as\n{path}", "Gespeichert unter\n{path}";
    not_saved: "Not saved", "Nicht gespeichert";
    time_not_saved(why: &str): "Your time could not be saved. {why}",
        "Deine Zeit ließ sich nicht speichern. {why}";
    no_folder: "There is no data folder; set RETROMINES_DATA_DIR.",
        "Es gibt keinen Datenordner; setze RETROMINES_DATA_DIR.";
    damaged(path: &str): "{path} is damaged, cut short, too large or of another kind.",
        "{path} ist beschädigt, unvollständig, zu groß oder von anderer Art.";
    kept_aside(path: &str): "A damaged file was kept aside as {path}",
        "Eine beschädigte Datei liegt jetzt unter {path}";
    newer(path: &str): "{path} is from a newer version and is left untouched.",
        "{path} stammt von einer neueren Version und bleibt unberührt.";
    unreadable(path: &str, cause: &str): "Cannot read {path}: {cause}.", "{path} ist nicht lesbar: {cause}.";
    unwritable(path: &str, cause: &str): "Cannot write {path}: {cause}.", "{path} ist nicht beschreibbar: {cause}.";
    missing: "no such file or folder", "nicht gefunden";
    disk_full: "the disk is full", "der Datenträger ist voll";
    wrong_kind: "a file stands where a folder belongs, or the reverse", "Datei und Ordner sind vertauscht";
    not_allowed: "access is denied", "Zugriff verweigert";
}
