"""A fifth mode, from outside `bot`, in which every roll is the toss of a coin."""
