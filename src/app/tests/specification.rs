//! What the owner has specified, a test for each point. No feature may weaken one of them.

use super::*;
use crate::app::mines::PlayCommand;
use crate::mines::{Mark, Outcome, Tile};
use crate::render::{Colour, Theme};
use crate::ui::Mouse;
use Button::{Left, Middle, Right};
use Gesture::{Move, Press, Release};

const COVERED: Tile = Tile::Covered(Mark::None);

mod minesweeper {
    use super::*;

    #[test]
    fn first_comes_a_choice_of_level_and_later_starts_return_to_the_last() {
        let mut rig = Rig::new(Launch::default());
        rig.says("Choose a level").click_text("Hard");
        assert!(!rig.game().has_begun(), "the click went through the dialog");
        let mut rig = rig.closed_and_restarted();
        assert_eq!(rig.lacks("Choose a level").app.title(), "Minesweeper - Hard");
    }

    #[test]
    fn the_levels_are_8x8_with_10_16x16_with_40_and_30x16_with_99() {
        let levels =
            [("Easy", board(8, 8, 10)), ("Medium", board(16, 16, 40)), ("Hard", board(30, 16, 99))];
        for (level, board) in levels {
            assert_eq!(Rig::new(Launch::default()).click_text(level).game().board(), board);
        }
    }

    #[test]
    fn a_custom_board_goes_up_to_30x30_with_800() {
        let mut rig = Rig::new(Launch::default());
        rig.click_text("Custom").write("31\t31\t801\n").says("The width must be");
        rig.write("30\n").says("The height must be").write("30\n").says("to 800 mines");
        assert_eq!(rig.write("800\n").game().board(), board(30, 30, 800));
    }

    #[test]
    fn the_first_tile_is_never_a_mine() {
        for board in [board(2, 2, 3), board(3, 3, 8), board(30, 30, 800)] {
            for cell in board.cells().take(9) {
                let mut rig = on_board(board);
                let tile = rig.open(cell.x(), cell.y()).tile(cell.x(), cell.y());
                assert!(matches!(tile, Tile::Number(_)), "{cell:?} of {board}");
            }
        }
    }

    #[test]
    fn blank_tiles_open_their_neighbours() {
        let mut rig = on_field(&SMALL_FIELD);
        rig.open(0, 0);
        for y in 0..3 {
            let row = [0, 1, 2].map(|x| rig.tile(x, y));
            assert_eq!(row, [Tile::Number(0), Tile::Number(1), COVERED]);
        }
    }

    #[test]
    fn a_loss_is_announced_and_shows_what_went_wrong() {
        let mut rig = on_field(&SMALL_FIELD);
        rig.open(0, 0).mark(3, 2).open(3, 0).says("Lost");
        let tiles = [rig.tile(3, 0), rig.tile(2, 1), rig.tile(3, 2), rig.tile(3, 1)];
        assert_eq!(tiles, [Tile::FatalMine, Tile::Mine, Tile::WrongFlag, Tile::Number(2)]);
        assert_eq!(rig.tile_pixels(3, 0)[17], Colour(0xFF0000));
        assert!(rig.app.title().ends_with("lost"));
    }

    /// Only a raised tile has light in its top left corner.
    fn raised_tiles(rig: &Rig, theme: Theme) -> usize {
        let picture = rig.picture();
        let stage = rig.app.layout().stage;
        let layout = rig.board_layout();
        let corner = |cell| picture.colour(stage.to_window(layout.tile(cell)).corner());
        rig.game().board().cells().filter(|&cell| corner(cell) == theme.palette().light).count()
    }

    #[test]
    fn a_loss_uncovers_the_whole_field() {
        for theme in Theme::ALL {
            let mut rig = on_board(Board::HARD);
            rig.run(Setting::Theme(theme)).open(0, 0);
            // A right flag, a wrong one, and a question mark on a mine and on a free tile.
            for (is_mine, clicks) in [(true, 1), (false, 1), (true, 2), (false, 2)] {
                let cell = rig.covered(is_mine).unwrap();
                for _ in 0..clicks {
                    rig.mark(cell.x(), cell.y());
                }
            }
            let covered = rig.game().view().covered_count();
            assert_eq!(raised_tiles(&rig, theme), covered);
            assert_eq!(raised_tiles(rig.lose(), theme), 0, "{theme:?}");
            assert_eq!(raised_tiles(rig.write("w").wait(60_000), theme), 0, "{theme:?}");
        }
    }

