sub take_greedily { $_[2] < $_[3] ? $_[2] : $_[3] }
