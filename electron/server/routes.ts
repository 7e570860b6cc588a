import type { IncomingMessage, ServerResponse } from 'node:http';
import { MOST_GAME_BYTES, VIEWER_FILES } from '../../shared/protocol/games';
import { MOST_REPORT_BYTES } from '../../shared/protocol/reports';
import {
  BACKUP_PATH,
  GAMES_PATH,
  MAT_STREAM_PATH,
  PACKS_PATH,
  PHONE_CAMERA_PATH,
  PICTURES_PATH,
  REPORTS_PATH,
  SPECTATOR_PATH,
} from '../../shared/protocol/routes';
import type { Host } from '../host/host';
import { storeReport } from '../store/report-files';
import { receiving, receivingPack, sendingBackup, sendingGame, sendingPhonePicture, sendingPicture } from './files';
import { pathOf, type Access, type Gate } from './gate';
import { refuse, sendingPages, type Serve } from './pages';
import { receivingMatPicture, sendingViewerFile, sendSpectatorPage } from './spectators';

/** Whoever reads this has not been admitted, so their language is unknown. */
const NOT_ADMITTED = `Open Holotable with the address that it printed when it started. The address changes at every launch.
Öffne Holotable mit der Adresse, die es beim Start ausgegeben hat. Sie ändert sich bei jedem Start.
`;

type Route = readonly [method: 'GET' | 'POST', path: string, access: Access, serve: Serve];

/** A path is a pattern for the whole of it. The first that fits decides. */
function routesOf(host: Host, pagesFolder: string): Route[] {
  const pages = sendingPages(pagesFolder, { names: { '/': '/index.html' } });
  const [watch, { dataFolder }] = [`${SPECTATOR_PATH}/[^/]*`, host];
  const takeReport = (file: string) => Promise.resolve(storeReport(dataFolder, file));
  return [
    ['GET', GAMES_PATH, 'table', sendingGame(host)],
    ['POST', GAMES_PATH, 'table', receiving(dataFolder, MOST_GAME_BYTES, (file) => host.importGame(file))],
    ['GET', BACKUP_PATH, 'table', sendingBackup(dataFolder)],
    ['POST', BACKUP_PATH, 'table', receiving(dataFolder, Infinity, (file) => host.restore(file))],
    ['GET', PICTURES_PATH, 'table', sendingPicture(host)],
    ['GET', PHONE_CAMERA_PATH, 'table', sendingPhonePicture(host)],
    ['POST', MAT_STREAM_PATH, 'table', receivingMatPicture(host)],
    ['POST', PACKS_PATH, 'table', receivingPack(host)],
    ['POST', REPORTS_PATH, 'table', receiving(dataFolder, MOST_REPORT_BYTES, takeReport)],
    ['GET', `${watch}/?`, 'spectator', sendSpectatorPage],
    ['GET', `${watch}/script`, 'spectator', sendingViewerFile(pagesFolder, VIEWER_FILES.script, 'text/javascript')],
    ['GET', `${watch}/style`, 'spectator', sendingViewerFile(pagesFolder, VIEWER_FILES.style, 'text/css')],
    // The app's own code is no secret. Only an address of an earlier launch is turned away, so that it can be told why.
    ['GET', '/(assets|cards|viewer)/.*', 'local', pages],
    ['GET', '.*', 'page', pages],
  ];
}

export function router(
  host: Host,
  pagesFolder: string,
  gate: Gate,
): (request: IncomingMessage, response: ServerResponse) => void {
  const routes = routesOf(host, pagesFolder).map(([method, path, access, serve]) => ({
    ...{ method, access, serve },
    pattern: new RegExp(`^${path}$`),
  }));
  return (request, response) => {
    const route = routes.find(({ method, pattern }) => method === request.method && pattern.test(pathOf(request)));
    if (!gate.admits(route?.access ?? 'page', request)) refuse(response, 403, NOT_ADMITTED);
    else if (!route) refuse(response, 404, 'Not found');
    else Promise.resolve(route.serve(request, response)).catch(() => response.destroy());
  };
}
