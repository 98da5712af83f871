//! What passes between a game of Connect Four and the data folder.

use crate::app::context::Context;
use crate::store::{Ending, FourGame, PastGame, Ticket};

pub(super) struct Keeper {
    /// While the game is in progress.
    ticket: Option<Ticket>,
    /// As [`FourGame`] has these two.
    serial: u64,
    was_taken_back: bool,
}

impl Keeper {
    /// A game with a ticket is being resumed. Any other is new, even if it has moves already.
    pub(super) fn new(game: &FourGame, ticket: Option<Ticket>, context: &mut Context) -> Self {
        if ticket.is_some() && game.serial != 0 {
            return Self { ticket, serial: game.serial, was_taken_back: game.was_taken_back };
        }
        Self { ticket, serial: context.dice.seed(), was_taken_back: false }
    }

    pub(super) fn note_undo(&mut self) {
        self.was_taken_back = true;
    }

    /// To be called after each change.
    pub(super) fn keep(&mut self, game: FourGame, context: &mut Context) {
        if game.game().outcome().is_some() {
            self.record(game, context);
        } else if (0..game.moves.len()).any(|index| game.is_by_person(index)) {
            let ticket = *self.ticket.get_or_insert_with(|| Ticket(context.dice.seed()));
            let game = self.labelled(game);
            context
                .send_to_folder(move |folder| folder.or_report(|folder| folder.keep(ticket, game)));
        } else if let Some(ticket) = self.ticket.take() {
            context.save(move |folder| folder.discard::<FourGame>(ticket));
        }
    }

    /// Ends the game if it is in progress. What is kept after this is another game.
    pub(super) fn give_up(&mut self, game: FourGame, context: &mut Context) {
        if self.ticket.is_some() {
            self.record(game, context);
        }
        *self = Self::new(&FourGame::default(), None, context);
    }

    fn record(&mut self, game: FourGame, context: &mut Context) {
        let ticket = self.ticket.take().unwrap_or_else(|| Ticket(context.dice.seed()));
        let mut game = PastGame::Four(self.labelled(game));
        game.set_date(context.date().timestamp().as_second());
        let ending = Ending { game, name: String::new(), day: context.date().date() };
        let copy = ending.clone();
        context.save_before_showing(move |folder| folder.end(ticket, &copy));
        // It reports its own trouble, and Connect Four has no rankings.
        context.send_to_folder(move |folder| drop(folder.record(ticket, ending)));
    }

    fn labelled(&self, game: FourGame) -> FourGame {
        FourGame { serial: self.serial, was_taken_back: self.was_taken_back, ..game }
    }
}
