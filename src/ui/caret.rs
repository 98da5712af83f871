//! Editing one line of text.

use std::ops::Range;

use super::Key;
use crate::render::{Canvas, LINE_HEIGHT, Rect, Weight};

#[derive(Clone, Copy, Default)]
pub(super) enum Caret {
    /// The whole text is selected, so typing replaces it.
    #[default]
    Everything,
    /// After so many letters.
    After(usize),
}

impl Caret {
    /// The text after a key; `None` if the key does not edit.
    pub(super) fn edit(&mut self, text: &str, limit: usize, key: Key) -> Option<String> {
        let mut letters: Vec<char> = text.chars().collect();
        let selection = match *self {
            Self::Everything => 0..letters.len(),
            Self::After(count) => count.min(letters.len())..count.min(letters.len()),
        };
        let Range { start, end } = selection;
        // Without a selection, these keys act on the letter beside the caret.
        let reach = usize::from(selection.is_empty());
        let before = start.saturating_sub(reach);
        let after = letters.len().min(end + reach);
        let (replaced, typed) = match key {
            Key::Char(_) if letters.len() - selection.len() >= limit => (end..end, None),
            Key::Char(letter) => (selection, Some(letter)),
            Key::Backspace => (before..end, None),
            Key::Delete => (start..after, None),
            Key::Left => (before..before, None),
            Key::Right => (after..after, None),
            Key::Home => (0..0, None),
            Key::End => (letters.len()..letters.len(), None),
            _ => return None,
        };
        *self = Self::After(replaced.start + usize::from(typed.is_some()));
        letters.splice(replaced, typed);
        Some(letters.into_iter().collect())
    }

    /// A text too long for its field scrolls to keep the caret in sight.
    pub(super) fn draw_field(canvas: &mut Canvas, rect: Rect, text: &str, caret: Option<Self>) {
        let palette = canvas.palette;
        canvas.well(rect, palette.paper);
        let line = Rect { y: rect.y + 3, height: LINE_HEIGHT, ..rect.inset(4) };
        let split = match caret {
            Some(Self::After(count)) => {
                text.char_indices().nth(count).map_or(text.len(), |(at, _)| at)
            }
            _ => 0,
        };
        let shows_caret = |&start: &usize| Weight::Plain.width(&text[start..split]) < line.width;
        let start = text[..split].char_indices().map(|(at, _)| at).find(shows_caret).unwrap_or(0);
        let shown = Weight::Plain.start_within(&text[start..], line.width);

        let mut ink = palette.text;
        match caret {
            Some(Self::Everything) if !text.is_empty() => {
                let selected = Rect { width: Weight::Plain.width(shown), ..line };
                canvas.fill(selected.padded(-1, 0), palette.selection);
                ink = palette.selected_text;
            }
            Some(_) => {
                let offset = Weight::Plain.width(&text[start..split]) - i32::from(split == 0);
                canvas.fill(Rect { x: line.x + offset, width: 1, ..line }, ink);
            }
            None => {}
        }
        canvas.text(line.corner(), shown, Weight::Plain, ink);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(keys: &[Key]) -> String {
        let mut caret = Caret::default();
        keys.iter().fold("Zoë".into(), |text, &key| caret.edit(&text, 4, key).unwrap())
    }

    #[test]
    fn typing_replaces_the_offered_text_unless_the_caret_was_moved() {
        assert_eq!(after(&[Key::Char('Ö')]), "Ö");
        assert_eq!(after(&[Key::Backspace, Key::Backspace]), "");
        assert_eq!(after(&[Key::Right, Key::Left, Key::Backspace, Key::Char('ж')]), "Zжë");
        assert_eq!(after(&[Key::Home, Key::Delete]), "oë");
    }

    #[test]
    fn a_full_field_takes_no_more() {
        assert_eq!(after(&[Key::End, Key::Char('a'), Key::Char('b')]), "Zoëa");
    }
}
