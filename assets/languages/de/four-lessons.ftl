### Die Lektionen von „4 gewinnt“. Wer lernt, spielt Rot.

four-lessons = Lektionen
four-lessons-title = 4 gewinnt - Lektionen
four-lesson-of = Lektion { $number } von { $all }
four-picture-of = Bild { $number } von { $all }
four-solved-of = Jetzt du. Gelöst: { $solved } von { $all }
four-second-try = Nochmal
four-show-answer = Lösung zeigen
four-repeat = Von vorn
four-next-lesson = Nächste Lektion
four-easy-game = Leichte Partie
four-finish-it = Zwei Drohungen! Gelb konnte nur eine blockieren. Gewinne jetzt mit der anderen.
four-lesson-failed = Noch nicht bestanden: Zwei Stellungen waren zu schwer. Sieh dir die Bilder noch einmal an und versuch es wieder.
four-lesson-passed = Lektion bestanden! Als Nächstes: { $next }.
four-lessons-passed = Alles bestanden! Frag dich vor jedem Zug: Kann ich gewinnen? Muss ich blockieren? Was erlaubt mein Stein? Auf zur Partie!

four-name-win = Vier in einer Reihe
four-name-block = Blockieren
four-name-stay-clear = Das Feld darunter
four-name-make-double-threat = Die Zwickmühle
four-name-prevent-double-threat = Zwickmühlen verhindern
four-name-centre = Die Mitte

four-point-three-in-line = Du spielst Rot und hast drei Steine in einer Reihe. Der Ring zeigt, wohin der vierte gehört.
four-point-four-win = Ein Stein in dieser Spalte gewinnt: vier in einer Reihe, waagerecht oder senkrecht.
four-point-diagonal-with-gap = Auch schräge Reihen zählen, und der fehlende Stein kann mitten in der Reihe liegen.
four-point-diagonal-wins = Schau also vor jedem Zug, ob du eine Reihe vollmachen kannst.
four-point-threat = Gelb hat drei in einer Reihe und kann als Nächstes auf den Ring setzen. Das ist eine Drohung.
four-point-threat-ignored = Spielst du woanders, gewinnt Gelb.
four-point-threat-blocked = Besetz das Feld also selbst. Jetzt ist die Reihe für immer blockiert.
four-point-hidden-threat = Schräge Drohungen übersieht man leicht. Prüf nach jedem gelben Stein die Reihen, in denen er liegt.
four-point-out-of-reach = Gelb würde auf dem Ring gewinnen, kommt aber nicht hin: Das Feld darunter ist leer.
four-point-played-under = Füllst du das Feld darunter…
four-point-lifted-to-win = …landet Gelb auf deinem Stein und gewinnt.
four-point-stayed-clear = Spiel also in einer anderen Spalte. Füllt Gelb das Feld darunter, blockierst du auf dem Ring.
four-point-own-open-pair = Deine zwei Steine liegen nebeneinander, und links und rechts ist Platz.
four-point-two-threats = Mit einem dritten drohst du, auf beiden Ringen zu gewinnen: eine Zwickmühle.
four-point-one-blocked = Gelb kann nur einen davon blockieren…
four-point-other-wins = …und du gewinnst auf dem anderen. Das geht mit zwei beliebigen Reihen, auch senkrechten und schrägen.
four-point-their-open-pair = Jetzt hat Gelb zwei Steine nebeneinander, mit Platz an beiden Enden. Das sieht harmlos aus.
four-point-their-two-threats = Doch spielst du woanders, macht ein weiterer gelber Stein daraus zwei Drohungen.
four-point-blocked-too-late = Du blockierst die eine und verlierst durch die andere.
four-point-pair-closed = Handle also einen Zug früher: Besetz ein Feld, das Gelb für seine Zwickmühle braucht.
four-point-corner-lines = Ein Stein in der Ecke kann nur zu 3 Viererreihen gehören.
four-point-middle-lines = Ein Stein in der mittleren Spalte kann zu 7 gehören: mehr Wege zum Sieg.
four-point-all-counts = Jede Zahl zählt die Reihen durch ihr Feld. Wenn nichts drängt, spiel nahe der Mitte.

four-task-win = Gewinne mit einem roten Stein. Klick auf seine Spalte.
four-task-block = Gelb droht zu gewinnen. Finde die Reihe und blockiere sie.
four-task-stay-clear = Spiel einen Stein, der Gelb nicht auf ein Siegfeld hilft.
four-task-make-double-threat = Stell mit einem Stein zwei Drohungen auf.
four-task-prevent-double-threat = Gelb ist einen Zug von einer Zwickmühle entfernt. Verhindere sie jetzt.
four-task-centre = Nichts drängt. Wirf deinen Stein dorthin, wo er in den meisten Reihen liegt.

four-tip-win = Zweiter Versuch: Such drei rote Steine und eine Lücke in einer Reihe, auch schräg.
four-tip-block = Zweiter Versuch: Wo ist der gelbe Siegstein gelandet? Komm ihm zuvor.
four-tip-stay-clear = Zweiter Versuch: Denk dir einen gelben Stein auf deinem. Wären das vier?
four-tip-make-double-threat = Zweiter Versuch: Such einen Stein, nach dem du auf zwei Feldern gewinnen könntest.
four-tip-prevent-double-threat = Zweiter Versuch: Besetz eines der Felder, die Gelb eben zum Sieg gebraucht hat.
four-tip-centre = Zweiter Versuch: Je näher an der Mitte des Bretts, desto mehr Reihen.

four-right-win = Vier in einer Reihe. Gewonnen!
four-right-block = Blockiert! Diese Reihe bekommt Gelb nie mehr voll.
four-right-stay-clear = Richtig! Gelb kommt weiter an kein Feld, auf dem es gewinnt.
four-right-make-double-threat = Gewonnen! Zwei Drohungen blockiert niemand mit einem Stein.
four-right-prevent-double-threat = Richtig! Jetzt bringt kein gelber Stein mehr eine Zwickmühle.
four-right-centre = Richtig! Kein Feld, das du erreichen konntest, liegt in mehr Reihen.

four-answer-win = Ein Stein auf dem ✓ macht deine Reihe voll.
four-answer-block = Ein Stein auf dem ✓ blockiert die gelbe Reihe.
four-answer-stay-clear = Auf seinen Ringen würde Gelb gewinnen, also spiel nicht direkt darunter. Jedes ✓ ist richtig.
four-answer-make-double-threat = Nach einem Stein auf einem ✓ könntest du auf zwei Feldern gewinnen.
four-answer-prevent-double-threat = Ein Stein auf einem ✓ verdirbt die Zwickmühle, bevor sie entsteht.
four-answer-centre = Von den Feldern, die du erreichst, liegt ein ✓ in den meisten Reihen.

four-slip-missed-win = Das sind keine vier, und Gelb blockiert die Reihe, die du hattest.
four-slip-missed-block = So bleibt die gelbe Reihe offen, und Gelb gewinnt.
four-slip-played-under = Gelb landet auf deinem Stein und gewinnt.
four-slip-only-one-threat = Das ist nur eine Drohung, und Gelb blockiert sie.
four-slip-no-threat = Das droht noch nichts, also hat Gelb Zeit, sich zu wehren.
four-slip-allowed-double-threat = Gelb baut eine Zwickmühle. Eine Drohung kannst du blockieren, die andere gewinnt.
four-slip-few-lines = Dein Stein liegt nur in { $count } Reihen, und Gelb nimmt ein besseres Feld.
