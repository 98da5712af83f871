### The Progress page.

progress-title = Fortschritt
progress-practise-menu = Training
progress-drill-button = Muster üben
progress-lessons = Lektionen: { $done } von { $all }
progress-streak = { $days ->
    [0] Keine Trainingsserie
    [one] Trainingsserie: 1 Tag
   *[other] Trainingsserie: { $days } Tage
}
progress-about-lessons = Die Lektionen führen vom ersten Klick bis zur Profilogik. Eingabe öffnet die nächste.
progress-about-streaks = Eine Serie zählt die Tage in Folge. Training: { $workouts }. Tagesfeld: { $boards }.
progress-cards-due = { $due } Fehler fällig

## The rating

progress-rating = Rätselwertung
progress-rated = Rätselwertung: { $rating }
progress-provisional = vorläufig
progress-puzzles = { $puzzles } Rätsel
progress-no-rating = Mit dem ersten Rätsel bekommst du eine Wertung. Dann werden die Rätsel schwerer oder leichter, bis du etwa drei von vier löst.
progress-one-day = Der Anfang ist gemacht. Löse an einem weiteren Tag Rätsel, dann zeigt hier eine Linie, wie sich deine Wertung entwickelt.
progress-scale = Unsere eigene Skala reicht von 500 bis 2300.
progress-settles-in = Noch { $puzzles } Rätsel, bis sie verlässlich ist.
progress-at-counting = Dein Stand: eine Zahl nach der anderen.
progress-at-patterns = Dein Stand: Muster wie 1-1 und 1-2.
progress-at-hidden-patterns = Dein Stand: Muster, die Fahnen verschleiern.
progress-at-chains = Dein Stand: Ketten und Minenzahl.
progress-about-rating = Die Wertung steigt, wenn deine erste Antwort stimmt, sonst sinkt sie. Die Skala gilt nur hier: Vergleich dich mit dir selbst, nicht mit anderen.

## The patterns

progress-patterns = Muster
progress-click-one = zum Üben anklicken
progress-untried = noch nicht geübt
progress-weak = noch unsicher
progress-weak-in-games = hakt im Spiel
progress-right = { $right } von { $all } richtig
progress-lesson-done = Lektion geschafft
progress-learning = wird schon
progress-good = gut
progress-mastered = sitzt
progress-no-answers = { $title }: noch keine Antworten.
progress-answers = { $title }: zuletzt { $right } von { $all } richtig.
progress-usual-time = Du brauchst etwa { $seconds } s.
progress-missed-in-games = Im Spiel hast du das schon übersehen.
progress-enter-drills = Üben mit Eingabe.

## The losses

progress-losses = Vermeidbar verloren
progress-lower-is-better = weniger ist besser
progress-no-games = Spiel ein paar Partien. Dann siehst du hier je Woche, wie viele du durch Fehler verloren hast. Übungspartien zählen nicht.
progress-this-week = { $games ->
    [one] Letzte 7 Tage: { $losses } von 1 Partie durch Fehler verloren.
   *[other] Letzte 7 Tage: { $losses } von { $games } Partien durch Fehler verloren.
}
progress-one-week = Ab deiner zweiten Woche vergleicht hier eine Linie die Wochen.
progress-weeks-ago = { $weeks ->
    [one] vor einer Woche
   *[other] vor { $weeks } Wochen
}
progress-last-seven-days = letzte 7 Tage
progress-about-losses = Jeder Punkt ist eine Woche: der Anteil deiner Partien, die ein Fehler beendet hat. Ohne Übungspartien.

## Whether the player is improving

progress-nothing-yet = Noch gibt es nichts zu zeigen. Jedes gewertete Rätsel und jede Partie füllt diese Seite. Mit den Knöpfen unten geht es los.
progress-lessons-only = Geschaffte Lektionen: { $done }. Mach dort weiter, oder löse Rätsel: Sie geben dir eine Wertung und füllen die Balken.
progress-too-early = Ob du besser wirst, lässt sich noch nicht sagen. Das braucht ein, zwei Wochen mit täglichen Rätseln.
progress-so-far = Deine Wertung ging von { $from } auf { $to }. Sie pendelt sich noch ein; ein Trend zeigt sich ab etwa 70 Rätseln.
progress-steady = Du hältst dein Niveau: Das Auf und Ab der letzten Wochen kann Zufall sein.
progress-fewer-losses = Du wirst besser: Auf deinem üblichen Brett enden nur noch { $to } der Partien durch Fehler statt { $from }.
progress-more-losses = Auf deinem üblichen Brett enden jetzt { $to } der Partien durch Fehler statt { $from }. Lass dir Zeit.
progress-rating-rose = Du wirst besser: Deine Rätselwertung ist von { $from } auf { $to } gestiegen.
progress-rating-fell = Deine Rätselwertung ist von { $from } auf { $to } gesunken. Lass dir Zeit: Tempo zählt nicht.
progress-only-games-better = Du verlierst seltener durch Fehler als früher, auch wenn deine Rätselwertung gesunken ist.
progress-only-puzzles-better = Deine Rätselwertung steigt, doch du verlierst öfter durch Fehler. Spiel so ruhig, wie du rätselst.
progress-work-on = Übe als Nächstes: { $pattern }.

progress-help =
    Klick auf ein Diagramm oder nimm die Pfeiltasten, dann wird es unten erklärt.

    Für die Wertung zählt deine erste Antwort auf jedes gemischte Rätsel. Ihre Skala gilt nur in diesem Spiel und ist nicht an anderen geeicht.

    Für den Balken eines Musters zählen Rätsel, Übungen und Fehler im Spiel, die neuesten am meisten.

    Vermeidbar sind: eine beweisbare Mine, eine falsche Fahne, unnötiges oder schlechtes Raten. Übungspartien und importierte zählen nicht.
