//! RMV, Viennasweeper's format, in versions 1 and 2.

use super::bytes::Bytes;
use super::draft::{ACTIONS, Draft};
use super::error::{Fault, Part};
use super::mode::Mode;
use super::text::name;
use crate::mines::{PointerAction, PointerPath};

const MAGIC: &[u8] = b"*rmv";
/// Version 1 counts from the window's corner.
const BOARD_CORNER: (i32, i32) = (12, 56);

// The codes of events that only one version has.
const TIMESTAMP: u8 = 0;
const SHORT_MOVE: u8 = 28;

#[derive(Clone, Copy, PartialEq)]
enum Version {
    One,
    Two,
}

/// The sections that we have a use for.
struct Sections<'a> {
    program: Bytes<'a>,
    names: Bytes<'a>,
    layout: Bytes<'a>,
    early_flags: Bytes<'a>,
    settings: Bytes<'a>,
    events: Bytes<'a>,
}

pub(super) fn may_be(file: &[u8]) -> bool {
    file.starts_with(MAGIC)
}

pub(super) fn read(file: &[u8]) -> Result<Draft, Fault> {
    let mut bytes = Bytes::new(&file[MAGIC.len()..], Part::Header);
    let version = match bytes.number(2)? {
        1 => Version::One,
        2 => Version::Two,
        other => return Err(Fault::UnknownVersion(other)),
    };
    let sections = split(bytes, version)?;
    let mut draft = Draft::default();
    draft.metadata.program = name(sections.program.rest);
    draft.metadata.player = first_name(sections.names).unwrap_or_default();
    read_layout(sections.layout, &mut draft)?;
    read_settings(sections.settings, version, &mut draft)?;
    read_early_flags(sections.early_flags, &mut draft)?;
    read_events(sections.events, version, &mut draft)?;
    draft.millis = Some(draft.last_millis());
    Ok(draft)
}

/// The header gives the length of each section, in the order in which they follow.
fn split(mut bytes: Bytes, version: Version) -> Result<Sections, Fault> {
    if version == Version::Two {
        let _program_id = bytes.take(2)?;
    }
    let _file_size = bytes.take(4)?;
    let result = if version == Version::One { bytes.number(2)? } else { 0 };
    let program = bytes.number(2)?;
    let names = bytes.number(2)?;
    let layout = bytes.number(2)?;
    let early_flags = bytes.number(2)?;
    let settings = bytes.number(2)?;
    let extensions = if version == Version::Two { bytes.number(2)? } else { 0 };
    let events = bytes.number(4)?;
    let _checksum = bytes.number(2)?;

    bytes.section(result, Part::Header)?;
    let program = bytes.section(program, Part::Header)?;
    let names = bytes.section(names, Part::Header)?;
    let layout = bytes.section(layout, Part::Layout)?;
    let early_flags = bytes.section(early_flags, Part::Layout)?;
    let settings = bytes.section(settings, Part::Header)?;
    bytes.section(extensions, Part::Header)?;
    let events = bytes.section(events, Part::Events)?;
    Ok(Sections { program, names, layout, early_flags, settings, events })
}

fn first_name(mut bytes: Bytes) -> Result<String, Fault> {
    let _count = bytes.take(2)?;
    Ok(name(bytes.counted(1)?))
}

fn read_layout(mut bytes: Bytes, draft: &mut Draft) -> Result<(), Fault> {
    let seconds = bytes.number(4)? as i64;
    draft.metadata.date = (seconds > 0).then_some(seconds);
    draft.width = bytes.number(1)?;
    draft.height = bytes.number(1)?;
    draft.mine_count = bytes.number(2)?;
    draft.mines = bytes.cells(draft.mine_count, 0)?;
    Ok(())
}

fn read_settings(mut bytes: Bytes, version: Version, draft: &mut Draft) -> Result<(), Fault> {
    let [question_marks, _no_flags, mode, _level] = bytes.array()?;
    draft.question_marks = question_marks != 0;
    Mode::of_number(mode.into())?.apply_to(&mut draft.metadata);
    if version == Version::Two {
        let _three_bv = bytes.take(2)?;
        draft.tile_size = Some(bytes.byte()?);
    }
    Ok(())
}

/// The section is empty where there are none.
fn read_early_flags(mut bytes: Bytes, draft: &mut Draft) -> Result<(), Fault> {
    let count = bytes.number(2).unwrap_or(0);
    let size = i32::from(draft.tile_size.unwrap_or(PointerPath::USUAL_TILE_SIZE));
    for flag in bytes.cells(count, 0)? {
        let [x, y] = [flag.x(), flag.y()].map(|tiles| i32::from(tiles) * size + size / 2);
        draft.push(0, PointerAction::EarlyFlag, x, y);
    }
    Ok(())
}

fn read_events(mut bytes: Bytes, version: Version, draft: &mut Draft) -> Result<(), Fault> {
    let (left, top) = if version == Version::One { BOARD_CORNER } else { (0, 0) };
    let mut millis = 0;
    let (mut x, mut y) = (0, 0);
    let mut is_first = true;
    loop {
        let action = match (bytes.byte()?, version) {
            (code @ 1..=7, _) => {
                millis = bytes.number(3)? as u64;
                let _buttons = bytes.byte()?;
                x = bytes.signed()? - left;
                y = bytes.signed()? - top;
                ACTIONS[usize::from(code - 1)]
            }
            (SHORT_MOVE, Version::Two) => {
                // Each half of the step is a signed number of four bits.
                let [pause, step] = bytes.array()?;
                millis += u64::from(pause);
                x += i32::from(step as i8 >> 4);
                y += i32::from((step << 4) as i8 >> 4);
                PointerAction::Move
            }
            (TIMESTAMP, Version::One) => {
                bytes.take(4)?;
                continue;
            }
            (9..=14 | 18..=27, _) => {
                let _changed_tile = bytes.take(2)?;
                continue;
            }
            // Lost, won or abandoned.
            (15..=17, _) => return Ok(()),
            (code, _) => return Err(Fault::UnknownEvent(code)),
        };
        if is_first {
            // The first press is not recorded.
            draft.push(millis, PointerAction::LeftDown, x, y);
            is_first = false;
        }
        draft.push(millis, action, x, y);
    }
}
