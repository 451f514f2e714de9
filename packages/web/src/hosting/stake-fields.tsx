import { games, isRanked, resolveOptions, type TableRequest } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Field } from '../design/form.js';
import { readWholeNumber } from '../words/numbers.js';

const labelsFor = ({ dealer }: TableRequest) => ({
  minBet: t`Minimum bet`,
  maxBet: t`Maximum bet`,
  dealerBet: dealer === 'players' ? t`First-bet limit` : t`Dealer bet`,
  smallBlind: t`Small blind`,
  bigBlind: t`Big blind`,
  ante: t`Ante`,
  minBuyIn: t`Minimum buy-in`,
  maxBuyIn: t`Maximum buy-in`,
});
type Stake = keyof ReturnType<typeof labelsFor>;

/** What the host has typed. The rules fill in the rest to fit it. */
export type TypedStakes = Partial<Record<Stake, string>>;

function stakesOf(table: TableRequest): Stake[] {
  const { stakeOptions, dealerBets } = games[table.game];
  return (Object.keys(labelsFor(table)) as Stake[]).filter(
    (stake) => stakeOptions.includes(stake) && (stake !== 'dealerBet' || dealerBets),
  );
}

/** The table with the stakes that were typed, and the first of those that is no whole number, by its label. */
export function withStakes(
  table: TableRequest,
  typed: TypedStakes,
): { request: TableRequest; unread?: string } {
  const request = { ...table };
  for (const stake of stakesOf(table)) {
    const text = typed[stake]?.trim();
    const chips = text ? readWholeNumber(text) : undefined;
    if (chips === null) return { request, unread: labelsFor(table)[stake] };
    request[stake] = chips;
  }
  return { request };
}

interface Props {
  table: TableRequest;
  ceiling: number;
  typed: TypedStakes;
  onChange: (typed: TypedStakes) => void;
}

/** Whichever amounts the game is played for. Those that the host leaves alone follow the others. */
export function StakeFields({ table, ceiling, typed, onChange }: Props) {
  const labels = labelsFor(table);
  const resolved = resolveOptions(withStakes(table, typed).request, ceiling);
  const shown = resolved.ok ? resolved : resolveOptions(table, ceiling);
  const amounts: Partial<Record<Stake, number>> = shown.ok ? shown.options : {};
  return (
    <div className="host__limits">
      {stakesOf(table).map((stake) => (
        <Field
          key={stake}
          label={labels[stake]}
          inputMode="numeric"
          autoComplete="off"
          value={typed[stake] ?? amounts[stake] ?? ''}
          placeholder={amounts[stake]?.toString()}
          onChange={({ target }) => onChange({ ...typed, [stake]: target.value })}
        />
      ))}
      <small className="soft">
        {!table.private && resolved.ok && isRanked(resolved.options)
          ? `${t`Winnings here count on the leaders’ board.`} ${t`Hands against bots or guests don’t count.`}`
          : t`Winnings count on the leaders’ board only at public tables with modest stakes.`}
      </small>
    </div>
  );
}
