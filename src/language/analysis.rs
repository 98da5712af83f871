//! The analysis board, and pictures of positions.

use super::Language;
use crate::mines::Sketch;
use crate::picture::PictureError;

impl Language {
    /// What is missing from a sketch, and what follows from that.
    pub(crate) fn caveats(self, sketch: &Sketch) -> Vec<String> {
        let doubts =
            (!sketch.doubtful.is_empty()).then(|| self.doubtful_tiles(sketch.doubtful.len()));
        [
            doubts,
            sketch.is_cut().then(|| self.may_be_cut()),
            (!sketch.knows_total).then(|| self.total_unknown()),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub(crate) fn picture_error(self, error: &PictureError) -> String {
        match error {
            PictureError::TooLarge => self.picture_too_large(),
            PictureError::Undecodable(cause) => self.picture_undecodable(cause),
            PictureError::NoBoard => self.picture_without_board(),
            PictureError::Unclear => self.picture_unclear(),
            PictureError::GameOver => self.picture_of_lost_game(),
        }
    }

    pub(crate) fn copy_result(self, is_copied: bool) -> String {
        if is_copied { self.copied() } else { self.not_copied() }
    }
}

phrases! {
    analysis_board: "Analysis board", "Analysebrett";
    board_menu: "Board", "Brett";
    analyse_position: "Analyse this position", "Diese Stellung analysieren";
    empty_analysis_board: "Empty analysis board", "Leeres Analysebrett";
    paste_position: "Paste a screenshot or text", "Bild oder Text einfügen";
    copy_position: "Copy the position", "Stellung kopieren";
    size_and_total: "Size and mines", "Größe und Minen";
    clear_board: "Cover every tile", "Alle Felder verdecken";
    whole_board: "These are the board's edges", "Das Brett endet hier";
    play_from_here: "Play from here", "Ab hier spielen";
    total_may_be_blank(side: usize): "Each side takes up to {side} tiles. Leave the mines blank if you do not know the total.", "Jede Seite hat bis zu {side} Felder. Lass die Minen leer, wenn du ihre Zahl nicht kennst.";
    how_to_edit: "Ctrl+V pastes a screenshot. Or set the tiles: a click counts up, a right click covers or flags, and 0 to 8 type a number.", "Strg+V fügt ein Bildschirmfoto ein. Oder setz die Felder: Klick zählt hoch, Rechtsklick verdeckt oder markiert, 0 bis 8 tippen eine Zahl.";
    analysis_help: "A click on a tile counts it up from 0 to 8. A right click covers it, then flags it. The keys 0 to 8, F and Del set the tile at the cursor.\n\nFrom a screenshot, tiles with an orange ? could not be read: set them yourself. An orange edge may be a cut, so its numbers may count mines beyond it. Compare the board with your picture before you trust a hint.", "Ein Klick zählt ein Feld von 0 bis 8 hoch. Rechtsklick verdeckt es und setzt dann eine Fahne. 0 bis 8, F und Entf setzen das Feld am Cursor.\n\nFelder mit orangem ? waren im Bild nicht lesbar: Setz sie selbst. Hinter einem orangen Rand geht das Brett vielleicht weiter. Vergleich das Brett mit deinem Bild, bevor du einem Tipp traust.";
    numbers_conflict: "Impossible: the numbers in red frames cannot all be right.", "Unmöglich: Die rot umrahmten Zahlen können nicht alle stimmen.";
    number_conflicts: "Impossible: the number in the red frame has too few covered tiles around it.", "Unmöglich: Die rot umrahmte Zahl hat zu wenige verdeckte Nachbarn.";
    total_conflicts(mines: usize): "Impossible: these numbers do not fit a total of {mines}. S changes it.", "Unmöglich: Diese Zahlen passen nicht zu insgesamt {mines} Minen. S ändert das.";
    doubtful_tiles(count: usize): "Unread tiles: {count}", "Unlesbar: {count}";
    may_be_cut: "Edge may be cut", "Rand unklar";
    total_unknown: "Total unknown", "Minenzahl fehlt";
    cannot_play: "That takes a whole, possible position that is not won yet: set unread tiles, edges and the total first.", "Das geht nur mit einer vollständigen, möglichen und noch offenen Stellung: Klär erst Felder, Ränder und Minenzahl.";
    copied: "The position is on the clipboard, as text.", "Die Stellung liegt als Text in der Zwischenablage.";
    not_copied: "The clipboard could not be reached.", "Die Zwischenablage war nicht erreichbar.";
    nothing_to_paste: "The clipboard holds no picture and no text.", "In der Zwischenablage liegt weder Bild noch Text.";
    not_a_position(cause: &str): "The pasted text is no position: {cause}.", "Der eingefügte Text ist keine Stellung: {cause}.";
    picture_too_large: "The picture is too large: the limit is 50 megapixels.", "Das Bild ist zu groß: Erlaubt sind 50 Megapixel.";
    picture_undecodable(cause: &str): "The picture is damaged: {cause}", "Das Bild ist beschädigt: {cause}";
    picture_without_board: "Found no board in the classic grey skin in the picture. Other skins are not read.", "Im Bild ist kein Brett im klassischen Grau zu finden. Andere Designs lese ich nicht.";
    picture_unclear: "The picture has a grid, but too much of it is unclear: it is blurred, hidden or in another skin.", "Das Bild hat ein Raster, aber zu viel davon ist unklar: unscharf, verdeckt oder ein anderes Design.";
    picture_of_lost_game: "The picture shows a game that is over: its mines are uncovered.", "Das Bild zeigt eine beendete Partie: Ihre Minen sind aufgedeckt.";
}
