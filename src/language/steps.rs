//! One step of a proof, as a good player would say it.

use super::Language;
use crate::mines::{Cell, View};
use crate::solver::{Argument, Pattern, Step};

/// How a sentence points at tiles.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pointing {
    /// By the marks that the window draws on them.
    Marks,
    /// By their columns and rows.
    Places,
}

/// Beyond so many, numbers are not named one by one.
const MAX_NAMED: usize = 4;

impl Language {
    pub(crate) fn pattern(self, pattern: Pattern) -> String {
        match pattern {
            Pattern::Counting => self.counting(),
            Pattern::Hole => self.hole(),
            Pattern::Overlap => self.overlap(),
            Pattern::Chain => self.chain(),
            Pattern::MineCount => self.mine_count(),
            shape => shape.code().into(),
        }
    }

    pub(crate) fn step(self, view: &View, step: &Step, pointing: Pointing) -> String {
        let sentences = Wording { language: self, view, step, pointing }.sentences();
        sentences.iter().map(|sentence| capitalised(sentence)).collect::<Vec<_>>().join(" ")
    }

    /// People count from 1.
    pub(crate) fn place(self, cell: Cell) -> String {
        self.column_and_row(cell.x() + 1, cell.y() + 1)
    }

    pub(super) fn mines_in_words(self, count: usize) -> String {
        if count == 1 { self.one_mine() } else { self.several_mines(count) }
    }
}

pub(super) fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[derive(Clone, Copy)]
struct Wording<'a> {
    language: Language,
    view: &'a View,
    step: &'a Step,
    pointing: Pointing,
}

/// The framed numbers, or the dashed ones.
struct Side {
    name: String,
    is_plural: bool,
    is_reduced: bool,
    needs: usize,
    /// Its needs in words, which say whether known mines were subtracted.
    lacks: String,
}

