// The page's short names for the API's types, which are generated from the server's schemas.

import type * as Api from "../sdk/types/schemas.js";

export type { Game, Seat } from "../sdk/state.js";
export type {
  AnalysedPly,
  Analysis,
  Challenger,
  GameView,
  Hint,
  History,
  LastPosition,
  Leader,
  Link,
  ListedGame,
  LiveGame,
  LiveGames,
  Member,
  Moved,
  OpenChallenges,
  OwnEntry,
  OwnTournaments,
  Prompt,
  RatedGame,
  Relation,
  Round,
  Standing,
  TournamentSummary,
  TournamentTable,
} from "../sdk/types/schemas.js";

export type Colour = Api.VariantSeat["colour"];
export type Level = Api.RoomView["level"];
export type Mode = Api.GameView["mode"];
export type Result = Api.ResultView;
export type Reason = Result["reason"];

export type Guest = Api.NewPlayer;
export type Rating = Api.RatingView;
export type RatingChange = Api.RatingChangeView;
export type Profile = Api.PublicProfile;
export type Me = Api.Profile;
export type Statistics = Api.VariantStatistics;
export type Devices = Api.DeviceList;
export type Device = Api.DeviceView;

export type Variant = Api.VariantView;
export type Position = Api.BarePosition;
export type Replay = Api.Positions;
export type Entrant = Api.SeatSummary;
export type PastGame = Api.GameSummary;
export type Ticket = Api.TicketView;
export type Room = Api.RoomView;
export type Challenge = Api.ChallengeView;
export type Tournament = Api.TournamentView;
export type Lobby = Api.LobbyView;
export type Speed = NonNullable<Api.GameView["speed"]>;

/** All that the server needs to know a position. */
export type Source = { variant: string; starter: number; moves: string[] };
