// Board text that arrives from outside: a chosen file, a drop anywhere on the page, or a paste.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ok, type Result } from '../../../core/result.js';
import { MAX_BOARD_BYTES } from '../../../games/2048/rules/notation.js';
import { chooseFile, readFile } from '../../ui/files.js';

/** Takes the text, or the reason that it could not be read, and the name of its file if it had one. */
export type Receiver = (text: Result<string>, fileName?: string) => void;

async function deliver(file: File, receive: Receiver): Promise<void> {
  receive(await readFile(file, MAX_BOARD_BYTES), file.name);
}

export async function receiveChosenFile(receive: Receiver): Promise<void> {
  const file = await chooseFile();
  if (file) await deliver(file, receive);
}

/** Everyone who is listening. Only the last is served, so a dialog comes before its screen. */
const listeners: object[] = [];

/** Receives drops and pastes while the component shows. Returns true while a file is held over it. */
export function useIncoming(receive: Receiver): boolean {
  const latest = useRef(receive);
  latest.current = receive;
  const [isHeldOver, setHeldOver] = useState(false);

  useLayoutEffect(() => {
    const isServed = (): boolean => listeners.at(-1) === latest;
    const take = (event: Event, data: DataTransfer | null): void => {
      setHeldOver(false);
      if (!data || !isServed()) return;
      const text = data.getData('text/plain');
      // A spreadsheet copies its cells as text and also as a picture.
      const file = event.type === 'paste' && text.includes('\n') ? undefined : data.files[0];
      const isTyping =
        event.target instanceof HTMLTextAreaElement ||
        (event.target instanceof HTMLInputElement && event.target.type === 'text');
      if (!file && (isTyping || text === '')) return;
      event.preventDefault();
      if (file) void deliver(file, latest.current);
      else latest.current(ok(text));
    };
    const stop = new AbortController();
    const options = { signal: stop.signal };
    const onDragOver = (event: DragEvent): void => {
      event.preventDefault();
      setHeldOver(isServed() && event.dataTransfer?.types.includes('Files') === true);
    };
    addEventListener('dragover', onDragOver, options);
    addEventListener(
      'dragleave',
      ({ relatedTarget }) => relatedTarget ?? setHeldOver(false),
      options,
    );
    addEventListener('drop', (event) => take(event, event.dataTransfer), options);
    addEventListener('paste', (event) => take(event, event.clipboardData), options);
    listeners.push(latest);
    return () => {
      stop.abort();
      listeners.splice(listeners.indexOf(latest), 1);
    };
  }, []);
  return isHeldOver;
}
