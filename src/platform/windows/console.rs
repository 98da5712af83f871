//! The program has no console of its own, so that a double click opens none. Its commands borrow
//! that of the terminal which started them.

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType};
use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

/// What leads into a pipe or a file stays so.
pub(crate) fn attach_console() {
    let mut redirected = Vec::new();
    for name in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
        // SAFETY: it takes a number, and only reads what the process was given.
        let handle = unsafe { GetStdHandle(name) };
        // SAFETY: the system checks the handle, and calls a null or invalid one unknown.
        let kind = unsafe { GetFileType(handle) };
        if kind == FILE_TYPE_DISK || kind == FILE_TYPE_PIPE {
            redirected.push((name, handle));
        }
    }
    // SAFETY: it takes a number, and fails harmlessly if the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    for (name, handle) in redirected {
        // SAFETY: the handle is the one that had this name before, and nothing has closed it.
        unsafe { SetStdHandle(name, handle) };
    }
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
