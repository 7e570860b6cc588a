import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { abilityCardsOf, isManual } from '../../shared/xwing/automation';
import { FIRST_CARDS } from '../support/catalogue';
import { sample, SAMPLES } from '../support/samples';
import { examine, samplePack } from '../support/squads';

test.skipIf(!SAMPLES)('the 200 most played First Edition cards are automated', () => {
  const rows = readFileSync(sample('xwing', 'most-played-first-edition.tsv'), 'utf8').split('\n').slice(2, 202);
  const { pilots, upgrades } = FIRST_CARDS.set;
  const manual = rows.filter((row) => {
    const [kind, id] = row.split('\t');
    const cards =
      kind === 'pilot'
        ? pilots.filter((card) => `${card.id}/${card.ship.id}` === id)
        : upgrades.filter((card) => card.id === id);
    return cards.length === 0 || cards.some((card) => isManual('first', card));
  });
  expect([rows.length, manual]).toEqual([200, []]);
});

test.skipIf(!SAMPLES)('so is every Second Edition ship ability, and every card of the 20-point sample squads', () => {
  const pack = samplePack();
  const abilities = abilityCardsOf(pack.set).filter(({ kind, card }) => kind === 'ship' && card.ship.size !== 'huge');
  expect(abilities.filter(({ ability }) => !ability).map(({ id }) => id)).toEqual([]);
  const cards = Object.entries(JSON.parse(readFileSync(sample('squads', 'expected.json'), 'utf8')))
    .filter(([, { pointsSystem }]) => pointsSystem === 'amg-20')
    .flatMap(([file]) => examine(readFileSync(sample('squads', file)), pack).outfits)
    .flatMap((outfit) => (outfit ? [outfit.pilot, ...outfit.upgrades] : []));
  expect(cards.length).toBeGreaterThan(200);
  expect(cards.filter((card) => isManual('second', card)).map(({ id }) => id)).toEqual([]);
});
