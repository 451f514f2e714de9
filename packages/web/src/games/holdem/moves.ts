import { select, t } from '@lingui/core/macro';
import type { MoveWords } from '../presentation.js';
import { isEverything, isUnopened } from './betting.js';

export const moves: Record<string, MoveWords> = {
  fold: {
    name: () => t`Fold`,
    told: ({ who, name }) => select(who, { you: 'You folded', other: `${name} folded` }),
    shortcut: 'f',
    warning: (choices) =>
      choices.some(({ move }) => move === 'check')
        ? {
            headline: t`Fold for nothing?`,
            detail: t`Checking is free, and keeps you in the hand.`,
            label: t`Yes, fold`,
          }
        : null,
  },
  check: {
    name: () => t({ message: 'Check', context: 'poker move' }),
    told: ({ who, name }) => select(who, { you: 'You checked', other: `${name} checked` }),
    shortcut: 'c',
  },
  call: {
    name: () => t({ message: 'Call', context: 'poker move' }),
    priced: (chips) => t({ message: `Call ${chips}`, context: 'poker move' }),
    told: ({ who, name }) => select(who, { you: 'You called', other: `${name} called` }),
    shortcut: 'c',
  },
  raise: {
    name: () => t({ message: 'Raise', context: 'poker move' }),
    priced(chips, { hand, position, amount }) {
      if (isEverything(hand, position, amount)) return t`All in ${chips}`;
      return isUnopened(hand) ? t`Bet ${chips}` : t`Raise to ${chips}`;
    },
    told: ({ who, name }, chips, { hand }) =>
      isUnopened(hand)
        ? select(who, { you: `You bet ${chips}`, other: `${name} bet ${chips}` })
        : select(who, { you: `You raised to ${chips}`, other: `${name} raised to ${chips}` }),
    shortcut: 'r',
  },
};
