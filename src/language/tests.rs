use std::collections::BTreeSet;

use super::Language::{self, Chinese, English, German, Japanese, Korean, Russian};
use super::generate::{File, rust_source};
use crate::mines::{Board, Cell, PositionReader};
use crate::render::has_glyph;
use crate::solver::{Argument, Pattern, Preference, Step};

#[test]
fn numbers_follow_the_language() {
    assert_eq!([English.seconds(12_045), German.seconds(7)], ["12.045\u{a0}s", "0,007\u{a0}s"]);
    assert_eq!([English.percent(0.1, 1), German.percent(0.125, 1)], ["10%", "12,5\u{a0}%"]);
}

#[test]
fn a_risk_is_never_rounded_to_a_certainty() {
    let shown = [0.0, 1e-9, 1.0 - 1e-9, 1.0].map(|risk| English.percent(risk, 1));
    assert_eq!(shown, ["0%", "0.1%", "99.9%", "100%"]);
}

#[test]
fn the_locale_chooses_the_language() {
    let chosen = ["de", "de-CH", "den", "fr-FR"].map(Language::of_locale);
    assert_eq!(chosen, [German, German, English, English]);
    let chosen = ["zh-Hans-CN", "ja-JP", "ko_KR", "ru-RU"].map(Language::of_locale);
    assert_eq!(chosen, [Chinese, Japanese, Korean, Russian]);
}

#[test]
fn russian_has_three_plurals() {
    let board = |mines| Russian.board(Board::new(9, 9, mines).unwrap());
    for (mines, word) in [(1, "мина"), (3, "мины"), (11, "мин"), (21, "мина")] {
        assert!(board(mines).ends_with(word), "{}", board(mines));
    }
}

/// Screens show only some of the messages, and only some of their variants.
#[test]
fn the_font_has_every_letter_of_every_language() {
    for language in Language::ALL {
        let letters = language.catalogue().letters().chain(language.own_name().chars());
        let unknown: String = letters.filter(|&it| !has_glyph(it)).collect();
        assert_eq!(unknown, "", "in {language:?}");
    }
}

#[test]
fn a_single_mine_is_singular() {
    let board = Board::new(2, 2, 1).unwrap();
    assert_eq!([English.board(board), German.board(board)], ["2 × 2, 1 mine", "2 × 2, 1 Mine"]);
    assert_eq!(English.board(Board::EASY), "8 × 8, 10 mines");
}

#[test]
fn a_players_text_is_not_read_as_fluent() {
    assert_eq!(English.winner("{ $player } *[x]"), "{ $player } *[x] wins!");
}

#[test]
fn a_guess_says_how_often_it_leads_on() {
    let riskier = Preference::BetterFollowUp { safest_risk: 0.1 };
    assert_eq!(
        English.guess(0.2, riskier, Some([0.66, 0.0])),
        "A guess, 20% risk, but a safe move follows 2 times in 3. \
         After the 10% tile, one never follows."
    );
    let prospect = |chance| English.guess(0.2, Preference::Safest, Some([chance, 0.0]));
    for (chance, words) in [
        (0.01, "move hardly ever follows."),
        (0.5, "move follows 1 time in 2."),
        (0.99, "move nearly always follows."),
        (1.0, "move always follows."),
    ] {
        assert!(prospect(chance).ends_with(words), "{}", prospect(chance));
    }
}

