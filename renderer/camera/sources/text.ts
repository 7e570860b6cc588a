import { MOST_MEGAPIXELS } from '../../../shared/camera/picture-limit';
import { texts } from '../../../shared/language';
import type { PictureFault } from '../../vision/follow/picture-quality';
import type { SourceProblem } from './source';

export const SOURCE_TEXT = texts<
  Record<SourceProblem | PictureFault | 'lost' | 'stalled' | 'turned' | 'resized' | 'moved', string>
>(
  {
    denied:
      'Holotable may not use the camera. Allow it in your system’s privacy settings (on a Mac, then restart Holotable) or, in a browser, at the left of the address bar. Then try again.',
    busy: 'Another program is using the camera. Close video calls and other camera apps, then try again.',
    missing: 'The camera was not found. Plug it in and try again, or make a phone the camera with the phone button.',
    noPicture: 'The camera sends no picture. Open its cover, or plug it into another port, then try again.',
    unreadable: 'This file cannot be shown. Choose a JPEG, PNG or WebP photo, or an MP4 or WebM video.',
    tooLarge: `This picture has more than ${MOST_MEGAPIXELS} megapixels. Scale it down.`,
    failed: 'The picture could not be examined. Try again; in a browser, use a current Chrome, Chromium or Edge.',
    lost: 'The camera is disconnected. Plug it in again, and Holotable carries on by itself.',
    noPhone: 'The camera phone sends no picture. Wake it and open its page, or drop it under “Phones” to use a webcam.',
    stalled: 'The phone has stopped sending. Wake it and check its Wi-Fi; Holotable then carries on by itself.',
    turned: 'The phone’s picture has turned. Turn the phone back, or set it up again.',
    resized: 'The camera now sends a picture of another size. Set it up again.',
    moved: 'The camera or the mat has moved, and the mat cannot be found. Bring all of it back into the picture.',
    dark: 'The picture is too dark. Switch on more light, and check that nothing covers the lens.',
    blurred: 'The picture is blurred. Focus the camera on the middle of the mat, and wipe its lens.',
  },
  {
    denied:
      'Holotable darf die Kamera nicht benutzen. Erlaube es in den Datenschutz-Einstellungen deines Systems (auf dem Mac danach Holotable neu starten) oder im Browser links in der Adressleiste. Versuche es dann erneut.',
    busy: 'Ein anderes Programm benutzt die Kamera. Beende Videoanrufe und andere Kamera-Apps und versuche es erneut.',
    missing:
      'Die Kamera wurde nicht gefunden. Schließe sie an und versuche es erneut, oder mach mit dem Handy-Knopf ein Handy zur Kamera.',
    noPicture:
      'Die Kamera sendet kein Bild. Öffne ihre Abdeckung oder nimm einen anderen Anschluss und versuche es erneut.',
    unreadable:
      'Diese Datei lässt sich nicht anzeigen. Wähle ein Foto als JPEG, PNG oder WebP oder ein Video als MP4 oder WebM.',
    tooLarge: `Dieses Bild hat mehr als ${MOST_MEGAPIXELS} Megapixel. Verkleinere es.`,
    failed:
      'Das Bild ließ sich nicht auswerten. Versuche es erneut; nimm als Browser ein aktuelles Chrome, Chromium oder Edge.',
    lost: 'Die Kamera ist getrennt. Schließe sie wieder an, dann macht Holotable von selbst weiter.',
    noPhone:
      'Das Kamera-Handy sendet kein Bild. Weck es und öffne seine Seite, oder trenne es unter „Handys“, um eine Webcam zu nutzen.',
    stalled: 'Das Handy sendet nicht mehr. Weck es und prüfe sein WLAN; Holotable macht dann von selbst weiter.',
    turned: 'Das Bild des Handys hat sich gedreht. Dreh das Handy zurück oder richte es neu ein.',
    resized: 'Die Kamera sendet jetzt ein Bild in anderer Größe. Richte sie neu ein.',
    moved: 'Kamera oder Matte wurden bewegt, und die Matte ist nicht zu finden. Bring sie wieder ganz ins Bild.',
    dark: 'Das Bild ist zu dunkel. Mach mehr Licht und prüfe, ob etwas die Linse verdeckt.',
    blurred: 'Das Bild ist unscharf. Stelle die Kamera auf die Mitte der Matte scharf und wische die Linse ab.',
  },
);
