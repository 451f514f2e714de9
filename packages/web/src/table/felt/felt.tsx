import { foldEvent, seatsShown, type TableView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useEffect, useRef } from 'react';
import { PlayingCard } from '../../cards/playing-card.js';
import { Icon, type IconName } from '../../design/icon.js';
import './felt.css';
import { moveChips } from './flights.js';
import { Middle } from './middle.js';
import { Seat } from './seat.js';
import { type Stage, useScene } from './stage.js';

/** Where seats go, clockwise from the viewer's, for each size of table. */
const PLACES = [
  ['bottom'],
  ['bottom', 'left'],
  ['bottom', 'left', 'right'],
  ['bottom', 'lower-left', 'upper-left', 'right'],
  ['bottom', 'lower-left', 'upper-left', 'upper-right', 'lower-right'],
];

/** Where the players deal, the house's place at the top is free for one of them. */
const PLACES_WITHOUT_HOUSE = PLACES.with(1, ['bottom', 'top']).with(3, ['bottom', 'left', 'top', 'right']);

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
  const hasHouse = options.dealer !== 'players';
  const chipLayer = useRef<HTMLDivElement>(null);
  useEffect(
    () => stage.subscribe((step) => step && chipLayer.current && moveChips(chipLayer.current, step.event)),
    [stage],
  );

  const vacancy = company?.vacancy;
  const viewerSeat = seats.findIndex((seat) => seat?.playerId === viewerId);
  const bottom = viewerSeat >= 0 ? viewerSeat : vacancy ? 0 : seats.findIndex(Boolean);
  const places = (hasHouse ? PLACES : PLACES_WITHOUT_HOUSE)[seats.length - 1] ?? [];

  return (
    <section className="felt" aria-label={t`The table`} data-animated={scene.isAnimated || undefined}>
      <div className="felt__table">
        <div className="felt__cloth" aria-hidden="true" />
        <div className="felt__shoe" aria-hidden="true">
          <PlayingCard card={null} />
        </div>
        <Middle view={scene.view} viewerId={viewerId} />
        {places.map((place, offset) => {
          const number = (bottom + offset) % seats.length;
          const occupant = seats[number];
          if (!occupant) {
            return (
              vacancy && (
                <div key={number} className={`seat seat--${place} seat--empty`}>
                  <button
                    type="button"
                    aria-label={`${vacancy.label}, seat ${number + 1}`}
                    onClick={() => vacancy.take(number)}
                  >
                    <Icon name={vacancy.icon} /> {vacancy.label}
                  </button>
                </div>
              )
            );
          }
          const { playerId, bot } = occupant;
          const isViewer = playerId === viewerId;
          const isAway = !!company?.online && !bot && !isViewer && !company.online.includes(playerId);
          const sitter = { occupant, isViewer, isAway, balance: company?.balances[playerId] };
          return <Seat key={playerId} {...{ scene, sitter, place }} />;
        })}
        {hasHouse && <Seat scene={scene} sitter={HOUSE} place="top" />}
        <div ref={chipLayer} className="felt__chips" />
      </div>
    </section>
  );
}
