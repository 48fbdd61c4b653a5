// The app's icons: strokes on a 24-unit square.
import type { VNode } from 'preact';

const PATHS = {
  left: 'M19 12H5m6-6-6 6 6 6',
  right: 'M5 12h14m-6-6 6 6-6 6',
  up: 'M12 19V5m-6 6 6-6 6 6',
  down: 'M12 5v14m-6-6 6 6 6-6',
  previous: 'm15 5-7 7 7 7',
  next: 'm9 5 7 7-7 7',
  first: 'm18 5-7 7 7 7M6 5v14',
  last: 'm6 5 7 7-7 7M18 5v14',
  home: 'M3.5 11.5 12 4l8.5 7.5M6 10v10h4v-5h4v5h4V10',
  close: 'M6 6l12 12M18 6 6 18',
  check: 'm5 12.5 4.5 4.5L19 7',
  plus: 'M12 5v14M5 12h14',
  undo: 'M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11',
  redo: 'M15.5 5 20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H13',
  reset: 'M4.5 13a7.6 7.6 0 1 0 2-6.2L4 9.5M4 4.5v5h5',
  hint: 'M9.5 17v-1.5C9.5 14 6 12.5 6 9a6 6 0 0 1 12 0c0 3.5-3.5 5-3.5 6.5V17ZM10 20.5h4',
  play: 'M7.5 5v14L19 12Z',
  pause: 'M8.5 5.5v13m7-13v13',
  trophy:
    'M7.5 4h9v6a4.5 4.5 0 0 1-9 0ZM7.5 6H4c0 3.5 1.5 5 3.7 5.2M16.5 6H20c0 3.5-1.5 5-3.7 5.2M12 14.5V20m-4 0h8',
  settings:
    'M4 7.5h8m5 0h3M4 16.5h3m5 0h8M12 7.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0m-5 9a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0',
  expand: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  shrink: 'M9 4v5H4m16 0h-5V4m0 16v-5h5M4 15h5v5',
  help: 'M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0m6.3-2.3a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3.9-1.3 1.7m0 3v.1',
  warning: 'M12 4 2.8 20h18.4ZM12 10.5v4m0 2.7v.1',
  quit: 'M12 3.5V12M7.3 6.2a7.8 7.8 0 1 0 9.4 0',
  chart: 'M4 4v16h16M7.5 15l4-5 3 3L20 6.5',
  search: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0M15.5 15.5 20 20',
  flask: 'M8.5 3.5h7m-5.5 0v6L4.5 19a1 1 0 0 0 1 1.5h13a1 1 0 0 0 1-1.5L14 9.5v-6M7.3 15h9.4',
  target: 'M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0m4.5 0a4.5 4.5 0 1 0 9 0 4.5 4.5 0 0 0-9 0m4.5 0v.1',
  link: 'm9.5 14.5 5-5M11 6.5l1.3-1.3a4.6 4.6 0 0 1 6.5 6.5L17.5 13m-11-2-1.3 1.3a4.6 4.6 0 0 0 6.5 6.5l1.3-1.3',
  download: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14',
  upload: 'M12 15V4M7.5 8.5 12 4l4.5 4.5M5 20h14',
  trash: 'M4.5 7h15M9.5 7V4h5v3m-8 0 .8 13h9.4l.8-13M10 11v5.5m4-5.5v5.5',
  edit: 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19Zm10-13.5 3.5 3.5',
  flip: 'M8 20V4M4 8l4-4 4 4m4-4v16m-4-4 4 4 4-4',
  friends:
    'M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0M2.5 20a6.5 5.5 0 0 1 13 0m0-15.2a3.5 3.5 0 0 1 0 6.4m2.5 4c2 .9 3.5 2.6 3.5 4.8',
  share: 'M12 15V3.5M8 7l4-4 4 4M8 11H5.5v9.5h13V11H16',
  flag: 'M5.5 21V4h13l-3 4.5 3 4.5h-13',
  chat: 'M4 5h16v11.5h-8.5L7 20.5v-4H4Z',
  book: 'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5Zm0 0v13',
  equal: 'M5 9h14M5 15h14',
  paste: 'M9 5H5.5v15.5h13V5H15M9 3.5h6V7H9Z',
  calendar: 'M4 6h16v14H4Zm0 5h16M8 3.5v4m8-4v4',
  flame: 'M12 3c1 4 6.5 6 6.5 11.5a6.5 6.5 0 0 1-13 0c0-2 1-3.5 2-4.5l2 2.5C11 10 10 6 12 3Z',
  ladder: 'M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10',
  stats: 'M3 20h18M6.5 20v-7m5.5 7V4m5.5 16V9',
  puzzle: 'M4 8h4.5a2.6 2.6 0 1 1 3 0H16v4.5a2.6 2.6 0 1 1 0 3V20H4v-4.5a2.2 2.2 0 1 0 0-3Z',
  picture: 'M4 5h16v14H4Zm0 11 5-5 5 5 2-2 4 4M15.5 9v.1',
  sound: 'M3 9v6h4l5 4V5L7 9Zm12.5 0a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12',
  muted: 'M3 9v6h4l5 4V5L7 9Zm13 .5 5 5m0-5-5 5',
  menu: 'M4 7h16M4 12h16M4 17h16',
  person: 'M8 8a4 4 0 1 0 8 0 4 4 0 0 0-8 0M4.5 20.5a7.5 6 0 0 1 15 0',
  arrows: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3',
  counts: 'm3 9.5 2-1.5v8m3-6.5c1-3 6-1 3 2.5l-3 4h4.5M16 8h4.5L18 11c4 0 4 6-2 4.8',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
