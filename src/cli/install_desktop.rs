//! `retromines install-desktop`: an entry in the desktop's application menu.

use std::fs;
use std::io::{self, Write};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::store;

const ENTRY: &str = include_str!("../../assets/retromines.desktop");
const FILE_TYPES: &[u8] = include_bytes!("../../assets/retromines.xml");
const ICON: &[u8] = include_bytes!("../../assets/icon.png");

pub(super) fn run() -> Result<()> {
    ensure!(
        cfg!(all(unix, not(target_os = "macos"))),
        "this is for Linux desktops; here, pin the program to the task bar or the Dock"
    );
    let data = store::user_data_directory().context("the system names no data directory")?;
    // A launcher's PATH seldom has the folder that `cargo install` uses.
    let program = std::env::current_exe()?.display().to_string();
    let entry = ENTRY.replace("Exec=retromines", &format!("Exec={}", command(&program)));
    let files = [
        ("applications", "retromines.desktop", entry.as_bytes()),
        ("icons/hicolor/48x48/apps", "retromines.png", ICON),
        ("mime/packages", "retromines.xml", FILE_TYPES),
    ];
    for (folder, name, bytes) in files {
        let path = data.join(folder).join(name);
        fs::create_dir_all(data.join(folder))
            .and_then(|()| fs::write(&path, bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
        writeln!(io::stdout(), "{}", super::files::shown(&path))?;
    }
    for (tool, folder) in
        [("update-mime-database", "mime"), ("update-desktop-database", "applications")]
    {
        if !Command::new(tool).arg(data.join(folder)).output().is_ok_and(|run| run.status.success())
        {
            anstream::eprintln!(
                "warning: {tool} did not run, so file managers may not offer the game for replays"
            );
        }
    }
    Ok(())
}

/// GLib looks the program up before it turns `%%` back into `%`, and drops the entry. In an
/// argument it works.
fn command(program: &str) -> String {
    if program.contains('%') { format!("env {}", quoted(program)) } else { quoted(program) }
}

/// As one argument of an `Exec` line, which is unescaped twice.
fn quoted(path: &str) -> String {
    let escaped = ["\\", "\"", "`", "$"]
        .iter()
        .fold(path.to_owned(), |path, sign| path.replace(sign, &format!("\\{sign}")));
    format!("\"{}\"", escaped.replace('\\', "\\\\").replace('%', "%%"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_odd_path_stays_one_argument() {
        assert_eq!(super::command(r"/my games/$5\100%"), r#"env "/my games/\\$5\\\\100%%""#);
    }
}
