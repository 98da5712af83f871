//! Teaches the glyph network from nothing, and writes `assets/glyph-weights.bin`.
//!
//! The arguments are the fonts to learn from. `tests/pictures.md` has the whole command.

mod descent;
mod examples;
#[path = "../../src/picture/glyph.rs"]
mod glyph;
#[path = "../../src/picture/network.rs"]
mod network;
#[path = "../../src/picture/patch.rs"]
mod patch;
#[path = "../skins/mod.rs"]
mod skins;

use rayon::prelude::*;

use descent::{Descent, Lesson};
use network::{Network, WEIGHT_PARTS};
use skins::luck::Luck;
use skins::stencil::Typeface;

const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/glyph-weights.bin");
const STEPS: u64 = 16_000;
const SKINS_PER_STEP: u64 = 16;
const HIGHEST_RATE: f32 = 0.003;
const WARMING_STEPS: f32 = 200.0;
const STEPS_PER_REPORT: u64 = 2_000;
/// One skin in so many has the classic digits.
const SKINS_PER_CLASSIC: usize = 6;

fn main() -> std::io::Result<()> {
    let mut typefaces = Vec::new();
    for path in std::env::args_os().skip(1) {
        typefaces.push(Typeface::of_font(&std::fs::read(path)?));
    }
    assert!(!typefaces.is_empty(), "name the fonts to learn from");
    let classics = typefaces.len() / (SKINS_PER_CLASSIC - 1);
    typefaces.extend(Typeface::of_sprites().into_iter().cycle().take(classics));

    let mut network = descent::untrained(&mut Luck::new(0));
    let mut descent = Descent::new();
    let mut lately = Lesson::new();
    for step in 1..=STEPS {
        let lesson = lesson(&network, &typefaces, step);
        let warmth = (step as f32 / WARMING_STEPS).min(1.0);
        descent.step(
            &mut network,
            &lesson,
            HIGHEST_RATE * warmth * (1.0 - step as f32 / STEPS as f32),
        );
        lately = lately.joined(lesson);
        if step % STEPS_PER_REPORT == 0 {
            report(step, &std::mem::replace(&mut lately, Lesson::new()));
        }
    }
    let weights = network.0.iter().flatten().map(|weight| (weight * WEIGHT_PARTS).round() as i16);
    let bytes: Vec<u8> = weights.flat_map(i16::to_le_bytes).collect();
    let stored = Network::from_bytes(&bytes);
    let trials = (1..=STEPS_PER_REPORT).map(|step| lesson(&stored, &typefaces, STEPS + step));
    report(STEPS, &trials.fold(Lesson::new(), Lesson::joined));
    std::fs::write(WEIGHTS, bytes)
}

/// No skin is ever seen twice, so the mistakes in learning are those on new skins.
fn lesson(network: &Network, typefaces: &[Typeface], step: u64) -> Lesson {
    let half = |half: u64| {
        let mut luck = Luck::new(2 * step + half);
        let mut lesson = Lesson::new();
        for _ in 0..SKINS_PER_STEP / 2 {
            for example in examples::of_one_skin(typefaces, &mut luck) {
                lesson.learn(network, &example);
            }
        }
        lesson
    };
    (0..2).into_par_iter().map(half).reduce_with(Lesson::joined).expect("there are two halves")
}

fn report(step: u64, lesson: &Lesson) {
    let count = lesson.examples as f32;
    let mistakes = 100.0 * lesson.mistakes as f32 / count;
    println!("step {step}: loss {:.3}, mistakes {mistakes:.2}%", lesson.loss / count);
}
