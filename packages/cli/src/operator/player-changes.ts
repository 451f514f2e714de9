import { randomBytes } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { MAX_CHIPS } from '@baize/rules';
import { operator } from '@baize/server';
import { type Command, Option } from 'commander';
import { addSettings, wholeNumber } from '../setting.js';
import { inRoom, print, playerCommand, type RoomOptions } from './room-command.js';
import { chipsText } from './words.js';

interface PasswordOptions {
  password?: string;
  passwordStdin?: boolean;
  legacyHashes?: boolean;
}

type DetailOptions = operator.Details & { chips?: number };

function withPasswordOptions(command: Command): Command {
  command
    .option('--password <text>', 'the password; without one, Baize makes one up and prints it')
    .addOption(
      new Option('--password-stdin', 'read it from standard input, unseen by other users').conflicts(
        'password',
      ),
    );
  return addSettings(command, [
    { flags: '--legacy-hashes', help: 'write it to the players file as unsalted SHA-256' },
  ]);
}

const withDetailOptions = (command: Command) =>
  command
    .option('--name <text>', 'full name')
    .option('--email <address>', 'e-mail address')
    .option('--birthdate <date>', 'like 2001-12-31');

async function passwordOf({ password, passwordStdin, legacyHashes = false }: PasswordOptions) {
  const given = passwordStdin ? (await text(process.stdin)).replace(/\r?\n$/, '') : password;
  const madeUp = given === undefined ? randomBytes(8).toString('hex') : undefined;
  return { password: given ?? madeUp ?? '', legacyHashes, madeUp };
}

/** Makes a change and prints the account, or a sentence about it. A password that Baize made up is shown this once. */
async function change(
  options: RoomOptions,
  command: (room: operator.OperatorContext) => Promise<operator.PlayerReport>,
  sentence: (player: operator.PlayerReport) => string,
  password?: string,
): Promise<void> {
  const player = await inRoom(options, 'change', command);
  print(options, { ...player, password }, () => [
    sentence(player),
    ...(password ? [`Password: ${password}`] : []),
  ]);
}

const balanceOf = ({ login, chips }: operator.PlayerReport) => `${login} has ${chipsText(chips)}.`;

async function add(login: string, options: RoomOptions & PasswordOptions & DetailOptions) {
  const password = await passwordOf(options);
  await change(
    options,
    async (room) =>
      operator.addPlayer(
        room,
        login,
        options.chips ?? (await operator.readStartChips(room.store)),
        password,
        options,
      ),
    (player) => `Added ${player.login} with ${chipsText(player.chips)}.`,
    password.madeUp,
  );
}

async function edit(
  login: string,
  options: RoomOptions & DetailOptions & { staff?: boolean },
  command: Command,
) {
  const { staff } = options;
  if ((options.name ?? options.email ?? options.birthdate ?? options.chips ?? staff) === undefined) {
    command.error(
      'error: say what to change, with --name, --email, --birthdate, --chips, --staff or --no-staff',
    );
  }
  const role = staff === undefined ? '' : ` ${staff ? 'They are staff.' : 'They are not staff.'}`;
  await change(
    options,
    (room) => operator.editPlayer(room, login, options, options.chips),
    (player) => `Saved. ${balanceOf(player)}${role}`,
  );
}

async function resetPassword(login: string, options: RoomOptions & PasswordOptions) {
  const password = await passwordOf(options);
  await change(
    options,
    (room) => operator.resetPassword(room, login, password),
    (player) => `${player.login} has a new password, and is signed out everywhere.`,
    password.madeUp,
  );
}

const remove = (login: string, options: RoomOptions) =>
  change(
    options,
    (room) => operator.removePlayer(room, login),
    (player) => `Removed ${player.login}; ${chipsText(player.chips)} went back to the house.`,
  );

const rename = (login: string, name: string | undefined, options: RoomOptions) =>
  change(
    options,
    (room) => operator.renamePlayer(room, login, name),
    (player) => `${login} is now ${player.displayName}.`,
  );

const grant = (login: string, chips: number, options: RoomOptions) =>
  change(options, (room) => operator.grantChips(room, login, chips), balanceOf);

const setBanned = (banned: boolean) => (login: string, options: RoomOptions) =>
  change(
    options,
    (room) => operator.setBanned(room, login, banned),
    (player) => `${player.login} ${banned ? 'is banned, and signed out everywhere' : 'can log in again'}.`,
  );

export function addChangeCommands(players: Command): void {
  withPasswordOptions(withDetailOptions(playerCommand(players, 'add', 'make an account')))
    .option(
      '--chips <count>',
      "chips to start with (default: the room's startChips)",
      wholeNumber(0, MAX_CHIPS),
    )
    .action(add);
  withDetailOptions(playerCommand(players, 'edit', "change an account's details, balance or role"))
    .option('--chips <count>', 'the new balance', wholeNumber(0, MAX_CHIPS))
    .option('--staff', 'let the account use the staff console')
    .option('--no-staff', 'take that away')
    .action(edit);
  playerCommand(players, 'rename', "change a member's login, or the name that a guest goes by")
    .argument('[name]', 'without one, Baize makes one up')
    .action(rename);
  playerCommand(players, 'remove', 'erase an account; its chips go to the house').action(remove);
  withPasswordOptions(
    playerCommand(players, 'reset-password', 'set a password and sign the player out'),
  ).action(resetPassword);
  playerCommand(players, 'grant', 'give chips from the house')
    .argument('<chips>', 'a negative number takes them back', wholeNumber(-MAX_CHIPS, MAX_CHIPS))
    .action(grant);
  playerCommand(players, 'ban', 'sign a player out and keep them out').action(setBanned(true));
  playerCommand(players, 'unban', 'let a banned player back in').action(setBanned(false));
}
