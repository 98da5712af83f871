//! The five best times of a level.

use super::category::{level_tabs, no_guess_switch};
use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::app::mines::command::{PlayCommand, Purpose};
use crate::app::request::Request;
use crate::language::Language;
use crate::mines::{Board, Level};
use crate::render::{Align, Weight};
use crate::store::{Category, Folder, GameId, Rankings, Score};
use crate::ui::{Control, DialogBox, Key, Panel, Widget};

const PLACE_WIDTH: i32 = 12;

pub(crate) struct RankingsView {
    rankings: Rankings,
    loading: Request,
    category: Category,
    /// Of the custom boards, the one to show if it has a time.
    custom: Option<Board>,
    is_unassisted: bool,
    /// The time that was just set.
    picked: Option<GameId>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Show(Level),
    NextBoard,
    PreviousBoard,
    Unassisted,
    NoGuess,
    Watch(GameId),
    Close,
}

impl RankingsView {
    pub(in crate::app) fn new(category: Category, context: &mut Context) -> Self {
        let rankings = Rankings::default();
        let loading = context.read_folder(Folder::load, Self::take_rankings);
        let custom = context.settings().custom_board;
        Self { rankings, loading, category, custom, is_unassisted: false, picked: None }
    }

    pub(super) fn showing(score: &Score, context: &mut Context) -> Self {
        Self {
            picked: Some(score.id),
            custom: Some(score.board),
            ..Self::new(score.category(), context)
        }
    }

    /// The time that was just set may stand among those without help only.
    fn take_rankings(&mut self, rankings: Rankings, _: &mut Context) {
        self.rankings = rankings;
        if let Some(picked) = self.picked
            && self.best().all(|score| score.id != picked)
        {
            self.is_unassisted = true;
        }
    }

    /// Each custom board has a ranking of its own.
    fn board_after(&self, steps: isize) -> Option<Board> {
        let boards = self.rankings.boards(self.category);
        let shown = boards.iter().position(|&board| Some(board) == self.custom).unwrap_or(0);
        let index = (shown as isize + steps).checked_rem_euclid(boards.len() as isize)?;
        Some(boards[index as usize])
    }

    fn best(&self) -> impl Iterator<Item = &Score> {
        let board = self.board_after(0).into_iter();
        board.flat_map(|it| self.rankings.best(it, self.category.no_guess, self.is_unassisted))
    }

    fn entry(
        &self,
        panel: Panel<Part>,
        place: usize,
        score: &Score,
        language: Language,
    ) -> Panel<Part> {
        let weight = if self.picked == Some(score.id) { Weight::Bold } else { Weight::Plain };
        let mut details = vec![language.date(score.date)];
        details.extend(score.assisted.then(|| language.assisted()));
        panel
            .line([
                Control::figure(format!("{place}."), weight).width(PLACE_WIDTH),
                Control::inert(Widget::Name(score.name.clone(), weight)),
                Control::figure(language.seconds(score.millis), Weight::Bold).snug(),
                Control::new(Widget::SmallButton("▶".into()), Part::Watch(score.id)).width(17),
            ])
            .line([
                Control::blank().width(PLACE_WIDTH),
                Control::inert(Widget::Remark(details.join(" · "))),
            ])
    }
}

impl Form for RankingsView {
    type Part = Part;

    const KEYS: &[Key] = &[Key::Char('r')];

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let unassisted =
            Widget::Check { label: language.without_help(), is_on: self.is_unassisted };
        let mut panel = Panel::new().row(level_tabs(self.category, language, Part::Show)).row([
            Control::new(unassisted, Part::Unassisted).shortcut(Key::Char('h')),
            no_guess_switch(self.category, language, Part::NoGuess),
        ]);
        let custom = if self.category.level == Level::Custom { self.board_after(0) } else { None };
        let turn =
            |label: &str, part| Control::new(Widget::SmallButton(label.into()), part).width(17);
        panel = match custom.map(|board| language.board(board)) {
            Some(name) => panel.line([
                turn("←", Part::PreviousBoard),
                Control::inert(Widget::Text(name, Align::Centre, Weight::Bold)),
                turn("→", Part::NextBoard),
            ]),
            None => panel.row([]),
        };
        let mut best = self.best().peekable();
        if best.peek().is_none() && !self.loading.is_waiting() {
            panel = panel
                .paragraph(language.no_times_yet())
                .paragraph(language.imports_rank_in_history());
        }
        for (place, score) in (1..).zip(best) {
            panel = self.entry(panel, place, score, language);
        }
        DialogBox::new(
            language.rankings(),
            panel.buttons([(language.close(), Part::Close)]).at_least(206),
        )
    }

    fn act(&mut self, part: Part, _: &mut Context) -> Flow<Part> {
        match part {
            Part::Show(level) => self.category.level = level,
            Part::NextBoard => self.custom = self.board_after(1),
            Part::PreviousBoard => self.custom = self.board_after(-1),
            Part::Unassisted => self.is_unassisted = !self.is_unassisted,
            Part::NoGuess => self.category.no_guess = !self.category.no_guess,
            Part::Watch(id) => {
                return Flow::Run(PlayCommand::View(Some(id), Purpose::Watch).into());
            }
            Part::Close => return Flow::Close,
        }
        Flow::Stay
    }
}
