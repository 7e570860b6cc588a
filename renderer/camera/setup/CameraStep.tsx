import { Move } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useHost } from '../../host/host';
import { PhonesButton } from '../../host/phones/PhonesButton';
import { sizeOf } from '../../table/shown';
import { Button } from '../../ui/Button';
import { useText } from '../../ui/language';
import { Message } from '../../ui/Message';
import { cameraPhoneIn, switchToPhone, switchWebcam } from '../camera-state';
import { pause } from '../../ui/pause';
import { isLive, type Source } from '../sources/source';
import { listWebcams } from '../sources/webcam';
import type { Draft } from './draft';
import { FitReport } from './FitReport';
import { SquareAreas } from './SquareAreas';
import { SETUP_TEXT } from './text';

const PHONE = 'phone';
const FEW_PIXELS = 1600 * 900;
const LOOK_EVERY_MS = 700;

function useWebcams(): readonly MediaDeviceInfo[] {
  const [webcams, setWebcams] = useState<readonly MediaDeviceInfo[]>([]);
  useEffect(() => {
    const refresh = (): void => void listWebcams().then(setWebcams);
    refresh();
    navigator.mediaDevices.addEventListener('devicechange', refresh);
    return () => navigator.mediaDevices.removeEventListener('devicechange', refresh);
  }, []);
  return webcams;
}

const TRIPOD_SKETCH = (
  <svg className="tripod-sketch" viewBox="0 0 320 170" aria-hidden>
    <path d="M62 26 84 150H290z" className="sight" />
    <path d="M8 154H312M48 32V122L30 154M48 122 66 154" className="faint" />
    <path d="M62 26V150M62 26 165 150" className="faint" strokeDasharray="3 5" />
    <path d="M62 84a58 58 0 0 0 37-13" />
    <rect x="44" y="13" width="28" height="16" rx="4" transform="rotate(50 58 21)" className="body" />
    <path d="M84 151H290" strokeWidth="4" />
    <path d="M190 147h16m-8 0v-17m-11 0h22M240 147h16m-8 0v-17m-11 0h22" className="body" />
    <text x="70" y="106">
      30–45°
    </text>
  </svg>
);

function WebcamChoice({ source }: { source: Source }): ReactNode {
  const text = useText(SETUP_TEXT).camera;
  const webcams = useWebcams();
  const hasPhone = useHost(({ view }) => cameraPhoneIn(view) !== undefined);
  const { width, height } = sizeOf(source);
  return (
    <label className="stack">
      <span className="muted small">{`${text.device} · ${width} × ${height}`}</span>
      <select
        value={source.kind === 'phone' ? PHONE : (source.deviceId ?? '')}
        onChange={({ target: { value } }) =>
          void (value === PHONE ? switchToPhone() : switchWebcam({ deviceId: value }))
        }
      >
        {(hasPhone || source.kind === 'phone') && <option value={PHONE}>{text.phone}</option>}
        {webcams.map(({ deviceId, label }) => (
          <option key={deviceId} value={deviceId}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface Props {
  readonly source: Source;
  readonly draft: Draft;
  readonly onPlaceCorners: () => void;
}

export function CameraStep({ source, draft, onPlaceCorners }: Props): ReactNode {
  const text = useText(SETUP_TEXT).camera;
  const { width, height } = sizeOf(source);
  const live = isLive(source);
  const { keepUp } = draft;
  useEffect(() => {
    const stop = new AbortController();
    const follow = async (): Promise<void> => {
      await pause(LOOK_EVERY_MS);
      if (stop.signal.aborted) return;
      await keepUp();
      void follow();
    };
    if (live) void follow();
    return () => stop.abort();
  }, [live, keepUp]);
  const notFound = (
    <>
      <Message tone="warning" detail={text.notFoundAdvice}>
        {text.notFound}
      </Message>
      <Button icon={<Move />} label={text.placeCorners} onClick={onPlaceCorners} />
    </>
  );
  return (
    <>
      {live && <WebcamChoice source={source} />}
      {source.kind === 'webcam' && !draft.fit?.ok && <PhonesButton purpose={text.usePhone} />}
      <FitReport draft={draft} notFound={notFound} />
      <SquareAreas draft={draft} />
      {width * height < FEW_PIXELS && <Message tone="warning">{text.lowResolution}</Message>}
      {live && !draft.fit?.ok && (
        <>
          {TRIPOD_SKETCH}
          <ul className="advice">
            {text.advice.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
