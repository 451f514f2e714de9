import { type ContestOptions, estimateMinutes, games, hasBlinds, OPEN_LEVELS } from '@baize/rules';
import { plural, t } from '@lingui/core/macro';
import { formatWait } from '../design/numbers.js';
import { Section } from '../frame/page.js';
import { introductions } from '../games/introductions.js';
import { RulesGuide } from '../rules/rules-guide.js';
import { figuresOf } from './terms.js';
import { isKnockout } from './words.js';

function dealingOf(options: ContestOptions): string {
  const figures = figuresOf(options);
  if (hasBlinds(options.game))
    return t`The blinds are ${figures}, and you post them even while you are away.`;
  return games[options.game].playersCanDeal
    ? t`Bets are ${figures}. You take turns to deal, and the dealer matches every bet.`
    : t`Bets are ${figures}. The house deals, and nobody may pass.`;
}

function ofKnockout(options: ContestOptions): string[] {
  const { stack, levelSeconds = 0, reentries = 0 } = options;
  const [time, levels] = [formatWait(levelSeconds), OPEN_LEVELS];
  return [
    t`Everyone starts with ${plural(stack, { one: '# chip', other: '# chips' })}, and the last player with chips wins. Your own balance is not touched.`,
    dealingOf(options),
    t({
      message: `The stakes rise every ${time}. You may be moved to another table, to keep the tables even.`,
      comment: 'time is such as 2:30',
    }),
    reentries === 0
      ? t`Once you are out, you can watch and chat to the end.`
      : t`If you go out in the first ${levels} levels, you can come back ${plural(reentries, { one: 'once', other: '# times' })}.`,
  ];
}

function ofRounds(options: ContestOptions): string[] {
  const { stack, rounds } = options;
  return [
    t`Everyone starts with ${plural(stack, { one: '# chip', other: '# chips' })}, and the most chips after ${plural(rounds, { one: '# round', other: '# rounds' })} wins. Your own balance is not touched.`,
    dealingOf(options),
    t`Miss most of your turns, and you rank below everyone who didn’t.`,
    ...(rounds > 1 ? [t`After each round you are seated by rank, so the leaders meet.`] : []),
  ];
}

/** The rules, for someone who is waiting to play. */
export function Primer({ options, entrants }: { options: ContestOptions; entrants: number }) {
  const { game, minutes, turnSeconds } = options;
  const title = introductions[game].title();
  const estimate = estimateMinutes(options, Math.max(entrants, 2));
  const rules = [
    ...(isKnockout(options) ? ofKnockout(options) : ofRounds(options)),
    t`A turn can take up to ${turnSeconds} seconds, but slow turns use up your time bank. Miss two, and the table moves for you until you are back.`,
    minutes === estimate
      ? plural(estimate, {
          one: 'It ends after # minute at the latest.',
          other: 'It ends after # minutes at the latest.',
        })
      : plural(estimate, { one: 'It takes about # minute.', other: 'It takes about # minutes.' }),
  ];
  return (
    <Section title={t`How to play ${title}`}>
      <RulesGuide game={game} />
      <h3 className="contest-primer__title">{t`In this contest`}</h3>
      <ul className="contest-primer">
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </Section>
  );
}
