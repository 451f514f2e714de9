import { MAX_LENGTH } from '@baize/protocol';
import {
  DEFAULT_BETS,
  GAME_IDS,
  type GameId,
  games,
  PLAYERS_DEAL_MAX_BET,
  resolveOptions,
  seatRange,
  type TableRequest,
  TURN_SECONDS,
} from '@baize/rules';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { Dialog } from '../design/dialog.js';
import { Field, Form, type Typed } from '../design/form.js';
import { Segments } from '../design/segments.js';
import { Switch } from '../design/switch.js';
import { requireAccount, useRoomState } from '../session/session.js';
import { GameChoice } from './game-choice.js';
import './host-dialog.css';
import { defaultTableName, openTable } from './open-table.js';

const CLOCKS = [TURN_SECONDS.min, 20, TURN_SECONDS.default, 60, 120, TURN_SECONDS.max].map(
  (seconds) => [seconds, seconds < 60 ? `${seconds}s` : `${seconds / 60}m`] as const,
);

const numbered = (numbers: readonly number[]) => numbers.map((number) => [number, number] as const);
const DEALERS = [
  ['players', 'The players'],
  ['house', 'The house'],
] as const;

const seatingOf = (game: GameId, dealer: 'house' | 'players') => ({
  dealer,
  seats: seatRange({ game, dealer }).max,
});
const defaultsOf = (game: GameId) => ({
  game,
  ...seatingOf(game, games[game].playersCanDeal ? 'players' : 'house'),
  decks: games[game].decks[0],
  carryOver: false,
});

export function HostDialog({ onClose }: { onClose: () => void }) {
  const [, navigate] = useLocation();
  const ownName = useRoomState(({ account }) => account?.displayName);
  const isMuted = useRoomState(({ account }) => account?.muted);
  const ceiling = useRoomState(({ info }) => info?.maxBet ?? Infinity);
  const [picked, setPicked] = useState({
    ...defaultsOf(GAME_IDS[0]),
    turnSeconds: Number(TURN_SECONDS.default),
    private: true,
    chat: true,
    spectators: true,
    hints: true,
  });
  const pick = (change: Partial<typeof picked>) => setPicked({ ...picked, ...change });
  const toggle = (name: 'carryOver' | 'private' | 'chat' | 'spectators' | 'hints') => ({
    checked: picked[name],
    onChange: (checked: boolean) => pick({ [name]: checked }),
  });
  const playersDeal = picked.dealer === 'players';
  const bets = playersDeal ? { ...DEFAULT_BETS, maxBet: PLAYERS_DEAL_MAX_BET } : DEFAULT_BETS;
  const seats = seatRange(picked);
  const limit = (name: keyof typeof DEFAULT_BETS) => ({
    name,
    type: 'number',
    inputMode: 'numeric' as const,
    min: 1,
    required: true,
    defaultValue: Math.min(bets[name], ceiling),
  });
  const game = games[picked.game];

  async function create(typed: Typed, form: HTMLFormElement) {
    const request: TableRequest = {
      ...picked,
      waitForHost: picked.private,
      name: typed('name').trim() || undefined,
      minBet: Number(typed('minBet')),
      maxBet: Number(typed('maxBet')),
      dealerBet: game.dealerBets ? Number(typed('dealerBet')) : undefined,
    };
    // The server checks too, but nobody should be asked to log in for a table that it will refuse.
    const resolved = resolveOptions(request, ceiling);
    if (!resolved.ok) throw new Error(resolved.message);
    const room = await requireAccount();
    const address = room && (await openTable(room, request));
    if (address && form.isConnected) navigate(address, { state: { share: true } });
  }

  return (
    <Dialog open wide onClose={onClose} title="Host a table" className="host">
      <Form action="Open the table" onSubmit={create}>
        <GameChoice value={picked.game} onChange={(id) => pick(defaultsOf(id))} />
        <div className="host__columns">
          <div className="form">
            {game.playersCanDeal && (
              <div>
                <Segments
                  titled
                  legend="Who deals"
                  options={DEALERS}
                  value={picked.dealer}
                  onChange={(dealer) => pick(seatingOf(picked.game, dealer))}
                />
                <small className="soft">
                  {playersDeal
                    ? 'You take turns to deal, and play for each other’s chips.'
                    : 'Everyone plays against a dealer who matches any bet.'}
                </small>
              </div>
            )}
            <Field
              label="Table name"
              name="name"
              autoComplete="off"
              maxLength={MAX_LENGTH.tableName}
              disabled={isMuted}
              placeholder={isMuted ? 'Staff have muted you' : (defaultTableName(ownName, []) ?? 'Friday night')}
            />
            <div className="host__limits">
              <Field label="Minimum bet" {...limit('minBet')} />
              <Field key={picked.dealer} label="Maximum bet" {...limit('maxBet')} />
              {game.dealerBets && (
                <Field label={playersDeal ? 'First-bet limit' : 'Dealer bet'} {...limit('dealerBet')} />
              )}
              <small className="soft">
                With a maximum above {DEFAULT_BETS.maxBet}, the table is unranked.
              </small>
            </div>
            <Segments
              titled
              legend="Seats"
              options={numbered(
                Array.from({ length: seats.max - seats.min + 1 }, (_, index) => seats.min + index),
              )}
              value={picked.seats}
              onChange={(seats) => pick({ seats })}
            />
            <Segments
              titled
              legend="Time for a turn"
              options={CLOCKS}
              value={picked.turnSeconds}
              onChange={(turnSeconds) => pick({ turnSeconds })}
            />
          </div>
          <div className="host__switches">
            <Switch
              label="Private"
              hint="Only those with the link get in, and you start the first hand."
              {...toggle('private')}
            />
            <Switch label="Spectators" {...toggle('spectators')} />
            <Switch label="Chat" {...toggle('chat')} />
            <Switch label="Hints" hint="Players may see their odds." {...toggle('hints')} />
            {game.carriesOver && (
              <Switch label="Carry-over" hint="No full shuffle between hands." {...toggle('carryOver')} />
            )}
            {game.decks.length > 1 && (
              <Segments
                titled
                legend="Decks"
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
