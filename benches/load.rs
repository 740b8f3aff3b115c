//! Holds many games at once on a real server, each with a clock and a move a second, over loopback.
//! Meanwhile the server is kept busy with reviews.
//!
//! `cargo bench --no-default-features --bench load -- [--games 200,2000] [--seconds 30]`
//!
//! Memory and processor time are read from `/proc`, so they are shown on Linux only.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use clap::Parser;
use futures_util::{SinkExt, StreamExt, stream};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

const KINDS: [&str; 4] = ["tictactoe", "connect4", "othello", "checkers"];
/// How many games are asked to be reviewed as the measuring starts: a full queue.
const REVIEWS: usize = 32;
const SECOND: Duration = Duration::from_secs(1);

#[derive(Parser)]
struct Args {
    /// The numbers of games to try
    #[arg(long, value_delimiter = ',', default_value = "500,2000,8000")]
    games: Vec<usize>,
    /// How long each number is held
    #[arg(long, default_value_t = 30)]
    seconds: u32,
    /// Where the database goes. The default is on a real disk, which /tmp may not be
    #[arg(long, default_value = env!("CARGO_TARGET_TMPDIR"))]
    folder: PathBuf,
    /// Cargo passes this, except when it only tests that the benchmark starts.
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let args = Args::parse();
    if !args.bench {
        return;
    }
    println!("Times are the median / 99th percentile / worst, in milliseconds.\n");
    println!(
        "| Games | Moves/s | Move to opponent | Bare sync | Peak memory | Server CPU | Reviews |"
    );
    println!("|--:|--:|--:|--:|--:|--:|--:|");
    for &games in &args.games {
        measure(games, args.seconds, &args.folder).await;
    }
}

async fn measure(games: usize, seconds: u32, folder: &Path) {
    let home = tempfile::tempdir_in(folder).unwrap();
    let server = Server::start(home.path());
    for number in 0..REVIEWS {
        Game::open(&server.address, games + number)
            .await
            .finish()
            .await;
    }
    let reviewed = Vec::from_iter((games..games + REVIEWS).map(room_of));
    let (announce, announced) = watch::channel(Instant::now());
    let play = |game: Game| tokio::spawn(game.play(announced.clone(), seconds));
    let opening = stream::iter(0..games).map(|number| Game::open(&server.address, number));
    let tasks: Vec<_> = opening.buffer_unordered(32).map(play).collect().await;

    let (start, busy_before) = (Instant::now(), server.processor_time());
    let ask_for_review = |room: &String| server.get(&format!("/r/{room}/games/1/review"));
    reviewed.iter().map(ask_for_review).for_each(drop);
    let page = File::create(home.path().join("page")).unwrap();
    let sync = thread::spawn(move || bare_sync(page, seconds));
    announce.send_replace(start);
    let (mut delays, mut finished) = (Vec::new(), Vec::new());
    for task in tasks {
        let (game, more) = task.await.unwrap();
        delays.extend(more);
        finished.push(game);
    }
    let elapsed = start.elapsed().as_secs_f64();
    let busy = server.processor_time() - busy_before;

    let is_done = |answer: &String| answer.starts_with("HTTP/1.1 200");
    let reviews = reviewed.iter().map(ask_for_review).filter(is_done).count();

    println!(
        "| {} | {:.0} | {} | {} | {:.0} MiB | {:.0}% | {reviews} |",
        finished.len(),
        delays.len() as f64 / elapsed,
        spread(delays),
        spread(sync.join().unwrap()),
        server.peak_mebibytes(),
        100.0 * busy / elapsed,
    );
}

/// The ids are scattered through the database, as random ones are.
fn room_of(number: usize) -> String {
    format!(
        "{:020x}",
        (number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    )
}

/// The median, the 99th percentile and the worst, in milliseconds.
fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    format!("{:.1} / {:.1} / {:.1}", at(50), at(99), at(100))
}

