//! The stack that a program gets, the memory that it used, and the time that it was kept waiting.

use std::process::ExitStatus;
use std::time::Duration;
use std::{fs, io};

use landgrab::judge::session::Memory;
#[cfg(unix)]
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use process_wrap::std::ChildWrapper;

/// What Codeforces gives.
pub const STACK_BYTES: u32 = 256 << 20;
pub const MEASURES_MEMORY: bool = cfg!(unix);

#[derive(Clone, Copy)]
pub struct Exit {
    pub status: ExitStatus,
    pub memory: Option<Memory>,
}

/// Programs inherit the limit. Windows has none: there the linker sets the size.
pub fn raise_stack_limit() {
    #[cfg(unix)]
    if let Ok((present, most)) = getrlimit(Resource::RLIMIT_STACK) {
        // If this is refused, the program has the stack that it would have had in the shell.
        let _ = setrlimit(Resource::RLIMIT_STACK, present.max(most.min(STACK_BYTES.into())), most);
    }
}

/// The longest that a thread of the process has been ready to run while others had the cores. Only Linux tells.
pub fn wait_for_a_core(process: u32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let nanos_of = |thread: fs::DirEntry| -> Option<u64> {
        fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').nth(1)?.parse().ok()
    };
    Duration::from_nanos(threads.filter_map(nanos_of).max().unwrap_or(0))
}

#[cfg(unix)]
pub fn try_wait(child: &mut dyn ChildWrapper) -> io::Result<Option<Exit>> {
    const UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    let Some(ended) = wait4::try_wait4_pid(child.id())? else { return Ok(None) };
    // Linux starts a program's peak at that of the process which started it.
    let own_peak = getrusage(UsageWho::RUSAGE_SELF)?.max_rss() as u64 * UNIT;
    let bytes = ended.rusage.maxrss;
    Ok(Some(Exit { status: ended.status, memory: Some(Memory { bytes, is_upper_bound: bytes <= own_peak }) }))
}

#[cfg(not(unix))]
pub fn try_wait(child: &mut dyn ChildWrapper) -> io::Result<Option<Exit>> {
    Ok(child.try_wait()?.map(|status| Exit { status, memory: None }))
}
