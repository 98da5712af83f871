//! A line or stacked bars between labelled axes, and the legend for the bars' colours.

use crate::render::{Align, Canvas, Colour, LINE_HEIGHT, Point, Rect, Size, Weight};

/// Between the sunken edge and anything drawn within it.
const PADDING: i32 = 4;
/// Between the labels at the left and the upright axis.
const LABEL_GAP: i32 = 4;
const TICK_LENGTH: i32 = 2;
const DOT: Size = Size::new(3, 3);
/// Wider bars would look like a background.
const MAX_BAR_WIDTH: i32 = 40;
const SWATCH: Size = Size::new(8, 8);
const LEGEND_COLUMN_GAP: i32 = 10;

/// Of the series in a stack, from the bottom. They are told apart on the paper of every theme.
const SERIES_COLOURS: [u32; 16] = [
    0x3060E0, 0xF0A000, 0xD02020, 0x20A040, 0xA040D0, 0x30C8D8, 0x909090, 0xFF90C0, 0x885020,
    0xB0E020, 0x007878, 0xF020A0, 0xA8B0FF, 0x787800, 0xE8D098, 0x504080,
];

enum Data {
    Line(Vec<Option<f64>>),
    Bars(Vec<Vec<f64>>),
}

/// One end of the upright axis.
struct Tick {
    value: f64,
    label: String,
}

/// Its values are evenly spaced, from left to right.
pub(crate) struct Chart {
    data: Data,
    /// The bottom and the top; `None` if there is nothing to show.
    ticks: Option<[Tick; 2]>,
    /// Under the left and the right end.
    span: Option<[String; 2]>,
}

impl Chart {
    /// A line through the values, from the least at the bottom to the greatest at the top, which
    /// `spell` writes out. A `None` keeps its place but gets no dot.
    pub(crate) fn line(values: Vec<Option<f64>>, spell: impl Fn(f64) -> String) -> Self {
        let known = || values.iter().flatten().copied();
        let range = known().reduce(f64::min).zip(known().reduce(f64::max));
        Self::new(Data::Line(values), range, spell)
    }

    /// A bar for each stack, which holds a value for each series. The axis runs from zero to the
    /// tallest bar. [`draw_legend`] names the series.
    pub(crate) fn bars(stacks: Vec<Vec<f64>>, spell: impl Fn(f64) -> String) -> Self {
        let tallest = stacks.iter().map(|stack| stack.iter().sum()).fold(0.0, f64::max);
        let range = (tallest > 0.0).then_some((0.0, tallest));
        Self::new(Data::Bars(stacks), range, spell)
    }

    fn new(data: Data, range: Option<(f64, f64)>, spell: impl Fn(f64) -> String) -> Self {
        let tick = |value| Tick { value, label: spell(value) };
        Self { data, ticks: range.map(|(low, high)| [tick(low), tick(high)]), span: None }
    }

    /// Labels the left and the right end of the level axis.
    pub(crate) fn spanning(self, first: String, last: String) -> Self {
        Self { span: Some([first, last]), ..self }
    }

