// `npm run chaos [-- --hands N --faults N --tables N --seed TEXT]`. docs/operations.md says what it does.
import { parseArgs } from 'node:util';
import { runChaos } from './chaos.js';
import { FINDINGS } from './reckoning.js';

const SHOWN = 10;
const option = (value: string) => ({ type: 'string', default: value }) as const;
const { values } = parseArgs({
  options: { hands: option('10000'), faults: option('200'), tables: option('12'), seed: option('1') },
});
const [hands, faults, tables] = ['hands', 'faults', 'tables'].map((name) => {
  if (/^[1-9]\d{0,5}$/.test(values[name])) return Number(values[name]);
  console.error(`--${name} must be a whole number from 1 to 999999.`);
  process.exit(2);
});

if (tables < 4) {
  console.error('--tables must be at least 4, so that both kinds of contest are played beside them.');
  process.exit(2);
}

const report = await runChaos({ hands, faults, tables, seed: values.seed, say: console.error });
const { resumeMs, findings } = report;
const count = (kind: string) => report.faults.filter((other) => other === kind).length;
const percentile = (share: number) => Math.round(resumeMs[Math.ceil(share * resumeMs.length) - 1]);

console.log(
  `Seed ${values.seed}: ${report.hands} hands, with ${report.contests} contests, in ${Math.round(process.uptime())} s`,
);
console.log(`${report.commands} commands, and ${report.repeatsAnswered} answers to repeats of them`);
const kinds = [...new Set(report.faults)].sort().map((kind) => `${kind} ${count(kind)}`);
console.log(`${report.faults.length} faults: ${kinds.join(', ')}`);
if (resumeMs.length > 0) {
  const times = `median ${percentile(0.5)} ms, p99 ${percentile(0.99)} ms, worst ${percentile(1)} ms`;
  console.log(`From a node's death to play resuming, for ${resumeMs.length} displaced players: ${times}`);
}
for (const [kind, title] of Object.entries(FINDINGS)) {
  console.log(`Cases of ${title}: ${findings[kind].length}`);
  for (const finding of findings[kind].slice(0, SHOWN)) console.log(`  ${finding}`);
}
process.exit(Object.values(findings).flat().length > 0 ? 1 : 0);
