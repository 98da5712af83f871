//! The three-digit seven-segment displays.

use super::{Canvas, Colour, Point, Size, Sprite};

const DIGIT: Size = Size::new(13, 23);
pub(crate) const LED_SIZE: Size = Size::new(3 * DIGIT.width, DIGIT.height);

const LIT: Colour = Colour(0xFF0000);
/// The digits leave no gap for it, so red would join them.
const POINT: Colour = Colour(0xFFFF00);
/// On every other pixel, as the original had it.
const UNLIT: Colour = Colour(0x800000);

/// The lit segments of each digit, by their letters in the sprite.
const DIGITS: [&str; 10] =
    ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];
const MINUS: &str = "g";

impl Canvas<'_> {
    /// With a point before the last digit.
    pub(crate) fn led_tenths(&mut self, corner: Point, tenths: i64) {
        self.led(corner, tenths);
        let point = corner.moved(2 * DIGIT.width - 1, DIGIT.height - 3);
        self.fill(Size::new(2, 2).at(point).inset(-1), Colour::BLACK);
        self.fill(Size::new(2, 2).at(point), POINT);
    }

    /// Shows `value`, stopping at -99 and 999; dashes for `None`.
    pub(crate) fn led(&mut self, corner: Point, value: impl Into<Option<i64>>) {
        self.fill(LED_SIZE.at(corner), Colour::BLACK);
        self.sunken(LED_SIZE.at(corner).inset(-1), 1);
        for (place, lit) in (0..).zip(value.into().map_or([MINUS; 3], segments)) {
            let runs = Sprite::LED.runs(corner.moved(place * DIGIT.width, 0));
            for (run, segment) in runs.filter(|&(_, segment)| segment != b'.') {
                if lit.as_bytes().contains(&segment) {
                    self.fill(run, LIT);
                } else {
                    let odd = (run.x - corner.x - place * DIGIT.width + run.y - corner.y) % 2;
                    (run.x + odd..run.right())
                        .step_by(2)
                        .for_each(|x| self.fill(Size::new(1, 1).at(Point::new(x, run.y)), UNLIT));
                }
            }
        }
    }
}

/// The digit or minus sign that has just these segments lit.
pub(crate) fn led_symbol(lit: &str) -> Option<char> {
    DIGITS
        .into_iter()
        .zip('0'..)
        .chain([(MINUS, '-')])
        .find_map(|(segments, symbol)| (segments == lit).then_some(symbol))
}

fn segments(value: i64) -> [&'static str; 3] {
    let shown = value.clamp(-99, 999).unsigned_abs() as usize;
    let first = if value < 0 { MINUS } else { DIGITS[shown / 100] };
    [first, DIGITS[shown / 10 % 10], DIGITS[shown % 10]]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_display_signs_and_stops() {
        assert_eq!(segments(-7), [MINUS, DIGITS[0], DIGITS[7]]);
        assert_eq!(segments(-250), [MINUS, DIGITS[9], DIGITS[9]]);
        assert_eq!(segments(1234), [DIGITS[9]; 3]);
    }
}
