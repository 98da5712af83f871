//! Where a line of text may end. Korean breaks at spaces, like the European languages. Chinese and
//! Japanese break between any two letters, but keep their punctuation with its words.

/// Closing punctuation, the long vowel, and the small kana.
const NEVER_FIRST: &str = "。、，．：；！？）」』】》”’…・～ー々%.,:;!?)\
                           ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ";
const NEVER_LAST: &str = "（「『【《“‘(";
const NO_BREAK_SPACE: char = '\u{a0}';

/// The last place in `text`, up to `end`, at which a new line may begin.
pub(super) fn last_within(text: &str, end: usize) -> Option<usize> {
    let mut place = None;
    for (before, (start, after)) in text.chars().zip(text.char_indices().skip(1)) {
        if start > end {
            break;
        }
        if may_part(before, after) {
            place = Some(start);
        }
    }
    place
}

fn may_part(before: char, after: char) -> bool {
    if after == ' ' {
        return true;
    }
    if !is_written_without_spaces(before) && !is_written_without_spaces(after) {
        return false;
    }
    // A figure stays with the word that counts it.
    let holds_on =
        NEVER_LAST.contains(before) || before.is_ascii_digit() || before == NO_BREAK_SPACE;
    if holds_on || NEVER_FIRST.contains(after) || after == NO_BREAK_SPACE {
        return false;
    }
    // A run of katakana is one foreign word.
    let is_katakana = |letter| matches!(letter, 'ァ'..='ヺ' | 'ー');
    !(is_katakana(before) && is_katakana(after))
}

/// Their punctuation and kana, Chinese characters, and the full-width forms.
fn is_written_without_spaces(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}
