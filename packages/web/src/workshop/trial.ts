// One run of a bot against opponents, and all that is learnt from it.
import { distinctNames, type GameId, type OwnBot, type SimulationReport } from '@baize/rules';
import { createStore } from 'zustand';
import { type Entry, freshSeed, runLeagueInPage } from '../sandbox/league.js';
import type { Failure } from './failure-words.js';
import { Losses } from './losses.js';

const MAX_PRINTED = 20_000;
/** The bot on trial is the first entry. */
const OWN_ID = 'bot-1';

export interface TrialRequest {
  game: GameId;
  own: Entry;
  opponents: (Entry | OwnBot)[];
  hands: number;
}

interface TrialState {
  isRunning: boolean;
  report: SimulationReport | null;
  failure: Failure | null;
  /** Why it could not be run at all. */
  problem: unknown;
  printed: string;
}

export type Trial = ReturnType<typeof startTrial>;

/** It ends at the bot's first failure, since figures from moves that it did not choose would mislead. */
export function startTrial({ game, own, opponents, hands }: TrialRequest) {
  const stopping = new AbortController();
  const losses = new Losses(OWN_ID);
  const [ownName] = distinctNames([own.name]);
  let printed = '';
  let lastAnswer: unknown;
  const store = createStore<TrialState>(() => ({
    isRunning: true,
    report: null,
    failure: null,
    problem: null,
    printed,
  }));

  const tried: Entry = {
    ...own,
    // The end is kept, since that is what led to a failure.
    onPrint: (text) => (printed = (printed + text).slice(-MAX_PRINTED)),
    onAnswer({ hand, choices }, answer) {
      lastAnswer = answer;
      const chosen = choices.find(({ move }) => move === (answer as { move?: unknown } | null)?.move);
      if (chosen) losses.noteMove(hand.round, chosen.move);
    },
  };
  runLeagueInPage({
    game,
    hands,
    entries: [tried, ...opponents],
    seed: freshSeed(),
    signal: stopping.signal,
    onHand: (record) => losses.noteHand(record),
    onProgress: (report) => store.setState({ report, printed }),
    onFailure({ bot, cause, decision }) {
      if (bot !== ownName || stopping.signal.aborted) return;
      store.setState({ failure: { cause, decision, answer: lastAnswer }, printed });
      stopping.abort();
    },
  }).then(
    (report) =>
      store.setState(({ failure, printed: atFailure }) => ({
        report,
        isRunning: false,
        printed: failure ? atFailure : printed,
      })),
    (problem: unknown) => store.setState({ problem, isRunning: false }),
  );
  return { game, hands, language: own.language, store, losses, stop: () => stopping.abort() };
}
