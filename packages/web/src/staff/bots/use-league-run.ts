import type { League, PupilsBot } from '@baize/protocol';
import type { BotStrength, GameId, SimulationReport } from '@baize/rules';
import { useEffect, useRef, useState } from 'react';
import { toastError } from '../../design/toast.js';
import { forgetCrash } from '../../sandbox/crashes.js';
import { useRoom } from '../../session/session.js';

/** Drawing takes time from the bots, and lines that move more often can't be read. */
const DRAW_EVERY_MS = 2000;
const FEWEST_HANDS_SHOWN = 10;

export type Entrant = (PupilsBot & { bot: NonNullable<PupilsBot['bot']> }) | BotStrength | 'builtin';

/** A league as it stands, whether or not it has been stored. */
export type Standing = Omit<League, 'id' | 'at'>;

export interface Run {
  league: Standing;
  /** How much of it has been played, from 0 to 1. */
  share: number;
  /** Set if it is over and could not be stored. */
  saveError?: unknown;
}

interface Wish {
  className: string;
  game: GameId;
  entrants: Entrant[];
  deals: number;
}

/** A report lists its bots in the order in which they were entered. */
function resultsOf(entrants: Entrant[], { bots }: SimulationReport): League['results'] {
  return bots.flatMap((result, index) => {
    const entrant = entrants[index];
    if (entrant === undefined) return [];
    return typeof entrant === 'string'
      ? { ...result, playerId: null, builtin: entrant, login: null, name: null }
      : { ...result, playerId: entrant.playerId, login: entrant.login, name: entrant.name };
  });
}

/** Plays a league in this tab, and stores it. Leaving the page gives it up. */
export function useLeagueRun(onStored: (league: League) => void) {
  const room = useRoom();
  const [run, setRun] = useState<Run | null>(null);
  const playing = useRef<AbortController>(null);
  useEffect(() => () => playing.current?.abort(), []);
  const isRunning = run !== null;
  useEffect(() => {
    if (!isRunning) return;
    const askFirst = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [isRunning]);

  function stop(): void {
    playing.current?.abort();
    playing.current = null;
    setRun(null);
  }

  async function save(league: Standing): Promise<void> {
    setRun({ league, share: 1 });
    try {
      onStored(await room.request('POST /api/staff/leagues', league));
      stop();
    } catch (saveError) {
      setRun({ league, share: 1, saveError });
    }
  }

  async function play({ className, game, entrants, deals }: Wish, signal: AbortSignal): Promise<void> {
    const hands = deals * entrants.length;
    const setting = { class: className, game, seed: '', hands, deals, results: [] };
    setRun({ league: setting, share: 0 });
    const { freshSeed, runLeagueInPage } = await import('../../sandbox/league.js');
    const seed = freshSeed();
    const standingOf = (report: SimulationReport) => ({
      ...setting,
      seed,
      results: resultsOf(entrants, report),
    });
    let drawnAt = 0;
    forgetCrash();
    const report = await runLeagueInPage({
      ...{ game, hands, seed, signal },
      entries: entrants.map((each) => (typeof each === 'string' ? each : { ...each.bot, name: each.login })),
      onProgress(soFar) {
        if (signal.aborted || performance.now() < drawnAt + DRAW_EVERY_MS) return;
        drawnAt = performance.now();
        const isTelling = soFar.bots.every((bot) => bot.hands >= FEWEST_HANDS_SHOWN);
        setRun({ league: isTelling ? standingOf(soFar) : setting, share: soFar.hands / hands });
      },
    });
    // Until the end, the bots have not had each deal in every seat.
    if (!signal.aborted) await save(standingOf(report));
  }

  function start(wish: Wish): void {
    if (playing.current) return;
    const { signal } = (playing.current = new AbortController());
    play(wish, signal).catch((error: unknown) => {
      if (signal.aborted) return;
      toastError(error);
      stop();
    });
  }

  return { run, start, stop, saveAgain: () => void (run && save(run.league)) };
}
