"""Examples from tables, folders and DataFrames, and tables back to files."""

from imitgen.data.examples import KINDS, Column, Examples
from imitgen.data.labels import match_labels
from imitgen.data.loading import load
from imitgen.data.pictures import Picture
from imitgen.data.writing import write_table

__all__ = ["KINDS", "Column", "Examples", "Picture", "load", "match_labels", "write_table"]
