//! The speed drills: what the window shows of them.

use super::{Run, SprintCommand, Sprints, State};
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::menus::way_back;
use crate::app::mines::learn::runner::{self, Band, SIZE};
use crate::app::mines::learn::sheet;
use crate::app::mines::scene::Scene;
use crate::app::mines::scene::notes::Note;
use crate::app::screen::{Appearance, Command, Page};
use crate::language::Language;
use crate::mines::{Grid, Mark, Outcome, Tile};
use crate::render::{Canvas, Size};
use crate::ui::Key::{Char, Function};
use crate::ui::{self, Item, Layout, Menu};

impl Appearance for Sprints {
    fn title(&self, language: Language) -> String {
        language.speed_drills_title()
    }

    fn size(&self) -> Size {
        SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let mut menus = vec![way_back(language)];
        let steps = self.next_steps(context);
        if !steps.is_empty() {
            menus.push(Menu::new(language.training_menu(), 't').group(steps));
        }
        menus
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.speed_drills(), language.speed_drills_help())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let language = context.language();
        let mut results: Vec<_> = self.results.iter().copied().map(Some).collect();
        results.resize(self.length(), None);
        let Some(run) = &self.run else {
            let area = Band { heading: language.speed_drills(), results }.draw(canvas);
            return sheet::draw(canvas, area, sheet::panel().paragraph(self.summary(language)));
        };
        let heading = language.beat_your_time(language.tenths(run.sprint().recorded_millis as f64));
        Band { heading, results }.draw(canvas);
        runner::draw_below_band(&self.scene(run, context), canvas, language);
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let place = self.results.len() + usize::from(self.is_untried());
        let badge =
            (self.length() > 0).then(|| context.language().task_place(place, self.length()));
        let mut badges = vec![badge.unwrap_or_default()];
        let part = self.run.as_ref().map(|run| run.sprint().pause.lap.part);
        badges.extend(part.map(|part| context.language().part(part)));
        ui::draw_badges(canvas, layout, &badges);
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        let Some(run) = &self.run else { return String::new() };
        let sprint = run.sprint();
        let time = |millis: u64| language.tenths(millis as f64);
        match run.state {
            State::Ready => language.sprint_is_ready(),
            State::Running => language.sprint_goals_left(run.goals_left()),
            State::HitMine => language.sprint_hit_mine(),
            State::Explained(slide) => run.slides[slide].sentence.text(language),
            State::Cleared(millis) if millis <= sprint.usual_millis => {
                language.sprint_had_no_stall(time(millis), time(sprint.recorded_millis))
            }
            State::Cleared(millis) if millis < sprint.recorded_millis => language
                .sprint_was_faster(
                    time(millis),
                    time(sprint.recorded_millis),
                    time(sprint.usual_millis),
                ),
            State::Cleared(millis) => {
                language.sprint_was_slower(time(millis), time(sprint.recorded_millis))
            }
        }
    }

    fn next_steps(&self, context: &Context) -> Vec<Item<Command>> {
        let language = context.language();
        let next = |label| Item::new(label, SprintCommand::Next).keys(&[Char('n'), Function(2)]);
        let explain = |label| Item::new(label, SprintCommand::Explain).keys(&[Char('h')]);
        let why = explain(language.help_why());
        let again = Item::new(language.again_button(), SprintCommand::Retry).keys(&[Char('t')]);
        match self.run.as_ref().map(|run| run.state) {
            None if self.results.is_empty() => Vec::new(),
            None => vec![next(language.more_sprints_button())],
            Some(State::Ready) => vec![next(language.skip_sprint_button())],
            Some(State::Running) => {
                vec![explain(language.give_up_sprint_button()), next(language.skip_sprint_button())]
            }
            Some(State::Explained(_)) => {
                vec![explain(language.proof_step_button()), again, next(language.next())]
            }
            Some(State::Cleared(_) | State::HitMine) => vec![why, again, next(language.next())],
        }
    }

    fn next_tick(&self, now: Millis) -> Option<Millis> {
        self.run.as_ref()?.stopwatch.next_tenth(now)
    }
}

impl Sprints {
    fn is_untried(&self) -> bool {
        self.run.is_some() && !self.is_tried
    }

    fn length(&self) -> usize {
        self.results.len() + usize::from(self.is_untried()) + self.search.found.len()
    }

    fn summary(&self, language: Language) -> String {
        if self.search.is_busy() {
            language.thinking()
        } else if self.results.is_empty() {
            language.no_sprints()
        } else {
            let faster = self.results.iter().filter(|&&is_faster| is_faster).count();
            language.sprints_summary(faster, self.results.len())
        }
    }

    fn scene(&self, run: &Run, context: &Context) -> Scene<'_> {
        let sprint = run.sprint();
        let game = if matches!(run.state, State::Explained(_)) { &sprint.game } else { &run.game };
        let board = game.board();
        let mut scene = self.board_view.game_scene(game, 0);
        scene.tenths = Some(run.stopwatch.reading(context.now()) / 100);
        scene.seconds = run.stopwatch.reading(context.now()) / 1000;
        scene.is_anxious = self.board_view.holds_tiles();
        // What is open stays legible: a proof may need any of it.
        let is_dimmed = |cell| {
            !sprint.spot.contains(&cell) && (run.state == State::Ready || game.can_open(cell))
        };
        scene.notes =
            board.cells().filter(|&cell| is_dimmed(cell)).map(|it| (it, Note::Dimmed)).collect();
        match run.state {
            State::Ready => {
                scene.tiles = Grid::filled(board, Tile::Covered(Mark::None));
                scene.pressed.clear();
            }
            State::Cleared(millis) if millis < sprint.recorded_millis => {
                scene.outcome = Some(Outcome::Won)
            }
            State::Explained(slide) => {
                scene.notes.clone_from(&run.slides[slide].notes);
                scene.cursor = Some(sprint.pause.lap.cell);
            }
            State::Running | State::Cleared(_) => {
                let bare = sprint.known_mines.iter().filter(|&&mine| game.can_open(mine));
                scene.notes.extend(bare.map(|&mine| (mine, Note::KnownMine)));
            }
            State::HitMine => {}
        }
        scene
    }
}
