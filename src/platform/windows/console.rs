//! The program has no console of its own, so that a double click opens none. Its commands borrow
//! that of the terminal which started them.

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType};
use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

const STREAMS: [STD_HANDLE; 3] = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];

/// The pipe or the file that a stream leads to.
fn redirection(name: STD_HANDLE) -> Option<HANDLE> {
    // SAFETY: it takes a number, and only reads what the process was given.
    let handle = unsafe { GetStdHandle(name) };
    // SAFETY: the system checks the handle, and calls a null or invalid one unknown.
    let kind = unsafe { GetFileType(handle) };
    (kind == FILE_TYPE_DISK || kind == FILE_TYPE_PIPE).then_some(handle)
}

/// What leads into a pipe or a file stays so.
pub(crate) fn attach_console() {
    let redirections = STREAMS.map(redirection);
    // SAFETY: it takes a number, and fails harmlessly if the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    for (name, handle) in STREAMS.into_iter().zip(redirections) {
        if let Some(handle) = handle {
            // SAFETY: the handle is the one that had this name before, and nothing has closed it.
            unsafe { SetStdHandle(name, handle) };
        }
    }
}

/// So that closing the terminal, or Ctrl+C at its prompt, leaves the window open.
pub(in crate::platform) fn leave_console() {
    for name in STREAMS {
        if redirection(name).is_none() {
            // SAFETY: null stands for no stream. The handle is about to be closed, and its number
            // may then be given to a file.
            unsafe { SetStdHandle(name, std::ptr::null_mut()) };
        }
    }
    // SAFETY: it takes nothing, and fails harmlessly if there is no console.
    unsafe { FreeConsole() };
}

/// Shows an error that would otherwise go nowhere.
pub(crate) fn tell_without_console(error: &str) {
    // SAFETY: it takes a number, and the handle is only compared with null.
    if unsafe { GetStdHandle(STD_ERROR_HANDLE) }.is_null() {
        let [text, caption] =
            [error, "retromines"].map(|it| it.encode_utf16().chain([0]).collect::<Vec<_>>());
        // SAFETY: both texts end in a zero and outlive the call. A box needs no owner.
        unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), caption.as_ptr(), MB_ICONERROR) };
    }
}
