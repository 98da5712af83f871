//! `retromines selfplay`.

use serde_json::Value;

use crate::retromines;

fn output(flags: &str) -> String {
    let run = retromines().arg("selfplay").args(flags.split(' ')).assert().success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn wins(flags: &str) -> u64 {
    let report: Value = serde_json::from_str(&output(&format!("{flags} --json"))).unwrap();
    assert!(report["games"].is_u64() && report["seconds"].is_f64());
    report["wins"].as_u64().unwrap()
}

#[test]
fn the_result_is_the_same_on_any_number_of_threads() {
    let on = |threads| wins(&format!("--level easy --games 300 --seed 5 --threads {threads}"));
    let alone = on(1);
    assert_eq!(alone, on(3));
    // 246 expected, with a standard deviation of 7.
    assert!((220..272).contains(&alone), "{alone}");
}

#[test]
fn the_opening_is_honoured() {
    // A zero in the middle of 3x5 leaves a row at each end, and each is solved by its three
    // numbers.
    let with =
        |opening| wins(&format!("--size 3x5 --mines 4 --games 50 --seed 1 --opening {opening}"));
    assert_eq!(with("zero"), 50);
    assert!(with("safe") < 50);
}

#[test]
fn text_gives_the_interval() {
    let text = output("--size 2x2 --mines 3 --games 100");
    assert!(
        text.contains("won 100 of 100 games, 100.00% (95% interval 96.30% to 100.00%)"),
        "{text}"
    );
}

#[test]
fn a_missing_or_impossible_board_is_wrong_usage() {
    let cases = [
        "--games 1",
        "--level easy --games 0",
        "--size 101x5 --mines 1 --games 1",
        "--size 3x3 --mines 9 --games 1",
    ];
    for flags in cases {
        retromines().arg("selfplay").args(flags.split(' ')).assert().code(2).stdout("");
    }
}
