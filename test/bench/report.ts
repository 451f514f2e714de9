import { printCommands } from './measurements/commands.js';
import type { measureConnections } from './measurements/connections.js';
import type { measureContest } from './measurements/contest.js';
import type { measureCrowd } from './measurements/crowd.js';
import type { Spread, Summary } from './measurements/figures.js';
import type { measureHoldem, measureInterfaces } from './measurements/groups.js';
import type { measureKnockout } from './measurements/knockout.js';
import type { measureMemory } from './measurements/memory.js';
import type { measureNodes } from './measurements/nodes.js';
import type { measurePeers } from './measurements/peers.js';
import { printRoomSize } from './measurements/room-size.js';
import type { measureSimulate } from './measurements/simulate.js';

type ResultOf<Measure extends () => unknown> = Awaited<ReturnType<Measure>>;

const TITLES: Record<string, string> = {
  baize: 'Baize',
  colyseusStored: 'Colyseus, stored',
  colyseus: 'Colyseus, in memory',
  boardgameIo: 'boardgame.io, in memory',
  bareSocketIo: 'Bare Socket.IO, in memory',
  oneNode: 'One',
  twoNodes: 'Two, viewers dealt between them',
  fourNodesApart: "Four, each table's viewers on one",
  othersAlone: 'The other 100 tables, while it rests',
  othersBeside: 'The other 100 tables, while it plays',
  crowded: 'The crowded table',
};

export const fixed = (value: number, digits = 0) =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

const ranged = ({ median, low, high }: Spread, digits = 0, unit = 1) =>
  `${fixed(median / unit, digits)} (${fixed(low / unit, digits)}-${fixed(high / unit, digits)})`;

/** As Markdown, so that it can go into the docs as it is. */
export function printTable(title: string, rows: Record<string, string>[]) {
  const heads = Object.keys(rows[0]);
  const widths = heads.map((head) => Math.max(head.length, ...rows.map((row) => row[head].length)));
  const line = (cells: string[]) =>
    `| ${cells.map((cell, index) => cell.padEnd(widths[index])).join(' | ')} |`;
  const lines = [heads, widths.map((width) => '-'.repeat(width)), ...rows.map((row) => Object.values(row))];
  console.log(`\n${title}\n\n${lines.map(line).join('\n')}`);
}

const costs = (summary: Summary) => ({
  'Actions/s': fixed(summary.actionsPerSecond.median),
  'Actions per CPU-second': ranged(summary.actionsPerCpuSecond),
  'Node + Redis, µs': `${fixed(summary.nodeMicros.median)} + ${fixed(summary.redisMicros.median)}`,
  'p50, ms': fixed(summary.p50Ms.median, 1),
  'p99, ms': ranged(summary.p99Ms, 1),
});

function printTraffic(rows: ResultOf<typeof measureContest>['traffic']) {
  printTable(
    'Standings sent to one viewer, in bytes a second',
    rows.map((row) => ({
      Entrants: fixed(row.entrants),
      'A projector': fixed(row.projectorBytesPerSecond),
      'An entrant': fixed(row.entrantBytesPerSecond),
    })),
  );
}

