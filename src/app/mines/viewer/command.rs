//! What the viewer can be asked.

use super::Topic;
use crate::app::mines::adviser::Help;
use crate::app::mines::command::Line;
use crate::app::screen::ScreenCommand;
use crate::mines::Cell;
use crate::ui::TimelineCommand;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum ViewerCommand {
    Timeline(TimelineCommand),
    /// So many doublings.
    Faster(i8),
    NextPause,
    Show(Topic),
    Watch(Line),
    Hint,
    WhyThisTile,
    Explain(Cell),
    Help(Help),
    Map,
    TryFromHere,
    Race,
    /// The mistake that is shown.
    Drill,
    Analyse,
    Figures,
    Export,
}

impl ScreenCommand for ViewerCommand {}
