import { CONTEST_DEFAULTS, CONTEST_MAX } from '@baize/rules';
import { formatChips } from '../design/numbers.js';
import type { Chapter } from './presentation.js';

export const CONTEST_CHAPTERS: Chapter[] = [
  {
    heading: 'Entering',
    rules: [
      `A contest takes 2 to ${formatChips(CONTEST_MAX.entrants)} entrants. Open its link, scan its QR code, or type its code on the front page.`,
      'You can enter until the last round begins. A latecomer is seated in the next round, with a full stack.',
      'The host need not play. They start the contest, and can pause it between hands, end it early, add bots and remove an entrant.',
    ],
  },
  {
    heading: 'Chips',
    rules: [
      `Everyone starts with the same stack, ${CONTEST_DEFAULTS.stack} unless the host chooses another, and carries it from round to round.`,
      'The chips belong to the contest. There is no fee, prize or refill, and your own balance is not touched.',
    ],
  },
  {
    heading: 'Rounds',
    rules: [
      'Each round is played at tables of up to five. The first is drawn at random. Later rounds seat by standing, so the leaders meet at table 1.',
      'In HighLow Sum the players deal, and a round’s hands are rounded up so that all at a table deal equally often. In Pontoon the house deals, and nobody may pass.',
      'Hands follow one another unasked. Miss two turns running and the table moves for you at once, until you say that you are back. You are still dealt in, so staying away protects no lead.',
      'The next round begins when every table has finished.',
    ],
  },
  {
    heading: 'Winning',
    rules: [
      'The contest ends after its last round, at its time limit, or when fewer than two have chips. Hands in play are finished first.',
      'The most chips wins, and equal chips share a rank. Those out of chips rank by the round in which they went out.',
      'Someone who withdraws or is removed is listed last, without a rank. If you withdraw and come back, you have the chips that you left with, but no more than a starting stack.',
    ],
  },
];
