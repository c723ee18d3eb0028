export type { StandInServer } from '@agentfmt/core/internal/loopback';
export type { Answerer, StandInAnswer } from './brain.ts';
export type { StandInAccount } from './repos.ts';
export { type StandInBrainOptions, StandInNetwork, type StandInNetworkServer } from './stand-in-network.ts';
