import type { HandRecord } from '@baize/rules';
import { CARDS, SALTS, type Transcript } from './transcript.js';

// Looks for any card, salt or seed that reached someone who should not have it. It works that out from the stored
// records alone, and uses none of the rules' code for hiding.

const nameOf = (viewer: string) => viewer || 'A spectator';

/** In HighLow everyone's first card lies face down, in Pontoon only the dealer's, and in hold'em both of everyone's. */
function visibleDuring(viewer: string, { game, players, board = [] }): string[] {
  const faceDown = (seat) => (game === 'holdem' ? 2 : Number(game === 'highlow' || seat === null));
  const held = players.flatMap(({ playerId, seat, cards }) =>
    cards.slice(playerId === viewer ? 0 : faceDown(seat)),
  );
  return [...held, ...board];
}

/** The other games publish their seed, and with it every card. */
const visibleAfter = (viewer: string, { players, board }): string[] => [
  ...players.flatMap(({ playerId, shown, cards }) => (shown || playerId === viewer ? cards : [])),
  ...board,
];

const beyond = (seen: Iterable<string>, visible: string[]) =>
  [...seen].filter((item) => !visible.includes(item));

function* leaksOf(record: HandRecord, transcript: Transcript) {
  const { id } = record;
  if (transcript.earlySeeds.has(record.serverSeed)) yield `The seed of ${id} was seen before its end`;
  for (const [viewer, seen] of transcript.hands.get(id) ?? [])
    for (const card of beyond(seen, visibleDuring(viewer, record)))
      yield `${nameOf(viewer)} saw ${card} during ${id}`;
  if (record.game !== 'holdem') return;

  for (const [viewer, seen] of transcript.handsAndAfter.get(id) ?? [])
    for (const card of beyond(seen, visibleAfter(viewer, record)))
      yield `${nameOf(viewer)} saw ${card}, which ${id} never showed`;
  for (const [viewer, salts] of transcript.salts) {
    for (const card of beyond(Object.keys(record.salts), visibleAfter(viewer, record)))
      if (salts.has(record.salts[card])) yield `${nameOf(viewer)} was sent the salt of ${card} in ${id}`;
  }
}

function* leaksOfRoute(record, { viewer, text }) {
  const cards = visibleAfter(viewer, record);
  const allowed = [...cards, ...cards.map((card) => record.salts[card]), ...record.clientSeeds];
  for (const item of beyond([...(text.match(CARDS) ?? []), ...(text.match(SALTS) ?? [])], allowed))
    yield `${nameOf(viewer)} read ${item} in the record of ${record.id}`;
}

export const checkSecrecy = (records: Map<string, HandRecord>, transcript: Transcript, told): string[] => [
  ...[...records.values()].flatMap((record) => [...leaksOf(record, transcript)]),
  ...told.flatMap(({ handId, fetched }) =>
    records.has(handId) ? fetched.flatMap((reading) => [...leaksOfRoute(records.get(handId), reading)]) : [],
  ),
  ...transcript.strays,
];
