// The server's messages, as `docs/server.md` describes them. Only the type checker reads this.

/**
 * @typedef {"first" | "second"} Side
 * @typedef {"draw" | "take_back" | "rematch"} Offer
 * @typedef {{ row: number, column: number }} Spot
 * @typedef {{ shape: "cross" | "nought" | { disc: string }, ink: string }} Piece
 * @typedef {{ name: string, numbered?: boolean, ground?: string, piece?: Piece }} Cell
 * @typedef {{ move: string, path: Spot[] }} Choice
 * @typedef {{ name: string | null, connected: boolean, wins: number }} Presence
 */

/**
 * The part of a board's behaviour that a game for two has a use for.
 * @typedef {object} Behaviour
 * @property {boolean} pieces_fall A piece drops down its column, and a press picks the column.
 * @property {boolean} pieces_travel A piece is picked up, and follows the path of its move.
 * @property {boolean} pieces_flip A piece that changes sides turns over.
 * @property {boolean} shows_moves The cells where a move can start or go on are marked.
 */

/**
 * @typedef {object} Scene
 * @property {string} board The name of a look.
 * @property {Behaviour} behaviour
 * @property {number} rows
 * @property {number} columns
 * @property {Cell[]} cells
 * @property {string[]} row_labels
 * @property {string[]} column_labels
 * @property {Side | null} bottom
 * @property {Choice[]} choices
 * @property {Spot[]} last_move
 * @property {Spot[][]} winning_lines
 * @property {[number, number] | null} tally
 * @property {string | null} notice
 */

/**
 * @typedef {object} Shown
 * @property {Side | null} turn
 * @property {"drawn" | { won: Side } | null} outcome
 * @property {string | null} result
 * @property {{ side: Side, mv: string, path: Spot[] }[]} last
 * @property {[boolean, boolean]} has_moved
 * @property {Scene} scene
 */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {Side | null} you
 * @property {number | null} ack
 * @property {number} step
 * @property {[Presence | null, Presence | null]} players
 * @property {number} draws
 * @property {number} watchers
 * @property {{ offer: Offer, by: Side } | null} offer
 * @property {{ id: string, moves: string[] }} record
 * @property {Shown} shown
 */

/**
 * @typedef {object} Welcome
 * @property {"welcome"} type
 * @property {string} title
 * @property {string} rules
 * @property {[{ name: string, piece: Piece }, { name: string, piece: Piece }]} sides
 */

/**
 * @typedef {{ type: "refused", id: number | null, code: string, message: string }} Refusal
 * @typedef {Welcome | State | Refusal | { type: "beat" }} ServerMessage
 * @typedef {{ type: "move", move: string, at: number }
 *   | { type: "resign" }
 *   | { type: "offer" | "accept" | "decline", offer: Offer }
 *   | { type: "rename", name: string }} Action
 */

export {};
