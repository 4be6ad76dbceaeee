"""Run folders in a bucket. imitgen works on a copy of one on this machine."""

from imitgen.buckets.copies import is_result, local_copy, uploading
from imitgen.buckets.mirror import mirrored, origin_of

__all__ = ["is_result", "local_copy", "mirrored", "origin_of", "uploading"]
