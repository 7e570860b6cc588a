import type { CSSProperties } from 'react';
import type { Seat } from '../../../shared/prsks/vocabulary';
import { SEAT_COLOURS } from '../../table/palette';

export const PLAYER_COLOURS: readonly string[] = [...SEAT_COLOURS, '#7fe3c0', '#f3a0d4', '#f2ea8a'];

/** Gives an element, and what is in it, a player's colour. */
export const seatStyle = (seat: Seat): CSSProperties => ({ '--seat': PLAYER_COLOURS[seat] }) as CSSProperties;
