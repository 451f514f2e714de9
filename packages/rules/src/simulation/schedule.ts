// For each deal the bots are drawn into a ring, and a table is seated from each place in it. So every bot plays the
// deal once from every seat, among changing neighbours. Those tables are spread over passes, in none of which a bot
// sits twice: it can then be started afresh between two meetings with the same cards.

/** For each pass, the places in the ring at which its tables begin. */
export function passesOf(bots: number, seats: number): number[][] {
  const tables = Math.floor(bots / seats);
  const sideBySide = (first: number) => Array.from({ length: tables }, (_, table) => first + table * seats);
  return [
    ...Array.from({ length: seats }, (_, first) => sideBySide(first)),
    ...Array.from({ length: bots % seats }, (_, extra) => [tables * seats + extra]),
  ];
}

export const tableFrom = <Item>(ring: Item[], first: number, seats: number): Item[] => [
  ...ring.slice(first, first + seats),
  ...ring.slice(0, Math.max(0, first + seats - ring.length)),
];
