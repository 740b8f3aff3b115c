// Generated from the Rust types by `UPDATE_TYPES=1 cargo test types`.

export type Accent = "selected" | "related" | "same" | "wrong" | "safe";

export type Action = { "type": "move", move: MoveText,
/**
 * The [`Report::step`] that the player was looking at.
 */
at: number, } | { "type": "resign" } | { "type": "offer", offer: Offer, } | { "type": "accept", offer: Offer, } | { "type": "decline", offer: Offer, } | { "type": "withdraw", offer: Offer, } | { "type": "rename", name: string, } | { "type": "free", side: Side, } | { "type": "sit" } | { "type": "move_seat", key: string, } | { "type": "set_clock", clock: TimeControl | null, } | { "type": "leave" };

export type Annotation = { "ring": { at: Point, role: Role, } } | { "link": { from: Point, to: Point, strength: Strength, } } | { "line": { from: Spot, to: Spot, } } | { "arrow": { from: Spot, to: Spot, } } | { "ghost": { at: Spot, side: Side, number: number | null, } } | { "cross": { at: Spot, } } | { "area": { from: Spot, to: Spot, } };

export type Behaviour = {
/**
 * A piece drops down its column, and a press anywhere picks the column.
 */
pieces_fall: boolean,
/**
 * A piece is picked up, and travels along the path of its move.
 */
pieces_travel: boolean,
/**
 * A piece that changes sides turns over.
 */
pieces_flip: boolean,
/**
 * The cells where a move can start or go on are marked.
 */
shows_moves: boolean,
/**
 * Holding a cell marks it, so a press counts only when it is let go.
 */
hold_marks: boolean,
/**
 * Keys write into the cursor's cell, so the cursor always shows.
 */
keeps_cursor: boolean,
/**
 * The line after every so many rows and columns is heavy.
 */
heavy_every: number | null, };

export type BoardSize = { width: number, height: number, };

export type Cell = {
/**
 * What a player calls it. Where one cell makes a move, this is the text of that move.
 */
name: string,
/**
 * Whether the name is printed small in a corner.
 */
numbered: boolean, ground: Ground, piece: Piece | null,
/**
 * Pencilled digits, from 1 to 9.
 */
notes: Array<number>, accent: Accent | null, };

export type Choice = { move: MoveText, path: Array<Spot>,
/**
 * The places among the scene's regions of those that are open after it.
 */
opens?: Array<number>, };

export type Clocks = { control: TimeControl, left_ms: [number, number],
/**
 * The side whose time is being spent.
 */
running: Side | null,
/**
 * The side that lost on time. The record says that it resigned, which any client can read.
 */
out_of_time: Side | null, };

export type Code = "illegal" | "watching" | "bad_name" | "malformed" | "version" | "no_room" | "full" | "too_long" | "too_fast" | "too_slow" | "replaced" | "storage" | "too_many";

export type Commentary = { mark: Mark, symbol: string, title: string, explanation: string | null,
/**
 * For a bad move, the path of the best one.
 */
better: Array<Spot>,
/**
 * Its idea, for the board after it.
 */
marks: Array<Annotation>, };

export type Emblem = "blank" | "ring" | "diamond" | "triangle" | "square" | "star" | "plus" | "heart" | "moon" | "crown";

export type Frame = { scene: Scene, changes: Array<[number, Cell]>, };

export type Ground = "plain" | "unused" | "covered";

export type Heading = { number: number,
/**
 * Each side's name, or else the side.
 */
players: [string, string], result: string | null, };

export type Ink = "plain" | "black" | "white" | "red" | "blue" | "yellow" | "green" | "purple" | "orange" | "teal" | "pink";

export type Look = "lines" | "rack" | "felt" | "chequered" | "boxed" | "tiles" | "pegs" | "nested" | "crossings";

export type Mark = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export type Menu = { games: Array<MenuGame>, clocks: Array<TimeControl>, };

