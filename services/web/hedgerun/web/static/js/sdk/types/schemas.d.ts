// Generated from the server's schemas by `make reference`.

export type ServerMessage =
  | Welcome
  | Ok
  | ErrorMessage
  | Pong
  | Snapshot
  | Moved
  | SeatChanged
  | Draw
  | Ended
  | Prompt
  | Clock
  | Presence
  | Said
  | Matched
  | YourDailyTurn
  | RoomChanged
  | ChallengeChanged
  | LobbyChanged
  | Notice;

/**
 * Answers `hello`, with the player's id or null for a spectator.
 */
export interface Welcome {
  type: "welcome";
  player: string | null;
}
/**
 * The message with this id was carried out.
 */
export interface Ok {
  type: "ok";
  id: string | number;
}
/**
 * A message was refused. The socket stays open.
 */
export interface ErrorMessage {
  type: "error";
  id: string | number | null;
  code: string;
  detail: string;
  /**
   * A watched game that the server no longer has. The watch has ended.
   */
  game: string | null;
  /**
   * Finer than `code`. More values may be added.
   */
  cause?: string | null;
}
/**
 * Answers `ping`.
 */
export interface Pong {
  type: "pong";
}
/**
 * The whole game. It may come at any time, and replaces what the client has.
 */
export interface Snapshot {
  type: "snapshot";
  game: GameView;
}
export interface GameView {
  id: string;
  variant: string;
  mode: "computer" | "device" | "quick" | "room" | "challenge" | "tournament";
  rated: boolean;
  status: "playing" | "over";
  /**
   * 0 for a new game. Each event adds one.
   */
  seq: number;
  ply: number;
  starter: number;
  /**
   * The seat to move. Null once the game is over.
   */
  turn: number | null;
  /**
   * What remained of the turn when sent. Null with no clock.
   */
  turn_ms: number | null;
  moves: string[];
  walls: string[];
  legal: string[];
  result: ResultView | null;
  seats: SeatView[];
  /**
   * A whole turn. Null with no clock.
   */
  turn_seconds: number | null;
  /**
   * A whole bank. Null with no bank.
   */
  bank_seconds: number | null;
  /**
   * What a move adds to its player's bank. Null with none.
   */
  increment_seconds: number | null;
  /**
   * Set while the clocks wait for a person to come back or reclaim a seat.
   */
  resumes_in_ms: number | null;
  /**
   * The seat whose offer of a draw stands.
   */
  draw_offered_by: number | null;
  listed: boolean;
  /**
   * The host of its room, who can end it.
   */
  host: string | null;
  /**
   * Null with no clock.
   */
  speed: "blitz" | "standard" | "daily" | null;
  /**
   * Whether strangers see it in its players' histories.
   */
  public: boolean;
  /**
   * The tournament that it belongs to.
   */
  tournament: string | null;
  /**
   * Whether its players may ask the engine meanwhile.
   */
  hints: boolean;
  /**
   * In UTC, as RFC 3339 writes it.
   */
  started_at: string;
  ended_at: string | null;
  /**
   * How many of its first moves it was started with.
   */
  start_ply: number;
  /**
   * How many moves were taken back.
   */
  takebacks: number;
  /**
   * A player asked the engine about it while it was live.
   */
  had_a_hint: boolean;
  /**
   * The id under which it goes on, if a takeback ended it.
   */
  replaced_by: string | null;
}
export interface ResultView {
  winner: number | null;
  reason: "goal" | "timeouts" | "bank" | "left" | "abandoned" | "move_limit" | "resigned" | "agreed" | "no_show";
  /**
   * Finer than `reason`. More values may be added.
   */
  cause?: "operator" | "host" | "organiser" | "takeback" | null;
}
export interface SeatView {
  colour: "amber" | "pink" | "teal" | "violet";
  name: string;
  /**
   * Null if the seat began as a computer's, or its player is erased.
   */
  player: string | null;
  /**
   * Its player has said that it is a program.
   */
  program: boolean;
  /**
   * The level of the computer that plays the seat.
   */
  bot: "easy" | "normal" | "hard" | "nightmare" | null;
  /**
   * Once a rated game is over.
   */
  rating: RatingChangeView | null;
  /**
   * From 1, once the game is over. It can be shared.
   */
  place: number | null;
  connected: boolean;
  state: "playing" | "taken_over" | "left" | "out";
  /**
   * In a row.
   */
  timeouts: number;
  pawn: string | null;
  walls_left: number;
  distance: number | null;
  bank_ms: number | null;
  /**
   * What would follow if its player left now. Null with no player.
   */
  on_leaving: "loses" | "ends_game" | "computer_takes_seat" | "nothing" | null;
}
export interface RatingChangeView {
  before: number;
  after: number;
}
/**
 * A move was played. `ply` is its index, from 0.
 *
 * `turn` is the seat that moves next, or null at the end. `turn_ms` is the time for that turn, and
 * `banks_ms` what remains of each seat's bank. A clock that the game lacks is null.
 */
export interface Moved {
  ply: number;
  seat: number;
  move: string;
  by: "player" | "bot" | "timeout" | "forced";
  turn: number | null;
  turn_ms: number | null;
  banks_ms: number[] | null;
  /**
   * When it happened. Null if that was not recorded.
   */
  at: string | null;
  game: string;
  /**
   * 0 for a new game. Each event adds one.
   */
  seq: number;
  type: "moved";
}
/**
 * A seat was taken over, reclaimed or left, or its bank ran out.
 */
export interface SeatChanged {
  seat: number;
  state: "playing" | "taken_over" | "left" | "out";
  bot: "easy" | "normal" | "hard" | "nightmare" | null;
  /**
   * When it happened. Null if that was not recorded.
   */
  at: string | null;
  game: string;
  /**
   * 0 for a new game. Each event adds one.
   */
  seq: number;
  type: "seat_changed";
}
/**
 * A seat has offered a draw, or has ended an offer. A move declines the opponent's offer.
 */
export interface Draw {
  seat: number;
  action: "offered" | "declined" | "withdrawn";
  /**
   * When it happened. Null if that was not recorded.
   */
  at: string | null;
  game: string;
  /**
   * 0 for a new game. Each event adds one.
   */
  seq: number;
  type: "draw";
}
/**
 * Always a game's last event.
 */
