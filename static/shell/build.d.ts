// What the build supplies to the shell.

declare module "luz:assets" {
  /** Each address is a literal `new URL(…)` inside a function, so that a host's bundler finds it. */
  type Address = () => URL;
  export const wasmUrl: Address;
  export const lessons: Record<
    string,
    { pack: Address; poster?: Address; scene?: Address; extras?: Address }
  >;
  export const fonts: { text: Address; mono: Address; symbols: Address };
  /** Names the site, for storage. */
  export const site: string;
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const text: string;
  export default text;
}
