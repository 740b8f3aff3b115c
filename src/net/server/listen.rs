//! Accepts connections, within their limit, until it is told to stop.

use std::io;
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

use super::{Rooms, routes};
use crate::rules::message;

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
    let router = routes::router(rooms.clone());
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
                continue;
            }
            accepted = listener.accept() => accepted,
        };
        let stream = match accepted {
            Ok((stream, _)) => stream,
            Err(cause) => {
                tracing::warn!(%cause, "cannot accept a connection");
                sleep(Duration::from_millis(50)).await;
                continue;
            }
        };
        if let Ok(place) = places.clone().try_acquire_owned() {
            let slot = Slot {
                _permit: Arc::new(place),
                stopping: stopping.subscribe(),
            };
            tokio::spawn(answer(stream, router.clone(), slot));
        } else if let Ok(place) = refusals.clone().try_acquire_owned() {
            tokio::spawn(timeout(SHUTDOWN_TIME, refuse(stream, most, place)));
        }
    }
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
    tracing::debug!("turned a connection away");
    let body = format!("{}\n", message!("server-busy", most));
    let response = format!(
        "HTTP/1.1 503 Service Unavailable\r\ncontent-type: text/one_line\r\nretry-after: 5\r\n\
         connection: close\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    );
    // Closing with the request unread would reset the connection, and the answer could be lost.
    let _request = stream.read(&mut [0; 4096]).await?;
    stream.write_all(response.as_bytes()).await?;
    stream.shutdown().await
}

/// The wanted limit, or less if files would run out first and leave no way to refuse clearly.
fn connection_limit(wanted: u32) -> u32 {
    const OTHER_FILES: u32 = MOST_REFUSALS as u32 + 32;
    let Some(files) = open_file_limit() else {
        return wanted;
    };
    let possible = files.saturating_sub(OTHER_FILES).max(2);
    if possible < wanted {
        tracing::warn!("only {possible} connections fit in {files} open files; raise `ulimit -n`");
    }
    wanted.min(possible)
}

fn open_file_limit() -> Option<u32> {
    let limits = std::fs::read_to_string("/proc/self/limits").ok()?;
    let (_, rest) = limits.split_once("Max open files")?;
    rest.split_whitespace().next()?.parse().ok()
}
