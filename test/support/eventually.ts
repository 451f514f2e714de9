import { setTimeout as sleep } from 'node:timers/promises';

/** For what has no event to wait on: tries until `attempt` stops throwing, else fails with its last error. */
export async function eventually<T>(attempt: () => T | Promise<T>, timeoutMs = 20_000): Promise<T> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(20);
    }
  }
}
