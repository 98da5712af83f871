analysis-title = Minesweeper - Analysebrett
board-menu = Brett
analyse-position = Diese Stellung analysieren
empty-analysis-board = Leeres Analysebrett
paste-position = Bild oder Text einfügen
copy-position = Stellung kopieren
size-and-total = Größe und Minen
clear-board = Alle Felder verdecken
whole-board = Das Brett endet hier
play-from-here = Ab hier spielen
total-may-be-blank = Jede Seite hat bis zu { $side } Felder. Lass die Minen leer, wenn du ihre Zahl nicht kennst.
how-to-edit = Strg+V fügt ein Bildschirmfoto ein. Oder setz die Felder: Klick zählt hoch, Rechtsklick verdeckt oder markiert, 0 bis 8 tippen eine Zahl.
analysis-help =
    Ein Klick zählt ein Feld von 0 bis 8 hoch. Rechtsklick verdeckt es und setzt dann eine Fahne. 0 bis 8, F und Entf setzen das Feld am Cursor.

    Felder mit orangem ? waren im Bild nicht lesbar: Setz sie selbst. Hinter einem orangen Rand geht das Brett vielleicht weiter. Vergleich das Brett mit deinem Bild, bevor du einem Tipp traust.
numbers-conflict = Unmöglich: Die rot umrahmten Zahlen können nicht alle stimmen.
number-conflicts = Unmöglich: Die rot umrahmte Zahl hat zu wenige verdeckte Nachbarn.
total-conflicts = Unmöglich: Diese Zahlen passen nicht zu insgesamt { $mines ->
    [one] { $mines } Mine
   *[other] { $mines } Minen
}. S ändert das.
doubtful-tiles = Unlesbar: { $count }
may-be-cut = Rand unklar
total-unknown = Minenzahl fehlt
cannot-play = Das geht nur mit einer vollständigen, möglichen und noch offenen Stellung: Klär erst Felder, Ränder und Minenzahl.
copied = Die Stellung liegt als Text in der Zwischenablage.
not-copied = Die Zwischenablage war nicht erreichbar.
nothing-to-paste = In der Zwischenablage liegt weder Bild noch Text.
not-a-position = Der eingefügte Text ist keine Stellung: { $cause }.
picture-too-large = Das Bild ist zu groß: Erlaubt sind 50 Megapixel.
picture-undecodable = Das Bild ist beschädigt oder unvollständig.
picture-without-board = Im Bild ist kein Brett im klassischen Grau zu finden. Andere Designs lese ich nicht.
picture-unclear = Das Bild hat ein Raster, aber zu viel davon ist unklar: unscharf, verdeckt oder ein anderes Design.
picture-of-lost-game = Das Bild zeigt eine beendete Partie: Ihre Minen sind aufgedeckt.
