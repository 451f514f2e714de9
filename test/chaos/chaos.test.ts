import { patchedBuild } from '../support/node-process.js';
import { runChaos } from './chaos.js';
import { FAULTS, ROUND } from './faults.js';

const PATIENCE_MS = 240_000;

async function runPatched(patches, options) {
  const { program, remove } = await patchedBuild(patches);
  return runChaos({ tables: 2, seed: 'patched', program, ...options }).finally(remove);
}

test(
  'a short run through every kind of fault loses nothing and shows nothing',
  async () => {
    const report = await runChaos({ hands: 150, faults: ROUND.length, tables: 4, seed: 'short' });

    expect(report.findings).toEqual({
      chips: [],
      hands: [],
      cards: [],
      repeats: [],
      contests: [],
      servers: [],
    });
    expect(new Set(report.faults)).toEqual(new Set(Object.keys(FAULTS)));
    expect(report.hands).toBeGreaterThanOrEqual(150);
    expect(report.contests).toBeGreaterThan(0);
    expect(report.repeatsAnswered).toBeGreaterThan(50);
    expect(report.resumeMs.length).toBeGreaterThan(0);
  },
  PATIENCE_MS,
);

test(
  'the check fails when the duplicate guard is taken out',
  async () => {
    const guard = {
      file: 'server/dist/redis/scripts/commit.lua',
      from: /if replies\[commandKey\] then return .*/,
      to: '',
    };
    const { findings } = await runPatched([guard], { hands: 4, faults: 1, round: ['repeatCommands'] });

    expect(findings.repeats).toContainEqual(
      expect.stringMatching(/^create\w+ \S+ was answered "ok (\w+)" and then "ok (?!\1)\w+"$/),
    );
  },
  PATIENCE_MS,
);

test(
  'the check fails when a card leaks, a record is dropped, or the ledger or a contest is wrong',
  async () => {
    const file = 'server/dist/redis/scripts/commit.lua';
    const patches = [
      {
        file: 'server/dist/live/table-feed.js',
        from: /const shared = .*/,
        to: 'const shared = updatePacket(update, secrets.reduce((seen, { playerId }) => eventsFor(seen, secrets, playerId), events));',
      },
      { file: 'rules/dist/records/secrecy.js', from: /if \(!\('seals' in record\)\)/, to: 'if (true)' },
      { file: 'rules/dist/contest/standings.js', from: /chips: seat\.chips/, to: '$& + 1' },
      {
        file,
        from: /^local batch = .*$/m,
        to: "$&\nlocal isSpoilt = redis.call('LLEN', key.handQueue) == 0",
      },
      {
        file,
        from: /for _, words in ipairs\(plan\.writes\) do/,
        to: "$&\nif words[2] == 'hands' and isSpoilt then words[3] = 'astray' end",
      },
      { file, from: /if #transfers > 0 then/, to: 'if #transfers > 0 and not isSpoilt then' },
    ];
    const { findings } = await runPatched(patches, { hands: 40, faults: 0 });

    expect(findings.cards).toContainEqual(expect.stringMatching(/^A spectator saw \w\w during/));
    expect(findings.cards).toContainEqual(expect.stringMatching(/was sent the salt of \w\w in/));
    expect(findings.cards).toContainEqual(expect.stringMatching(/read \w\w in the record of/));
    expect(findings.hands).toContainEqual(expect.stringMatching(/began and has no record$/));
    expect(findings.chips).toContainEqual(expect.stringMatching(/was told \d+ in .* the ledger has/));
    expect(findings.contests).toContainEqual(expect.stringMatching(/and the hands come to/));
    expect(findings.servers).toContainEqual(expect.stringContaining('The books do not balance'));
  },
  PATIENCE_MS,
);
