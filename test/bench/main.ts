// `npm run bench [-- --json] [--only NAME,...]`. docs/performance.md describes the method.
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { measureConnections } from './measurements/connections.js';
import { measureContest } from './measurements/contest.js';
import { measureCrowd } from './measurements/crowd.js';
import { measureHoldem, measureInterfaces } from './measurements/groups.js';
import { measureKnockout } from './measurements/knockout.js';
import { measureMemory } from './measurements/memory.js';
import { measureNodes } from './measurements/nodes.js';
import { measurePeers } from './measurements/peers.js';
import { measureSimulate } from './measurements/simulate.js';
import { print } from './report.js';

const MEASURES = {
  peers: measurePeers,
  memory: measureMemory,
  connections: measureConnections,
  crowd: measureCrowd,
  nodes: measureNodes,
  simulate: measureSimulate,
  contest: measureContest,
  knockout: measureKnockout,
  holdem: measureHoldem,
  interfaces: measureInterfaces,
};

type Name = keyof typeof MEASURES;

const NAMES = Object.keys(MEASURES) as Name[];
const { values } = parseArgs({ options: { json: { type: 'boolean' }, only: { type: 'string' } } });
const chosen = (values.only?.split(',') ?? NAMES) as Name[];
if (!chosen.every((name) => NAMES.includes(name))) {
  console.error(`--only takes some of ${NAMES.join(',')}.`);
  process.exit(2);
}

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`;
console.log(`${machine}. Medians of rounds, with the lowest and highest in brackets.`);

const results: { [Key in Name]?: Awaited<ReturnType<(typeof MEASURES)[Key]>> } = {};
for (const name of chosen) {
  const result = await MEASURES[name]();
  Object.assign(results, { [name]: result });
  print[name](result as never);
}

if (values.json) {
  const speeds = results.peers?.saturated.slice(1).map(({ name, ratio }) => [name, ratio.median]) ?? [];
  const nodes = results.nodes?.rows.slice(1).map(({ name, ratio }) => [name, ratio.median]) ?? [];
  const ratios = {
    ...Object.fromEntries([...speeds, ...nodes]),
    colyseusStoredPaced: results.peers?.paced.find(({ name }) => name === 'colyseusStored')?.ratio.median,
    simulate: results.simulate?.ratio.median,
    memoryPerConnection: results.memory?.find(({ name }) => name === 'colyseus')?.ratio.median,
  };
  console.log(JSON.stringify({ ratios, machine, ...results }));
}
