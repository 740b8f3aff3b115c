//! Limits on how often something is done, and whom to charge it to.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::time::{Duration, Instant};

use axum::http::HeaderMap;

/// A token bucket, kept as the time at which it will be full again.
pub(super) struct Bucket(Instant);

impl Bucket {
    pub(super) fn full(now: Instant) -> Self {
        Self(now)
    }

    /// Takes one of `burst` tokens, each of which comes back after `gap`.
    pub(super) fn take(&mut self, now: Instant, gap: Duration, burst: u32) -> bool {
        let full_at = self.0.max(now) + gap;
        let has_one = full_at - now <= gap * burst;
        if has_one {
            self.0 = full_at;
        }
        has_one
    }
}

/// Where a connection comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Origin {
    pub(super) address: IpAddr,
    /// Whether it is a proxy that names no client, or this machine, and so stands for anybody.
    is_proxy: bool,
}

impl Origin {
    /// `X-Forwarded-For` is believed from its end, for as long as it was written by a proxy.
    pub(super) fn of(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> Self {
        let origin = |address: IpAddr, trusts_loopback: bool| {
            let address = address.to_canonical();
            let is_proxy = proxies.contains(&address) || trusts_loopback && address.is_loopback();
            Self { address, is_proxy }
        };
        let lines = headers.get_all("x-forwarded-for").iter();
        let hops = lines.flat_map(|line| line.to_str().unwrap_or_default().split(','));
        let mut hops = hops.rev().map_while(|hop| {
            let with_port = || hop.trim().parse().map(|it: SocketAddr| it.ip());
            hop.trim().parse().or_else(|_| with_port()).ok()
        });
        let mut client = origin(peer, true);
        while client.is_proxy
            && let Some(hop) = hops.next()
        {
            client = origin(hop, false);
        }
        client
    }

    /// One subscriber has a whole /64 of IPv6.
    fn subscriber(self) -> IpAddr {
        match self.address {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        }
    }
}

/// How many rooms each address has made lately.
#[derive(Default)]
pub(super) struct Quotas(HashMap<IpAddr, Bucket>);

impl Quotas {
    pub(super) fn take(&mut self, origin: Origin, per_hour: u32, now: Instant) -> bool {
        origin.is_proxy || {
            let bucket = self.0.entry(origin.subscriber());
            let gap = Duration::from_secs(3600) / per_hour;
            bucket.or_insert(Bucket::full(now)).take(now, gap, per_hour)
        }
    }

    pub(super) fn forget_the_full(&mut self, now: Instant) {
        self.0.retain(|_, bucket| bucket.0 > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn origin(peer: &str, forwarded: &[&str]) -> Origin {
        let mut headers = HeaderMap::new();
        for line in forwarded {
            headers.append("x-forwarded-for", line.parse().unwrap());
        }
        let proxies = ["192.0.2.1".parse().unwrap()];
        Origin::of(peer.parse().unwrap(), &headers, &proxies)
    }

    #[test]
    fn a_bucket_gives_one_burst_and_then_refills_at_its_rate() {
        let (start, gap) = (Instant::now(), Duration::from_millis(20));
        let mut bucket = Bucket::full(start);
        let mut taken = |now| (0..999).filter(|_| bucket.take(now, gap, 100)).count();
        assert_eq!(taken(start), 100);
        assert_eq!(taken(start + Duration::from_secs(1)), 50);
    }

    #[test]
    fn only_a_proxy_is_believed_about_its_client() {
        for (peer, forwarded, client) in [
            ("198.51.100.7", &["203.0.113.9"][..], "198.51.100.7"),
            ("127.0.0.1", &["203.0.113.9, 198.51.100.7"], "198.51.100.7"),
            ("::1", &["203.0.113.9", "192.0.2.1"], "203.0.113.9"),
            ("::ffff:192.0.2.1", &["[2001:db8::1]:80"], "2001:db8::1"),
            ("127.0.0.1", &["203.0.113.9, 127.0.0.2"], "127.0.0.2"),
        ] {
            let found = origin(peer, forwarded);
            assert_eq!(
                (&*found.address.to_string(), found.is_proxy),
                (client, false)
            );
        }
        assert!(origin("127.0.0.1", &["203.0.113.9, unknown"]).is_proxy);
    }

    #[test]
    fn the_addresses_of_one_ipv6_network_share_a_quota() {
        let (mut quotas, now) = (Quotas::default(), Instant::now());
        let mut take = |address| quotas.take(origin(address, &[]), 1, now);
        assert!(take("2001:db8:0:1::1") && take("2001:db8:0:2::1"));
        assert!(!take("2001:db8:0:1::2"));
    }
}
