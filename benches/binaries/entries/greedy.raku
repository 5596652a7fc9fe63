sub take-greedily($mine, $theirs, $remaining, $max) { min($remaining, $max) }
