// Text -> its SHA-256 digest. Browsers withhold their own from pages served over plain http.

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) | 0;

/** @param {number} word @param {number} by */
const turned = (word, by) => (word >>> by) | (word << (32 - by));

/** The 64 words that a block is spread into. @param {DataView} bytes @param {number} offset */
function scheduleOf(bytes, offset) {
  const schedule = Array.from({ length: 16 }, (_, place) => bytes.getInt32(offset + 4 * place));
  for (let place = 16; place < 64; place++) {
    const [far, near] = [schedule[place - 15], schedule[place - 2]];
    const first = turned(far, 7) ^ turned(far, 18) ^ (far >>> 3);
    const second = turned(near, 17) ^ turned(near, 19) ^ (near >>> 10);
    schedule.push((schedule[place - 16] + first + schedule[place - 7] + second) | 0);
  }
  return schedule;
}

/** @param {number[]} state @param {number} word @param {number} round */
function stirred(state, word, round) {
  const [head, middle] = [state[0], state[4]];
  const choice = (middle & state[5]) ^ (~middle & state[6]);
  const majority = (head & state[1]) ^ (head & state[2]) ^ (state[1] & state[2]);
  const mixed = turned(middle, 6) ^ turned(middle, 11) ^ turned(middle, 25);
  const carried = state[7] + mixed + choice + fractionBits(Math.cbrt(PRIMES[round])) + word;
  const top = carried + majority + (turned(head, 2) ^ turned(head, 13) ^ turned(head, 22));
  return [top | 0, ...state.slice(0, 3), (state[3] + carried) | 0, ...state.slice(4, 7)];
}

/** @param {string} text */
export function sha256(text) {
  const message = new TextEncoder().encode(text);
  const padded = new Uint8Array(64 * Math.ceil((message.length + 9) / 64));
  padded.set([...message, 0x80]);
  const bytes = new DataView(padded.buffer);
  bytes.setUint32(padded.length - 4, 8 * message.length);
  let state = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
  for (let offset = 0; offset < padded.length; offset += 64) {
    const after = scheduleOf(bytes, offset).reduce(stirred, state);
    state = state.map((word, place) => (word + after[place]) | 0);
  }
  return state.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