export interface Ended {
  result: ResultView;
  /**
   * When it happened. Null if that was not recorded.
   */
  at: string | null;
  game: string;
  /**
   * 0 for a new game. Each event adds one.
   */
  seq: number;
  type: "ended";
}
/**
 * It is this player's move.
 */
export interface Prompt {
  type: "prompt";
  game: string;
  ply: number;
  seat: number;
  legal: string[];
  refused: {
    [k: string]: "off_board" | "no_walls_left" | "wall_overlaps" | "wall_crosses" | "wall_blocks_route";
  };
  /**
   * Each seat's steps to its goal. Null for one that is out.
   */
  distances: (number | null)[];
}
/**
 * The clocks as they stand now.
 */
export interface Clock {
  type: "clock";
  game: string;
  /**
   * The seat to move. Null once the game is over.
   */
  turn: number | null;
  /**
   * What remained of the turn when sent. Null with no clock.
   */
  turn_ms: number | null;
  /**
   * What remained of each seat's bank, if it has one.
   */
  banks_ms: number[] | null;
  /**
   * Set while the clocks wait for a person to come back or reclaim a seat.
   */
  resumes_in_ms: number | null;
}
/**
 * A seat's first socket has started watching, or its last one is gone.
 */
export interface Presence {
  type: "presence";
  game: string;
  seat: number;
  connected: boolean;
}
/**
 * A seat has said a set phrase. It is not stored, so it does not come again.
 */
export interface Said {
  type: "said";
  game: string;
  seat: number;
  phrase:
    | "hello"
    | "good_luck"
    | "have_fun"
    | "nice_move"
    | "nice_wall"
    | "oops"
    | "thanks"
    | "be_right_back"
    | "good_game"
    | "well_played"
    | "one_more"
    | "goodbye";
}
/**
 * A quick match, a room, a challenge or a tournament has seated this player.
 */
export interface Matched {
  type: "matched";
  game: string;
  tournament?: string | null;
}
/**
 * It has become this player's turn in a daily game, which the socket need not watch.
 */
export interface YourDailyTurn {
  type: "daily_turn";
  game: string;
}
/**
 * A room of this player's has changed, or Play again has put them in one.
 */
export interface RoomChanged {
  type: "room";
  room: RoomView;
}
export interface RoomView {
  code: string;
  url: string;
  variant: string;
  status: "open" | "started" | "closed";
  host: string;
  members: Member[];
  seats: number;
  starts_when_full: boolean;
  /**
   * Null once the room has started or closed.
   */
  closes_in_ms: number | null;
  game: string | null;
  reason: "expired" | "host_left" | null;
  rematch_of: string | null;
  level: "easy" | "normal" | "hard" | "nightmare";
  clock: boolean;
  /**
   * A whole turn. Null with no clock.
   */
  turn_seconds: number | null;
  /**
   * A whole bank. Null with no bank.
   */
  bank_seconds: number | null;
  /**
   * What a move adds to its player's bank. Null with none.
   */
  increment_seconds: number | null;
  /**
   * Null with no clock.
   */
  speed: "blitz" | "standard" | "daily" | null;
  host_plays: boolean;
  listed: boolean;
  hints: boolean;
  locked: boolean;
  /**
   * The players whom the host has removed.
   */
  removed: string[];
  left_out: LeftOut[];
}
export interface Member {
  player: string;
  name: string;
  /**
   * Whether the player has a socket open.
   */
  connected: boolean;
  /**
   * Where they sit if nobody else comes or goes.
   */
  seat: number | null;
}
/**
 * Someone from the finished table whom Play again did not take in. They can still join.
 */
export interface LeftOut {
  player: string;
  name: string;
  cause: "left" | "away" | "waiting" | "playing";
}
/**
 * A challenge from or to this player is new, or has closed.
 */
export interface ChallengeChanged {
  type: "challenge";
  challenge: ChallengeView;
}
export interface ChallengeView {
  id: string;
  url: string;
  status: "open" | "accepted" | "declined" | "cancelled" | "expired";
  from: Challenger;
  /**
   * Null while anyone may accept it.
   */
  to: Challenger | null;
  variant: string;
  rated: boolean;
  listed: boolean;
  /**
   * Null with no clock.
   */
  speed: "blitz" | "standard" | "daily" | null;
  /**
   * A whole turn. Null with no clock.
   */
  turn_seconds: number | null;
  /**
   * A whole bank. Null with no bank.
   */
  bank_seconds: number | null;
  /**
   * What a move adds to its player's bank. Null with none.
   */
  increment_seconds: number | null;
  rematch_of: string | null;
  /**
   * Once it is accepted.
   */
  game: string | null;
  /**
   * Null once it is closed.
   */
  expires_in_ms: number | null;
}
export interface Challenger {
  id: string;
  name: string;
  program: boolean;
  /**
   * In this variant, at this speed.
   */
  rating: RatingView | null;
}
export interface RatingView {
  rating: number;
  deviation: number;
  games: number;
  /**
   * Too few games are known to say much yet.
   */
  provisional: boolean;
}
/**
 * The whole lobby, to those who watch it. It comes at most twice a second.
 */
export interface LobbyChanged {
  type: "lobby";
  lobby: LobbyView;
}
export interface LobbyView {
  /**
   * Players with a socket open.
   */
  online: number;
  /**
   * Players in the queue, by variant.
   */
  waiting: {
    [k: string]: number;
  };
  /**
   * The newest that can be accepted now.
   */
  challenges: ChallengeView[];
  /**
   * The newest listed rooms with a free seat.
   */
  rooms: RoomView[];
  /**
   * Listed ones that are not over.
   */
  tournaments: TournamentSummary[];
  /**
   * Some of the programs that are online.
   */
  programs: OnlineProgram[];
}
export interface TournamentSummary {
  /**
   * 12 letters and digits, read as a room's code is.
   */
  id: string;
  url: string;
  name: string;
  format: "swiss" | "round_robin" | "arena";
  status: "open" | "running" | "over";
  variant: string;
  /**
   * Null if they are erased.
   */
  organiser: Organiser | null;
  rated: boolean;
  listed: boolean;
  /**
   * Null with no clock.
   */
  speed: "blitz" | "standard" | "daily" | null;
  /**
   * A whole turn. Null with no clock.
   */
  turn_seconds: number | null;
  /**
   * A whole bank. Null with no bank.
   */
  bank_seconds: number | null;
  /**
   * What a move adds to its player's bank. Null with none.
   */
  increment_seconds: number | null;
  /**
   * How many are in its standings.
   */
  players: number;
  /**
   * The last that has begun, or 0.
   */
  round: number;
  /**
   * Null in an arena. In a round robin, for those in it.
   */
  rounds: number | null;
  /**
   * Of an arena.
   */
  minutes: number | null;
  /**
   * In UTC, as RFC 3339 writes it.
   */
  created_at: string;
  /**
   * When it is to start, or did.
   */
  starts_at: string | null;
  ended_at: string | null;
  /**
   * While it is open, if it has a set time.
   */
  starts_in_ms: number | null;
  /**
   * Until a running arena stops pairing.
   */
  ends_in_ms: number | null;
}
export interface Organiser {
  id: string;
  name: string;
}
export interface OnlineProgram {
  id: string;
  name: string;
  /**
   * In `wallrush-2`, at the standard speed.
   */
  rating: RatingView | null;
}
/**
 * The operator's notice to everyone: when it changes, and after `welcome` while it stands.
 */
