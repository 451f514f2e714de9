import { Counter, Gauge, type Registry } from 'prom-client';

/** `behindSeconds` is asked at each scrape. */
export function playersFileMetrics(registry: Registry, behindSeconds: () => number) {
  const named = (name: string, help: string) => ({
    name: `baize_players_file_${name}`,
    help,
    registers: [registry],
  });
  new Gauge({
    ...named('behind_seconds', 'For how long this node has failed to bring the players file up to date'),
    collect() {
      this.set(behindSeconds());
    },
  });
  return {
    writer: new Gauge(named('writer', '1 on the node that writes the players file')),
    problems: new Gauge(
      named('problems', 'Rows and cells that could not be read when the file was last loaded'),
    ),
    writes: new Counter(named('writes_total', 'Writes of the players file')),
    failures: new Counter(named('failures_total', 'Failed attempts to read or write the players file')),
    surprises: new Counter({
      ...named('surprises_total', 'Times the players file was found edited, gone or unreadable'),
      labelNames: ['kind'],
    }),
  };
}

export interface PlayersFileState {
  behindSeconds: number;
  problems: number;
}

/** Null unless this node writes the file. */
export async function readPlayersFileState(registry: Registry): Promise<PlayersFileState | null> {
  const read = async (name: string) =>
    (await registry.getSingleMetric(`baize_players_file_${name}`)?.get())?.values[0]?.value ?? 0;
  const state = { behindSeconds: await read('behind_seconds'), problems: await read('problems') };
  return (await read('writer')) === 1 || state.behindSeconds > 0 ? state : null;
}
