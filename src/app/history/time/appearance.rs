//! The time report: what the window shows of it.

use super::layout::{self, SIZE, TIP_HEADING_HEIGHT};
use super::{Criterion, TimeCommand, TimePage, charts};
use crate::app::context::Context;
use crate::app::menus::way_back;
use crate::app::mines::sprints_item;
use crate::app::screen::{Appearance, Command, Page};
use crate::coach::speed::Mean;
use crate::language::Language;
use crate::render::{Align, Canvas, Rect, Size, Weight};
use crate::store::Player;
use crate::time_report::{Query, Yardstick};
use crate::ui::Key::{self, Char};
use crate::ui::{self, Item, Layout, Menu};

static TIP_KEYS: [Key; 3] = [Char('1'), Char('2'), Char('3')];
/// In pixels of text, for a name within a sentence.
const NAME_WIDTH: i32 = 90;

impl Appearance for TimePage {
    fn title(&self, language: Language) -> String {
        language.time_report_title()
    }

    fn size(&self) -> Size {
        SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let change =
            |label, criterion, keys| Item::new(label, TimeCommand::Change(criterion)).keys(keys);
        let mut examples = Vec::new();
        for (tip, key) in TIP_KEYS.iter().enumerate().take(self.comparison.report.tips.len()) {
            let open = TimeCommand::OpenExample { tip, example: 0 };
            examples.push(
                Item::new(language.example_of_tip(tip + 1), open).keys(std::slice::from_ref(key)),
            );
        }
        let view = Menu::new(language.view_menu(), 'v')
            .group([Item::new(language.next_page(), TimeCommand::TurnPage).keys(&[Key::Tab])])
            .group([
                change(language.filter_by_player(), Criterion::Player, &[Char('p')]),
                change(language.filter_by_level(), Criterion::Board, &[Char('l')]),
                change(language.change_span(), Criterion::Span, &[Char('n')]),
                change(language.filter_by_flags(), Criterion::Flags, &[Char('f')]),
                change(language.change_yardstick(), Criterion::Yardstick, &[Char('a')]),
            ])
            .group(examples)
            .group([sprints_item(language)]);
        vec![way_back(language), view]
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.time_button(), language.time_report_help())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let language = context.language();
        canvas.fill(SIZE.bounds(), canvas.palette.face);
        canvas.raised(SIZE.bounds(), 3);
        let Some(query) = &self.query else { return };
        for (place, command) in self.buttons() {
            let label =
                Weight::Plain.shortened(&self.label(command, query, language), place.width - 4);
            ui::draw_button(canvas, place, &label, self.hold.pressed() == Some(command));
        }
        if self.comparison.games.is_empty() {
            self.draw_remark(canvas, layout::BODY.inset(4), query, language);
        } else if self.shows_course {
            charts::draw_course(canvas, &self.comparison, context);
        } else {
            charts::draw_table(canvas, &self.comparison.report, language);
            self.draw_tips(canvas, language);
            self.draw_remark(
                canvas,
                Rect { height: 3 * layout::tip(0).height, ..layout::tip(0) },
                query,
                language,
            );
        }
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let language = context.language();
        let wins = self.comparison.games.len();
        let badge = match wins {
            0 if self.untimed > 0 => language.thinking(),
            0 => language.no_wins_badge(),
            _ => language
                .wins_and_three_bv(wins, language.decimal(self.comparison.report.three_bv, 0)),
        };
        ui::draw_badges(canvas, layout, &[badge]);
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        let Some(query) = &self.query else { return language.thinking() };
        let report = &self.comparison.report;
        if self.untimed > 0 {
            return language.games_left_to_time(self.untimed);
        }
        if self.shows_course {
            return language.about_course();
        }
        if let Some(part) = self.pointed.filter(|_| !self.comparison.games.is_empty()) {
            let mean = report.own[part as usize];
            let each = language.hundredths(mean.millis_per_click());
            let figures = language.clicks_of_part(language.decimal(mean.clicks, 1), each);
            return language.sentences([language.meaning_of_part(part.code()), figures]);
        }
        let games = report.yardstick_games;
        let Some(yardstick) = &report.yardstick else { return language.about_time_report() };
        match &query.yardstick {
            Yardstick::Best => language.yardstick_is_best(games),
            Yardstick::Past => language.sentences([
                language.yardstick_is_past(games),
                language.change_of_time(Mean::total(&report.own) - Mean::total(yardstick)),
            ]),
            Yardstick::Faster => language.yardstick_is_faster(games),
            Yardstick::Player(rival) => {
                let name = language.player_name(rival, &self.wins.signatures);
                language.yardstick_is_player(games, Weight::Plain.shortened(&name, NAME_WIDTH))
            }
        }
    }

    fn next_steps(&self, context: &Context) -> Vec<Item<Command>> {
        let language = context.language();
        let page =
            if self.shows_course { language.savings_button() } else { language.course_button() };
        vec![Item::new(page, TimeCommand::TurnPage), sprints_item(language)]
    }
}

