import type { HandView, ReplayFrame, TableView } from '@baize/rules';
import { Icon } from '../design/icon.js';
import { moveText } from '../table/alerts/commentary.js';
import '../table/dock/dock.css';
import { useScene } from '../table/felt/stage.js';
import { listOf, nameAt } from '../table/games/naming.js';
import type { Caption } from '../table/games/presentation.js';
import { OddsLine } from '../table/odds/odds-line.js';
import { useOdds } from '../table/odds/use-odds.js';
import { resultFor } from '../table/results/result-words.js';
import { useShortcuts } from '../table/use-shortcuts.js';
import type { Playback } from './playback.js';

/** What led to a frame. */
export function stepText({ events, view }: ReplayFrame, viewerId: string | null): string {
  const [first] = events;
  if (!view.hand || first?.type === 'started') return 'The hand begins';
  if (first?.type === 'moved') return moveText(view.options.game, view.hand, first, viewerId);
  if (first?.type === 'chips')
    return `${nameAt(view.hand, first.position, viewerId)} now had ${first.chips} chips`;
  return 'The hand was stopped';
}

function captionOf(
  { options }: TableView,
  hand: HandView,
  next: ReplayFrame | undefined,
  viewerId: string | null,
): Caption {
  if (hand.result) return resultFor(options.game, hand, viewerId);
  const names = hand.turn?.positions.map((position) => nameAt(hand, position, viewerId)) ?? [];
  return { headline: `${listOf(names)} to decide`, detail: next ? `Next: ${stepText(next, viewerId)}` : '' };
}

export function ReplayDock({
  playback,
  frames,
  viewerId,
}: {
  playback: Playback;
  frames: ReplayFrame[];
  viewerId: string | null;
}) {
  const { index, last, isPlaying, goTo, toggle, stage } = playback;
  const { isBehind } = useScene(stage);
  const frame = frames[index];
  const view = frame?.view ?? null;
  const position = view?.hand?.turn?.positions[0] ?? -1;
  const odds = useOdds(view, position);
  useShortcuts({
    arrowleft: () => goTo(index - 1),
    arrowright: () => goTo(index + 1),
    home: () => goTo(0),
    end: () => goTo(last),
    k: toggle,
  });
  if (!frame || !view?.hand) return null;
  const step = stepText(frame, viewerId);
  const { headline, detail } = isBehind
    ? { headline: step, detail: '' }
    : captionOf(view, view.hand, frames[index + 1], viewerId);

  return (
    <section className="dock" aria-label="Replay controls">
      <div className="dock__prompt" aria-live="polite">
        <div className="dock__headline">
          <h2>{headline}</h2>
        </div>
        <p className="dock__detail">{detail}</p>
      </div>
      <div className="dock__aid">
        {odds && !isBehind && <OddsLine odds={odds} view={view} position={position} hasBars />}
      </div>
      <div className="replay-controls">
        <button
          type="button"
          className="button"
          aria-label="Step back"
          aria-disabled={index === 0}
          onClick={() => goTo(index - 1)}
        >
          <Icon name="back" />
        </button>
        <button
          type="button"
          className="button button--primary"
          aria-label={isPlaying ? 'Pause' : 'Play'}
          aria-keyshortcuts="k"
          onClick={toggle}
        >
          <Icon name={isPlaying ? 'pause' : 'play'} />
        </button>
        <button
          type="button"
          className="button"
          aria-label="Step forward"
          aria-disabled={index === last}
          onClick={() => goTo(index + 1)}
        >
          <Icon name="forward" />
        </button>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`${index + 1} of ${last + 1}: ${step}`}
          max={last}
          value={index}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
        <span aria-hidden="true">
          {index + 1}/{last + 1}
        </span>
      </div>
    </section>
  );
}
