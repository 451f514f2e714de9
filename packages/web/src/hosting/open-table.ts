import type { Room } from '@baize/client';
import { MAX_LENGTH } from '@baize/protocol';
import type { TableRequest } from '@baize/rules';

const SUFFIX = '’s table';

export function defaultTableName(name: string | undefined): string | undefined {
  return name && name.length + SUFFIX.length <= MAX_LENGTH.tableName ? name + SUFFIX : undefined;
}

/** Opens a table and gives its address. The table's own page does the watching from there. */
export async function openTable(room: Room, request: TableRequest): Promise<string> {
  const { account } = room.state;
  const name = request.name ?? (account?.muted ? undefined : defaultTableName(account?.displayName));
  const table = await room.createTable({ ...request, name });
  const { invite } = table.state;
  table.close();
  return `/t/${table.id}${invite ? `#${invite}` : ''}`;
}
