def take_greedily(mine, theirs, remaining, max_take):
    return min(remaining, max_take)
