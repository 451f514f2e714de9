import { BaizeError, type Room } from '@baize/client';
import type { SavedBot } from '@baize/protocol';
import { createStore } from 'zustand';

const PAUSE_MS = 800;
const RETRY_MS = 5000;

interface DraftState {
  /** As it was last saved. */
  bot: SavedBot;
  name: string;
  code: string;
  isSaved: boolean;
  problem: unknown;
}

/** A bot as it is being edited, which saves itself whenever the typing pauses. */
export class Draft {
  readonly store;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #saving: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly room: Room,
    { code, ...bot }: SavedBot & { code: string },
  ) {
    this.store = createStore<DraftState>(() => ({ bot, name: bot.name, code, isSaved: true, problem: null }));
  }

  edit(change: { code: string } | { name: string }): void {
    this.store.setState({ ...change, isSaved: false });
    this.#saveIn(PAUSE_MS);
  }

  /** Saves what is unsaved, one save after another. With `keep`, later edits begin a new version. */
  save({ keep = false } = {}): Promise<void> {
    clearTimeout(this.#timer);
    const saved = this.#saving.then(() => this.#send(keep));
    this.#saving = saved.catch(() => null);
    return saved;
  }

  /** For a save that nobody waits for. The store tells of its failure. */
  saveSoon(options?: { keep: boolean }): void {
    this.save(options).catch(() => null);
  }

  /** Stops saving, once any save under way is over. */
  async discard(): Promise<void> {
    await this.#saving;
    clearTimeout(this.#timer);
    this.store.setState({ isSaved: true });
  }

  #saveIn(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.saveSoon(), delayMs);
  }

  async #send(keep: boolean): Promise<void> {
    const { bot, name, code, isSaved } = this.store.getState();
    if (isSaved && !keep) return;
    const { id, game, language, revision } = bot;
    try {
      const saved = await this.room.request('POST /api/me/bots/save', {
        id,
        game,
        language,
        revision,
        name: name.trim() || bot.name,
        code,
        keep,
      });
      this.store.setState((now) => ({
        bot: saved,
        problem: null,
        isSaved: now.code === code && now.name === name,
      }));
    } catch (problem) {
      this.store.setState({ problem });
      const mayPass =
        problem instanceof BaizeError &&
        ['unreachable', 'unavailable', 'rate_limited'].includes(problem.code);
      if (mayPass && this.room.state.status !== 'closed') this.#saveIn(problem.retryAfterMs ?? RETRY_MS);
      throw problem;
    }
  }
}
