//! RMV, Viennasweeper's format, in versions 1 and 2.

use super::bytes::Bytes;
use super::draft::{ACTIONS, Draft, Fault, text};
use crate::mines::{Cell, PointerAction, PointerPath};

const MAGIC: &[u8] = b"*rmv";
/// Version 1 counts from the window's corner.
const BOARD_CORNER: (i32, i32) = (12, 56);

pub(super) fn may_be(file: &[u8]) -> bool {
    file.starts_with(MAGIC)
}

pub(super) fn read(file: &[u8]) -> Result<Draft, Fault> {
    let mut bytes = Bytes::new(&file[MAGIC.len()..], "header");
    let is_old = match bytes.number(2)? {
        version @ (1 | 2) => version == 1,
        version => return Err(Fault::Unknown("version", version as u32)),
    };
    let _program_and_file_size = bytes.take(if is_old { 4 } else { 6 })?;
    let mut length = |bytes_long| bytes.number(bytes_long);
    let (result, program, player) = (length(if is_old { 2 } else { 0 })?, length(2)?, length(2)?);
    let (board, flags, properties) = (length(2)?, length(2)?, length(2)?);
    let (extensions, events, _checksum) =
        (length(if is_old { 0 } else { 2 })?, length(4)?, length(2)?);
    let mut section = |length, part| {
        bytes.part = part;
        bytes.take(length).map(|rest| Bytes::new(rest, part))
    };
    section(result, "result")?;
    let mut draft = Draft::default();
    draft.metadata.program = text(section(program, "header")?.rest);
    let mut names = section(player, "names")?;
    draft.metadata.player =
        names.take(2).and_then(|_count| names.counted(1)).map(text).unwrap_or_default();
    let mut board = section(board, "layout")?;
    draft.metadata.date = Some(board.number(4)? as i64).filter(|&seconds| seconds > 0);
    (draft.width, draft.height, draft.mine_count) =
        (board.number(1)?, board.number(1)?, board.number(2)?);
    draft.mines = board.cells(draft.mine_count, 0)?;
    let mut flags = section(flags, "flags")?;
    let count = flags.number(2).unwrap_or(0);
    let mut properties = section(properties, "settings")?;
    let [question_marks, _no_flags, mode, _level] = properties.array()?;
    Draft::check_mode(mode.into())?;
    draft.question_marks = question_marks != 0;
    if !is_old {
        draft.tile_size = Some(properties.array::<3>()?[2]);
    }
    section(extensions, "extensions")?;
    flags.cells(count, 0)?.into_iter().for_each(|flag| push_early_flag(&mut draft, flag));
    read_events(&mut section(events, "events")?, is_old, &mut draft)?;
    draft.millis = Some(draft.last_millis());
    Ok(draft)
}

fn push_early_flag(draft: &mut Draft, flag: Cell) {
    let size = i32::from(draft.tile_size.unwrap_or(PointerPath::USUAL_TILE_SIZE));
    let [x, y] = [flag.x(), flag.y()].map(|tiles| i32::from(tiles) * size + size / 2);
    draft.push(0, PointerAction::EarlyFlag, x, y);
}

fn read_events(bytes: &mut Bytes, is_old: bool, draft: &mut Draft) -> Result<(), Fault> {
    let (mut millis, mut x, mut y, flags) = (0, 0, 0, draft.events.len());
    loop {
        let action = match bytes.number(1)? {
            0 if is_old => {
                bytes.take(4)?;
                continue;
            }
            code @ 1..=7 => {
                (millis, _, x, y) =
                    (bytes.number(3)? as u64, bytes.take(1)?, bytes.signed()?, bytes.signed()?);
                if is_old {
                    (x, y) = (x - BOARD_CORNER.0, y - BOARD_CORNER.1);
                }
                ACTIONS[code - 1]
            }
            28 if !is_old => {
                let [pause, step] = bytes.array()?;
                (millis, x, y) = (
                    millis + u64::from(pause),
                    x + i32::from(step as i8 >> 4),
                    y + i32::from((step << 4) as i8 >> 4),
                );
                PointerAction::Move
            }
            9..=14 | 18..=27 => {
                bytes.take(2)?;
                continue;
            }
            15..=17 => return Ok(()),
            code => return Err(Fault::Unknown("event", code as u32)),
        };
        if draft.events.len() == flags {
            // The first press is not recorded.
            draft.push(millis, PointerAction::LeftDown, x, y);
        }
        draft.push(millis, action, x, y);
    }
}
