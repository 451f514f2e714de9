import { stackOf } from '@baize/rules';
import { useEffect } from 'react';
import { positionOf } from '../../games/naming.js';
import { bigWinners } from '../../games/result-words.js';
import type { Stage, Step } from '../felt/stage.js';
import { usePreferences } from '../preferences.js';
import { play, primeSound, type Sound } from './sounds.js';

/** Many cards or bets that are shown at once make one sound. */
const QUIET_MS = 60;

function soundOf({ event, view }: Step, viewerId: string | null): Sound | null {
  const { hand } = view;
  if (['dealt', 'board', 'revealed'].includes(event.type)) return 'card';
  if (event.type === 'bet') return 'chips';
  if (event.type !== 'ended' || !hand) return null;
  const hasWon = event.result.outcomes[positionOf(hand, viewerId)] === 'win';
  const isKnockout = hand.players.some(
    ({ playerId, seat }) => seat !== null && view.contest && stackOf(view, playerId) === 0,
  );
  if (isKnockout && !hasWon) return 'knockout';
  if (bigWinners(hand).length > 0) return 'bigPot';
  return hasWon ? 'win' : 'chips';
}

/** Sounds what a stage shows, while its tab is in sight and the sound is on. */
export function useSounds(stage: Stage, viewerId: string | null): void {
  const isOn = usePreferences(({ sound }) => sound);
  useEffect(() => {
    if (!isOn) return;
    const playedAt: Partial<Record<Sound, number>> = {};
    const stops = [
      primeSound(),
      stage.subscribe((step) => {
        const sound = step && !document.hidden ? soundOf(step, viewerId) : null;
        if (!sound || performance.now() - (playedAt[sound] ?? 0) < QUIET_MS) return;
        playedAt[sound] = performance.now();
        play(sound);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [stage, viewerId, isOn]);
}
