decimal-mark = ,
percent-of = { $number } %
seconds-of = { $number } s

two-sentences = { $first } { $second }
list-goes-on = { $list }, { $entry }
list-ends = { $list } und { $entry }
