import { MAT_MM } from '../../../shared/geometry/play-area';
import type { Settings } from '../../../shared/protocol/settings';
import type { Purpose } from '../../camera/camera-state';
import { ask, changeTable, useHost } from '../../host/host';
import { goToOnceReady } from '../../host/screens';

const rememberSource = (lastSource: Settings['lastSource']): Promise<boolean> =>
  ask({ name: 'change-settings', settings: { lastSource, inGame: false, inCardGame: false } });

export const MEASURING_TABLE: Purpose = {
  async begin({ source: { kind, key, label }, setup }) {
    await changeTable({ kind: 'look-through', source: key, mat: setup.calibration.mat });
    // A file cannot be opened again without the player.
    await rememberSource(kind === 'webcam' ? { kind, label } : kind === 'demo' ? { kind } : null);
    return { name: 'table' };
  },
};

export const startDrawnTable = (): Promise<void> =>
  goToOnceReady(async () => {
    await changeTable({ kind: 'look-through', source: null, mat: useHost.getState().view?.table.mat ?? MAT_MM });
    await rememberSource({ kind: 'drawn' });
    return { name: 'table' };
  });
