//! What the commands say about the files that they are given.

use crate::retromines;

#[test]
fn a_file_name_cannot_steer_the_terminal() {
    let name = "no\u{1b}[2J\u{7}\rsuch";
    let below = format!("{name}/board.mbf");
    let commands: [&[&str]; 8] = [
        &["hint", name],
        &["review", name],
        &["open", name],
        &["--board", name],
        &["convert", name, "--out", "game.evf"],
        &["generate", "--level", "easy", "--out", &below],
        &["hint", "one.mine", name],
        &[name],
    ];
    let folder = tempfile::tempdir().unwrap();
    for arguments in commands {
        let mut command = retromines();
        // As on a terminal: in a pipe, escape codes are taken out anyway.
        command.current_dir(&folder).env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1");
        let run = command.args(arguments).assert().failure();
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(message.contains(r"no\u001b[2J\u0007\u000dsuch"), "{arguments:?}: {message:?}");
        assert!(!message.contains("\u{1b}[2J"), "{arguments:?}: {message:?}");
    }
}

#[test]
fn of_a_set_the_first_game_is_taken_and_a_note_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str], input: Vec<u8>| {
        let mut command = retromines();
        let run = command.current_dir(&folder).args(arguments).write_stdin(input).assert();
        run.success().get_output().clone()
    };
    let mut set = vec![0, 0, 0];
    for player in ["Ada", "Ben"] {
        let game = format!(
            "Player: {player}\nWidth: 3\nHeight: 1\nMines: 1\n*00\n0 lc (40 8)\n0 lr (40 8)\n"
        );
        assert_eq!(run(&["convert", "-", "--out", "game.evf"], game.into()).stderr, b"");
        let evf = std::fs::read(folder.path().join("game.evf")).unwrap();
        set.extend(b"game\0");
        set.extend((evf.len() as u32).to_be_bytes());
        set.extend(evf);
    }
    let converted = run(&["convert", "-", "--out", "first.rawvf"], set.clone());
    let reviewed = run(&["review", "-"], set);
    assert!(std::fs::read_to_string(folder.path().join("first.rawvf")).unwrap().contains("Ada"));
    assert!(String::from_utf8_lossy(&reviewed.stdout).contains("Ada"));
    for output in [converted, reviewed] {
        assert!(String::from_utf8_lossy(&output.stderr).contains("holds 2 games"));
    }
}
