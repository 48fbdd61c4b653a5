// One state of the app that the sweeps look at.

/** A route, the buttons to press there in turn, and a text that shows once the scene is set. */
export interface Scene {
  readonly route: string;
  readonly press?: readonly string[];
  readonly shows: string;
  readonly saves?: Readonly<Record<string, object>>;
}
