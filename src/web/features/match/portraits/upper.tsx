// The faces of the ladder's upper rungs.
import type { VNode } from 'preact';
import { Both, CREAM, Eyes, INK, Mouth, Stroke } from './features.js';

export function Cat(): VNode {
  return (
    <>
      <ellipse cy="104" rx="27" ry="26" fill="#77849a" />
      <ellipse cy="100" rx="12" ry="17" fill={CREAM} />
      <Both>
        <path d="M7 31Q18 17 29 15q5 14 1 31Z" fill="#8996ab" />
        <path d="M16 31q5-7 10-9 2 7 1 16Z" fill="#f7c6cf" />
      </Both>
      <ellipse cy="55" rx="33" ry="28" fill="#98a5b9" />
      <Stroke d="M0 29v10M-8 30l1 7M8 30l-1 7" colour="#616e85" width={3} />
      <path d="M0 52Q5 60 14 63q6 16-14 18-20-2-14-18Q-5 60 0 52Z" fill={CREAM} />
      <Both>
        <circle cx="14" cy="52" r="6.5" fill="#d7ec86" />
      </Both>
      <Eyes x={14} y={52.5} r={3.9} />
      <Both>
        <path d="M6 49.5a8 6 0 0 1 16 0Z" fill="#98a5b9" />
        <Stroke d="M7 49.5h15" />
        <Stroke d="M19 65l19-2M19 69l17 4" colour={CREAM} width={1.3} />
        <Mouth y={71}>
          <Stroke d="M0 65v2q4 6 9 1" />
        </Mouth>
      </Both>
      <path d="M-4 61.5q4-1.5 8 0L0 65.5Z" fill="#e8707f" stroke="#e8707f" />
    </>
  );
}

export function Fox(): VNode {
  return (
    <>
      <ellipse cy="105" rx="26" ry="28" fill="#d5611f" />
      <path d="M-14 78H14Q12 94 0 101-12 94-14 78Z" fill="#f3e2c8" />
      <Both>
        <path d="M6 32Q16 16 30 11q6 17 0 36Z" fill="#ee7a2b" />
        <path d="M15 32q5-9 12-13 2 9 0 20Z" fill="#5a2c1a" />
      </Both>
      <path
        d="M0 27C20 27 30 40 39 60 28 72 12 82 0 84-12 82-28 72-39 60-30 40-20 27 0 27Z"
        fill="#f58a35"
      />
      <Both>
        <path d="M39 60C28 72 12 84-1 84V72C6 70 6 60 16 58q10-2 23 2Z" fill={CREAM} />
        <path d="M8 53q5-8 15-6-3 9-15 6Z" fill="#fff" />
      </Both>
      <g transform="translate(1.5 0)">
        <Eyes x={15} y={50.5} r={3} />
      </g>
      <Both>
        <Stroke d="M7.5 53q5-8 16.5-6.5" width={2.2} />
      </Both>
      <Stroke d="M-21 41l11 3M10 41q5-6 12-4" colour="#9c4315" width={2.2} />
      <Mouth y={77}>
        <Stroke d="M-7 76Q6 81 17 68" />
      </Mouth>
      <path d="M-5.5 67q5.5-3 11 0Q4 73 0 73t-5.5-6Z" fill={INK} />
    </>
  );
}

export function Bear(): VNode {
  return (
    <>
      <ellipse cy="104" rx="42" ry="30" fill="#6e4426" />
      <Both>
        <circle cx="25" cy="28" r="11" fill="#7d4f2c" />
        <circle cx="25" cy="28" r="5.5" fill="#d2a273" />
      </Both>
      <path d="M-29 75Q0 88 29 75l2 10Q0 102-31 85Z" fill="#2f7f78" />
      <path d="M10 88l13-3 3 15H12Z" fill="#246660" />
      <path
        d="M0 22C20 22 31 34 33 54 35 74 18 83 0 83S-35 74-33 54C-31 34-20 22 0 22Z"
        fill="#915d34"
      />
      <ellipse cy="65" rx="16" ry="14" fill="#e9c89c" />
      <Eyes x={14} y={48} r={3.7} />
      <Both>
        <Stroke d="M9 41l11-2" colour="#4e2e17" width={3.4} />
        <Mouth y={71}>
          <Stroke d="M0 63v5q5 6 10 0" />
        </Mouth>
      </Both>
      <path d="M-7 57q7-4 14 0Q6 64 0 64T-7 57Z" fill={INK} />
      <Stroke d="M-3 57.5h3" colour="#8d7566" width={1.3} />
    </>
  );
}

