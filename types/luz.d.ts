// Types of `<luz-player>`. Importing the package defines the element.

/** A phrase in both languages. */
export interface Phrase {
  es: string;
  en: string;
}

/** Values to pin, by name: `model`, `t` and the lesson's parameters. `null` unpins. */
export interface Settings {
  [name: string]: number | string | boolean | null;
}

/** Every current value, by name: numbers as numbers, and the rest as an attribute takes them. */
export interface State {
  /** `physical` or `original`, in the built-in lessons. */
  model: string;
  /** Seconds along the timeline. */
  t: number;
  [parameter: string]: number | string;
}

/** A number; `null` where none exists, as for light that cannot leave; or a table of numbers. */
export type Reading = number | null | Record<string, number>[];

/** The read-out, by key. Each lesson's page in the docs lists its keys. */
export interface Readings {
  [key: string]: Reading;
}

export interface Chapter {
  /** Seconds. */
  start: number;
  end: number;
  /** Where its button lands: a moment that shows its subject. */
  showsAt: number;
  title: Phrase;
  /** `null` while a pin makes it untrue. */
  caption: Phrase | null;
}

/** Code to run in place of some lines of a shader. */
export interface ShaderEdit {
  /** Such as `shaders/cd/disc.frag`. */
  path: string;
  /** Counted from 1, inclusive. */
  first: number;
  last: number;
  code: string;
}

export interface ShaderFault {
  path: string;
  /** Counted in the edited file. */
  line: number;
  message: string;
}

export interface FrameOptions {
  width: number;
  height: number;
  /** Draws the angles, rulers, rays and insets too. */
  labels?: boolean;
  /** Gives the foot of the image to the chapter's title and caption. */
  captions?: boolean;
  /** Of the labels and the caption; the player's own by default. */
  lang?: "es" | "en" | "both";
}

/** The element's attributes in JSX. Any other name is a parameter's, or one of HTML's. */
export interface LuzPlayerAttributes {
  lesson: string;
  model?: string;
  t?: number | string;
  controls?: string;
  poster?: string;
  autoplay?: Flag;
  loop?: Flag;
  bilingual?: Flag;
  fill?: Flag;
  paper?: Flag;
  [other: string]: unknown;
}

type Flag = boolean | "" | "true" | "false";

export interface LuzPlayerEventMap extends Omit<HTMLElementEventMap, "error"> {
  error: CustomEvent<{ kind: string; message: string }>;
}

export interface LuzPlayer extends HTMLElement {
  // These mirror the attributes of the same names.
  lesson: string;
  controls: string;
  poster: string;
  autoplay: boolean;
  loop: boolean;
  bilingual: boolean;
  fill: boolean;
  paper: boolean;

  /** Resolves once the members below work; rejects if the player cannot run. */
  readonly ready: Promise<void>;

  /** Seconds along the timeline. */
  currentTime: number;
  readonly duration: number;
  readonly paused: boolean;
  play(): Promise<void>;
  pause(): void;
  /** The chapters of the current model. */
  readonly chapters: Chapter[];

  /** Pins values. On a bad name or value it throws and changes nothing. */
  set(settings: Settings): void;
  /** Unpins everything. */
  reset(): void;
  /** Returns to the element's attributes, as the Reset button does. */
  restore(): void;
  readonly state: State;
  /** The state as a link's query string, without the `?`. Setting it replaces the state. */
  query: string;

  readonly readings: Readings;
  /** The readings of one point, from 0 to 1 from the top left; `null` if there is no probe. */
  probe(x: number, y: number): Readings | null;
  /** Whether a lab's result is right. It throws unless a `sample` is chosen. */
  check(result: number | string): boolean;
  /** The scene at full quality, as it is at the call; up to 4096 pixels a side. */
  frame(options: FrameOptions): Promise<ImageData>;

  /** Enters or leaves full screen, with large captions and read-outs. */
  present(): Promise<void>;
  /** Resolves to the edit's faults, if any, once it has been drawn. `null` undoes it. */
  edit(edit: ShaderEdit | null): Promise<ShaderFault[]>;

  addEventListener<Type extends keyof LuzPlayerEventMap>(
    type: Type,
    listener: (this: LuzPlayer, event: LuzPlayerEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parameters: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Type extends keyof LuzPlayerEventMap>(
    type: Type,
    listener: (this: LuzPlayer, event: LuzPlayerEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...parameters: Parameters<HTMLElement["removeEventListener"]>): void;
}

export const LuzPlayer: { prototype: LuzPlayer; new (): LuzPlayer };

declare global {
  interface HTMLElementTagNameMap {
    "luz-player": LuzPlayer;
  }

  namespace JSX {
    interface IntrinsicElements {
      "luz-player": LuzPlayerAttributes;
    }
  }
}

// React 19 and Preact each look in a JSX namespace of their own.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "luz-player": LuzPlayerAttributes;
    }
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "luz-player": LuzPlayerAttributes;
    }
  }
}
