//! What every command does alike when it prints.

use crate::store::Folder;

pub(super) fn warn_of_reports(folder: &mut Folder) {
    folder.take_reports().iter().for_each(|trouble| anstream::eprintln!("warning: {trouble}"));
}

/// Spells out, as JSON would, whatever a terminal would obey instead of showing.
pub(super) fn harmless(text: &str) -> String {
    let is_obeyed = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        match is_obeyed(letter) {
            true => shown += &format!("\\u{:04x}", letter as u32),
            false => shown.push(letter),
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::harmless;

    #[test]
    fn a_name_cannot_steer_a_terminal_and_survives_json() {
        let name = "Zoë\u{1b}[2J\u{9b}\u{202e}名\n";
        assert_eq!(harmless(name), r"Zoë\u001b[2J\u009b\u202e名\u000a");
        let json = harmless(&serde_json::to_string(name).unwrap());
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), name);
    }
}
