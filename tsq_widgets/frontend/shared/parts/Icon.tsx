// Icons are drawn, because school machines may have no emoji.
const OUTLINES = {
  undo: "M8 5 3 10l5 5M3 10h11a5.5 5.5 0 0 1 0 11h-4",
  help: "M8 8.5a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 20v.1",
  save: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  home: "m3 12 9-8 9 8M6 10v10h12V10",
  full: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  pause: "M8 5v14m8-14v14",
  play: "m7 4 13 8-13 8z",
  close: "m6 6 12 12M18 6 6 18",
  erase: "M9 5h12v14H9l-7-7zm3 4 5 6m0-6-5 6",
  tick: "m4 13 5 5L20 6",
  apart: "M10 12H2m4-4-4 4 4 4m8-4h8m-4-4 4 4-4 4",
  star: "m12 2 3 7 7 .6-5.5 5 1.8 7.4-6.3-4-6.3 4 1.8-7.4L2 9.6 9 9z",
  deck: "M4 8h12v13H4zm4-4h12v13",
  clock: "M12 5a8 8 0 1 0 .01 0M12 9v4l3 2M9 2h6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  speak: "M3 9h4l5-4v14l-5-4H3zm13 0a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  code: "M9 3 7 21M17 3l-2 18M4 9h17M3 15h17",
  grave: "M6 21V9a6 6 0 0 1 12 0v12M3 21h18M10 10h4m-4 4h4",
  warning: "M12 3 2 21h20zm0 7v5m0 3v.1",
  shield: "M12 2 4 5v7q0 7 8 10 8-3 8-10V5zm-4 10 3 3 5-6",
  eye: "M2 12q10-13 20 0-10 13-20 0m10-2a2 2 0 1 0 .01 0",
  turn: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  tile: "M4 4h16v16H4zm8 0v16M4 12h8",
  fit: "M4 4h16v16H4zm5 5h6v6H9z",
  wand: "m4 20 11-11m3-6v4m-2-2h4m0 6v3m-1.5-1.5h3M10 3v3M8.5 4.5h3",
  music: "M9 18V5l11-2v13M9 18a3 3 0 1 1-3-3h3m11 1a3 3 0 1 1-3-3h3",
  quiet: "M9 18V5l11-2v13M9 18a3 3 0 1 1-3-3h3M3 3l18 18",
  back: "m15 4-8 8 8 8",
  next: "m9 4 8 8-8 8",
  globe: "M3 12h18M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18",
  swap: "M4 8h16l-4-4m4 12H4l4 4",
};

export type IconName = keyof typeof OUTLINES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={OUTLINES[name]} />
    </svg>
  );
}
