"""A person's sense of what could be a reason: for one cue, and for the shape of a guidebook."""
