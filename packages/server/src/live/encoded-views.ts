import type { ContestViews, StandingsRange } from '@baize/rules';

/** One reading of a contest, as its viewers are sent it. What they have in common is encoded once. */
export class EncodedViews {
  /** Nearly all want the same lines, so the last page is enough to keep. */
  #page = { key: '', json: '' };
  readonly #stage: string;

  constructor(private readonly views: ContestViews) {
    const { status, round, pausedAt, nextRoundAt, lastCallAt, end, nextCode } = views.page({
      offset: 0,
      limit: 0,
    });
    this.#stage = [status, round, pausedAt, nextRoundAt, lastCallAt, end, nextCode].join();
  }

  isEntrant(viewerId: string | null): boolean {
    return this.views.own(viewerId).me !== null;
  }

  /** The part of a view that says where its viewer should be. */
  placeOf(viewerId: string | null): string {
    const { me, removed } = this.views.own(viewerId);
    return `${this.#stage} ${removed} ${me && `${me.left} ${me.latecomer} ${me.tableId} ${me.chips === 0}`}`;
  }

  jsonFor(viewerId: string | null, range: StandingsRange): string {
    const key = `${range.offset} ${range.limit}`;
    if (key !== this.#page.key) this.#page = { key, json: JSON.stringify(this.views.page(range)) };
    // The two objects become one.
    return `${this.#page.json.slice(0, -1)},${JSON.stringify(this.views.own(viewerId)).slice(1)}`;
  }
}