export interface Notice {
  type: "notice";
  /**
   * To show as text. Null once it is taken down.
   */
  text: string | null;
  /**
   * Differs each time that a notice is put up, even with the same text.
   */
  posting?: string | null;
}
export interface Account {
  profile: PublicProfile;
  devices: DeviceView[];
  devices_with_pushes: string[];
  /**
   * Each one's name, by their id.
   */
  follows: {
    [k: string]: string;
  };
  blocks: {
    [k: string]: string;
  };
  /**
   * The links of those from you and to you.
   */
  challenges: string[];
  /**
   * By link, your name in each. Null where you are only the organiser.
   */
  tournaments: {
    [k: string]: string | null;
  };
  /**
   * Your first attempt at each.
   */
  puzzles: FirstAttempt[];
}
export interface PublicProfile {
  id: string;
  name: string;
  /**
   * The player has said that it is a program.
   */
  program: boolean;
  /**
   * At the standard speed, by variant.
   */
  ratings: {
    [k: string]: RatingView;
  };
  /**
   * At `blitz` and at `daily`, and then by variant.
   */
  speed_ratings: {
    [k: string]: {
      [k: string]: RatingView;
    };
  };
  /**
   * Whether the player has a socket open.
   */
  online: boolean;
}
export interface DeviceView {
  id: string;
  /**
   * Such as `Firefox on Android`.
   */
  label: string;
  /**
   * In UTC, as RFC 3339 writes it, and up to an hour behind. Null if not known.
   */
  last_seen: string | null;
  /**
   * In UTC. Null if not known.
   */
  added_at: string | null;
  /**
   * Whether this request's token is this device's.
   */
  current: boolean;
}
export interface FirstAttempt {
  puzzle: string;
  solved: boolean;
  /**
   * In UTC, as RFC 3339 writes it.
   */
  ended_at: string;
  /**
   * Yours, after it.
   */
  rating: number;
}
export interface AdminPlayer {
  id: string;
  name: string;
  program: boolean;
  banned: boolean;
  name_locked: boolean;
  /**
   * Up to an hour behind. Null if not known.
   */
  last_seen: string | null;
}
export interface AnalysedPly {
  ply: number;
  seat: number;
  played: string;
  /**
   * The played move, if no other is better.
   */
  best: string;
  /**
   * The best move, and the play expected after it.
   */
  line: string[];
  /**
   * Each seat's chance to win. They add up to 1.
   */
  chances: number[];
  /**
   * How much of the mover's chance the played move gave away.
   */
  loss: number;
  verdict: "inaccuracy" | "mistake" | "blunder" | null;
}
export interface Analysis {
  id: string;
  status: "working" | "done";
  /**
   * In order, as far as they are done.
   */
  plies: AnalysedPly[];
  /**
   * For each seat, its costliest ply so far.
   */
  turning_points: (number | null)[];
  /**
   * The plies that are left out, because they are near a live game of yours.
   */
  withheld: number[];
}
/**
 * A game's id, a variant with its moves, or a record.
 */
export interface AnalysisRequest {
  /**
   * Needed unless a record names it.
   */
  variant?: "wallrush-centre" | "wallrush-edge" | "wallrush-2" | "pointrush-2" | "pointrush-3" | "pointrush-4" | null;
  /**
   * The seat that moved first. By default, the first pawn move tells.
   */
  starter?: number | null;
  /**
   * A list, or text as people type it.
   */
  moves?: string[] | string | null;
  /**
   * One saved game or many, in place of `moves`.
   */
  record?: string | null;
  /**
   * Which of the records to replay.
   */
  number?: number;
  /**
   * Answer with every position from the start on.
   */
  all?: boolean;
  game?: string | null;
}
export interface AttemptRequest {
  /**
   * All since the puzzle's position, yours last.
   *
   * @maxItems 40
   *
   * Items: A square to step to, or a wall.
   */
  moves: string[];
  /**
   * Asks for the solution, and counts as wrong. `moves` end with a reply.
   */
  give_up?: boolean;
}
export interface AttemptView {
  status: "right" | "wrong" | "solved";
  /**
   * With `right`: the longest defence.
   */
  reply: string | null;
  /**
   * A whole line, once the attempt ends.
   */
  solution: string[] | null;
  /**
   * The reply to a wrong move.
   */
  refutation: string | null;
  /**
   * That reply wins by force. If false, the move is at best too slow.
   */
  loses: boolean | null;
  /**
   * Yours, once the attempt ends.
   */
  rating: number | null;
  /**
   * Null unless this attempt was rated.
   */
  rating_change: number | null;
}
export interface BarePosition {
  variant: string;
  ply: number;
  /**
   * The move that led here.
   */
  move: string | null;
  /**
   * The seat to move. Null once the game is over.
   */
  turn: number | null;
  pawns: (string | null)[];
  walls: string[];
  walls_left: number[];
  /**
   * Each seat's steps to its goal. Null for one that is out.
   */
  distances: (number | null)[];
  winner: number | null;
}
export interface CodeOwner {
  id: string;
  name: string;
}
export interface DeviceList {
  devices: DeviceView[];
  has_recovery_code: boolean;
  /**
   * Changes with the set of devices and the recovery code.
   */
  revision: string;
}
export interface DrawRequest {
  /**
   * Refuse if your opponent's offer no longer stands.
   */
  accept?: boolean;
}
export interface Encoding {
  /**
   * Its IANA name, such as `utf-16` or `windows-1252`.
   */
  encoding: string;
}
export interface Events {
  events: (Moved | SeatChanged | Draw | Ended)[];
}
export interface FileHead {
  /**
   * The file's first bytes, in Base64.
   */
  head: string;
}
export interface GamePage {
  games: ListedGame[];
  /**
   * Send it as `after` for the next page. Null on the last.
   */
  next: string | null;
}
/**
 * A live game, with enough to draw a small board.
 */
