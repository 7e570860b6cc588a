import { useLayoutEffect, type RefObject } from 'react';
import { create } from 'zustand';
import { sum } from '../../shared/numbers';

// The keys 1 to 9 are shared out among all the answers on the screen, from the top down.

export const ANSWER_KEYS = 9;

interface Claim {
  /** Null for something that needs the digits as digits. */
  readonly place: Element | null;
  readonly count: number;
}

const useClaims = create<{ claims: readonly Claim[] }>(() => ({ claims: [] }));

function claim(wanted: Claim): () => void {
  useClaims.setState(({ claims }) => ({ claims: [...claims, wanted] }));
  return () => useClaims.setState(({ claims }) => ({ claims: claims.filter((each) => each !== wanted) }));
}

const precedes = (place: Element | null, own: Element): boolean =>
  !place || Boolean(own.compareDocumentPosition(place) & Node.DOCUMENT_POSITION_PRECEDING);

/** How many keys are taken before this list's first. */
export function useKeysBefore(list: RefObject<Element | null>, count: number): number {
  useLayoutEffect(() => claim({ place: list.current, count }), [list, count]);
  return useClaims(({ claims }) => {
    const own = list.current;
    return own ? sum(claims.filter(({ place }) => precedes(place, own)).map((each) => each.count)) : 0;
  });
}

/** While dice or numbers are typed, no answer has a key. */
export const useDigitsAsDigits = (): void => useLayoutEffect(() => claim({ place: null, count: ANSWER_KEYS }), []);
