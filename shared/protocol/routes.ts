export const TOKEN_PARAMETER = 'token';
/** It stands in the address bar in place of the token. It lets the page be loaded again, and opens no data. */
export const PAGE_PARAMETER = 'page';
export const pagePassOf = (token: string): string => token.slice(0, 8);

export const SOCKET_PATH = '/socket';
export const SPECTATOR_PATH = '/watch';
/** In the app's address: the id of a game whose replay it opens with. */
export const REPLAY_PARAMETER = 'replay';

// Files are too large for the socket.
/** Fetched from, and posted to. */
export const GAMES_PATH = '/games';
/** Fetched from, and posted to. */
export const BACKUP_PATH = '/backup';
export const PICTURES_PATH = '/pictures';
/** The pictures of a phone that is the camera. */
export const PHONE_CAMERA_PATH = '/phone-camera';
/** The live picture of the mat is posted here, for spectators. */
export const MAT_STREAM_PATH = '/mat-stream';
/** A card pack is posted here, as a zip. */
export const PACKS_PATH = '/packs';
/** A report of a bad detection is posted here, as JSON. */
export const REPORTS_PATH = '/reports';