export interface ListedGame {
  id: string;
  variant: string;
  mode: "computer" | "device" | "quick" | "room" | "challenge" | "tournament";
  rated: boolean;
  /**
   * In UTC, as RFC 3339 writes it.
   */
  started_at: string;
  ply: number;
  /**
   * The seat to move. Null once the game is over.
   */
  turn: number | null;
  /**
   * By seat. Null for one that is out.
   */
  pawns: (string | null)[];
  walls: string[];
  seats: SeatSummary[];
}
export interface SeatSummary {
  colour: "amber" | "pink" | "teal" | "violet";
  name: string;
  /**
   * Null if the seat began as a computer's, or its player is erased.
   */
  player: string | null;
  /**
   * Its player has said that it is a program.
   */
  program: boolean;
  /**
   * The level of the computer that plays the seat.
   */
  bot: "easy" | "normal" | "hard" | "nightmare" | null;
  /**
   * Once a rated game is over.
   */
  rating: RatingChangeView | null;
  /**
   * From 1, once the game is over. It can be shared.
   */
  place: number | null;
}
export interface GameResult {
  game: string;
  variant: string;
  mode: "computer" | "device" | "quick" | "room" | "challenge" | "tournament";
  rated: boolean;
  ply: number;
  result: ResultView;
  /**
   * In UTC, as RFC 3339 writes it.
   */
  started_at: string;
  /**
   * In UTC, as RFC 3339 writes it.
   */
  ended_at: string;
  seats: SeatSummary[];
  /**
   * Null with no clock.
   */
  speed: "blitz" | "standard" | "daily" | null;
  /**
   * Whether strangers see it in its players' histories.
   */
  public: boolean;
  /**
   * The tournament that it belongs to.
   */
  tournament: string | null;
}
export interface GameSummary {
  id: string;
  variant: string;
  mode: "computer" | "device" | "quick" | "room" | "challenge" | "tournament";
  rated: boolean;
  ply: number;
  result: ResultView;
  /**
   * In UTC, as RFC 3339 writes it.
   */
  started_at: string;
  /**
   * In UTC, as RFC 3339 writes it.
   */
  ended_at: string;
  seats: SeatSummary[];
  /**
   * How many of its first moves it was started with.
   */
  start_ply: number;
  /**
   * How many moves were taken back.
   */
  takebacks: number;
  /**
   * A player asked the engine about it while it was live.
   */
  had_a_hint: boolean;
  /**
   * Null with no clock.
   */
  speed: "blitz" | "standard" | "daily" | null;
  /**
   * Whether strangers see it in its players' histories.
   */
  public: boolean;
  /**
   * The tournament that it belongs to.
   */
  tournament: string | null;
}
export interface Hint {
  move: string;
  /**
   * The best move, and the play expected after it.
   */
  line: string[];
  /**
   * Each seat's chance to win. They add up to 1.
   */
  chances: number[];
}
/**
 * A variant with its moves, or a record.
 */
