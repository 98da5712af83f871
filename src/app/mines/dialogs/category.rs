//! The controls by which the rankings and the statistics choose their games.

use super::level_choice::level_keys;
use crate::language::Language;
use crate::mines::Level;
use crate::store::Category;
use crate::ui::{Control, Key, Widget};

pub(super) fn level_tabs<A>(
    shown: Category,
    language: Language,
    part: fn(Level) -> A,
) -> [Control<A>; 4] {
    Level::ALL.map(|level| {
        let tab = Widget::Tab { label: language.level(level), is_chosen: level == shown.level };
        Control::new(tab, part(level)).shortcut(level_keys(level)[0])
    })
}

pub(super) fn no_guess_switch<A>(shown: Category, language: Language, part: A) -> Control<A> {
    Control::new(Widget::Check { label: language.no_guess(), is_on: shown.no_guess }, part)
        .shortcut(Key::Char('g'))
}
