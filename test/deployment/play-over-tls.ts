// Plays one hand at the address given, whose name is taken to mean this machine, and prints how that went.
import dns from 'node:dns';
import { connect } from '@baize/client';

const lookUp = dns.lookup;
dns.lookup = (_name, options, done) => lookUp('127.0.0.1', options, done);

const rooms = await Promise.all([1, 2].map(() => connect(process.argv[2], { guest: true })));
const { id } = await rooms[0].createTable({ game: 'highlow' });
const tables = await Promise.all(rooms.map((room) => room.sit(id)));
const cheapest = ({ choices: [{ move, min }] }) => ({ move, amount: min });
await Promise.all(tables.map((table) => table.playHand(cheapest)));
console.log(
  JSON.stringify({ publicUrl: rooms[0].state.info.publicUrl, verdict: tables[0].state.check.verdict }),
);
for (const room of rooms) room.close();
