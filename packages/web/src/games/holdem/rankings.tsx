import { type Card, HAND_CATEGORIES, type HandCategory } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Example } from '../example.js';
import { CATEGORY_NAMES } from './hand-names.js';

const SAMPLES: Record<HandCategory, [cards: Card[], meaning: () => string]> = {
  straightFlush: [['9H', '8H', '7H', '6H', '5H'], () => t`Five in a row, of one suit`],
  fourOfAKind: [['QS', 'QH', 'QC', 'QD', '4S'], () => t`Four of one rank`],
  fullHouse: [['KS', 'KH', 'KD', '2C', '2H'], () => t`Three of one rank and two of another`],
  flush: [['AC', 'JC', '8C', '6C', '3C'], () => t`Five of one suit`],
  straight: [['8S', '7D', '6C', '5H', '4S'], () => t`Five in a row. An ace can be high or low`],
  threeOfAKind: [['7S', '7H', '7D', 'KC', '2H'], () => t`Three of one rank`],
  twoPair: [['JS', 'JD', '4H', '4C', 'AS'], () => t`Two of one rank and two of another`],
  pair: [['9S', '9D', 'AH', '8C', '3S'], () => t`Two of one rank`],
  highCard: [['AD', 'JS', '8H', '5C', '2D'], () => t`None of these: the highest card counts`],
};

/** What beats what. */
export const Rankings = () => (
  <section className="rankings">
    <h2>{t`The hands, from best to worst`}</h2>
    <ol>
      {HAND_CATEGORIES.toReversed().map((category) => (
        <li key={category}>
          <Example game="holdem" cards={SAMPLES[category][0]} />
          <p>
            <strong>{CATEGORY_NAMES[category]()}</strong> {SAMPLES[category][1]()}
          </p>
        </li>
      ))}
    </ol>
  </section>
);
