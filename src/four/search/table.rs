//! Remembers bounds that searches have proven, since many move orders lead to one position.
//!
//! An entry is one word that holds its whole key. So threads share the table without locks, and a
//! race can lose an entry but never make up a wrong one.
//!
//! ```text
//!  63        15 14    12 11     6 5      0
//! |    key     | effort  | upper  | lower  |
//! ```

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::MmapMut;
use zerocopy::FromBytes;

use crate::four::rules::position::{Key, Position};
use crate::four::rules::score::{Bounds, Score};

pub(in crate::four) const MEBIBYTE: usize = 1 << 20;
/// With more discs, a search seldom meets both a position and its mirror image.
const MIRRORED_UP_TO: u8 = 12;

/// The room for one table. The system hands out its pages as they are first written.
pub(in crate::four) struct Pages(MmapMut);

impl Pages {
    pub(in crate::four) fn new(bytes: usize) -> Self {
        let pages = MmapMut::map_anon(bytes).expect("out of memory for the search table");
        // Look-ups land all over the table, so large pages make them faster where they are offered.
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Self(pages)
    }

    pub(in crate::four) fn table(&mut self) -> Table<'_> {
        Table(FromBytes::mut_from_bytes(&mut self.0).expect("a page holds whole buckets"))
    }
}

/// The key under which `position` is filed.
pub(in crate::four) fn key(position: Position) -> Key {
    if position.discs() <= MIRRORED_UP_TO { position.key().folded() } else { position.key() }
}

#[derive(Clone, Copy)]
pub(in crate::four) struct Table<'a>(&'a [Bucket]);

/// The first slot keeps the entry that took most effort, the second the latest of the others.
type Bucket = [AtomicU64; 2];

impl Table<'_> {
    pub(in crate::four) fn fetch(self, key: Key) -> Fetched {
        Fetched(self.bucket(key).each_ref().map(|slot| Entry(slot.load(Relaxed))))
    }

    /// Adds `bounds`, whose proof visited `nodes` positions, to what is known of `key`.
    pub(in crate::four) fn store(self, key: Key, bounds: Bounds, nodes: u64) {
        let [costly, recent] = self.bucket(key);
        let known @ Fetched([kept, _]) = self.fetch(key);
        let entry = Entry::new(key, bounds.and(known.bounds(key)), nodes);
        if kept.holds(key) {
            costly.store(entry.0, Relaxed);
        } else if entry.effort() >= kept.effort() {
            costly.store(entry.0, Relaxed);
            recent.store(kept.0, Relaxed);
        } else {
            recent.store(entry.0, Relaxed);
        }
    }

    fn bucket(&self, key: Key) -> &Bucket {
        // Fibonacci hashing, scaled to the length without a division.
        let hash = key.0.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        &self.0[((u128::from(hash) * self.0.len() as u128) >> 64) as usize]
    }
}

/// A copy of a bucket. Fetching several before reading any lets their cache misses overlap.
#[derive(Clone, Copy, Default)]
pub(in crate::four) struct Fetched([Entry; 2]);

impl Fetched {
    pub(in crate::four) fn bounds(self, key: Key) -> Bounds {
        self.0.into_iter().find(|entry| entry.holds(key)).map_or(Bounds::ANY, Entry::bounds)
    }
}

/// No key is 0, so fresh memory holds no position.
#[derive(Clone, Copy, Default)]
struct Entry(u64);

impl Entry {
    /// Added to a score to make it fit six unsigned bits.
    const BIAS: Score = 32;

    fn new(key: Key, bounds: Bounds, nodes: u64) -> Self {
        let field = |score: Score| (score + Self::BIAS) as u64;
        let effort = u64::from(nodes.ilog2() / 2).min(7);
        Self(key.0 << 15 | effort << 12 | field(bounds.upper) << 6 | field(bounds.lower))
    }

    fn holds(self, key: Key) -> bool {
        self.0 >> 15 == key.0
    }

    fn effort(self) -> u64 {
        self.0 >> 12 & 7
    }

    fn bounds(self) -> Bounds {
        let field = |shift: u32| (self.0 >> shift & 63) as Score - Self::BIAS;
        Bounds { lower: field(0), upper: field(6) }
    }
}
