import { isTransient } from '@baize/protocol';

export const CARDS = /(?<=")[A2-9TJQK][SHCD](?=")/g;
const SEEDS = /[0-9a-f]{64}/g;
export const SALTS = /(?<=")[0-9a-f]{32}(?=")/g;
/** Where something that looks like a seed belongs. Hold'em's second secret belongs nowhere. */
const PUBLIC_HEX = /"(commitment|seed|serverSeed)":"\w*"|"(seals|clientSeeds|keptSeeds)":\[[^\]]*\]/g;
const NO_HAND = '';

function addAll(sets: Map<string, Set<string>>, key: string, items: string[] | null) {
  if (items && !sets.has(key)) sets.set(key, new Set());
  for (const item of items ?? []) sets.get(key).add(item);
}

/** What crossed the wire between clients and nodes. It reads the packets itself, and trusts neither side's code. */
export class Transcript {
  /** By `ACCOUNT:COMMAND`, oldest first: `{ token, account, name, body, result }`. */
  readonly commands = new Map();
  /** Commands that were given two different answers. */
  readonly contradictions: string[] = [];
  repeatsAnswered = 0;
  /** Each hand that anyone was told of, and by viewer every card that was named to them before it ended. */
  readonly hands = new Map<string, Map<string, Set<string>>>();
  /** The same, with what was named at the hand's end and until the next was dealt. */
  readonly handsAndAfter = new Map<string, Map<string, Set<string>>>();
  /** By viewer, all that looked like a card's salt. */
  readonly salts = new Map<string, Set<string>>();
  /** All that looked like a seed, except as the result of a finished hand. */
  readonly earlySeeds = new Set<string>();
  /** Packets that named a card or a secret, and have no business with one. */
  readonly strays: string[] = [];
  /** Every balance that anyone was told, by account. */
  readonly balances = new Map<string, Set<number>>();
  /** By session token: what to call when a link that is newer than the wish carries an update. */
  readonly #awaited = new Map<string, { afterLink: number; resolve(): void }>();
  /** The latest hand at each `TABLE VERSION`. */
  readonly #handAt = new Map<string, { id: string; isOver: boolean }>();
  #links = 0;
  #onTableFinished = () => undefined;
  #onPlayerMoved = () => undefined;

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

  /** Resolves when a knockout's table has given up a player, who is not yet at another. */
  playerMoved(): Promise<void> {
    return new Promise((resolve) => (this.#onPlayerMoved = resolve));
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

    addAll(this.salts, link.account, text.match(SALTS));
    if (text.replace(PUBLIC_HEX, '').match(SEEDS)) this.strays.push(text);

    if (name === 'reply') this.#answered(`${link.account}:${body.id}`, body);
    if (name === 'update') return this.#update(link, body, text);
    if (name === 'snapshot') {
      const { hand } = body.view;
      return this.#shown(link, body, text, { id: hand?.id ?? NO_HAND, isOver: !!hand?.result }, hand?.result);
    }
    if (text.match(CARDS) ?? text.match(SEEDS)) this.strays.push(text);
  }

  #update(link, update, text: string) {
    for (const id of update.acks ?? []) this.#answered(id, { ok: true }, true);
    const find = (wanted: string) => update.events.find(({ type }) => type === wanted);
    const started = find('started');
    const hand = started
      ? { id: started.id, isOver: false }
      : this.#handAt.get(`${update.tableId} ${update.prev}`);
    const result = find('ended')?.result;
    // An update that was overtaken by its viewer's snapshot may follow a version that nobody saw.
    if (hand) this.#shown(link, update, text, result ? { ...hand, isOver: true } : hand, result);

    if (find('closed')?.reason === 'finished') this.#onTableFinished();
    if (find('left')?.reason === 'moved') this.#onPlayerMoved();

    const awaited = this.#awaited.get(link.token);
    if (!awaited || link.number <= awaited.afterLink) return;
    this.#awaited.delete(link.token);
    awaited.resolve();
  }

  #shown({ account }, { tableId, version }, text: string, hand, result) {
    this.#handAt.set(`${tableId} ${version}`, hand);
    for (const seed of text.replace(/"seals":\[[^\]]*\]/g, '').match(SEEDS) ?? [])
      if (seed !== result?.serverSeed) this.earlySeeds.add(seed);
    if (hand.id === NO_HAND) return;
    for (const hands of [this.hands, this.handsAndAfter]) {
      if (!hands.has(hand.id)) hands.set(hand.id, new Map());
      if (hands !== this.hands || !hand.isOver) addAll(hands.get(hand.id), account, text.match(CARDS));
    }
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