    /// Draws charts that share their level axis, so that their upright axes are in line.
    pub(crate) fn draw_aligned(canvas: &mut Canvas, charts: &[(Rect, Self)]) {
        let label_width = charts.iter().map(|(_, chart)| chart.label_width()).max().unwrap_or(0);
        for (bounds, chart) in charts {
            chart.draw_indented(canvas, *bounds, label_width);
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, bounds: Rect) {
        self.draw_indented(canvas, bounds, self.label_width());
    }

    fn label_width(&self) -> i32 {
        let widths = self.ticks.iter().flatten().map(|tick| Weight::Plain.width(&tick.label));
        widths.max().unwrap_or(0)
    }

    fn draw_indented(&self, canvas: &mut Canvas, bounds: Rect, label_width: i32) {
        canvas.well(bounds, canvas.palette.paper);
        let Some([low, high]) = &self.ticks else { return };
        let inner = bounds.inset(PADDING);
        let indent = label_width + LABEL_GAP;
        // A tick's label reaches half a line beyond the plot.
        let above = LINE_HEIGHT / 2 - 2;
        let below = if self.span.is_some() { LINE_HEIGHT } else { above };
        let area = Rect::new(
            inner.x + indent + 1,
            inner.y + above,
            inner.width - indent - 1,
            inner.height - above - below,
        );
        let plot = Plot { area, low: low.value, high: high.value };
        plot.draw_axes(canvas);
        plot.draw_tick(canvas, high, label_width);
        if low.label != high.label {
            plot.draw_tick(canvas, low, label_width);
        }
        if let Some([first, last]) = &self.span {
            let line = Rect { y: area.bottom() + 2, height: LINE_HEIGHT, ..area };
            canvas.label(line, first, Align::Left, Weight::Plain, canvas.palette.text);
            canvas.label(line, last, Align::Right, Weight::Plain, canvas.palette.text);
        }
        match &self.data {
            Data::Line(values) => plot.draw_line(canvas, values),
            Data::Bars(stacks) => plot.draw_bars(canvas, stacks),
        }
    }
}

/// The room between the axes, and the values at its bottom and its top.
struct Plot {
    area: Rect,
    low: f64,
    high: f64,
}

impl Plot {
    /// Values that are all the same lie halfway up.
    fn y_of(&self, value: f64) -> i32 {
        let range = self.high - self.low;
        let share = if range > 0.0 { (value - self.low) / range } else { 0.5 };
        self.area.bottom() - (share * f64::from(self.area.height)).round() as i32
    }

    fn draw_axes(&self, canvas: &mut Canvas) {
        let area = self.area;
        let colour = canvas.palette.faint_text;
        canvas.fill(Rect { x: area.x - 1, width: 1, ..area }, colour);
        canvas.fill(Rect::new(area.x - 1, area.bottom(), area.width + 1, 1), colour);
    }

    fn draw_tick(&self, canvas: &mut Canvas, tick: &Tick, label_width: i32) {
        let palette = canvas.palette;
        let axis = self.area.x - 1;
        let y = self.y_of(tick.value);
        canvas.fill(Rect::new(axis - TICK_LENGTH, y, TICK_LENGTH, 1), palette.faint_text);
        let corner = Point::new(axis - LABEL_GAP - label_width, y - LINE_HEIGHT / 2);
        let place = Size::new(label_width, LINE_HEIGHT).at(corner);
        canvas.label(place, &tick.label, Align::Right, Weight::Plain, palette.text);
    }

    fn draw_line(&self, canvas: &mut Canvas, values: &[Option<f64>]) {
        let palette = canvas.palette;
        let room = self.area.padded(DOT.width, 0);
        let steps = (values.len() as i32 - 1).max(1);
        let mut points = Vec::new();
        for (step, value) in (0..).zip(values) {
            if let Some(value) = value {
                points.push(Point::new(room.x + room.width * step / steps, self.y_of(*value)));
            }
        }
        for pair in points.windows(2) {
            canvas.line(pair[0], pair[1], palette.faint_text);
        }
        for point in points {
            canvas.fill(Size::new(1, 1).at(point).centred(DOT), palette.numbers[0]);
        }
    }

