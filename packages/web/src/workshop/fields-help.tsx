import type { BotLanguage } from '@baize/protocol';
import type { GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { gameHelp } from './game-help.js';

const FIELDS: [path: string, meaning: string][] = [
  ['choices', t`The moves that you may make now. Each has a move, and perhaps a min and a max, or a cost.`],
  [
    'me.cards',
    t`Your cards, each a rank and a suit: "AS" is the ace of spades, and "TD" the ten of diamonds.`,
  ],
  ['me.chips', t`The chips that you have left to bet with.`],
  ['me.stake', t`What you have put into the pot in this hand.`],
  [
    'hand.players',
    t`Everyone in the hand, with the same fields as you, a playerId and a status. Cards that you can’t see are left empty.`,
  ],
  [
    'hand.steps',
    t`The moves so far. Each has a move, perhaps an amount, and its maker’s position among the players.`,
  ],
  [
    'finished',
    t`The hands that have ended since you were last asked, each with its result. A bot can learn from them.`,
  ],
];

const Terms = ({ terms }: { terms: [string, string][] }) => (
  <dl className="bench__terms">
    {terms.map(([term, meaning]) => (
      <div key={term}>
        <dt>
          <code dir="ltr" translate="no">
            {term}
          </code>
        </dt>
        <dd>{meaning}</dd>
      </div>
    ))}
  </dl>
);

export function FieldsHelp({ game, language }: { game: GameId; language: BotLanguage }) {
  const { answers, fields } = gameHelp[game];
  const isPython = language === 'python';
  const written = (path: string) =>
    `decision${path
      .split('.')
      .map((name) => (isPython ? `["${name}"]` : `.${name}`))
      .join('')}`;
  const [print, decide] = [isPython ? 'print()' : 'console.log()', 'decide(decision)'];
  return (
    <div className="bench__stack">
      <p>
        <Trans>
          At each of your turns, <code>{decide}</code> is called and has one second to return a move.
          Variables outside it keep their values from turn to turn. What it gives <code>{print}</code> is
          shown after a run.
        </Trans>{' '}
        <Link href={`/rules/${game}`}>{t`The game’s rules`}</Link>
      </p>
      <h2>{t`What it returns`}</h2>
      <Terms
        terms={answers.map(([answer, meaning]) => [JSON.stringify(answer).replace(/[:,]/g, '$& '), meaning])}
      />
      <h2>{t`What it is told`}</h2>
      <Terms terms={[...FIELDS, ...fields].map(([path, meaning]) => [written(path), meaning])} />
    </div>
  );
}