export function Owl(): VNode {
  return (
    <>
      <g fill="#ffe9a8">
        <circle cx="-41" cy="46" r="1.3" />
        <circle cx="-6" cy="11" r="1.5" />
        <circle cx="11" cy="15" r="1" />
        <circle cx="42" cy="55" r="1.3" />
      </g>
      <ellipse cy="94" rx="35" ry="36" fill="#87603f" />
      <ellipse cy="98" rx="21" ry="24" fill="#ecd6b0" />
      <Stroke d="M-13 85q4 5 8 0M5 85q4 5 8 0M-4 92q4 5 8 0" colour="#a87c52" />
      <path
        d="M0 25Q14 24 20 26l12-9q2 10-1 18C41 60 28 77 0 77S-41 60-31 35q-3-8-1-18l12 9Q-14 24 0 25Z"
        fill="#a87c52"
      />
      <Both>
        <circle cx="14" cy="52" r="17" fill={CREAM} />
      </Both>
      <Both>
        <circle cx="14" cy="51" r="8.5" fill="#f7b928" />
        <circle cx="14" cy="51" r="12" fill="none" stroke="#5b3d23" stroke-width="1.8" />
        <Stroke d="M3 39Q14 30 28 32" colour="#5b3d23" width={3} />
      </Both>
      <Stroke d="M-2.5 49q2.5-2 5 0" colour="#5b3d23" />
      <Eyes x={14} y={51} r={4.8} />
      <path d="M-5 61q5-6 10 0Q4 68 0 72-4 68-5 61Z" fill="#ec8a23" />
    </>
  );
}

export function Dragon(): VNode {
  return (
    <>
      <Both>
        <path d="M16 92Q26 66 46 62q-3 8 2 14-8 2-8 12Z" fill="#8f2b3c" />
      </Both>
      <ellipse cy="102" rx="23" ry="30" fill="#c23b3b" />
      <ellipse cy="102" rx="13" ry="24" fill="#f7cf72" />
      <Stroke d="M-10 90h20M-12 96h24" colour="#d9a441" width={1.4} />
      <Both>
        <path d="M11 30Q22 22 22 9q12 12 1 29Z" fill="#fbe7b5" />
        <path d="M24 38l17-3-6 9 7 6-9 3 3 8-12-2Z" fill="#f29b38" />
      </Both>
      <path
        d="M0 25C18 25 28 36 28 50q0 9-4 14C28 80 14 85 0 85S-28 80-24 64q-4-5-4-14C-28 36-18 25 0 25Z"
        fill="#e04e45"
      />
      <path d="M-6 29L0 15 6 29 0 37Z" fill="#f7b928" />
      <ellipse cy="70" rx="23" ry="15" fill="#f27d62" />
      <Both>
        <ellipse cx="13" cy="49" rx="7" ry="6.5" fill="#ffe27a" />
      </Both>
      <Eyes x={12.5} y={49.5} r={3.8} />
      <Both>
        <Stroke d="M7 40.5q7-4.5 14 0" colour="#8f2b3c" width={3} />
        <ellipse cx="7" cy="63" rx="2.4" ry="1.8" fill="#8f2b3c" />
        <path d="M7 75.5l6-2-2 7Z" fill="#fff" />
      </Both>
      <Mouth y={75}>
        <Stroke d="M-16 71Q0 81 16 71" />
      </Mouth>
    </>
  );
}
