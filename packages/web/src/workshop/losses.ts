// Where a bot's chips went, gathered hand by hand as it plays.
import type { HandRecord } from '@baize/rules';

const COSTLIEST = 5;

export interface Tally {
  round: number;
  /** Absent from a whole round's tally. */
  move?: string;
  hands: number;
  net: number;
}

export class Losses {
  /** The hands in which the bot's last move was in each round. */
  readonly #byRound = new Map<string, Tally>();
  /** The hands in which it made each move in each round, once or more. */
  readonly #byMove = new Map<string, Tally>();
  #moves: { round: number; move: string }[] = [];
  costliest: { record: HandRecord; net: number }[] = [];

  constructor(readonly playerId: string) {}

  get byRound(): Tally[] {
    return [...this.#byRound.values()].sort((a, b) => a.round - b.round);
  }

  get byMove(): Tally[] {
    return [...this.#byMove.values()].sort((a, b) => a.net - b.net);
  }

  noteMove(round: number, move: string): void {
    this.#moves.push({ round, move });
  }

  /** A bot plays one hand at a time, so the moves noted since the last are this hand's. */
  noteHand(record: HandRecord): void {
    const own = record.players.find(({ playerId }) => playerId === this.playerId);
    if (!own) return;
    const net = own.payout - own.stake;
    const moves = new Map(this.#moves.map((made) => [`${made.round}:${made.move}`, made]));
    const last = this.#moves.at(-1);
    this.#moves = [];
    const add = (tallies: Map<string, Tally>, key: string, of: Pick<Tally, 'round' | 'move'>) => {
      const tally = tallies.get(key) ?? { ...of, hands: 0, net: 0 };
      tallies.set(key, { ...tally, hands: tally.hands + 1, net: tally.net + net });
    };
    if (last) add(this.#byRound, `${last.round}`, { round: last.round });
    for (const [key, made] of moves) add(this.#byMove, key, made);
    if (net < 0)
      this.costliest = [...this.costliest, { record, net }].sort((a, b) => a.net - b.net).slice(0, COSTLIEST);
  }
}
