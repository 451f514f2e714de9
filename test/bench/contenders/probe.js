// Loaded ahead of each server that is measured. It answers the benchmark's questions about the process.
import { Session } from 'node:inspector/promises';

// Colyseus would take the channel for a process manager's, and spend time reporting to it.
const answer = process.send.bind(process);
delete process.send;

async function collectGarbage() {
  const session = new Session();
  session.connect();
  // Unlike gc(), this also compacts and gives the young generation back, as V8 does in a process left idle.
  await session.post('HeapProfiler.collectGarbage');
  await new Promise((resolve) => setTimeout(resolve, 500));
  session.disconnect();
}

process.on('message', async (question) => {
  if (question === 'memory') await collectGarbage();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  answer({ cpuSeconds: (user + system) / 1e6, residentBytes: rss, heapBytes: heapUsed });
});
process.on('disconnect', () => process.exit(1));