export interface HintRequest {
  /**
   * Needed unless a record names it.
   */
  variant?: "wallrush-centre" | "wallrush-edge" | "wallrush-2" | "pointrush-2" | "pointrush-3" | "pointrush-4" | null;
  /**
   * The seat that moved first. By default, the first pawn move tells.
   */
  starter?: number | null;
  /**
   * A list, or text as people type it.
   */
  moves?: string[] | string | null;
  /**
   * One saved game or many, in place of `moves`.
   */
  record?: string | null;
  /**
   * Which of the records to replay.
   */
  number?: number;
  /**
   * Answer with every position from the start on.
   */
  all?: boolean;
}
export interface History {
  games: GameSummary[];
  /**
   * Send it as `before` for the next page.
   */
  next: string | null;
}
export interface LastPosition {
  variant: string;
  ply: number;
  /**
   * The move that led here.
   */
  move: string | null;
  /**
   * The seat to move. Null once the game is over.
   */
  turn: number | null;
  pawns: (string | null)[];
  walls: string[];
  walls_left: number[];
  /**
   * Each seat's steps to its goal. Null for one that is out.
   */
  distances: (number | null)[];
  winner: number | null;
  legal: string[];
  /**
   * Empty when the mover has no walls.
   */
  refused: {
    [k: string]: "off_board" | "no_walls_left" | "wall_overlaps" | "wall_crosses" | "wall_blocks_route";
  };
  /**
   * One shortest route for each seat, without its own square. Null if out.
   */
  routes: (string[] | null)[];
  /**
   * What was replayed.
   */
  record: RecordView | null;
  /**
   * How many records the text holds.
   */
  records: number;
}
export interface RecordView {
  /**
   * Its place in the file, from 1.
   */
  number: number;
  starter: number;
  /**
   * By seat. Null where the record has none.
   */
  names: (string | null)[];
  /**
   * Also one that came about off the board.
   */
  result: RecordResult | null;
  /**
   * The lines that were taken for a title or a closing remark, shortened.
   */
  skipped: string[];
}
export interface RecordResult {
  winner: number | null;
  /**
   * Null if the record gives none that is known.
   */
  reason: "goal" | "timeouts" | "bank" | "left" | "abandoned" | "move_limit" | "resigned" | "agreed" | "no_show" | null;
}
export interface Leader {
  rating: number;
  deviation: number;
  games: number;
  /**
   * Too few games are known to say much yet.
   */
  provisional: boolean;
  id: string;
  name: string;
  program: boolean;
  /**
   * Whether the player has a socket open.
   */
  online: boolean;
  /**
   * For one of the server's levels, which a program can always challenge.
   */
  level: "easy" | "normal" | "hard" | "nightmare" | null;
}
export interface Leaderboard {
  players: Leader[];
}
export interface LeavingRequest {
  /**
   * Your seat's, as you read it. Refuse if something else would follow.
   */
  on_leaving?: "loses" | "ends_game" | "computer_takes_seat" | "nothing" | null;
}
export interface LeavingRoom {
  /**
   * How many you saw. Refuse a host's leaving if there are now more.
   */
  members?: number | null;
}
export interface Link {
  code: string;
  /**
   * Opening it spends nothing: its page asks first.
   */
  url: string;
  /**
   * The URL as an SVG picture, in a `data:` URI.
   */
  qr_code: string;
  expires_in_ms: number;
}
export interface ListedGames {
  games: ListedGame[];
}
export interface LiveGame {
  id: string;
  variant: string;
  mode: "computer" | "device" | "quick" | "room" | "challenge" | "tournament";
  ply: number;
  /**
   * Yours. On one device, the first.
   */
  seat: number;
  /**
   * Of your seat.
   */
  state: "playing" | "taken_over" | "left" | "out";
  /**
   * The seat to move. Null once the game is over.
   */
  turn: number | null;
  is_your_turn: boolean;
  /**
   * What remained of the turn when sent. Null with no clock.
   */
  turn_ms: number | null;
  seats: SeatSummary[];
  /**
   * Null with no clock.
   */
  speed: "blitz" | "standard" | "daily" | null;
  /**
   * The tournament that it belongs to.
   */
  tournament: string | null;
  /**
   * For which positions it keeps you from the engine's help.
   */
  bars_help: "everywhere" | "nearby" | null;
}
export interface LiveGames {
  games: LiveGame[];
  /**
   * Those that you host and have no seat in.
   */
  hosted: ListedGame[];
}
export interface MoveRequest {
  /**
   * The number of moves already played.
   */
  ply: number;
  /**
   * A square to step to, or a wall.
   */
  move: string;
}
export interface Naming {
  /**
   * At most 40 characters. A blank name counts as none.
   */
  name?: string | null;
}
export interface NewChallenge {
  /**
   * False for no clocks. They are on by default, except in WallRush against computers or on one device when no time is given.
   */
  clock?: boolean | null;
  /**
   * By default the variant's. If you give a bank and an increment, even of 0, a turn may by default take the whole bank.
   */
  turn_seconds?: number | null;
  /**
   * Null for no bank. If left out it is the variant's, unless the turn that you give is longer than that.
   */
  bank_seconds?: number | null;
  /**
   * Added to a player's bank after each of their own moves. It needs a bank.
   */
  increment_seconds?: number | null;
  /**
   * One with two seats.
   */
  variant?: "wallrush-centre" | "wallrush-edge" | "wallrush-2" | "pointrush-2" | "pointrush-3" | "pointrush-4";
  /**
   * A player's id. Without one, anyone may accept.
   */
  to?: string | null;
  /**
   * Shows it in the lobby, and its game to spectators.
   */
  listed?: boolean;
  rated?: boolean;
  /**
   * A finished game of two people, to play again on the same terms.
   */
  rematch_of?: string | null;
}
export interface NewGame {
  /**
   * False for no clocks. They are on by default, except in WallRush against computers or on one device when no time is given.
   */
  clock?: boolean | null;
  /**
   * By default the variant's. If you give a bank and an increment, even of 0, a turn may by default take the whole bank.
   */
  turn_seconds?: number | null;
  /**
   * Null for no bank. If left out it is the variant's, unless the turn that you give is longer than that.
   */
  bank_seconds?: number | null;
  /**
   * Added to a player's bank after each of their own moves. It needs a bank.
   */
  increment_seconds?: number | null;
  variant?: "wallrush-centre" | "wallrush-edge" | "wallrush-2" | "pointrush-2" | "pointrush-3" | "pointrush-4";
  mode: "computer" | "device";
  level?: "easy" | "normal" | "hard" | "nightmare" | null;
  /**
   * On one device, in seat order.
   */
  names?: (string | null)[] | null;
  /**
   * Yours, against computers. By default 0.
   */
  seat?: number | null;
  /**
   * The seat that moves first. By default `moves` or the variant's rule tells.
   */
  starter?: number | null;
  /**
   * The game starts after these. A list, or typed text.
   */
  moves?: string[] | string | null;
}
export interface NewPlayer {
  id: string;
  name: string;
  /**
   * Shown once. The server keeps only its hash.
   */
  token: string;
}
export interface NewRoom {
  /**
   * False for no clocks. They are on by default, except in WallRush against computers or on one device when no time is given.
   */
  clock?: boolean | null;
  /**
   * By default the variant's. If you give a bank and an increment, even of 0, a turn may by default take the whole bank.
   */
  turn_seconds?: number | null;
  /**
   * Null for no bank. If left out it is the variant's, unless the turn that you give is longer than that.
   */
  bank_seconds?: number | null;
  /**
   * Added to a player's bank after each of their own moves. It needs a bank.
   */
  increment_seconds?: number | null;
  variant?: "wallrush-centre" | "wallrush-edge" | "wallrush-2" | "pointrush-2" | "pointrush-3" | "pointrush-4";
  /**
   * For the empty seats.
   */
  level?: "easy" | "normal" | "hard" | "nightmare" | null;
  /**
   * False for a host who takes no seat.
   */
  host_plays?: boolean;
  /**
   * Whether the game may be listed for spectators.
   */
  listed?: boolean;
  /**
   * Whether its players may ask the engine for hints.
   */
  hints?: boolean;
  /**
   * By default true with a daily clock, and otherwise as the variant has it.
   */
  starts_when_full?: boolean | null;
  /**
   * A finished game, to play it again with its own options.
   */
  rematch_of?: string | null;
}
export interface NewTournament {
  /**
   * False for no clocks. They are on by default, except in WallRush against computers or on one device when no time is given.
   */
  clock?: boolean | null;
  /**
   * By default the variant's. If you give a bank and an increment, even of 0, a turn may by default take the whole bank.
   */
  turn_seconds?: number | null;
  /**
   * Null for no bank. If left out it is the variant's, unless the turn that you give is longer than that.
   */
  bank_seconds?: number | null;
  /**
   * Added to a player's bank after each of their own moves. It needs a bank.
   */
  increment_seconds?: number | null;
  name: string;
  variant?: "wallrush-centre" | "wallrush-edge" | "wallrush-2" | "pointrush-2" | "pointrush-3" | "pointrush-4";
  format: "swiss" | "round_robin" | "arena";
  /**
   * Of a Swiss. By default 5.
   */
  rounds?: number | null;
  /**
   * Of an arena. By default 30.
   */
  minutes?: number | null;
  /**
   * Only for a listed one, with two seats.
   */
  rated?: boolean;
  /**
   * Shows it in the lobby. Its names are then public.
   */
  listed?: boolean;
  /**
   * It starts by itself then, or as soon after as two have joined.
   */
  starts_at?: string | null;
  /**
   * Between rounds. Null waits for the organiser.
   */
  break_seconds?: number | null;
  /**
   * For a player's first move. By default 60, or a turn with a daily clock.
   */
  no_show_seconds?: number | null;
}
export interface NextRound {
  /**
   * As you read it. If a later one has begun, this starts nothing.
   */
  round?: number | null;
}
export interface NoticeRequest {
  text: string;
  /**
   * Refuse new games, while the live ones play on.
   */
  drain?: boolean;
}
export interface NoticeState {
  /**
   * Null with no notice.
   */
  text: string | null;
  drain: boolean;
  /**
   * Differs each time that a notice is put up, even with the same text.
   */
  posting?: string | null;
}
export interface OpenChallenges {
  incoming: ChallengeView[];
  outgoing: ChallengeView[];
}
export interface OwnEntry {
  /**
   * From 1. Equal points and tie-breaks share a rank.
   */
  rank: number;
  /**
   * Stands for this row in tables, also after an erasure.
   */
  entry: number;
  /**
   * Null if the player is erased.
   */
  player: string | null;
  name: string;
  points: number;
  /**
   * As the tournament's `tiebreaks` names them.
   */
  tiebreaks: number[];
  /**
   * Whether they will be paired.
   */
  active: boolean;
  /**
   * Why they are not active.
   */
  absence: "withdrew" | "no_show" | "removed" | null;
  /**
   * Whether they have a socket open.
   */
  online: boolean;
  /**
   * Those that are counted.
   */
  games: number;
  /**
   * In this variant at this speed, when they joined.
   */
  rating: number | null;
  program: boolean;
  /**
   * Your game that is not yet counted.
   */
  game: string | null;
}
export interface OwnRooms {
  /**
   * At most one that is open or has just started, and then your open daily rooms.
   */
  rooms: RoomView[];
}
export interface OwnTournament {
  /**
   * 12 letters and digits, read as a room's code is.
   */
  id: string;
  url: string;
  name: string;
  format: "swiss" | "round_robin" | "arena";
  status: "open" | "running" | "over";
  variant: string;
  /**
   * Null if they are erased.
   */
  organiser: Organiser | null;
  rated: boolean;
  listed: boolean;
  /**
   * Null with no clock.
   */
  speed: "blitz" | "standard" | "daily" | null;
  /**
   * A whole turn. Null with no clock.
   */
  turn_seconds: number | null;
  /**
   * A whole bank. Null with no bank.
   */
  bank_seconds: number | null;
  /**
   * What a move adds to its player's bank. Null with none.
   */
  increment_seconds: number | null;
  /**
   * How many are in its standings.
   */
  players: number;
  /**
   * The last that has begun, or 0.
   */
  round: number;
  /**
   * Null in an arena. In a round robin, for those in it.
   */
  rounds: number | null;
  /**
   * Of an arena.
   */
  minutes: number | null;
  /**
   * In UTC, as RFC 3339 writes it.
   */
  created_at: string;
  /**
   * When it is to start, or did.
   */
  starts_at: string | null;
  ended_at: string | null;
  /**
   * While it is open, if it has a set time.
   */
  starts_in_ms: number | null;
  /**
   * Until a running arena stops pairing.
   */
  ends_in_ms: number | null;
  joined: boolean;
  /**
   * Yours, once it is over.
   */
  rank: number | null;
  /**
   * Yours, once it is over.
   */
  points: number | null;
}
export interface OwnTournaments {
  /**
   * The newest first.
   */
  tournaments: OwnTournament[];
  /**
   * Send it as `before` for the next page.
   */
  next: string | null;
}
export interface Places {
  /**
   * By seat, from 1. Equal places are a tie.
   *
   * @minItems 2
   * @maxItems 4
   */
  places: [number, number, ...number[]];
}
export interface PlayerChange {
  /**
   * At most 40 characters. A blank name counts as none.
   */
  name?: string | null;
  banned?: boolean | null;
  /**
   * A new `name` locks the name against the player, unless this is false.
   */
  name_locked?: boolean | null;
}
export interface PlayerList {
  players: PublicProfile[];
}
export interface PlayerPage {
  players: AdminPlayer[];
  /**
   * Send it as `after` for the next page. Null on the last.
   */
  next: string | null;
}
/**
 * A variant with its moves, or a record.
 */
