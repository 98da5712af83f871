//! Text in columns. A Chinese, Japanese or Korean letter takes two of a terminal's.

use unicode_width::UnicodeWidthStr;

/// `text` with spaces after it, up to `width`.
pub(super) fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Lines of a label and then figures, which stand flush right. A column is as wide as `widths`
/// says, or as its longest entry.
pub(super) fn table(rows: &[Vec<String>], widths: &[usize]) -> Vec<String> {
    let mut widths = widths.to_vec();
    for row in rows {
        for (entry, width) in row.iter().zip(&mut widths) {
            *width = entry.width().max(*width);
        }
    }
    let mut lines = Vec::new();
    for row in rows {
        let mut line = padded(&row[0], widths[0]);
        for (figure, width) in row.iter().zip(&widths).skip(1) {
            line += &" ".repeat(1 + width - figure.width());
            line += figure;
        }
        lines.push(line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::table;

    #[test]
    fn wide_letters_and_long_headings_keep_the_columns_straight() {
        let rows = [["每局", "секунды"], ["a", "1.5"]].map(|row| row.map(String::from).to_vec());
        assert_eq!(table(&rows, &[5, 3]), ["每局  секунды", "a         1.5"]);
    }
}