impl TimePage {
    fn label(&self, command: TimeCommand, query: &Query, language: Language) -> String {
        let name = |player| language.player_name(player, &self.wins.signatures);
        match command {
            TimeCommand::Change(Criterion::Player) => {
                query.player.as_ref().map_or(language.everyone(), name)
            }
            TimeCommand::Change(Criterion::Board) => language.board_name(query.board),
            TimeCommand::Change(Criterion::Span) => match query.latest {
                Some(count) => language.latest_wins(count),
                None => language.all_wins(),
            },
            TimeCommand::Change(Criterion::Flags) => match query.used_flags {
                None => language.any_flags(),
                Some(true) => language.with_flags(),
                Some(false) => language.without_flags(),
            },
            TimeCommand::Change(Criterion::Yardstick) => match &query.yardstick {
                Yardstick::Best => language.against_best(),
                Yardstick::Past => language.against_past(),
                Yardstick::Faster => language.against_faster(),
                Yardstick::Player(rival) => language.against_player(name(rival)),
            },
            TimeCommand::TurnPage => language.next_page(),
            TimeCommand::OpenExample { tip, example } => {
                let tip = &self.comparison.report.tips[tip];
                let share = self.comparison.games[tip.examples[example]].win.timing.share(tip.part);
                format!("▶ {}", language.tenths(share.slowest_millis as f64))
            }
        }
    }

    fn draw_tips(&self, canvas: &mut Canvas, language: Language) {
        let ink = canvas.palette.text;
        let tips = &self.comparison.report.tips;
        if (1..TIP_KEYS.len()).contains(&tips.len()) {
            canvas.paragraph(layout::tip(tips.len()), &language.no_further_saving(), ink);
        }
        for (number, tip) in tips.iter().enumerate() {
            let place = layout::tip(number);
            let width = layout::example(number, 0).x - place.x - 4;
            let line = Rect { width, height: TIP_HEADING_HEIGHT, ..place };
            let heading = format!("{}. {}", number + 1, language.heading_of(tip));
            canvas.label(
                line,
                &Weight::Bold.shortened(&heading, width),
                Align::Left,
                Weight::Bold,
                ink,
            );
            let text = language.sentences([language.tip_figures(tip), language.tip_remedy(tip)]);
            canvas.paragraph(
                Rect { y: line.bottom(), height: place.height - line.height, ..place },
                &text,
                ink,
            );
        }
    }

    /// Why there are no tips, if there are none.
    fn draw_remark(&self, canvas: &mut Canvas, area: Rect, query: &Query, language: Language) {
        let lack = language.lack_of_tips(&self.comparison, &query.yardstick);
        let Some(lack) = lack.filter(|_| self.untimed == 0) else { return };
        let has_others = self.wins.signatures.iter().any(|it| it.counts_as != Player::Me);
        let way_on = match self.comparison.report.yardstick {
            Some(_) => language.try_another_yardstick(),
            None if has_others && query.player == Some(Player::Me) => language.claim_your_imports(),
            None => language.win_or_import_more(),
        };
        canvas.paragraph(area, &format!("{lack}\n\n{way_on}"), canvas.palette.text);
    }
}
