import type { Table } from '@baize/client';
import { foldEvent, hasHouse, seatsShown, type TableView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useEffect, useRef } from 'react';
import { PlayingCard } from '../../cards/playing-card.js';
import { Icon, type IconName } from '../../design/icon.js';
import { presentations } from '../../games/presentations.js';
import { useSounds } from '../alerts/use-sounds.js';
import { ReactionButtons, useReactions } from '../company/reactions.js';
import { usePreferences } from '../preferences.js';
import './felt.css';
import { moveChips } from './flights.js';
import { layouts } from './layouts.js';
import { DealerButton } from './seat-parts.js';
import { type Stage, useScene } from './stage.js';

const HOUSE = { occupant: null, isViewer: false, isAway: false, balance: undefined };

/** What an empty seat offers the viewer. */
export interface Vacancy {
  label: string;
  icon: IconName;
  take: (seat: number) => void;
}

interface Props {
  stage: Stage;
  viewerId: string | null;
  /** What only a live table has. */
  company?: {
    balances: Readonly<Record<string, number>>;
    /** Null while it is not known. */ online: string[] | null;
    vacancy: Vacancy | null;
    /** Null for a viewer who may not react. */
    reactAt: Table | null;
  };
  /** The ids of players whose names must not be shown. */
  unnamed?: readonly string[];
}

const withoutName = (view: TableView, playerId: string): TableView =>
  foldEvent(view, { type: 'relabelled', player: { playerId, name: t`An entrant` } });

/** The table itself, for play and for replays alike. */
export function Felt({ stage, viewerId, company, unnamed = [] }: Props) {
  const staged = useScene(stage);
  const scene = { ...staged, view: unnamed.reduce(withoutName, staged.view) };
  const { options } = scene.view;
  const seats = seatsShown(scene.view);
  const { layout } = presentations[options.game];
  const { placesFor, Seat, Middle } = layouts[layout];
  const fourColours = usePreferences((preferences) => preferences.fourColours);
  const reactions = useReactions(scene.view.id);
  useSounds(stage, viewerId);
  const chipLayer = useRef<HTMLDivElement>(null);
  useEffect(
    () =>
      stage.subscribe(
        (step) => step && stage.scene.isAnimated && chipLayer.current && moveChips(chipLayer.current, step),
      ),
    [stage],
  );

  const vacancy = company?.vacancy;
  const viewerSeat = seats.findIndex((seat) => seat?.playerId === viewerId);
  const bottom = viewerSeat >= 0 ? viewerSeat : vacancy ? 0 : seats.findIndex(Boolean);
  const clockwise = seats.map((_, offset) => (Math.max(0, bottom) + offset) % seats.length);
  const taken = clockwise.filter((number) => seats[number]);
  // The last two of a contest face each other, wherever their seats were.
  const numbers = !vacancy && taken.length === 2 && layout === 'ring' ? taken : clockwise;
  const places = placesFor(options, numbers.length);

  return (
    <section
      className={`felt felt--${layout}`}
      data-four-colours={fourColours || undefined}
      aria-label={t`The table`}
      data-animated={scene.isAnimated || undefined}
    >
      <div className="felt__table">
        <div className="felt__cloth" aria-hidden="true" />
        <div className="felt__shoe" aria-hidden="true">
          <PlayingCard card={null} />
        </div>
        <Middle scene={scene} viewerId={viewerId} />
        {numbers.map((number, index) => {
          const place = places[index] ?? '';
          const occupant = seats[number];
          if (!occupant) {
            const seat = number + 1;
            const offer = vacancy?.label ?? '';
            return (
              <div key={number} className={`seat seat--${place} seat--empty`}>
                {vacancy && (
                  <button
                    type="button"
                    aria-label={t`${offer}, seat ${seat}`}
                    onClick={() => vacancy.take(number)}
                  >
                    <Icon name={vacancy.icon} /> {offer}
                  </button>
                )}
                {scene.view.hand?.blinds?.button === number && (
                  <DealerButton label={t`Dealer’s button, at an empty seat`} />
                )}
              </div>
            );
          }
          const { playerId, bot } = occupant;
          const isViewer = playerId === viewerId;
          const isAway = !!company?.online && !bot && !isViewer && !company.online.includes(playerId);
          const sitter = {
            occupant,
            isViewer,
            isAway,
            balance: company?.balances[playerId],
            reaction: reactions[playerId],
          };
          return <Seat key={playerId} {...{ scene, sitter, place, number }} />;
        })}
        {hasHouse(options) && <Seat scene={scene} sitter={HOUSE} place="top" number={null} />}
        {company?.reactAt && <ReactionButtons table={company.reactAt} />}
        <div ref={chipLayer} className="felt__chips" />
      </div>
    </section>
  );
}
