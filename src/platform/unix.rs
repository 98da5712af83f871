//! Two settings of the process that only the C library has.
#![expect(unsafe_code, reason = "calls into the C library")]

/// Installs signal handlers, but leaves SIGHUP ignored if it was, as under `nohup`.
pub(super) fn keeping_nohup<T>(install: impl FnOnce() -> T) -> T {
    // SAFETY: ignoring a signal runs no code of ours.
    let ignore = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let was_ignored = ignore() == libc::SIG_IGN;
    let result = install();
    if was_ignored {
        ignore();
    }
    result
}

/// glibc would raise its threshold after the first large block is freed, and keep all later ones.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub(super) fn return_large_blocks() {
    // SAFETY: it takes two integers, and may be called at any time.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10) };
}
