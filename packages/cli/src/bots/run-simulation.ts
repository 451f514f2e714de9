import type { SimulationReport } from '@baize/rules';
import { Presets, SingleBar } from 'cli-progress';
import { printable } from '../printable.js';
import type { Stop } from '../terminal/stop.js';
import { type Job, type News, playJob } from './play-job.js';
import { playInContexts } from './play-in-contexts.js';
import { makeRecordsFolder } from './record-files.js';

/** Plays a simulation with the user's own bots. Progress and forgiven failures go to standard error. */
export async function runSimulation(job: Job, stop: Stop): Promise<SimulationReport> {
  if (job.records !== undefined) makeRecordsFolder(job.records);

  // It draws only on a terminal.
  const bar = new SingleBar(
    {
      format: '{bar} {value} of {total} hands, {eta_formatted} left',
      clearOnComplete: true,
      linewrap: true,
      barsize: 30,
    },
    Presets.shades_classic,
  );
  let failures: string[] = [];
  const tell = (news: News) => {
    bar.update(news.hands);
    failures = news.failures;
  };

  bar.start(job.simulation.hands, 0);
  try {
    const report = await stop.race(playInContexts(job, stop.signal, tell));
    return report ?? (await stop.race(playJob(job, stop.signal, tell)));
  } finally {
    bar.stop();
    for (const message of failures) console.error(`${message.split('\n').map(printable).join('\n')}\n`);
  }
}
