//! Keeps the chatter of C libraries off the console.

/// Runs `work` with standard error shut off, unless `RUST_LOG` asks to hear everything.
///
/// ALSA and the graphics drivers write there directly for each device that they try in vain.
#[cfg(target_os = "linux")]
pub(super) fn quietly<T>(work: impl FnOnce() -> T) -> T {
    use std::os::fd::AsFd;

    use nix::unistd::dup2_stderr;

    let silence = || {
        let console = std::io::stderr().as_fd().try_clone_to_owned().ok()?;
        dup2_stderr(std::fs::File::create("/dev/null").ok()?).ok()?;
        Some(console)
    };
    let console = std::env::var_os("RUST_LOG")
        .is_none()
        .then(silence)
        .flatten();
    let result = work();
    if let Some(console) = console {
        // Nowhere is left to report a failure.
        let _ = dup2_stderr(console);
    }
    result
}

#[cfg(not(target_os = "linux"))]
pub(super) fn quietly<T>(work: impl FnOnce() -> T) -> T {
    work()
}
