import { programFlag } from '../bot-mark.js';
import { isCard } from '../cards.js';
import { problemWithOpening } from './check.js';
import { rulesIn } from '../games/index.js';
import type { HandRecord } from '../hand/record.js';
import { entrantOf } from '../hand/roles.js';
import { type Replay, replayScript } from './script.js';
import type { Hand, HandEvent, HandOpening } from '../hand/types.js';
import { foldEvent } from '../table/fold.js';
import { resolveOptions, type TableOptions } from '../table/options.js';
import type { SeatView, TableEvent, TableView } from '../table/types.js';

/** What one step caused, and the table after it. */
export interface ReplayFrame {
  events: TableEvent[];
  view: TableView;
}

export type RecordReplay =
  { ok: true; opening: TableView; frames: ReplayFrame[] } | { ok: false; problem: string };

const openingOf = (record: HandRecord): HandOpening => ({
  id: record.id,
  number: record.handNumber,
  commitment: record.commitment,
  clientSeeds: record.clientSeeds,
  shoe: record.shoe,
  entrants: record.players.map(entrantOf),
  ...('blinds' in record && { blinds: record.blinds }),
});

const shownAfterwards = (record: HandRecord, { players }: Hand): HandEvent[] =>
  record.players.flatMap(({ shown, cards }, position) =>
    shown && players[position]?.faceDown && cards.every(isCard) ? { type: 'revealed', position, cards } : [],
  );

/** Plays a record's steps on the cards that it lists, whether or not those follow from its seeds. */
export function playRecord(
  record: HandRecord,
): (Replay & { ok: true; options: TableOptions }) | (Replay & { ok: false }) {
  const { serverSeed, cards, steps } = record;
  const opening = openingOf(record);
  const problem = problemWithOpening(opening, record);
  if (problem) return { ok: false, problem };
  const table = resolveOptions(
    {
      ...rulesIn(record),
      name: record.tableName,
      private: record.private,
      seats:
        1 +
        Math.max(
          ...record.players.map(({ seat }) => seat ?? 0),
          'blinds' in record ? record.blinds.button : 0,
        ),
      carryOver: record.shoe !== null,
    },
    Infinity,
  );
  if (!table.ok) return { ok: false, problem: table.message };

  const { mustPlay } = record;
  const options = {
    ...table.options,
    ...(mustPlay && { mustPlay }),
    ...('forfeits' in record && { forfeits: record.forfeits }),
  };
  const replay = replayScript({
    rules: options,
    opening,
    serverSeed,
    deck: cards,
    steps,
    stopped: record.stopped,
  });
  if (!replay.ok) return replay;
  const { dealtCount } = replay.hand;
  replay.frames.at(-1)?.push(...shownAfterwards(record, replay.hand));
  if (dealtCount === cards.length) return { ...replay, options };
  return { ok: false, problem: `The steps deal ${dealtCount} cards, but the record lists ${cards.length}.` };
}

function tableBefore(record: HandRecord, options: TableOptions): TableView {
  const { handNumber: number, commitment, shoe, players, clientSeeds } = record;
  const seats = Array.from({ length: options.seats }, (): SeatView | null => null);
  players.forEach((player, position) => {
    const { playerId, name, bot, seat } = player;
    if (seat === null) return;
    const seed = clientSeeds[position] ?? '';
    seats[seat] = {
      playerId,
      name,
      bot,
      ...programFlag(player),
      ready: true,
      seed,
      sittingOut: false,
      leaving: null,
      ...('blinds' in record && { stack: player.startChips }),
    };
  });
  const next = { number, commitment, shoe, startsAt: null };
  return {
    id: record.tableId,
    options,
    host: null,
    paused: false,
    closed: null,
    seats,
    hand: null,
    next,
    tally: [],
  };
}

/**
 * A finished hand as a table would show it: before the deal, after it, and after each step. Every player's
 * face-down card that the record has is filled in; that of the house's dealer stays hidden until it is turned up.
 */
export function replayRecord(record: HandRecord): RecordReplay {
  const played = playRecord(record);
  if (!played.ok) return played;
  const opening = tableBefore(record, played.options);
  let view = opening;
  const frames = played.frames.map((events): ReplayFrame => {
    view = events.reduce(foldEvent, view);
    return { events, view };
  });
  return { ok: true, opening, frames };
}
