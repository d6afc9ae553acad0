// What the preview's page and its server say to each other. All of it travels as JSON.
import type { Vector } from '../../math/vector.js';
import type { Shell } from '../../messages/shell.js';
import type { Shown } from '../../playback/arguments.js';
import type { Settings } from '../../scene/param-types.js';

/** The data of the page. */
export interface PageData {
  /** The id of the one scene that is served, if there is no gallery. */
  only?: string;
  shell: Shell;
}

/** A scene in the gallery. */
export interface Listing {
  id: string;
  name: string;
  group: string;
}

export interface Gallery {
  listings: Listing[];
  /** Why the project's scenes are missing. */
  problem?: string;
}

export interface Card {
  title: string;
  description: string;
  /** A `data:` URL. */
  picture: string;
}

/** A scene as it was last saved. */
export interface Build extends Omit<Card, 'picture'> {
  name: string;
  /** The code of a worker that runs it. */
  script: string;
  options: Shown;
  /** The folder that the options' paths start from, as seen from where the preview was started. */
  folder: string;
}

/** What a person has done to a scene. */
export interface Run {
  changes: Settings;
  /** The text of the key script that was steered. */
  keys?: string;
  /** One frame, or else the stretch from `from`. */
  frame?: number;
  from?: number;
  frames?: number;
  /** The pixel that is asked about. */
  at?: Vector;
}

/** What became of a job: its value, or its error in the words of the command line. */
export type Outcome<Value> = { value: Value } | { error: string };

/** What a page hears after a save: how the build went, and then each warning. */
export type News = Outcome<Build> | { warning: string };