export interface PositionRequest {
  /**
   * Needed unless a record names it.
   */
  variant?: "wallrush-centre" | "wallrush-edge" | "wallrush-2" | "pointrush-2" | "pointrush-3" | "pointrush-4" | null;
  /**
   * The seat that moved first. By default, the first pawn move tells.
   */
  starter?: number | null;
  /**
   * A list, or text as people type it.
   */
  moves?: string[] | string | null;
  /**
   * One saved game or many, in place of `moves`.
   */
  record?: string | null;
  /**
   * Which of the records to replay.
   */
  number?: number;
  /**
   * Answer with every position from the start on.
   */
  all?: boolean;
}
export interface Positions {
  /**
   * What was replayed.
   */
  record: RecordView | null;
  /**
   * How many records the text holds.
   */
  records: number;
  positions: BarePosition[];
}
/**
 * The body of an HTTP error (RFC 9457).
 */
export interface Problem {
  type: string;
  title: string;
  status: number;
  /**
   * Stable, for programs.
   */
  code: string;
  /**
   * A sentence that a client can show as it is.
   */
  detail: string;
  /**
   * The index of the bad move in a list of moves.
   */
  ply?: number | null;
  /**
   * Finer than `code`. More values may be added.
   */
  cause?: string | null;
  /**
   * What `detail` names, such as a limit, for a translation of it.
   */
  values?: {
    [k: string]: string | number;
  } | null;
}
export interface Profile {
  id: string;
  name: string;
  /**
   * The player has said that it is a program.
   */
  program: boolean;
  /**
   * At the standard speed, by variant.
   */
  ratings: {
    [k: string]: RatingView;
  };
  /**
   * At `blitz` and at `daily`, and then by variant.
   */
  speed_ratings: {
    [k: string]: {
      [k: string]: RatingView;
    };
  };
  /**
   * Whether the player has a socket open.
   */
  online: boolean;
  /**
   * The live games that the player has not left, newest first.
   */
  playing: string[];
  /**
   * The operator has set the name, and locked it.
   */
  name_locked: boolean;
}
export interface PushKey {
  /**
   * The `applicationServerKey` to subscribe with, in Base64url.
   */
  key: string;
}
export interface PushKeys {
  p256dh: string;
  auth: string;
}
/**
 * As a browser's `PushSubscription.toJSON()` gives it.
 */
