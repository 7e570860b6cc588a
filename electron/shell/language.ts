import { app } from 'electron';
import { languageOf, type Language } from '../../shared/language';
import type { Host } from '../host/host';

/** The one chosen in the app, or else the system's. On Windows that is known only once the app is ready. */
export const languageFor = (host?: Host): Language => host?.settings.language ?? languageOf(app.getLocale());
