import { isTransient } from '@baize/protocol';

const CARDS = /(?<=")[A2-9TJQK][SHCD](?=")/g;
const SEEDS = /[0-9a-f]{64}/g;
const NO_HAND = '';

/** What crossed the wire between clients and nodes. It reads the packets itself, and trusts neither side's code. */
export class Transcript {
  /** By `ACCOUNT:COMMAND`, oldest first: `{ token, account, name, body, result }`. */
  readonly commands = new Map();
  /** Commands that were given two different answers. */
  readonly contradictions: string[] = [];
  repeatsAnswered = 0;
  /** Each hand that anyone was told of, and by viewer every card that was named to them before it ended. */
  readonly hands = new Map<string, Map<string, Set<string>>>();
  /** All that looked like a seed, except as the result of a finished hand. */
  readonly earlySeeds = new Set<string>();
  /** Packets that named a card and have no business with cards. */
  readonly strays: string[] = [];
  /** Every balance that anyone was told, by account. */
  readonly balances = new Map<string, Set<number>>();
  /** By session token: what to call when a link that is newer than the wish carries an update. */
  readonly #awaited = new Map<string, { afterLink: number; resolve(): void }>();
  /** The hand in play at each `TABLE VERSION`. */
  readonly #handAt = new Map<string, string>();
  #links = 0;
  #onTableFinished = () => undefined;

  /** Listens to one connection. */
  tap() {
    const link = { number: ++this.#links, token: '', account: '' };
    return {
      link,
      fromClient: (text: string) => this.#fromClient(link, text),
      fromNode: (text: string) => this.#fromNode(link, text),
    };
  }

  /** Resolves once this session has connected anew and seen its table move on. */
  resumption(token: string): Promise<void> {
    return new Promise((resolve) => this.#awaited.set(token, { afterLink: this.#links, resolve }));
  }

  /** Resolves when one of a contest's tables has played its last hand. */
  tableFinished(): Promise<void> {
    return new Promise((resolve) => (this.#onTableFinished = resolve));
  }

  #fromClient(link, text: string) {
    if (text.startsWith('40{')) {
      link.token = JSON.parse(text.slice(2)).token ?? '';
      link.account = link.token.split('.')[0];
    } else if (text.startsWith('42[')) {
      const [name, body] = JSON.parse(text.slice(2));
      const id = `${link.account}:${body.id}`;
      if (body.id && !this.commands.has(id))
        this.commands.set(id, { token: link.token, account: link.account, name, body });
    }
  }

  #fromNode(link, text: string) {
    if (!/^4[23]/.test(text)) return;
    const [name, body] = JSON.parse(text.slice(text.indexOf('[')));
    const balances = name === 'balances' ? body : body?.balances;
    for (const [account, chips] of Object.entries<number>(balances?.chips ?? {}))
      this.balances.set(account, (this.balances.get(account) ?? new Set()).add(chips));

    if (name === 'reply') this.#answered(`${link.account}:${body.id}`, body);
    if (name === 'update') return this.#update(link, body, text);
    if (name === 'snapshot') {
      const { hand } = body.view;
      return this.#shown(link, body, text, hand?.id ?? NO_HAND, hand?.result);
    }
    if (text.match(CARDS) ?? text.match(SEEDS)) this.strays.push(text);
  }

  #update(link, update, text: string) {
    for (const id of update.acks ?? []) this.#answered(id, { ok: true }, true);
    const find = (wanted: string) => update.events.find(({ type }) => type === wanted);
    const handId = find('started')?.id ?? this.#handAt.get(`${update.tableId} ${update.prev}`);
    // An update that was overtaken by its viewer's snapshot may follow a version that nobody saw.
    if (handId !== undefined) this.#shown(link, update, text, handId, find('ended')?.result);

    if (find('closed')?.reason === 'finished') this.#onTableFinished();

    const awaited = this.#awaited.get(link.token);
    if (!awaited || link.number <= awaited.afterLink) return;
    this.#awaited.delete(link.token);
    awaited.resolve();
  }

  #shown({ account }, { tableId, version }, text: string, handId: string, result) {
    this.#handAt.set(`${tableId} ${version}`, result ? NO_HAND : handId);
    for (const seed of text.match(SEEDS) ?? []) if (seed !== result?.serverSeed) this.earlySeeds.add(seed);
    if (handId === NO_HAND) return;
    const viewers = this.hands.get(handId) ?? new Map();
    this.hands.set(handId, viewers);
    const cards = result ? null : text.match(CARDS);
    if (cards) viewers.set(account, new Set([...(viewers.get(account) ?? []), ...cards]));
  }

  /** An update's acknowledgement is overheard by the whole table, so hearing it again is not a repeat. */
  #answered(
    id: string,
    { ok, code = undefined, tableId = undefined, contest = undefined },
    overheard = false,
  ) {
    const command = this.commands.get(id);
    if (!command || isTransient(code)) return;
    const result = ok ? `ok ${tableId ?? contest ?? ''}`.trim() : code;
    if (command.result && !overheard) this.repeatsAnswered += 1;
    command.result ??= result;
    if (command.result !== result)
      this.contradictions.push(`${command.name} ${id} was answered "${command.result}" and then "${result}"`);
  }
}
