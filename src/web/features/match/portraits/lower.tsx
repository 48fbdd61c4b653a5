// The faces of the ladder's lower rungs.
import type { VNode } from 'preact';
import { Both, Cheeks, CREAM, Eyes, INK, Mouth, Stroke } from './features.js';

export function Chick(): VNode {
  return (
    <>
      <path
        d="M0 28C-12 24-14 15-9 14-5 14-3 18-2 20-3 8 7 7 5 20 12 12 19 21 4 28Z"
        fill="#f7bd27"
      />
      <ellipse cy="57" rx="32" ry="33" fill="#ffd84a" />
      <Eyes x={13} y={50} r={4.8} />
      <Cheeks x={21} y={60} />
      <path d="M-5.5 60Q0 72 5.5 60Z" fill="#cf5a1b" />
      <path d="M-8 59Q0 50 8 59 0 65-8 59Z" fill="#f58a25" />
      <path d="M-36 70l10 9 9-7 9 9 9-7 9 8 8-9 8 6 10-9Q36 104 0 106-36 104-36 70Z" fill={CREAM} />
      <g fill="#e6d2b0">
        <circle cx="-16" cy="88" r="2.2" />
        <circle cx="4" cy="92" r="1.6" />
        <circle cx="19" cy="86" r="1.9" />
      </g>
    </>
  );
}

export function Puppy(): VNode {
  return (
    <>
      <ellipse cy="102" rx="26" ry="22" fill="#e0ab6b" />
      <path d="M-21 80Q0 94 21 80l2 7Q0 101-23 87Z" fill="#d8433a" />
      <g transform="rotate(-9 0 55)">
        <rect x="-28" y="22" width="56" height="60" rx="27" fill="#efc287" />
        <ellipse cx="13" cy="46" rx="10" ry="11" fill="#bd7d43" />
        <path d="M-3 23h6Q2 48 12 56q10 8 5 17Q0 90-17 73q-5-9 5-17Q-2 48-3 23Z" fill={CREAM} />
        <path d="M-14 24C-34 18-47 44-41 60q5 9 12-1Q-24 40-14 24Z" fill="#7d4a26" />
        <path d="M13 24C24 12 44 16 46 36q0 12-9 9Q24 38 13 24Z" fill="#7d4a26" />
        <Eyes x={13} y={47} />
        <Mouth y={71}>
          <path d="M-11 66Q0 69 11 66 9 78 0 78T-11 66Z" fill="#6b2420" />
          <path d="M-6 71q6-3 12 0v8a6 6 0 0 1-12 0Z" fill="#f4798a" />
          <Stroke d="M0 72v7" colour="#d9536a" width={1.2} />
          <Stroke d="M-13 64Q-6 71 0 64 6 71 13 64" />
        </Mouth>
        <path d="M-7 57q7-4 14 0Q6 64 0 64T-7 57Z" fill={INK} />
      </g>
    </>
  );
}

export function Hare(): VNode {
  return (
    <>
      <ellipse cy="104" rx="22" ry="20" fill="#dcd2c8" />
      <path d="M-18 48C-30 26-24 4-15 5-5 6-2 28-4 46Z" fill="#f5efe8" />
      <path d="M-13 42C-21 27-19 13-15 13S-7 28-9 42Z" fill="#f5a3ad" />
      <path d="M4 46C2 26 8 10 18 11q16 3 21 22Q28 35 21 26q1 11-3 22Z" fill="#f5efe8" />
      <path d="M9 42Q8 24 16 19q2 11-3 23Z" fill="#f5a3ad" />
      <path
        d="M0 38C18 38 25 50 27 62 32 80 16 88 0 88S-32 80-27 62C-25 50-18 38 0 38Z"
        fill="#fffaf3"
      />
      <path d="M-22 47Q0 39 22 47l3 7Q0 46-25 54Z" fill="#d8433a" />
      <path d="M23 49l14-3-3 7 5 6-15-5Z" fill="#b7332c" />
      <Eyes x={12} y={61} />
      <Cheeks x={19} y={71} />
      <Mouth y={78}>
        <rect
          x="-4"
          y="74"
          width="8"
          height="8"
          rx="2"
          fill="#fff"
          stroke={INK}
          stroke-width="1.2"
        />
        <Stroke d="M0 70v11" width={1.2} />
        <Stroke d="M-9 73Q-4 78 0 73 4 78 9 73" />
      </Mouth>
      <path d="M-4 67q4-2 8 0L0 71.5Z" fill="#e8707f" stroke="#e8707f" />
    </>
  );
}

