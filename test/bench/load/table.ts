import { createHash } from 'node:crypto';

export const PLAYERS = 4;
const BET = 5;
/** Of the decisions in which a player may quit. */
const QUIT_SHARE = 0.1;

/** One action: a player's move, or their being ready for the next hand. */
export type Action =
  | { type: 'move'; turn: string; move: string; amount?: number }
  | { type: 'ready'; handNumber: number; seed: string };

export interface OpenTurn {
  id: string;
  position: number;
  /** The move that stays in the hand. */
  move: string;
  /** Whether the player may give the hand up in its place. Nobody folds who could check. */
  mayQuit: boolean;
}

interface RulesTurn {
  id: string;
  positions: number[];
  choices: { move: string }[];
}

export const openTurnOf = ({ id, positions, choices }: RulesTurn): OpenTurn => ({
  id,
  position: positions[0],
  move: choices[0].move,
  mayQuit: choices.length > 1 && choices[0].move !== 'check',
});

/**
 * One table's players, who are the same for every contender. They make one action at a time, and it is done when
 * the last viewer has had its update. One viewer reads its updates to learn whose turn it is; the rest are counted.
 */
export class Table {
  /** The connections of its players and spectators. */
  readonly viewers: { close(): void }[] = [];
  /** Set by the contender. */
  send: (seat: number, action: Action) => void = () => {};
  turn: OpenTurn | null = null;
  hands = 0;
  onDone = () => {};
  onFailure: (error: Error) => void = (error) => void (this.failure ??= error);
  failure: Error | null = null;
  /** By position in the hand, which at hold'em moves round with the button. */
  #seats = Array.from({ length: PLAYERS }, (_, seat) => seat);
  #ready = 0;
  #unseen = 0;
  #random: number;
  readonly #seed: string;

  constructor(
    readonly index: number,
    readonly isHoldem = false,
  ) {
    this.#seed = createHash('sha256').update(`table ${index}`).digest('hex').slice(0, 32);
    this.#random = Number.parseInt(this.#seed.slice(0, 7), 16) + 1;
  }

  /** Seeded, so that each contender's table of this index gets the same sequence. */
  random(): number {
    return (this.#random = (this.#random * 48271) % 0x7fffffff) / 0x7fffffff;
  }

  act() {
    const { turn } = this;
    this.#unseen = this.viewers.length;
    if (!turn) {
      return this.send(this.#ready++ % PLAYERS, {
        type: 'ready',
        handNumber: this.hands + 1,
        seed: this.#seed,
      });
    }
    const quit = this.isHoldem ? 'fold' : 'quit';
    const move = turn.mayQuit && this.random() < QUIT_SHARE ? quit : turn.move;
    const bet = move === 'call' && !this.isHoldem && { amount: BET };
    this.send(this.#seats[turn.position], { type: 'move', turn: turn.id, move, ...bet });
  }

  /** A viewer has had an update. */
  seen() {
    if (--this.#unseen === 0) this.onDone();
  }

  /** For contenders that send the rules' own events. */
  follow(events: { type: string; turn?: RulesTurn; entrants?: { seat: number }[] }[]) {
    for (const { type, turn, entrants } of events) {
      if (type === 'started') this.#seats = entrants.map(({ seat }) => seat);
      if (turn && type === 'turn') this.turn = openTurnOf(turn);
      if (type !== 'ended') continue;
      this.turn = null;
      this.hands += 1;
    }
  }

  readonly fail = (error: Error) => this.onFailure(error);

  close() {
    for (const viewer of this.viewers) viewer.close();
  }
}
