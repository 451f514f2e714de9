import { legalMoves, type TableView } from '@baize/rules';
import { useEffect } from 'react';
import { useOpenTurns } from '../../frame/page.js';
import { usePreferences } from '../preferences.js';
import { chime, primeSound } from './sounds.js';

/** Calls the viewer back to the table, by the tab's title and by one sound. */
export function useTurnAlert(view: TableView, viewerId: string | null): void {
  const isAsked = legalMoves(view, viewerId ?? '').length > 0;
  const turn = isAsked ? `${view.id} ${view.hand?.turn?.id}` : null;
  useEffect(() => {
    if (!isAsked) return;
    useOpenTurns.setState((turns) => turns + 1);
    return () => useOpenTurns.setState((turns) => turns - 1);
  }, [isAsked]);
  const sound = usePreferences((preferences) => preferences.sound);
  useEffect(() => (sound ? primeSound() : undefined), [sound]);
  useEffect(() => {
    if (turn && usePreferences.getState().sound) void chime(turn);
  }, [turn]);
}
