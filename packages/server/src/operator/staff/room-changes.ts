import type { RecentChat, RoomSwitches } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { Refused } from '../../base/failures.js';
import { randomId } from '../../base/ids.js';
import { publication } from '../../redis/bus.js';
import { deletionCommands, readLines } from '../../redis/chat-lines.js';
import { type StartFlags, switchesByFlags } from '../../redis/room-controls.js';
import type { RedisCommand, Store } from '../../redis/store.js';
import { readSummaries } from '../../tables/listing.js';
import { logCommand, type Operator } from './staff-log.js';

const MINUTE_MS = 60_000;

async function changeControls({ store }: Operator, commands: RedisCommand[]): Promise<void> {
  await store.write([...commands, publication(store, 'roomControls', null)]);
}

/** A switch that is put back as the server's flags have it is forgotten, so that it follows them again. */
export async function setSwitches(
  room: Operator,
  flags: StartFlags,
  wanted: Partial<RoomSwitches>,
): Promise<void> {
  const key = room.store.keys.roomControls;
  const usual = switchesByFlags(flags);
  const commands = (Object.entries(wanted) as [keyof RoomSwitches, boolean][]).flatMap(([name, isOn]) => [
    isOn === usual[name] ? ['HDEL', key, name] : ['HSET', key, name, JSON.stringify(isOn)],
    logCommand(room, 'switch', name, isOn ? 'on' : 'off'),
  ]);
  await changeControls(room, commands);
}

/** Switches guests and registration off, whatever the servers' flags are. */
export const closeRoom = (room: Operator): Promise<void> =>
  setSwitches(room, { guests: true, registration: true }, { guests: false, registration: false });

/** Shows a line in every tab, also in those opened later, in place of any other. An empty one takes it down. */
export async function announce(room: Operator, text: string, minutes = 60): Promise<void> {
  const key = room.store.keys.roomControls;
  const announcement = {
    id: randomId(10),
    text,
    until: new Date(Date.now() + minutes * MINUTE_MS).toISOString(),
  };
  await changeControls(
    room,
    text
      ? [['HSET', key, 'announcement', JSON.stringify(announcement)], logCommand(room, 'announce', '', text)]
      : [['HDEL', key, 'announcement'], logCommand(room, 'endAnnouncement')],
  );
}

/** The room's last lines, from every table, newest first. */
export async function readRecentChat(store: Store): Promise<RecentChat> {
  const lines = (await readLines(store)).reverse();
  const tables = await readSummaries(store, [...new Set(lines.map(({ tableId }) => tableId))]);
  const names = new Map(tables.map(({ id, options }) => [id, options.name]));
  return { lines: lines.map((line) => ({ ...line, tableName: names.get(line.tableId) ?? null })) };
}

export async function deleteChatLine(room: Operator, tableId: string, lineId: string): Promise<void> {
  const { store } = room;
  const kept = (await Promise.all([readLines(store, tableId), readLines(store)])).flat();
  const line = kept.find(({ id, tableId: saidAt }) => id === lineId && saidAt === tableId);
  if (!line) throw new Refused(refuse('not_found.chatLine', 'That line has gone already.'));
  const deletion = deletionCommands(store, { tableId, lineId }, [line]);
  await store.write([...deletion, logCommand(room, 'deleteChat', line.name, line.text, line.playerId)]);
}
