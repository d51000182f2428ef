// Written by tools/page_types.py from the service's types. Change those, and run it again.

export type TableMessage =
  | Hello
  | Ping
  | Play
  | Undo
  | PassAhead
  | Command
  | StandIn
  | SetSeat
  | SetTable
  | AddSeat
  | RemoveSeat
  | StartNow
  | Rematch
  | Aid
  | SetFace
  | Chat
  | React;
export type TableNews = TableView | LobbyView | ChatLine | ChatLog | Reacted | Pong | Refused;
export type SearchMessage = Find | Accept | Ping;
export type SearchNews = Waiting | Found | Paired | Pong | Refused;

export interface Protocol {
  routes: Routes;
  TableMessage: TableMessage;
  TableNews: TableNews;
  SearchMessage: SearchMessage;
  SearchNews: SearchNews;
}
export interface Routes {
  "GET /info": {
    parameters: {};
    body: undefined;
    answer: HostInfo;
  };
  "POST /tables": {
    parameters: {};
    body: NewTable;
    answer: TableSet;
  };
  "GET /tables/{table_id}": {
    parameters: {
      table_id: string;
    };
    body: undefined;
    answer: TableView | LobbyView;
  };
  "POST /tables/{table_id}/seats": {
    parameters: {
      table_id: string;
    };
    body: Sit;
    answer: SatDown;
  };
  "POST /tables/{table_id}/preview": {
    parameters: {
      table_id: string;
    };
    body: Sit;
    answer: TableView;
  };
  "GET /tables/{table_id}/record": {
    parameters: {
      table_id: string;
    };
    body: undefined;
    answer: File;
  };
  "GET /pairing": {
    parameters: {};
    body: undefined;
    answer: Queue;
  };
  "DELETE /player": {
    parameters: {};
    body: undefined;
    answer: {};
  };
  "GET /player/tables": {
    parameters: {};
    body: undefined;
    answer: PlayerTables;
  };
  "DELETE /player/tables/{table_id}": {
    parameters: {
      table_id: string;
    };
    body: undefined;
    answer: {};
  };
  "GET /player/standing": {
    parameters: {
      game?: string;
    };
    body: undefined;
    answer: Standing;
  };
  "GET /player/scores": {
    parameters: {};
    body: undefined;
    answer: Scores;
  };
  "POST /player/links/check": {
    parameters: {};
    body: UseLink;
    answer: Linked;
  };
  "POST /player/links/use": {
    parameters: {};
    body: UseLink;
    answer: Linked;
  };
  "POST /player/puzzles": {
    parameters: {};
    body: PuzzleMarks;
    answer: AllMarks;
  };
  "GET /history": {
    parameters: {
      before?: number;
      limit?: number;
    };
    body: undefined;
    answer: HistoryPage;
  };
  "DELETE /history/{game_id}": {
    parameters: {
      game_id: string;
    };
    body: undefined;
    answer: {};
  };
  "GET /history/export": {
    parameters: {
      before?: number;
      as_stored?: boolean;
    };
    body: undefined;
    answer: ExportPage;
  };
  "POST /history/restore": {
    parameters: {};
    body: ExportedGame;
    answer: Restored;
  };
  "POST /history/check": {
    parameters: {};
    body: ExportedGame;
    answer: Missing;
  };
  "POST /games": {
    parameters: {
      seat?: number;
      watched?: boolean;
    };
    body: Blob;
    answer: Entry;
  };
  "POST /games/check": {
    parameters: {};
    body: Blob;
    answer: CheckedRecord;
  };
  "POST /games/split": {
    parameters: {};
    body: Blob;
    answer: FileParts;
  };
  "GET /games/{game_id}": {
    parameters: {
      game_id: string;
    };
    body: undefined;
    answer: Summary;
  };
  "GET /games/{game_id}/record": {
    parameters: {
      game_id: string;
    };
    body: undefined;
    answer: File;
  };
  "GET /games/{game_id}/frames": {
    parameters: {
      game_id: string;
      seat?: number;
      open?: boolean;
      start?: number;
      line?: string;
    };
    body: undefined;
    answer: Frames;
  };
  "POST /tables/{table_id}/hint": {
    parameters: {
      table_id: string;
    };
    body: AskHint;
    answer: TableHint;
  };
  "POST /games/{game_id}/review": {
    parameters: {
      game_id: string;
    };
    body: AskReview;
    answer: ReviewProgress;
  };
  "GET /puzzles": {
    parameters: {
      date?: string;
    };
    body: undefined;
    answer: Catalogue;
  };
  "GET /puzzles/{number}": {
    parameters: {
      number: number;
    };
    body: undefined;
    answer: OpenPuzzle;
  };
  "POST /puzzles/{number}/move": {
    parameters: {
      number: number;
    };
    body: PuzzleMove;
    answer: Verdict;
  };
  "POST /puzzles/{number}/solution": {
    parameters: {
      number: number;
    };
    body: PuzzleLine;
    answer: Solution;
  };
  "POST /position": {
    parameters: {};
    body: DescribedPosition;
    answer: CheckedPosition;
  };
  "POST /position/read": {
    parameters: {};
    body: PositionText;
    answer: Position;
  };
  "POST /advice": {
    parameters: {};
    body: DescribedPosition;
    answer: Advice;
  };
  "GET /health": {
    parameters: {};
    body: undefined;
    answer: Health;
  };
  "GET /tables/{table_id}/share": {
    parameters: {
      table_id: string;
    };
    body: undefined;
    answer: Link;
  };
  "GET /tables/{table_id}/qr.svg": {
    parameters: {
      table_id: string;
    };
    body: undefined;
    answer: File;
  };
  "POST /player/links": {
    parameters: {};
    body: undefined;
    answer: PrivateLink;
  };
  "GET /network": {
    parameters: {};
    body: undefined;
    answer: HomeNetwork;
  };
  "POST /network": {
    parameters: {};
    body: Switch;
    answer: HomeNetwork;
  };
  "GET /openapi.json": {
    parameters: {};
    body: undefined;
    answer: {
      [k: string]: unknown;
    };
  };
}
export interface HostInfo {
  version: string;
  protocol: number;
  levels: string[];
  guests: string[];
  searching: string[];
  engine: "off" | "warming" | "ready" | "failed";
  engine_ready: boolean;
  presets: {
    [k: string]: Rules;
  };
  options: RuleChoices;
  customs: CustomChoices;
  conflicts: SomeRules[];
  grace: number;
  reactions: ("hello" | "good" | "wow" | "laugh" | "think" | "oops" | "hurry" | "thanks")[];
  pairing: PairingTerms | null;
  keep_days: number | null;
  limits: {
    [k: string]: number;
  };
}
export interface Rules {
  players: number;
  deck: number;
  pace: "one" | "several" | "free";
  first_limit: "first-attack" | "first-defence" | "none";
  throwers: "all" | "neighbours" | "none";
  transfer: "no" | "play" | "show";
  teams: boolean;
  first_transfer: boolean;
}
export interface RuleChoices {
  players: number[];
  deck: number[];
  pace: ("one" | "several" | "free")[];
  first_limit: ("first-attack" | "first-defence" | "none")[];
  throwers: ("all" | "neighbours" | "none")[];
  transfer: ("no" | "play" | "show")[];
  teams: boolean[];
  first_transfer: boolean[];
}
export interface CustomChoices {
  lead: ("lowest-trump" | "at-durak" | "after-durak")[];
  redeal: boolean[];
  epaulettes: ("held" | "hung")[];
}
export interface SomeRules {
  players?: number;
  deck?: number;
  pace?: "one" | "several" | "free";
  first_limit?: "first-attack" | "first-defence" | "none";
  throwers?: "all" | "neighbours" | "none";
  transfer?: "no" | "play" | "show";
  teams?: boolean;
  first_transfer?: boolean;
}
export interface PairingTerms {
  presets: string[];
  clock: number;
  timeouts: number;
}
export interface NewTable {
  preset?: string | null;
  rules?: SomeRules | null;
  customs?: SomeCustoms | null;
  seats?: string[] | null;
  clock?: number | null;
  waits?: boolean;
  one_phone?: OnePhone | null;
  from?: Start | null;
}
export interface SomeCustoms {
  lead?: "lowest-trump" | "at-durak" | "after-durak";
  redeal?: boolean;
  epaulettes?: "held" | "hung";
}
export interface OnePhone {
  others: string[];
  skips?: boolean;
}
export interface Start {
  game?: string | null;
  record?: string | null;
  moves?: number | null;
}
export interface TableSet {
  table: string;
  commitment: string;
}
export interface TableView {
  rules: Rules;
  preset: string | null;
  moves: number;
  seat: number | null;
  turn: number | null;
  hand: string[];
  legal: string[];
  why_not: {
    [k: string]: string;
  };
  table: Pair[];
  trump_card: string | null;
  stock: number;
  discards: number;
  hand_sizes: number[];
  playing: number[];
  passed: number[];
  steps: Step[];
  outcome: Outcome | null;
  trump: string;
  bout: Bout;
  opening: Opening;
  type: "view";
  game: number;
  game_id: string | null;
  seats: Seat[];
  table_id: string;
  phase: "lobby" | "playing" | "over";
  players: DealtPlayer[] | null;
  dealt_customs: Customs | null;
  final_hands: string[][] | null;
  fairness: Fairness | null;
  next_rules: Rules;
  customs: Customs;
  next_leader: number | null;
  next_commitment: string | null;
  with_friends: boolean;
  waits: boolean;
  erasures: number;
  host: number | null;
  tally: Tally;
  helped: boolean;
  rated: boolean;
  forfeit: Forfeit | null;
  clock: Timer | null;
  countdown: Timer | null;
  ply: number;
  spectators: number;
  warming_up: boolean;
  one_phone: SharedPhone | null;
  played_as: number | null;
  next_entropy: string | null;
  can_help: boolean;
  can_undo: boolean;
  can_resign: boolean;
  resign_ends_game: boolean;
  rating_at_stake: boolean;
  aid: MemoryAid | null;
}
export interface Pair {
  attack: string;
  cover: string | null;
}
export interface Step {
  seat: number;
  move: string;
  end: BoutEnd | null;
}
export interface BoutEnd {
  defender: number;
  taken: boolean;
  table: Pair[];
  drawn: number[][];
  trump_to: number | null;
}
export interface Outcome {
  losers: number[];
  reason: "cards" | "pickups" | "resigned";
  epaulettes: number[];
  resigned: number | null;
}
export interface Bout {
  leader: number;
  defender: number;
  attackers: number[];
  limit: number;
  taking: boolean;
  shown: string | null;
}
export interface Opening {
  attacker: number;
  lead_card: string | null;
  named: boolean;
}
export interface Seat {
  name: string;
  kind: string;
  character: number | null;
  face?:
    | "granny"
    | "grandpa"
    | "princess"
    | "hussar"
    | "student"
    | "lad"
    | "braids"
    | "sailor"
    | "cosmonaut"
    | "cook"
    | "painter";
  resigned: boolean;
  resigned_after: number | null;
  played_as: number | null;
  open: boolean;
  left: boolean;
  away: boolean;
  wait_ms: number | null;
  stand_in: boolean;
  stand_in_moves: number;
  timeouts: number;
  ready: boolean;
  rating: SeatRating | null;
}
export interface SeatRating {
  rating: number;
  provisional: boolean;
  change: number | null;
}
export interface DealtPlayer {
  name: string;
  kind: string;
  character: number | null;
  face?:
    | "granny"
    | "grandpa"
    | "princess"
    | "hussar"
    | "student"
    | "lad"
    | "braids"
    | "sailor"
    | "cosmonaut"
    | "cook"
    | "painter";
  resigned: boolean;
  resigned_after: number | null;
}
export interface Customs {
  lead: "lowest-trump" | "at-durak" | "after-durak";
  redeal: boolean;
  epaulettes: "held" | "hung";
}
export interface Fairness {
  commitment: string;
  entropy: string[];
  secret: string | null;
  deck: string[] | null;
  redeal: boolean;
  redeals: number | null;
}
export interface Tally {
  games: number;
  draws: number;
  durak: number[];
  former: FormerPlayer[];
}
export interface FormerPlayer {
  name: string;
  kind: string;
  character: number | null;
  face?:
    | "granny"
    | "grandpa"
    | "princess"
    | "hussar"
    | "student"
    | "lad"
    | "braids"
    | "sailor"
    | "cosmonaut"
    | "cook"
    | "painter";
  durak: number;
}
export interface Forfeit {
  seat: number;
  cause: "time" | "left";
}
export interface Timer {
  seconds: number;
  left_ms: number | null;
}
export interface SharedPhone {
  skips: boolean;
  passes_ahead: boolean;
}
export interface MemoryAid {
  gone: string[];
  known: string[][];
  unseen: string[];
}
export interface LobbyView {
  rules: Rules;
  preset: string | null;
  moves: number;
  seat: number | null;
  turn: number | null;
  hand: string[];
  legal: string[];
  why_not: {
    [k: string]: string;
  };
  table: Pair[];
  trump_card: string | null;
  stock: number;
  discards: number;
  hand_sizes: number[];
  playing: number[];
  passed: number[];
  steps: Step[];
  outcome: Outcome | null;
  type: "view";
  game: number;
  game_id: string | null;
  seats: Seat[];
  table_id: string;
  phase: "lobby" | "playing" | "over";
  players: DealtPlayer[] | null;
  dealt_customs: Customs | null;
  final_hands: string[][] | null;
  fairness: Fairness | null;
  next_rules: Rules;
  customs: Customs;
  next_leader: number | null;
  next_commitment: string | null;
  with_friends: boolean;
  waits: boolean;
  erasures: number;
  host: number | null;
  tally: Tally;
  helped: boolean;
  rated: boolean;
  forfeit: Forfeit | null;
  clock: Timer | null;
  countdown: Timer | null;
  ply: number;
  spectators: number;
  warming_up: boolean;
  one_phone: SharedPhone | null;
  played_as: number | null;
  next_entropy: string | null;
  can_help: boolean;
  can_undo: boolean;
  can_resign: boolean;
  resign_ends_game: boolean;
  rating_at_stake: boolean;
  trump: null;
  bout: null;
  opening: null;
  aid: null;
}
export interface Sit {
  name?: string;
  face?:
    | (
        | "granny"
        | "grandpa"
        | "princess"
        | "hussar"
        | "student"
        | "lad"
        | "braids"
        | "sailor"
        | "cosmonaut"
        | "cook"
        | "painter"
      )
    | null;
  seat?: number | null;
  entropy?: string;
  request?: string | null;
}
export interface SatDown {
  seat: number;
  token: string | null;
}
export interface Queue {
  waiting: {
    [k: string]: number;
  };
  rating: PeopleRating | null;
}
export interface PeopleRating {
  rating: number;
  deviation: number;
  provisional: boolean;
  count: number;
}
export interface PlayerTables {
  tables: ListedTable[];
  idle: ListedTable[];
}
export interface ListedTable {
  rules: Rules;
  preset: string | null;
  table_id: string;
  phase: "lobby" | "playing" | "over";
  time: string | null;
  seat: number;
  turn: number | null;
  moves: number;
  resigned: boolean;
  seats: ListedSeat[];
  here: number[];
  with_friends: boolean;
  one_phone: boolean;
  rated: boolean;
  idle: boolean;
  series: boolean;
  missed_result: ("win" | "loss" | "draw" | "unfinished" | "watched") | null;
  untouched: boolean;
}
export interface ListedSeat {
  name: string;
  kind: string;
  character: number | null;
  face?:
    | "granny"
    | "grandpa"
    | "princess"
    | "hussar"
    | "student"
    | "lad"
    | "braids"
    | "sailor"
    | "cosmonaut"
    | "cook"
    | "painter";
  open: boolean;
  ready: boolean;
  durak: number;
}
export interface Standing {
  games: number;
  rating: PeopleRating | null;
  ready_for: string | null;
  ladder: ClimbedRung[];
  next: Rung | null;
  feats: {
    [k: string]: number;
  };
  game: GameEffect | null;
}
export interface ClimbedRung {
  kind: "duel" | "transfer" | "table";
  level: string;
  wins: number;
}
export interface Rung {
  kind: "duel" | "transfer" | "table";
  level: string;
}
export interface GameEffect {
  rating: number | null;
  change: number | null;
  unrated: ("helped" | "teams" | "opponents" | "without-engine") | null;
  rung: Rung | null;
  feats: ("epaulettes" | "six-beaten" | "never-took" | "no-trumps" | "comeback")[];
}
export interface Scores {
  friends: FriendScore[];
  nameless: Score;
  strangers: Score;
}
export interface FriendScore {
  games: number;
  wins: number;
  losses: number;
  name: string;
}
export interface Score {
  games: number;
  wins: number;
  losses: number;
}
export interface UseLink {
  code: string;
}
export interface Linked {
  linked: boolean;
}
export interface PuzzleMarks {
  marks?: {
    [k: string]: "tried" | "helped" | "clean";
  };
}
export interface AllMarks {
  marks: {
    [k: string]: "tried" | "helped" | "clean";
  };
}
export interface HistoryPage {
  games: Entry[];
  next: number | null;
  totals: Total[];
  results: RecentResult[];
  rating: Rating | null;
  people_rating: PeopleRating | null;
}
export interface Entry {
  rules: Rules;
  preset: string | null;
  time: string;
  seats: Player[];
  moves: number;
  outcome: Outcome | null;
  helped: boolean;
  imported: boolean;
  date?: string | null;
  stated_time?: string;
  rated?: boolean;
  forfeit?: Forfeit | null;
  without_engine?: boolean;
  one_phone?: boolean;
  restored?: boolean;
  on_device?: boolean;
  on_server?: boolean;
  unrecorded_resignations?: number[];
  game_id: string;
  seat: number;
  result: "win" | "loss" | "draw" | "unfinished" | "watched";
  level: string;
}
export interface Player {
  name: string;
  kind: string;
  character: number | null;
  face?:
    | "granny"
    | "grandpa"
    | "princess"
    | "hussar"
    | "student"
    | "lad"
    | "braids"
    | "sailor"
    | "cosmonaut"
    | "cook"
    | "painter";
}
export interface Total {
  preset: string | null;
  level: string;
  helped: boolean;
  wins: number;
  losses: number;
  draws: number;
}
export interface RecentResult {
  result: "win" | "loss" | "draw" | "unfinished" | "watched";
  helped: boolean;
}
export interface Rating {
  rating: number;
  deviation: number;
  provisional: boolean;
  count: number;
  games: RatedGame[];
  levels: {
    [k: string]: number;
  };
  ready_for: string | null;
}
export interface RatedGame {
  game_id: string;
  level: string;
  result: "win" | "loss" | "draw" | "unfinished" | "watched";
  rating: number;
}
export interface ExportPage {
  games: Export[];
  next: number | null;
  damaged: number;
}
export interface Export {
  game_id: string;
  time: string;
  seat: number;
  result: "win" | "loss" | "draw" | "unfinished" | "watched";
  imported: boolean;
  watched: boolean;
  on_device: boolean;
  helped: boolean;
  rated: boolean | null;
  date: string | null;
  names: string[];
  kinds: string[];
  characters: (number | null)[];
  faces: (
    | (
        | "granny"
        | "grandpa"
        | "princess"
        | "hussar"
        | "student"
        | "lad"
        | "braids"
        | "sailor"
        | "cosmonaut"
        | "cook"
        | "painter"
      )
    | null
  )[];
  unrecorded_resignations: number[];
  record: string;
}
export interface ExportedGame {
  record: string;
  seat: number;
  time: string;
  imported?: boolean;
  watched?: boolean;
  on_device?: boolean;
  helped?: boolean;
  date?: string | null;
  names?: string[] | null;
  kinds?: string[] | null;
  unrecorded_resignations?: number[] | null;
  characters?: (number | null)[] | null;
  faces?:
    | (
        | (
            | "granny"
            | "grandpa"
            | "princess"
            | "hussar"
            | "student"
            | "lad"
            | "braids"
            | "sailor"
            | "cosmonaut"
            | "cook"
            | "painter"
          )
        | null
      )[]
    | null;
  game_id?: string | null;
  rated?: boolean | null;
}
export interface Restored {
  game_id: string;
  added: boolean;
}
export interface Missing {
  missing: boolean;
}
export interface CheckedRecord {
  rules: Rules;
  preset: string | null;
  time: string;
  seats: Player[];
  moves: number;
  outcome: Outcome | null;
  helped: boolean;
  imported: boolean;
  date?: string | null;
  stated_time?: string;
  rated?: boolean;
  forfeit?: Forfeit | null;
  without_engine?: boolean;
  one_phone?: boolean;
  restored?: boolean;
  on_device?: boolean;
  on_server?: boolean;
  unrecorded_resignations?: number[];
  game_id: null;
  known: Entry[];
}
export interface FileParts {
  games: FilePart[];
}
export interface FilePart {
  line: number;
  record: string | null;
  error: string | null;
  fault: Fault | null;
}
export interface Fault {
  code: string;
  params: {
    [k: string]: number | string;
  };
  text: string;
  line: number | null;
}
export interface Summary {
  rules: Rules;
  preset: string | null;
  time: string;
  seats: Player[];
  moves: number;
  outcome: Outcome | null;
  helped: boolean;
  imported: boolean;
  date?: string | null;
  stated_time?: string;
  rated?: boolean;
  forfeit?: Forfeit | null;
  without_engine?: boolean;
  one_phone?: boolean;
  restored?: boolean;
  on_device?: boolean;
  on_server?: boolean;
  unrecorded_resignations?: number[];
  game_id: string;
}
export interface Frames {
  frames: Frame[];
  total: number;
  aid: MemoryAid;
}
export interface Frame {
  rules: Rules;
  preset: string | null;
  moves: number;
  seat: number | null;
  turn: number | null;
  hand: string[];
  legal: string[];
  why_not: {
    [k: string]: string;
  };
  table: Pair[];
  trump_card: string | null;
  stock: number;
  discards: number;
  hand_sizes: number[];
  playing: number[];
  passed: number[];
  steps: Step[];
  outcome: Outcome | null;
  trump: string;
  bout: Bout;
  opening: Opening;
  type: "view";
  game: number;
  game_id: string | null;
  seats: Seat[];
  hands?: string[][];
  stock_cards?: string[];
  dealt_customs?: Customs;
  final_hands?: string[][] | null;
  forfeit?: Forfeit | null;
  table_id: null;
  phase: "lobby" | "playing" | "over";
  ply: number;
}
export interface AskHint {
  token?: string | null;
}
export interface TableHint {
  score: number;
  chance: number;
  draw: number;
  exact: boolean;
  move: string;
  reason: Reason;
  ratings: RatedMove[];
  ply: number;
}
export interface Reason {
  code: string;
  params: {
    [k: string]: number | boolean | string;
  };
  text: string;
}
export interface RatedMove {
  score: number;
  chance: number;
  draw: number;
  exact: boolean;
  move: string;
}
export interface AskReview {
  seat?: number;
}
export interface ReviewProgress {
  state: "warming" | "running" | "done";
  progress: number;
  review: Review | null;
}
export interface Review {
  seat: number;
  decisions: number;
  points: Point[];
  mistakes: Mistake[];
  accuracy: number | null;
  swing: Swing | null;
}
export interface Point {
  score: number;
  chance: number;
  draw: number;
  exact: boolean;
  moves: number;
  move: string | null;
  forced: boolean;
  played: RatedMove | null;
}
export interface Mistake {
  moves: number;
  severity: "inaccuracy" | "mistake" | "blunder";
  loss: number;
  exact: boolean;
  played: RatedMove;
  better: RatedMove;
  reason: Reason;
  better_reason: Reason;
  findings: Reason[];
  line: string[];
  good_moves: string[];
}
export interface Swing {
  start: number;
  own: number;
  others: number;
  luck: number;
  effects: {
    [k: string]: Effect;
  };
  unlucky: boolean;
  turning_point: Change | null;
}
export interface Effect {
  size: number;
  grade: number;
}
export interface Change {
  moves: number;
  cause: "own" | "others" | "luck";
  size: number;
  before: Value;
  after: Value;
}
export interface Value {
  score: number;
  chance: number;
  draw: number;
  exact: boolean;
}
export interface Catalogue {
  daily: number;
  themes: string[];
  puzzles: Puzzle[];
}
export interface Puzzle {
  id: number;
  grade: "easy" | "medium" | "hard";
  difficulty: number;
  themes: string[];
  role: "attack" | "defend";
  cards: number;
}
export interface OpenPuzzle {
  id: number;
  grade: "easy" | "medium" | "hard";
  difficulty: number;
  themes: string[];
  role: "attack" | "defend";
  cards: number;
  view: Frame;
}
export interface PuzzleMove {
  /**
   * @maxItems 200
   */
  line?: string[];
  move: string;
}
export interface Verdict {
  line: string[];
  views: Frame[];
  verdict: "right" | "solved" | "wrong";
  result: "win" | "draw" | "loss";
}
export interface PuzzleLine {
  /**
   * @maxItems 200
   */
  line?: string[];
}
export interface Solution {
  line: string[];
  views: Frame[];
  move: string;
  reason: Reason;
}
export interface DescribedPosition {
  preset?: string | null;
  rules?: SomeRules | null;
  /**
   * @maxItems 52
   */
  hand: string[];
  others: OtherHand[];
  trump?: string | null;
  trump_card?: string | null;
  stock?: number;
  /**
   * @maxItems 52
   */
  gone?: string[];
  attacker?: number;
  /**
   * @maxItems 26
   */
  table?: TablePair[];
  taking?: boolean;
}
export interface OtherHand {
  cards: number;
  /**
   * @maxItems 52
   */
  known?: string[];
}
export interface TablePair {
  attack: string;
  cover?: string | null;
}
export interface CheckedPosition {
  view: Frame;
  unaccounted: number;
  text: string;
}
export interface PositionText {
  text: string;
}
export interface Position {
  rules: Rules;
  hand: string[];
  others: KnownHand[];
  trump: string;
  trump_card: string | null;
  stock: number;
  gone: string[];
  attacker: number;
  table: Pair[];
  taking: boolean;
}
export interface KnownHand {
  cards: number;
  known: string[];
}
export interface Advice {
  view: Frame;
  unaccounted: number;
  text: string;
  score: number;
  chance: number;
  draw: number;
  exact: boolean;
  move: string;
  reason: Reason;
  ratings: RatedMove[];
}
export interface Health {
  status: string;
  message: string | null;
  version: string;
  tables: number;
  sockets: number;
  engine: "off" | "warming" | "ready" | "failed";
}
export interface Link {
  url: string;
  local_only: boolean;
}
export interface PrivateLink {
  url: string;
  local_only: boolean;
  code: string;
  qr: string;
}
export interface HomeNetwork {
  state: "closed" | "open" | "fixed";
  owner: boolean;
  url: string | null;
}
export interface Switch {
  open: boolean;
}
export interface Hello {
  type: "hello";
  token?: string | null;
  player?: string | null;
  seated?: boolean;
}
export interface Ping {
  type: "ping";
}
export interface Play {
  type: "move";
  ply: number;
  move: string;
  seat?: number | null;
}
export interface Undo {
  type: "undo";
  ply: number;
}
export interface PassAhead {
  type: "pass_ahead";
  ply: number;
  on: boolean;
}
export interface Command {
  type: "resign" | "leave" | "skip";
  seat?: number | null;
}
export interface StandIn {
  type: "stand_in";
  seat: number;
}
export interface SetSeat {
  type: "set_seat";
  seat: number;
  kind: string;
}
export interface SetTable {
  type: "set_table";
  rules?: SomeRules | null;
  customs?: SomeCustoms | null;
  clock?: number | null;
  skips?: boolean | null;
}
export interface AddSeat {
  type: "add_seat";
  chairs: number;
  kind?: string;
}
export interface RemoveSeat {
  type: "remove_seat";
  chairs: number;
  seat: number;
}
export interface StartNow {
  type: "start";
  chairs: number;
}
export interface Rematch {
  type: "rematch";
  entropy?: string;
}
export interface Aid {
  type: "aid";
  on: boolean;
}
export interface SetFace {
  type: "set_face";
  face:
    | (
        | "granny"
        | "grandpa"
        | "princess"
        | "hussar"
        | "student"
        | "lad"
        | "braids"
        | "sailor"
        | "cosmonaut"
        | "cook"
        | "painter"
      )
    | null;
}
export interface Chat {
  type: "chat";
  text: string;
  request?: string | null;
}
export interface React {
  type: "react";
  reaction: "hello" | "good" | "wow" | "laugh" | "think" | "oops" | "hurry" | "thanks";
}
export interface ChatLine {
  type: "chat";
  seat: number;
  name: string;
  text: string;
  request?: string;
}
export interface ChatLog {
  type: "chat_log";
  lines: ChatLine[];
}
export interface Reacted {
  type: "react";
  seat: number;
  reaction: "hello" | "good" | "wow" | "laugh" | "think" | "oops" | "hurry" | "thanks";
}
export interface Pong {
  type: "pong";
}
export interface Refused {
  cause?: string | null;
  problem?: string;
  params?: {
    [k: string]: unknown;
  };
  fault?: Fault;
  about?: string | null;
  type: "error";
  code: string;
  message: string;
}
export interface Find {
  type: "find";
  player: string;
  preset?: string;
  name?: string;
  face?:
    | (
        | "granny"
        | "grandpa"
        | "princess"
        | "hussar"
        | "student"
        | "lad"
        | "braids"
        | "sailor"
        | "cosmonaut"
        | "cook"
        | "painter"
      )
    | null;
}
export interface Accept {
  type: "accept";
  entropy?: string;
}
export interface Waiting {
  type: "waiting";
  waiting: {
    [k: string]: number;
  };
  bot: string | null;
  pause: number;
}
export interface Found {
  type: "found";
  commitment: string;
}
export interface Paired {
  type: "paired";
  table: string;
  resumed: boolean;
}
