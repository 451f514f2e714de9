import { type Explanation, type HandView, potsWon, type TableEvent } from '@baize/rules';
import { select, t } from '@lingui/core/macro';
import { formatChips } from '../../design/numbers.js';
import { subjectAt } from '../naming.js';
import type { Caption, Presentation } from '../presentation.js';
import { oddsText, question, raiseSizes } from './betting.js';
import { guide } from './guide.js';
import { handName, winningName } from './hand-names.js';
import { moves } from './moves.js';
import { Rankings } from './rankings.js';
import { BOARD_SIZE, isRunOut, shownLabel, winningCards } from './showdown.js';

/** How long an all-in rests on the hands as they are turned up, on the flop and the turn, and on the river. */
const RUN_OUT_MS = { hands: 1200, street: 1300, river: 700 };

function reason(explanation: Explanation): string | null {
  const hand = 'label' in explanation ? handName(explanation.label) : '';
  switch (explanation.reason) {
    case 'folded':
      return (
        [t`Folded before the flop`, t`Folded on the flop`, t`Folded on the turn`, t`Folded on the river`][
          explanation.round - 1
        ] ?? null
      );
    case 'othersFolded':
      return t`Everyone else folded`;
    case 'mucked':
      return t`Beaten, and did not have to show`;
    case 'bestHand':
      return t`${hand}: the best hand`;
    case 'splitPot':
      return t`${hand}: shared the pot`;
    case 'sidePot':
      return t`${hand}: best in a side pot`;
    case 'beaten':
      return t`${hand}: beaten`;
    default:
      return null;
  }
}

function ending(hand: HandView, viewerId: string | null): Caption {
  const winners = potsWon(hand).pots[0]?.winners ?? [];
  const { who, name } = subjectAt(hand, winners, viewerId);
  const best = winningCards(hand).length > 0 && shownLabel(hand, winners[0] ?? 0);
  const beaten = hand.players.flatMap(({ status }, position) =>
    winners.includes(position) || status === 'folded' ? [] : (shownLabel(hand, position) ?? []),
  );
  return {
    headline: select(who, { you: 'You win', several: `${name} share`, other: `${name} wins` }),
    detail: best ? winningName(best, beaten) : t`Everyone else folded`,
  };
}

function suspenseMs({ type }: TableEvent, hand: HandView): number {
  if (!isRunOut(hand)) return 0;
  if (type === 'board') return hand.board?.length === BOARD_SIZE ? RUN_OUT_MS.river : RUN_OUT_MS.street;
  return type === 'revealed' ? RUN_OUT_MS.hands : 0;
}

export const holdem: Presentation = {
  layout: 'ring',
  moves,
  buttons: [['fold'], ['check', 'call'], ['raise']],
  sizes: raiseSizes,
  statuses: { allIn: () => t`All in`, folded: () => t`Folded`, mucked: () => t`Mucked` },
  motto: () => t`Two cards of your own and five shared. The best five win`,
  hint: () => t`Your chance against unknown hands, beside the pot odds`,
  oddsText,
  stakes(options) {
    if (options.game !== 'holdem') return '';
    const [small, big, ante] = [
      formatChips(options.smallBlind),
      formatChips(options.bigBlind),
      formatChips(options.ante),
    ];
    return options.ante > 0 ? t`Blinds ${small}/${big}, ante ${ante}` : t`Blinds ${small}/${big}`;
  },
  terms(options) {
    if (options.game !== 'holdem' || options.mustPlay) return [];
    const [min, max] = [formatChips(options.minBuyIn), formatChips(options.maxBuyIn)];
    return [t`buy in for ${min}–${max}`, ...(options.freeChips ? [t`free chips`] : [])];
  },
  progress: ({ round }) =>
    [t`Before the flop`, t`Flop`, t({ message: 'Turn', context: 'the fourth shared card' }), t`River`][
      round - 1
    ] ?? null,
  situation: (hand) => ({ headline: isRunOut(hand) ? t`All in` : '', detail: '' }),
  question,
  ending,
  reason,
  suspenseMs,
  guide,
  Reference: Rankings,
  loadRules: () => import('./chapters.js'),
};
