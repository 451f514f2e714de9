import { type ContestOptions, estimateMinutes, games } from '@baize/rules';
import { plural, t } from '@lingui/core/macro';
import { formatChips } from '../design/numbers.js';
import { Section } from '../frame/page.js';
import { RulesGuide } from '../rules/rules-guide.js';

function stakesOf({ game, minBet, maxBet }: ContestOptions): string {
  const [least, most] = [formatChips(minBet), formatChips(maxBet)];
  return games[game].playersCanDeal
    ? t`Bets are ${least} to ${most}. You take turns to deal, and the dealer matches every bet. A round goes on until all at your table have dealt equally often.`
    : t`Bets are ${least} to ${most}. The house deals, and nobody may pass.`;
}

/** The rules, for someone who is waiting to play. */
export function Primer({ options, entrants }: { options: ContestOptions; entrants: number }) {
  const { game, stack, rounds, minutes, turnSeconds } = options;
  const { title } = games[game];
  const estimate = estimateMinutes(options, Math.max(entrants, 2));
  return (
    <Section title={t`How to play ${title}`}>
      <RulesGuide game={game} />
      <h3 className="contest-primer__title">{t`In this contest`}</h3>
      <ul className="contest-primer">
        <li>
          {t`Everyone starts with ${plural(stack, { one: '# chip', other: '# chips' })}, and the most chips after ${plural(rounds, { one: '# round', other: '# rounds' })} wins. Your own balance is not touched.`}
        </li>
        <li>{stakesOf(options)}</li>
        <li>
          {t`You have ${turnSeconds} seconds for a turn. Miss two, and the table moves for you until you are back. Miss most of them, and you rank below everyone who didn’t.`}
        </li>
        <li>
          {rounds > 1 && t`After each round you are seated by rank, so the leaders meet.`}{' '}
          {minutes === estimate
            ? plural(estimate, {
                one: 'It ends after # minute at the latest.',
                other: 'It ends after # minutes at the latest.',
              })
            : plural(estimate, { one: 'It takes about # minute.', other: 'It takes about # minutes.' })}
        </li>
      </ul>
    </Section>
  );
}
