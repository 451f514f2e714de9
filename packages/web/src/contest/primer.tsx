import { type ContestOptions, estimateMinutes, games } from '@baize/rules';
import { formatChips } from '../design/numbers.js';
import { Section } from '../frame/page.js';
import { RulesGuide } from '../rules/rules-guide.js';
import { counted } from './words.js';

/** The rules, for someone who is waiting to play. */
export function Primer({ options, entrants }: { options: ContestOptions; entrants: number }) {
  const { game, stack, rounds, minutes, minBet, maxBet, turnSeconds } = options;
  const { title, playersCanDeal } = games[game];
  const estimate = estimateMinutes(options, Math.max(entrants, 2));
  return (
    <Section title={`How to play ${title}`}>
      <RulesGuide game={game} />
      <h3 className="contest-primer__title">In this contest</h3>
      <ul className="contest-primer">
        <li>
          Everyone starts with {counted(stack, 'chip')}, and the most chips after {counted(rounds, 'round')}{' '}
          wins. Your own balance is not touched.
        </li>
        <li>
          Bets are {formatChips(minBet)} to {formatChips(maxBet)}.{' '}
          {playersCanDeal
            ? 'You take turns to deal, and the dealer matches every bet.'
            : 'The house deals, and nobody may pass.'}
        </li>
        <li>
          You have {turnSeconds} seconds for a turn. Miss two, and the table moves for you until you are back.
        </li>
        <li>
          {rounds > 1 && 'After each round you are seated by rank, so the leaders meet. '}
          {minutes === estimate
            ? `It ends after ${counted(minutes, 'minute')} at the latest.`
            : `It takes about ${counted(estimate, 'minute')}.`}
        </li>
      </ul>
    </Section>
  );
}
