export type { StandInServer } from './loopback.ts';
export { type StandInOptions, StandInStore } from './stand-in-store.ts';
