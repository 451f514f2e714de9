// What the dock adds at a table where each seat has a stack of its own, and pays blinds.
import { buyInRange, refusalTo } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { formatChips } from '../../design/numbers.js';
import { positionOf } from '../../games/naming.js';
import { leave, onward, sitOut } from './actions.js';
import type { Seated } from './in-hand.js';
import type { Action, Prompt, Situation } from './situation.js';
import { startFor } from './starting.js';

export function bustPrompt(situation: Seated): Prompt | null {
  const { view, viewer, asker } = situation;
  if (viewer.chips > 0 || !buyInRange(view, viewer.id, asker.balanceOf(viewer.id))) return null;
  return {
    id: 'bust',
    headline: t`You are out of chips`,
    detail: t`Buy in again to keep playing.`,
    main: onward(t`Buy in again`, 'topUp'),
    other: startFor(situation) ?? leave(),
  };
}

/** For someone who wants to play, and has yet to pay a big blind here. */
export function blindPrompt({ view, seat, wish, waitsForBlind }: Seated): Prompt | null {
  if (!seat.owesBlind || wish !== 'play' || !('bigBlind' in view.options)) return null;
  const blind = formatChips(view.options.bigBlind);
  return waitsForBlind
    ? {
        id: 'waitsForBlind',
        headline: t`Waiting for the big blind`,
        detail: t`You are dealt in when it reaches you.`,
        other: sitOut(),
        main: { label: t`Post ${blind} and play`, intent: { type: 'blind', waits: false } },
      }
    : {
        id: 'posts',
        headline: t`You play the next hand`,
        detail: t`You post the big blind of ${blind} to come in.`,
        other: sitOut(),
        between: [{ label: t`Wait for the blind`, intent: { type: 'blind', waits: true } }],
      };
}

/** The middle button between hands. */
export function showOffer({ view, asker }: Situation): Action | undefined {
  const isHidden = view.hand?.players[positionOf(view.hand, asker.playerId)]?.faceDown;
  if (!isHidden || refusalTo.show(view, asker)) return undefined;
  return { label: t`Show cards`, shortcut: 's', intent: { type: 'show' } };
}