impl Wording<'_> {
    fn sentences(self) -> Vec<String> {
        let Self { language, step, .. } = self;
        let (framed, dashed) = step.sides();
        let (first, second) = (
            self.side(framed, 0, Language::framed),
            self.side(dashed, framed.len(), Language::dashed),
        );
        match (&step.argument, step.mines_left) {
            (Argument::Count, None) => vec![self.count(&first)],
            (Argument::Count, Some(0)) => vec![language.all_mines_found()],
            (Argument::Count, Some(left)) => vec![language.all_left_are_mines(&self.left(left))],
            (Argument::Row, _) => self.row(&first),
            (Argument::Squeeze { .. }, None) => self.squeeze(&first, &second),
            (Argument::Squeeze { .. }, Some(left)) if dashed.is_empty() => {
                let all = if left == 1 { language.it_too() } else { language.them_all() };
                vec![
                    self.left(left) + ".",
                    language.needs(
                        &first.name,
                        &if first.is_plural { language.need() } else { language.needs_alone() },
                        &all,
                        &format!(" {}", self.dots()),
                    ),
                    language.rest_is_safe(),
                ]
            }
            (Argument::Squeeze { .. }, Some(left)) => vec![
                language.but_only(&self.left(left), &self.allows(&second)),
                self.rest_is_mined(
                    language.so_the_rest_is_a_mine(),
                    language.so_the_rest_are_mines(),
                ),
            ],
            (&Argument::Refuted { breaks_number, has_too_many, .. }, _) => {
                let broken = if breaks_number { first.name } else { language.the_board() };
                let fault = if has_too_many { language.too_many() } else { language.too_few() };
                let how = if self.pointing == Pointing::Marks {
                    language.by_the_marks()
                } else {
                    language.by_counting(&second.name)
                };
                vec![
                    self.supposition(),
                    language.then_broken(&how, &broken, &fault),
                    if step.safe.is_empty() {
                        language.so_it_is_a_mine()
                    } else {
                        language.so_it_is_safe()
                    },
                ]
            }
            (Argument::Tried, left) => {
                let total = left
                    .map(|left| language.with_total(&language.mines_in_words(left)))
                    .unwrap_or_default();
                vec![self.supposition(), language.no_layout_fits(&first.name, &total)]
            }
        }
    }

    fn side(
        self,
        numbers: &[Cell],
        first: usize,
        by_mark: fn(Language, bool, &str) -> String,
    ) -> Side {
        let (language, value) = (self.language, |&cell: &Cell| self.view.number(cell).unwrap_or(0));
        let needs: usize = self.step.needs[first..][..numbers.len()].iter().sum();
        let named = |cell: &Cell| language.number_in(value(cell), &language.place(*cell));
        let name = match (self.pointing, numbers) {
            (Pointing::Marks, [number]) => by_mark(language, false, &value(number).to_string()),
            (Pointing::Marks, _) => by_mark(language, true, &language.numbers()),
            (Pointing::Places, [number]) => named(number),
            (Pointing::Places, [most @ .., last]) if numbers.len() <= MAX_NAMED => {
                language.and(&most.iter().map(named).collect::<Vec<_>>().join(", "), &named(last))
            }
            (Pointing::Places, _) => language.numbers_near(
                numbers.len(),
                &numbers.first().map(|&it| language.place(it)).unwrap_or_default(),
            ),
        };
        let is_reduced = numbers.iter().map(|cell| usize::from(value(cell))).sum::<usize>() > needs;
        let lacks = match needs {
            1 if is_reduced => language.one_more_mine(),
            _ if is_reduced => language.several_more_mines(needs),
            _ => language.mines_in_words(needs),
        };
        Side { name, is_plural: numbers.len() > 1, is_reduced, needs, lacks }
    }

    fn count(self, side: &Side) -> String {
        let (language, name) = (self.language, &side.name);
        match (
            self.view.number(self.step.numbers[0]).unwrap_or(0),
            side.needs,
            self.step.safe.len(),
        ) {
            (0, ..) => language.has_no_mines(name),
            (1, 0, safe) => language.has_its_mine(name, &self.others_are_safe(safe)),
            (number, 0, safe) => language.has_its_mines(name, number, &self.others_are_safe(safe)),
            (_, 1, _) => language.has_one_place(name, &side.lacks),
            (_, needs, _) => language.has_just_room(name, &side.lacks, needs),
        }
    }

    fn row(self, side: &Side) -> Vec<String> {
        let (language, step) = (self.language, self.step);
        let values =
            step.numbers.iter().map(|&cell| self.view.number(cell).unwrap_or(0).to_string());
        let (shape, is_reduced) =
            (step.pattern.code(), values.collect::<Vec<_>>().join("-") != step.pattern.code());
        let reads = if is_reduced {
            language.read_reduced(&side.name, shape)
        } else {
            language.read_as(&side.name, shape)
        };
        vec![
            reads,
            if step.pattern == Pattern::OneTwoOne {
                language.mines_at_the_ones()
            } else {
                language.mines_at_the_twos()
            },
        ]
    }

    fn squeeze(self, needy: &Side, full: &Side) -> Vec<String> {
        let (language, step) = (self.language, self.step);
        let others = if full.is_plural {
            language.their_others_are_safe()
        } else {
            self.others_are_safe(step.safe.len())
        };
        let filled = match (full.is_plural, full.is_reduced) {
            (true, _) => language.that_fills_them(&full.name, full.needs, &others),
            (false, true) => language.that_fills_its_rest(&full.name, full.needs, &others),
            (false, false) => language.that_fills(&full.name, &others),
        };
        if step.mines.is_empty() {
            return vec![
                language.needs(
                    &needy.name,
                    &self.verb(needy),
                    &needy.lacks,
                    &language.only_room(&self.dots()),
                ),
                filled,
            ];
        }
        let needs = language.needs(&needy.name, &self.verb(needy), &needy.lacks, "");
        let (one, several) =
            (language.so_one_lies_outside(), language.so_several_lie_outside(step.mines.len()));
        let mut sentences = vec![
            language.but_only(needs.trim_end_matches('.'), &self.allows(full)),
            self.rest_is_mined(one, several),
        ];
        sentences.extend((!step.safe.is_empty()).then(|| match self.pointing {
            Pointing::Marks => language.dots_fill(&full.name),
            Pointing::Places => language.shared_tiles_fill(&full.name, &others),
        }));
        sentences
    }

    fn verb(self, side: &Side) -> String {
        if side.is_plural { self.language.need_together() } else { self.language.needs_alone() }
    }

    fn allows(self, side: &Side) -> String {
        let sentence = if side.is_plural { Language::allow } else { Language::allows };
        sentence(self.language, &side.name, side.needs, &self.dots())
    }

    fn dots(self) -> String {
        match self.pointing {
            Pointing::Marks => self.language.on_the_dots(),
            Pointing::Places if self.step.mines_left.is_some() => self.language.on_their_tiles(),
            Pointing::Places => self.language.on_shared_tiles(),
        }
    }

    fn left(self, mines: usize) -> String {
        if mines == 1 { self.language.one_is_left() } else { self.language.several_are_left(mines) }
    }

    fn others_are_safe(self, count: usize) -> String {
        if count == 1 {
            self.language.its_other_is_safe()
        } else {
            self.language.its_others_are_safe()
        }
    }

    fn rest_is_mined(self, one: String, several: String) -> String {
        if self.step.mines.len() == 1 { one } else { several }
    }

    fn supposition(self) -> String {
        let (language, step) = (self.language, self.step);
        let (cell, is_safe) =
            step.safe.first().map_or_else(|| (step.mines[0], false), |&cell| (cell, true));
        let tile = match self.pointing {
            Pointing::Marks if is_safe => language.the_tick(),
            Pointing::Marks => language.the_red_tile(),
            Pointing::Places => language.tile_in(&language.place(cell)),
        };
        if is_safe { language.suppose_mine(&tile) } else { language.suppose_free(&tile) }
    }
}