    /// Each bar stands in the middle of an equal share of the width.
    fn draw_bars(&self, canvas: &mut Canvas, stacks: &[Vec<f64>]) {
        let count = stacks.len() as i32;
        let width = (self.area.width / count - 1).clamp(1, MAX_BAR_WIDTH);
        for (index, stack) in (0..).zip(stacks) {
            let middle = self.area.x + self.area.width * (2 * index + 1) / (2 * count);
            let mut sum = 0.0;
            for (series, value) in stack.iter().enumerate() {
                let bottom = self.y_of(sum);
                sum += value;
                let top = self.y_of(sum);
                let piece = Rect::new(middle - width / 2, top, width, bottom - top);
                canvas.fill(piece, series_colour(series));
            }
        }
    }
}

pub(crate) fn series_colour(series: usize) -> Colour {
    debug_assert!(series < SERIES_COLOURS.len(), "series {series} has no colour of its own");
    Colour(SERIES_COLOURS[series % SERIES_COLOURS.len()])
}

/// The height of a legend of so many series.
pub(crate) fn legend_height(series: usize) -> i32 {
    series.div_ceil(2) as i32 * LINE_HEIGHT
}

/// The colour of each series with its name and a figure, in two columns.
pub(crate) fn draw_legend(canvas: &mut Canvas, area: Rect, series: &[(String, String)]) {
    let ink = canvas.palette.text;
    let rows = series.len().div_ceil(2);
    let size = Size::new((area.width - LEGEND_COLUMN_GAP) / 2, LINE_HEIGHT);
    for (index, (name, figure)) in series.iter().enumerate() {
        let right = (index / rows) as i32 * (size.width + LEGEND_COLUMN_GAP);
        let down = (index % rows) as i32 * LINE_HEIGHT;
        let line = size.at(area.corner().moved(right, down));
        let swatch = Rect { width: SWATCH.width, ..line }.centred(SWATCH);
        canvas.fill(swatch, series_colour(index));
        canvas.label(line, figure, Align::Right, Weight::Bold, ink);
        let x = swatch.right() + LABEL_GAP;
        let width = line.right() - Weight::Bold.width(figure) - LABEL_GAP - x;
        let name = Weight::Plain.shortened(name, width);
        canvas.label(Rect { x, width, ..line }, &name, Align::Left, Weight::Plain, ink);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::{Frame, Theme};

    fn drawn(chart: &Chart) -> Frame {
        let size = Size::new(120, 116);
        let mut frame = Frame::default();
        frame.resize(size);
        chart.draw(&mut Canvas::new(&mut frame, Theme::Classic.palette()), size.bounds());
        frame
    }

    fn count(frame: &Frame, colour: Colour) -> usize {
        frame.pixels().iter().filter(|&&pixel| pixel == colour.0).count()
    }

    #[test]
    fn a_line_has_a_dot_for_each_known_value_and_labels_at_the_ends_of_both_axes() {
        let chart = Chart::line(vec![Some(7.0), None, Some(2.0), Some(4.0)], |it| it.to_string());
        let frame = drawn(&chart.spanning("May".into(), "June".into()));
        assert_eq!(frame.text(), "7 2 May June");
        assert_eq!(count(&frame, Theme::Classic.palette().numbers[0]), 3 * 9);
    }

    #[test]
    fn the_pieces_of_bars_are_as_large_as_their_values() {
        let frame = drawn(&Chart::bars(vec![vec![1.0, 3.0], vec![0.0, 1.0]], |it| it.to_string()));
        assert_eq!(frame.text(), "4 0");
        assert!(count(&frame, series_colour(0)) > 0);
        assert_eq!(count(&frame, series_colour(1)), 4 * count(&frame, series_colour(0)));
    }

    #[test]
    fn a_chart_of_nothing_is_blank() {
        assert_eq!(drawn(&Chart::line(vec![None], |it| it.to_string())).text(), "");
        assert_eq!(drawn(&Chart::bars(Vec::new(), |it| it.to_string())).text(), "");
    }

    #[test]
    fn no_series_looks_like_another_or_like_the_paper() {
        let distance = |one: u32, other: u32| -> u32 {
            let channels = one.to_be_bytes().into_iter().zip(other.to_be_bytes());
            channels.map(|(own, theirs)| u32::from(own.abs_diff(theirs))).sum()
        };
        let papers = Theme::ALL.map(|theme| theme.palette().paper.0);
        for (index, &one) in SERIES_COLOURS.iter().enumerate() {
            for &other in SERIES_COLOURS[..index].iter().chain(&papers) {
                assert!(distance(one, other) >= 80, "{one:06X} is like {other:06X}");
            }
        }
    }
}
