import { balanceNeeded } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { formatChips, formatWait } from '../../design/numbers.js';
import { onward } from './actions.js';
import type { Prompt, Situation } from './situation.js';

/** For someone whose balance is too small for the table: what it takes, and a refill if the room would give one. */
export function refillOffer({ view, refill }: Situation): Pick<Prompt, 'detail' | 'main'> {
  const needed = balanceNeeded(view.options);
  const [chips, refilled] = [formatChips(needed), formatChips(refill.to)];
  const detail = t`Being dealt in takes ${chips}.`;
  if (refill.to < needed) return { detail, main: t`Too few chips` };
  switch (refill.state) {
    case 'open':
      return { detail, main: onward(t`Refill to ${refilled}`, 'refill') };
    case 'waiting': {
      const wait = formatWait(refill.seconds);
      return { detail, main: t`Refill in ${wait}` };
    }
    case 'refused':
      return { detail: refill.reason, main: t`No refill yet` };
    case 'unknown':
      return { detail, main: t`Too few chips` };
  }
}
