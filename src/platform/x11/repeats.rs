//! Tells a held key from a new press. X repeats a key as a release and a press in the same instant.

#[derive(Default)]
pub(super) struct Repeats {
    /// The server also sends a window's second listener a release before a first press.
    down: Option<u8>,
    /// The key and the time.
    last_release: Option<(u8, u32)>,
}

impl Repeats {
    /// Says whether it is a repeat.
    pub(super) fn press(&mut self, key: u8, time: u32) -> bool {
        self.down = Some(key);
        self.last_release == Some((key, time))
    }

    pub(super) fn release(&mut self, key: u8, time: u32) {
        self.last_release = self.down.take_if(|down| *down == key).map(|key| (key, time));
    }
}
