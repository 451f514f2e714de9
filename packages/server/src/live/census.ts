import { randomId } from '../base/ids.js';
import type { Log } from '../base/log.js';
import type { Metrics, PlayersFileState } from '../base/metrics.js';
import { reportTo } from '../base/periodic.js';
import type { Bus } from '../redis/bus.js';
import type { Heartbeat } from '../redis/heartbeat.js';
import type { Connection } from './connection.js';
import type { Hub } from './hub.js';
import type { Pulses } from './pulses.js';
import type { WatchedContests } from './watched-contests.js';

export const CENSUS_PAGE = 50;
const PATIENCE_MS = 1500;

/** One account's open tabs on one node. */
export interface Sighting {
  /** Lists are in the order of this: the name, then the id. */
  key: string;
  id: string;
  tables: { id: string; seated: boolean }[];
  contests: string[];
}

export interface NodeReport {
  accounts: number;
  /** Open sockets without an account. */
  visitors: number;
  /** One more than a page, if there are that many. */
  sightings: Sighting[];
  playersFile: PlayersFileState;
}

interface Sources {
  bus: Bus;
  hub: Hub;
  pulses: Pulses;
  watchedContests: WatchedContests;
  heartbeat: Heartbeat;
  metrics: Metrics;
  log: Log;
}

/** Asks every node who is connected to it. Nothing is stored, so it costs nothing until staff look. */
export class Census {
  readonly #waiting = new Map<string, (report: NodeReport) => void>();

  constructor(private readonly sources: Sources) {
    const { bus, log } = sources;
    bus.on('censusAsked', ({ id, after }) => {
      bus
        .publish('censusAnswered', { id, report: this.#ownReport(after) })
        .catch(reportTo(log, 'tell another node who is here'));
    });
    bus.on('censusAnswered', ({ id, report }) => this.#waiting.get(id)?.(report as NodeReport));
  }

  /** The reports of all nodes that answer in time, and how many didn't. */
  async take(after = ''): Promise<{ reports: NodeReport[]; silent: number }> {
    const { bus, heartbeat } = this.sources;
    const [id, nodes] = [randomId(8), heartbeat.otherNodes.length + 1];
    const reports = [this.#ownReport(after)];
    if (nodes > 1) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve, reject) => {
        timer = setTimeout(resolve, PATIENCE_MS);
        this.#waiting.set(id, (report) => void (reports.push(report) >= nodes && resolve()));
        bus.publish('censusAsked', { id, after }).catch(reject);
      }).finally(() => {
        clearTimeout(timer);
        this.#waiting.delete(id);
      });
    }
    return { reports, silent: Math.max(0, nodes - reports.length) };
  }

  #ownReport(after: string): NodeReport {
    const { hub, pulses, metrics } = this.sources;
    const keyById = new Map<string, string>();
    let visitors = 0;
    for (const { identity } of pulses.connections()) {
      if (identity) keyById.set(identity.playerId, `${identity.name.toLowerCase()}\t${identity.playerId}`);
      else visitors += 1;
    }
    const sightings = [...keyById.values()]
      .filter((key) => key > after)
      .sort()
      .slice(0, CENSUS_PAGE + 1)
      .map((key) => {
        const id = key.slice(key.lastIndexOf('\t') + 1);
        return { key, id, ...this.#placesOf(id, hub.connectionsOf.get(id)) };
      });
    return { accounts: keyById.size, visitors, sightings, playersFile: metrics.playersFile };
  }

  #placesOf(accountId: string, tabs: readonly Connection[]): Pick<Sighting, 'tables' | 'contests'> {
    return {
      tables: tabs
        .flatMap((tab) => this.sources.hub.feedsOf(tab))
        .map(({ tableId, audience }) => ({
          id: tableId,
          seated: audience?.seated.includes(accountId) ?? false,
        })),
      contests: tabs.flatMap((tab) => this.sources.watchedContests.codesOf(tab)),
    };
  }
}
