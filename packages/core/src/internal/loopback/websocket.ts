// As much of RFC 6455 as a server needs that only sends text. A library for it would be installed by every user.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';

const GUID = '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';
const TEXT = 0x81;
const CLOSE = 0x88;

/** A length takes the shortest of three forms. */
function headerFor(length: number): Uint8Array {
  if (length < 126) return Uint8Array.of(TEXT, length);
  if (length < 65_536) return Uint8Array.of(TEXT, 126, length >> 8, length);
  return Uint8Array.of(TEXT, 127, 0, 0, 0, 0, length >> 24, length >> 16, length >> 8, length);
}

/** Completes the handshake, and gives the function that sends a text. */
export function acceptWebSocket({ headers }: IncomingMessage, socket: Duplex): (text: string) => void {
  const { createHash } = process.getBuiltinModule('node:crypto');
  const proof = createHash('sha1').update(`${headers['sec-websocket-key']}${GUID}`).digest('base64');
  socket.on('error', () => socket.destroy()).on('end', () => socket.end());
  socket.on('data', ([opcode]: Uint8Array) => opcode === CLOSE && socket.end(Uint8Array.of(CLOSE, 0)));
  socket.write(
    `HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${proof}\r\n\r\n`,
  );
  return (text) => {
    const bytes = new TextEncoder().encode(text);
    socket.write(headerFor(bytes.length));
    socket.write(bytes);
  };
}
