//! Names and dates, as replays spell them.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;

const MAX_NAME_BYTES: usize = 1000;

/// A name in an encoding that the file does not state.
pub(super) fn name(bytes: &[u8]) -> String {
    let bytes = &bytes[..bytes.len().min(MAX_NAME_BYTES)];
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(bytes, true);
    let (text, _, _) = detector.guess(None, true).decode(bytes);
    text.trim_matches([' ', '\0', '\r', '\n', '\t']).into()
}

/// Year, month, day, hour, minute and second on the player's clock, in seconds since 1970.
pub(super) fn local_date([year, rest @ ..]: [usize; 6]) -> Option<i64> {
    let [month, day, hour, minute, second] = rest.map(|part| i8::try_from(part).unwrap_or(-1));
    let date = DateTime::new(year.try_into().ok()?, month, day, hour, minute, second, 0).ok()?;
    Some(TimeZone::system().to_timestamp(date).ok()?.as_second())
}

/// In seconds since 1970, of local time with the day first (`3.9.2025.17:00:08:6660`) or the year
/// first (`2025-09-03 17:00:08`).
pub(super) fn written_date(text: &[u8]) -> Option<i64> {
    let parts = str::from_utf8(text).ok()?.split(['.', ':', '-', ' ', 'T']);
    let numbers: Vec<usize> = parts.map_while(|part| part.parse().ok()).take(6).collect();
    let [first, month, third, hour, minute, second] = numbers.try_into().ok()?;
    let (year, day) = if first > third { (first, third) } else { (third, first) };
    local_date([year, month, day, hour, minute, second])
}
