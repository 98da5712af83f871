//! The report's two charts: each part beside its yardstick, and the parts over time.

use super::layout::{self, BODY, TABLE};
use crate::app::context::Context;
use crate::coach::speed::{self, Mean, Part, Report, Win};
use crate::language::Language;
use crate::render::{Align, Canvas, LINE_HEIGHT, Rect, Weight};
use crate::time_report::{Comparison, ReportedGame};
use crate::ui::{self, Chart};

const LABEL_WIDTH: i32 = 84;
const FIGURE_WIDTH: i32 = 52;
/// The player's, the yardstick's, and their difference.
const FIGURES: i32 = 3;
const MAX_GROUPS: usize = 20;
const LEGEND_GAP: i32 = 6;

/// A bar for each part, with a thin one under it for the yardstick.
pub(super) fn draw_table(canvas: &mut Canvas, report: &Report, language: Language) {
    canvas.well(TABLE, canvas.palette.paper);
    let mut headings = vec![language.own_column()];
    if report.yardstick.is_some() {
        headings.extend([language.yardstick_column(), language.difference_column()]);
    }
    draw_texts(canvas, layout::row(0), &language.mean_game_heading(), &headings, Weight::Plain);

    let means = report.own.iter().chain(report.yardstick.iter().flatten());
    let longest = means.map(|mean| mean.millis).fold(1.0, f64::max);
    for part in Part::ALL {
        let row = layout::row_of(part);
        let own = report.own[part as usize].millis;
        let other = report.yardstick.map(|means| means[part as usize].millis);
        let has_tip = report.tips.iter().any(|tip| tip.part == part);
        let weight = if has_tip { Weight::Bold } else { Weight::Plain };
        draw_texts(canvas, row, &language.part(part), &figures(own, other, language), weight);

        let room = f64::from(row.width - LABEL_WIDTH - FIGURES * FIGURE_WIDTH);
        let bar = |millis: f64, down, height| {
            Rect::new(
                row.x + LABEL_WIDTH,
                row.y + down,
                (room * millis / longest).ceil() as i32,
                height,
            )
        };
        canvas.fill(bar(own, 2, 6), ui::series_colour(part as usize));
        canvas.fill(bar(other.unwrap_or(0.0), 9, 2), canvas.palette.text);
    }

    let last = layout::row(Part::ALL.len() + 1);
    let other = report.yardstick.map(|means| Mean::total(&means));
    canvas.fill(Rect { height: 1, ..last }, canvas.palette.faint_text);
    let totals = figures(Mean::total(&report.own), other, language);
    draw_texts(canvas, last.moved(0, 1), &language.whole_game(), &totals, Weight::Plain);
}

fn figures(own: f64, yardstick: Option<f64>, language: Language) -> Vec<String> {
    let mut figures = vec![language.tenths(own)];
    if let Some(other) = yardstick {
        figures.extend([language.tenths(other), language.signed_tenths(own - other)]);
    }
    figures
}

/// A figure is cut short rather than refused: a game may have lasted for days.
fn draw_texts(canvas: &mut Canvas, row: Rect, label: &str, figures: &[String], weight: Weight) {
    let ink = canvas.palette.text;
    canvas.label(row, label, Align::Left, Weight::Plain, ink);
    for (column, figure) in (0..).zip(figures) {
        let x = row.right() - (FIGURES - column) * FIGURE_WIDTH;
        let place = Rect { x, width: FIGURE_WIDTH, ..row };
        let weight = if column == FIGURES - 1 { weight } else { Weight::Plain };
        canvas.label(place, &weight.shortened(figure, FIGURE_WIDTH), Align::Right, weight, ink);
    }
}

pub(super) fn draw_course(canvas: &mut Canvas, comparison: &Comparison, context: &Context) {
    let language = context.language();
    let games = &comparison.games;
    let (Some(first), Some(last)) = (games.first(), games.last()) else { return };
    let date = |game: &ReportedGame| {
        let time = jiff::Timestamp::from_second(game.date).unwrap_or_default();
        language.date(context.zone().to_datetime(time).date())
    };
    let wins: Vec<Win> = games.iter().map(|game| game.win).collect();
    let course = speed::course(&wins, MAX_GROUPS);

    // Single bars differ too much by chance.
    let third = course.len().div_ceil(3);
    let change = |part: Part| {
        let sum = |bars: &[[f64; Part::ALL.len()]]| {
            bars.iter().map(|bar| bar[part as usize]).sum::<f64>()
        };
        (sum(&course[course.len() - third..]) - sum(&course[..third])) / third as f64
    };
    let series = Part::ALL.map(|part| (language.part(part), language.signed_tenths(change(part))));
    let height = ui::legend_height(series.len());
    ui::draw_legend(canvas, Rect { y: BODY.bottom() - height, height, ..BODY }, &series);

    let title = Rect { height: LINE_HEIGHT, ..BODY };
    canvas.label(title, &language.course_title(), Align::Left, Weight::Plain, canvas.palette.text);
    let stacks = course.iter().map(|stack| stack.to_vec()).collect();
    let chart =
        Chart::bars(stacks, |millis| language.tenths(millis)).spanning(date(first), date(last));
    let room = BODY.height - LINE_HEIGHT - height - LEGEND_GAP;
    chart.draw(canvas, Rect { y: title.bottom(), height: room, ..BODY });
}
