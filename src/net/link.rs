//! The address of a server, and the link to a room on it.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use axum::http::Uri;
use qrcode::{Color, QrCode};
use serde::{Deserialize, Serialize};

use super::secret::RoomId;
use crate::rules::notation::quoted;
use crate::rules::{Refusal, message, refusals};

refusals! {
    enum BadLink in "link" {
        NotAnAddress { text: String },
        NoRoom,
    }
}

/// In bytes. Any link then fits in a QR code.
const LONGEST: usize = 500;

/// Where a server is, such as `https://example.org/games`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ServerAddress {
    secure: bool,
    host: String,
    port: Option<u16>,
    /// Empty, or a path with no slash at its end.
    prefix: String,
}

impl ServerAddress {
    fn with_scheme(&self, scheme: &str) -> String {
        let secure = if self.secure { "s" } else { "" };
        let port = self.port.map(|port| format!(":{port}")).unwrap_or_default();
        format!("{scheme}{secure}://{}{port}{}", self.host, self.prefix)
    }
}

impl From<SocketAddr> for ServerAddress {
    fn from(address: SocketAddr) -> Self {
        Self {
            secure: false,
            host: match address.ip() {
                IpAddr::V4(ip) => ip.to_string(),
                IpAddr::V6(ip) => format!("[{ip}]"),
            },
            port: Some(address.port()),
            prefix: String::new(),
        }
    }
}

impl FromStr for ServerAddress {
    type Err = Refusal;

    /// Takes an address as it is typed or pasted: with no scheme, in brackets, or with a query.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let wrong = || Refusal::from(BadLink::NotAnAddress { text: quoted(text) });
        let bare = text.trim_matches(|c: char| c.is_whitespace() || "<>()\"'.,!".contains(c));
        let (scheme, rest) = bare.split_once("://").unwrap_or(("http", bare));
        let secure = match scheme.to_ascii_lowercase().as_str() {
            _ if bare.len() > LONGEST || !bare.is_ascii() => return Err(wrong()),
            "http" | "ws" => false,
            "https" | "wss" => true,
            _ => return Err(wrong()),
        };
        let uri: Uri = format!("http://{rest}").parse().map_err(|_| wrong())?;
        let authority = uri.authority().ok_or_else(wrong)?;
        let (host, port) = (authority.host(), authority.port_u16());
        let is_whole = port.is_some() || authority.as_str() == host;
        if host.is_empty() || !is_whole || authority.as_str().contains('@') {
            return Err(wrong());
        }
        Ok(Self {
            secure,
            host: host.to_ascii_lowercase(),
            port,
            prefix: uri.path().trim_end_matches('/').into(),
        })
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.with_scheme("http"))
    }
}

/// What a player sends to a friend. It names a room, and carries no seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Link {
    pub(super) server: ServerAddress,
    pub(super) room: RoomId,
}

impl Link {
    /// Whether the link works on this computer alone.
    pub(crate) fn is_loopback(&self) -> bool {
        let host = self.server.host.trim_matches(['[', ']']);
        host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    }

    /// The rows of the link's QR code, `true` for dark. It needs a light margin of four modules.
    pub(crate) fn qr_code(&self) -> Vec<Vec<bool>> {
        qr_code(&self.to_string()).expect("a link is short enough")
    }

    /// Whether a seat's token for this link may be shown to `other`. Only the port may differ.
    pub(super) fn is_same_room(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.server, &other.server);
        (self.room, &ours.host, ours.secure) == (other.room, &theirs.host, theirs.secure)
    }

    pub(super) fn socket_url(&self) -> String {
        let server = self.server.with_scheme("ws");
        format!("{server}/r/{}/ws", self.room.as_str())
    }
}

/// `None` if the text is too long.
pub(super) fn qr_code(text: &str) -> Option<Vec<Vec<bool>>> {
    let code = QrCode::new(text).ok()?;
    let row = |y| {
        (0..code.width())
            .map(|x| code[(x, y)] == Color::Dark)
            .collect()
    };
    Some((0..code.width()).map(row).collect())
}

impl FromStr for Link {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let mut server: ServerAddress = text.parse()?;
        let (prefix, room) = server.prefix.rsplit_once("/r/").ok_or(BadLink::NoRoom)?;
        let room = RoomId::from_str(room).map_err(|cause| cause.at(message!("link-cut")))?;
        server.prefix.truncate(prefix.len());
        Ok(Self { server, room })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/r/{}", self.server, self.room.as_str())
    }
}

impl TryFrom<String> for Link {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl From<Link> for String {
    fn from(link: Link) -> Self {
        link.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: &str = "0123456789abcdefghjk";

    fn link(server: &str) -> Link {
        format!("{server}/r/{ROOM}").parse().unwrap()
    }

    #[test]
    fn a_link_reads_the_same_however_it_was_pasted() {
        for text in [
            format!(" <http://example.org:81/r/{ROOM}>\r\n"),
            format!("Example.org:81/r/{}/", ROOM.to_uppercase()),
            format!("\"HTTP://example.org:81/r/{ROOM}?from=chat#top\"."),
            format!("ws://example.org:81/r/{ROOM}"),
        ] {
            assert_eq!(text.parse(), Ok(link("http://example.org:81")), "{text}");
        }
    }

    #[test]
    fn the_socket_keeps_the_security_and_the_prefix_of_the_link() {
        assert_eq!(
            link("https://[::1]:8443/games").socket_url(),
            format!("wss://[::1]:8443/games/r/{ROOM}/ws")
        );
    }

    #[test]
    fn a_bad_link_is_refused_with_its_cause() {
        let cause = |text: &str| text.parse::<Link>().unwrap_err().to_string();
        assert!(cause("http://example.org").contains("names no room"));
        assert!(cause("http://example.org/r/0123").contains("cut or mistyped"));
        for text in ["", "ftp://a/r/b", "a b", "a:99999/r/b", "me@a:1/r/b"] {
            assert!(cause(text).contains("not a web address"), "{text}");
        }
    }

    #[test]
    fn a_seat_follows_its_room_to_another_port_but_not_to_another_host() {
        let first = link("https://example.org:1");
        assert!(first.is_same_room(&link("https://example.org:2")));
        assert!(!first.is_same_room(&link("https://example.net:1")));
        assert!(!first.is_same_room(&link("http://example.org:1")));
    }

    #[test]
    fn the_longest_link_has_a_square_qr_code_with_a_finder_in_its_corner() {
        let code = link(&format!("example.org/{}", "x".repeat(LONGEST - 35))).qr_code();
        assert!(code.iter().all(|row| row.len() == code.len()));
        assert_eq!(
            code[1][..7],
            [true, false, false, false, false, false, true]
        );
    }
}
