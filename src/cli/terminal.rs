//! What every command does alike when it prints. Whatever goes to standard error goes through
//! [`tell`], since any message may quote a file or its name.

use std::fmt::Display;

use crate::store::Folder;

/// Prints an error, a warning or a note on standard error, with nothing that a terminal would obey.
pub(super) fn tell(message: impl Display) {
    for line in message.to_string().split('\n') {
        anstream::eprintln!("{}", harmless(line));
    }
}

pub(super) fn warn_of_reports(folder: &mut Folder) {
    for trouble in folder.take_reports() {
        tell(format!("warning: {trouble}"));
    }
}

/// Spells out, as JSON would, whatever a terminal would obey instead of showing.
pub(super) fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        let breaks_or_turns_line =
            matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() || breaks_or_turns_line {
            shown += &format!("\\u{:04x}", letter as u32);
        } else {
            shown.push(letter);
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
