import { dequal } from 'dequal';
import { Smartphone } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Guest } from '../../../shared/protocol/callers';
import type { Invitations, PhoneInfo, PhonesView } from '../../../shared/protocol/phones';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Dialog } from '../../ui/Dialog';
import { useText } from '../../ui/language';
import { Message } from '../../ui/Message';
import { QrCode } from '../../ui/QrCode';
import { APP_TEXT } from '../../ui/text';
import { ask, query } from '../host';
import { usePhonesDialog, type Places } from './PhonesButton';
import { PHONES_TEXT } from './text';
import './phones.css';

/** Codes expire, and networks come and go. */
const RENEW_MS = 5000;
/** With no word from any phone for so long, the help unfolds by itself. */
const PATIENCE_MS = 45_000;

const close = (): void => usePhonesDialog.setState({ places: null });

/** By their guests, since an answer may be for an earlier list of them. */
function useInvitations(
  guests: readonly Guest[],
  { address, listening, phones }: PhonesView,
): { linkFor: (guest: Guest) => string | null; networks: Invitations['networks'] | undefined } {
  const [given, setGiven] = useState<Invitations & { guests: readonly Guest[] }>();
  const key = JSON.stringify([guests, address, listening, phones.map(({ guest }) => guest)]);
  const renew = useEffectEvent(() =>
    query({ name: 'invite-phones', guests: [...guests] }).then((reply) => reply && setGiven({ ...reply, guests })),
  );
  useEffect(() => {
    void renew();
    const timer = setInterval(() => void renew(), RENEW_MS);
    return () => clearInterval(timer);
  }, [key]);
  return {
    linkFor: (guest) => given?.links[given.guests.findIndex((each) => dequal(each, guest))] ?? null,
    networks: given?.networks,
  };
}

function Place({
  title,
  phone,
  link,
}: {
  title: string;
  phone: PhoneInfo | undefined;
  link: string | null;
}): ReactNode {
  const text = useText(PHONES_TEXT);
  return (
    <section className="place" aria-label={title} data-link={phone ? undefined : (link ?? undefined)}>
      <h3>{title}</h3>
      {phone ? (
        <>
          <div className={`joined${phone.connected ? ' connected' : ''}`} role="status">
            <Smartphone />
            <b>{phone.connected ? text.connected : text.away}</b>
            <span className="muted small">{`${phone.device} ${phone.from}`}</span>
          </div>
          <Button label={text.drop} onClick={() => void ask({ name: 'drop-phone', guest: phone.guest })} />
        </>
      ) : (
        link !== null && (
          <>
            <QrCode content={link} label={text.codeFor(title)} />
            <CopyButton content={link} />
          </>
        )
      )}
    </section>
  );
}

function Help({ phones, networks = [] }: { phones: PhonesView; networks?: Invitations['networks'] }): ReactNode {
  const text = useText(PHONES_TEXT);
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  const others = networks.filter(({ address }) => address !== phones.address);
  return (
    <details open={phones.trouble !== null || (waited && !phones.reached) || undefined}>
      <summary>{text.help}</summary>
      <ul className="small">
        {[phones.reached ? text.reached : text.notReached, ...text.remedies].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {others.length > 0 && (
        <div className="row wrap small">
          {text.otherNetworks}
          {others.map(({ address, name }) => (
            <Button
              key={address}
              label={`${name} ${address}`}
              onClick={() => void ask({ name: 'use-phones', on: true, address })}
            />
          ))}
        </div>
      )}
    </details>
  );
}

export function PhonesDialog({ places: { game, names }, phones }: { places: Places; phones: PhonesView }): ReactNode {
  const text = { ...useText(APP_TEXT), ...useText(PHONES_TEXT) };
  const own: Guest[] = [
    ...names.flatMap((name, seat) => (name === null ? [] : [{ role: 'seat' as const, game, seat }])),
    ...(game === 'xwing' ? [{ role: 'camera' as const }] : []),
  ];
  const { linkFor, networks } = useInvitations(own, phones);
  const others = phones.phones.map(({ guest }) => guest).filter((guest) => !own.some((each) => dequal(each, guest)));
  const titleOf = (guest: Guest): string => {
    if (guest.role === 'camera') return text.camera;
    const player = text.player(guest.seat + 1);
    return guest.game === game ? (names.at(guest.seat) ?? '') || player : `${text.games[guest.game]}: ${player}`;
  };
  const hasLeft = networks?.every(({ address }) => address !== phones.address) ?? false;
  return (
    <Dialog title={text.use} closeLabel={text.close} onClose={close}>
      <p>{text.howTo}</p>
      {phones.trouble !== null && (
        <Message tone="problem" detail={phones.trouble}>
          {text.cannotListen}
        </Message>
      )}
      {hasLeft && (
        <Message
          tone="problem"
          action={<Button label={text.useNew} onClick={() => void ask({ name: 'use-phones', on: true })} />}
        >
          {text.networkGone}
        </Message>
      )}
      <div className="places">
        {[...own, ...others].map((guest) => (
          <Place
            key={JSON.stringify(guest)}
            title={titleOf(guest)}
            phone={phones.phones.find((each) => dequal(each.guest, guest))}
            link={linkFor(guest)}
          />
        ))}
      </div>
      {game === 'xwing' && <p className="muted small">{text.cameraWarning}</p>}
      <Help phones={phones} networks={networks} />
      <div className="row">
        <p className="grow muted small">{text.openAt(phones.address ?? '')}</p>
        <Button label={text.switchOff} onClick={() => void ask({ name: 'use-phones', on: false }).then(close)} />
        <Button primary label={text.done} onClick={close} />
      </div>
    </Dialog>
  );
}
