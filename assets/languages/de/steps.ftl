part-numbers = { $mark ->
    [many] { $count } Zahlen ab { $numbers }
   *[listed] { $count ->
        [1] { $numbers }
       *[other] Zahlen { $numbers }
    }
}
part-need = { $count ->
    [1] braucht
   *[other] brauchen zusammen
}
part-allow = { $count ->
    [1] erlaubt
   *[other] erlauben
}
part-mines = { $reduced ->
    [yes] noch { $needs }
   *[no] { $needs }
} { $needs ->
    [one] Mine
   *[other] Minen
}
part-others-are-safe = { $safe ->
    [1] ist ihr übriges Feld sicher
   *[other] sind ihre übrigen Felder sicher
}

## Patterns and places

pattern-name = { $code ->
    [counting] Abzählen
    [hole] Loch
    [overlap] Überlappung
    [chain] Kette
    [mine-count] Minenzahl
   *[shape] { $code }
}
pattern-heading = { pattern-name }
column-and-row = Spalte { $column }, Zeile { $row }
number-in = { $number } ({ $place })

## One number alone

step-zero = Die { part-numbers } grenzt an keine Mine, also sind ihre Felder sicher.
step-has-its-mines = Die { part-numbers } hat ihre { $mines ->
    [1] Mine
   *[other] { $mines } Minen
} schon, also { part-others-are-safe }.
step-has-just-room = Die { part-numbers } braucht { part-mines } und hat dafür nur { $needs ->
    [1] 1 Feld übrig: Das ist eine Mine.
   *[other] { $needs } Felder übrig: Das sind Minen.
}

## Numbers in a row

step-row = { $reduced ->
    [yes] Ohne die bekannten Minen bilden die { part-numbers } { $shape }.
   *[no] Die { part-numbers } bilden { $shape } an einer geraden Kante.
}
step-one-two-one = Die mittlere braucht 2 Minen, und jede äußere erlaubt auf den zwei gemeinsamen Feldern nur 1. Also liegen die Minen vor den äußeren, der Rest ist sicher.
step-one-two-two-one = Jede innere braucht 2 Minen, und die äußere daneben erlaubt auf den zwei gemeinsamen Feldern nur 1. Also liegen die Minen vor den inneren, der Rest ist sicher.

## Two groups, of which the second touches all the tiles of the first

step-needs-within = Die { part-numbers } { part-need } { part-mines } auf ihren noch unklaren Feldern.
step-needs-no-more = Die { part-numbers } { $count ->
    [1] grenzt
   *[other] grenzen
} an alle und { part-need } nur { part-mines }, also { part-others-are-safe }.

## Two groups, of which the first needs more than the tiles that they share can hold

step-needs = Die { part-numbers } { part-need } { part-mines }.
step-allows = Die { part-numbers } { part-allow } nur { $needs } auf den gemeinsamen Feldern.
step-outside-is-mined = { $mines ->
    [1] Also ist das Feld außerhalb eine Mine.
   *[other] Also sind die { $mines } Felder außerhalb Minen.
}
part-remain = { $needs ->
    [one] Bleibt { $needs }
   *[other] Bleiben { $needs }
}
step-leaves-enough = { part-remain } auf den gemeinsamen Feldern, genug für die { part-numbers }, also { part-others-are-safe }.

## The mines that are left

step-all-found = Alle Minen des Bretts sind gefunden, also ist jedes andere Feld sicher.
step-left = { $left ->
    [one] Auf dem ganzen Brett fehlt noch { $left } Mine.
   *[other] Auf dem ganzen Brett fehlen noch { $left } Minen.
}
step-left-fill-the-board = { $left ->
    [1] Dafür ist nur 1 Feld übrig: Das ist eine Mine.
   *[other] Genauso viele Felder sind übrig: Das sind alles Minen.
}
step-needs-all-left = Die { part-numbers } { $count ->
    [1] braucht
   *[other] brauchen
} { $left ->
    [1] sie
   *[other] sie alle
} auf den Nachbarfeldern. Also ist jedes andere Feld sicher.
step-allows-too-few = Die { part-numbers } { part-allow } nur { $needs } auf den Nachbarfeldern. { $mines ->
    [1] Also ist das eine übrige Feld eine Mine.
   *[other] Also sind alle übrigen Felder Minen.
}

## Supposing the opposite

step-suppose = { $safe ->
    [yes] Angenommen, das Feld in Spalte { $column }, Zeile { $row } wäre eine Mine.
   *[no] Angenommen, das Feld in Spalte { $column }, Zeile { $row } wäre frei.
}
step-count-on = Zähl weiter über die { part-numbers }.
step-breaks-number = { $too-many ->
    [yes] Dann bekommt die { part-numbers } zu viele Minen.
   *[no] Dann bekommt die { part-numbers } zu wenige Minen.
}
step-breaks-total = { $too-many ->
    [yes] Dann bekommt das Brett zu viele Minen.
   *[no] Dann bekommt das Brett zu wenige Minen.
}
step-no-layout = Dann erfüllt keine Verteilung der Minen die { part-numbers }.
step-so-the-opposite = { $safe ->
    [yes] Also ist das Feld sicher.
   *[no] Also ist das Feld eine Mine.
}
