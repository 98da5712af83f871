//! Roughly where in a picture its edges repeat at a given pitch.

use super::edges::{self, Edges};
use super::lattice::Area;

/// Edges with less than this mean square are noise.
const NOISE: f32 = 4.0;
/// A place counts towards the region if it repeats better than this, on a scale to 1.
const LEAST_LIKENESS: f32 = 0.25;

/// For each strip of one tile across the axis, how like the next each tile along it is.
fn likenesses(edges: &Edges, pitch: f32, breadth: f32, reach: usize) -> Vec<Vec<f32>> {
    let mut strips = Vec::new();
    for strip in 0..(edges.breadth() / breadth).ceil() as usize {
        let pixels =
            strip.saturating_sub(reach) as f32 * breadth..(strip + 1 + reach) as f32 * breadth;
        let peaks = edges::peaks(&edges.profile(&pixels, 0.0));
        let tiles = (peaks.len() as f32 / pitch) as usize + 1;
        let mut products = vec![0.0; tiles];
        let mut squares = vec![NOISE * pitch; tiles];
        for (at, pair) in peaks[pitch as usize..].windows(2).enumerate() {
            let later = pair[0] + pitch.fract() * (pair[1] - pair[0]);
            let tile = (at as f32 / pitch + 0.5) as usize;
            products[tile] += peaks[at] * later;
            squares[tile] += (peaks[at] * peaks[at] + later * later) / 2.0;
        }
        let around = |sums: &[f32], tile: usize| -> f32 {
            sums[tile.saturating_sub(reach)..tiles.min(tile + 1 + reach)].iter().sum()
        };
        strips.push(
            (0..tiles).map(|tile| around(&products, tile) / around(&squares, tile)).collect(),
        );
    }
    strips
}

/// The rectangle in which most repeats along both axes. Each place is judged with the tiles up to
/// `reach` around it: that finds a faint or sparse grid, and blurs where it ends.
pub(super) fn find(edges: &[Edges; 2], [width, height]: [f32; 2], reach: usize) -> Option<Area> {
    let across = likenesses(&edges[0], width, height, reach);
    let down = likenesses(&edges[1], height, width, reach);
    let columns = down.len().min(across[0].len());
    let rows = across.len().min(down[0].len());
    let worth = |x: usize, y: usize| across[y][x].min(down[x][y]) - LEAST_LIKENESS;
    let mut best = (0.0, None);
    for top in 0..rows {
        let mut column_sums = vec![0.0; columns];
        for bottom in top..rows {
            let (mut left, mut sum) = (0, 0.0);
            for (right, column_sum) in column_sums.iter_mut().enumerate() {
                *column_sum += worth(right, bottom);
                if sum <= 0.0 {
                    (left, sum) = (right, 0.0);
                }
                sum += *column_sum;
                if sum > best.0 {
                    let across = left as f32 * width..(right + 1) as f32 * width;
                    best = (sum, Some([across, top as f32 * height..(bottom + 1) as f32 * height]));
                }
            }
        }
    }
    best.1
}
