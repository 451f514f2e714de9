import { awaitsStart, balanceNeeded, refusalTo } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { onward } from './actions.js';
import { refillOffer } from './refill.js';
import type { Prompt, Situation } from './situation.js';

function whySeatWent({ lostSeat }: Situation): string | null {
  if (lostSeat === 'idle') return t`Your seat stood idle, and was freed.`;
  return lostSeat === 'unseen' ? t`Your seat was freed while you were away.` : null;
}

/** For someone without a seat. */
export function watchingPrompt(situation: Situation): Prompt {
  const { view, viewer, asker } = situation;
  const headline = t`You are watching`;
  const why = whySeatWent(situation);
  const refusal = refusalTo.sit(view, asker);
  if (refusal?.code === 'barred')
    return { id: 'barred', headline, detail: t`The host has removed you from this table.`, main: t`Removed` };
  if (refusal?.code === 'table_full')
    return { id: 'full', headline, detail: why ?? t`Every seat is taken.`, main: t`The table is full` };

  if (viewer && asker.balanceOf(viewer.id) < balanceNeeded(view.options))
    return { id: 'short', headline, ...refillOffer(situation) };
  if (view.paused) {
    const main = onward(t`Take a seat`, 'join');
    return awaitsStart(view)
      ? {
          id: 'watching',
          headline: t`The game has not started`,
          detail: why ?? t`Sit down, and the host will deal everyone in.`,
          main,
        }
      : {
          id: 'watching',
          headline: t`The table is paused`,
          detail: why ?? t`Sit down, and play when it resumes.`,
          main,
        };
  }
  const offer = view.next ? t`There is a seat for you.` : t`Sit down now to play the next hand.`;
  return { id: 'watching', headline, detail: why ?? offer, main: onward(t`Deal me in`, 'join') };
}
