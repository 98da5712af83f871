//! Menus as data. An item carries its keys, so the menus, the keyboard and the help cannot
//! disagree.

use super::access::Access;
use super::input::{Key, Keystroke};

pub(crate) struct Menu<C> {
    pub(crate) title: String,
    pub(super) access: Access,
    /// A line separates one group from the next.
    pub(super) groups: Vec<Vec<Item<C>>>,
    unlisted: Vec<Item<C>>,
}

pub(crate) struct Item<C> {
    pub(crate) label: String,
    pub(crate) command: C,
    pub(crate) keys: &'static [Key],
    pub(crate) is_enabled: bool,
    pub(super) is_ticked: bool,
}

impl<C> Menu<C> {
    /// With Alt, `letter` opens it if the title does not begin with a letter that has a key.
    pub(crate) fn new(title: String, letter: char) -> Self {
        Self { access: Access::to(&title, letter), title, groups: Vec::new(), unlisted: Vec::new() }
    }

    pub(crate) fn group(mut self, items: impl IntoIterator<Item = Item<C>>) -> Self {
        self.groups.push(items.into_iter().collect());
        self.groups.retain(|group| !group.is_empty());
        self
    }

    /// Items that take no row. Their keys work, and the help lists them.
    pub(crate) fn unlisted(mut self, items: impl IntoIterator<Item = Item<C>>) -> Self {
        self.unlisted.extend(items);
        self
    }

    /// With Alt, it opens the menu.
    pub(crate) fn key(&self) -> char {
        self.access.key
    }

    /// Listed or not.
    pub(crate) fn all_items(&self) -> impl Iterator<Item = &Item<C>> {
        self.items().chain(&self.unlisted)
    }

    /// Those that have a row.
    pub(crate) fn items(&self) -> impl Iterator<Item = &Item<C>> {
        self.groups.iter().flatten()
    }

    /// Those that have a row come first.
    pub(super) fn into_items(self) -> impl Iterator<Item = Item<C>> {
        self.groups.into_iter().flatten().chain(self.unlisted)
    }

    /// The item of any of `menus` that a keystroke stands for.
    pub(crate) fn shortcut(menus: Vec<Self>, keystroke: Keystroke) -> Option<Item<C>> {
        let mut items: Vec<_> = menus.into_iter().flat_map(Self::into_items).collect();
        let bound_to = |key| items.iter().position(|item| item.keys.contains(&key));
        keystroke.shortcuts().find_map(bound_to).map(|index| items.swap_remove(index))
    }
}

impl<C> Item<C> {
    pub(crate) fn new(label: String, command: impl Into<C>) -> Self {
        Self { label, command: command.into(), keys: &[], is_enabled: true, is_ticked: false }
    }

    /// The menu shows the first of them.
    pub(crate) fn keys(self, keys: &'static [Key]) -> Self {
        Self { keys, ..self }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub(crate) fn ticked(self, is_ticked: bool) -> Self {
        Self { is_ticked, ..self }
    }
}
