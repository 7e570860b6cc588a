import { VIEWER_FILES, type AnyRecording } from '../../shared/protocol/games';
import { base64Of } from '../ui/base64';
import type { Exported } from '../viewer/ExportedGame';
import { pictureUrl } from './files';

async function fetchText(path: string): Promise<string> {
  const response = await fetch(`/${path}`);
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response.text();
}

/** Those that are lost are left out. */
async function picturesOf({ entries }: AnyRecording): Promise<Exported['pictures']> {
  const pictures: Exported['pictures'] = {};
  for (const name of new Set(entries.flatMap((entry) => ('picture' in entry ? (entry.picture ?? []) : [])))) {
    const response = await fetch(pictureUrl(name));
    if (response.status === 200) pictures[name] = `data:image/jpeg;base64,${base64Of(await response.arrayBuffer())}`;
  }
  return pictures;
}

const asText = (typed: string): string => typed.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** One file with the viewer and the game. Its policy lets the viewer's script run, and nothing else run or load. */
export async function exportPage(recording: AnyRecording, title: string, withPictures: boolean): Promise<Blob> {
  const [source, style] = await Promise.all([VIEWER_FILES.script, VIEWER_FILES.style].map(fetchText));
  // Within a script element the HTML parser heeds these, whatever the JavaScript round them means.
  const script = source.replace(/<(?=\/?script|!--)/gi, '\\x3C');
  const hash = base64Of(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(script)));
  const game: Exported = { recording, pictures: withPictures ? await picturesOf(recording) : {} };
  const page = `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; font-src data:; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<title>${asText(title)}</title>
<style>${style}</style>
<div id="root"></div>
<script type="application/json" id="game">${JSON.stringify(game).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
`;
  return new Blob([page], { type: 'text/html' });
}
