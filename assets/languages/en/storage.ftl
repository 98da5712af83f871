### Rankings, statistics, and trouble with files.

date-format = %Y-%m-%d
rankings = Best times
without-help = Without help
no-times-yet = No times yet.
imports-rank-in-history = Imported games have their records in the history.
new-best-time = New best time
# $time: a time, with its unit
name-question = { $time } earns a place in the rankings. What is your name?
anonymous = Anonymous

statistics = Statistics
played = Played
won-count = Won
streak = Streak
best-streak = Longest streak
recent-times = Times of the latest wins

work-failed = Something went wrong inside retromines, and this could not be done.
saved = Saved
# $path: the path of a file
saved-as =
    Saved as
    { $path }
not-saved = Not saved
# $why: whole sentences that give the reason
time-not-saved = Your time could not be saved. { $why }
# $why: whole sentences that give the reason
time-not-saved-yet = Your time is not in the rankings yet. { $why } Keep retromines running: as soon as that is over, the time is entered.
# $why: whole sentences that give the reason
not-saved-yet = { $why } You can play on; saving is tried again.
all-saved = Everything is saved again.
folder-is-busy = Another copy of retromines is using the data folder.
# $count: the number of games
games-left-to-review = Games still to be reviewed for the drills: { $count }.
# $path: the path of a file
rebuilt = Your records were damaged, and have been rebuilt from the history. The old file was kept aside as { $path }
no-folder = There is no data folder; set RETROMINES_DATA_DIR.
# $path: the path of a file
damaged = { $path } is damaged, cut short, too large or of another kind.
# $path: the path of a file
kept-aside = A damaged file was kept aside as { $path }
# $path: the path of a file
newer = { $path } is from a newer version and is left untouched.
# $path: the path of a file
# $cause: what is wrong
unreadable = Cannot read { $path }: { $cause }.
# $path: the path of a file
# $cause: what is wrong
unwritable = Cannot write { $path }: { $cause }.
missing = no such file or folder
disk-full = the disk is full
wrong-kind = a file stands where a folder belongs, or the reverse
not-allowed = access is denied
