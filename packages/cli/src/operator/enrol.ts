import { type Enrolment, type ListReading, pupilKey } from '@baize/protocol';
import { MAX_CHIPS, sentence } from '@baize/rules';
import { operator } from '@baize/server';
import type { Command } from 'commander';
import { wholeNumber } from '../setting.js';
import { inColumns } from './columns.js';
import { inRoom, print, roomCommand, type RoomOptions } from './room-command.js';

type Lines = ReturnType<typeof operator.linesByFlags>;

interface Options extends RoomOptions, ListReading {
  class?: string;
  columns?: string;
  take?: number[];
  leaveOut?: number[];
  chips?: number;
  closeRoom?: boolean;
  dryRun?: boolean;
}

const REASONS: Record<NonNullable<Lines[number]['leftOut']>, string> = {
  above: 'stands above the table',
  heading: 'holds headings',
  noName: 'has no name',
  notAName: 'does not look like a name',
  total: 'looks like a total or a row of marks',
  below: 'stands under the table',
  extraCells: 'has more cells than there are headings',
  chosen: 'is named by --leave-out',
};

const lineNumbers = (text: string, earlier: number[] = []) => [
  ...earlier,
  ...text.split(',').map((each) => wholeNumber(1, 1e7)(each.trim())),
];

/** Says where two spellings may be one pupil's. */
function doubtsAbout(taken: Lines, { existing, logins }: Enrolment): string[] {
  const keys = taken.map(({ name }) => pupilKey(name));
  return taken.flatMap(({ line, name }, at) => {
    const pupil = existing.find(({ login }) => login === logins[at]);
    if (pupil)
      return pupil.name.toLowerCase() === name.toLowerCase()
        ? []
        : `Line ${line}: "${name}" looks like "${pupil.name}" (${pupil.login}), who is in the class, and gets no second account. If they are two pupils, list both.`;
    const twin = taken[keys.indexOf(pupilKey(name))];
    return twin && twin.line !== line
      ? `Line ${line}: "${name}" looks like "${twin.name}" on line ${twin.line}. Each gets an account.`
      : [];
  });
}

async function enrol(file: string, options: Options): Promise<void> {
  const list = await operator.readClassList(await operator.readNamedFile(file), options);
  const lines = operator.linesByFlags(list, options);
  const taken = lines.filter(({ leftOut }) => !leftOut);
  const { class: className, dryRun } = options;
  const { added, existing } = await inRoom(options, dryRun ? 'look' : 'change', async (room) => {
    for (const { line, text, leftOut } of lines)
      if (leftOut) room.say(`Line ${line} ${REASONS[leftOut]}, and is left out: ${text}`);
    const chips = options.chips ?? (await operator.readStartChips(room.store));
    const names = taken.map(({ name }) => name);
    const enrolment = await operator.enrol(room, names, {
      class: className,
      dryRun,
      chips,
      legacyHashes: false,
    });
    doubtsAbout(taken, enrolment).forEach(room.say);
    if (options.closeRoom && !dryRun) await operator.closeRoom(room);
    return enrolment;
  });
  const cards = added.map(({ login, password, name }) => [login, password ?? '', name]);
  const accounts = sentence('{n, plural, one {# new account} other {# new accounts}}', { n: added.length });
  const totals = `${accounts}${existing.length > 0 ? `, and ${existing.length} in the class already` : ''}.`;
  print(options, { added }, () => [
    ...(cards.length > 0 ? inColumns([['Login', dryRun ? '' : 'Password', 'Name'], ...cards]) : []),
    ...existing.map(({ login, name }) => `In the class already: ${name} (${login})`),
    dryRun ? `Dry run, so nothing was changed: ${totals}` : `Enrolled: ${totals}`,
    ...(cards.length > 0 && !dryRun ? ['The passwords are shown this once.'] : []),
    ...(options.closeRoom
      ? []
      : [
          'Unless guests and registration are off, strangers can watch these pupils. --close-room turns both off.',
        ]),
  ]);
}

export function addEnrolCommand(players: Command): void {
  roomCommand(players, 'enrol <file>', 'make an account with a login and a password for each name on a list')
    .option('--class <name>', 'put them in this class, leaving out those whom it has already')
    .option('--columns <headings>', 'the columns that hold the name, like "First name,Last name" or 2,1')
    .option('--encoding <name>', 'for text that is not Unicode, like windows-1250')
    .option('--sheet <name>', 'for a workbook with several sheets')
    .option('--leave-out <lines>', 'lines that are not pupils, like 3,17', lineNumbers)
    .option('--take <lines>', 'lines that are pupils, though Baize would leave them out', lineNumbers)
    .option(
      '--chips <count>',
      "chips to start with (default: the room's startChips)",
      wholeNumber(0, MAX_CHIPS),
    )
    .option('--close-room', 'switch guests and registration off, so that visitors see nothing')
    .option('--dry-run', 'show the names and logins, and change nothing')
    .action(enrol);
}
