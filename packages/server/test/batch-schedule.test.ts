import { BatchSchedule } from '../src/base/batch-schedule.js';

const tables = (count) => Array.from({ length: count }, (_, index) => index);

/** A batch runs from 1000 to 1005 ms, and other nodes' are heard at the given times. Says when the next may start. */
function nextStart(batch, heardAt) {
  const schedule = new BatchSchedule();
  for (const time of heardAt.filter((time) => time < 1000)) schedule.heard(time);
  schedule.started(batch, 1000);
  for (const time of heardAt.filter((time) => time >= 1000 && time < 1005)) schedule.heard(time);
  schedule.ended(1005);
  for (const time of heardAt.filter((time) => time >= 1005)) schedule.heard(time);
  const now = Math.max(1005, ...heardAt);
  return now + schedule.waitMs(now);
}

test.each([
  ['that shares no table leaves just the gap', [], 1024],
  ['that no longer shares any does the same', [700], 1024],
  ["waits for the answers to the other's batch", [990, 1018], 1028],
  ['counts from the first message of that batch', [990, 1018, 1021], 1028],
  ['keeps its gap, however soon the other goes', [990, 1006], 1024],
  ['lets the other go next if the other was stored first', [1003], 1035],
  ['gives up on a node that says nothing more', [990], 1035],
  ['waits no longer for one that is late', [990, 1033], 1035],
])('a busy node %s', (_name, heardAt, expected) => {
  expect(nextStart(tables(16), heardAt)).toBe(expected);
});

test('a quiet node never waits, whatever it hears', () => {
  expect(nextStart(tables(15), [990, 1006])).toBe(1006);
});
