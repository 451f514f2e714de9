import type { Card } from '@baize/rules';
import type { ReactNode } from 'react';

export interface GuideStep {
  heading: string;
  text: string;
  picture: ReactNode;
}

/** How the lobby and the rules pages introduce a game. */
export interface RulesText {
  pitch: string;
  /** The cards that stand for the game. */
  emblem: Card[];
  guide: GuideStep[];
  /** The whole rules, under headings. */
  chapters: Chapter[];
}

/** A rule that Baize settled itself, because the game's original description leaves it open. */
export interface HouseRule {
  house: string;
}

export interface Chapter {
  heading: string;
  rules: (string | HouseRule)[];
}
