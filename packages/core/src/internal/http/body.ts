/** The body as text, or `undefined` where it is declared to be, or turns out, longer than `maxBytes`. */
export async function readText(response: Response, maxBytes: number): Promise<string | undefined> {
  if (!response.body) return '';
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let room = Number(response.headers.get('content-length')) > maxBytes ? -1 : maxBytes;
  let text = '';
  while (room >= 0) {
    const { done, value } = await reader.read();
    if (done) return text + decoder.decode();
    room -= value.byteLength;
    if (room >= 0) text += decoder.decode(value, { stream: true });
  }
  // Not awaited: the cancellation of a cloned body waits for its twin.
  reader.cancel().catch(() => {});
  return undefined;
}