export interface PushSubscription {
  /**
   * A public HTTPS address.
   */
  endpoint: string;
  expirationTime?: number | null;
  keys: PushKeys;
}
export interface PuzzleList {
  puzzles: PuzzleView[];
}
export interface PuzzleView {
  id: string;
  variant: string;
  starter: number;
  /**
   * From the start of the game. You are then to move.
   */
  moves: string[];
  rating: number;
  themes: (
    | "block"
    | "guard"
    | "last_moment"
    | "two_walls"
    | "sacrifice"
    | "waiting"
    | "jump"
    | "deny_jump"
    | "step_back"
    | "long"
  )[];
  /**
   * By your first attempt. Null if you have made none.
   */
  solved: boolean | null;
  /**
   * The game in which you missed this win. It is unrated.
   */
  game: string | null;
}
export interface PuzzleRecord {
  rating: number;
  deviation: number;
  provisional: boolean;
  attempted: number;
  /**
   * Your latest first attempts that all solved their puzzle.
   */
  streak: number;
  best_streak: number;
  /**
   * The last 100, the oldest first.
   */
  recent: FirstAttempt[];
}
export interface QueueRequest {
  variant?: "wallrush-centre" | "wallrush-edge" | "wallrush-2" | "pointrush-2" | "pointrush-3" | "pointrush-4";
  /**
   * Wait for people, for up to 30 minutes. No computer fills a seat.
   */
  people_only?: boolean;
}
export interface RatedGame {
  before: number;
  after: number;
  game: string;
  ended_at: string;
}
export interface RecoveryCode {
  /**
   * Shown once. The server keeps only its hash.
   */
  code: string;
}
export interface RecoveryRequest {
  /**
   * From the list of devices. Refuse if that has changed.
   */
  revision?: string | null;
}
/**
 * You and one other player.
 */
export interface Relation {
  following: boolean;
  /**
   * You have blocked them. Nobody learns who has blocked them.
   */
  blocked: boolean;
  /**
   * Of your last 200 games together, those with you ahead.
   */
  ahead: number;
  behind: number;
  level: number;
}
export interface Renaming {
  /**
   * At most 40 characters, and not blank or null.
   */
  name: string | null;
}
export interface Renewal {
  /**
   * Null if the browser sent no cookie.
   */
  player: NewPlayer | null;
}
export interface ResultPage {
  results: GameResult[];
  /**
   * Send it as `after`, now or later, for the results after these.
   */
  next: string;
}
/**
 * A field that is left out stays as it is.
 */
export interface RoomChange {
  /**
   * Nobody new can join.
   */
  locked?: boolean | null;
  starts_when_full?: boolean | null;
  hints?: boolean | null;
}
export interface Round {
  number: number;
  tables: TournamentTable[];
  /**
   * Players' ids.
   */
  byes: string[];
  bye_entries: number[];
}
/**
 * Each list is by seat.
 */
