import { awaitedSeats, awaitsStart, refusalTo, seatRange, type SeatView } from '@baize/rules';
import { plural, t } from '@lingui/core/macro';
import { formatWait } from '../../design/numbers.js';
import { invite, leave } from './actions.js';
import { type Action, isAction, type Prompt, type Situation } from './situation.js';
import { namesThatFit } from './waiting-for.js';

const playing = ({ view, asker }: Situation): SeatView[] => [
  ...awaitedSeats(view, asker.balanceOf),
  ...view.seats.flatMap((seat) => (seat?.bot ? seat : [])),
];

/** Where the players play each other, one of them alone has nobody to play. */
export function lonePrompt(situation: Situation): Prompt | null {
  const { view, asker } = situation;
  const count = playing(situation).length;
  if (!view.next || count >= seatRange(view.options).min) return null;
  const hasCompany = view.seats.filter(Boolean).length > count;
  const advice = refusalTo.addBot(view, asker)
    ? t`Invite a friend, or wait for one.`
    : t`Invite a friend, or add a bot.`;
  return {
    id: 'alone',
    headline: t`A hand takes two players`,
    detail: hasCompany ? t`The others are sitting out, or short of chips.` : advice,
    main: invite(),
    other: leave(),
  };
}

function whoIsHere(situation: Situation): string {
  const others = playing(situation).filter(({ playerId }) => playerId !== situation.viewer?.id);
  const names = namesThatFit(others);
  if (others.length === 0) return t`Nobody else is here yet.`;
  return names
    ? plural(others.length, { one: `${names} is here.`, other: `${names} are here.` })
    : plural(others.length, { one: '# other is here.', other: '# others are here.' });
}

function waitForHost(situation: Situation, isFirst: boolean): string {
  if (situation.hostAwayInSeconds === null)
    return isFirst ? whoIsHere(situation) : t`The host will resume it.`;
  const wait = formatWait(situation.hostAwayInSeconds);
  return isFirst
    ? t`The host is offline. You can start in ${wait}.`
    : t`The host is offline. You can resume in ${wait}.`;
}

/** For someone seated at a table that stands still until its host, or anyone in an absent host's place, starts it. */
export function pausedPrompt(situation: Situation): Prompt | null {
  const { view, asker } = situation;
  if (!view.paused) return null;
  const isFirst = awaitsStart(view);
  const refusal = refusalTo.start(view, asker);
  const headline = isFirst ? t`Waiting for the host to start` : t`The table is paused`;
  if (refusal) {
    const tooFew = refusal.code === 'too_few_players' ? lonePrompt(situation) : null;
    const main = isFirst ? t`Not started` : t`Paused`;
    return (
      tooFew ?? { id: 'paused', headline, detail: waitForHost(situation, isFirst), other: leave(), main }
    );
  }
  const main: Action = { label: isFirst ? t`Start` : t`Resume`, intent: { type: 'start' } };
  if (refusalTo.host(view, asker)) {
    const detail = isFirst ? t`Anyone seated can start now.` : t`Anyone seated can resume now.`;
    return { id: 'hostAway', headline: t`The host is away`, detail, main, other: leave() };
  }
  return isFirst
    ? {
        id: 'start',
        headline: t`Start when all are here`,
        detail: whoIsHere(situation),
        main,
        other: invite(),
      }
    : { id: 'paused', headline, detail: t`Resume when you are ready.`, main, other: leave() };
}

/** Start or Resume, for someone who may do that and can't play just now, so that the others don't wait for them. */
export function startFor(situation: Situation): Action | undefined {
  const slot = pausedPrompt(situation)?.main;
  return isAction(slot) && slot.intent.type === 'start' ? slot : undefined;
}
