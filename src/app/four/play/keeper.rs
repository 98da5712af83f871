//! What passes between a game of Connect Four and the data folder.

use crate::app::context::Context;
use crate::store::{FourGame, PastGame, Ticket};

/// Holds a ticket while a game is in progress.
pub(super) struct Keeper(pub(super) Option<Ticket>);

impl Keeper {
    /// To be called after each change.
    pub(super) fn keep(&mut self, game: FourGame, context: &mut Context) {
        if game.game().outcome().is_some() {
            return self.record(game, context);
        }
        if !(0..game.moves.len()).any(|index| game.is_by_person(index)) {
            return self.discard(context);
        }
        let ticket = *self.0.get_or_insert_with(|| Ticket(context.dice.seed()));
        context.save(move |folder| folder.keep(ticket, &game));
    }

    pub(super) fn give_up(&mut self, game: FourGame, context: &mut Context) {
        if self.0.is_some() {
            self.record(game, context);
        }
    }

    fn record(&mut self, game: FourGame, context: &mut Context) {
        context.save(|folder| folder.add_to_history(PastGame::Four(game)));
        self.discard(context);
    }

    fn discard(&mut self, context: &mut Context) {
        if let Some(ticket) = self.0.take() {
            context.save(move |folder| folder.discard::<FourGame>(ticket));
        }
    }
}
