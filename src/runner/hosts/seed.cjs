// Loaded before a contest entry: the contest's seed decides Math.random, which has no seed of its
// own. The generator is Mulberry32.
let state = Number(process.env.STONES_SEED ?? 1);

Math.random = () => {
  state = (state + 0x6d2b79f5) | 0;
  let bits = Math.imul(state ^ (state >>> 15), state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
};
