// What a room loads only when it first watches a table, since these bring every game's rules and the check of the deal.
export { Table } from './table.js';
export { TableFollower } from './table-follower.js';
