//! Running copies of the program, and a bare client of the protocol. All of it is on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::support::Home;

/// Only a test that has failed waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub const ROOM: &str = "0123456789abcdefghjk";

/// The program, for a conversation. Dropping it is `kill -9`.
pub struct Running {
    pub child: Child,
    lines: Receiver<String>,
    /// All that has been read from its standard output.
    pub seen: Vec<String>,
}

impl Running {
    pub fn start(home: &Home, args: &str) -> Self {
        let mut command = home.command(&args.split_whitespace().collect::<Vec<_>>());
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, lines) = channel();
        thread::spawn(move || output.try_for_each(|line| sender.send(line.ok()?).ok()));
        let seen = Vec::new();
        Self { child, lines, seen }
    }

    /// Reads on to the next line that starts this way.
    #[track_caller]
    pub fn says(&mut self, start: &str) -> String {
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            self.seen.push(line.clone());
            if line.starts_with(start) {
                return line;
            }
        }
        panic!("no {start:?} at the end of:\n{}", self.seen.join("\n"));
    }

    pub fn types(&mut self, lines: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{lines}").unwrap();
    }

    /// Ends its input, and gives its exit status.
    pub fn finish(&mut self) -> Option<i32> {
        drop(self.child.stdin.take());
        self.child.wait().unwrap().code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub struct Server {
    pub process: Running,
    /// Such as `127.0.0.1:40000`.
    pub address: String,
    pub home: Home,
}

impl Server {
    pub fn start(flags: &str) -> Self {
        Self::start_in(Home::new(), flags)
    }

    pub fn start_in(home: Home, flags: &str) -> Self {
        let mut process =
            Running::start(&home, &format!("serve --bind 127.0.0.1 --port 0 {flags}"));
        let address = process
            .says("Listening")
            .replace("Listening on http://", "");
        Self {
            process,
            address,
            home,
        }
    }

    /// Kills it with no warning, and starts another on the same database.
    pub fn crash_and_restart(self) -> Self {
        drop(self.process);
        Self::start_in(self.home, "")
    }

    /// The whole response, with its headers.
    pub fn get(&self, path: &str) -> String {
        let mut stream = connect(&self.address);
        let request = format!("GET {path} HTTP/1.1\r\nhost: here\r\nconnection: close\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    /// A client that has said hello with a token made of this letter.
    pub fn greet(&self, letter: char, extra: Value) -> Client {
        Client::greet(&self.address, ROOM, letter, extra)
    }

    /// A client that has been let in.
    pub fn enter(&self, letter: char) -> Client {
        let mut client = self.greet(letter, json!({}));
        client.until(|_| true);
        client
    }

    /// The players `a` and `b` of a new game, after these moves.
    pub fn game(&self, game: &str, moves: &str) -> [Client; 2] {
        let mut first = self.greet('a', json!({ "create": game }));
        first.until(|_| true);
        let mut players = [first, self.enter('b')];
        for (step, mv) in moves.split_whitespace().enumerate() {
            let turn = usize::from(players[0].state["shown"]["turn"] == "second");
            assert_eq!(players[turn].play(mv)["type"], "state", "{mv}");
            players[1 - turn].until(|state| state["step"] == step + 1);
        }
        players
    }
}

pub fn connect(address: &str) -> TcpStream {
    assert!(address.starts_with("127.0.0.1:"));
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    /// The last state that was read.
    pub state: Value,
}

impl Client {
    pub fn open(address: &str, room: &str) -> Self {
        let url = format!("ws://{address}/r/{room}/ws");
        let (socket, _) = tungstenite::client(url, connect(address)).unwrap();
        let state = Value::Null;
        Self { socket, state }
    }

    pub fn greet(address: &str, room: &str, letter: char, mut hello: Value) -> Self {
        let mut client = Self::open(address, room);
        hello["type"] = json!("hello");
        hello["version"] = json!(1);
        hello["token"] = json!(letter.to_string().repeat(32));
        client.send(hello);
        client
    }

    pub fn send(&mut self, text: impl ToString) {
        self.socket.send(Message::text(text.to_string())).unwrap();
    }

    /// The next state or refusal. `None` is the end of the connection.
    pub fn next(&mut self) -> Option<Value> {
        std::iter::from_fn(|| self.receive()).find(|report| report["type"] != "welcome")
    }

    /// The next message that is not a beat.
    pub fn receive(&mut self) -> Option<Value> {
        loop {
            let report: Value = match self.socket.read().ok()? {
                Message::Text(text) => serde_json::from_str(&text).unwrap(),
                _ => continue,
            };
            match report["type"].as_str().unwrap() {
                "state" => self.state = report.clone(),
                "beat" => continue,
                _ => {}
            }
            return Some(report);
        }
    }

    /// Reads on to a state that passes the test.
    #[track_caller]
    pub fn until(&mut self, test: impl Fn(&Value) -> bool) -> &Value {
        loop {
            let report = self.next().expect("the connection ended");
            assert_eq!(report["type"], "state", "{report}");
            if test(&report) {
                return &self.state;
            }
        }
    }

    /// Reads on to a refusal, and gives its code and sentence.
    #[track_caller]
    pub fn refusal(&mut self) -> String {
        let mut reports = std::iter::from_fn(|| self.next());
        describe(&reports.find(|report| report["type"] == "refused").unwrap())
    }

    /// Sends a request, and gives the state that acknowledges it or else its refusal.
    pub fn ask(&mut self, mut request: Value) -> Value {
        let id = rand::random::<u32>();
        request["id"] = json!(id);
        self.send(request);
        let mut reports = std::iter::from_fn(|| self.next());
        let answer = reports.find(|report| report["ack"] == id || report["id"] == id);
        answer.unwrap()
    }

    pub fn play(&mut self, mv: &str) -> Value {
        self.ask(json!({ "type": "move", "move": mv, "at": self.state["step"] }))
    }

    /// Makes, accepts or declines an offer.
    pub fn deal(&mut self, verb: &str, offer: &str) -> Value {
        self.ask(json!({ "type": verb, "offer": offer }))
    }
}

/// A refusal as `code: sentence`.
#[track_caller]
pub fn describe(refusal: &Value) -> String {
    assert_eq!(refusal["type"], "refused", "{refusal}");
    let [code, message] = ["code", "message"].map(|key| refusal[key].as_str().unwrap());
    format!("{code}: {message}")
}
