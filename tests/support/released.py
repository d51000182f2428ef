"""Comparing today's answers with those that an earlier version gave."""


def as_released(now, then):
    """`now` without the fields that were added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: as_released(now[name], then[name]) for name in then}
    if isinstance(then, list) and isinstance(now, list):
        return [as_released(*pair) for pair in zip(now, then, strict=True)]
    return now
