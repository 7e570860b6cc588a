import type { ReactNode } from 'react';

/** A character of the game's font. With a `name` it means something by itself; without, it decorates a text. */
export function GameSymbol({
  character,
  name,
  colour,
}: {
  character: string;
  name?: string;
  colour?: string;
}): ReactNode {
  return (
    <i
      className="game-symbol"
      style={{ color: colour }}
      role={name && 'img'}
      aria-label={name}
      title={name}
      aria-hidden={!name}
      data-glyph={character}
    />
  );
}
