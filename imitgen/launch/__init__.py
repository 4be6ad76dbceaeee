"""Starting a command on every host of a cluster: as processes here, or on rented machines."""

from imitgen.launch.launching import launch

__all__ = ["launch"]
