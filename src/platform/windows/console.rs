//! The program has no console of its own, so that a double click opens none. Its commands borrow
//! that of the terminal which started them.

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType};
use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

/// What leads into a pipe or a file stays so.
pub(crate) fn attach_console() {
    let inherited = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE]
        .map(|name| (name, unsafe { GetStdHandle(name) }));
    let is_redirected =
        |handle| [FILE_TYPE_DISK, FILE_TYPE_PIPE].contains(&unsafe { GetFileType(handle) });
    let redirected: Vec<_> =
        inherited.into_iter().filter(|&(_, handle)| is_redirected(handle)).collect();
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    for (name, handle) in redirected {
        unsafe { SetStdHandle(name, handle) };
    }
}

/// Shows an error that would otherwise go nowhere.
pub(crate) fn tell_without_console(error: &str) {
    if unsafe { GetStdHandle(STD_ERROR_HANDLE) }.is_null() {
        let [text, caption] =
            [error, "retromines"].map(|it| it.encode_utf16().chain([0]).collect::<Vec<_>>());
        unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), caption.as_ptr(), MB_ICONERROR) };
    }
}
