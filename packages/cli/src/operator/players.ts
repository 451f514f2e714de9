import { operator } from '@baize/server';
import type { Command } from 'commander';
import { wholeNumber } from '../setting.js';
import { inColumns } from './columns.js';
import { addEnrolCommand } from './enrol.js';
import { addChangeCommands } from './player-changes.js';
import { addFileCommands } from './player-files.js';
import { inRoom, print, playerCommand, roomCommand, type RoomOptions } from './room-command.js';
import { playersText } from './words.js';

const DEFAULT_ENTRIES = 50;
const MAX_ENTRIES = 1_000_000;

const standingOf = ({ staff, muted, banned, guest }: operator.PlayerReport) =>
  [staff && 'staff', muted && 'muted', banned && 'banned', guest && 'guest'].filter(Boolean).join(', ');

async function list(options: RoomOptions & { guests?: boolean }): Promise<void> {
  const players = await inRoom(options, 'read', (room) =>
    operator.listPlayers(room, options.guests === true),
  );
  const rows = players.map((player) => {
    const { login, chips, staked, name, email, lastLoginAt } = player;
    return [
      login,
      chips,
      staked,
      player.guest ? player.displayName : name,
      email,
      lastLoginAt?.slice(0, 10) ?? '',
      standingOf(player),
    ];
  });
  const heading = ['Login', 'Chips', 'Staked', 'Name', 'E-mail', 'Last log-in', ''];
  print(options, { players }, () => [
    ...(rows.length > 0 ? inColumns([heading, ...rows]) : []),
    `${playersText(players.length)}.`,
  ]);
}

async function show(login: string, options: RoomOptions & { entries: number }): Promise<void> {
  const player = await inRoom(options, 'read', (room) => operator.showPlayer(room, login, options.entries));
  const facts = [
    ['Login', player.login],
    ['Goes by', player.displayName === player.login ? '' : player.displayName],
    ['Standing', standingOf(player)],
    [
      'Chips',
      player.staked > 0 ? `${player.chips}, and ${player.staked} in unfinished hands` : `${player.chips}`,
    ],
    ['Name', player.name],
    ['E-mail', player.email],
    ['Birthdate', player.birthdate],
    ['Created', player.createdAt],
    ['Last log-in', player.lastLoginAt ?? 'never'],
  ];
  const entries = player.ledger.map(({ at, amount, balance, reason, handId }) => [
    at,
    amount,
    balance,
    reason,
    handId ?? '',
  ]);
  print(options, player, () => [
    ...inColumns(facts.filter(([, value]) => value !== '')),
    '',
    ...(entries.length > 0
      ? inColumns([['Time', 'Chips', 'Balance', 'Reason', 'Hand'], ...entries])
      : ['No ledger entries.']),
  ]);
}

export function addPlayersCommands(program: Command): void {
  const players = program
    .command('players')
    .description("run the room's accounts, with the server running or stopped");
  roomCommand(players, 'list', 'list the accounts').option('--guests', 'include guests').action(list);
  playerCommand(players, 'show', 'show an account and its ledger')
    .option(
      '--entries <count>',
      'how many of the newest ledger entries',
      wholeNumber(0, MAX_ENTRIES),
      DEFAULT_ENTRIES,
    )
    .action(show);
  addChangeCommands(players);
  addFileCommands(players);
  addEnrolCommand(players);
}
