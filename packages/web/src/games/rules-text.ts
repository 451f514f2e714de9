import type { ReactNode } from 'react';

export interface GuideStep {
  heading: string;
  text: string;
  picture: ReactNode;
}

/** A rule that Baize settled itself, because the game's original description leaves it open. */
export interface HouseRule {
  house: string;
}

export interface Chapter {
  heading: string;
  rules: (string | HouseRule)[];
}
