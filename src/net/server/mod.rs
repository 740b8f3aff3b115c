//! The server. It alone decides what is legal, and tells nobody of a change until it is stored.
//!
//! `listen` accepts connections, `http` answers requests, and `socket` talks with one client.
//! `rooms` finds its `live_room`, which knows who is connected to the stored `room`.

pub(crate) mod admin;
mod database;
mod http;
mod listen;
mod live_room;
mod monitor;
mod rate;
mod reviews;
mod room;
mod rooms;
mod socket;

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::Path;
use std::time::Duration;

use super::Error;
pub(super) use listen::listen;
pub(super) use rooms::Rooms;

/// The limits that whoever runs a server can set.
#[derive(Clone, Debug)]
pub(crate) struct Limits {
    pub(crate) connections: u32,
    pub(crate) rooms: usize,
    /// How many rooms one address may make in an hour.
    pub(crate) rooms_per_hour: u32,
    /// The addresses besides this machine's whose `X-Forwarded-For` is believed.
    pub(crate) proxies: Vec<IpAddr>,
    /// In each room.
    pub(crate) watchers: usize,
    /// How long a room is kept with nobody in it.
    pub(crate) idle: Duration,
}

impl Limits {
    pub(crate) const USUAL: Self = Self {
        connections: 20_000,
        rooms: 10_000,
        rooms_per_hour: 50,
        proxies: Vec::new(),
        watchers: 50,
        idle: Duration::from_secs(7 * 24 * 60 * 60),
    };
}

/// Runs a server until SIGTERM or Ctrl-C. `ready` gets its address once it takes connections.
pub(crate) fn serve(
    address: SocketAddr,
    database: &Path,
    limits: Limits,
    ready: impl FnOnce(SocketAddr),
) -> Result<(), Error> {
    #[cfg(target_os = "linux")]
    listen::raise_file_limit();
    let listener = bind(address)?;
    let rooms = Rooms::open(database, limits, None)?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = stop_signal()?;
        ready(listener.local_addr()?);
        Ok(listen(listener, rooms, stop).await?)
    })
}

pub(super) fn bind(address: SocketAddr) -> Result<TcpListener, Error> {
    TcpListener::bind(address).map_err(|cause| Error::Listen {
        address: address.to_string(),
        cause: cause.to_string(),
    })
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async {
        let _ = tokio::signal::ctrl_c().await;
    })
}
