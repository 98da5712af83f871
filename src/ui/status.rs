//! The two panes under the game: a message, and a strip of short facts.

use super::Layout;
use crate::render::{Align, Canvas, LINE_HEIGHT, Rect, Weight};

const INDENT: i32 = 3;

/// A long message may take one more line, from the game's frame above it.
pub(crate) fn draw_message(canvas: &mut Canvas, layout: &Layout, message: &str) {
    let mut pane = layout.message;
    let text_area = |pane: Rect| pane.padded(INDENT, 2);
    let lines = Weight::Plain.wrap(message, text_area(pane).width).len() as i32;
    if lines * LINE_HEIGHT > text_area(pane).height {
        pane = Rect { y: pane.y - LINE_HEIGHT, height: pane.height + LINE_HEIGHT, ..pane };
        canvas.fill(pane.inset(-1), canvas.palette.face);
    }
    canvas.sunken(pane, 1);
    canvas.paragraph(text_area(pane), message, canvas.palette.text);
}

/// Side by side; the first takes the room that is left over.
pub(crate) fn draw_badges(canvas: &mut Canvas, layout: &Layout, badges: &[String]) {
    let mut free = layout.strip;
    for (index, badge) in badges.iter().enumerate().rev() {
        let width = if index == 0 { free.width } else { Weight::Plain.width(badge) + 2 * INDENT };
        let pane = Rect { x: free.right() - width, width, ..free };
        canvas.sunken(pane, 1);
        canvas.label(
            pane.padded(INDENT, 0),
            badge,
            Align::Left,
            Weight::Plain,
            canvas.palette.text,
        );
        free.width -= width + 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;
    use crate::render::{Frame, Size, Theme};
    use crate::ui::Scales;

    /// Sentences that play seldom brings up, each with the longest figures that it can have.
    fn rare_messages(language: Language) -> Vec<String> {
        let (risk, number) = (&language.percent(0.888, 1), &language.framed(8));
        let figures =
            language.game_figures(&language.seconds(888_888), "188/288", "88.88", 888, risk);
        let guesses = [
            language.telling_guess(risk, risk),
            language.far_sighted_guess(risk, risk),
            language.endgame_guess(risk, risk),
            language.estimated_guess(risk),
            language.twin_guess(risk),
            language.coin_toss(),
        ];
        let proofs = [
            language.has_its_mine(number, &language.dashed(8)),
            language.has_its_mines(number),
            language.shares_its_mines(number, &language.dashed(8)),
            language.mine_breaks_chain(),
            language.mine_breaks_total(800),
        ];
        let mines = [
            language.needs_every_neighbour(number),
            language.chain_needs_mine(),
            language.total_needs_mine(800),
        ];
        let (whole, frame) = (&language.percent(0.88, 0), &language.in_the_frame());
        let verdicts = [
            language.lost_by_bad_luck(whole),
            language.lost_as_hinted(whole),
            language.lost_by_risky_guess(whole, whole),
            language.lost_to_wrong_flag(frame),
            language.with_review_key(&language.lost_needlessly(whole, frame)),
        ];
        let grades = proofs
            .iter()
            .map(|why| language.needless_guess_because(risk, "✓", why))
            .chain(mines.map(|why| language.with_way_out(&language.blunder_because(&why), "✓")));

        let mut messages = vec![
            language.map_is_estimated(),
            language.numbered_move(
                888,
                &language
                    .with_better_guess(&language.forced_guess(risk, risk), &language.marked_tile()),
            ),
            language.ungraded(),
            language.no_folder(),
            language.no_guess_next(),
            language.ordinary_next(),
            language.columns_being_rated(),
        ];
        messages.extend(
            guesses
                .map(|guess| language.with_doubtful_flag(&language.with_win_chance(&guess, risk))),
        );
        messages
            .extend(proofs.iter().map(|why| language.with_wrong_flag(&language.safe_because(why))));
        messages.extend(verdicts.map(|verdict| format!("{verdict}\n{figures}")));
        messages.extend(
            grades.map(|grade| language.numbered_move(888, &language.with_misleading_flag(&grade))),
        );
        messages.push(format!(
            "{}\n{}",
            language.grade_counts(388, 88, 88, 1),
            language.review_keys()
        ));
        messages
    }

    #[test]
    fn rare_messages_fit_the_narrowest_pane_of_each_height() {
        for stage in [152, 240, 340].map(|width| Size::new(width, 195)) {
            let (window, mut frame) = (Scales::LEAST.window(stage), Frame::default());
            let layout = Layout::new(window, stage, Scales::LEAST);
            for message in Language::ALL.into_iter().flat_map(rare_messages) {
                frame.resize(window);
                draw_message(
                    &mut Canvas::new(&mut frame, Theme::Classic.palette()),
                    &layout,
                    &message,
                );
                assert!(
                    frame.lines_drawn() as i32 * LINE_HEIGHT <= layout.message.height + LINE_HEIGHT,
                    "{message}"
                );
            }
        }
    }
}
