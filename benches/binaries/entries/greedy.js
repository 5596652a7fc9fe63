function takeGreedily(mine, theirs, remaining, max) {
  return Math.min(remaining, max);
}
