//! `noughts host`.

use std::net::{IpAddr, Ipv4Addr};

use super::failure::complain;
use super::{Failure, join};
use crate::games::Kind;
use crate::net::{ServerAddress, Session, Unfinished, Venue};
use crate::store::Settings;

/// Invite a friend to a game, by a link
///
/// If you left such a game unfinished, this goes back to it, at the same link.
#[derive(clap::Args)]
pub(super) struct Args {
    /// A game for two
    game: Kind,
    /// Make the room on this `noughts serve` [default: the one in the settings, or else none]
    #[arg(long, value_name = "URL", conflicts_with_all = ["bind", "port"])]
    server: Option<ServerAddress>,
    /// Host on this computer, and listen on this address alone
    #[arg(long, value_name = "ADDRESS")]
    bind: Option<IpAddr>,
    /// Host on this computer, on this port [default: any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Make a new room even if there is an unfinished game
    #[arg(long)]
    new: bool,
    #[command(flatten)]
    player: join::Player,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    args.player.attend(true, |identity, settings| {
        let venue = args.venue(settings)?;
        let is_meant = |old: &Unfinished| old.game == args.game && old.was_hosted_at(&venue);
        let unfinished = Unfinished::all(&identity.folders)
            .into_iter()
            .find(is_meant);
        Ok(match unfinished.filter(|_| !args.new) {
            Some(game) => {
                complain("going back to your unfinished game (--new makes another room)");
                Session::resume(&game, identity)?
            }
            None => Session::host(args.game, &venue, identity)?,
        })
    })
}

impl Args {
    fn venue(&self, settings: &Settings) -> Result<Venue, Failure> {
        if self.bind.is_some() || self.port.is_some() {
            let ip = self.bind.unwrap_or(Ipv4Addr::UNSPECIFIED.into());
            return Ok(Venue::Here((ip, self.port.unwrap_or(0)).into()));
        }
        Ok(match &self.server {
            Some(server) => Venue::Shared(server.clone()),
            None => Venue::from_settings(settings)?,
        })
    }
}