    #[test]
    fn a_loss_mutes_what_was_never_opened_and_its_review_shows_the_position_before() {
        let mut rig = on_field(&SMALL_FIELD);
        let covered = rig.open(0, 0).tile_pixels(3, 2);
        rig.open(3, 0);
        assert_eq!(rig.tile(1, 0), rig.tile(3, 2));
        assert_ne!(rig.tile_pixels(1, 0), rig.tile_pixels(3, 2));
        assert_eq!(rig.write("v").tile_pixels(3, 2), covered);
    }

    #[test]
    fn right_clicks_cycle_flag_question_mark_nothing() {
        let mut rig = on_board(Board::EASY);
        for mark in [Mark::Flag, Mark::Question, Mark::None, Mark::Flag] {
            assert_eq!(rig.mark(2, 2).tile(2, 2), Tile::Covered(mark));
        }
    }

    #[test]
    fn a_stopwatch_is_in_sight_and_runs_from_the_first_tile_to_the_end() {
        let mut rig = on_field(&SMALL_FIELD);
        assert_eq!(rig.wait(5000).mark(3, 0).app.next_tick(), None);
        assert_eq!([rig.open(0, 0).clock(), rig.wait(2500).clock()], [1, 3]);
        assert_eq!(rig.wait(1_200_000).clock(), 999);
        rig.open(2, 1).says("1202.500 s");
        assert_eq!(rig.app.next_tick(), None);
    }

    #[test]
    fn a_count_of_the_flags_is_in_sight() {
        let mut rig = on_board(Board::EASY);
        assert_eq!(rig.says("Flags 0/10").mark(0, 0).mark(1, 0).says("Flags 2/10").counter(), 8);
        assert_eq!(rig.mark(0, 0).says("Flags 1/10").counter(), 9);
    }

    #[test]
    fn the_five_best_times_of_each_of_the_four_modes_can_be_viewed() {
        let modes = [Board::EASY, Board::MEDIUM, Board::HARD, board(9, 9, 20)];
        let name = |mode: usize, minutes: Millis| format!("Ada{mode}{minutes}");
        let mut rig = on_board(Board::EASY);
        for (mode, board) in modes.into_iter().enumerate() {
            for minutes in (1..=6).rev() {
                rig.run(PlayCommand::Start(board)).open(0, 0).wait(60_000 * minutes).win();
                rig.write(&name(mode, minutes)).write("\n").press(&[Key::Escape]);
            }
        }
        rig.write("r");
        for (mode, level) in ["Easy", "Medium", "Hard", "Custom"].into_iter().enumerate() {
            rig.click_text(level).lacks(&name(mode, 6));
            for minutes in 1..=5 {
                rig.says(&name(mode, minutes));
            }
        }
    }

    #[test]
    fn the_smiley_restarts_at_any_time_and_so_does_f2() {
        let mut rig = on_board(Board::HARD);
        let first = rig.open(0, 0).mark(29, 15).wait(3000).game().field().clone();
        rig.write("r");
        rig.click_at(Left, rig.middle_of(rig.board_layout().smiley())).lacks("Best times");
        assert_eq!((rig.clock(), rig.counter(), rig.game().has_begun()), (0, 99, false));
        assert_ne!(rig.open(0, 0).game().field(), &first);
        rig.write("c").press(&[Key::Function(2)]).lacks("Width");
        assert_eq!(rig.open(0, 0).wait(1000).clock(), 2);
    }

    #[test]
    fn the_smiley_restarts_a_game_that_is_won_lost_paused_or_reviewed() {
        let states: [fn(&mut Rig); 4] = [
            |rig| _ = rig.win(),
            |rig| _ = rig.lose(),
            |rig| _ = rig.open(0, 0).write("p"),
            |rig| _ = rig.lose().write("v"),
        ];
        for reach in states {
            let mut rig = on_board(Board::EASY);
            reach(&mut rig);
            let smiley = rig.middle_of(rig.board_layout().smiley());
            assert!(!rig.click_at(Left, smiley).game().has_begun());
        }
    }

    #[test]
    fn the_computer_suggests_a_move_without_knowing_the_mines() {
        let [first, second] = [["..*", "..."], ["...", "..*"]].map(|field| {
            let mut rig = on_field(&field);
            rig.open(0, 0).write("h").says("A guess");
            (rig.picture(), rig.write("\n").game().outcome())
        });
        assert!(first.0 == second.0, "the same numbers got different hints");
        assert_ne!(first.1, second.1);
    }
}

mod mouse {
    use super::*;