export type MenuGame = { id: string, title: string, picture: Scene,
/**
 * Each with its name, the usual one first.
 */
variants: Array<[Variant, string]>, sides: [SideInfo, SideInfo], side_names: [string, string], };

export type MoveText = string;

export type Name = string;

export type News = { "what": "joined", side: Side, } | { "what": "back", side: Side, } | { "what": "disconnected", side: Side, } | { "what": "freed", side: Side, } | { "what": "declined", side: Side, offer: Offer, } | { "what": "withdrawn", side: Side, offer: Offer, } | { "what": "taken_back", side: Side, };

export type Offer = "draw" | "take_back" | "rematch";

export type Offered = { offer: Offer, by: Side, };

export type Outcome = { "won": Side } | "drawn" | "solved" | "lost";

export type Part = string | { name: string, variants: Array<[string, Array<Part>]>, };

export type Permit = "move" | "resign" | "offer_draw" | "offer_take_back" | "offer_rematch" | "answer" | "withdraw" | "rename" | "free_own_seat" | "free_other_seat" | "sit" | "move_seat" | "set_clock" | "leave" | "review";

export type Piece = { shape: Shape, ink: Ink, };

export type Point = { spot: Spot,
/**
 * A digit from 1.
 */
note: number | null, };

export type Presence = { name: Name | null, connected: boolean,
/**
 * Games won in this room, on either side.
 */
wins: number,
/**
 * Whether the player has said [`Action::Leave`], and has not come back.
 */
left?: boolean, };

export type Progress = {
/**
 * How many reviews come before it.
 */
ahead: number,
/**
 * From 0 to 1.
 */
share: number, };

export type Refused = {
/**
 * The request that was refused, if one could be read.
 */
id: number | null, code: Code,
/**
 * A sentence for the player, in the language of their `hello`.
 */
message: string, };

export type Region = { from: Spot, to: Spot,
/**
 * The piece of the side that has won it.
 */
piece: Piece | null,
/**
 * Whether the next move can be made in it.
 */
is_open: boolean, };

export type Replay = { steps: Array<Step>,
/**
 * The position before each step, and then the last one.
 */
frames: Array<Frame>, file_name: string, file: string, number: number,
/**
 * Each side's name, or else the side.
 */
players: [string, string], result: string | null, };

export type Request = {
/**
 * A request with the id of the seat's last one is a repeat, and is only acknowledged.
 */
id: number, } & ({ "type": "move", move: MoveText,
/**
 * The [`Report::step`] that the player was looking at.
 */
at: number, } | { "type": "resign" } | { "type": "offer", offer: Offer, } | { "type": "accept", offer: Offer, } | { "type": "decline", offer: Offer, } | { "type": "withdraw", offer: Offer, } | { "type": "rename", name: string, } | { "type": "free", side: Side, } | { "type": "sit" } | { "type": "move_seat", key: string, } | { "type": "set_clock", clock: TimeControl | null, } | { "type": "leave" });

export type Role = "supports" | "opposes" | "placed" | "removed";

export type Rule = "misere" | "exact" | "tiebreak";

export type Scene = { board: Look, behaviour: Behaviour, rows: number, columns: number,
/**
 * Row by row from the top left.
 */
cells: Array<Cell>,
/**
 * Coordinates for the edge of the board: one for each row, or none.
 */
row_labels: Array<string>, column_labels: Array<string>,
/**
 * The side that sits at the bottom. A front end turns such a board round for the other side.
 */
bottom: Side | null,
/**
 * Blocks of cells that are won as a whole, where the board has any.
 */
regions?: Array<Region>,
/**
 * The legal moves of a game for two.
 */
choices: Array<Choice>,
/**
 * The path of the move that led here.
 */
last_move: Array<Spot>,
/**
 * Each line that won the game, from one end to the other.
 */
winning_lines: Array<Array<Spot>>,
/**
 * Each side's count of pieces, where that is the score.
 */
tally: [number, number] | null, };

