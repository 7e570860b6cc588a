import { Anchor, Flag, Globe, Puzzle, Rocket, User, Users, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CardType } from '../../../shared/prsks/vocabulary';

const ICONS: Record<CardType, ReactNode> = {
  location: <Globe />,
  person: <User />,
  troop: <Users />,
  spaceship: <Rocket />,
  fleet: <Anchor />,
  accessory: <Puzzle />,
  event: <Zap />,
  status: <Flag />,
};

export const TypeIcon = ({ type }: { type: CardType }): ReactNode => ICONS[type];
