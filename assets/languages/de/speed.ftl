name-of-part = { $part ->
    [idle] Leerklicks
    [unused_flags] Unnötige Fahnen
    [guesses] Raten
    [patterns] Muster
    [jumps] Weite Sprünge
    [moves] Kurze Wege
   *[near] Nachbarfeld
}
tip-heading = { $part }: { $seconds } pro Partie zu sparen.
tip-more-clicks = Du hast mehr davon: { $own } pro Partie statt { $other }.
tip-stalls = Vor manchen stockst du: { $own } pro Partie statt { $other }.
tip-slower-clicks = Du brauchst je { $own } statt { $other }.
remedy-for-more-clicks = { $part ->
    [idle] Klick eine Zahl erst, wenn sie alle Fahnen hat, und klick nicht beim Nachdenken.
    [unused_flags] Setz eine Fahne nur, wenn gleich ein Akkord folgt. Ein einzelnes Feld klickst du direkt.
    [guesses] Folge vor dem Raten dem Rand ein Stück in beide Richtungen: Oft ist dort ein Feld sicher.
    [patterns] Nimm zuerst, was eine Zahl allein verrät: Das löst das Muster oft auf.
    [jumps] Räum eine Stelle fertig, bevor du gehst, damit du nicht zurückmusst.
    [moves] Folge dem Rand in einer Richtung und nimm die Felder der Reihe nach, statt zu hüpfen.
   *[near] Lass einen Klick mehr tun: erst die wohl leeren Felder, und Akkorde ab drei Feldern.
}
remedy-for-stalls = { $part ->
    [idle] Öffnet ein Akkord nichts, geh sofort weiter, statt ihn zu wiederholen.
    [unused_flags] Setz keine Fahnen als Denkhilfe. Hält dich eine Stelle auf, mach woanders weiter.
    [guesses] Nimm ein echtes 50/50 sofort. Sonst gilt: einmal hinsehen, wählen, klicken.
    [patterns] Lern die Muster, die dich aufhalten: Die Beispiele nennen sie, und jedes hat eine Übung.
    [jumps] Wähl die nächste Stelle, während du noch die letzten Felder dieser klickst.
    [moves] Bleib mit den Augen ein paar Felder vor dem Zeiger. Hält dich etwas auf, geh weiter.
   *[near] Lies die neue Zahl, während die Taste noch hochkommt. Hält sie dich auf, geh weiter.
}
remedy-for-slower-clicks = { $part ->
    [idle] Warte nicht ab, was ein Akkord tut: Sei schon auf dem Weg zum nächsten Feld.
    [unused_flags] Behalte eine einzelne Mine im Kopf und geh direkt zum sicheren Feld daneben.
    [guesses] Leg vorher fest, wo du rätst, etwa in einer Ecke, und wäg nicht lange ab.
    [patterns] Üb 1-1 und 1-2, bis du sie ohne Zählen siehst, und zieh bekannte Minen zuerst ab.
    [jumps] Such mit den Augen, nicht mit dem Zeiger: erst das Feld finden, dann in einem Zug hin.
    [moves] Such das nächste Feld, während die Hand noch zu diesem unterwegs ist.
   *[near] Lies eine Reihe sicherer Felder als Ganzes und klick sie in einem Rhythmus durch.
}
no-saving-stands-out = Kein Teil dauert länger als beim Maßstab, soweit es nicht Zufall sein kann.
too-few-wins = Zu wenige Partien für ein Urteil: Nötig sind { $least } Siege auf einem Brett, hier sind es { $games }.
too-few-on-a-side = Zu wenige Partien für ein Urteil: Nötig sind je { $least } Siege, hier sind es { $games } und { $others }.
