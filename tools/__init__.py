"""Commands for maintainers, which check and remake the data and rehearse a class."""