export interface TournamentTable {
  game: string;
  /**
   * Null for a computer or an erased player.
   */
  players: (string | null)[];
  /**
   * Null for a computer.
   */
  entries: (number | null)[];
  /**
   * Null for a computer.
   */
  names: (string | null)[];
  /**
   * Null until the game is counted.
   */
  points: number[] | null;
  /**
   * Null until then.
   */
  places: number[] | null;
  /**
   * The seats whose players did not show.
   */
  no_shows: number[];
  /**
   * The organiser has set its places.
   */
  corrected: boolean;
}
export interface Rounds {
  /**
   * An arena has one, with its games as they were paired.
   */
  rounds: Round[];
}
export interface SeatLink {
  code: string;
  /**
   * Opening it spends nothing: its page asks first.
   */
  url: string;
  expires_in_ms: number;
}
export interface SeatLinkRequest {
  /**
   * The game that the link opens. By default, home.
   */
  game?: string | null;
}
export interface SignUp {
  /**
   * At most 40 characters. A blank name counts as none.
   */
  name?: string | null;
  /**
   * Says that the player is a program.
   */
  program?: boolean;
}
export interface Standing {
  /**
   * From 1. Equal points and tie-breaks share a rank.
   */
  rank: number;
  /**
   * Stands for this row in tables, also after an erasure.
   */
  entry: number;
  /**
   * Null if the player is erased.
   */
  player: string | null;
  name: string;
  points: number;
  /**
   * As the tournament's `tiebreaks` names them.
   */
  tiebreaks: number[];
  /**
   * Whether they will be paired.
   */
  active: boolean;
  /**
   * Why they are not active.
   */
  absence: "withdrew" | "no_show" | "removed" | null;
  /**
   * Whether they have a socket open.
   */
  online: boolean;
  /**
   * Those that are counted.
   */
  games: number;
  /**
   * In this variant at this speed, when they joined.
   */
  rating: number | null;
  program: boolean;
}
export interface Statistics {
  /**
   * Games on one device or from given moves do not count, nor wins with help.
   */
  variants: {
    [k: string]: VariantStatistics;
  };
}
export interface VariantStatistics {
  won: number;
  lost: number;
  no_winner: number;
  /**
   * The last 200 rated games at the standard speed, oldest first.
   */
  ratings: RatedGame[];
  /**
   * The same at other speeds.
   */
  speed_ratings: {
    [k: string]: RatedGame[];
  };
}
export interface TableRequest {
  /**
   * False for no clocks. They are on by default, except in WallRush against computers or on one device when no time is given.
   */
  clock?: boolean | null;
  /**
   * By default the variant's. If you give a bank and an increment, even of 0, a turn may by default take the whole bank.
   */
  turn_seconds?: number | null;
  /**
   * Null for no bank. If left out it is the variant's, unless the turn that you give is longer than that.
   */
  bank_seconds?: number | null;
  /**
   * Added to a player's bank after each of their own moves. It needs a bank.
   */
  increment_seconds?: number | null;
  variant?: "wallrush-centre" | "wallrush-edge" | "wallrush-2" | "pointrush-2" | "pointrush-3" | "pointrush-4";
  /**
   * For each seat in order, a player's id, or null for a computer.
   */
  players: (string | null)[];
  /**
   * Of the computers.
   */
  level?: "easy" | "normal" | "hard" | "nightmare";
  /**
   * The seat to move first. By default as usual.
   */
  starter?: number | null;
  /**
   * Whether the game is listed for spectators.
   */
  listed?: boolean;
  /**
   * Whether its players may ask the engine for hints.
   */
  hints?: boolean;
  /**
   * Has no effect, for such a game has no host.
   */
  host_plays?: boolean;
}
export interface TakebackRequest {
  /**
   * The number of moves already played.
   */
  ply: number;
}
export interface TicketView {
  status: "idle" | "waiting" | "matched";
  variant: string | null;
  game: string | null;
  /**
   * Sent only if true.
   */
  people_only?: boolean;
  /**
   * `already_playing` when queueing found you in a live quick match.
   */
  cause: string | null;
}
export interface TokenRequest {
  /**
   * A link's code or a recovery code, in any case and spacing. Or the whole link.
   */
  code: string;
}
export interface TournamentPage {
  /**
   * The newest first.
   */
  tournaments: TournamentSummary[];
  /**
   * Send it as `before` for the next page.
   */
  next: string | null;
}
export interface TournamentView {
  /**
   * 12 letters and digits, read as a room's code is.
   */
  id: string;
  url: string;
  name: string;
  format: "swiss" | "round_robin" | "arena";
  status: "open" | "running" | "over";
  variant: string;
  /**
   * Null if they are erased.
   */
  organiser: Organiser | null;
  rated: boolean;
  listed: boolean;
  /**
   * Null with no clock.
   */
  speed: "blitz" | "standard" | "daily" | null;
  /**
   * A whole turn. Null with no clock.
   */
  turn_seconds: number | null;
  /**
   * A whole bank. Null with no bank.
   */
  bank_seconds: number | null;
  /**
   * What a move adds to its player's bank. Null with none.
   */
  increment_seconds: number | null;
  /**
   * How many are in its standings.
   */
  players: number;
  /**
   * The last that has begun, or 0.
   */
  round: number;
  /**
   * Null in an arena. In a round robin, for those in it.
   */
  rounds: number | null;
  /**
   * Of an arena.
   */
  minutes: number | null;
  /**
   * In UTC, as RFC 3339 writes it.
   */
  created_at: string;
  /**
   * When it is to start, or did.
   */
  starts_at: string | null;
  ended_at: string | null;
  /**
   * While it is open, if it has a set time.
   */
  starts_in_ms: number | null;
  /**
   * Until a running arena stops pairing.
   */
  ends_in_ms: number | null;
  seats: number;
  most_players: number;
  break_seconds: number | null;
  no_show_seconds: number;
  /**
   * From start to end if every clock runs out, without waits for the organiser.
   */
  longest_seconds: number;
  /**
   * In a break that ends by itself.
   */
  next_round_in_ms: number | null;
  /**
   * What must come before it goes on. Null once it is over.
   */
  waits_for: "organiser" | "players" | "games" | "time" | null;
  /**
   * Nobody is paired again. Its last games are being played.
   */
  is_ending: boolean;
  tiebreaks: ("buchholz" | "sonneborn_berger" | "wins" | "games")[];
  standings: Standing[];
  /**
   * How many of its players have a socket open.
   */
  online: number;
  /**
   * Not yet counted, the leaders' first.
   */
  playing: TournamentTable[];
  /**
   * How many, also if `top` leaves some out.
   */
  tables_playing: number;
  /**
   * The ids of those with a bye in this round.
   */
  byes: string[];
  /**
   * With a token, if you have joined.
   */
  you: OwnEntry | null;
  /**
   * How long to wait before reading it again.
   */
  poll_ms: number;
}
export interface UserRequest {
  /**
   * At most 40 characters. A blank name counts as none.
   */
  name?: string | null;
}
export interface VariantSeat {
  colour: "amber" | "pink" | "teal" | "violet";
  start: string;
  goal: string[];
}
export interface VariantView {
  id: string;
  size: number;
  players: number;
  walls: number;
  goal: "centre" | "edge";
  turn_ms: number;
  bank_ms: number | null;
  seats: VariantSeat[];
}
export interface Variants {
  variants: VariantView[];
}
/**
 * Comes first. With no token, the client is a spectator.
 */
export interface Hello {
  /**
   * Asks for an `ok` or `error` with this id.
   */
  id?: string | number | null;
  type: "hello";
  token?: string | null;
}
/**
 * Play a move. Sending it again is safe.
 */
export interface Move {
  /**
   * Asks for an `ok` or `error` with this id.
   */
  id?: string | number | null;
  type: "move";
  game: string;
  /**
   * The number of moves already played.
   */
  ply: number;
  /**
   * A square to step to, or a wall.
   */
  move: string;
}
/**
 * Asks for a `pong`.
 */
export interface Ping {
  /**
   * Asks for an `ok` or `error` with this id.
   */
  id?: string | number | null;
  type: "ping";
}
/**
 * Say a set phrase from your seat, during a game or after it.
 */
export interface Say {
  /**
   * Asks for an `ok` or `error` with this id.
   */
  id?: string | number | null;
  type: "say";
  game: string;
  phrase:
    | "hello"
    | "good_luck"
    | "have_fun"
    | "nice_move"
    | "nice_wall"
    | "oops"
    | "thanks"
    | "be_right_back"
    | "good_game"
    | "well_played"
    | "one_more"
    | "goodbye";
}
/**
 * Stop following a game.
 */
export interface Unwatch {
  /**
   * Asks for an `ok` or `error` with this id.
   */
  id?: string | number | null;
  type: "unwatch";
  game: string;
}
/**
 * Stop following the lobby.
 */
export interface UnwatchLobby {
  /**
   * Asks for an `ok` or `error` with this id.
   */
  id?: string | number | null;
  type: "unwatch_lobby";
}
/**
 * Follow a game, from a snapshot or from the events past `after`.
 */
export interface Watch {
  /**
   * Asks for an `ok` or `error` with this id.
   */
  id?: string | number | null;
  type: "watch";
  game: string;
  /**
   * The last `seq` that the client has.
   */
  after?: number | null;
  /**
   * Asks for a `prompt` at each of this player's turns.
   */
  prompts?: boolean;
}
/**
 * Get a `lobby` now, and whenever it changes.
 */
export interface WatchLobby {
  /**
   * Asks for an `ok` or `error` with this id.
   */
  id?: string | number | null;
  type: "watch_lobby";
}
