// The vocabulary that cards are written in.
export * from './answers';
export * from './attack-checks';
export * from './checks';
export * from './choices';
export * from './deeds';
export * from './devices';
export * from './dice';
export * from './entry';
export * from './harm';
export * from './memory';
export * from './moving';
export * from './reprints';
export * from './tokens';
export * from './who';
export * from './words';
