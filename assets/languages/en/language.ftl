### How the language writes numbers and lists.
###
### Between a number and its unit, here and in the other files, stands a no-break space (U+00A0).

decimal-mark = .
# $number: such as "12.5"
percent-of = { $number }%
# $number: such as "12.045"
seconds-of = { $number } s

# Puts one whole sentence after another.
# $first: one or more sentences
# $second: one or more sentences
two-sentences = { $first } { $second }
# $list: the entries so far
# $entry: one more, which is not the last
list-goes-on = { $list }, { $entry }
# $list: the entries so far
# $entry: the last
list-ends = { $list } and { $entry }
