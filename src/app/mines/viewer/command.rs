//! What the viewer can be asked.

use crate::app::screen::ScreenCommand;
use crate::ui::TimelineCommand;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum ViewerCommand {
    Timeline(TimelineCommand),
    /// So many doublings.
    Faster(i8),
    NextPause,
    Hint,
    Map,
    TryFromHere,
    Analyse,
    Figures,
    Export,
}

impl ScreenCommand for ViewerCommand {}