    #[test]
    fn left_follows_the_pointer_and_acts_on_release() {
        let mut rig = on_field(&SMALL_FIELD);
        let (first, second, raised) = (rig.tile_at(3, 2), rig.tile_at(3, 1), rig.tile_pixels(3, 2));
        let smiling = rig.pixels(rig.board_layout().smiley());
        assert_ne!(rig.gesture(Press(Left), first).tile_pixels(3, 2), raised);
        assert_ne!(rig.pixels(rig.board_layout().smiley()), smiling);
        assert_eq!(rig.gesture(Move, second).tile_pixels(3, 2), raised);
        rig.gesture(Release(Left), second);
        assert_eq!([rig.tile(3, 2), rig.tile(3, 1)], [COVERED, Tile::Number(2)]);
    }

    #[test]
    fn left_released_outside_the_field_does_nothing() {
        let mut rig = on_field(&SMALL_FIELD);
        let (tile, frame) =
            (rig.tile_at(0, 0), rig.middle_of(crate::render::Rect::new(4, 60, 1, 1)));
        rig.gesture(Press(Left), tile).gesture(Release(Left), frame);
        rig.gesture(Press(Left), frame).gesture(Release(Left), tile);
        rig.gesture(Press(Left), tile).send(Event::FocusLost);
        rig.gesture(Release(Left), tile);
        rig.click_text("Options").says("Zoom in").open(0, 2).lacks("Zoom in");
        assert!(!rig.game().has_begun());
    }

    #[test]
    fn flagged_tiles_ignore_left_and_question_marks_do_not() {
        let mut rig = on_field(&SMALL_FIELD);
        assert_eq!(rig.mark(3, 2).open(3, 2).tile(3, 2), Tile::Covered(Mark::Flag));
        assert_eq!(rig.mark(3, 2).open(3, 2).tile(3, 2), Tile::Number(1));
    }

    #[test]
    fn right_acts_on_press() {
        let mut rig = on_field(&SMALL_FIELD);
        let tile = rig.tile_at(1, 1);
        for gesture in [Press(Right), Release(Right)] {
            assert_eq!(rig.gesture(gesture, tile).tile(1, 1), Tile::Covered(Mark::Flag));
        }
    }

    #[test]
    fn every_chord_opens_the_neighbours_and_its_second_button_does_nothing_more() {
        let ways: [&[Gesture]; 4] = [
            &[Press(Left), Release(Left)],
            &[Press(Middle), Release(Middle)],
            &[Press(Left), Press(Right), Release(Right)],
            &[Press(Right), Press(Left), Release(Left)],
        ];
        for way in ways {
            let mut rig = on_field(&SMALL_FIELD);
            let (number, elsewhere) = (rig.open(0, 0).mark(2, 1).tile_at(1, 0), rig.tile_at(3, 2));
            way.iter().for_each(|&gesture| _ = rig.gesture(gesture, number));
            rig.gesture(Release(Left), elsewhere).gesture(Release(Right), elsewhere);
            assert_eq!([rig.tile(2, 0), rig.tile(3, 2)], [Tile::Number(2), COVERED], "{way:?}");
        }
    }

    #[test]
    fn a_chord_needs_as_many_flags_as_its_number_and_a_wrong_one_loses() {
        let mut rig = on_field(&SMALL_FIELD);
        assert_eq!(rig.open(0, 0).open(1, 1).tile(2, 2), COVERED);
        assert_eq!(rig.mark(2, 0).mark(2, 1).open(1, 1).tile(2, 2), COVERED);
        assert_eq!(rig.mark(2, 1).open(1, 1).game().outcome(), Some(Outcome::Lost));
    }

    #[test]
    fn a_held_chord_presses_the_neighbours_that_bear_no_flag() {
        let mut rig = on_field(&SMALL_FIELD);
        let looks = |rig: &Rig| [(2, 0), (2, 1), (2, 2)].map(|(x, y)| rig.tile_pixels(x, y));
        let [neighbour, flagged, distant] = looks(rig.open(0, 0).mark(2, 1));
        let held = looks(rig.gesture(Press(Middle), rig.tile_at(1, 0)));
        assert_ne!(held[0], neighbour);
        assert_eq!(held[1..], [flagged, distant]);
    }

    #[test]
    fn ctrl_and_left_flags() {
        let mut rig = on_field(&SMALL_FIELD);
        for gesture in [Press(Left), Release(Left)] {
            rig.send(Event::Mouse(Mouse { gesture, at: rig.tile_at(1, 1), with_ctrl: true }));
        }
        assert_eq!(rig.tile(1, 1), Tile::Covered(Mark::Flag));
    }

