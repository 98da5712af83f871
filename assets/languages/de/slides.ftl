part-colour = { $colour ->
    [purple] violett
    [teal] türkis
    [orange] orang
   *[blue] blau
}
part-ground = { $colour ->
    [purple] Violett
    [teal] Türkis
    [orange] Orange
   *[blue] Blau
}
part-colours = { $colour ->
    [two] blauen und violetten
    [three] blauen, violetten und türkisen
   *[blue] { part-colour }en
}
part-taker = { $count ->
    [1] { $value } auf Orange
   *[other] orangen Zahlen
}
part-known = { $flagged ->
    [yes] { $known ->
        [1] 1 Fahne
       *[other] { $known } Fahnen
    }
   *[no] { $known ->
        [1] 1 bekannte Mine
       *[other] { $known } bekannte Minen
    }
}
part-ticked = { $safe ->
    [1] ist das Feld mit ✓ sicher
   *[other] sind die Felder mit ✓ sicher
}
part-red = { $mines ->
    [1] ist das rote Feld eine Mine
   *[other] sind die { $mines } roten Felder Minen
}
part-needed = { $needs ->
    [1] 1 Mine
   *[other] { $needs } Minen
}
part-all-tiles = { $tiles ->
    [1] das { part-colour }e Feld
    [2] beide { part-colours } Felder
   *[other] alle { part-colours } Felder
}

## A number that the player points at

number-is-blank = Ein leeres Feld ist eine 0: Keines der Felder ringsum ist eine Mine.
number-counts = Die { $value } auf Blau sagt: Auf den Feldern ringsum { $value ->
    [1] liegt genau 1 Mine.
   *[other] liegen genau { $value } Minen.
}
number-lacks = Die { $value } auf Blau berührt { $flags ->
    [1] 1 Fahne. Stimmt die
   *[other] { $flags } Fahnen. Stimmen die
}, braucht sie { $needs ->
    [0] keine Mine mehr.
   *[other] noch { part-needed }.
}
number-has-too-many-flags = Die { $value } auf Blau berührt { $flags ->
    [1] eine Fahne
   *[other] { $flags } Fahnen
}. Das ist zu viel, also ist eine Fahne falsch.

## The verdict, before an argument of several slides

slide-verdict = { $is-safe ->
    [yes] Dieses Feld ist sicher.
   *[no] Dieses Feld ist eine Mine.
}
slide-reasons-follow = Die nächsten Schritte zeigen, warum.

## One number alone

slide-unproven-flags = { $flags ->
    [1] Die Fahne mit dem ? ist noch nicht bewiesen. Denk sie dir erst einmal weg.
   *[other] Die Fahnen mit ? sind noch nicht bewiesen. Denk sie dir erst einmal weg.
}
slide-reduced = Die { $value } auf { part-ground } berührt schon { part-known }, also braucht sie nur noch { part-needed }.
slide-blank = Das blaue Feld ist leer: Es berührt keine Mine. Also { part-ticked }.
slide-has-its-mines = Die { $value } auf Blau berührt schon { part-known }, mehr braucht sie nicht. Also { part-ticked }.
slide-has-just-room = Die { $value } auf Blau hat für ihre { $value ->
    [1] Mine nur 1 Feld. Also ist das rote Feld eine Mine.
   *[other] Minen nur { $value } Felder. Also sind die roten Felder Minen.
}
slide-has-just-room-left = Die { $value } auf Blau berührt { part-known } und braucht noch { $needs }. Dafür { $needs ->
    [1] bleibt nur das rote Feld: eine Mine.
   *[other] bleiben nur die roten Felder: alles Minen.
}
slide-counted-mines = Erst abzählen: Jede Zahl auf Blau hat gerade genug Felder für ihre Minen. Das sind die { $mines } roten.

## Where a number has its mines

slide-mines-lie-on = Die { $value } auf { part-ground } hat ihre { $value ->
    [1] Mine auf einem
   *[other] { $value } Minen auf { $value }
} der { $tiles } { part-colours } Felder.
slide-rest-lies-on = { $needs ->
    [1] Diese Mine liegt auf einem
   *[other] Diese Minen liegen auf { $needs }
} der { $tiles } { part-colours } Felder.

## The orange number gets all that it needs

slide-at-least = Die { $value } auf Orange berührt alle bis auf { $outside }. Auf diesen { part-colours } Feldern { $least ->
    [1] liegt also mindestens 1 Mine.
   *[other] liegen also mindestens { $least } Minen.
}
slide-gets-its-mines = Die { $value } auf Orange berührt { part-all-tiles }, bekommt also dort ihre { $reduced ->
    [yes] { $needs ->
        [1] letzte Mine.
       *[other] letzten { $needs } Minen.
    }
   *[no] { $needs ->
        [1] Mine.
       *[other] { $needs } Minen.
    }
}
slide-takes-no-more = Neben die { $value } auf Orange passt keine weitere Mine. Also { part-red }.
slide-needs-no-more = Mehr braucht die { $value } auf Orange nicht. Also { part-ticked }.

## The orange number cannot get enough

