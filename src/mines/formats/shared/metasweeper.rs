//! What Metasweeper copies: a header, the mines under `[real]`, and the position under `[view]`.

use super::rows::{Row, Tiles};
use super::{SharedBoard, SharedError};

pub(super) fn read(lines: &[String]) -> Option<Result<SharedBoard, SharedError>> {
    let [real, view] = ["[real]", "[view]"].map(|name| section(lines, name));
    (real.is_some() || view.is_some()).then(|| board(lines, real, view))
}

fn section(lines: &[String], name: &str) -> Option<Vec<Row>> {
    let start = lines.iter().position(|line| line == name)? + 1;
    let mut rows = Vec::new();
    for (index, line) in lines.iter().enumerate().skip(start) {
        if line.starts_with('[') {
            break;
        }
        // A chat wraps pasted text in backticks.
        if !line.trim_matches('`').is_empty() {
            rows.push(Row::new(index, line));
        }
    }
    Some(rows)
}

fn header(lines: &[String], name: &str) -> Option<usize> {
    lines.iter().find_map(|line| {
        let (key, value) = line.split_once(':')?;
        if key.trim() == name { value.trim().parse().ok() } else { None }
    })
}

fn board(
    lines: &[String],
    real: Option<Vec<Row>>,
    view: Option<Vec<Row>>,
) -> Result<SharedBoard, SharedError> {
    let real = real.map(Tiles::new).transpose()?;
    let view = view.map(Tiles::new).transpose()?;
    let field = real.as_ref().map(Tiles::field).transpose()?;
    let mines = field.as_ref().map(|field| field.board().mines());
    let size = view.as_ref().or(real.as_ref()).expect("it has one of them").board;
    let found = [
        ("columns", Some(size.width().into())),
        ("rows", Some(size.height().into())),
        ("mines", mines),
    ];
    let is_wrong =
        |(name, found)| header(lines, name).zip(found).is_some_and(|(said, found)| said != found);
    if found.into_iter().any(is_wrong) || real.is_some_and(|real| real.board != size) {
        return Err(SharedError::Header);
    }
    let Some(view) = view else {
        return Ok(SharedBoard::Layout {
            field: field.expect("it has that one"),
            opened: Vec::new(),
        });
    };
    if let Some(field) = &field {
        view.check_numbers(field)?;
    }
    Ok(SharedBoard::Position { sketch: view.sketch(mines.or(header(lines, "mines")))?, field })
}
