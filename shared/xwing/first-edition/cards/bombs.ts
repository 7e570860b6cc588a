import type { Piece } from '../../../geometry/pieces';
import type { DeviceRule, Holder } from '../../game/abilities';
import { loseActionStep, simply } from '../../game/actions';
import type { Entry } from '../../game/card-parts';
import { clearWrecks, dealCard, rollForDamage, suffer } from '../../game/damage';
import { checkLandings, mayDrop, place } from '../../game/devices';
import { discardCard, receive } from '../../game/tokens';
import { upgrade } from './entries';

const dropping =
  (device: DeviceRule, keepsCard = false) =>
  (holder: Holder): void => {
    if (!keepsCard) discardCard(holder);
    const { game, self, source } = holder;
    if ('card' in source) checkLandings(game, device, place(game, self, source.card, device));
  };

function bomb(name: string, effect: DeviceRule['effect'], keepsCard = false): Entry {
  const device: DeviceRule = { piece: 'bomb', detonates: 'activationEnd', effect };
  return upgrade(name, {
    device,
    on: { dialRevealed: { optional: true, when: mayDrop, run: dropping(device, keepsCard) } },
  });
}

function mine(name: string, piece: Piece, effect: DeviceRule['effect']): Entry {
  const device: DeviceRule = { piece, detonates: 'overlap', effect };
  const action = simply(dropping(device), (holder) => (mayDrop(holder) ? undefined : { code: 'oneBombARound' }));
  return upgrade(name, { device, action });
}

export const BOMBS = [
  bomb('seismiccharges', (ship, cause) => suffer(ship, 1, 0, cause)),
  bomb('protonbombs', (ship, cause) => [dealCard({ ship, faceup: true, cause }), clearWrecks({})]),
  bomb('ionbombs', (ship, cause) => [receive({ ship, token: 'ion', count: 2, cause })]),
  bomb('thermaldetonators', (ship, cause) => [
    ...suffer(ship, 1, 0, cause),
    receive({ ship, token: 'stress', count: 1, cause }),
  ]),
  bomb('bombletgenerator', (ship, cause) => rollForDamage(ship, 2, { hit: 'hit', crit: 'crit' }, cause), true),
  mine('proximitymines', 'proximityMine', (ship, cause) => rollForDamage(ship, 3, { hit: 'hit', crit: 'crit' }, cause)),
  mine('clustermines', 'clusterMines', (ship, cause) => rollForDamage(ship, 2, { hit: 'hit', crit: 'hit' }, cause)),
  mine('connernet', 'connerNet', (ship, cause) => [
    ...suffer(ship, 1, 0, cause),
    receive({ ship, token: 'ion', count: 2, cause }),
    loseActionStep({ ship, cause }),
  ]),
];
