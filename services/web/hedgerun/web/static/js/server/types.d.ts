// The parts of the public API that the page reads.

export type Colour = "amber" | "pink" | "teal" | "violet";
export type Level = "easy" | "normal" | "hard" | "nightmare";
export type Mode = "computer" | "device" | "quick" | "room";
export type SeatState = "playing" | "taken_over" | "left" | "out";
export type Reason = "goal" | "timeouts" | "bank" | "left" | "abandoned" | "move_limit";
export type Leaving = "loses" | "ends_game" | "computer_takes_seat" | "nothing";
export type Result = { winner: number | null; reason: Reason; cause?: "operator" };
export type Problem = { code: string; detail: string; cause?: string };

export type Guest = { id: string; name: string; token: string };
export type Rating = { rating: number; deviation: number; games: number; provisional: boolean };
export type RatingChange = { before: number; after: number };
export type Named = { id: string; name: string; program: boolean };
export type Profile = Named & { ratings: Record<string, Rating> };
export type Me = Profile & { playing: string[] };
export type Leader = Named & Rating;
export type RatedGame = RatingChange & { game: string; ended_at: string };
export type Statistics = { won: number; lost: number; no_winner: number; ratings: RatedGame[] };

export type Device = { id: string; label: string; last_seen: string | null; current: boolean };
export type Devices = { devices: Device[]; has_recovery_code: boolean };
export type Link = { code: string; url: string; qr_code: string; expires_in_ms: number };

export type Variant = {
  id: string;
  size: number;
  players: number;
  walls: number;
  goal: "centre" | "edge";
  turn_ms: number;
  bank_ms: number | null;
  seats: { colour: Colour; start: string; goal: string[] }[];
};

export type Position = {
  variant: string;
  ply: number;
  move: string | null;
  turn: number | null;
  pawns: (string | null)[];
  walls: string[];
  walls_left: number[];
  distances: (number | null)[];
  winner: number | null;
};

export type Entrant = {
  colour: Colour;
  name: string;
  /** Null for a computer, and also for an erased player. Only `bot` tells them apart. */
  player: string | null;
  bot: Level | null;
  rating?: RatingChange | null;
};

export type Seat = Entrant & {
  connected: boolean;
  state: SeatState;
  pawn: string | null;
  walls_left: number;
  bank_ms: number | null;
  on_leaving: Leaving | null;
};

export type Game = {
  id: string;
  variant: string;
  mode: Mode;
  rated: boolean;
  seq: number;
  ply: number;
  starter: number;
  turn: number | null;
  turn_ms: number | null;
  moves: string[];
  walls: string[];
  result: Result | null;
  seats: Seat[];
  turn_seconds: number | null;
  bank_seconds: number | null;
  resumes_in_ms: number | null;
};

export type PastGame = Pick<Game, "id" | "variant" | "mode" | "rated" | "ply"> & {
  result: Result;
  ended_at: string;
  seats: Entrant[];
};

export type History = { games: PastGame[]; next: string | null };

export type LiveGame = Pick<Game, "id" | "variant" | "mode" | "ply" | "turn" | "turn_ms"> & {
  seat: number;
  state: SeatState;
  is_your_turn: boolean;
  seats: Entrant[];
};

export type Replay = {
  positions: Position[];
  records: number;
  record: {
    names: (string | null)[];
    result: { winner: number | null; reason: Reason | null } | null;
  };
};

export type Ticket = {
  status: "idle" | "waiting" | "matched";
  game: string | null;
  cause?: string | null;
};

export type Member = { player: string; name: string; connected: boolean; seat: number };

export type Room = {
  code: string;
  url: string;
  variant: string;
  status: "open" | "started" | "closed";
  reason: "expired" | "host_left" | null;
  host: string;
  members: Member[];
  left_out: { player: string; name: string; cause: "left" | "away" | "waiting" | "playing" }[];
  level: Level;
  turn_seconds: number | null;
  bank_seconds: number | null;
  host_plays: boolean;
  listed: boolean;
  starts_when_full: boolean;
  rematch_of: string | null;
  closes_in_ms: number | null;
  game: string | null;
};

export type Times = {
  turn: number | null;
  turn_ms: number | null;
  banks_ms: number[] | null;
  resumes_in_ms?: number | null;
};

export type Moved = Times & {
  type: "moved";
  seq: number;
  ply: number;
  seat: number;
  move: string;
  by: "player" | "bot" | "timeout" | "forced";
};

export type GameEvent =
  | Moved
  | { type: "seat_changed"; seq: number; seat: number; state: SeatState; bot: Level | null }
  | { type: "ended"; seq: number; result: Result };

export type Presence = { type: "presence"; seat: number; connected: boolean };

export type Prompt = {
  type: "prompt";
  ply: number;
  seat: number;
  legal: string[];
  refused: Record<string, string>;
};

export type Message =
  | GameEvent
  | Presence
  | Prompt
  | ({ type: "clock" } & Times)
  | ({ type: "error"; id?: string | null } & Problem)
  | { type: "ok"; id: string }
  | { type: "welcome"; player: string | null }
  | { type: "snapshot"; game: Game }
  | { type: "matched"; game: string }
  | { type: "room"; room: Room }
  | { type: "notice"; text: string | null }
  | { type: "pong" };