export type SeatSummary = { title: string,
/**
 * The other player's name or side, unless that seat is free.
 */
opponent: string | null, is_your_turn: boolean, result: string | null, scene: Scene, };

export type ServerMessage = { "type": "welcome" } & Welcome | { "type": "state" } & State | { "type": "refused" } & Refused | { "type": "beat" };

export type Shape = "cross" | "nought" | { "disc": Emblem } | { "digit": number } | "flag" | "question" | "mine" | { "pins": { exact: number, misplaced: number, of: number, } };

export type Shown = { turn: Side | null, outcome: Outcome | null, result: string | null,
/**
 * The last move, and any pass that it forced.
 */
last: Array<Step>,
/**
 * Whether each side has a move to take back.
 */
has_moved: [boolean, boolean], scene: ShownScene, };

export type ShownReview = { summary: string, accuracy: [number | null, number | null],
/**
 * How many moves came before the one to show first.
 */
key_moment: number | null,
/**
 * For each side, how many moves came before each of its mistakes.
 */
mistakes: [Array<number>, Array<number>],
/**
 * The first side's chances, from 0 to 1, before each move and after the last.
 */
graph: Array<number>, moves: Array<Commentary>, };

export type ShownScene = { notice: string | null, board: Look, behaviour: Behaviour, rows: number, columns: number,
/**
 * Row by row from the top left.
 */
cells: Array<Cell>,
/**
 * Coordinates for the edge of the board: one for each row, or none.
 */
row_labels: Array<string>, column_labels: Array<string>,
/**
 * The side that sits at the bottom. A front end turns such a board round for the other side.
 */
bottom: Side | null,
/**
 * Blocks of cells that are won as a whole, where the board has any.
 */
regions?: Array<Region>,
/**
 * The legal moves of a game for two.
 */
choices: Array<Choice>,
/**
 * The path of the move that led here.
 */
last_move: Array<Spot>,
/**
 * Each line that won the game, from one end to the other.
 */
winning_lines: Array<Array<Spot>>,
/**
 * Each side's count of pieces, where that is the score.
 */
tally: [number, number] | null, };

export type Side = "first" | "second";

export type SideInfo = {
/**
 * The name in files and in JSON, which is the same in every language.
 */
name: string, piece: Piece, };

export type Spot = { row: number, column: number, };

export type State = {
/**
 * The side of the receiver, unless it watches.
 */
you: Side | null,
/**
 * The id of the receiver's last request that was carried out and stored.
 */
ack: number | null,
/**
 * A server of the first release does not say.
 */
may: Array<Permit>, watching: Watching | null,
/**
 * Grows with every move, take-back, ending and rematch.
 */
step: number,
/**
 * Which of the room's games this is, from 1.
 */
number: number, players: [Presence | null, Presence | null], draws: number, watchers: number, offer: Offered | null, clock: Clocks | null, news: News | null, record: { id: string, moves: Array<MoveText> },
/**
 * A client that knows the rules works this out from the record.
 */
shown: Shown, };

export type Step = { side: Side, mv: MoveText,
/**
 * Empty for a pass.
 */
path: Array<Spot>, };

export type Strength = "strong" | "weak";

export type TimeControl = string;

export type Variant = { board: BoardSize | null,
/**
 * How many pieces in a row make a line.
 */
line: number | null, rule: Rule | null, };

export type Watching = "seat_free" | "freed" | "moved" | "seats_taken";

export type Welcome = { version: number, title: string, rules: string, sides: [SideInfo, SideInfo],
/**
 * What a player is to call each side.
 */
side_names: [string, string],
/**
 * Whether the server is a player's own program, and so goes when that player does.
 */
hosted: boolean, };

