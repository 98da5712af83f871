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

/// Lets a menu item name just the innermost command.
macro_rules! wrap {
    ($($inner:ty => $wrapped:expr;)*) => {
        $(impl From<$inner> for Command {
            fn from(inner: $inner) -> Self {
                $wrapped(inner)
            }
        })*
    };
}

wrap! {
    Setting => Self::Set;
    mines::Command => Self::Mines;
    mines::Order => |order| Self::Mines(mines::Command::Play(order));
    mines::Act => |act| Self::from(mines::Order::Act(act));
    mines::Transport => |transport| Self::Mines(mines::Command::Steer(transport));
    four::Command => Self::Four;
    four::Order => |order| Self::Four(four::Command::Play(order));
}
