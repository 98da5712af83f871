//! Whose games are whose. What is played here is mine; an imported game goes by its name.

use std::collections::BTreeMap;

use super::envelope::Stored;
use super::folder::Folder;
use super::grades::Ungraded;
use super::history::Entry;
use super::ledger::Ledger;
use super::transaction::Transaction;
use super::trouble::Trouble;

/// When names become mine, so many of their latest games are searched for mistakes to drill.
const GAMES_TO_DRILL: usize = 50;

/// A name without its letter case, spaces and punctuation, in which most spellings differ.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Name(String);

impl Name {
    pub(crate) fn of(spelling: &str) -> Self {
        let lowered = spelling.trim().to_lowercase();
        let letters: String = lowered.chars().filter(|letter| letter.is_alphanumeric()).collect();
        Self(if letters.is_empty() { lowered } else { letters })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Player {
    Me,
    Other(Name),
}

/// The names that count as another player. No name leads to one that is listed itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Roster(BTreeMap<Name, Player>);

impl Roster {
    pub(crate) fn player_named(&self, name: &Name) -> Player {
        self.0.get(name).cloned().unwrap_or_else(|| Player::Other(name.clone()))
    }

    pub(crate) fn player_of(&self, entry: &Entry) -> Player {
        entry.imported_name().map_or(Player::Me, |name| self.player_named(&Name::of(name)))
    }

    /// The names that count as `name` go with it. `None` lets it stand by itself again.
    pub(crate) fn assign(&mut self, name: &Name, player: Option<&Player>) {
        self.0.remove(name);
        let player = match player {
            Some(Player::Other(other)) => self.player_named(other),
            Some(Player::Me) => Player::Me,
            None => return,
        };
        let itself = Player::Other(name.clone());
        if player == itself {
            return;
        }
        for follower in self.0.values_mut().filter(|follower| **follower == itself) {
            follower.clone_from(&player);
        }
        self.0.insert(name.clone(), player);
    }
}

impl Folder {
    /// As [`Roster::assign`], for each of the names.
    pub(crate) fn assign(
        &mut self,
        names: &[Name],
        player: Option<&Player>,
    ) -> Result<(), Trouble> {
        let history = self.history()?;
        let mut lock = self.lock()?;
        let before: Roster = lock.ledger()?;
        let mut roster = before.clone();
        for name in names {
            roster.assign(name, player);
        }

        let has_become_mine = |entry: &&Entry| {
            before.player_of(entry) != Player::Me && roster.player_of(entry) == Player::Me
        };
        let mut ungraded: Ungraded = lock.ledger()?;
        for entry in history.iter().rev().filter(has_become_mine).take(GAMES_TO_DRILL) {
            ungraded.add_new(entry);
        }
        let mut transaction = Transaction::default();
        transaction.write_ledger(&roster);
        transaction.write_ledger(&ungraded);
        lock.commit(&transaction)
    }
}

impl Ledger for Roster {
    const FILE: &str = "players.bin";
}

impl Stored for Roster {
    const MAGIC: &[u8; 8] = b"RMPLAYER";
    const VERSION: u16 = 4;
    /// A name, and the one that it counts as; `None` is me.
    type Record = Vec<(String, Option<String>)>;

    fn to_record(&self) -> Self::Record {
        let record = |(name, player): (&Name, &Player)| match player {
            Player::Me => (name.0.clone(), None),
            Player::Other(other) => (name.0.clone(), Some(other.0.clone())),
        };
        self.0.iter().map(record).collect()
    }

    fn from_record(records: Self::Record) -> Option<Self> {
        let mut roster = Self::default();
        for (name, other) in records {
            let player = other.map_or(Player::Me, |other| Player::Other(Name(other)));
            roster.assign(&Name(name), Some(&player));
        }
        Some(roster)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_are_one_name_unless_their_letters_differ() {
        for spelling in ["player a", "PlayerA", " Player_A", "PLAYER-A"] {
            assert_eq!(Name::of(spelling), Name::of("Player A"));
        }
        for (one, other) in [("Player A", "Player A 01"), ("雷", "잉"), ("?!", ":-)")] {
            assert_ne!(Name::of(one), Name::of(other));
        }
    }

    #[test]
    fn merged_names_follow_their_player_and_never_run_in_a_circle() {
        let [a, b, c] = ["a", "b", "c"].map(Name::of);
        let other = |name: &Name| Player::Other(name.clone());
        let mut roster = Roster::default();
        roster.assign(&a, Some(&other(&b)));
        roster.assign(&b, Some(&other(&a)));
        assert_eq!([&a, &b].map(|it| roster.player_named(it)), [other(&b), other(&b)]);

        roster.assign(&c, Some(&other(&a)));
        roster.assign(&b, Some(&Player::Me));
        roster.assign(&a, None);
        assert_eq!(
            [&a, &b, &c].map(|it| roster.player_named(it)),
            [other(&a), Player::Me, Player::Me]
        );
    }
}