    #[test]
    fn a_click_that_closes_a_menu_or_dialog_never_reaches_the_board() {
        for (key, words) in [(Key::Alt('o'), "Zoom in"), (Key::Function(1), "Close")] {
            for button in [Left, Right] {
                let mut rig = on_board(Board::HARD);
                rig.press(&[key]).says(words);
                rig.click_at(button, rig.tile_at(29, 15)).lacks(words);
                assert_eq!(rig.tile(29, 15), COVERED);
            }
        }
    }

    #[test]
    fn nor_does_the_second_half_of_a_double_click() {
        let covers: [(&[Key], &str); 3] = [
            (&[Key::Function(1)], "Close"),
            (&[Key::Char('p')], "Paused"),
            (&[Key::Alt('o')], "Fit the screen"),
        ];
        for (keys, label) in covers {
            let mut rig = on_board(board(30, 16, 400));
            let before = rig.open(0, 0).press(keys).game().clone();
            let place = rig.picture().place_of(label).unwrap();
            assert_eq!(
                rig.click_at(Left, place).wait(150).click_at(Left, place).game(),
                &before,
                "{label}"
            );
            assert_ne!(rig.wait(500).click_at(Left, place).game(), &before, "{label}");
        }
    }
}

mod connect_four {
    use super::*;
    use crate::app::four::{button, hole};
    use crate::app::tests::four::{DRAWN_GAME, RED, YELLOW, in_german};
    use crate::four::Column;

    fn on_title() -> Rig {
        Rig::new(Launch { shows_four: true, ..Launch::default() })
    }

    #[test]
    fn a_title_screen_offers_two_players_or_one() {
        let modes =
            [("2 players", "Multiplayer - Game"), ("Single player", "Versus Computer - Game")];
        for (mode, title) in modes {
            let mut rig = on_title();
            rig.says("Connect Four!").click_text(mode).click_text("Start");
            assert_eq!(rig.app.title(), title);
        }
    }

    #[test]
    fn the_players_have_two_different_colours_out_of_red_yellow_blue_and_green() {
        // The last swatch of a name is the second player's. The first begins with red.
        let choices = [
            ("Red", [YELLOW, RED]),
            ("Yellow", [RED, YELLOW]),
            ("Blue", [RED, Colour(0x70C8FF)]),
            ("Green", [RED, Colour(0x10A830)]),
        ];
        for (name, colours) in choices {
            let mut rig = on_title();
            rig.write("2").click_text(name).click_text("Start").write("11").wait(2000);
            let disc = |row| rig.pixels(hole(Column::new(0).unwrap(), row).inset(6))[0];
            assert_eq!([disc(0), disc(1)], colours, "{name}");
        }
    }

    #[test]
    fn a_numbered_button_stands_over_each_column() {
        let mut rig = on_title();
        rig.seat_two_players().says("1 2 3 4 5 6 7");
        for column in Column::all() {
            assert!(button(column).bottom() < hole(column, 5).y);
            rig.click_at(Left, rig.middle_of(button(column))).wait(1000);
            assert_eq!(rig.stack(column.index() + 1).len(), 1);
        }
    }

    #[test]
    fn whose_turn_it_is_is_in_sight() {
        let mut rig = in_german();
        rig.seat_two_players().says("Spieler 1 ist am Zug").write("4").says("Spieler 2 ist am Zug");
    }

    #[test]
    fn a_full_column_gets_a_message_and_costs_no_turn() {
        in_german()
            .seat_two_players()
            .write("1111111")
            .says("Spalte 1 ist voll")
            .says("Spieler 1 ist am Zug");
    }

    #[test]
    fn a_win_gets_a_message() {
        on_title().seat_two_players().write("1212121").wait(3000).says("Player 1 wins!");
    }

    #[test]
    fn a_draw_gets_a_message() {
        in_german().seat_two_players().write(DRAWN_GAME).wait(9000).says("Unentschieden!");
    }

    #[test]
    fn a_computer_plays_at_random() {
        let mut rig = on_title();
        rig.write("1").click_text("Random").click_text("Start");
        let mut answers = std::collections::BTreeSet::new();
        // The chance that one of seven columns never comes up in so many tries is below 1 in 200,000.
        for _ in 0..92 {
            rig.write("4").wait(2000);
            answers.extend((1..=7).find(|&number| rig.stack(number).contains(&YELLOW)));
            if answers.len() == 7 {
                break;
            }
            rig.write("u");
        }
        assert_eq!(answers.len(), 7);
    }
}
