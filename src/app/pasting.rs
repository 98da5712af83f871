//! Ctrl+V in a dialog's text field.

use super::clipboard::Pasted;
use super::context::Context;
use super::layer::Address;
use super::request::Request;

/// It asks in the dialog's stead, whose form knows nothing of the caret.
#[derive(Default)]
pub(super) struct FieldPasting {
    request: Request,
    arrived: Option<(Address, String)>,
}

impl FieldPasting {
    pub(super) fn ask_for(&mut self, dialog: Address, context: &mut Context) {
        self.request = context.use_clipboard(
            |clipboard| match clipboard.paste() {
                Ok(Pasted::Text(text)) => Some(first_line(&text)),
                Ok(Pasted::File(path)) => Some(path.display().to_string()),
                Ok(Pasted::Picture(_)) | Err(_) => None,
            },
            move |pasting: &mut Self, text, _| pasting.arrived = text.map(|text| (dialog, text)),
        );
    }

    /// The dialog that asked, and its text.
    pub(super) fn take_arrived(&mut self) -> Option<(Address, String)> {
        self.arrived.take()
    }
}

fn first_line(text: &str) -> String {
    let line = text.trim_start_matches('\u{feff}').trim().lines().next().unwrap_or_default();
    line.trim().replace(char::is_control, " ")
}
