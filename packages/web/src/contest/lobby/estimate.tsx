import { type ContestOptions, estimateMinutes, handsAtTable, hasBlinds, stakesAt } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { figuresOf } from '../terms.js';
import { isKnockout } from '../words.js';

const USUAL_TABLE = 5;
const MAX_LEVELS_SHOWN = 20;

function OfKnockout({ options, players }: { options: ContestOptions; players: number }) {
  const minutes = estimateMinutes(options, players);
  const count = Math.min(MAX_LEVELS_SHOWN, Math.ceil((60 * minutes) / (options.levelSeconds ?? 1)));
  const levels = Array.from({ length: count }, (_, index) => figuresOf(stakesAt(options, index + 1)));
  return (
    <>
      <Trans>
        <b>
          About <Plural value={minutes} one="# minute" other="# minutes" />
        </b>{' '}
        for <Plural value={players} one="# player" other="# players" />.
      </Trans>{' '}
      {hasBlinds(options.game)
        ? t`The blinds rise until one player is left:`
        : t`The bets rise until one player is left:`}
      <small dir="ltr" className="contest-form__levels">
        {levels.map((figures, index) => (
          <span key={index}>{figures}</span>
        ))}
        <span>…</span>
      </small>
    </>
  );
}

function OfRounds({ options }: { options: ContestOptions }) {
  const minutes = estimateMinutes(options, USUAL_TABLE);
  const hands = handsAtTable(options, USUAL_TABLE);
  return (
    <>
      <Trans>
        <b>
          About <Plural value={minutes} one="# minute" other="# minutes" />
        </b>{' '}
        at tables of five.
      </Trans>{' '}
      {hands !== options.hands &&
        t`Such a table plays ${hands} hands a round, so that all deal equally often.`}
    </>
  );
}

export const Estimate = ({ options, players }: { options: ContestOptions; players: number }) =>
  isKnockout(options) ? <OfKnockout {...{ options, players }} /> : <OfRounds options={options} />;
