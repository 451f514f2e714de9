import type { Table } from '@baize/client';
import { refusalTo, stackOf } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useHoldChips } from '../account/held-chips.js';
import { toastError } from '../design/toast.js';
import { onDemand } from '../frame/on-demand.js';
import { useTitle } from '../frame/page.js';
import { useAccount, useRoomState } from '../session/session.js';
import { loadAnswers } from '../session/use-rare-answer.js';
import { Announcer } from './alerts/announcer.js';
import { useNews } from './alerts/news.js';
import { useEngagement } from './alerts/other-tables.js';
import { useTurnAlert } from './alerts/turn-alert.js';
import { TableChat, useChatRefusal } from './company/table-chat.js';
import { addBot } from './company/bots.js';
import { Tally } from './company/tally.js';
import type { ContestFrame } from './contest-frame.js';
import { useDealing } from './dealing-in.js';
import { Dock } from './dock/dock.js';
import { Felt, type Vacancy } from './felt/felt.js';
import { isShowingHandOf, useScene } from './felt/stage.js';
import { useStage } from './felt/use-stage.js';
import type { Join } from './joining.js';
import { toggle } from './preferences.js';
import { Alarm } from './results/alarm.js';
import { useFinishedHands } from './results/last-hand.js';
import type { Sheet } from './sheet.js';
import { TableBar } from './table-bar.js';
import { useAsker } from './use-asker.js';
import { useShortcuts } from './use-shortcuts.js';
import { useTableState } from './use-table.js';

const Sheets = onDemand(async () => (await import('./sheets.js')).Sheets);

/** Where the chat and the tally fit beside the table. The same width is in table.css. */
const wideScreen = matchMedia('(min-width: 1080px)');
function onResize(listener: () => void) {
  wideScreen.addEventListener('change', listener);
  return () => wideScreen.removeEventListener('change', listener);
}

/** Whoever came back without the invitation, or saw it replaced, can still reload, leave and sit down again. */
function useInviteInAddress(invite: string | null): void {
  useEffect(() => {
    if (invite && location.hash !== `#${invite}`) history.replaceState(history.state, '', `#${invite}`);
  }, [invite]);
}

interface Props {
  table: Table;
  /** For an ordinary table. */
  join?: Join;
  startsWithInvitation?: boolean;
  contest?: ContestFrame;
}

export function LiveTable({ table, join, startsWithInvitation, contest }: Props) {
  const state = useTableState(table);
  const isWide = useSyncExternalStore(onResize, () => wideScreen.matches);
  const viewerId = useAccount()?.id ?? null;
  const balances = useRoomState(({ chips }) => chips);
  const stage = useStage(table, viewerId);
  const scene = useScene(stage);
  const [sheet, open] = useState<Sheet | null>(startsWithInvitation ? 'invite' : null);
  const isHost = contest ? !!contest.hostControls : state.view.host?.playerId === viewerId;
  if (sheet === 'host' && !isHost) open(null);
  const { last: lastHand, played, failed } = useFinishedHands(table, scene.view);
  const dealing = useDealing(table, state.view, scene.isBehind || (sheet !== null && sheet !== 'chat'));

  const { view, presence } = state;
  const shownHand =
    stackOf(view, viewerId ?? '') === undefined && scene.isBehind && !scene.view.hand?.result
      ? scene.view.hand
      : null;
  useHoldChips(shownHand?.players.find(({ playerId }) => playerId === viewerId)?.chips ?? null);
  const [isShowing, onShowing] = [isShowingHandOf(scene, viewerId), contest?.onShowing];
  useEffect(() => {
    onShowing?.(isShowing);
    return () => onShowing?.(false);
  }, [isShowing, onShowing]);
  useTitle(view.options.name);
  useTurnAlert(view, viewerId);
  useNews(table, viewerId);
  useEngagement(state, viewerId);
  useInviteInAddress(state.invite);
  // The table is drawn without these, which then come before anyone needs them.
  useEffect(() => void Promise.all([Sheets.load(), loadAnswers()]), []);
  useShortcuts({
    t: () => (isWide ? document.querySelector<HTMLElement>('.chat input')?.focus() : open('chat')),
    m: () => toggle('sound'),
    '?': () => open('keys'),
  });

  const isSeated = view.seats.some((seat) => seat?.playerId === viewerId);
  const asker = useAsker(state);
  const offersSeats = join && !state.removed && (isSeated || !refusalTo.sit(view, asker));
  const vacancy: Vacancy | null = !offersSeats
    ? null
    : !isSeated
      ? {
          label: t`Sit here`,
          icon: 'user',
          take: (seat) => void join(view.options.game, seat).catch(toastError),
        }
      : isHost
        ? { label: t`Add a bot`, icon: 'bot', take: (seat) => void addBot(table, seat).catch(toastError) }
        : { label: t`Invite`, icon: 'plus', take: () => open('invite') };
  // The server's first count takes a moment, and a closed table's is no longer kept.
  const online = view.closed || presence.online.length + presence.watching === 0 ? null : presence.online;
  const mayReact = !useChatRefusal(table, contest) && isSeated && !view.closed;
  const tally = contest?.standings(scene) ?? <Tally table={table} view={scene.view} viewerId={viewerId} />;

  return (
    <div className={contest ? 'table-layout table-layout--contest' : 'table-layout'}>
      <TableBar {...{ state, scene, contest, viewerId, isHost, isWide, sheet, open }} />
      <Alarm failed={failed} onOpen={open} />
      <Felt
        stage={stage}
        viewerId={viewerId}
        company={{ balances, online, vacancy, reactAt: mayReact ? table : null }}
      />
      <Dock
        {...{ table, view, scene, dealing, join, contest, lastHand }}
        lastPlayed={played?.hand ?? null}
        open={open}
      />
      {isWide && (
        <aside className="table-side" aria-label={t`Results and chat`}>
          <section className="panel">
            <h2>{contest ? t`Standings` : t`Tonight`}</h2>
            {tally}
          </section>
          <section className="panel table-side__rest">
            <h2>{t`Chat`}</h2>
            <TableChat table={table} contest={contest} />
          </section>
        </aside>
      )}
      {sheet && <Sheets {...{ table, state, contest, isHost, sheet, open, dealing, tally, lastHand }} />}
      <Announcer table={table} viewerId={viewerId} />
    </div>
  );
}
