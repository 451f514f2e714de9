// Plays a contest through the rules alone, with the built-in bot deciding for people who take as long as people do.

/** A decision takes 3 s on average, and pressing Next after a hand 5 s. Most are quicker and a few much slower. */
const THINKING = { leastMs: 1000, extraMs: 2000, mostMs: 15_000 };
const READING = { leastMs: 2000, extraMs: 3000, mostMs: 30_000 };
const TIMING = { nextHandPauseMs: 10_000, contestBreakMs: 10_000 };

/**
 * `rules` is the rules package with its tests' `ContestRoom`, so that another checkout's can be measured too.
 * `slowId` uses all of every turn and never presses Next. Returns the length, and the time spent on decisions.
 */
export function playAtHumanPace(rules, request, entrants, seed, { slowId = null } = {}) {
  Object.assign(rules.TIMING, TIMING);
  const room = new rules.ContestRoom(request, entrants, seed).do('host', 'start');
  const startedAt = room.now;
  const draw = ({ leastMs, extraMs, mostMs }) =>
    Math.round(Math.min(mostMs, leastMs - extraMs * Math.log(1 - room.random())));
  /** By player id: what they will do next and when, and what they could choose ahead and since when. */
  const [intents, offers] = [new Map(), new Map()];
  let decidingMs = 0;

  function intendMove(table, playerId, position) {
    const { turn } = table.hand;
    const view = rules.viewTable(table, playerId);
    const move = rules.games[table.options.game].botMove(
      view.hand,
      position,
      rules.legalMoves(view, playerId),
      table.options,
    );
    const command = { type: 'move', turn: turn.id, ...move };
    if (playerId === slowId) return { at: (turn.deadlines?.[position] ?? turn.deadline) - 1, command };
    const thinkingMs = draw(THINKING);
    decidingMs += thinkingMs;
    const { plans = [], since = Infinity } = offers.get(playerId) ?? {};
    const isChosen = plans.some(
      (plan) => JSON.stringify(rules.fateOfPlan(view, playerId, plan)) === JSON.stringify(move),
    );
    const shownAt = turn.bankFrom ? turn.bankFrom - 5000 : turn.deadline - 1000 * table.options.turnSeconds;
    const at = isChosen && room.now - since >= thinkingMs ? shownAt : shownAt + thinkingMs;
    return { at: Math.max(room.now, at), command };
  }

  function look(table) {
    const { id, hand, next, seats } = table;
    for (const { playerId, ready } of seats.filter(Boolean)) {
      const position = hand?.players.findIndex((player) => player.playerId === playerId);
      const isAsked = hand?.turn?.positions.includes(position);
      const key = isAsked
        ? `${id} ${hand.turn.id}`
        : next && !ready && playerId !== slowId && `${id} next ${next.number}`;
      if (!key) intents.delete(playerId);
      else if (intents.get(playerId)?.key !== key) {
        const getReady = () => ({
          at: room.now + draw(READING),
          command: { type: 'ready', handNumber: next.number },
        });
        intents.set(playerId, { key, id, ...(isAsked ? intendMove(table, playerId, position) : getReady()) });
      }
      const plans = rules.plansOpenTo?.(table, playerId) ?? [];
      const isSame = JSON.stringify(plans) === JSON.stringify(offers.get(playerId)?.plans);
      if (!isSame && plans.length > 0) offers.set(playerId, { plans, since: room.now });
    }
  }

  let hasNews = false;
  const seen = new WeakSet();
  room.onTableStep = ({ events }) =>
    (hasNews ||= events.some(({ type }) => type === 'left' || type === 'closed'));
  while (room.state.status !== 'finished') {
    for (const table of room.tables.values()) {
      if (!seen.has(table)) look(table);
      seen.add(table);
    }
    const due = [
      { at: hasNews ? room.now : rules.contestDeadline(room.state, rules.TIMING) },
      ...[...intents].map(([playerId, intent]) => ({ ...intent, playerId })),
      ...[...room.tables.values()].map((table) => ({
        at: rules.nextDeadline(table, rules.TIMING),
        id: table.id,
      })),
    ].reduce((first, each) => (each.at < first.at ? each : first));
    room.now = Math.max(room.now, due.at);
    if (!due.id) {
      hasNews = false;
      room.step({ type: 'tick' });
    } else if (!due.command) room.stepTable(due.id, { type: 'tick' });
    else {
      intents.set(due.playerId, { ...due, at: Infinity });
      if (room.tables.has(due.id)) room.stepTable(due.id, { ...due.command, by: rules.person(due.playerId) });
    }
  }
  return { room, minutes: (room.now - startedAt) / 60_000, decidingMinutes: decidingMs / 60_000 / entrants };
}
