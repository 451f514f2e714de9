import { editAccount } from '../../packages/server/src/accounts/directory.js';

/** Makes a staff account, and gives a client that is logged in with it. */
export async function connectStaff(room, login = 'teacher') {
  const { id } = await room.addPlayer(login);
  await editAccount(room.store, id, ({ account }) => ({ after: { ...account, staff: true } }));
  return room.connect(login);
}
