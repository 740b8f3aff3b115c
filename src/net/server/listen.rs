//! Accepts connections, within their limit, until it is told to stop.

use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{Instant, interval_at, sleep, timeout};

use super::Rooms;
use super::http::{self, ErrorPage};
use super::monitor::Trouble;
use crate::text::Language;

const HEADER_TIME: Duration = Duration::from_secs(10);
const HEADER_BYTES: usize = 16 * 1024;
/// The life of a connection that does not become a WebSocket.
const HTTP_TIME: Duration = Duration::from_secs(60);
/// How long clients get to take their last messages when the server stops.
const SHUTDOWN_TIME: Duration = Duration::from_secs(1);
/// How many connections may be in the middle of being turned away.
const MOST_REFUSALS: usize = 32;

/// What a connection holds for as long as it lives.
#[derive(Clone)]
pub(super) struct Slot {
    pub(super) peer: IpAddr,
    _permit: Arc<OwnedSemaphorePermit>,
    stopping: watch::Receiver<bool>,
}

impl Slot {
    pub(super) async fn server_stops(&mut self) {
        let _ = self.stopping.wait_for(|&stopping| stopping).await;
    }
}

pub(in crate::net) async fn listen(
    listener: std::net::TcpListener,
    rooms: Rooms,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    let rooms = Arc::new(rooms);
    let router = http::router(rooms.clone());
    let most = connection_limit(rooms.limits.connections);
    let places = Arc::new(Semaphore::new(most as usize));
    let refusals = Arc::new(Semaphore::new(MOST_REFUSALS));
    let stopping = watch::Sender::new(false);
    let gap = (rooms.limits.idle / 2).clamp(Duration::from_millis(100), Duration::from_secs(60));
    // The first sweep waits too, so that players can come back to their rooms after a restart.
    let mut sweeps = interval_at(Instant::now() + gap, gap);
    let mut stop = pin!(stop);
    loop {
        let accepted = tokio::select! {
            () = &mut stop => break,
            _ = sweeps.tick() => {
                rooms.sweep();
                rooms.monitor.flush(false);
                continue;
            }
            accepted = listener.accept() => accepted,
        };
        let (stream, peer) = match accepted {
            Ok((stream, peer)) => (stream, peer.ip()),
            Err(cause) => {
                rooms.monitor.trouble(Trouble::Accept, cause);
                sleep(Duration::from_millis(50)).await;
                continue;
            }
        };
        if let Ok(place) = places.clone().try_acquire_owned() {
            let slot = Slot {
                peer,
                _permit: Arc::new(place),
                stopping: stopping.subscribe(),
            };
            tokio::spawn(answer(stream, router.clone(), slot));
            continue;
        }
        (rooms.monitor).trouble(Trouble::TurnedAway("connections"), peer);
        if let Ok(place) = refusals.clone().try_acquire_owned() {
            tokio::spawn(timeout(SHUTDOWN_TIME, refuse(stream, most, place)));
        }
    }
    rooms.monitor.flush(true);
    tracing::info!("stopping");
    drop(listener);
    stopping.send_replace(true);
    let _ = timeout(SHUTDOWN_TIME, places.acquire_many(most)).await;
    Ok(())
}

async fn answer(stream: TcpStream, router: Router, mut slot: Slot) {
    let _ = stream.set_nodelay(true);
    let (router, shared) = (TowerToHyperService::new(router), slot.clone());
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(shared.clone());
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIME)
        .max_buf_size(HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    tokio::select! {
        _ = timeout(HTTP_TIME, connection) => {}
        () = slot.server_stops() => {}
    }
}

async fn refuse(mut stream: TcpStream, most: u32, _: OwnedSemaphorePermit) -> io::Result<()> {
    // Closing with the request unread would also reset the connection, and lose the answer.
    let mut request = [0; 4096];
    let length = stream.read(&mut request).await?;
    let request = String::from_utf8_lossy(&request[..length]).to_ascii_lowercase();
    let accepted = (request.lines()).find_map(|line| line.strip_prefix("accept-language:"));
    let language = Language::accepted(accepted.unwrap_or_default());
    let (policy, body) = language.speak(|| ErrorPage::busy(most).render());
    let response = format!(
        "HTTP/1.1 503 Service Unavailable\r\ncontent-type: text/html; charset=utf-8\r\n\
         content-security-policy: {policy}\r\nretry-after: 5\r\n\
         connection: close\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    );
    stream.write_all(response.as_bytes()).await?;
    stream.shutdown().await
}

/// The wanted limit, or less if files would run out first and leave no way to refuse clearly.
fn connection_limit(wanted: u32) -> u32 {
    const OTHER_FILES: u32 = MOST_REFUSALS as u32 + 32;
    let Some(files) = open_file_limit() else {
        return wanted;
    };
    let possible = u32::try_from(files).unwrap_or(u32::MAX);
    let possible = possible.saturating_sub(OTHER_FILES).max(2);
    if possible < wanted {
        tracing::warn!("only {possible} connections fit in {files} open files; raise `ulimit -n`");
    }
    wanted.min(possible)
}

fn open_file_limit() -> Option<u64> {
    #[cfg(target_os = "linux")]
    return rustix::process::getrlimit(rustix::process::Resource::Nofile).current;
    #[cfg(not(target_os = "linux"))]
    None
}

/// Takes all the open files that the system allows without privileges.
#[cfg(target_os = "linux")]
pub(super) fn raise_file_limit() {
    use rustix::process::{Resource, getrlimit, setrlimit};
    let mut limit = getrlimit(Resource::Nofile);
    limit.current = limit.maximum;
    let _ = setrlimit(Resource::Nofile, limit);
}