export function Piglet(): VNode {
  return (
    <>
      <ellipse cy="104" rx="30" ry="24" fill="#ee9aa4" />
      <path d="M-23 76H23Q22 99 0 99T-23 76Z" fill={CREAM} />
      <Stroke d="M-18 83Q-14 94 0 94t18-11" colour="#e0584f" width={2.4} />
      <Both>
        <path d="M10 28Q22 14 35 19q3 14-5 25Z" fill="#ee8f9c" />
        <path d="M19 29q6-6 12-5 0 8-3 13Z" fill="#d9687c" />
      </Both>
      <ellipse cy="54" rx="33" ry="30" fill="#fbbcc0" />
      <Eyes x={15} y={46} r={3.9} />
      <Cheeks x={23} y={59} />
      <Mouth y={75}>
        <path d="M5 75q9-9 11-3 1 7-11 3Z" fill="#e0506a" />
        <Stroke d="M-12 71Q0 80 13 70" />
      </Mouth>
      <ellipse cy="59" rx="12.5" ry="9" fill="#f08c9b" />
      <Both>
        <ellipse cx="4.6" cy="59" rx="2.2" ry="3.4" fill="#9c3f52" />
        <Stroke d="M11 37q4-3 9 0" colour="#d9687c" />
      </Both>
    </>
  );
}

export function Tortoise(): VNode {
  return (
    <>
      <path d="M-46 84C-48 36-26 17 0 17S48 36 46 84Z" fill="#7b5a30" />
      <path d="M-11 21q11-2 22 0L8 35H-8Z" fill="#a9803f" />
      <Both>
        <path d="M15 22q13 5 20 17L23 47 12 36ZM37 43q5 12 5 25H29L25 51Z" fill="#a9803f" />
        <ellipse cx="28" cy="89" rx="12" ry="9" fill="#6fae55" />
      </Both>
      <rect x="-48" y="72" width="96" height="11" rx="5.5" fill="#c9a257" />
      <ellipse cy="97" rx="20" ry="16" fill="#ecd596" />
      <ellipse cy="65" rx="28" ry="25" fill="#4a351c" />
      <ellipse cy="65" rx="25" ry="23" fill="#8cc86b" />
      <Both>
        <circle cx="11" cy="61" r="7.5" fill="#fff" />
        <ellipse cx="16" cy="73" rx="4.5" ry="3" fill="#f3b58c" />
        <circle cx="2.3" cy="71" r="0.9" fill="#3f6d31" />
        <Stroke d="M6 49q5 3 11 3" colour="#3f6d31" />
      </Both>
      <g transform="translate(2.5 0)">
        <Eyes x={11} y={61.5} r={3.8} />
      </g>
      <Mouth y={79}>
        <Stroke d="M-6 78q6 3 12-1" />
      </Mouth>
    </>
  );
}

export function Squirrel(): VNode {
  return (
    <>
      <path d="M8 100C50 96 34 62 44 48 54 30 36 12 22 22 8 32 26 50 8 70Z" fill="#9c4820" />
      <Stroke d="M29 30q11-1 9 12" colour="#c9703a" width={3} />
      <g transform="translate(-6 0)">
        <ellipse cy="100" rx="24" ry="26" fill="#c4652e" />
        <Both>
          <path d="M8 34Q10 20 21 12q7 14 1 29Z" fill="#c4652e" />
          <path d="M14 33q1-7 6-12 2 8 0 15Z" fill="#f5c9a0" />
        </Both>
        <path
          d="M0 28C16 28 24 38 25 50 38 66 22 80 0 79-22 80-38 66-25 50-24 38-16 28 0 28Z"
          fill="#d97b3c"
        />
        <path
          d="M0 57C10 52 28 52 29 63 28 75 14 79 0 79S-28 75-29 63C-28 52-10 52 0 57Z"
          fill={CREAM}
        />
        <Eyes x={12} y={47} />
        <Cheeks x={19} y={64} />
        <Mouth y={66}>
          <rect
            x="-3"
            y="64"
            width="6"
            height="6.5"
            rx="1.5"
            fill="#fff"
            stroke={INK}
            stroke-width="1.1"
          />
          <Stroke d="M-7 63Q-3 67 0 62 3 67 7 63M0 59v3" />
        </Mouth>
        <ellipse cy="57" rx="3.8" ry="2.7" fill={INK} />
        <path d="M-9 84H9Q9 96 0 99-9 96-9 84Z" fill="#f0bb5c" />
        <path d="M-11 86Q-11 77 0 77t11 9Z" fill="#6b4220" />
        <Both>
          <ellipse cx="12" cy="90" rx="5.5" ry="4.5" fill="#e8955a" />
        </Both>
      </g>
    </>
  );
}
