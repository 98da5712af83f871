learn-menu = Lernen
course = Kurs
learn-to-play = Neu hier? Spielen lernen
lessons-menu = Lektionen
drills = Übungen
patterns-menu = Muster
todays-drills = Übungen für heute
drill-a-pattern = Ein Muster üben
my-mistakes = Meine Fehler
progress = Fortschritt
show-steps = Schritte zeigen
lesson-of = Lektion { $number } von { $all }: { $title }

first-click-title = Der erste Klick
flag-title = Fahnen
safe-tile-title = Sichere Felder
chord-title = Mehrere auf einmal
reduction-title = Minen abziehen
guessing-title = Gut raten

first-click-task = Unter manchen Feldern liegt eine Mine. Deck alle anderen auf, dann gewinnst du. Das erste ist immer sicher: Klick auf ✓ oder drück Eingabe.
first-click-done = Eine Zahl nennt die Minen auf den 8 Feldern ringsum. Ein leeres Feld hat keine, darum gehen seine Nachbarn mit auf.
flag-task = Die umrahmte 1 grenzt nur an ein verdecktes Feld: Das muss ihre Mine sein. Setz eine Fahne: Rechtsklick, oder mit den Pfeilen hin und F.
flag-done = Die Fahne erinnert dich an die Mine. Der Zähler oben links zeigt, wie viele noch keine haben.
safe-tile-task = Die umrahmte 1 grenzt an deine Fahne, sie hat also ihre Mine. Ihr anderes verdecktes Feld muss sicher sein. Deck es auf.
safe-tile-done = Das ist fast das ganze Spiel: Minen verraten sichere Felder, und deren Zahlen verraten neue Minen.
chord-task = Auch die umrahmte 1 hat ihre Fahne. Klick auf die Zahl selbst, dann gehen alle ihre übrigen Felder auf einmal auf.
chord-done = So wirst du schnell. Aber dieser Klick vertraut deinen Fahnen: Sitzt eine falsch, geht eine Mine auf.
with-retry = Nicht ganz. { $task }
with-way-on = { $sentence } Weiter mit Klick oder Eingabe.

counting-idea = Sieh dir eine Zahl allein an. Hat sie alle ihre Minen, sind ihre übrigen Felder sicher. Hat sie gerade genug Felder, sind das Minen.
one-one-idea = Die umrahmte 1 hat ihre Mine auf einem der Punkte. Die gestrichelte 1 grenzt an all diese Punkte: Es ist auch ihre Mine, ihre übrigen Felder sind sicher.
one-two-idea = Die gestrichelte 1 erlaubt nur eine Mine auf den Punkten, also hat die 2 ihre zweite auf dem roten Feld. Die erste liegt auf den Punkten und füllt die 1.
reduction-idea = Zieh von einer Zahl ihre Fahnen ab: Eine 3 mit zwei Fahnen wirkt wie eine 1. Tu das bei den beiden markierten Zahlen, und du siehst 1-1 oder 1-2.
one-two-one-idea = 1-2-1 an einer geraden Kante ist 1-2 von beiden Seiten. Die Minen liegen immer vor den Einsen, das Feld vor der 2 ist sicher.
one-two-two-one-idea = 1-2-2-1 an einer geraden Kante ist zweimal 1-2. Die Minen liegen immer vor den Zweien, die Felder vor den Einsen sind sicher.
hole-idea = Die gestrichelte 1 steht in einem Loch. Die umrahmte 1 legt eine Mine auf einen Punkt daneben und füllt sie so. Die Reihe hinter dem Loch ist sicher.
overlap-idea = Das geht mit beliebigen zwei Zahlen. Wie viele Minen muss die umrahmte auf die Punkte legen? Füllt das die gestrichelte, sind deren übrige Felder sicher.
chain-idea = Manchmal braucht es drei Zahlen. Fass die zwei gleich markierten zusammen: Was die umrahmte Seite auf die Punkte legen muss, füllt die gestrichelte.
mine-count-idea = Sieh gegen Ende auf den Zähler oben links. Hier müssen alle fehlenden Minen auf den Punkten liegen, also ist jedes andere Feld sicher.
with-example-task = { $idea } Deck ein ✓ auf.
guessing-task = Hier ist kein Feld sicher. Nimm ein kleines Risiko, das auch weiterhilft: Felder mit wenigen unbekannten Nachbarn öffnen oft mehr. Deck das orange Feld auf.
course-done = Das war der ganze Kurs. Die Übungen im Menü Lernen halten ihn frisch, und V wertet jede verlorene Partie aus.

find-safe-tile = { $topic }: Finde ein Feld, das bestimmt sicher ist, und deck es auf. H zeigt die Schritte.
find-good-guess = Kein Feld ist sicher. Deck eines auf, bei dem sich das Raten lohnt.
redo-mistake = In einer deiner Partien hast du das rot umrahmte Feld aufgedeckt, hier gedreht oder gespiegelt. Deck ein Feld auf, das bestimmt sicher ist.
right-answer = Richtig!
right-in = Richtig, in { $seconds } s.
that-is-a-mine = Das ist eine Mine.
that-is-a-guess = Nicht bewiesen: { $risk } Risiko.
that-is-a-poor-guess = { $risk } Risiko verschenkt hier zu viel. Deck das orange Feld auf.
drill-rules =
    Deck ein Feld auf, das bestimmt sicher ist. Ein Glückstreffer zählt als falsch, ebenso der Blick in die Schritte. Fahnen darfst du als Denkhilfe setzen.

    Deine eigenen Fehler kommen nach 1, 3, 7 und 21 Tagen wieder, bis sie fünfmal in Folge sitzen.

right-column = Richtig
lessons-and-mistakes = Lektionen: { $done } von { $all }. Fällige Fehler: { $due }.
work-on = Übe als Nächstes: { $pattern }
drill-it = Üben
