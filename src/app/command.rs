//! What a menu item, a key or a dialog's button asks for.

use super::{four, mines};
use crate::store::Setting;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Command {
    Mines(mines::Command),
    Four(four::Command),
    SwitchGame,
    Set(Setting),
    Help,
    About,
    Exit,
}

impl From<mines::Command> for Command {
    fn from(command: mines::Command) -> Self {
        Self::Mines(command)
    }
}

impl From<four::Command> for Command {
    fn from(command: four::Command) -> Self {
        Self::Four(command)
    }
}

impl From<Setting> for Command {
    fn from(setting: Setting) -> Self {
        Self::Set(setting)
    }
}
