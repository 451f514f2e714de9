import type { BotStrength } from '../hand/types.js';
import type {
  Contestant,
  Feats,
  KnockoutDirections,
  StayEnd,
  TableReport,
  Turns,
} from '../table/contest-types.js';
import type { Person } from '../table/types.js';
import type { ContestOptions } from './options.js';

export type ContestStatus = 'waiting' | 'playing' | 'finished';

/** The last round was played; the time was up; fewer than two were left to play; it was ended early; a pause ran out. */
export type ContestEnd = 'rounds' | 'time' | 'chips' | 'host' | 'abandoned';

export type Departure = 'withdrew' | 'removed';

/** `didNotPlay` made no move of their own. `mostTurns` left more turns to the table than they took. */
export type Absence = 'didNotPlay' | 'mostTurns';

/** What decides whether a contest is for an account. */
export interface Applicant {
  guest: boolean;
  class?: string | null | undefined;
}

/** What a list shows of a contest. */
export interface ContestSummary {
  code: string;
  options: ContestOptions;
  host: Person;
  /** Whether its host was staff on making it, and still is as it finishes, so that its result counts for the season. */
  hostedByStaff: boolean;
  status: ContestStatus;
  /** The round in play or last played or, in a knockout, the level. 0 before the start. */
  round: number;
  /** How many lines the standings have. */
  entrants: number;
  /** ISO 8601. */
  createdAt: string;
  finishedAt: string | null;
  /** The contest that the host made to follow this one. */
  nextCode: string | null;
  /** From 1, among contests that followed one another. */
  seriesNumber: number;
}

export type NamedEntrant = Person & { bot: boolean };

/** What the hands say of someone, beside their rank. */
export type Award = { to: NamedEntrant } & (
  | { kind: 'biggestPot'; chips: number; handId: string }
  | { kind: 'comeback'; from: number; chips: number }
  | { kind: 'knockouts' | 'handsWon'; count: number }
);

/** One line in the running table of a series. */
export interface SeriesLine extends NamedEntrant {
  rank: number;
  points: number;
  wins: number;
  contests: number;
}

/** One entrant's line in the standings. */
export interface ContestStanding extends Person {
  /** Equal chips share a rank. Null for someone who has left or did not play. */
  rank: number | null;
  bot: boolean;
  /** As their last hand ended. */
  chips: number;
  /** A starting stack or, for a latecomer, perhaps less. */
  startChips: number;
  /** Chips after each finished round, or null if they had not been seated by then. */
  stacks: (number | null)[];
  outInRound: number | null;
  left: Departure | null;
  /** Whoever missed most of their turns ranks below all who didn't. */
  absence: Absence | null;
  /** Entered or came back after the start, and waits for the next round to be seated. */
  latecomer: boolean;
  /** Their table, for as long as it plays. */
  tableId: string | null;
  /** In a knockout: how often they have come back in. */
  reentries?: number;
  /** In a knockout: why they left their last table, which either broke up or had too many. */
  moved?: 'broke' | 'balance' | null;
}

export interface ContestTable {
  tableId: string;
  number: number;
  handsPlayed: number;
  /** 0 in a knockout, whose tables play on. */
  hands: number;
}

/** A contest as one viewer sees it. Times that are numbers are on the room's clock. */
export interface ContestView extends ContestSummary {
  /** Whether someone new can enter now. */
  open: boolean;
  /** How many of the lines are the room's own bots. */
  bots: number;
  /** How many have chips and have not left. With fewer than two, the contest ends. */
  stillIn: number;
  averageStack: number;
  /** Whoever is first by themselves. */
  leader: NamedEntrant | null;
  /** The last few to run out of chips, the latest first. */
  lastOut: (NamedEntrant & { rank: number | null })[];
  biggestPot: Extract<Award, { kind: 'biggestPot' }> | null;
  /** Empty until it has finished. */
  awards: Award[];
  /** When the host paused it. The three times below stand still from then. */
  pausedAt: number | null;
  endsAt: number | null;
  /** Set between rounds. In a knockout, when the next level begins. */
  nextRoundAt: number | null;
  /** Set while a knockout is down to one player: it ends then, unless someone comes in. */
  lastCallAt: number | null;
  /** Why it is over, or will be once the hands in play are. */
  end: ContestEnd | null;
  /** How many tables the round has, and how many of them still play. */
  tableCount: number;
  tablesPlaying: number;
  /** The first few of those that still play. */
  tables: ContestTable[];
  /** The ids of the last few whom the host removed, whose names a projector hides. */
  lastRemoved: string[];
  /** The lines that were asked for, from `offset`. Before the start, the latest to enter come first. */
  standings: ContestStanding[];
  offset: number;
  /** The viewer's own line. */
  me: ContestStanding | null;
  /** Whether the host has removed the viewer. Before the start, that leaves no line. */
  removed: boolean;
}

