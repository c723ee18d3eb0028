// Loaded on demand in place of core's main entry, so that a bundle of the client does not hold `convert`.
export { A2aCard } from '@agentfmt/core';
