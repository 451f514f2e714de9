import {
  bigBlindAmong,
  decksOf,
  type HandResult,
  type HandStep,
  type HandView,
  inOrderOfPlay,
  isHouse,
  type NextHandView,
  rulesIn,
  type Shoe,
  shoeAfter,
  type TableView,
} from '@baize/rules';
import { randomHex } from './random.js';
import { recount, same, sightings } from './recount.js';

/** What this client could establish about a finished hand, from what it saw itself. */
export interface HandCheck {
  handId: string;
  handNumber: number;
  /** `unverified`: nothing is known to be wrong, but this client cannot vouch for the hand. */
  verdict: 'verified' | 'unverified' | 'failed';
  /** For each check: true if it holds, false if it fails, null if this client cannot tell. */
  commitmentMatches: boolean | null;
  ownSeedUsed: boolean | null;
  cardsFollow: boolean;
  /** The seed that this client sent for the hand. */
  ownSeed: string | null;
  /** Why the verdict is not `verified`, in sentences. */
  reasons: string[];
}

/** A hand as the table promised it. */
interface Announcement {
  number: number;
  terms: unknown[];
  wentBack: TableView['wentBack'];
  /** Who deals decides who gets which card, so that too is promised before the seeds. */
  dealers: string[] | undefined;
  /** In hold'em, the seat that the big blind moves on from. */
  lastBigBlind: number | undefined;
  /** Made after the terms were seen, and never sent for others. */
  seed: string;
  sent: boolean;
  /** By player, the first seed that their seat showed. */
  seatSeeds: Map<string, string>;
  /** It took the place of one that was never dealt, perhaps because the server disliked the cards. */
  isSecondTry: boolean;
  /** How it does not follow from the hand before. */
  problem: string | null;
}

/** What has been seen of one hand. */
interface Sight {
  id: string;
  number: number;
  steps: HandStep[];
  cards: Set<string>;
  /** Null until the hand has ended. */
  check: HandCheck | null;
  /** The server took back part of it, as after its database was rolled back. */
  rewound: boolean;
  /** As it was when the hand was first seen. A promise from before it changed was openly withdrawn. */
  wentBack: TableView['wentBack'];
}

/** More than a table has seats, since people may come and go while it waits. */
const MAX_SEAT_SEEDS = 16;

/** All that the cards depend on, but for the players' seeds. A server that could change any of it could steer. */
const termsOf = (
  { id, options, contest }: TableView,
  { number, commitment, shoe }: NextHandView | HandView,
) => [
  ...[id, number, commitment, shoe, options.carryOver],
  ...[options.game, decksOf(options), options.dealer ?? 'house'],
  // A knockout's stakes rise by its clock, also while a hand waits to be dealt.
  contest?.knockout ? null : rulesIn({ ...options, dealer: undefined }),
];

const bigBlindSeat = (hand: HandView | null): number | undefined =>
  hand?.players[hand.blinds?.big ?? -1]?.seat ?? undefined;

function isDealtOutOfTurn(hand: HandView, { dealers = [], lastBigBlind }: Announcement): boolean {
  const { players, blinds } = hand;
  if (players.some(isHouse)) return false;
  const bySeat = players.toSorted((a, b) => (a.seat ?? 0) - (b.seat ?? 0));
  if (!blinds) return inOrderOfPlay(bySeat, dealers).at(-1) !== players.at(-1);
  const seats = bySeat.map(({ seat }) => seat ?? 0);
  return bigBlindSeat(hand) !== bigBlindAmong(seats, lastBigBlind);
}

const sentences = (reasons: unknown[]) => reasons.filter((reason) => typeof reason === 'string');

/** Remembers what a table promised and showed, and compares each finished hand with that. */
export class HandVerifier {
  /** The latest announcement seen before its deal. */
  #announced: Announcement | null = null;
  /** The announcement for which the server accepted this client's seed. */
  #accepted: Announcement | null = null;
  #sight: Sight | null = null;
  /** The shoe that the last hand left, if that could be worked out. */
  #dueShoe: Shoe | null | undefined;