export type hello = { "type": "hello", version: number,
/**
 * The client makes it, so that a seat is not lost with the answer that grants it.
 */
token: string, name?: string | null,
/**
 * The game for which to make the room, if it is not there yet.
 */
create?: string | null, variant?: Variant,
/**
 * The clock of a room that is made, such as `5+3`.
 */
clock?: string | null,
/**
 * The seat that the maker of a room takes.
 */
side?: Side | null,
/**
 * The key from an [`Action::MoveSeat`], which brings that seat to this token.
 */
claim?: string | null,
/**
 * The tag of the language in which to answer. English stands in for one that is not on offer.
 */
language?: string | null, };

export type Hello = hello;

/** Each message of the scripts, and its arguments. */
export type Words = {
  "page-accuracy": [{ percent: string | number }],
  "page-add-a-name": [],
  "page-against": [{ opponent: string | number }],
  "page-at-the-start": [],
  "page-away": [],
  "page-back": [{ player: string | number }],
  "page-cannot-join": [],
  "page-cell-empty": [],
  "page-cell-in-column": [{ name: string | number, row: string | number }],
  "page-cell-king": [{ side: string | number }],
  "page-cell-last-move": [],
  "page-cell-playable": [],
  "page-cell-selected": [],
  "page-cell-unsent": [],
  "page-cell-unused": [],
  "page-clock-waits": [],
  "page-connected": [],
  "page-connecting": [],
  "page-connection-closed": [],
  "page-copied": [],
  "page-copy-by-hand": [],
  "page-declined": [{ offer: string | number, player: string | number }],
  "page-disconnected": [],
  "page-either-side": [],
  "page-freed": [{ side: string | number }],
  "page-game-and-result": [{ heading: string | number, result: string | number }],
  "page-game-heading": [{ first: string | number, number: string | number, second: string | number }],
  "page-gone": [],
  "page-host-has-left": [],
  "page-host-is-away": [],
  "page-in-progress": [],
  "page-invite-advice": [],
  "page-invite-title": [],
  "page-is-disconnected": [{ player: string | number }],
  "page-joined": [{ player: string | number }],
  "page-key-spent": [],
  "page-left": [{ player: string | number }],
  "page-move-label": [{ mv: string | number, number: string | number }],
  "page-move-of": [{ count: string | number, number: string | number }],
  "page-move-overtaken": [],
  "page-move-seat-advice": [],
  "page-move-seat-title": [],
  "page-no-answer-yet": [],
  "page-no-clock": [],
  "page-no-move-there": [],
  "page-no-moves": [],
  "page-not-your-turn": [],
  "page-offers": [{ offer: string | number, player: string | number }],
  "page-only-watching": [],
  "page-passed": [{ player: string | number }],
  "page-pick-a-piece": [],
  "page-piece-cannot-go": [],
  "page-played": [{ mv: string | number, player: string | number }],
  "page-reconnecting": [],
  "page-review-queue": [{ ahead: string | number }],
  "page-review-share": [{ percent: string | number }],
  "page-reviewing": [],
  "page-seat-is-free": [],
  "page-seat-is-kept": [],
  "page-sending": [],
  "page-sentences": [{ first: string | number, second: string | number }],
  "page-taken-back": [],
  "page-tap-again": [],
  "page-their-move": [],
  "page-time-left": [{ player: string | number }],
  "page-title": [{ game: string | number, status: string | number }],
  "page-to-move": [{ side: string | number }],
  "page-unreachable": [],
  "page-unsent": [{ mv: string | number }],
  "page-waiting": [],
  "page-watch-advice": [],
  "page-watch-title": [],
  "page-watchers": [{ count: string | number }],
  "page-watching": [{ why: string | number }],
  "page-wins": [{ wins: string | number }],
  "page-withdrawn": [{ offer: string | number, player: string | number }],
  "page-you": [],
  "page-you-lost": [],
  "page-you-offer": [{ offer: string | number }],
  "page-you-passed": [],
  "page-you-play": [{ side: string | number }],
  "page-you-played": [{ mv: string | number }],
  "page-you-won": [],
  "page-your-move": [],
};
