//! The server inside a host's own program.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::str::FromStr;
use std::time::Duration;

use crate::games::Kind;
use crate::net::{Error, Limits, ServerAddress, TimeControl, server};
use crate::rules::{Refusal, Variant, message};
use crate::store::Settings;

/// What a room is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NewRoom {
    pub(crate) game: Kind,
    pub(crate) variant: Variant,
    pub(crate) clock: Option<TimeControl>,
}

/// Where a host makes its room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hosting {
    /// On a server inside this program. Port 0 is any free port.
    Local(SocketAddr),
    /// On a shared `noughts serve`.
    Shared(ServerAddress),
}

impl Hosting {
    /// The shared server if the settings name one, or else here, open to the local network.
    pub(crate) fn from_settings(settings: &Settings) -> Result<Self, Refusal> {
        match settings.server.as_deref().map(str::trim) {
            None | Some("") => Ok(Self::Local((Ipv4Addr::UNSPECIFIED, 0).into())),
            Some(text) => ServerAddress::from_str(text)
                .map(Self::Shared)
                .map_err(|cause| cause.at(message!("net-server-setting"))),
        }
    }
}

/// The room lasts as long as the host's ticket, so it never expires by itself.
pub(super) fn limits() -> Limits {
    Limits {
        connections: 200,
        idle: Duration::MAX,
        ..Limits::USUAL
    }
}

/// A port that is held until the server starts on it.
pub(super) struct LocalPort {
    pub(super) listener: TcpListener,
    pub(super) address: SocketAddr,
}

impl LocalPort {
    pub(super) fn open(address: SocketAddr) -> Result<Self, Error> {
        let listener = server::bind(address)?;
        let address = listener.local_addr()?;
        Ok(Self { listener, address })
    }

    /// Opens where it was before, so that the old link works, or else on any port.
    pub(super) fn reopen(address: SocketAddr) -> Result<Self, Error> {
        Self::open(address).or_else(|_| Self::open(SocketAddr::new(address.ip(), 0)))
    }

    /// The address by which this program reaches its own server.
    pub(super) fn own_address(&self) -> ServerAddress {
        let ip = match self.address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        SocketAddr::new(ip, self.address.port()).into()
    }

    /// The address that a friend is likeliest to reach.
    pub(super) fn public_address(&self) -> ServerAddress {
        if !self.address.ip().is_unspecified() {
            return self.own_address();
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let usable = interfaces.iter().filter(|found| found.is_oper_up());
        let candidates = usable.map(|found| (found.name.as_str(), found.ip(), found.is_p2p()));
        match likeliest(candidates) {
            Some(ip) => SocketAddr::from((ip, self.address.port())).into(),
            None => self.own_address(),
        }
    }
}

/// Of interfaces (name, address, whether a tunnel), prefers a home network to a VPN or a bridge.
fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr, bool)>) -> Option<Ipv4Addr> {
    const VIRTUAL: [&str; 8] = [
        "docker", "br-", "bridge", "veth", "vEth", "virbr", "vmnet", "vbox",
    ];
    let ranked = interfaces.filter_map(|(name, ip, is_tunnel)| match ip {
        IpAddr::V4(ip) if !ip.is_loopback() => {
            let is_virtual = VIRTUAL.iter().any(|start| name.starts_with(start));
            let doubts = [ip.is_link_local(), is_virtual, is_tunnel, !ip.is_private()];
            Some((doubts, ip))
        }
        _ => None,
    });
    ranked.min_by_key(|&(doubts, _)| doubts).map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_link_names_the_home_network_rather_than_a_bridge_or_a_tunnel() {
        let interfaces = [
            ("lo", IpAddr::from([127, 0, 0, 1]), false),
            ("docker0", IpAddr::from([172, 17, 0, 1]), false),
            ("tun0", IpAddr::from([10, 8, 0, 2]), true),
            ("wlan0", IpAddr::from([192, 168, 1, 5]), false),
        ];
        let best = |count| likeliest(interfaces.into_iter().take(count));
        assert_eq!(best(4), Some(Ipv4Addr::new(192, 168, 1, 5)));
        assert_eq!(best(3), Some(Ipv4Addr::new(10, 8, 0, 2)));
        assert_eq!(best(1), None);
    }
}
