//! `noughts host`.

use std::net::{IpAddr, Ipv4Addr};

use super::failure::complain;
use super::{Failure, VariantFlags, join};
use crate::games::Kind;
use crate::net::{Client, Hosting, NewRoom, SavedSeat, ServerAddress, TimeControl};
use crate::rules::message;
use crate::store::Settings;

/// Invite a friend to a game, by a link
///
/// If you left such a game unfinished, this goes back to it, at the same link.
#[derive(clap::Args)]
pub(super) struct Args {
    /// A game for two
    game: Kind,
    /// Give each side these minutes, and these seconds more for each move, such as 5+3
    #[arg(long, value_name = "MINUTES+SECONDS")]
    clock: Option<TimeControl>,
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
    #[command(flatten)]
    variant: VariantFlags,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let game = args.variant.checked(args.game)?;
    args.player.play(true, |config, settings| {
        let hosting = args.hosting(settings)?;
        let new = NewRoom {
            game: game.kind(),
            variant: game.variant(),
            clock: args.clock,
        };
        let is_meant = |old: &SavedSeat| {
            let clock = new.clock.or(old.room.clock);
            old.room == NewRoom { clock, ..new } && old.was_hosted_at(&hosting)
        };
        let unfinished = SavedSeat::all(&config.folders).into_iter().find(is_meant);
        Ok(match unfinished.filter(|_| !args.new) {
            Some(game) => {
                complain(message!("host-resuming"));
                Client::resume(&game, config)?
            }
            None => Client::host(new, &hosting, config)?,
        })
    })
}

impl Args {
    fn hosting(&self, settings: &Settings) -> Result<Hosting, Failure> {
        if self.bind.is_some() || self.port.is_some() {
            let ip = self.bind.unwrap_or(Ipv4Addr::UNSPECIFIED.into());
            return Ok(Hosting::Local((ip, self.port.unwrap_or(0)).into()));
        }
        Ok(match &self.server {
            Some(server) => Hosting::Shared(server.clone()),
            None => Hosting::from_settings(settings)?,
        })
    }
}