slide-gets-just = Die { part-taker } { $count ->
    [1] berührt
   *[other] berühren
} { part-all-tiles }, { $count ->
    [1] bekommt
   *[other] bekommen
} dort aber nur { part-needed }.
slide-at-most = Die { part-taker } { $count ->
    [1] berührt
   *[other] berühren
} { $tiles } davon. Von den { part-colours } Feldern { $count ->
    [1] bekommt
   *[other] bekommen
} sie also höchstens { part-needed }.
slide-falls-short = Die { part-taker } { $count ->
    [1] braucht
   *[other] brauchen zusammen
} aber { $reduced ->
    [yes] noch { $needs }
   *[no] { $needs } Minen
} und { $count ->
    [1] hat
   *[other] haben
} sonst nur { $mines ->
    [1] 1 Feld
   *[other] { $mines } Felder
}. Also { part-red }.
slide-takes-all = Die { part-taker } { $count ->
    [1] braucht
   *[other] brauchen
} { $others ->
    [yes] noch { $given }
   *[no] { $given }
} { $given ->
    [1] Mine. Die muss
   *[other] Minen. Die müssen
} auf den { part-colours } Feldern liegen.
slide-givers-are-full = Mehr { $count ->
    [1] braucht die { $value } auf Blau
   *[other] brauchen die { part-colours } Zahlen
} nicht. Also { part-ticked }.

## Numbers in a row

slide-row = { $reduced ->
    [yes] Zieht man ihre bekannten Minen ab, bilden diese Zahlen { $shape }.
   *[no] Diese Zahlen bilden { $shape }.
} Fang an einem Ende an.
slide-other-end = Vom anderen Ende genauso: höchstens 1 Mine auf den blauen Feldern, also ist auch dieses rote eine Mine.
slide-ends-are-full = Jede Zahl auf Blau berührt jetzt eine rote Mine, mehr braucht sie nicht. Also { part-ticked }.

## The mines that are left

slide-all-found = Alle Minen des Bretts sind gefunden. Also ist jedes andere Feld sicher: ✓.
slide-left = { $found ->
    [0] Zähl nun die Minen: Das ganze Brett hat nur { $total }.
   *[other] Zähl nun die Minen: Das Brett hat { $total }, minus { $found } schon gefundene macht { $left }.
}
slide-left-fill-the-board = { $left ->
    [1] Dem Brett fehlt noch 1 Mine, und nur 1 Feld ist übrig. Also ist das rote Feld eine Mine.
   *[other] Dem Brett fehlen noch { $left } Minen, und nur { $left } Felder sind übrig. Also sind alle roten Minen.
}
slide-many-groups = Jede Zahl auf Blau hat ihre Minen in einer eigenen blauen Gruppe. Zusammen sind das { $given } Minen.
slide-groups-hold-all = Auf den { part-colours } Feldern { $left ->
    [1] liegt die letzte Mine
    [2] liegen beide Minen
   *[other] liegen alle { $left } Minen
}. Also { part-ticked }.
slide-groups-hold-too-few = Die { part-colours } Felder haben nur { $given } der { $left } Minen. Also { part-red }.

## Supposing the opposite

slide-suppose = { $is-safe ->
    [yes] Probier es aus: Angenommen, das gelbe Feld wäre eine Mine.
   *[no] Probier es aus: Angenommen, das gelbe Feld hätte keine Mine.
}
slide-would-be-full = Dann bräuchte die { $value } auf Blau keine Mine mehr, und { $tiles ->
    [1] ihr übriges Feld wäre sicher (Ring).
   *[other] ihre übrigen Felder wären sicher (Ringe).
}
slide-would-need-all = Dann bräuchte die { $value } auf Blau { $tiles ->
    [1] eine Mine auf ihrem letzten Feld.
   *[other] Minen auf ihren letzten { $tiles } Feldern.
}
slide-total-would-decide = { $full ->
    [yes] Dann hätte das Brett keine Mine mehr übrig, und alle anderen Felder wären sicher.
   *[no] Dann bräuchte das Brett Minen auf allen übrigen Feldern.
}
slide-breaks-number = Dann hätte die { $value } auf Orange aber { $too-many ->
    [yes] zu viele Minen.
   *[no] zu wenige Felder für ihre Minen.
}
slide-breaks-total = Dann hätte das Brett aber { $too-many ->
    [yes] zu viele Minen.
   *[no] zu wenige Minen.
}
slide-no-layout = Dann passt keine Verteilung { $total ->
    [yes] der übrigen Minen zu den Zahlen auf Blau
   *[no] der Minen zu allen Zahlen auf Blau
}. Das zeigt nur Durchprobieren.
slide-so-the-opposite = { $is-safe ->
    [yes] Das kann nicht sein. Also hat das Feld mit ✓ doch keine Mine: Es ist sicher.
   *[no] Das kann nicht sein. Also ist das rote Feld doch eine Mine.
}

## A tile that is not certain

slide-could-be = { $mined ->
    [yes] Im Rahmen könnte eine Mine liegen
   *[no] Das Feld im Rahmen könnte sicher sein
}: Lägen die Minen wie gezeigt, stimmte jede Zahl auf Blau.
slide-risk = { $mined ->
    [yes] Es könnte auch sicher sein
   *[no] Es könnte auch eine Mine sein
}. Wer es öffnet, rät also. Das Minenrisiko ist { $risk }.
slide-no-number = Keine Zahl berührt dieses Feld, also kann hier eine Mine liegen oder nicht. Das Risiko ist { $risk }.
