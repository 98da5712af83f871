//! Colours to choose from.

use super::luck::Luck;

/// Red, green and blue, from 0 to 255.
pub(crate) type Colour = [f32; 3];

pub(crate) const BLACK: Colour = [0.0; 3];
pub(crate) const WHITE: Colour = [255.0; 3];
pub(crate) const RED: Colour = [255.0, 0.0, 0.0];

pub(crate) fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|channel| from[channel] + (to[channel] - from[channel]) * share)
}

/// JPEG keeps little else sharp, so this is what makes ink legible.
pub(crate) fn brightness([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

pub(crate) fn any(luck: &mut Luck) -> Colour {
    [0; 3].map(|_| luck.between(0.0, 255.0))
}

pub(crate) fn near(colour: Colour, reach: f32, luck: &mut Luck) -> Colour {
    colour.map(|level| (level + luck.within(reach)).clamp(0.0, 255.0))
}

/// Mostly light and mostly greyish, as the grounds of games are.
pub(crate) fn ground(luck: &mut Luck) -> Colour {
    let level =
        if luck.percent(70) { luck.between(160.0, 255.0) } else { luck.between(10.0, 160.0) };
    let colourfulness = *luck.pick(&[0.0, 0.0, 0.1, 0.3, 0.7]);
    mix([level; 3], any(luck), colourfulness)
}

/// The colour, made lighter or darker until it can be read on the ground.
pub(crate) fn legible(mut colour: Colour, ground: Colour, contrast: f32) -> Colour {
    let away = if brightness(ground) > 120.0 { BLACK } else { WHITE };
    while (brightness(colour) - brightness(ground)).abs() < contrast {
        colour = mix(colour, away, 0.1);
    }
    colour
}
