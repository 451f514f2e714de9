import { versionCount } from '@baize/protocol';
import type { TableUpdate } from '../tables/update.js';

/** How long a missing update is waited for: it may be on its way over the bus. */
const PATIENCE_MS = 150;
const MAX_HELD = 32;

/** Puts one table's updates in order, whether they come from this node's commits or over the bus. */
export class Sequencer {
  /** What the watchers have been told up to. Empty until the first read. */
  version = '';
  #held: TableUpdate[] = [];
  #timer: NodeJS.Timeout | null = null;
  /** The furthest version that was heard of while the timer ran for another. */
  #further = '';

  constructor(
    private readonly release: (update: TableUpdate) => void,
    /** Something was missed, or Redis has gone back: read the table and call `jumpTo`. */
    private readonly onGap: () => void,
  ) {}

  take(update: TableUpdate): void {
    const { prev, version } = update;
    if (prev === this.version && prev !== '') {
      this.version = version;
      this.release(update);
      if (this.#held.length > 0) this.jumpTo(version);
      return;
    }
    if (version !== this.version) this.#held = [...this.#held.slice(1 - MAX_HELD), update];
    this.expect(version);
  }

  /** Redis was seen at this version. If the watchers aren't there shortly, there is a gap. */
  expect(version: string): void {
    const from = this.version;
    if (version === from) return;
    if (this.#timer) {
      if (!(versionCount(version) <= versionCount(this.#further))) this.#further = version;
      return;
    }
    this.#timer = setTimeout(() => {
      const further = this.#further;
      this.#timer = null;
      this.#further = '';
      if (this.version === from || versionCount(this.version) < versionCount(version)) this.onGap();
      else if (versionCount(this.version) < versionCount(further)) this.expect(further);
    }, PATIENCE_MS).unref();
  }

  /** Goes on from a version that the watchers have been given whole. */
  jumpTo(version: string): void {
    this.version = version;
    this.#held = this.#held.filter((held) => versionCount(held.version) > versionCount(version));
    const next = this.#held.find(({ prev }) => prev === version);
    if (next) this.take(next);
  }
}
