//! Flags and mines of any make, and what else gets drawn on a tile.

use std::f32::consts::TAU;

use super::colour::{self, BLACK, Colour, RED, WHITE};
use super::drawing::{Drawing, Shape};
use super::luck::Luck;
use super::stencil::Stencil;

const CLASSIC_FLAG: &str = include_str!("../../assets/sprites/flag.txt");

pub(crate) fn flag(ground: Colour, luck: &mut Luck) -> Drawing {
    let dark = colour::legible(*luck.pick(&[BLACK, BLACK, WHITE, [110.0; 3]]), ground, 50.0);
    let bright = if luck.percent(75) { colour::near(RED, 60.0, luck) } else { colour::any(luck) };
    let bright = colour::legible(bright, ground, 25.0);
    let (cloth, pole) =
        *luck.pick(&[(bright, dark), (bright, dark), (bright, bright), (dark, dark)]);
    let mut flag = Drawing::new();
    flag.scale = luck.between(0.7, 1.2);
    if luck.percent(20) {
        for (ink, colour) in [(b'#', dark), (b'r', bright)] {
            let stencil = Stencil::of_art(CLASSIC_FLAG, ink);
            flag.add(Shape::Stencil { stencil, middle: [0.0; 2], size: [0.5, 0.625] }, colour);
        }
        return flag;
    }
    let side = if luck.percent(60) { 1.0 } else { -1.0 };
    let x = -side * luck.between(0.0, 0.22);
    let (top, bottom) = (-0.32, 0.32);
    let hem = luck.between(-0.04, 0.14);
    let tip = x + side * luck.between(0.3, 0.5);
    let wave = luck.within(0.1);
    let half = (x + tip) / 2.0;
    let foot = luck.between(0.08, 0.28);
    let sole = [[x + foot, bottom], [x - foot, bottom]];
    match luck.below(4) {
        0 => {
            flag.add(Shape::rectangle([x - foot, bottom - luck.between(0.05, 0.13)], sole[0]), pole)
        }
        1 => flag.add(Shape::Polygon(vec![[x, luck.between(0.1, 0.22)], sole[0], sole[1]]), pole),
        _ => {}
    }
    flag.add(Shape::Line { from: [x, top], to: [x, bottom], width: luck.between(0.03, 0.1) }, pole);
    let middle = (top + hem) / 2.0;
    let corners = if luck.percent(60) {
        vec![[x, top], [tip, middle + wave], [x, hem]]
    } else {
        let notch = tip - side * *luck.pick(&[0.0, 0.0, 0.12]);
        let upper = [[x, top], [half, top + wave], [tip, top + 0.03], [notch, middle]];
        [&upper[..], &[[tip, hem + 0.03], [half, hem + wave], [x, hem]]].concat()
    };
    flag.add(Shape::Polygon(corners), cloth);
    if luck.percent(25) {
        flag.slant = luck.within(0.45);
    }
    flag
}

pub(crate) fn mine(ground: Colour, luck: &mut Luck) -> Drawing {
    let body = if luck.percent(70) { colour::near(BLACK, 70.0, luck) } else { colour::any(luck) };
    let body = colour::legible(body, ground, 50.0);
    let radius = luck.between(0.2, 0.3);
    let spikes = *luck.pick(&[0, 4, 6, 8, 8, 8]);
    let (width, length) = (luck.between(0.04, 0.1), radius + luck.between(0.04, 0.12));
    let mut mine = Drawing::new();
    for spike in 0..spikes {
        let (down, across) = (TAU * spike as f32 / spikes as f32).sin_cos();
        mine.add(Shape::Line { from: [0.0; 2], to: [across * length, down * length], width }, body);
    }
    mine.add(Shape::disc([0.0; 2], radius), body);
    if luck.percent(60) {
        mine.add(Shape::disc([-0.09; 2], luck.between(0.04, 0.08)), WHITE);
    }
    mine
}

/// A cross, a dot, a box, a star or a scribble: what solvers and other puzzles draw.
pub(crate) fn sign(ground: Colour, luck: &mut Luck) -> Drawing {
    let ink = colour::legible(colour::any(luck), ground, 40.0);
    let size = luck.between(0.15, 0.38);
    let width = luck.between(0.04, 0.16);
    let mut sign = Drawing::new();
    match luck.below(5) {
        0 => {
            sign.add(Shape::Line { from: [-size; 2], to: [size; 2], width }, ink);
            sign.add(Shape::Line { from: [size, -size], to: [-size, size], width }, ink);
        }
        1 => sign.add(Shape::disc([0.0; 2], size * 0.45), ink),
        2 => sign.add(Shape::rectangle([-size * 0.7; 2], [size * 0.7; 2]), ink),
        3 => {
            let corner = |index: usize| {
                let (across, up) = (TAU * index as f32 / 10.0).sin_cos();
                let reach = [size, size / 2.0][index % 2];
                [across * reach, -up * reach]
            };
            sign.add(Shape::Polygon((0..10).map(corner).collect()), ink);
        }
        _ => {
            for _ in 0..3 {
                let [from, to] = [0; 2].map(|_| [0; 2].map(|_| luck.between(-0.45, 0.45)));
                sign.add(Shape::Line { from, to, width }, ink);
            }
        }
    }
    sign
}

/// A pointer or a pen's stroke, which lies over several tiles.
pub(crate) fn intruder(luck: &mut Luck) -> Drawing {
    let mut intruder = Drawing::new();
    let pen = if luck.percent(40) { RED } else { colour::any(luck) };
    let width = luck.between(0.04, 0.2);
    match luck.below(3) {
        0 => {
            let arrow = vec![
                [0.0, 0.0],
                [0.6, 0.6],
                [0.35, 0.62],
                [0.5, 0.95],
                [0.35, 1.0],
                [0.2, 0.68],
                [0.0, 0.85],
            ];
            let (fill, outline) = *luck.pick(&[(WHITE, BLACK), (WHITE, BLACK), (BLACK, WHITE)]);
            intruder.add(Shape::Polygon(arrow.clone()), fill);
            for (index, &from) in arrow.iter().enumerate() {
                let to = arrow[(index + 1) % arrow.len()];
                intruder.add(Shape::Line { from, to, width: 0.06 }, outline);
            }
            intruder.scale = luck.between(0.3, 1.2);
        }
        1 => {
            let inner = *luck.pick(&[0.15, 0.4, 0.6, 1.0, 1.6]);
            intruder.add(Shape::Ring { middle: [0.0; 2], inner, outer: inner + width }, pen);
        }
        _ => intruder.add(
            Shape::Line { from: [0.0; 2], to: [0; 2].map(|_| luck.between(-2.0, 2.0)), width },
            pen,
        ),
    }
    intruder
}
