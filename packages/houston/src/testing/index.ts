export type { StandInServer } from '@agentfmt/core/internal/loopback';
export { type StandInOptions, StandInStore } from './stand-in-store.ts';