export const print = {
  peers({ saturated, paced }: ResultOf<typeof measurePeers>) {
    const rowOf = (row: (typeof paced)[number]) => ({
      Server: TITLES[row.name],
      'Baize ÷ it': row.name === 'baize' ? '' : ranged(row.ratio, 2),
      ...costs(row),
    });
    printTable('Saturated', saturated.map(rowOf));
    printTable('At 500 actions/s', paced.map(rowOf));
  },
  memory(rows: ResultOf<typeof measureMemory>) {
    printTable(
      'Memory per idle connection, at 5,000',
      rows.map(({ name, ratio, residentBytes, heapBytes, uncollectedBytes }) => ({
        Server: TITLES[name],
        'Baize ÷ it': name === 'baize' ? '' : ranged(ratio, 2),
        'Resident, KiB': ranged(residentBytes, 1, 1024),
        'Live heap, KiB': ranged(heapBytes, 1, 1024),
        'Resident before collecting, KiB': ranged(uncollectedBytes, 1, 1024),
      })),
    );
  },
  connections(rows: ResultOf<typeof measureConnections>) {
    printTable(
      'Many connections at a human pace',
      rows.map((row) => ({
        Connections: fixed(row.connections),
        ...costs(row),
        'Resident, MiB': fixed(row.residentBytes / 2 ** 20),
      })),
    );
  },
  crowd(rows: ResultOf<typeof measureCrowd>) {
    printTable(
      'One table with 2,000 spectators',
      rows.map(({ name, actions, p50Ms, p99Ms }) => ({
        Tables: TITLES[name],
        Actions: fixed(actions),
        'p50, ms': fixed(p50Ms, 1),
        'p99, ms': fixed(p99Ms, 1),
      })),
    );
  },
  contest(result: ResultOf<typeof measureContest>) {
    printTable(`A contest of ${fixed(result.entrants)} entrants`, [
      {
        'Next tables open, ms': ranged(result.tablesOpenMs),
        'Everyone at theirs, ms': ranged(result.allSeatedMs),
        'CPU per action, µs': ranged(result.contestMicros),
        'At ordinary tables, µs': ranged(result.tablesMicros),
        'Contest ÷ ordinary': ranged(result.cpuRatio, 2),
      },
    ]);
    printTraffic(result.traffic);
  },

  knockout(result: ResultOf<typeof measureKnockout>) {
    printTable(`A knockout of ${fixed(result.entrants)} entrants`, [
      {
        Seconds: fixed(result.seconds),
        'Actions a second': fixed(result.actionsPerSecond),
        'CPU per action, µs': fixed(result.micros),
        Moves: fixed(result.moves),
        'A moved player is seated, ms': ranged(result.seatedMs),
      },
    ]);
    printTable(
      'The same players at ordinary tables',
      Object.entries({ 'As quick to decide': result.busy, Slowed: result.slowed }).map(([pace, row]) => ({
        Pace: pace,
        'Actions a second': fixed(row.actionsPerSecond),
        'CPU per action, µs': fixed(row.micros),
        'Knockout ÷ ordinary': fixed(row.cpuRatio, 2),
      })),
    );
    printTraffic(result.traffic);
  },
  nodes({ rows, storage }: ResultOf<typeof measureNodes>) {
    printTable(
      'Several nodes against one, saturated',
      rows.map((row) => ({
        Nodes: TITLES[row.name],
        'Against one': row.name === 'oneNode' ? '' : ranged(row.ratio, 2),
        ...costs(row),
      })),
    );
    printTable('What Redis stores', [
      {
        'Actions per hand': fixed(storage.actionsPerHand, 1),
        'Bytes to disk per action': fixed(storage.diskBytesPerAction),
        'Ledger bytes per action': fixed(storage.ledgerBytesPerAction),
        'Bytes per stored hand': fixed(storage.bytesPerHand),
      },
    ]);
  },
  holdem({ rules, server }: ResultOf<typeof measureHoldem>) {
    printTable("Six players calling down at hold'em, through the rules alone", [
      {
        'Hands per CPU-second': ranged(rules.handsPerCpuSecond),
        'poker-ts': ranged(rules.pokerTsHandsPerCpuSecond),
        'Against it': ranged(rules.ratio, 2),
        'Sealing a deck, µs': ranged(rules.sealingMicros),
      },
    ]);
    printTable(
      "Hold'em beside HighLow Sum on the server, saturated",
      server.rows.map((row) => ({
        Game: row.name,
        'Cost against HighLow Sum': row.name === 'holdem' ? ranged(server.costRatio, 2) : '',
        ...costs(row),
      })),
    );
  },
  interfaces({ commands, page, roomSize }: ResultOf<typeof measureInterfaces>) {
    printCommands(commands);
    printTable(
      'The page on a slow phone',
      Object.entries(page).map(([name, spread]) => ({ Figure: name, Value: ranged(spread) })),
    );
    printRoomSize(roomSize);
  },
  simulate({ handsPerCpuSecond, bareHandsPerCpuSecond, ratio, memory }: ResultOf<typeof measureSimulate>) {
    printTable('Simulating four simple modules', [
      {
        'Hands per CPU-second': ranged(handsPerCpuSecond),
        'A bare loop': ranged(bareHandsPerCpuSecond),
        'Against it': ranged(ratio, 2),
        ...Object.fromEntries(
          memory.map(({ hands, peakBytes }) => [
            `Peak MiB, ${fixed(hands)} hands`,
            fixed(peakBytes / 2 ** 20),
          ]),
        ),
      },
    ]);
  },
};
