import { BaizeError } from '@baize/client';
import { MAX_LENGTH } from '@baize/protocol';
import { type GameId, games, resolveOptions, seatRange, TURN_SECONDS } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { Dialog } from '../design/dialog.js';
import { Field, Form, type Typed } from '../design/form.js';
import { Segments } from '../design/segments.js';
import { Switch } from '../design/switch.js';
import { OFFERED_GAMES } from '../games/introductions.js';
import { requireAccount, useAccount, useRoomState } from '../session/session.js';
import { useAnswer } from '../session/use-answer.js';
import { GameChoice } from './game-choice.js';
import './host-dialog.css';
import { defaultTableName, openTable } from './open-table.js';
import { StakeFields, type TypedStakes, withStakes } from './stake-fields.js';

const CLOCK_SECONDS = [TURN_SECONDS.min, 20, TURN_SECONDS.default, 60, 120, TURN_SECONDS.max];

function clockLabel(seconds: number): string {
  const minutes = seconds / 60;
  return seconds < 60
    ? t({ message: `${seconds}s`, comment: 'Seconds, as short as can be' })
    : t({ message: `${minutes}m`, comment: 'Minutes, as short as can be' });
}

const numbered = (numbers: readonly number[]) => numbers.map((number) => [number, number] as const);

const seatingOf = (game: GameId, dealer: 'house' | 'players' | undefined) => ({
  dealer,
  seats: seatRange({ game, dealer }).max,
});
const defaultsOf = (game: GameId) => ({
  game,
  ...seatingOf(game, games[game].playersCanDeal ? 'players' : undefined),
  decks: games[game].decks[0],
  carryOver: false,
});

export function HostDialog({ onClose }: { onClose: () => void }) {
  const [, navigate] = useLocation();
  const account = useAccount();
  const ownTables = useAnswer('GET /api/me/tables', account && {}).data?.tables ?? [];
  const ceiling = useRoomState(({ info }) => info?.maxBet ?? Infinity);
  const [stakes, setStakes] = useState<TypedStakes>({});
  const [picked, setPicked] = useState({
    ...defaultsOf(OFFERED_GAMES[0]),
    turnSeconds: Number(TURN_SECONDS.default),
    private: true,
    freeChips: undefined as boolean | undefined,
    chat: true,
    spectators: true,
    hints: true,
  });
  const pick = (change: Partial<typeof picked>) => setPicked({ ...picked, ...change });
  const toggle = (name: 'carryOver' | 'private' | 'chat' | 'spectators' | 'hints') => ({
    checked: picked[name],
    onChange: (checked: boolean) => pick({ [name]: checked }),
  });
  const game = games[picked.game];
  const seats = seatRange(picked);
  // Friends play for free chips unless their host says otherwise.
  const freeChips = game.stakeOptions.includes('freeChips')
    ? (picked.freeChips ?? picked.private)
    : undefined;
  const table = { ...picked, freeChips, waitForHost: picked.private };

  async function create(typed: Typed, form: HTMLFormElement) {
    const { request, unread: field } = withStakes(
      { ...table, name: typed('name').trim() || undefined },
      stakes,
    );
    if (field) throw new Error(t`“${field}” must be a whole number.`);
    // The server checks too, but nobody should be asked to log in for a table that it will refuse.
    const resolved = resolveOptions(request, ceiling);
    if (!resolved.ok) throw new BaizeError(resolved);
    const room = await requireAccount();
    const address = room && (await openTable(room, request));
    if (address && form.isConnected) navigate(address, { state: { share: true } });
  }

  return (
    <Dialog open wide onClose={onClose} title={t`Host a table`} className="host">
      <Form action={t`Open the table`} onSubmit={create}>
        <GameChoice value={picked.game} onChange={(id) => pick(defaultsOf(id))} />
        <div className="host__columns">
          <div className="form">
            {game.playersCanDeal && (
              <div>
                <Segments
                  titled
                  legend={t`Who deals`}
                  options={
                    [
                      ['players', t`The players`],
                      ['house', t`The house`],
                    ] as const
                  }
                  value={picked.dealer ?? 'house'}
                  onChange={(dealer) => pick(seatingOf(picked.game, dealer))}
                />
                <small className="soft">
                  {picked.dealer === 'players'
                    ? t`You take turns to deal, and play for each other’s chips.`
                    : t`Everyone plays against a dealer who matches any bet.`}
                </small>
              </div>
            )}
            {freeChips !== undefined && (
              <Switch
                label={t`Free chips`}
                hint={
                  freeChips
                    ? t`Everyone gets a stack from the table, and can buy in again. No balance changes.`
                    : t`Stacks are bought from each player’s balance, and go back to it.`
                }
                checked={freeChips}
                onChange={(checked) => pick({ freeChips: checked })}
              />
            )}
            <StakeFields table={table} ceiling={ceiling} typed={stakes} onChange={setStakes} />
            <Segments
              titled
              legend={t`Seats`}
              options={numbered(
                Array.from({ length: seats.max - seats.min + 1 }, (_, index) => seats.min + index),
              )}
              value={picked.seats}
              onChange={(seats) => pick({ seats })}
            />
            <Segments
              titled
              legend={t`Time for a turn`}
              options={CLOCK_SECONDS.map((seconds) => [seconds, clockLabel(seconds)] as const)}
              value={picked.turnSeconds}
              onChange={(turnSeconds) => pick({ turnSeconds })}
            />
          </div>
          <div className="host__switches">
            <Field
              label={t`Table name`}
              name="name"
              dir="auto"
              autoComplete="off"
              maxLength={MAX_LENGTH.tableName}
              disabled={account?.muted}
              placeholder={
                account?.muted
                  ? t`Staff have muted you`
                  : (defaultTableName(account?.displayName, ownTables) ?? t`Friday night`)
              }
            />
            <Switch
              label={t`Private`}
              hint={t`Only those with the link get in, and you start the first hand.`}
              {...toggle('private')}
            />
            <Switch label={t`Spectators`} {...toggle('spectators')} />
            <Switch label={t`Chat`} {...toggle('chat')} />
            <Switch label={t`Hints`} hint={t`Players may see their odds.`} {...toggle('hints')} />
            {game.carriesOver && (
              <Switch
                label={t`Carry-over`}
                hint={t`No full shuffle between hands.`}
                {...toggle('carryOver')}
              />
            )}
            {game.decks.length > 1 && (
              <Segments
                titled
                legend={t`Decks`}
                options={numbered(game.decks)}
                value={picked.decks}
                onChange={(decks) => pick({ decks })}
              />
            )}
          </div>
        </div>
      </Form>
    </Dialog>
  );
}
