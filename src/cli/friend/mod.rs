//! `shashki host`, `join`, `resume` and `relay`: playing a friend on another machine.

mod computer;

use std::io::Write;
use std::net::SocketAddr;

use clap::{Args, ValueEnum};
use shashki_game::Level;
use shashki_online::{Name, Network, Plan, Relay, Terms};
use shashki_rules::board::Side;

use super::Failure;
use super::play::{Conditions, FirstScreen, open_window};
use super::setup::Setup;

#[derive(Args)]
pub struct HostArguments {
    /// Your colour [default: lots decide]
    #[arg(long, ignore_case = true)]
    side: Option<Colour>,
    #[command(flatten)]
    conditions: Conditions,
    /// Allow hints and analysis, if the guest agrees
    #[arg(long)]
    hints: bool,
    #[command(flatten)]
    local: PlayerArguments,
    #[command(flatten)]
    setup: Setup,
}

#[derive(Args)]
pub struct JoinArguments {
    /// The text that the host sent
    invitation: String,
    #[command(flatten)]
    local: PlayerArguments,
}

#[derive(Args)]
pub struct PlayerArguments {
    /// Let the computer play at this level, from 1 to 10, with no window
    #[arg(long, value_name = "LEVEL")]
    player: Option<Level>,
    /// With --player, print the finished game as one line of JSON
    #[arg(long, requires = "player")]
    json: bool,
    /// With --player, the name that the friend sees
    #[arg(long, requires = "player")]
    name: Option<String>,
    /// A relay of your own, or none for direct addresses only
    #[arg(long, value_name = "URL|none")]
    relay: Option<String>,
    /// Send everything through the relay, so that the friend never learns this machine's address
    #[arg(long, conflicts_with = "listen")]
    relay_only: bool,
    /// Use only this address and UDP port of this machine, such as 192.168.1.5:0
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<SocketAddr>,
}

#[derive(Args)]
pub struct RelayArguments {
    /// The address and TCP port to serve on, such as 0.0.0.0:3340
    address: SocketAddr,
}

#[derive(Clone, Copy, ValueEnum)]
enum Colour {
    White,
    Black,
}

pub fn host(arguments: &HostArguments, out: &mut impl Write) -> Result<(), Failure> {
    let Conditions { clock, touch_move } = arguments.conditions;
    let host_side = arguments.side.map(|colour| match colour {
        Colour::White => Side::White,
        Colour::Black => Side::Black,
    });
    let start = arguments.setup.start()?;
    arguments.conditions.check(start.kind())?;
    let terms = Terms { start, host_side, clock, touch_move, offers_hints: arguments.hints };
    arguments.local.play(Plan::Host(arguments.local.name(), Box::new(terms)), out)
}

pub fn join(arguments: &JoinArguments, out: &mut impl Write) -> Result<(), Failure> {
    shashki_online::read_invitation(&arguments.invitation)?;
    arguments.local.play(Plan::Join(arguments.invitation.clone()), out)
}

pub fn resume(arguments: &PlayerArguments, out: &mut impl Write) -> Result<(), Failure> {
    arguments.play(Plan::Resume(None), out)
}

pub fn relay(arguments: &RelayArguments, out: &mut impl Write) -> Result<(), Failure> {
    // The relay is of use even if nobody reads its URL.
    Ok(shashki_online::serve_relay(arguments.address, |url| _ = writeln!(out, "{url}"))?)
}

impl PlayerArguments {
    /// A window puts its player's name in place of an empty one.
    fn name(&self) -> Name {
        let computer = self.player.map(|level| format!("Shashki, level {level}"));
        self.name.clone().or(computer).unwrap_or_default().into()
    }

    fn play(&self, plan: Plan, out: &mut impl Write) -> Result<(), Failure> {
        let relay = self.relay.clone().map(Relay::from);
        match &relay {
            Some(Relay::None) if self.relay_only => {
                return Err(Failure::usage("--relay-only needs a relay"));
            }
            Some(Relay::Own(url)) => shashki_online::check_relay(url).map_err(Failure::usage)?,
            _ => {}
        }
        let network = Network { relay, listen: self.listen, is_relay_only: self.relay_only };
        match self.player {
            Some(level) => {
                let game = computer::play(plan, network, level, self.name(), out)?;
                Ok(super::replay::print_game(&game, self.json, out)?)
            }
            None => open_window(FirstScreen::Friend(plan, network)),
        }
    }
}

impl From<shashki_online::LinkError> for Failure {
    fn from(error: shashki_online::LinkError) -> Self {
        Self::Data(error.to_string())
    }
}
