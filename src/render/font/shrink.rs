//! Part of the build script: makes a glyph smaller and keeps its strokes apart. Plain scaling would
//! drop some strokes and blur others. This merges those neighbouring lines that tell least.

/// `rows` are a square of pixels, the leftmost in the lowest bit.
pub(super) fn to_side(rows: &[u16], side: usize) -> Vec<u16> {
    let flattened = with_fewer_lines(rows, side);
    let columns = with_fewer_lines(&transposed(&flattened, rows.len()), side);
    transposed(&columns, side)
}

fn with_fewer_lines(lines: &[u16], count: usize) -> Vec<u16> {
    let mut lines = lines.to_vec();
    let mut thicknesses = vec![1; lines.len()];
    while lines.len() > count {
        // Among equals the thinnest pair goes, which keeps the proportions.
        let cost = |&upper: &usize| {
            loss_by_merging(&lines, upper) + 2 * (thicknesses[upper] + thicknesses[upper + 1])
        };
        let upper = (0..lines.len() - 1).min_by_key(cost).expect("there are two lines or more");
        let lower = lines.remove(upper + 1);
        lines[upper] |= lower;
        let thickness = thicknesses.remove(upper + 1);
        thicknesses[upper] += thickness;
    }
    lines
}

/// A gap that closes is worse than a pixel that moves.
fn loss_by_merging(lines: &[u16], upper: usize) -> u32 {
    let above = if upper == 0 { 0 } else { lines[upper - 1] };
    let below = lines.get(upper + 2).copied().unwrap_or(0);
    let (upper, lower) = (lines[upper], lines[upper + 1]);
    let closed = (above & !upper & lower) | (upper & !lower & below);
    6 * closed.count_ones() + (upper ^ lower).count_ones().min(4)
}

fn transposed(lines: &[u16], length: usize) -> Vec<u16> {
    let mut crossing = vec![0; length];
    for (index, line) in lines.iter().enumerate() {
        for (bit, other) in crossing.iter_mut().enumerate() {
            *other |= (line >> bit & 1) << index;
        }
    }
    crossing
}

#[cfg(test)]
mod tests {
    use super::to_side;

    #[test]
    fn strokes_stay_whole_and_apart() {
        let (bar, sides) = (0b111_1111, 0b100_0001);
        let sun = [bar, sides, bar, sides, sides, sides, bar];
        assert_eq!(to_side(&sun, 5), [0b11111, 0b10001, 0b11111, 0b10001, 0b11111]);
    }
}
