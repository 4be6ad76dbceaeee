"""Whatever answers cues: true, false or unknown for each example."""

from imitgen.readers.readers import Reader, Readers

__all__ = ["Reader", "Readers"]
