"""Everything that the page says, apart from the reasons that the host gives."""