impl Language {
    fn framed(self, is_plural: bool, what: &str) -> String {
        if is_plural { self.the_framed_ones(what) } else { self.the_framed(what) }
    }

    fn dashed(self, is_plural: bool, what: &str) -> String {
        if is_plural { self.the_dashed_ones(what) } else { self.the_dashed(what) }
    }
}

phrases! {
    counting: "counting", "Abzählen";
    hole: "hole", "Loch";
    overlap: "overlap", "Überlappung";
    chain: "chain", "Kette";
    mine_count: "mine count", "Minenzahl";

    column_and_row(column: u8, row: u8): "column {column}, row {row}", "Spalte {column}, Zeile {row}";
    number_in(number: u8, place: &str): "the {number} ({place})", "die {number} ({place})";
    numbers_near(count: usize, place: &str): "the {count} numbers from {place} on", "die {count} Zahlen ab {place}";
    tile_in(place: &str): "the tile in {place}", "das Feld in {place}";
    and(first: &str, last: &str): "{first} and {last}", "{first} und {last}";
    numbers: "numbers", "Zahlen";
    the_framed(number: &str): "the framed {number}", "die umrahmte {number}";
    the_dashed(number: &str): "the dashed {number}", "die gestrichelte {number}";
    the_framed_ones(numbers: &str): "the framed {numbers}", "die umrahmten {numbers}";
    the_dashed_ones(numbers: &str): "the dashed {numbers}", "die gestrichelten {numbers}";
    the_tick: "the ✓ tile", "das Feld mit ✓";
    the_red_tile: "the red tile", "das rote Feld";
    the_board: "the board", "das Brett";
    on_the_dots: "on the dots", "auf den Punkten";
    on_shared_tiles: "on the shared tiles", "auf den gemeinsamen Feldern";
    on_their_tiles: "on the tiles they touch", "auf den Nachbarfeldern";

    one_mine: "1 mine", "1 Mine";
    several_mines(count: usize): "{count} mines", "{count} Minen";
    one_more_mine: "1 more mine", "noch 1 Mine";
    several_more_mines(count: usize): "{count} more mines", "noch {count} Minen";
    one_is_left: "1 mine is left on the whole board", "auf dem ganzen Brett fehlt noch 1 Mine";
    several_are_left(count: usize): "{count} mines are left on the whole board", "auf dem ganzen Brett fehlen noch {count} Minen";
    it_too: "it", "sie";
    them_all: "them all", "sie alle";
    needs_alone: "needs", "braucht";
    need: "need", "brauchen";
    need_together: "together need", "brauchen zusammen";
    its_other_is_safe: "its other tile is safe", "ist ihr übriges Feld sicher";
    its_others_are_safe: "its other tiles are safe", "sind ihre übrigen Felder sicher";
    their_others_are_safe: "their other tiles are safe", "sind ihre übrigen Felder sicher";

    has_no_mines(zero: &str): "{zero} touches no mine, so its tiles are safe.", "{zero} grenzt an keine Mine, also sind ihre Felder sicher.";
    has_its_mine(number: &str, safe: &str): "{number} already touches its mine, so {safe}.", "{number} hat ihre Mine schon, also {safe}.";
    has_its_mines(number: &str, count: u8, safe: &str): "{number} already touches its {count} mines, so {safe}.", "{number} hat ihre {count} Minen schon, also {safe}.";
    has_one_place(number: &str, lacks: &str): "{number} needs {lacks} and has just 1 tile left for it, so that is a mine.", "{number} braucht {lacks} und hat dafür nur 1 Feld übrig: Das ist eine Mine.";
    has_just_room(number: &str, lacks: &str, tiles: usize): "{number} needs {lacks} and has just {tiles} tiles left for them, so those are mines.", "{number} braucht {lacks} und hat dafür nur {tiles} Felder übrig: Das sind Minen.";

    read_as(numbers: &str, shape: &str): "{numbers} read {shape} along a straight edge.", "{numbers} bilden {shape} an einer geraden Kante.";
    read_reduced(numbers: &str, shape: &str): "less their known mines, {numbers} read {shape}.", "ohne die bekannten Minen bilden {numbers} {shape}.";
    mines_at_the_ones: "The middle one needs 2 mines, and side by side they would overfill an outer one. So they face the outer ones; the rest is safe.", "Die mittlere braucht 2 Minen; nebeneinander wären sie für eine äußere zu viel. Also liegen sie vor den äußeren, der Rest ist sicher.";
    mines_at_the_twos: "Each inner one needs 2 mines, and the outer one beside it allows just 1. So both face the inner ones; the rest is safe.", "Jede innere braucht 2 Minen, die äußere daneben erlaubt nur 1. Also liegen beide vor den inneren, der Rest ist sicher.";

    needs(numbers: &str, verb: &str, mines: &str, place: &str): "{numbers} {verb} {mines}{place}.", "{numbers} {verb} {mines}{place}.";
    only_room(dots: &str): ", and the only room is {dots}", ", und Platz ist nur {dots}";
    that_fills(numbers: &str, safe: &str): "that fills {numbers}, so {safe}.", "das füllt {numbers}, also {safe}.";
    that_fills_its_rest(number: &str, count: usize, safe: &str): "that fills {number}, which needs just {count} more, so {safe}.", "das füllt {number}, die nur noch {count} braucht, also {safe}.";
    that_fills_them(numbers: &str, count: usize, safe: &str): "that fills {numbers} ({count} between them), so {safe}.", "das füllt {numbers} (zusammen {count}), also {safe}.";
    but_only(needs: &str, allows: &str): "{needs}, but {allows}.", "{needs}, aber {allows}.";
    allows(number: &str, count: usize, dots: &str): "{number} allows only {count} {dots}", "{number} erlaubt nur {count} {dots}";
    allow(numbers: &str, count: usize, dots: &str): "{numbers} allow only {count} {dots}", "{numbers} erlauben nur {count} {dots}";
    so_one_lies_outside: "so the tile outside is a mine.", "also ist das Feld außerhalb eine Mine.";
    so_several_lie_outside(count: usize): "so the {count} tiles outside are mines.", "also sind die {count} Felder außerhalb Minen.";
    dots_fill(numbers: &str): "the dots fill {numbers}: ✓ is safe.", "die Punkte füllen {numbers}: ✓ ist sicher.";
    shared_tiles_fill(numbers: &str, safe: &str): "the shared tiles fill {numbers}, so {safe}.", "die gemeinsamen Felder füllen {numbers}, also {safe}.";

    all_mines_found: "all the mines of the board are found, so every other tile is safe.", "alle Minen des Bretts sind gefunden, also ist jedes andere Feld sicher.";
    all_left_are_mines(left: &str): "{left}, and just as many tiles: all are mines.", "{left}, und genauso viele Felder sind übrig: alles Minen.";
    rest_is_safe: "so every other tile is safe.", "also ist jedes andere Feld sicher.";
    so_the_rest_is_a_mine: "so the one other tile is a mine.", "also ist das eine übrige Feld eine Mine.";
    so_the_rest_are_mines: "so all other tiles are mines.", "also sind alle übrigen Felder Minen.";

    suppose_mine(tile: &str): "suppose {tile} were a mine.", "angenommen, {tile} wäre eine Mine.";
    suppose_free(tile: &str): "suppose {tile} were free.", "angenommen, {tile} wäre frei.";
    by_the_marks: "count along the dashed numbers (• free, ? a mine)", "zähl an den gestrichelten Zahlen weiter (• frei, ? Mine)";
    by_counting(numbers: &str): "count along {numbers}", "zähl weiter über {numbers}";
    then_broken(how: &str, broken: &str, fault: &str): "{how}, and {broken} gets {fault} mines.", "{how}: Dann bekommt {broken} {fault} Minen.";
    too_many: "too many", "zu viele";
    too_few: "too few", "zu wenige";
    so_it_is_safe: "so it is safe.", "also ist es sicher.";
    so_it_is_a_mine: "so it is a mine.", "also ist es eine Mine.";
    with_total(mines: &str): " with {mines} left", " mit noch {mines}";
    no_layout_fits(numbers: &str, total: &str): "then no layout{total} satisfies {numbers}.", "dann erfüllt keine Verteilung{total} {numbers}.";
}
