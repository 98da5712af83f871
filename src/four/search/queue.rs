//! Hands out the moves of a node, best rank first. Most searches take only the first one, so
//! picking the maximum each time beats sorting.

use crate::four::rules::bits::COLUMNS;

/// An item is a rank in the high bits and the index of its move in the low ones. 0 stands for none.
type Item = u32;

const INDEX_BITS: u32 = 3;
/// Lifts every rank above [`PUT_OFF`].
const LIFT: i32 = 1 << 16;
const PUT_OFF: Item = 1 << INDEX_BITS;

#[derive(Default)]
pub(in crate::four) struct Queue {
    items: [Item; COLUMNS + 1],
    latest: Item,
}

impl Queue {
    pub(in crate::four) fn push(&mut self, index: usize, rank: i32) {
        self.items[index] = ((rank + LIFT) as Item) << INDEX_BITS | index as Item;
    }

    pub(in crate::four) fn pop(&mut self) -> Option<usize> {
        self.latest = self.items.into_iter().fold(0, Item::max);
        self.items[index_of(self.latest)] = 0;
        (self.latest != 0).then_some(index_of(self.latest))
    }

    /// Sends the move just popped to the back, unless it has been there already.
    pub(in crate::four) fn put_off(&mut self) -> bool {
        let index = index_of(self.latest);
        let again = PUT_OFF | index as Item;
        if self.latest != again {
            self.items[index] = again;
        }
        self.latest != again
    }
}

fn index_of(item: Item) -> usize {
    item as usize % (1 << INDEX_BITS)
}
