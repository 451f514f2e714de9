import { games, type TableEvent, type TableView } from '@baize/rules';
import { useSyncExternalStore } from 'react';
import { positionOf } from '../../games/naming.js';
import { presentations } from '../../games/presentations.js';

/** How long each event holds the stage before the next is shown. */
const BEAT_MS: Partial<Record<TableEvent['type'], number>> = {
  round: 200,
  board: 600,
  caller: 350,
  bet: 260,
  revealed: 520,
};
/** A card that the dealer draws after the reveal decides the hand, and is worth a longer look. */
const DECIDING_CARD_MS = 650;
/** A card is shown in this share of the time that the turn's clock allows for it. */
const CARD_SHARE = 0.75;
/** The most that the stage may trail the table, suspense aside: little when the viewer has a decision to make. */
const MAX_LAG_MS = { deciding: 900, watching: 3600 };
const MAX_QUEUED = 80;
/** How long the result of a hand that is seen out stays. */
const READING_MS = 3000;

export interface Step {
  event: TableEvent;
  view: TableView;
}

export interface Scene {
  view: TableView;
  /** False after a cut: what is new is simply there. */
  isAnimated: boolean;
  /** More has happened than is shown yet. */
  isBehind: boolean;
}

/** Whether this player is yet to be shown how their hand stands. */
export const isShowingHandOf = ({ view, isBehind }: Scene, playerId: string | null): boolean =>
  isBehind && positionOf(view.hand, playerId) >= 0;

const wantsNoMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

const suspenseOf = ({ event, view: { options, hand } }: Step): number =>
  (hand && presentations[options.game].suspenseMs?.(event, hand)) ?? 0;

function beatOf({ event, view }: Step): number {
  const isAfterReveal = event.type === 'dealt' && view.hand?.players.every(({ faceDown }) => faceDown === 0);
  const isDealers = event.type === 'dealt' && view.hand?.players[event.position]?.seat === null;
  if (isAfterReveal && isDealers) return DECIDING_CARD_MS;
  // The shared cards that follow have a beat of their own.
  if (event.type === 'round' && view.hand?.board) return 0;
  return event.type === 'dealt'
    ? CARD_SHARE * games[view.options.game].pace.cardMs
    : (BEAT_MS[event.type] ?? 0);
}

/**
 * The server deals a whole round at once; the stage shows it a card at a time. Only the picture waits for the
 * stage. Decisions are offered from the table's true state.
 */
export class Stage {
  scene: Scene;
  #queue: Step[] = [];
  #pace = 1;
  /** While a hand is seen out: the table as it is by now. */
  #later: TableView | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #listeners = new Set<(step?: Step) => void>();

  constructor(view: TableView) {
    this.scene = { view, isAnimated: false, isBehind: false };
  }

  /** The listener is given the step that changed the scene, if one did. */
  readonly subscribe = (listener: (step?: Step) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** `step` is what led to the view, if it was one event. */
  cutTo(view: TableView, step?: Step): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#queue = [];
    this.#later = null;
    this.#show({ view, isAnimated: false, isBehind: false }, step);
  }

  /** Shows the rest of this hand and its result, whatever happens meanwhile, and then cuts to the table as it is. */
  seeOut(later: TableView): void {
    this.#later = later;
  }

  play(steps: Step[], isDeciding: boolean): void {
    const last = steps.at(-1);
    if (!last) return;
    if (this.#later) return isDeciding ? this.cutTo(last.view) : this.seeOut(last.view);
    const isTense = this.#timer !== undefined || steps.some(suspenseOf);
    if (document.hidden || this.#queue.length > MAX_QUEUED || (wantsNoMotion() && !isTense))
      return this.cutTo(last.view, last);
    // Once a new hand starts, the rest of the old one is no longer worth showing.
    if (steps.some(({ event }) => event.type === 'started')) this.#queue = [];
    this.#queue.push(...steps);
    const lagMs = this.#queue.reduce((total, step) => total + beatOf(step), 1);
    this.#pace = Math.min(1, MAX_LAG_MS[isDeciding ? 'deciding' : 'watching'] / lagMs);
    this.#timer ??= setTimeout(() => this.#advance());
    if (!this.scene.isBehind && (lagMs > 1 || suspenseOf(last) > 0 || last.event.type === 'ended'))
      this.#show({ ...this.scene, isBehind: true });
  }

  #advance(): void {
    this.#timer = undefined;
    const last = this.#queue.at(-1);
    if (last && document.hidden) return this.cutTo(this.#later ?? last.view);
    for (let step; (step = this.#queue.shift());) {
      this.#show(
        {
          view: step.view,
          isAnimated: !wantsNoMotion(),
          isBehind: this.#queue.length > 0 && this.scene.isBehind,
        },
        step,
      );
      const beatMs = suspenseOf(step) || (wantsNoMotion() ? 0 : beatOf(step) * this.#pace);
      if (beatMs === 0) continue;
      this.#timer = setTimeout(() => this.#advance(), beatMs);
      return;
    }
    if (this.#later) this.#timer = setTimeout(() => this.cutTo(this.#later ?? this.scene.view), READING_MS);
  }

  #show(scene: Scene, step?: Step): void {
    this.scene = scene;
    for (const listener of this.#listeners) listener(step);
  }
}

export const useScene = (stage: Stage): Scene => useSyncExternalStore(stage.subscribe, () => stage.scene);