/** An entrant as a contest stores them. `chips`, `away` and `turns` are as the last finished round left them. */
export interface Entry extends Contestant {
  stacks: (number | null)[];
  outInRound: number | null;
  left: Departure | null;
  /** Withdrew and came back, and has not been seated since. */
  returned: boolean;
  /** For the audit: each time that they came late or came back, the round that followed and the most chips allowed. */
  admissions?: { round: number; limit: number }[];
  /** In contests stored without `admissions`: came back at some time, with a starting stack at most. */
  everReturned?: true;
  /** A latecomer's first stack. */
  startChips?: number;
  /** Missing in results that were stored without a count, where everyone ranks by chips. */
  turns?: Turns;
  /** Has been seated in some round, as a latecomer may never be. */
  everSeated?: true;
  /** The number of their table in the round in play. */
  table: number | null;
  feats?: Feats;
  /** The rest are a knockout's. This is that of their latest stay at a table. */
  ticket?: number;
  /** Their chips come from another table, and are no starting stack. */
  isMoving?: boolean;
  /** Picks their next seat, if their last table broke. */
  draw?: number | null;
  out?: Pick<StayEnd, 'at' | 'lastStack'> | null;
  reentries?: number;
}

export interface KnockoutTable extends Pick<KnockoutDirections, 'keep' | 'minPlayers'> {
  number: number;
}

export interface Knockout {
  level: number;
  /** Those that are open, or have closed and not yet been taken in. */
  tables: KnockoutTable[];
  /** How many have been given out. */
  tickets: number;
}

export interface FullContest extends Omit<ContestSummary, 'entrants' | 'round' | 'seriesNumber'> {
  /** Its tables' ids start with this, and not with the code, which could then be guessed through them. */
  id: string;
  entries: Entry[];
  /** Accounts that were removed, the latest last. */
  barred: string[];
  /** How many tables each round has had. */
  rounds: number[];
  /** For each table of the round in play, the revision of its directions. Empty between rounds. */
  revisions: number[];
  /** When it is dropped, if it has not started. */
  expiresAt: number;
  pausedAt: number | null;
  endsAt: number | null;
  nextRoundAt: number | null;
  lastCallAt?: number | null;
  end: ContestEnd | null;
  /** Missing in the first of a series. */
  seriesNumber?: number | undefined;
  /** From a knockout's start. */
  knockout?: Knockout;
  /** The code of the contest whose `nextCode` this one is. */
  follows?: string | undefined;
}

/** What is known of a table of the round in play. Without a report that can be read, its stacks stay as they were. */
export interface TableProgress {
  report: TableReport | null;
  closed: boolean;
}

/** By table id. */
export type RoundProgress = ReadonlyMap<string, TableProgress>;

/** `by` is null where the room's operator gives a command that is otherwise the host's. */
export type ContestCommand =
  | ({ type: 'enter'; by: Person } & Applicant)
  | { type: 'withdraw'; by: Person }
  | { type: 'rename'; by: Person }
  | { type: 'start'; by: Person | null }
  | { type: 'pause'; by: Person | null; paused: boolean }
  | { type: 'end'; by: Person | null }
  /** `bots` is how many there are to be, so that asking twice adds one. */
  | { type: 'addBot'; by: Person | null; bots?: number | undefined; strength?: BotStrength | undefined }
  | { type: 'dismiss'; by: Person | null; playerIds: string[] }
  | { type: 'remove'; by: Person | null; playerId: string }
  /** Staff replace the contest's name. */
  | { type: 'retitle'; name: string }
  | { type: 'announceNext'; by: Person | null; nextCode: string; replaces?: string | null }
  /** The contest that was to follow has been called off. */
  | { type: 'forgetNext'; nextCode: string }
  /** Do whatever is due. */
  | { type: 'tick' };

export interface ContestTiming {
  /** Between rounds. */
  contestBreakMs: number;
  /** How long a contest waits to be started, or to be resumed. */
  contestWaitMs: number;
}

/** All that a contest's rules need from the world. */
export interface ContestContext {
  /** The room's clock, which stands still while the room is down. */
  now: number;
  isoTime(): string;
  timing: ContestTiming;
  progress: RoundProgress;
  randomBelow(bound: number): number;
}
