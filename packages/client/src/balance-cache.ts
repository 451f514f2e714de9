import type { Balances } from '@baize/protocol';

const MAX_PLAYERS = 500;

/** The latest known balance of this account and of everyone at its tables. */
export class BalanceCache {
  /** Replaced on every change, never altered. */
  chips: Readonly<Record<string, number>> = {};
  readonly #stamps = new Map<string, number>();

  /** Takes in the totals that are later than those held, and says whether any differed. */
  take({ stamp, chips }: Balances): boolean {
    const before = this.chips;
    for (const [playerId, total] of Object.entries(chips)) {
      if (stamp < (this.#stamps.get(playerId) ?? 0)) continue;
      this.#stamps.delete(playerId);
      this.#stamps.set(playerId, stamp);
      if (this.chips[playerId] !== total) this.chips = { ...this.chips, [playerId]: total };
    }
    return this.chips !== before;
  }

  /** Stamps are Redis's time, and a new connection may lead to a Redis whose clock is behind. */
  forgetStamps(): void {
    for (const playerId of this.#stamps.keys()) this.#stamps.set(playerId, 0);
  }

  /** Forgets players who are long gone. */
  prune(keep: () => string[]): void {
    if (this.#stamps.size <= MAX_PLAYERS) return;
    const kept = new Set(keep());
    for (const playerId of this.#stamps.keys()) if (!kept.has(playerId)) this.#stamps.delete(playerId);
    this.chips = Object.fromEntries(Object.entries(this.chips).filter(([playerId]) => kept.has(playerId)));
  }
}
