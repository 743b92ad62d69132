/** The version in package.json, written in by the build. */
declare const __APP_VERSION__: string;
/** The relay that the app's host suggests, or an empty text. */
declare const __RELAY_URL__: string;
