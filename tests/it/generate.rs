//! `retromines generate`.

use std::fs;

use assert_cmd::assert::Assert;

use crate::retromines;

/// The run, and the file if it wrote one.
fn generate(flags: &str) -> (Assert, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.mbf");
    let run = retromines().arg("generate").args(flags.split(' ')).arg("--out").arg(&path).assert();
    (run, fs::read(path).ok())
}

#[test]
fn it_writes_the_board_and_prints_the_start() {
    let (run, file) = generate("--size 3x2 --mines 5 --start 1,0");
    run.success().stdout("1,0\n");
    assert_eq!(file.unwrap(), [3, 2, 0, 5, 0, 0, 2, 0, 0, 1, 1, 1, 2, 1]);
}

#[test]
fn the_seed_decides_the_board() {
    for flags in ["--level hard", "--level hard --no-guess", "--level hard --no-guess --grade 4"] {
        let file = |seed| generate(&format!("{flags} --seed {seed}")).1.unwrap();
        assert_eq!(file(1), file(1));
        assert_ne!(file(1), file(2));
    }
}

#[test]
fn no_file_is_written_where_no_board_is_fair() {
    let (run, file) = generate("--size 2x2 --mines 1 --no-guess");
    assert!(String::from_utf8_lossy(&run.code(1).get_output().stderr).contains("needs no guess"));
    assert_eq!(file, None);
}

#[test]
fn no_file_is_written_where_no_board_has_the_grade() {
    let (run, file) = generate("--size 3x3 --mines 8 --grade 4");
    assert!(String::from_utf8_lossy(&run.code(1).get_output().stderr).contains("of grade 4"));
    assert_eq!(file, None);
}

#[test]
fn a_start_a_size_or_a_grade_out_of_range_is_wrong_usage() {
    for flags in [
        "--level easy --start 8,0",
        "--level easy --start 3",
        "--size 31x5 --mines 9",
        "--level easy --grade 0",
        "--level easy --grade 5",
    ] {
        let (run, file) = generate(flags);
        run.code(2);
        assert_eq!(file, None);
    }
}

#[test]
fn it_replaces_only_a_layout_and_a_dash_is_standard_output() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let generate = |out: &std::ffi::OsStr| {
        retromines().args(["generate", "--level", "easy", "--seed", "1", "--out"]).arg(out).assert()
    };
    generate(file.path().as_ref()).success();
    generate(file.path().as_ref()).success();
    generate("-".as_ref()).success().stdout(std::fs::read(&file).unwrap()).stderr("0,0\n");
    std::fs::write(&file, "precious").unwrap();
    generate(file.path().as_ref()).code(1);
    assert_eq!(std::fs::read(&file).unwrap(), b"precious");
}
