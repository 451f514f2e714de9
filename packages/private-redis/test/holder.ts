import { startPrivateRedis } from '../src/index.js';

// A stand-in for a server, for tests that must signal one: runs a private Redis and says where.

const { pid, socketPath } = await startPrivateRedis({ dataDir: process.argv[2], say() {}, warn() {} });
process.on('SIGINT', () => console.log('interrupted'));
console.log(JSON.stringify({ pid: pid(), socketPath }));
process.stdin.resume().on('end', () => process.exit());
