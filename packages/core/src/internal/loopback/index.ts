export { listenOnLoopback, type StandInServer, type Subscribe } from './listen.ts';