/// Steps of every kind about a row of 2s. Only their wording matters, not whether they hold.
fn steps() -> Vec<Step> {
    let cells = |count, y| (0..count).map(|x| Cell::new(x, y)).collect::<Vec<_>>();
    let refuted = |breaks_number, has_too_many| Argument::Refuted { breaks_number, has_too_many };
    // The argument, its numbers, what each lacks, the mines left, the safe cells, the mines.
    let kinds = [
        (Argument::Count, 1, 0, None, 1, 0),
        (Argument::Count, 1, 0, None, 2, 0),
        (Argument::Count, 1, 1, None, 0, 1),
        (Argument::Count, 1, 2, None, 0, 2),
        (Argument::Count, 0, 0, Some(0), 1, 0),
        (Argument::Count, 0, 0, Some(1), 0, 1),
        (Argument::Count, 0, 0, Some(2), 0, 2),
        (Argument::Row, 3, 1, None, 1, 2),
        (Argument::Row, 3, 2, None, 1, 2),
        (Argument::Squeeze { needy: 1 }, 2, 1, None, 1, 0),
        (Argument::Squeeze { needy: 2 }, 4, 2, None, 2, 0),
        (Argument::Squeeze { needy: 1 }, 2, 1, None, 1, 1),
        (Argument::Squeeze { needy: 2 }, 4, 2, None, 0, 2),
        (Argument::Squeeze { needy: 1 }, 1, 1, Some(1), 1, 0),
        (Argument::Squeeze { needy: 5 }, 5, 1, Some(5), 1, 0),
        (Argument::Squeeze { needy: 0 }, 1, 1, Some(2), 0, 1),
        (Argument::Squeeze { needy: 0 }, 2, 1, Some(4), 0, 2),
        (refuted(true, true), 3, 1, None, 1, 0),
        (refuted(true, false), 3, 1, None, 1, 0),
        (refuted(false, true), 3, 1, Some(3), 0, 1),
        (refuted(false, false), 3, 1, Some(3), 0, 1),
        (Argument::Tried, 5, 1, None, 1, 0),
    ];
    let mut steps = Vec::new();
    for (argument, numbers, needs, mines_left, safe, mines) in kinds {
        steps.push(Step {
            pattern: Pattern::OneTwoOne,
            argument,
            numbers: cells(numbers, 0),
            needs: vec![needs; numbers.into()],
            mines_left,
            undecided: Vec::new(),
            safe: cells(safe, 1),
            mines: cells(mines, 2),
        });
    }
    steps
}

fn wordings(language: Language) -> Vec<String> {
    let text = "5x3x5\n22222\nHHHHH\nHHHHH\n";
    let position = PositionReader::new(text.as_bytes(), None).read_only().unwrap();
    steps().iter().map(|step| language.step(position.view(), step)).collect()
}

#[test]
fn every_kind_of_step_has_clean_sentences_of_its_own() {
    for language in Language::ALL {
        let texts = wordings(language);
        // The first two differ only by a plural.
        let has_plural = ![Chinese, Japanese, Korean].contains(&language);
        let kinds = if has_plural { &texts[..] } else { &texts[1..] };
        assert_eq!(BTreeSet::from_iter(kinds).len(), kinds.len(), "in {language:?}");
        for text in texts {
            println!("{text}");
            assert!(text.ends_with(['.', '。']), "{text}");
            for flaw in ["  ", " ,", " .", "\n", "{"] {
                assert!(!text.contains(flaw), "{text}");
            }
        }
    }
}

#[test]
fn a_step_points_by_places() {
    let text = "The 2 (column 1, row 1) needs 2 mines and has just 2 tiles left for them, \
                so those are mines.";
    assert!(wordings(English).contains(&text.to_owned()));
}

fn build(english: &str, german: &str) -> Result<String, String> {
    let file =
        |tag: &str, text: &str| File { tag: tag.into(), name: "a.ftl".into(), text: text.into() };
    rust_source(&[file("en", english), file("de", german)])
}

#[test]
fn a_method_takes_its_variables_in_the_order_of_the_comment() {
    let english = "# A remark.\r\n# $b: one\r\n# $a: two\r\nx-y = { part-a }\r\npart-a = { $a }";
    let source = build(english, "x-y = { $b }").unwrap();
    assert!(source.contains("fn x_y(self, r#b: impl Variable, r#a: impl Variable)"), "{source}");
    assert!(!source.contains("fn part_a"));
}

#[test]
fn a_plain_message_bypasses_fluent_unless_another_quotes_it() {
    let messages = "a = A\r\nb = { a }!\r\nc =\r\n    one\r\n\r\n    two\r\n";
    let source = build(messages, messages).unwrap();
    assert!(source.contains(r#"("en", "c=one\n\ntwo\0", "a = A\nb = { a }!\n")"#), "{source}");
}

#[test]
fn a_faulty_translation_stops_the_build_and_names_the_cause() {
    let english = "# $n: how many\na = { $n }";
    for (german, cause) in [
        ("", "de: `a` is missing"),
        ("a = x\nb = y", "de: `b` is not among"),
        ("a = x\na = y", "de/a.ftl: `a` is defined twice"),
        ("a = { $m }", "de: `a` uses $m"),
        ("a = { $n ->\n *[other] { part-b }\n}\npart-b = { $m }", "de: `a` uses $m"),
        ("a = { part-b }", "de: `part-b` is missing"),
        ("a = x\npart-b = y", "de: no message uses `part-b`"),
        ("a = { NUMBER($n) }", "de: `NUMBER`"),
        ("\na = { $n ! }", "de/a.ftl: line 2"),
    ] {
        let fault = build(english, german).unwrap_err();
        assert!(fault.starts_with(cause), "{fault}");
    }
}
