//! The two charts of the Progress page. Where one has too few points, a sentence takes its place.

use super::layout;
use crate::app::context::Context;
use crate::coach::improvement::{FinishedGame, weeks};
use crate::coach::progress::date_of;
use crate::render::{Align, Canvas, Rect, Weight};
use crate::ui::Chart;

/// More dots would run into each other.
const MAX_DAYS: usize = 45;

/// A title at the left of `line`, and a remark at its right.
pub(super) fn draw_title(canvas: &mut Canvas, line: Rect, title: &str, remark: &str) {
    let ink = canvas.palette.text;
    canvas.label(line, title, Align::Left, Weight::Bold, ink);
    let taken = Weight::Bold.width(title);
    let rest = Rect { x: line.x + taken, width: line.width - taken, ..line };
    canvas.label(rest, remark, Align::Right, Weight::Plain, ink);
}

fn draw_instead_of_chart(canvas: &mut Canvas, place: Rect, sentence: &str) {
    canvas.well(place, canvas.palette.paper);
    canvas.paragraph(place.padded(6, 4), sentence, canvas.palette.text);
}

/// A dot for each day with a rated puzzle, so a break leaves no gap.
pub(super) fn draw_rating(canvas: &mut Canvas, context: &Context) {
    let language = context.language();
    let rating = &context.progress().rating;
    let title = rating.value().map_or(language.progress_rating(), |it| language.progress_rated(it));
    let remark = match rating.value() {
        None => String::new(),
        Some(_) if rating.is_settled() => language.progress_puzzles(rating.puzzles),
        Some(_) => language.progress_provisional(),
    };
    draw_title(canvas, layout::RATING_TITLE, &title, &remark);
    let meaning = language.rating_meaning(rating);
    canvas.label(layout::RATING_MEANING, &meaning, Align::Left, Weight::Plain, canvas.palette.text);

    let place = layout::RATING_CHART;
    match &rating.days[rating.days.len().saturating_sub(MAX_DAYS)..] {
        [] => draw_instead_of_chart(canvas, place, &language.progress_no_rating()),
        [_] => draw_instead_of_chart(canvas, place, &language.progress_one_day()),
        days @ [first, .., last] => {
            let values = days.iter().map(|day| Some(day.rating.into())).collect();
            let chart = Chart::line(values, |value| language.decimal(value, 0));
            let date = |day| date_of(day).map(|date| language.date(date)).unwrap_or_default();
            chart.spanning(date(first.day), date(last.day)).draw(canvas, place);
        }
    }
}

pub(super) fn draw_losses(canvas: &mut Canvas, games: &[FinishedGame], context: &Context) {
    let language = context.language();
    let weeks = weeks(games, context.today());
    let title = language.progress_losses();
    draw_title(canvas, layout::LOSSES_TITLE, &title, &language.progress_lower_is_better());

    let place = layout::LOSSES_CHART;
    match weeks[..] {
        [] => draw_instead_of_chart(canvas, place, &language.progress_no_games()),
        [week] => {
            let sentences = [
                language.progress_this_week(week.avoidable_losses, week.games),
                language.progress_one_week(),
            ];
            draw_instead_of_chart(canvas, place, &language.sentences(sentences));
        }
        _ => {
            let shares = weeks.iter().map(|week| week.share()).collect();
            let chart = Chart::line(shares, |share| language.percent(share, 0));
            let first = language.progress_weeks_ago(weeks.len() - 1);
            chart.spanning(first, language.progress_last_seven_days()).draw(canvas, place);
        }
    }
}
