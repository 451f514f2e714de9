import type { Room, TableSummary } from '@baize/client';
import { MAX_LENGTH } from '@baize/protocol';
import type { TableRequest } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { tablePath } from '../frame/paths.js';

/** A name that none of the host's own tables has. Undefined if it would be too long. */
export function defaultTableName(host: string | undefined, own: readonly TableSummary[]): string | undefined {
  if (!host) return undefined;
  const taken = new Set(own.map(({ options }) => options.name));
  let name = t`${host}’s table`;
  for (let number = 2; taken.has(name); number++) name = t`${host}’s table ${number}`;
  return name.length <= MAX_LENGTH.tableName ? name : undefined;
}

/** Opens a table and gives its address. The table's own page does the watching from there. */
export async function openTable(
  room: Room,
  request: TableRequest,
  { own, bots = 0 }: { own?: TableSummary[]; bots?: number } = {},
): Promise<string> {
  const { account } = room.state;
  let { name } = request;
  if (name === undefined && !account?.muted)
    name = defaultTableName(
      account?.displayName,
      own ?? (await room.request('GET /api/me/tables', {})).tables,
    );
  const table = await room.createTable({ ...request, name });
  const { invite } = table.state;
  await Promise.all(Array.from({ length: bots }, (_, index) => table.addBot(2 * index + 2))).finally(() =>
    table.close(),
  );
  return tablePath(table.id, invite);
}
