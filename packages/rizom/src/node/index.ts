// Also `#transport` on Node, so it exports all that `../client/web-transport.ts` does.
export { type AddressKind, addressKind } from '../client/address.ts';
export { createSafeFetch } from './fetch.ts';
export type { SafeTransportOptions } from './lookup.ts';
export { createSafeWebSocket } from './websocket.ts';