  /** This client's seed for the announced hand, and what to call once the server has accepted it. */
  offerSeed(): { seed: string; accepted(): void } | null {
    const announced = this.#announced;
    if (!announced) return null;
    announced.sent = true;
    return { seed: announced.seed, accepted: () => (this.#accepted = announced) };
  }

  /** Takes in each state of the view, and returns the check of a hand that has just ended or, later, been found false. */
  observe(view: TableView, playerId: string | null): HandCheck | null {
    const { hand, next } = view;
    const sight = hand && this.#watch(hand, view);
    const check = sight && this.#look(view, hand, sight, playerId);
    if (next) this.#noteSeeds(this.#hear(view, next), view, playerId);
    return check;
  }

  #watch(hand: HandView, { wentBack }: TableView): Sight {
    const { id, number, steps } = hand;
    const last = this.#sight;
    const goesOn =
      last?.id === id &&
      !(last.check && !hand.result) &&
      (last.steps === steps || last.steps.every((step, index) => same(step, steps[index])));
    const rewound = last !== null && number <= last.number;
    const sight = goesOn
      ? last
      : { id, number, steps, cards: new Set<string>(), check: null, rewound, wentBack };
    sight.steps = steps;
    return (this.#sight = sight);
  }

  #look(view: TableView, hand: HandView, sight: Sight, playerId: string | null): HandCheck | null {
    const seenBefore = sight.cards.size;
    for (const card of sightings(hand)) sight.cards.add(card);
    if (!hand.result) return null;
    if (!sight.check) return (sight.check = this.#judge(view, hand, hand.result, sight, playerId));
    if (sight.cards.size === seenBefore || sight.check.verdict === 'failed') return null;
    // Cards that are shown after the hand must open their seals too.
    const { problem } = recount(view, hand, hand.result, sight.cards);
    if (problem === null) return null;
    return (sight.check = { ...sight.check, verdict: 'failed', cardsFollow: false, reasons: [problem] });
  }

  #hear(view: TableView, next: NextHandView): Announcement {
    const terms = termsOf(view, next);
    const last = this.#announced;
    if (last?.terms.every((term, index) => same(term, terms[index]))) return last;
    const dealtSoFar = view.hand?.number ?? 0;
    const dueShoe = view.hand ? this.#dueShoe : shoeAfter(null, view.options);
    const [problem = null] = sentences([
      next.number !== dealtSoFar + 1 && 'A hand number was skipped.',
      dueShoe !== undefined &&
        !same(dueShoe, next.shoe) &&
        'The deck is not the one that the last hand left.',
    ]);
    return (this.#announced = {
      number: next.number,
      terms,
      wentBack: view.wentBack,
      dealers: next.dealers,
      lastBigBlind: bigBlindSeat(view.hand),
      seed: randomHex(16),
      sent: false,
      seatSeeds: new Map(),
      isSecondTry: last !== null && last.number > dealtSoFar,
      problem,
    });
  }

  #noteSeeds(announced: Announcement, { seats }: TableView, playerId: string | null): void {
    const { seatSeeds } = announced;
    for (const seat of seats) {
      if (!seat?.seed) continue;
      if (seat.playerId === playerId && seat.seed === announced.seed) this.#accepted = announced;
      if (!seatSeeds.has(seat.playerId) && seatSeeds.size < MAX_SEAT_SEEDS)
        seatSeeds.set(seat.playerId, seat.seed);
    }
  }

  #judge(
    view: TableView,
    hand: HandView,
    result: HandResult,
    sight: Sight,
    playerId: string | null,
  ): HandCheck {
    const position = hand.players.findIndex((player) => !isHouse(player) && player.playerId === playerId);
    const playing = position >= 0;
    const heard = [playing ? this.#accepted : null, this.#announced].filter(
      (each) => each?.number === hand.number,
    );
    // A room that has lost writes may have lost a seed, and dealt without it before it found that out.
    const promised =
      result.stopped === 'restored'
        ? null
        : (heard.find((each) => each?.wentBack === sight.wentBack) ?? null);
    const accepted = playing && promised !== null && promised === this.#accepted;
    const isWithdrawn = promised ? promised.isSecondTry : heard.length > 0;

    const commitmentMatches = promised && same(promised.terms, termsOf(view, hand));
    const seedIsOwn = promised !== null && hand.clientSeeds[position] === promised.seed;
    const ownSeedUsed = accepted || seedIsOwn ? seedIsOwn : null;
    const isSeedSwapped = hand.players.some((player, at) => {
      const shown = promised?.seatSeeds.get(player.playerId);
      return shown !== undefined && shown !== hand.clientSeeds[at];
    });
    const own = view.seats.find((seat) => seat?.playerId === playerId);
    const waitsForBlinds = own?.owesBlind === true || own?.hadBigBlind === true;
    const counted = recount(view, hand, result, sight.cards);
    this.#dueShoe = counted.problem === null ? counted.nextShoe : undefined;

    const faults = sentences([
      commitmentMatches === false && 'The hand was not dealt under the commitment shown before it.',
      ownSeedUsed === false
        ? 'The server accepted your seed and then did not use it.'
        : isSeedSwapped && 'A seed that was shown before the deal was not used in it.',
      promised && isDealtOutOfTurn(hand, promised) && 'The hand was dealt out of turn.',
      promised?.problem,
      counted.problem,
    ]);
    const doubts = sentences([
      heard.length === 0 && 'This client did not see the commitment before the deal.',
      promised && playing && !ownSeedUsed && 'Your seat’s seed did not come from this client.',
      promised?.sent &&
        !playing &&
        !waitsForBlinds &&
        'You sent a seed for this hand, but were not dealt in.',
      !playing && !hand.clientSeeds.some(Boolean) && 'No player added a seed to this deal.',
      isWithdrawn && 'The server withdrew its first commitment to this hand.',
      sight.rewound && 'The server took back part of this hand.',
      result.stopped && result.stopped !== 'noStakes' && 'The server stopped this hand before its end.',
    ]);
    return {
      handId: hand.id,
      handNumber: hand.number,
      verdict: faults.length > 0 ? 'failed' : doubts.length > 0 ? 'unverified' : 'verified',
      commitmentMatches,
      ownSeedUsed,
      cardsFollow: counted.problem === null,
      ownSeed: ownSeedUsed === null ? null : (promised?.seed ?? null),
      reasons: faults.length > 0 ? faults : doubts,
    };
  }
}