/// The times to write and sync one page, ten times a second: what the disk alone costs.
fn bare_sync(mut file: File, seconds: u32) -> Vec<Duration> {
    let once = |_| {
        thread::sleep(SECOND / 10);
        let start = Instant::now();
        file.rewind().unwrap();
        file.write_all(&[1; 4096]).unwrap();
        file.sync_data().unwrap();
        start.elapsed()
    };
    (0..9 * seconds).map(once).collect()
}

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(home: &Path) -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_noughts"))
            .args(["serve", "--bind", "127.0.0.1", "--port", "0"])
            .env("NOUGHTS_HOME", home)
            .env("RUST_LOG", "warn")
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let address = lines
            .next()
            .unwrap()
            .unwrap()
            .replace("Listening on http://", "");
        Self { process, address }
    }

    fn get(&self, path: &str) -> String {
        let mut stream = std::net::TcpStream::connect(&self.address).unwrap();
        write!(
            stream,
            "GET {path} HTTP/1.1\r\nhost: here\r\nconnection: close\r\n\r\n"
        )
        .unwrap();
        std::io::read_to_string(stream).unwrap()
    }

    /// The number that is the `index`th word after `mark` in one of the process's files.
    fn figure(&self, file: &str, mark: &str, index: usize) -> f64 {
        let text = fs::read_to_string(format!("/proc/{}/{file}", self.process.id()));
        let word = |text: String| {
            text.split_once(mark)?
                .1
                .split_whitespace()
                .nth(index)?
                .parse()
                .ok()
        };
        text.ok().and_then(word).unwrap_or(f64::NAN)
    }

    fn peak_mebibytes(&self) -> f64 {
        self.figure("status", "VmHWM:", 0) / 1024.0
    }

    /// In seconds, in the program and in the kernel.
    fn processor_time(&self) -> f64 {
        (self.figure("stat", ")", 11) + self.figure("stat", ")", 12)) / 100.0
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

struct State {
    step: u32,
    you: String,
    turn: Option<String>,
    choices: Vec<Choice>,
}

impl State {
    /// Reads only the fields that it needs, since the clients share the server's cores.
    fn read(json: &str) -> Self {
        fn field<T: DeserializeOwned>(json: &str, name: &str) -> T {
            // The legal moves follow the cells, which are most of a state.
            let (_, value) = match name {
                r#""choices":"# => json.rsplit_once(name).unwrap(),
                _ => json.split_once(name).unwrap(),
            };
            T::deserialize(&mut serde_json::Deserializer::from_str(value)).unwrap()
        }
        Self {
            step: field(json, r#""step":"#),
            you: field(json, r#""you":"#),
            turn: field(json, r#""turn":"#),
            choices: field(json, r#""choices":"#),
        }
    }
}

#[derive(Deserialize)]
struct Choice {
    r#move: String,
}

struct Player(WebSocketStream<TcpStream>);

impl Player {
    async fn enter(address: &str, number: usize, seat: usize) -> Self {
        let stream = TcpStream::connect(address).await;
        let stream = stream.expect("each game takes two connections: is `ulimit -n` enough?");
        stream.set_nodelay(true).unwrap();
        let url = format!("ws://{address}/r/{}/ws", room_of(number));
        let config = WebSocketConfig::default().read_buffer_size(8192);
        let connection = client_async_with_config(url, stream, Some(config)).await;
        let mut player = Self(connection.unwrap().0);
        let (token, kind) = (format!("{seat:032}"), KINDS[number % KINDS.len()]);
        let hello = json!({ "type": "hello", "version": 1, "token": token, "create": kind, "clock": "30+2" });
        player.send(hello).await;
        player
    }

    async fn send(&mut self, message: Value) {
        self.0
            .send(Message::text(message.to_string()))
            .await
            .unwrap();
    }

    /// The next state, unread, so that reading it does not count as a delay.
    async fn receive(&mut self) -> Utf8Bytes {
        loop {
            let message = timeout(10 * SECOND, self.0.next()).await;
            if let Message::Text(text) = message.unwrap().unwrap().unwrap() {
                assert!(!text.starts_with(r#"{"type":"refused""#), "{text}");
                if text.starts_with(r#"{"type":"state""#) {
                    return text;
                }
            }
        }
    }
}

struct Game {
    players: [Player; 2],
    /// As `players[0]` sees it.
    state: State,
    dice: Xoshiro256PlusPlus,
}

impl Game {
    async fn open(address: &str, number: usize) -> Self {
        let mut first = Player::enter(address, number, 0).await;
        first.receive().await;
        let mut second = Player::enter(address, number, 1).await;
        second.receive().await;
        Self {
            state: State::read(&first.receive().await),
            players: [first, second],
            dice: Xoshiro256PlusPlus::seed_from_u64(number as u64),
        }
    }

    /// Answers the server's pings until all the games are open, and gives that time.
    async fn wait(&mut self, mut start: watch::Receiver<Instant>) -> Instant {
        let [first, second] = &mut self.players;
        loop {
            tokio::select! {
                _ = start.changed() => return *start.borrow(),
                Some(_) = first.0.next() => {}
                Some(_) = second.0.next() => {}
            }
        }
    }

    /// Plays a random move each second, with a rematch after each game. Gives each move's delay.
    async fn play(
        mut self,
        start: watch::Receiver<Instant>,
        seconds: u32,
    ) -> (Self, Vec<Duration>) {
        let start = self.wait(start).await;
        let phase = SECOND.mul_f64(self.dice.random());
        let mut delays = Vec::new();
        for second in 0..seconds {
            sleep_until(start + phase + second * SECOND).await;
            if self.state.turn.is_none() {
                for seat in 0..2 {
                    let rematch = json!({ "type": "offer", "offer": "rematch" });
                    self.exchange(seat, rematch).await;
                }
            }
            delays.push(self.play_any_move().await);
        }
        (self, delays)
    }

    async fn finish(mut self) {
        while self.state.turn.is_some() {
            self.play_any_move().await;
        }
    }

    async fn play_any_move(&mut self) -> Duration {
        let State {
            step,
            you,
            turn,
            choices,
        } = &self.state;
        let seat = usize::from(turn.as_ref() != Some(you));
        let choice = choices.choose(&mut self.dice).unwrap();
        let request = json!({ "type": "move", "move": choice.r#move, "at": step });
        let expected = step + 1;
        let delay = self.exchange(seat, request).await;
        assert_eq!(self.state.step, expected);
        delay
    }

    /// Sends a request, and gives the time until the opponent has the new state.
    async fn exchange(&mut self, seat: usize, mut request: Value) -> Duration {
        request["id"] = json!(self.dice.random::<u32>());
        let sent = Instant::now();
        self.players[seat].send(request).await;
        let theirs = self.players[1 - seat].receive().await;
        let delay = sent.elapsed();
        let ours = self.players[seat].receive().await;
        self.state = State::read(if seat == 0 { &ours } else { &theirs });
        delay
    }
}
