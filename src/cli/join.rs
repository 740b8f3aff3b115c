//! `noughts join`, and what it shares with `noughts host`.

use std::io;

use super::{Failure, FrontEnd};
use crate::net::{Client, ClientConfig, Link, Name};
use crate::rules::message;
use crate::store::{Folders, Settings, Store};

/// Open a friend's link: take the free seat, or watch
#[derive(clap::Args)]
pub(super) struct Args {
    /// The link that `noughts host` or "Invite" gave
    link: String,
    #[command(flatten)]
    player: Player,
}

#[derive(clap::Args)]
pub(super) struct Player {
    /// Play in the terminal instead of a window
    #[arg(long)]
    terminal: bool,
    /// The name that the others see [default: the one in the settings]
    #[arg(long)]
    name: Option<Name>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let link: Link = args.link.parse()?;
    args.player
        .play(false, |config, _| Ok(Client::join(&link, config)?))
}

impl Player {
    /// Opens a client, and shows it in the chosen front end until the player leaves.
    pub(super) fn play(
        &self,
        is_host: bool,
        open: impl FnOnce(ClientConfig, &Settings) -> Result<Client, Failure>,
    ) -> Result<(), Failure> {
        let (store, front_end) = (Store::open(), FrontEnd::open(self.terminal));
        let settings = store.settings();
        let usual_name = settings.name.as_deref().and_then(Name::tidy);
        let config = ClientConfig {
            name: self.name.clone().or(usual_name),
            folders: folders()?,
            wake: front_end.waker(),
        };
        let client = open(config, &settings)?;
        front_end.play_online(client, store, is_host)
    }
}

pub(super) fn folders() -> io::Result<Folders> {
    Folders::find().ok_or_else(|| io::Error::other(message!("net-no-home").to_string()))
}
