//! The controls by which the rankings and the statistics choose their games.

use crate::app::mines::items::level_keys;
use crate::language::Language;
use crate::mines::Level;
use crate::store::Category;
use crate::ui::{Control, Key, Widget};

pub(super) fn level_tabs<A>(
    shown: Category,
    language: Language,
    action: fn(Level) -> A,
) -> [Control<A>; 4] {
    Level::ALL.map(|level| {
        let tab = Widget::Tab { label: language.level(level), is_chosen: level == shown.level };
        Control::new(tab, action(level)).shortcut(level_keys(level)[0])
    })
}

pub(super) fn no_guess_switch<A>(shown: Category, language: Language, action: A) -> Control<A> {
    Control::new(Widget::Check { label: language.no_guess(), is_on: shown.no_guess }, action)
        .shortcut(Key::Char('g'))
}
