//! The names under which games were imported: which are mine, and which are one player's.

use super::browser::BrowserCommand;
use super::layout::{PAGE, SIZE};
use crate::app::context::Context;
use crate::app::menus::way_back;
use crate::app::request::Request;
use crate::app::screen::{Appearance, Change, Command, Page, Screen, ScreenCommand};
use crate::language::Language;
use crate::render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, Size, Weight};
use crate::store::{Folder, Name, Player, Signature, Trouble};
use crate::ui::Key::{self, Char};
use crate::ui::{self, Item, Keystroke, Layout, List, Menu, Mouse};

const HEADINGS: Rect = Rect::new(PAGE.x + 2, 8, PAGE.width - 12, LINE_HEIGHT);
const LIST: Rect = Rect::new(PAGE.x, HEADINGS.bottom() + 2, PAGE.width, List::height_for(19));
/// The spellings, the games, the wins, and whose they are.
const COLUMNS: [(i32, Align); 4] =
    [(214, Align::Left), (50, Align::Right), (50, Align::Right), (98, Align::Right)];
/// In pixels of text, for a name within a sentence.
const NAME_WIDTH: i32 = 120;

pub(super) fn item(language: Language) -> Item<Command> {
    Item::new(language.players(), Command::open(Players::new)).keys(&[Char('n')])
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum PlayersCommand {
    Claim,
    BeginMerging,
    StopMerging,
    Separate,
    /// Ends a merge with the selected name, or else shows its games.
    Choose,
}

impl ScreenCommand for PlayersCommand {}

struct Players {
    signatures: Vec<Signature>,
    list: List,
    /// The name for which the player is choosing another.
    merging: Option<Signature>,
    loading: Request,
}

fn read(folder: &mut Folder) -> Result<Vec<Signature>, Trouble> {
    Ok(folder.archive()?.signatures())
}

impl Players {
    fn new(context: &mut Context) -> Self {
        let loading = context.read_folder(read, Self::take_signatures);
        Self { signatures: Vec::new(), list: List::new(LIST, 0), merging: None, loading }
    }

    fn take_signatures(&mut self, signatures: Vec<Signature>, _: &mut Context) {
        if signatures.len() != self.signatures.len() {
            self.list = List::new(LIST, signatures.len());
        }
        self.signatures = signatures;
    }

    fn selected(&self) -> Option<&Signature> {
        self.signatures.get(self.list.selected()?)
    }

    fn assign(&mut self, name: Name, player: Option<Player>, context: &mut Context) {
        context.save(move |folder| folder.assign(std::slice::from_ref(&name), player.as_ref()));
        context.ask_for_grading();
        self.loading = context.read_folder(read, Self::take_signatures);
    }

    /// All are always there, so that none moves under the pointer.
    fn actions(&self, language: Language) -> Vec<Item<Command>> {
        let Some(selected) = self.selected() else { return Vec::new() };
        if self.merging.is_some() {
            return vec![
                Item::new(language.cancel(), PlayersCommand::StopMerging).keys(&[Key::Escape]),
            ];
        }
        vec![
            Item::new(language.claim_name(), PlayersCommand::Claim)
                .keys(&[Char('m')])
                .enabled(selected.counts_as != Player::Me),
            Item::new(language.with_dialog(language.merge_name()), PlayersCommand::BeginMerging)
                .keys(&[Char('g')])
                .enabled(self.signatures.len() > 1),
            Item::new(language.separate_name(), PlayersCommand::Separate)
                .keys(&[Char('s')])
                .enabled(selected.is_merged()),
        ]
    }
}

fn draw_row(canvas: &mut Canvas, row: Rect, texts: [String; 4], ink: Colour) {
    let mut x = row.x;
    for ((width, align), text) in COLUMNS.into_iter().zip(texts) {
        let place = Rect { x, width, ..row }.padded(2, 0);
        canvas.label(
            place,
            &Weight::Plain.shortened(&text, place.width),
            align,
            Weight::Plain,
            ink,
        );
        x += width;
    }
}

impl Appearance for Players {
    fn title(&self, language: Language) -> String {
        language.players_title()
    }

    fn size(&self) -> Size {
        SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let choose = if self.merging.is_some() {
            language.merge_name()
        } else {
            language.show_their_games()
        };
        let players = Menu::new(language.players_menu(), 'p')
            .group([Item::new(choose, PlayersCommand::Choose).keys(&[Key::Enter])])
            .group(self.actions(language));
        if self.merging.is_some() {
            return vec![Menu::new(language.game_menu(), 'g'), players];
        }
        vec![way_back(language), players]
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.players(), language.players_help())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let language = context.language();
        canvas.fill(SIZE.bounds(), canvas.palette.face);
        canvas.raised(SIZE.bounds(), 3);
        let headings = [
            language.imported_name_column(),
            language.games_page(),
            language.wins_row(),
            language.counts_as_column(),
        ];
        draw_row(canvas, HEADINGS, headings, canvas.palette.text);
        self.list.draw(canvas, |canvas, row, place, ink| {
            let signature = &self.signatures[row];
            let spellings: Vec<_> =
                signature.spellings.iter().map(|it| language.spelling(it)).collect();
            let player = signature
                .is_merged()
                .then(|| language.player_name(&signature.counts_as, &self.signatures));
            let texts = [
                spellings.join(" · "),
                signature.games.to_string(),
                signature.wins.to_string(),
                player.unwrap_or_default(),
            ];
            draw_row(canvas, place, texts, ink);
        });
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        ui::draw_badges(
            canvas,
            layout,
            &[context.language().count_of_names(self.signatures.len())],
        );
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        match &self.merging {
            Some(merging) => {
                let name = language.spelling(&merging.spellings[0]);
                language.choose_name_to_merge_into(Weight::Plain.shortened(&name, NAME_WIDTH))
            }
            None if !self.signatures.is_empty() => language.about_players(),
            None if self.loading.is_waiting() => language.thinking(),
            None => language.no_imported_names(),
        }
    }

    fn next_steps(&self, context: &Context) -> Vec<Item<Command>> {
        self.actions(context.language())
    }
}

impl Screen for Players {
    type Command = PlayersCommand;

    fn run(&mut self, command: PlayersCommand, context: &mut Context) -> Option<Command> {
        let selected = self.selected()?.clone();
        match (command, self.merging.take()) {
            (PlayersCommand::Claim, _) => self.assign(selected.name, Some(Player::Me), context),
            (PlayersCommand::Separate, _) => self.assign(selected.name, None, context),
            (PlayersCommand::BeginMerging, _) => self.merging = Some(selected),
            (PlayersCommand::StopMerging, _) => {}
            (PlayersCommand::Choose, Some(merging)) => {
                self.assign(merging.name, Some(selected.counts_as), context);
            }
            (PlayersCommand::Choose, None) => {
                return Some(BrowserCommand::ShowGamesOf(selected.counts_as).into());
            }
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        self.list.key(keystroke.key);
        None
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        let clicked = self.list.mouse(mouse.through(layout.stage));
        if self.list.is_dragged() {
            context.redraw();
        }
        (clicked.is_some() && self.merging.is_some()).then(|| PlayersCommand::Choose.into())
    }

    fn react_to(&mut self, change: Change, _: &mut Context) {
        if change == Change::LetGo {
            self.list.let_go();
        }
    }
}
