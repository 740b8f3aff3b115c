//! `noughts serve`.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::time::Duration;

use anstream::ColorChoice;
use clap::value_parser;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::EnvFilter;

use super::{Failure, join};
use crate::net::{self, Limits, ServerAddress};
use crate::rules::message;

/// Run a server on which anybody can make rooms
///
/// It logs to standard error; RUST_LOG sets how much. SIGTERM or Ctrl-C stops it.
#[derive(clap::Args)]
pub(super) struct Args {
    /// The address to listen on
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::UNSPECIFIED.into())]
    bind: IpAddr,
    /// The port to listen on, or 0 for any free one
    #[arg(long, value_name = "N", default_value_t = 3339)]
    port: u16,
    /// Where to keep the rooms [default: server.redb in the data folder]
    #[arg(long, value_name = "FILE")]
    database: Option<PathBuf>,
    /// The most connections at once
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.connections)]
    #[arg(value_parser = value_parser!(u32).range(1..=10_000_000))]
    max_connections: u32,
    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.rooms)]
    max_rooms: usize,
    /// The most rooms that one address may make in an hour; this machine has no limit
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.rooms_per_hour)]
    #[arg(value_parser = value_parser!(u32).range(1..=10_000_000))]
    rooms_per_hour: u32,
    /// Believe X-Forwarded-For from this address too, and not only from this machine
    #[arg(long, value_name = "ADDRESS", value_delimiter = ',')]
    proxy: Vec<IpAddr>,
    /// The most watchers in a room
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.watchers)]
    max_watchers: usize,
    /// Delete a room once it has been empty for this long
    #[arg(long, value_name = "SECONDS", default_value_t = Limits::USUAL.idle.as_secs())]
    expire_after: u64,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let database = database(args.database)?;
    let limits = Limits {
        connections: args.max_connections,
        rooms: args.max_rooms,
        rooms_per_hour: args.rooms_per_hour,
        proxies: args.proxy.iter().map(IpAddr::to_canonical).collect(),
        watchers: args.max_watchers,
        idle: Duration::from_secs(args.expire_after),
    };
    let filter = EnvFilter::builder().with_default_directive(LevelFilter::INFO.into());
    tracing_subscriber::fmt()
        .with_env_filter(filter.from_env_lossy())
        .with_target(false)
        .with_ansi(anstream::stderr().current_choice() != ColorChoice::Never)
        .with_writer(io::stderr)
        .log_internal_errors(false)
        .init();
    let announce = |address| {
        let address = &ServerAddress::from(address);
        let _ = writeln!(io::stdout(), "{}", message!("server-listening", address));
    };
    let address = (args.bind, args.port).into();
    Ok(net::serve(address, &database, limits, announce)?)
}

/// The database that was named, or else the usual one.
pub(super) fn database(named: Option<PathBuf>) -> io::Result<PathBuf> {
    named.map_or_else(|| Ok(join::folders()?.server_database()), Ok)
}
